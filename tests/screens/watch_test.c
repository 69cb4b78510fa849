/* The Watch screen, on recordings of made-up programs. */
#include <string.h>

#include "addons/watch.h"
#include "kliza/goal.h"
#include "puzzles/kliza/puzzle.h"
#include "puzzles/tetromino/puzzle.h"
#include "screens/driver.h"
#include "screens/recordings.h"
#include "ui/timeline/transport.h"
#include "watch/board_replay.h"
#include "watch/grid_replay.h"

static const char T_WINS[] = "4 4\n1 2 1 2\n8 9 7 1\n2 8 1 3\n1 3 2 1\n";
static const char L_WINS[] = "4 4\n1 1 1 1\n1 9 1 1\n1 9 1 1\n1 9 9 1\n";
static const char EDGES[] = "4 4\n9 1 1 9\n9 1 1 9\n1 1 1 1\n1 1 1 1\n";

enum { SIX_AWAY = 413725086, FARTHEST = 867254301, NO_WAY = 123456870 };

static Phrase random_grid(Rng *rng) {
  int rows = Rng_between(rng, 4, 6);
  int columns = Rng_between(rng, 4, 6);
  int largest = Rng_between(rng, 0, 1) ? 3 : 1000;
  Phrase grid = Format_phrase("%d %d", rows, columns);
  for (int i = 0; i < rows * columns; i++)
    grid =
        Format_phrase("%s%c%d", grid.text, i % columns ? ' ' : '\n', Rng_between(rng, 1, largest));
  return grid;
}

static BoardDigits random_board(Rng *rng, int slides) {
  Board board;
  Goal_make(&board, GOAL_STANDARD, 3, 3);
  for (int i = 0; i < slides; i++) {
    Move move = (Move)Rng_between(rng, 0, MOVE_COUNT - 1);
    if (Board_target(&board, move) >= 0)
      Board_slide(&board, move);
  }
  return BoardDigits_of(&board);
}

TEST(watch_steps_through_a_dfs_with_its_line_and_depth) {
  watch_recording(grid_program(T_WINS, 0));
  see("It answers 32, which is right on this input. Press Space");
  see_no("mistake");
  press(RIGHT);
  see("It marks (0,0).");
  see("call depth 0");
  assert_int_equal(role_of("code 20;"), ROLE_SELECTED);
  press(RIGHT RIGHT RIGHT RIGHT);
  see("Four cells: 1 + 2 + 1 + 2 = 6, the best so far.");
  see("PATH 1 3 4 6");
  see("call depth 4");
  assert_int_equal(role_of("code 35;"), ROLE_SELECTED);
  assert_int_not_equal(role_of("code 30;"), ROLE_SELECTED);
  press(RIGHT);
  see("The path goes back to (0,2), and adds up to 4.");
  press(LEFT "2");
  see("●1");
  see_no("SCORED APART");
  press(":45\r");
  while (Transport_player(running)->position < 100 && !shows("SCORED APART FROM THE PATHS"))
    press(RIGHT);
  see("1 + 2 + 1 + 9 = 13");
  press("3");
  see("best sum through a cell");
  press(END "1");
  see("ITS BEST 32");
}

TEST(watch_goes_to_each_kind_of_mistake_on_a_grid) {
  static const struct {
    const char *grid;
    unsigned style;
    const char *output, *sentence;
  } cases[] = {
      {T_WINS, NO_TS, NULL,
       "It answers 28, but this T0 makes 32, and it is never tried. It scores no T at all."},
      {T_WINS, NO_TS | BY_TABLE, NULL, "It scores no T at all."},
      {T_WINS, NO_TS | NEVER_UNMARKS, NULL, "It scores no T at all."},
      {T_WINS, NEVER_MARKS, NULL,
       "(1,1) is counted twice. Its sum is 34, but the best real piece makes 32."},
      {T_WINS, FIVE_DEEP, NULL, "it has 5 cells."},
      {EDGES, BY_TABLE | TABLE_WRAPS, NULL, "its cells are not joined. Its sum is 36"},
      {L_WINS, NEVER_UNMARKS, NULL, "The path leaves (2,1), but the mark is not cleared"},
      {L_WINS, NEVER_UNMARKS | NO_PATHS, NULL, "the mark is not cleared"},
      {L_WINS, 0, "4\n", "Here it scores the best piece, 36. But that is lost: it answers 4."},
      {L_WINS, 0, "99\n", "It answers 99 where 36 is right."},
      {L_WINS, BY_TABLE, "sum: 36\n", "It answers sum: 36 where 36 is right."},
  };
  for (int i = 0; i < LENGTH(cases); i++) {
    Recording recording = grid_program(cases[i].grid, cases[i].style);
    if (cases[i].output)
      set_output(&recording, cases[i].output);
    watch_recording(recording);
    see("Enter to go to the mistake");
    press("3\r");
    see(cases[i].sentence);
    if (shows("needs this cell"))
      see("BEST 36");
    see("YOUR CODE");
    assert_readable();
  }
}

