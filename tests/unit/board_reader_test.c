#include <string.h>

#include "base/format.h"
#include "kliza/text/notation.h"
#include "puzzles/kliza/puzzle.h"
#include "puzzles/tetromino/puzzle.h"
#include "suite.h"
#include "unit/reference.h"

/* The boards in their shared form, each followed by a space, then any notes; or "grid"; or the
 * error. */
static Phrase outcome(const char *text, ReadAs kind) {
  Puzzle puzzle;
  Error error;
  if (!Puzzle_parse(&puzzle, text, strlen(text), kind, &error))
    return Format_phrase("%d:%d: %s", error.line, error.column, error.message);
  Buffer written = {0};
  for (int i = 0; puzzle.type == &KLIZA_PUZZLE && i < Puzzle_boards(&puzzle)->count; i++) {
    Board board;
    BoardList_get(Puzzle_boards(&puzzle), i, &board);
    Notation_board(&board, &written);
    Buffer_add_char(&written, ' ');
  }
  for (int i = 0; i < puzzle.notes.count; i++)
    Buffer_printf(&written, "%d: %s", puzzle.notes.items[i].line, puzzle.notes.items[i].message);
  Phrase phrase =
      Format_phrase("%s", puzzle.type == &TETROMINO_PUZZLE ? "grid" : Buffer_text(&written));
  Buffer_free(&written);
  Puzzle_free(&puzzle);
  return phrase;
}

static void expect_of(ReadAs kind, const char *text, const char *expected) {
  Phrase got = outcome(text, kind);
  bool is_error = strchr(expected, ':');
  if (strncmp(got.text, expected, strlen(expected) + !is_error) != 0)
    fail_msg("%s\ngave: %s\nexpected: %s", text, got.text, expected);
}

static void expect(const char *text, const char *expected) {
  expect_of(read_as(&KLIZA_PUZZLE), text, expected);
}

