#include <string.h>

#include "modes/tetromino/match.h"
#include "modes/tetromino/views/play.h"
#include "screens/driver.h"
#include "ui/dialogs/menu.h"
#include "ui/profile.h"

#define FOLDER ".local/state/tilescope"
#define MATCH (&TETROMINO(running)->match)
#define SMALL_GRID "3 3\n11 12 13\n14 15 16\n17 18 19\n"

static void play_round(int entry) {
  claim_piece(entry);
  press("\r");
}

static SavedMatches saved(void) {
  SavedMatches matches = {0};
  SavedMatches_load(&matches, NULL);
  return matches;
}

/* Resumes a saved match whose earlier rounds were all won. */
static void open_round(int round, int seed) {
  Phrase line = Format_phrase("tilescope matches 2\nmatch %d unseen %d", seed, round - 1);
  for (int i = 1; i < round; i++)
    line = Format_phrase("%s 1 100", line.text);
  Driver_start_afresh();
  assert_true(Files_make_folders(FOLDER));
  if (round > 1)
    write_file(FOLDER "/matches.txt", PHRASE("%s end\n", line.text));
  start(PHRASE("--seed %d", seed));
  click_on("Beat the search");
  assert_int_equal(MATCH->round, round);
}

/* Without drawing, which is what takes the time. */
static void race_for(int seconds) {
  for (int i = 0; i < seconds && MATCH->phase == ROUND_RUNNING; i++) {
    MATCH->ticked_at -= SECOND;
    Match_tick(running);
  }
  pass_time(1);
}

static void drag_to(const char *text) {
  press(PHRASE("\033[<32;%d;%dM", place_of(text).column + 1, place_of(text).row + 1));
}

static void open_small_grid(void) {
  launch_grid(SMALL_GRID);
  click_on("Play");
}

TEST(match_cells_make_a_piece_exactly_when_they_are_one_of_the_shapes) {
  enum { SIDE = 5, CELLS = SIDE * SIDE };
  int32_t values[CELLS];
  for (int i = 0; i < CELLS; i++)
    values[i] = 1 << i;
  Grid grid = {SIDE, SIDE, values};
  int64_t pieces = 0;
  for (int choice = 0; choice < CELLS * CELLS * CELLS * CELLS; choice++) {
    Picks picks = {0};
    for (int i = 0, rest = choice; i < PIECE_CELLS; i++, rest /= CELLS)
      Picks_add(&picks, (Spot){rest % CELLS / SIDE, rest % SIDE});
    if (!Picks_are_a_piece(&picks))
      continue;
    pieces++;
    Placement piece = Placement_of_cells(picks.cells, 0);
    assert_true(Grid_place(&grid, piece.shape, piece.corner, &piece));
    assert_int_equal(piece.sum, Picks_sum(&picks, &grid));
  }
  for (int shape = 0; shape < SHAPE_COUNT; shape++)
    pieces -= 24 * Shape_placements(shape, SIDE, SIDE);
  assert_int_equal(pieces, 0);
}

TEST(match_cells_are_picked_by_click_or_key) {
  open_small_grid();
  resize(60, 14);
  press(" \r");
  see("Pick four joined cells");
  click_on("19");
  press(LEFT " " UP " ");
  click_on("11");
  press("\r");
  see("not joined");
  assert_readable();
  click_on("11");
  see("Pick 1 more cell.");
  click_on("17");
  see("Your sum is 69");
  click_on("16");
  see("Your sum is 66");
  press("\177");
  see("Pick 1 more cell.");
  click_on("14");
  press("\r");
  see("Your 64 ranks");
  assert_int_equal(role_of("19"), ROLE_BEST);
  assert_int_equal(role_of("14"), ROLE_ROUTE);
}

TEST(match_drag_draws_a_piece_at_every_size) {
  static const Spot sizes[] = {{12, 40}, {14, 60}, {16, 60}, {17, 60}, {19, 60}};
  for (int i = 0; i < LENGTH(sizes); i++) {
    open_small_grid();
    resize(sizes[i].column, sizes[i].row);
    press(" ");
    click_on("11");
    click_on("17");
    drag_to("17");
    drag_to("18");
    drag_to("15");
    drag_to("18");
    drag_to("19");
    see("Your sum is 69");
    click_on("18");
    drag_to("18");
    see("Pick 1 more cell.");
    drag_to("15");
    see("Your sum is 69");
  }
}

