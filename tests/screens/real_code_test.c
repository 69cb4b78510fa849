/* The real programs in the code panel do, line by line, what the view shows. */
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>

#include "kliza/trace/trace.h"
#include "modes/kliza/experiments.h"
#include "modes/tetromino/state.h"
#include "screens/driver.h"

extern char **environ; // NOLINT(readability-redundant-declaration): only some libcs declare it

/* The marked row of the panel, from its first character to its last; empty if there is none. */
static Phrase live_line(void) {
  Spot heading = place_of("CODE:");
  Phrase line = {""};
  for (int y = heading.row + 1; y < screen()->height && !line.text[0]; y++) {
    int row = y * screen()->width;
    if (screen()->cells[row + heading.column].code != U'►')
      continue;
    size_t length = 0;
    for (int x = heading.column + 1; x < screen()->width; x++)
      if (length > 0 || screen()->cells[row + x].code != ' ')
        line.text[length++] = (char)screen()->cells[row + x].code;
    while (length > 0 && line.text[length - 1] == ' ')
      line.text[--length] = '\0';
  }
  return line;
}

static void write_dfs_run(FILE *file, const char *language) {
  enum { PROGRAM_WIDTH = 502 };
  static const char grid[] = "4 5\n3 14 15 92 6\n53 58 9 79 32\n38 4 62 64 33\n83 27 95 2 88\n";
  write_file("grid.txt", grid);
  start(PHRASE("tetromino grid.txt --no-animation --language %s", language));
  resize(150, 24);
  assert_memory_equal(live_line().text, "for ", 4);
  fputs("'", file);
  for (const char *c = grid; *c; c++)
    fputs(*c == '\n' ? "\\n" : PHRASE("%c", *c), file);
  fputs("',[", file);
  for (press(RIGHT); Tetromino_search(running)->last != STEP_DONE; press(RIGHT)) {
    const Search *search = Tetromino_search(running);
    int value = search->current.sum;
    if (search->last != STEP_SCORE && search->last != STEP_T) {
      Spot cell = search->stack[search->depth - (search->last != STEP_RETURN)].marked;
      value = (cell.row + 1) * PROGRAM_WIDTH + cell.column + 1;
    }
    fprintf(file, "('%s','%s'),", live_line().text,
            value == NO_SUM ? "outside" : PHRASE("%d", value));
  }
  fputs("]\n", file);
  assert_string_equal(live_line().text, "");
}

static Phrase cells_of(const Board *board) {
  Phrase cells = {""};
  for (int cell = 0; cell < Board_cells(board); cell++)
    cells.text[cell] = "X12345678"[board->tiles[cell]];
  return cells;
}

static void write_bfs_run(FILE *file, const char *language, const char *first) {
  start(PHRASE("kliza %s --no-animation --language %s", first, language));
  resize(150, 24);
  const BoardTrace *run = BoardExperiments_in_use(running);
  Board board;
  BoardTrace_board(run, 0, &board);
  fprintf(file, "'%s',[", cells_of(&board).text);
  TraceStep now = {0};
  for (int step = 0; !TraceStep_has_found(&now) || now.traced < run->path.length; step++) {
    now = TraceStep_at(run, step);
    BoardTrace_board(run, TraceStep_focus(run, &now), &board);
    if (TraceStep_is_slide(&now))
      Board_slide(&board, now.move);
    fprintf(file, "('%s','%s'),", live_line().text, cells_of(&board).text);
    press(RIGHT);
  }
  fputs("]\n", file);
}

static void compare(const char *kind, const char *language) {
  enum { SKIPPED = 77 };
  char python[] = "python3";
  char script[] = SOURCE_FOLDER "/tests/screens/real_code.py";
  Phrase names[] = {Format_phrase("%s", kind), Format_phrase("%s", language)};
  char *words[] = {python, script, names[0].text, names[1].text, NULL};
  pid_t child;
  if (posix_spawnp(&child, words[0], NULL, NULL, words, environ) != 0)
    skip();
  int status;
  assert_int_equal(waitpid(child, &status, 0), child);
  if (WIFEXITED(status) && WEXITSTATUS(status) == SKIPPED)
    skip();
  assert_int_equal(status, 0);
}

static void follow_both(const char *language) {
  static const char *const boards[] = {"413/725/X86", "152/4X3/786", "123/456/78X"};
  FILE *runs = fopen("runs.txt", "w");
  assert_non_null(runs);
  write_dfs_run(runs, language);
  assert_int_equal(fclose(runs), 0);
  compare("dfs", language);
  runs = fopen("runs.txt", "w");
  assert_non_null(runs);
  for (int i = 0; i < LENGTH(boards); i++)
    write_bfs_run(runs, language, boards[i]);
  assert_int_equal(fclose(runs), 0);
  compare("bfs", language);
}

TEST(real_cpp_runs_the_lines_that_the_views_mark) {
  follow_both("cpp");
}

TEST(real_python_runs_the_lines_that_the_views_mark) {
  follow_both("python");
}

TEST(real_java_runs_the_lines_that_the_views_mark) {
  follow_both("java");
}

static const char *const SEARCHES[] = {"tetromino --view search", "kliza 413/725/X86 --view bfs"};

TEST(real_code_is_chosen_by_a_key_and_keeps_its_live_line_in_view) {
  for (int i = 0; i < LENGTH(SEARCHES); i++) {
    start(SEARCHES[i]);
    press("3");
    for (int language = CODE_IN_CPP; language < CODE_LANGUAGES; language++) {
      press("C" HOME);
      see(PHRASE("CODE: %s", CODE_LANGUAGE_TITLES[language]));
      for (int step = 0; step < 80; step++, press(RIGHT)) {
        assert_string_not_equal(live_line().text, "");
        see_no(" @");
      }
    }
    press("C");
    see("CODE");
    see_no("CODE:");
  }
}

TEST(real_code_gives_way_to_the_pseudocode_in_an_experiment) {
  static const char *const changes[] = {"# no T check", "# no check for seen"};
  for (int i = 0; i < LENGTH(SEARCHES); i++) {
    start(PHRASE("%s --language java", SEARCHES[i]));
    press("1");
    see("CODE: Java");
    press("x\r1" HOME);
    see(changes[i]);
    see_no("CODE:");
  }
}

SUITE(REAL_CODE_SUITE, SCREEN_TEST(real_cpp_runs_the_lines_that_the_views_mark),
      SCREEN_TEST(real_python_runs_the_lines_that_the_views_mark),
      SCREEN_TEST(real_java_runs_the_lines_that_the_views_mark),
      SCREEN_TEST(real_code_is_chosen_by_a_key_and_keeps_its_live_line_in_view),
      SCREEN_TEST(real_code_gives_way_to_the_pseudocode_in_an_experiment));
