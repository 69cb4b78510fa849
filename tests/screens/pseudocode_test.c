/* What the screen teaches is what the program does: the pseudocode, and the sentences under it. */
#include <spawn.h>
#include <stdio.h>
#include <sys/wait.h>

#include "base/utf8.h"
#include "kliza/trace/trace.h"
#include "modes/kliza/experiments.h"
#include "modes/kliza/state.h"
#include "modes/tetromino/state.h"
#include "screens/driver.h"

extern char **environ; // NOLINT(readability-redundant-declaration): only some libcs declare it

static void watch_experiment(int index) {
  if (index == 0)
    return;
  press("x");
  for (int i = 1; i < index; i++)
    press("\t");
  press("\r");
}

static void watch_bfs(const char *board, Method method) {
  start(PHRASE("kliza --view bfs %s", board));
  watch_experiment((int)method);
}

static void watch_dfs(const char *name, SearchRules rules) {
  Buffer grid = {0};
  assert_true(
      Files_read(Files_path("%s/data/puzzles/%s.txt", SOURCE_FOLDER, name).text, SIZE_MAX, &grid));
  launch_grid(Buffer_text(&grid));
  Buffer_free(&grid);
  running->details = true;
  watch_experiment((int)rules);
}

static void go_to(int64_t step) {
  press(PHRASE(":%d\r", (int)step));
}

/* Copies the code panel, from its heading to the next one, without the column of markers. */
static void copy_code(const char *next_heading) {
  FILE *file = fopen("code.txt", "w");
  assert_non_null(file);
  Spot heading = place_of("CODE");
  for (int y = heading.row + 1; y < place_of(next_heading).row; y++) {
    for (int x = heading.column + 2; x < screen()->width; x++) {
      char bytes[UTF8_MAX_BYTES];
      int length = Utf8_encode(screen()->cells[y * screen()->width + x].code, bytes);
      fwrite(bytes, 1, (size_t)length, file);
    }
    fputc('\n', file);
  }
  assert_int_equal(fclose(file), 0);
}

static void run_code(const char *kind, FILE *runs) {
  assert_int_equal(fclose(runs), 0);
  char python[] = "python3";
  char script[] = SOURCE_FOLDER "/tests/screens/pseudocode.py";
  Phrase search = Format_phrase("%s", kind);
  char *words[] = {python, script, search.text, NULL};
  pid_t child;
  if (posix_spawnp(&child, words[0], NULL, NULL, words, environ) != 0)
    skip();
  int status;
  assert_int_equal(waitpid(child, &status, 0), child);
  assert_int_equal(status, 0);
}

static void write_board(FILE *file, const Board *board) {
  fputc('"', file);
  for (int cell = 0; cell < Board_cells(board); cell++)
    fputc('0' + board->tiles[cell], file);
  fputs("\",", file);
}

static void write_bfs_run(FILE *file, const Board *start, const Board *goal, Method method) {
  enum { MOST_POPS_WITH_REPEATS = 300 };
  BoardTrace run;
  Progress progress = {0};
  assert_true(BoardTrace_run(&run, start, goal, method, &progress));
  int pops =
      method == METHOD_NO_SEEN ? min_int(run.pop_count, MOST_POPS_WITH_REPEATS) : run.pop_count;
  Board board;
  fprintf(file, "%d,", start->columns);
  write_board(file, start);
  write_board(file, goal);
  fputc('[', file);
  for (int pop = 0; pop < pops; pop++) {
    BoardTrace_board(&run, run.pops[pop].visit, &board);
    write_board(file, &board);
  }
  bool whole = run.found && pops == run.pop_count;
  fputs(whole ? "],[" : "],None\n", file);
  Board_copy(&board, start);
  for (int move = 0; whole && move < run.path.length; move++) {
    Board_slide(&board, run.path.moves[move]);
    write_board(file, &board);
  }
  fputs(whole ? "]\n" : "", file);
  BoardTrace_free(&run);
}

TEST(bfs_code_pops_the_boards_that_the_program_pops) {
  static const char *const larger[] = {"413/725/X86", "523/486/71X"};
  for (Method method = METHOD_BFS; method < METHOD_COUNT; method++) {
    FILE *runs = fopen("runs.txt", "w");
    assert_non_null(runs);
    for (int i = 0; i < LENGTH(larger); i++) {
      watch_bfs(larger[i], method);
      write_bfs_run(runs, Kliza_position(running), &KLIZA(running)->game.goal, method);
    }
    resize(80, 26);
    press("c");
    copy_code("BOARDS PER DEPTH");
    /* From the farthest 2x3 board, the search stores every solvable one. */
    watch_bfs("45X/123", METHOD_BFS);
    const BoardTrace *all = BoardExperiments_in_use(running);
    assert_int_equal(all->visit_count, 360);
    /* The experiments start from every seventh, which is still some at nearly every distance. */
    for (int visit = 0; visit < all->visit_count; visit += method == METHOD_BFS ? 1 : 7) {
      Board board;
      BoardTrace_board(all, visit, &board);
      write_bfs_run(runs, &board, &KLIZA(running)->game.goal, method);
    }
    run_code("bfs", runs);
  }
}