TEST(match_opponent_is_the_real_search_and_has_met_the_best_piece_when_it_wins) {
  for (int round = 1; round <= MATCH_ROUNDS; round++) {
    open_round(round, round);
    see(round <= 3 ? "Plodder" : round <= 6 ? "Scatterbrain" : "Pruner");
    const Analysis *analysis = TETROMINO(running)->analysis;
    Trace trace;
    assert_true(Trace_build(&trace, &analysis->grid, Match_opponent(MATCH)->rules, NULL));
    press(" ");
    assert_false(Camera_scrolls(&running->camera));
    for (int64_t before = 0; MATCH->phase == ROUND_RUNNING && MATCH->elapsed < MATCH->sweep_time;
         before = MATCH->opponent.work.steps) {
      race_for(5);
      Trace_seek(&trace, MATCH->opponent.work.steps);
      assert_true(trace.now.work.steps > before);
      assert_memory_equal(&trace.now.work, &MATCH->opponent.work, sizeof(SearchWork));
      if (MATCH->phase == ROUND_RUNNING && trace.now.last != STEP_DONE)
        assert_true(cells_with(ROLE_PATH) > 0);
    }
    int32_t best = analysis->ranking.entries[0].sum;
    assert_int_equal(MATCH->phase == ROUND_OVER, trace.end.best.sum == best);
    if (MATCH->phase == ROUND_OVER) {
      assert_int_equal(MATCH->opponent.best.sum, best);
      see("Too late");
      see("+0 points");
    }
    Trace_free(&trace);
  }
}

/* Puts a best piece on the current grid, which otherwise holds 10s. */
static void plant(int shape, Spot corner) {
  Tetromino *session = TETROMINO(running);
  Grid grid;
  assert_true(Grid_create(&grid, session->analysis->grid.rows, session->analysis->grid.columns));
  for (int i = 0; i < Grid_size(&grid); i++)
    grid.values[i] = 10;
  for (int i = 0; i < PIECE_CELLS; i++)
    *Grid_cell(&grid, Placement_cell(&(Placement){shape, corner, 0}, i)) = 11;
  Analysis_free(Tetromino_analysis(running));
  session->analysis = Analysis_new(&grid, NULL);
  Scorecard card = MATCH->card;
  Match_begin_round(running, &card, MATCH->next_seed);
}

TEST(match_leaves_time_for_a_best_piece_in_the_first_cells_and_each_round_is_faster) {
  double last_speed = 0;
  for (int round = 1; round <= MATCH_ROUNDS; round++) {
    open_round(round, 1);
    plant(Shape_named("I0"), (Spot){0, 0});
    double speed = (double)Grid_size(MATCH->opponent.grid) / (double)MATCH->sweep_time;
    assert_true(speed > last_speed);
    last_speed = speed;
    press(" ");
    race_for(18);
    assert_int_equal(MATCH->phase, ROUND_RUNNING);
    race_for(5);
    see("Too late");
    assert_int_equal(Match_cells_swept(MATCH), PIECE_CELLS);
  }
}

/* The screen, with the values' own digits and colours taken out. */
static Buffer screen_without_values(bool keeps_path) {
  Buffer text = {0};
  int side = screen()->width - 34;
  for (int at = 0; at < screen()->width * screen()->height; at++) {
    Cell cell = screen()->cells[at];
    int y = at / screen()->width;
    bool on_grid = at % screen()->width < side && y > 0 && y < screen()->height - 3;
    if (!on_grid)
      Buffer_printf(&text, "%u %d %d,", cell.code, cell.ink, cell.paper);
    for (int i = 0; on_grid && i < 2; i++) {
      int role = i ? cell.paper : cell.ink;
      bool is_value = role >= ROLE_HEAT || role < ROLE_FIRST_FILL;
      Buffer_printf(&text, "%d,", is_value || (role == ROLE_PATH && !keeps_path) ? 0 : role);
    }
  }
  Buffer_printf(&text, "%d", (int)Match_cells_swept(MATCH));
  return text;
}