TEST(board_is_read_however_it_is_written) {
  static const char *const forms[] = {
      "1 2 3\n4 5 X\n7 8 6\n",
      "1 2 3\n4 5 x\n7 8 6",
      "3\n1 2 3\n4 5 0\n7 8 6\n",
      "3 3\n1 2 3\n4 5 _\n7 8 6\n",
      "1 2 3/4 5 ./7 8 6",
      "1 2 3 4 5 * 7 8 6",
      "1 2 3\n4 5 9\n7 8 6\n",
      "123/45X/786",
      "12345X786",
      "123450786",
      "123\n450\n786\n",
      "3\n123\n45X\n786\n",
      "1,2,3\n4,5,\n7,8,6\n",
      "1,2,3,4,5,,7,8,6",
      ",1,2,3,\n,4,5,,\n,7,8,6,\n",
      "1\t2\t3\n4\t5\t\n7\t8\t6\n",
      "|1|2|3|\n|-|-|-|\n|4|5| |\n|7|8|6|\n",
      "[[1,2,3],[4,5,0],[7,8,6]]",
      "Input: board = [[1,2,3],[4,5,\"X\"],[7,8,6]]",
      "예제 입력 1\n1 2 3\n\n4 5 X\n\n7 8 6\n",
      "1 2 3\n4 5 X\n\n7 8 6\n",
      "1\n1 2 3\n4 5 0\n7 8 6\n",
      "3,3,\n1,2,3\n4,5,X\n7,8,6\n",
      "3x3\n1 2 3\n4 5 X\n7 8 6\n***\n",
      "1 2 3; 4 5 0; 7 8 6",
      "[예제 입력 1]\n1번\n123/45X/786",
      "1; 2; 3\n4; 5; 0\n7; 8; 6",
      "# c\n3\n1 2 3 #c\n4 5 0\n7 8 6\n",
      "# 1\n1 2 3 # 4\n# 9 9 9\n4 5 0\n7 8 6 #\n",
      "# note\n1 2 3\n4 5 # # the gap\n7 8 6\n",
      "123/45#/786",
      "[[1,2,3],[4,5,'#'],[7,8,6]]",
      "(1, 2, 3, 4, 5, 0, 7, 8, 6)",
      "start = ((1,2,3),(4,5,0),(7,8,6))",
      "array([[1, 2, 3],\n       [4, 5, 0],\n       [7, 8, 6]], dtype=uint8)",
      "3x3:1,2,3,4,5,0,7,8,6",
      "3x3: 123/45X/786",
      "3\n1 2 3\n4 5 0\n7 8 6\n0\n",
      "Enter the board: 1 2 3\n4 5 0\n7 8 6\n",
      "Input: 123/45X/786",
      ">>> 123450786",
      "A B C\n1 2 3\n4 5 0\n7 8 6\n",
      "   0  1  2\n0  1  2  3\n1  4  5  0\n2  7  8  6\n",
      ",a,b,c\n1,1,2,3\n2,4,5,X\n3,7,8,6\n",
      "|1|2|3|\n|-|-|-|\n|1|2|3|\n|4|5|0|\n|7|8|6|\n",
      "     [,1] [,2] [,3]\n[1,]    1    2    3\n[2,]    4    5    0\n[3,]    7    8    6\n",
  };
  for (int i = 0; i < LENGTH(forms); i++)
    expect(forms[i], "123/45X/786 ");
  expect(",1,2\n3,4,5\n6,7,8\n", "X12/345/678 ");
  expect("1,2,3,4,5,6,7,8,", "123/456/78X ");
  expect("|1|2|3|4|5|6|7|8| |", "123/456/78X ");
  expect("1,\n3,2\n5,4\n", "1X/32/54 ");
  expect("3 2\n1 0\n", "32/1X ");
  expect("3 2\n1 0\n4 5\n", "32/1X/45 ");
  expect("3 2\n3 2\n1 0\n4 5\n", "32/1X/45 ");
  expect("2 3\n1 2 3 4 5 0\n", "123/45X ");
  expect("1 2 3 4\n5 6 7 X\n", "1234/567X ");
  expect("12\n30\n", "12/3X ");
  expect("A B C\n1 2 3\n4 5 9\n7 8 6\n", "123/45X/786 ");
  expect("2x3\n123/4X5\n", "123/4X5 ");
  expect("3x2\n12\n34\nX5\n", "12/34/X5 ");
  expect("1x2\n345\n", "1X2/345 ");
  static const char *const hex[] = {"123456789abcde0f", "1234/5678/9ABC/DEXF",
                                    "1 2 3 4\n5 6 7 8\n9 A B C\nD E . F\n"};
  for (int i = 0; i < LENGTH(hex); i++)
    expect(hex[i], "1,2,3,4/5,6,7,8/9,10,11,12/13,14,X,15 ");
  expect("abcd\nef89\n0123\n4567\n", "10,11,12,13/14,15,8,9/X,1,2,3/4,5,6,7 ");
  Buffer large = {0};
  Buffer_add_text(&large, "10x10");
  for (int tile = 0; tile < 100; tile++)
    Buffer_printf(&large, "%c%d", tile % 10 ? ' ' : '\n', tile);
  assert_non_null(
      strstr(outcome(large.bytes, read_as(&KLIZA_PUZZLE)).text, "X,1,2,3,4,5,6,7,8,9/10,"));
  Buffer_free(&large);
}

TEST(several_boards_are_told_apart) {
  static const char *const forms[] = {
      "123/456/78X\n123/45X/786\n",
      "12345678X\n12345X786\n",
      "12345678#\n12345#786\n",
      "7 1 2 3 4 5 6 7 8 0\n8 1 2 3 4 5 0 7 8 6\n",
      "1. 123/456/78X\n2. 123/45X/786\n",
      "1) 1,2,3,4,5,6,7,8,0\n2) 1,2,3,4,5,0,7,8,6\n",
      "[[[1,2,3],[4,5,6],[7,8,0]],[[1,2,3],[4,5,0],[7,8,6]]]",
      "1 2 3 4 5 6 7 8 0\n1 2 3 4 5 0 7 8 6\n",
      "1 2 3\n4 5 6\n7 8 X\n\n1 2 3\n4 5 X\n7 8 6\n",
      "2\n1 2 3\n4 5 6\n7 8 0\n1 2 3\n4 5 0\n7 8 6\n",
      "3\n1 2 3\n4 5 6\n7 8 0\n3\n1 2 3\n4 5 0\n7 8 6\n",
      "Board 1\n1 2 3\n4 5 6\n7 8 0\nBoard 2\n1 2 3\n4 5 0\n7 8 6\n",
      "[[1,2,3],[4,5,6],[7,8,0]]\n[[1,2,3],[4,5,0],[7,8,6]]\n",
  };
  for (int i = 0; i < LENGTH(forms); i++)
    expect(forms[i], "123/456/78X 123/45X/786 ");
  expect("1 2 3\n4 5 X\n\n7 8 6\n1 2 3\n4 5 X\n", "123/45X 786/123/45X ");
}