TEST(watch_draws_a_mark_as_left_only_if_it_blocks_paths) {
  watch_recording(grid_program(L_WINS, NEVER_UNMARKS));
  press("\r");
  see("still marked, but off the path");
  watch_recording(grid_program(L_WINS, NEVER_UNMARKS | NEW_MARKS_EACH_START));
  press(":40\r");
  see("still marked, but off the path");
  static const unsigned tidy[] = {0, NO_PATHS, NEW_MARKS_EACH_START};
  for (int i = 0; i < LENGTH(tidy); i++) {
    Recording recording = grid_program(L_WINS, tidy[i]);
    GridReplay *grid = GridReplay_new(&recording, NULL);
    for (int number = 0; number <= Replay_length(&grid->replay); number++) {
      DfsStep step = GridReplay_step(grid, number);
      for (int cell = 0; cell < 16 && step.depth > 0; cell++)
        assert_false(step.cells->is_left_marked(&step, (Spot){cell / 4, cell % 4}));
    }
    GridReplay_free(grid);
    Recording_free(&recording);
  }
}

/* Whatever is said of a wrong one is checked against the events themselves. */
TEST(watch_blames_only_wrong_answers_on_random_grids) {
  static const unsigned styles[] = {0,
                                    PRUNES,
                                    BY_TABLE,
                                    NO_PATHS,
                                    NEW_MARKS_EACH_START,
                                    NO_TS,
                                    NEVER_UNMARKS,
                                    NEVER_MARKS,
                                    BY_TABLE | TABLE_WRAPS};
  Rng rng = {1};
  int wrong = 0;
  for (int i = 0; i < 20 * LENGTH(styles); i++) {
    Phrase text = random_grid(&rng);
    Recording right = grid_program(text.text, BY_TABLE);
    Recording recording = grid_program(text.text, styles[i % LENGTH(styles)]);
    GridReplay *grid = GridReplay_new(&recording, NULL);
    const Replay *replay = &grid->replay;
    bool is_wrong = strcmp(Buffer_text(&right.output), Buffer_text(&recording.output)) != 0;
    wrong += is_wrong;
    assert_int_equal(replay->mistake_step > 0, is_wrong);
    int scores = 0;
    for (int event = 0; event < recording.count; event++)
      scores += recording.events[event].kind == WATCH_SCORE;
    assert_int_equal(replay->counted.count, scores);
    assert_string_equal(PHRASE("%d\n", GridReplay_best(grid, Replay_length(replay)).sum),
                        Buffer_text(&recording.output));
    if (is_wrong)
      assert_non_null(strstr(
          replay->mistake.text,
          styles[i % LENGTH(styles)] & (NO_TS | NEVER_UNMARKS) ? "is never " : "no tetromino"));
    GridReplay_free(grid);
    Recording_free(&recording);
    Recording_free(&right);
  }
  assert_in_range(wrong, 20, 80);
}

TEST(watch_steps_through_a_bfs_in_its_own_order) {
  watch_recording(board_program(SIX_AWAY, 0));
  see("It answers 6, which is right on this input.");
  press(RIGHT);
  see("It pops a board at depth 0.");
  assert_int_equal(role_of("code 45;"), ROLE_SELECTED);
  press(RIGHT);
  see("It slides 8 left, and queues that board.");
  assert_int_equal(role_of("code 40;"), ROLE_SELECTED);
  press(RIGHT);
  see("It slides 7 down");
  see("QUEUE: 2 waiting");
  press("oo");
  see("It pops a board at depth 1.");
  see_no("seen");
  press(END LEFT);
  see("It pops the goal, at depth 6.");
  watch_recording(board_program(SIX_AWAY, FROM_GOAL));
  press(RIGHT);
  see("It pops a board at depth 0 from the goal.");
}

TEST(watch_goes_to_each_kind_of_mistake_on_a_board) {
  static const struct {
    BoardDigits board;
    unsigned style;
    const char *output, *sentence;
  } cases[] = {
      {SIX_AWAY, AS_STACK, NULL, "at depth 2, leaves out of order: one still waits at depth 1."},
      {SIX_AWAY, SLIDES_WRAP, "4\n", "It queues a board that no single slide makes"},
      {FARTHEST, NO_SEEN, NULL, "queued all over again. It runs out of memory."},
      {SIX_AWAY, 0, "7\n", "a shortest way, of length 6, but it answers 7."},
      {SIX_AWAY, A_STAR, "7\n", "of length 6, but it answers 7."},
      {SIX_AWAY, BOTH_ENDS, "7\n", "It answers 7 where 6 is right."},
      {NO_WAY, 0, "0\n", "It answers 0 where -1 is right."},
  };
  for (int i = 0; i < LENGTH(cases); i++) {
    Recording recording = board_program(cases[i].board, cases[i].style);
    if (cases[i].output)
      set_output(&recording, cases[i].output);
    watch_recording(recording);
    press("\r");
    see(cases[i].sentence);
    assert_readable();
  }
}