/* The pruned search's path follows the values that it stands on, so its path is not compared. */
TEST(match_looks_the_same_wherever_the_best_piece_is) {
  enum { LOOKS = 7 };
  static const char *const shapes[] = {"I0", "T0", "L0"};
  for (int round = 1; round <= MATCH_ROUNDS; round += 3) {
    Buffer first[LOOKS] = {0};
    for (int place = 0; place < LENGTH(shapes); place++) {
      open_round(round, 1);
      int shape = Shape_named(shapes[place]);
      plant(shape, (Spot){MATCH->opponent.grid->rows - SHAPES[shape].rows, place});
      pass_time(1);
      for (int look = 0; look < LOOKS; look++) {
        assert_int_not_equal(MATCH->phase, ROUND_OVER);
        Buffer seen = screen_without_values(Match_opponent(MATCH)->rules != RULES_PRUNE);
        if (place == 0)
          Buffer_add_text(&first[look], Buffer_text(&seen));
        assert_true(strcmp(Buffer_text(&first[look]), Buffer_text(&seen)) == 0);
        Buffer_free(&seen);
        press(look == 0 ? " " : "");
        race_for((int)(MATCH->sweep_time / SECOND / LOOKS));
      }
    }
    for (int look = 0; look < LOOKS; look++)
      Buffer_free(&first[look]);
  }
}

TEST(match_is_won_in_time_or_by_a_t_that_the_opponent_forgets) {
  open_round(1, 1);
  plant(Shape_named("I0"), (Spot){3, 1});
  press(" ");
  race_for(49);
  claim_piece(0);
  see("You beat Plodder by 1 second! 44 is the largest sum. +100 points.");
  open_round(4, 1);
  plant(Shape_named("T0"), (Spot){0, 0});
  press(" ");
  race_for(100);
  see("Scatterbrain has finished, and missed the best piece");
  claim_piece(0);
  see("You outwitted Scatterbrain");
  see("score 400");
}

static bool grid_shows(void) {
  return shows("17") || cells_with(ROLE_HEAT) > 0;
}

TEST(match_clock_runs_only_while_the_grid_is_seen) {
  static const struct {
    const char *away, *back;
  } ways[] = {{ESC, ""}, {"?", ESC}, {",", ESC}, {"f", ESC}, {"\t", BACK_TAB}, {NULL, ""}};
  for (int i = 0; i < LENGTH(ways); i++) {
    open_small_grid();
    pass_time(500);
    assert_false(grid_shows());
    click_on("Space to start");
    assert_true(grid_shows());
    pass_time(500);
    if (ways[i].away)
      press(ways[i].away);
    else
      resize(20, 5);
    pass_time(500);
    assert_true(App_visible(running) != &GRID_PLAY_VIEW || !grid_shows());
    resize(80, 24);
    press(ways[i].back);
    pass_time(500);
    see("Paused");
    assert_false(grid_shows());
    press(" ");
    pass_time(500);
    assert_int_equal(MATCH->elapsed, SECOND);
  }
}

TEST(match_without_a_clock_waits_and_scores_the_same) {
  open_round(1, 1);
  press("v ");
  race_for(100);
  see("waits: no clock");
  assert_int_equal(cells_with(ROLE_PATH), 0);
  claim_piece(0);
  see("Perfect!");
  see("+100 points");
  press("\r ");
  race_for(100);
  press("v");
  race_for(100);
  see("Too late");
}

static void hold_key(const char *key, int repeats) {
  for (int i = 0; i < repeats; i++) {
    press(key);
    pass_time(i == 0 ? 660 : 100);
    press(Menu_question(running, NULL) ? ESC : "");
  }
}