TEST(bad_board_is_refused_with_its_place_and_cause) {
  static const char *const cases[][2] = {
      {"1 2 3\n4 5 6\n7 gap 8\n\n123/456/7X8", "3:3: 'gap' is not a tile"},
      {"NaN,2,3\n4,X,6\n7,5,8\n", "1:1: 'NaN' is not a tile"},
      {"123456708 easy\n012345678\n", "1:1: '123456708' is not a tile"},
      {"123456708\n1234S6O78\n012345678\n", "2:1: '1234S6O78' is not a tile"},
      {"2\n1 2 3\n4 5 6\n7 0 8\n1 2 3\n4 5 6\n", "5:1: this board has no gap"},
      {"1 2 3 4 5 6 7 0 8\n1 2 3 4 5 6 7 0\n1 2 3 4 5 6 7 0 8\n",
       "2:16: this row has 8 cells; expected 9"},
      {"  1 2\n3 4 5\n6 7 8\n", "1:6: this row has 2 cells; expected 3, and no gap is marked"},
      {"3\n1 2 3\n4   5\n6 7 8\n", "3:6: this row has 2 cells; expected 3, and no gap is marked"},
      {"3 -1\n1 2 3\n4 5 6\n7 8 0\n", "1:3: '-1' has no meaning in a size line"},
      {"3\n1 2 3\n7 8 0\n", "1:1: the size line says 3 rows, but the board has 2"},
      {"4 3\n1 2 3\n4 5 6\n10 11 0\n", "1:1: the size line says 4 rows, but the board has 3"},
      {"3x2:1,2,3,4,5,0", "1:1: 3x2 could give the rows or the columns first"},
      {"1 2 3\n4 # 6\n7 8 8\n", "3:5: tile 8 is repeated, and tile 5 is missing"},
      {"1 1 2 3 4 5 6 7 8 0\n2 1 2 3 4 5 0 7 8 8\n", "2:19: tile 8 is repeated, and tile 6"},
      {"1 2\n1 2 3\n4 5 0\n", "1:1: the size line says 1x2"},
      {"a,b,note\n1,2,ok\n3,0,ok\n", "2:5: 'ok' is not a tile"},
      {"hello\n", "1:1: there is no board"},
      {"1 2 3\n4 5 5\n7 8 X\n", "2:5: tile 5 is repeated, and tile 6 is missing"},
      {"1 2 3\n4 5 6\n7 8 8\n", "3:5: tile 8 is repeated, and the gap is missing"},
      {"1 2 3\n4 X 6\n7 8 X\n", "3:5: this is a second gap, and tile 5 is missing"},
      {",1,3\n7,2,5\n0,8,6\n", "3:1: this is a second gap, and tile 4 is missing"},
      {"4,1,\n7,2,5\n0,8,6\n", "3:1: this is a second gap, and tile 3 is missing"},
      {"1 2 3\n4 42 6\n7 8 X\n", "2:3: a 3x3 board has no tile 42, and tile 5 is missing"},
      {"123/455/78X", "1:7: tile 5 is repeated"},
      {"1 2 3\n4 5 6\n7 8\n", "3:4: this row has 2 cells; expected 3"},
      {"1 2 3\n4 Y 6\n7 8 X\n", "2:3: 'Y' is not a tile"},
      {"4\n1 2 3\n4 5 6\n7 8 X\n", "1:1: the size line says 4x4, but the board is 3x3"},
      {"3\n1 2 3\n4 5 X\n", "1:1: the size line says 3x3, but the board is 2x3"},
      {"3\n1 2 3\n4 5 6\n7 8 0\n1 2 3\n4 5 0\n7 8 6\n",
       "1:1: the count says 3, but there are 2 boards"},
      {"1 2 3 4 5 X\n", "1:1: 6 cells in a row are not a board"},
  };
  for (int i = 0; i < LENGTH(cases); i++)
    expect(cases[i][0], cases[i][1]);
}