TEST(watch_follows_every_pop_of_right_searches_and_blames_none) {
  static const unsigned styles[] = {0, FROM_GOAL, BOTH_ENDS, A_STAR, POPS_LATE, NO_SEEN};
  Rng rng = {1};
  for (int i = 0; i < 6 * LENGTH(styles); i++) {
    Recording recording =
        board_program(random_board(&rng, 4 * (i / LENGTH(styles)) + 4), styles[i % LENGTH(styles)]);
    BoardReplay *boards = BoardReplay_new(&recording, Problem_find(&KLIZA_PUZZLE, "1525"), NULL);
    assert_int_equal(boards->replay.correctness, ANSWER_RIGHT);
    assert_int_equal(boards->replay.mistake_step, 0);
    int pops = 0;
    for (int event = 0; event < recording.count; event++) {
      if (recording.events[event].kind != WATCH_POP)
        continue;
      Board board;
      assert_true(pops < boards->theirs.pop_count);
      BoardTrace_board(&boards->theirs, boards->theirs.pops[pops++].visit, &board);
      assert_int_equal(BoardDigits_of(&board), recording.events[event].board);
    }
    assert_int_equal(pops, boards->theirs.pop_count);
    BoardReplay_free(boards);
    Recording_free(&recording);
  }
}

TEST(watch_says_what_it_could_not_see) {
  static const struct {
    Recognised recognised;
    StopReason reason;
    bool differs;
    const char *warning, *ending;
  } cases[] = {
      {RECOGNISED_CELLS, STOP_FINISHED, false, "No pieces were made out",
       "It answers 28 where 32 is right."},
      {RECOGNISED_LINES, STOP_FINISHED, false, "No cells or pieces",
       "It answers 28 where 32 is right."},
      {RECOGNISED_PIECES, STOP_FINISHED, true, "printed something else",
       "It answers 28 where 32 is right."},
      {RECOGNISED_PIECES, STOP_BOUND, false, "It outran the recording",
       "It answers 28 where 32 is right."},
      {RECOGNISED_PIECES, STOP_TIME, false, "It never finished", "It runs out of time"},
      {RECOGNISED_PIECES, STOP_CRASHED, false, "It crashed, and is shown", "It crashes: ?[2J%s"},
  };
  for (int i = 0; i < LENGTH(cases); i++) {
    Recording recording = grid_program(T_WINS, NO_TS);
    recording.recognised = cases[i].recognised;
    recording.reason = cases[i].reason;
    recording.output_differs = cases[i].differs;
    recording.message = (Phrase){"\033[2J%s"};
    recording.last_line = 58;
    watch_recording(recording);
    see(cases[i].warning);
    press("\r");
    see(cases[i].warning);
    see(cases[i].ending);
    assert_int_equal(shows("BEST"), cases[i].recognised == RECOGNISED_PIECES);
  }
  assert_int_equal(role_of("code 58;"), ROLE_SELECTED);
  Recording recording = board_program(SIX_AWAY, 0);
  recording.recognised = RECOGNISED_LINES;
  watch_recording(recording);
  press(END);
  see("No boards were seen to leave a queue");
  see_no("QUEUE");
}

TEST(watch_races_ours_by_the_work_done) {
  watch_recording(grid_program(T_WINS, BY_TABLE));
  press("x" END);
  see("Pieces scored: ours 256, yours 113. It answers 32, which is right");
  press(ESC);
  see("YOUR CODE");
  watch_recording(grid_program(T_WINS, NO_TS));
  press("x" END);
  see("✓ 32");
  see("✗ 28");
  watch_recording(board_program(FARTHEST, RUNS_ON));
  press("x" END);
  see("yours 181,440.");
  see("✓ 31");
}

TEST(watch_plays_to_the_end_and_stops_at_the_mistake) {
  watch_recording(grid_program(T_WINS, NEVER_MARKS));
  press(" ");
  int on_mistake = 0;
  unsigned zooms = 0;
  for (int tenths = 0; tenths < 900 && Transport_player(running)->playing; tenths++) {
    pass_time(100);
    on_mistake += shows("counted twice");
    zooms |= 1U << Transport_player(running)->zoom;
  }
  see("It answers 34 where 32 is right.");
  assert_true(on_mistake >= 40);
  assert_int_equal(zooms, 7);
}