TEST(match_no_repeated_key_spends_a_round_or_skips_its_result) {
  static const char *const keys[] = {"\r", " ", "n", "v", "e", "x", "\t", "y", "\177"};
  for (int i = 0; i < LENGTH(keys); i++) {
    open_round(MATCH_ROUNDS - i % 2, 1);
    int played = MATCH->card.played;
    hold_key(keys[i], 5);
    assert_true(Match_round_counts(MATCH) && MATCH->card.played == played);
    assert_ptr_equal(App_top(running), &GRID_PLAY_VIEW);
    MATCH->without_clock = false;
    press(" ");
    race_for(100);
    hold_key(keys[i], i < 3 ? 15 : 0);
    see("Too late");
  }
  open_round(MATCH_ROUNDS, 1);
  claim_piece(0);
  hold_key("\r", 20);
  see("1,000 of 1,000 points");
}

TEST(match_is_the_same_after_quitting_in_every_round) {
  int32_t sums[MATCH_ROUNDS];
  start("tetromino --view play");
  for (int round = 0; round < MATCH_ROUNDS; round++) {
    sums[round] = TETROMINO(running)->analysis->ranking.entries[0].sum;
    play_round(0);
  }
  Driver_start_afresh();
  start("tetromino --view play");
  for (int round = 0; round < MATCH_ROUNDS; round++) {
    if (round == 4)
      press("\ty");
    if (round > 0) {
      start("--seed 99");
      click_on("Beat the search");
    }
    assert_int_equal(TETROMINO(running)->analysis->ranking.entries[0].sum, sums[round]);
    if (round == 1) {
      press(" ");
      race_for(100);
    } else {
      play_round(0);
    }
  }
  see("800 of 1,000 points");
  see("2 late +0 ");
  see("5 1 +0 ");
  see("10 1 +100");
  assert_readable();
  resize(40, 12);
  see("5 #1 +0 10 #1 +100");
  press(ESC);
  resize(80, 24);
  see("+100 points. Game over");
  start("");
  see_no("Resume your match");
  assert_int_equal(Profile_all_records(running)->best_score, 800);
  assert_int_equal(Profile_all_records(running)->score_count, 1);
}

TEST(match_saved_by_version_2_is_played_to_its_end) {
  Buffer fixture = {0};
  assert_true(Files_read(SOURCE_FOLDER "/tests/fixtures/version-2/matches.txt", 999, &fixture));
  assert_true(Files_make_folders(FOLDER));
  write_file(FOLDER "/matches.txt", Buffer_text(&fixture));
  Buffer_free(&fixture);
  start("");
  click_on("Beat the search");
  see("this round scores nothing");
  for (int round = 3; round <= MATCH_ROUNDS; round++)
    play_round(0);
  see("840 of 1,000 points");
  see("2 7 +40");
}

/* The second copy waits at home, before its round, in its race, or at its last result. */
TEST(match_is_not_brought_back_or_rolled_back_by_a_second_copy) {
  enum { AT_HOME, STARTS, PEEKS, GIVES_UP, RUNS_OUT, CLAIMS, GOES_ON, CASES };
  for (int i = 0; i < 2 * CASES; i++) {
    int way = i / 2;
    bool finishes = i % 2;
    open_round(way == GOES_ON ? 7 : 8, 1);
    if (way == GOES_ON)
      claim_piece(0);
    if (way == AT_HOME)
      start("");
    press(way == RUNS_OUT || way == CLAIMS ? " " ESC : "");
    App *idle = running;
    running = NULL;
    start("");
    click_on("Beat the search");
    for (int round = 8; round <= (finishes ? MATCH_ROUNDS : 9); round++)
      play_round(0);
    stop();
    running = idle;
    if (way == RUNS_OUT || way == CLAIMS)
      Match_run(running);
    if (way == AT_HOME)
      click_on("Beat the search");
    else if (way == RUNS_OUT)
      race_for(100);
    else if (way == CLAIMS)
      claim_piece(0);
    else
      press(way == STARTS ? " " : way == PEEKS ? "\ty" : way == GIVES_UP ? "ny" : "\r");
    if (way == AT_HOME || way == STARTS || way == GOES_ON)
      assert_int_equal(MATCH->round, finishes ? 1 : MATCH_ROUNDS);
    assert_int_equal(shows("in another window"), way != AT_HOME);
    stop();
    SavedMatches matches = saved();
    assert_int_equal(matches.count, !finishes);
    assert_true(finishes || (matches.cards[0].played == 9 && !matches.cards[0].looked));
    SavedMatches_free(&matches);
  }
}