TEST(hash_is_the_gap_in_any_cell_and_doubts_get_a_note) {
  for (int gap = 0; gap < 9; gap++) {
    char text[] = "1 2 3\n4 5 6\n7 8 9\n";
    char board[] = "123/456/789 ";
    for (int cell = 0; cell < 9; cell++) {
      char tile = (char)('1' + cell - (cell > gap));
      text[cell + cell] = (char)(cell == gap ? '#' : tile);
      board[cell + cell / 3] = (char)(cell == gap ? 'X' : tile);
    }
    expect(text, board);
    expect_of(read_as(NULL), text, board);
  }
  expect("1 2 3\n4 5 6\n# 7 7\n", "123/45X 3: note: # was read as a comment");
  expect("The top row: 6 7 8\n0 1 2\n3 4 5\n", "X12/345 1: note: this line was left out");
  expect("goal: 12345678X\n12345X786\n", "123/45X/786 1: note: this line was left out");
}

TEST(kind_of_puzzle_is_worked_out) {
  expect_of(read_as(NULL), "1 2 3\n4 5 6\n7 8 0\n", "123/456/78X ");
  expect_of(read_as(NULL), "1 2 3\n4 5 6\n7 8 9\n", "123/456/78X ");
  expect_of(read_as(NULL), "3 3\n1 2 3\n4 5 6\n7 8 9\n", "grid");
  expect_of(read_as(NULL), "10 20 30\n40 50 60\n", "grid");
  expect_of(read_as(NULL), "1 2 3\n4 5 5\n7 8 0\n", "2:5: tile 5 is repeated");
  expect_of(read_as(NULL), "2 3\n1 20 3\n4 x 6\n", "3:3: 'x' is not a number");
  expect_of((ReadAs){.likely = &TETROMINO_PUZZLE}, "1 2 3\n4 5 6\n7 8 9\n", "grid");
  expect_of((ReadAs){.likely = &TETROMINO_PUZZLE}, "123/456/789", "123/456/78X ");
}

static void write_styled(const Board *board, int style, Buffer *text) {
  static const char *const gaps[] = {"X", "0", "_", "."};
  static const char *const separators[] = {" ", ",", "\t"};
  if (style / 12 % 3 == 1)
    Buffer_printf(text, "%d %d\n", board->rows, board->columns);
  for (int cell = 0; cell < Board_cells(board); cell++)
    Buffer_printf(text, "%s%s",
                  cell == board->gap ? gaps[style % 4] : PHRASE("%d", board->tiles[cell]),
                  (cell + 1) % board->columns                            ? separators[style / 4 % 3]
                  : style / 12 % 3 == 2 && cell + 1 < Board_cells(board) ? "/"
                                                                         : "\n");
}

TEST(boards_survive_a_round_trip) {
  Rng rng = {7};
  for (int i = 0; i < 3000; i++) {
    static Board boards[3];
    int count = 1 + i % 3;
    Buffer text = {0};
    int style = Rng_between(&rng, 0, 35);
    int longest = i % 200 == 0 ? BOARD_MAX_SIDE : 5;
    for (int k = 0; k < count; k++) {
      int rows = Rng_between(&rng, 2, longest);
      boards[k] = Reference_shuffled(&rng, rows, Rng_between(&rng, 2, longest));
      write_styled(&boards[k], style, &text);
      Buffer_add_char(&text, '\n');
    }
    Puzzle puzzle;
    Error error;
    if (!Puzzle_parse(&puzzle, text.bytes, text.length, read_as(&KLIZA_PUZZLE), &error))
      fail_msg("%s in\n%s", error.message, text.bytes);
    for (int k = 0; k < count; k++) {
      Board board;
      BoardList_get(Puzzle_boards(&puzzle), min_int(k, Puzzle_boards(&puzzle)->count - 1), &board);
      if (Puzzle_boards(&puzzle)->count != count || !Board_equal(&board, &boards[k]))
        fail_msg("misread:\n%s", text.bytes);
    }
    Puzzle_free(&puzzle);
    Buffer_free(&text);
  }
}

SUITE(BOARD_READER_SUITE, cmocka_unit_test(board_is_read_however_it_is_written),
      cmocka_unit_test(several_boards_are_told_apart),
      cmocka_unit_test(bad_board_is_refused_with_its_place_and_cause),
      cmocka_unit_test(hash_is_the_gap_in_any_cell_and_doubts_get_a_note),
      cmocka_unit_test(kind_of_puzzle_is_worked_out),
      cmocka_unit_test(boards_survive_a_round_trip));