TEST(watch_draws_every_style_at_every_size) {
  static const Spot sizes[] = {{12, 40}, {24, 80}, {48, 160}};
  static const unsigned grids[] = {0, NEVER_MARKS, FIVE_DEEP, BY_TABLE | TABLE_WRAPS,
                                   NEVER_UNMARKS};
  static const unsigned boards[] = {0, NO_SEEN, FROM_GOAL, BOTH_ENDS, A_STAR, SLIDES_WRAP};
  for (int i = 0; i < LENGTH(grids) + LENGTH(boards); i++) {
    watch_recording(i < LENGTH(grids) ? grid_program(EDGES, grids[i])
                                      : board_program(SIX_AWAY, boards[i - LENGTH(grids)]));
    for (int size = 0; size < LENGTH(sizes); size++) {
      resize(sizes[size].column, sizes[size].row);
      for (int zoom = 1; zoom <= 3; zoom++) {
        press(PHRASE("%d" HOME ":3\r", zoom));
        see("call depth");
        see("►");
        press(DOWN DOWN LEFT END LEFT);
        assert_readable();
      }
      press("x" END ESC);
    }
  }
}

static void damage(Recording *recording, Rng *rng) {
  for (int i = Rng_between(rng, 1, 30); i > 0; i--) {
    WatchEvent *one = &recording->events[Rng_between(rng, 0, min_int(recording->count - 1, 80))];
    WatchEvent *other = &recording->events[Rng_between(rng, 0, recording->count - 1)];
    if (i % 3)
      *one = *other;
    else
      one->depth = Rng_between(rng, WATCH_NO_DEPTH, 6);
    other->line = Rng_between(rng, 0, 70);
  }
}

/* A file of events may hold them in any order. */
TEST(watch_draws_jumbled_events_without_a_fault) {
  Rng rng = {1};
  for (int i = 0; i < 60; i++) {
    unsigned style = 1U << Rng_between(&rng, 1, 6);
    Recording recording = i % 4 ? grid_program(T_WINS, style) : board_program(SIX_AWAY, style);
    damage(&recording, &rng);
    set_output(&recording, PHRASE("%d\n", Rng_between(&rng, 33, 40) - 26 * (i % 2)));
    watch_recording(recording);
    press("\r");
    assert_true(Transport_player(running)->position > 0);
    for (int look = 0; look < 8; look++)
      press(PHRASE(":%d\r%d", Rng_between(&rng, 0, 90), 1 + look % 3));
    press("x" END);
    assert_readable();
  }
}

TEST(watch_reads_a_file_of_bare_events_and_reads_it_again) {
  write_file("run.jsonl", "{\"event\":\"start\",\"puzzle\":\"1 5\\n1 2 3 4 5\"}\n"
                          "{\"event\":\"score\",\"cells\":[[0,0],[0,1],[0,2],[0,3]]}\n");
  watch_file(&TETROMINO_PUZZLE, "run.jsonl");
  press("\r");
  see("It answers 10, but this I0 makes 14, and it is never tried. It scores this shape only "
      "elsewhere.");
  write_file("run.jsonl", "\n{\"event\":\n");
  press("r");
  see("run.jsonl:2:");
  press(HOME RIGHT);
  assert_int_equal(Transport_player(running)->position, 1);
  watch_file(&TETROMINO_PUZZLE, "run.jsonl");
  assert_non_null(strstr(running->failure.text, "run.jsonl:2:"));
  write_file("run.jsonl", "{\"event\":\"pop\",\"board\":\"413/725/X86\"}\n"
                          "{\"event\":\"pop\",\"board\":\"413/X25/786\"}\n");
  watch_file(&KLIZA_PUZZLE, "run.jsonl");
  see("The picture ends where its queue could not be followed.");
  see("Its answer was not recorded.");
  see_no("mistake");
}

SUITE(WATCH_SUITE, SCREEN_TEST(watch_steps_through_a_dfs_with_its_line_and_depth),
      SCREEN_TEST(watch_goes_to_each_kind_of_mistake_on_a_grid),
      SCREEN_TEST(watch_draws_a_mark_as_left_only_if_it_blocks_paths),
      SCREEN_TEST(watch_blames_only_wrong_answers_on_random_grids),
      SCREEN_TEST(watch_steps_through_a_bfs_in_its_own_order),
      SCREEN_TEST(watch_goes_to_each_kind_of_mistake_on_a_board),
      SCREEN_TEST(watch_follows_every_pop_of_right_searches_and_blames_none),
      SCREEN_TEST(watch_says_what_it_could_not_see), SCREEN_TEST(watch_races_ours_by_the_work_done),
      SCREEN_TEST(watch_plays_to_the_end_and_stops_at_the_mistake),
      SCREEN_TEST(watch_draws_every_style_at_every_size),
      SCREEN_TEST(watch_draws_jumbled_events_without_a_fault),
      SCREEN_TEST(watch_reads_a_file_of_bare_events_and_reads_it_again));