TEST(match_of_each_running_copy_is_on_disk_before_it_quits) {
  start("tetromino --view play --seed 5");
  App *first = running;
  running = NULL;
  start("tetromino --view play --seed 6");
  play_round(0);
  play_round(0);
  App *second = running;
  running = first;
  for (int round = 0; round < 3; round++)
    play_round(0);
  SavedMatches matches = saved();
  assert_int_equal(matches.count, 2);
  assert_int_equal(matches.cards[0].played, 3);
  assert_int_equal(Scorecard_total(&matches.cards[1]), 200);
  SavedMatches_free(&matches);
  stop();
  running = second;
}

TEST(match_goes_on_when_it_cannot_be_saved) {
  write_file(".local", "not a folder");
  start("tetromino --view play");
  play_round(0);
  play_round(0);
  see("score 200");
}

TEST(match_file_cut_short_anywhere_is_kept_and_not_used) {
  static const char whole[] = "tilescope matches 2\nmatch -5 seen 2 1 100 2 70 end";
  for (int length = 0; length <= (int)strlen(whole); length++) {
    Driver_start_afresh();
    Phrase text = Format_phrase("%.*s", length, whole);
    assert_true(Files_make_folders(FOLDER));
    write_file(FOLDER "/matches.txt", text.text);
    start("");
    bool is_whole = whole[length] == '\0';
    assert_int_equal(shows("A damaged file was kept"), !is_whole);
    click_on("Beat the search");
    see(is_whole ? "score 170" : "round 1 of");
    claim_piece(0);
    if (!is_whole)
      assert_file(FOLDER "/matches.txt", text.text);
  }
}

TEST(match_in_memory_waits_for_the_daily_grid_and_moves_nothing_at_home) {
  in_memory = true;
  start("");
  Spot samples = place_of("More");
  click_on("Beat the search");
  play_round(0);
  press(ESC);
  assert_true(Spot_equal(samples, place_of("More")));
  click_on("Grid of the day");
  claim_piece(0);
  press(ESC ESC);
  click_on("Beat the search");
  see("round 2 of 10");
  assert_false(Files_is_regular(FOLDER "/matches.txt"));
}

SUITE(MATCH_SUITE, SCREEN_TEST(match_cells_make_a_piece_exactly_when_they_are_one_of_the_shapes),
      SCREEN_TEST(match_cells_are_picked_by_click_or_key),
      SCREEN_TEST(match_drag_draws_a_piece_at_every_size),
      SCREEN_TEST(match_opponent_is_the_real_search_and_has_met_the_best_piece_when_it_wins),
      SCREEN_TEST(match_leaves_time_for_a_best_piece_in_the_first_cells_and_each_round_is_faster),
      SCREEN_TEST(match_looks_the_same_wherever_the_best_piece_is),
      SCREEN_TEST(match_is_won_in_time_or_by_a_t_that_the_opponent_forgets),
      SCREEN_TEST(match_clock_runs_only_while_the_grid_is_seen),
      SCREEN_TEST(match_without_a_clock_waits_and_scores_the_same),
      SCREEN_TEST(match_no_repeated_key_spends_a_round_or_skips_its_result),
      SCREEN_TEST(match_is_the_same_after_quitting_in_every_round),
      SCREEN_TEST(match_saved_by_version_2_is_played_to_its_end),
      SCREEN_TEST(match_is_not_brought_back_or_rolled_back_by_a_second_copy),
      SCREEN_TEST(match_of_each_running_copy_is_on_disk_before_it_quits),
      SCREEN_TEST(match_goes_on_when_it_cannot_be_saved),
      SCREEN_TEST(match_file_cut_short_anywhere_is_kept_and_not_used),
      SCREEN_TEST(match_in_memory_waits_for_the_daily_grid_and_moves_nothing_at_home));
