/* The scanner, the kernel and the general reader, held to the same answers, winners and errors. */
#include <dirent.h>
#include <string.h>

#include "fuzz/checks.h"
#include "puzzles/tetromino/puzzle.h"
#include "store/files.h"
#include "suite.h"
#include "tetromino/answer/maximum.h"
#include "text/scanner.h"
#include "unit/reference.h"

static void write_styled(const Grid *grid, Rng *rng, Buffer *text) {
  static const char *const separators[] = {" ", ",", "\t", ";", ", ", "  ", " | "};
  static const char *const ends[] = {"\n", "\r\n", "\r", " \n", "\n\n", " # note\n"};
  const char *separator = separators[Rng_between(rng, 0, LENGTH(separators) - 1)];
  const char *end = ends[Rng_between(rng, 0, LENGTH(ends) - 1)];
  Buffer_printf(text, "%d%s%d%s", grid->rows, separator, grid->columns, end);
  for (int at = 0; at < Grid_size(grid); at++)
    Buffer_printf(text, "%d%s", grid->values[at], (at + 1) % grid->columns ? separator : end);
}

static Grid varied_grid(Rng *rng, int index) {
  static const int32_t ranges[][2] = {
      {1, 1000}, {0, 2}, {0, 9999}, {-50, 50}, {-100000000, 100000000}, {5, 5}, {9990, 10010}};
  return Reference_grid(rng, index % 2 ? 16 : 120, index % 2 ? 70 : 9, ranges[index % 7][0],
                        ranges[index % 7][1]);
}

TEST(grids_survive_a_round_trip_on_every_path) {
  Rng rng = {5};
  for (int i = 0; i < 350; i++) {
    Grid grid = varied_grid(&rng, i);
    Buffer text = {0};
    write_styled(&grid, &rng, &text);
    Puzzle puzzle;
    Error error;
    if (!Puzzle_parse(&puzzle, text.bytes, text.length, read_as(&TETROMINO_PUZZLE), &error))
      fail_msg("%s in %s", error.message, text.bytes);
    assert_true(Puzzle_grids(&puzzle)->first.rows == grid.rows &&
                Puzzle_grids(&puzzle)->first.columns == grid.columns);
    assert_memory_equal(Puzzle_grids(&puzzle)->first.values, grid.values,
                        (size_t)Grid_size(&grid) * sizeof(int32_t));
    const char *complaint = Check_puzzle_text(text.bytes, text.length);
    if (complaint)
      fail_msg("%s: %s", complaint, text.bytes);
    Puzzle_free(&puzzle);
    Buffer_free(&text);
    Grid_free(&grid);
  }
}

TEST(damaged_grids_fail_alike_on_every_path) {
  static const char strays[] = " ,;\t\n\r-+.x#09\"[|\x80";
  Rng rng = {6};
  for (int i = 0; i < 1200; i++) {
    Grid grid = varied_grid(&rng, i);
    Buffer text = {0};
    write_styled(&grid, &rng, &text);
    text.bytes[Rng_between(&rng, 0, (int)text.length - 1)] =
        strays[Rng_between(&rng, 0, LENGTH(strays) - 1)];
    const char *complaint = Check_puzzle_text(text.bytes, text.length - (size_t)(i % 3));
    if (complaint)
      fail_msg("%s: %s", complaint, text.bytes);
    Buffer_free(&text);
    Grid_free(&grid);
  }
}

/* A winner, and a later tie, in each row near the middle, where the two threads' work is joined. */
TEST(winner_is_found_wherever_the_threads_meet) {
  for (int i = 0; i < 80 * 8; i++) {
    Grid grid;
    assert_true(Grid_create(&grid, 80, 4));
    grid.values[i / 8 * 4 + 3] = grid.values[min_int(i / 8 + i % 8, 79) * 4] = 1;
    Buffer text = {0};
    Grid_write(&grid, &text);
    assert_null(Check_puzzle_text(text.bytes, text.length));
    Buffer_free(&text);
    Grid_free(&grid);
  }
}