static void write_dfs_run(FILE *file, Search search) {
  fputc('[', file);
  for (int row = 0; row < search.grid->rows; row++) {
    fputc('[', file);
    for (int column = 0; column < search.grid->columns; column++)
      fprintf(file, "%d,", *Grid_cell(search.grid, (Spot){row, column}));
    fputs("],", file);
  }
  fputs("],[", file);
  while (Search_step(&search)) {
    bool marks = search.last == STEP_START || search.last == STEP_MARK;
    if (marks || (search.last == STEP_RETURN && search.rules != RULES_NEVER_UNMARK)) {
      Spot cell = search.stack[search.depth - marks].marked;
      fprintf(file, "('%s',%d,%d),", marks ? "mark" : "unmark", cell.row, cell.column);
    } else if (search.last == STEP_SCORE ||
               (search.last == STEP_T && search.current.sum != NO_SUM)) {
      fprintf(file, "('score',%d),", search.current.sum);
    }
  }
  fputs("]\n", file);
}

TEST(dfs_code_marks_and_scores_as_the_program_does) {
  static const char *const grids[] = {"first-steps", "t-wins", "decoy", "below-zero", "ties"};
  for (SearchRules rules = RULES_CORRECT; rules < RULES_COUNT; rules++) {
    FILE *runs = fopen("runs.txt", "w");
    assert_non_null(runs);
    for (int i = 0; i < LENGTH(grids); i++) {
      watch_dfs(grids[i], rules);
      assert_int_equal(Tetromino_search(running)->rules, rules);
      write_dfs_run(runs, *Tetromino_search(running));
    }
    resize(80, 26);
    copy_code("CALL STACK");
    run_code("dfs", runs);
  }
}

static bool was_stored_before(const BoardTrace *run, int visit) {
  Board board;
  Board earlier;
  BoardTrace_board(run, visit, &board);
  while (visit-- > 0) {
    BoardTrace_board(run, visit, &earlier);
    if (Board_equal(&board, &earlier))
      return true;
  }
  return false;
}

TEST(a_board_queued_twice_is_never_called_new) {
  static const struct {
    const char *board, *sentence;
    Method method;
  } cases[] = {{"123/485/7X6", "it is queued again", METHOD_NO_SEEN},
               {"45X/123", "a shorter way", METHOD_A_STAR}};
  for (int i = 0; i < LENGTH(cases); i++) {
    watch_bfs(cases[i].board, cases[i].method);
    const BoardTrace *run = BoardExperiments_in_use(running);
    int repeats = 0;
    for (int step = 1; step < run->search_steps; step++) {
      TraceStep slide = TraceStep_at(run, step);
      if (slide.kind != TRACE_QUEUED)
        continue;
      bool repeat = was_stored_before(run, slide.visits - 1);
      repeats += repeat;
      go_to(step);
      see(repeat ? cases[i].sentence : "gives a new board");
    }
    assert_true(repeats > 0);
  }
}

TEST(both_ends_tells_of_two_ends) {
  watch_bfs("413/725/X86", METHOD_BOTH_ENDS);
  press("c");
  see("2 waiting");
  press("c" END LEFT);
  see("parent leads back to an end");
  see("► return join(s, t)");
}

TEST(a_branch_is_not_called_a_dead_end) {
  watch_dfs("t-wins", RULES_BRANCH);
  go_to(384);
  see("Backtrack: step back and unmark (1,2)");
}

TEST(never_unmark_is_truthful_where_it_skips_nothing) {
  launch_grid("1 4\n5 6 7 8\n");
  press("x\t" END);
  see("Right only by luck");
  see_no("never tried");
}

/* Of the two I0 here, pruning scores the first twice and the second never. */
TEST(shapes_gives_no_count_per_placement_when_they_differ) {
  launch_grid("2 4\n8 9 9 8\n1 1 1 1\n");
  press("\t");
  see("each placement twice");
  watch_experiment(RULES_PRUNE);
  see("[Shapes]");
  see_no("each placement");
}

SUITE(PSEUDOCODE_SUITE, SCREEN_TEST(bfs_code_pops_the_boards_that_the_program_pops),
      SCREEN_TEST(dfs_code_marks_and_scores_as_the_program_does),
      SCREEN_TEST(a_board_queued_twice_is_never_called_new),
      SCREEN_TEST(both_ends_tells_of_two_ends), SCREEN_TEST(a_branch_is_not_called_a_dead_end),
      SCREEN_TEST(never_unmark_is_truthful_where_it_skips_nothing),
      SCREEN_TEST(shapes_gives_no_count_per_placement_when_they_differ));