/* Wide rows are bounded a stretch at a time. The piece beats an earlier one by the least that it
 * can. */
TEST(no_shape_is_bounded_away_at_any_column) {
  enum { ROWS = 8, COLUMNS = 530 };
  for (int i = 0; i < SHAPE_COUNT * COLUMNS; i++) {
    Placement piece = {.shape = i / COLUMNS, .corner = {4, i % COLUMNS}};
    if (piece.corner.column + SHAPES[piece.shape].columns > COLUMNS)
      continue;
    int32_t values[ROWS][COLUMNS] = {{9, 10, 10, 10}};
    for (int cell = 0; cell < PIECE_CELLS; cell++)
      values[Placement_cell(&piece, cell).row][Placement_cell(&piece, cell).column] = 10;
    Stream stream = Stream_empty((CpuPath)(i % (1 + (int)Cpu_path())));
    for (int row = 0; row < ROWS; row++) {
      memcpy(Stream_room(&stream, COLUMNS), values[row], sizeof values[row]);
      Stream_add_row(&stream);
    }
    assert_int_equal(stream.sum, 40);
    Stream_free(&stream);
  }
}

/* The tests above would also pass if the scanner declined every line. */
TEST(scanner_takes_plain_lines) {
  static const struct {
    const char *line;
    char delimiter;
    int32_t last;
  } cases[] = {{"1 22 4444\n", ' ', 4444},
               {"1,22,333\r\n", ',', 333},
               {"5\t-6\t-100000000\n", '\t', -100000000}};
  for (int i = 0; i < (1 + (int)Cpu_path()) * LENGTH(cases); i++) {
    int which = i % LENGTH(cases);
    char padded[3 * SOURCE_MARGIN] = "";
    memcpy(padded + SOURCE_MARGIN, cases[which].line, strlen(cases[which].line));
    int32_t values[3];
    uint32_t scratch[3 + SCANNER_SLACK];
    size_t length;
    ScanRequest request = {(CpuPath)(i / LENGTH(cases)), cases[which].delimiter, 3, values,
                           scratch};
    assert_int_equal(
        Scanner_line(&request, padded + SOURCE_MARGIN, strlen(cases[which].line), &length),
        SCAN_DONE);
    assert_int_equal(values[2], cases[which].last);
  }
}

TEST(what_the_fuzzers_found_stays_fixed) {
  DIR *folder = opendir(SOURCE_FOLDER "/tests/fuzz/findings");
  assert_non_null(folder);
  int replayed = 0;
  for (const struct dirent *entry; (entry = readdir(folder));) {
    Buffer text = {0};
    if (Files_read(Files_path(SOURCE_FOLDER "/tests/fuzz/findings/%s", entry->d_name).text,
                   SIZE_MAX, &text)) {
      assert_null(Check_puzzle_text(Buffer_text(&text), text.length));
      assert_null(Check_saved_text(Buffer_text(&text), text.length));
      assert_null(Check_moves_text(Buffer_text(&text), text.length));
      assert_null(Check_lesson_text(Buffer_text(&text), text.length));
      assert_null(Check_events_text(Buffer_text(&text), text.length));
      assert_null(Check_log_text(Buffer_text(&text), text.length));
      assert_null(Check_output_text(Buffer_text(&text), text.length));
      replayed++;
    }
    Buffer_free(&text);
  }
  closedir(folder);
  assert_true(replayed > 0);
}

SUITE(ANSWER_ONLY_SUITE, cmocka_unit_test(grids_survive_a_round_trip_on_every_path),
      cmocka_unit_test(damaged_grids_fail_alike_on_every_path),
      cmocka_unit_test(winner_is_found_wherever_the_threads_meet),
      cmocka_unit_test(no_shape_is_bounded_away_at_any_column),
      cmocka_unit_test(scanner_takes_plain_lines),
      cmocka_unit_test(what_the_fuzzers_found_stays_fixed));
