#include <string.h>

#include "base/format.h"
#include "puzzles/tetromino/puzzle.h"
#include "suite.h"

/* The grids in the judge's format with slashes for line ends, then any notes; or the error. */
static Phrase outcome(const char *text, size_t length) {
  Puzzle puzzle;
  Error error;
  if (!Puzzle_parse(&puzzle, text, length, read_as(&TETROMINO_PUZZLE), &error))
    return Format_phrase("%d:%d: %s", error.line, error.column, error.message);
  Buffer written = {0};
  Grid_write(&Puzzle_grids(&puzzle)->first, &written);
  for (int i = 1; i < Puzzle_grids(&puzzle)->list.count; i++)
    Grid_write(&Puzzle_grids(&puzzle)->list.items[i], &written);
  for (int i = 0; i < puzzle.notes.count; i++)
    Buffer_printf(&written, " %d: %s", puzzle.notes.items[i].line, puzzle.notes.items[i].message);
  for (char *end; (end = strchr(written.bytes, '\n'));)
    *end = '/';
  Phrase phrase = Format_phrase("%s", written.bytes);
  Buffer_free(&written);
  Puzzle_free(&puzzle);
  return phrase;
}

static void expect(const char *text, const char *start) {
  Phrase got = outcome(text, strlen(text));
  bool is_whole = !strchr(start, ':');
  if (strncmp(got.text, start, strlen(start) + is_whole) != 0)
    fail_msg("%s\ngave: %s\nexpected: %s", text, got.text, start);
}

TEST(grid_is_read_however_it_is_written) {
  static const char *const forms[] = {
      "2 3\n1 -2 3\n4 5 1000\n",
      "2 3\r\n1 -2 3\r\n4 5 1000",
      "2 3\r1 -2 3\r4 5 1000\r",
      "\uFEFF2 3\n1 -2 3\n4 5 1000\n",
      "\n\n  1 -2 3  \n\n\t4 5 1000\t\n\n",
      "2,3,\n1,-2,3\n,,\n4,5,\"1,000\"\n",
      ",,,,\n,1,-2,3,\n,4,5,1000,\n",
      "1;-2;3,0\n4;5;1000\n",
      "1\t-2\t3\n4\t5\t1,000\n",
      "| a | b | c |\n|---|:-:|--:|\n| 1 | -2 | 3 |\n| 4 | 5 | 1000 |\n",
      "\"1\",\"-2\",\"3\"\n\"4\",\"5\",\"1000\"\n",
      "\uFF11\u3000\u22122\u00A03\n4\u200B 5 1000\n",
      "# note\n1 -2 3 # first\n4 5 1000#\n",
      "예제 입력 1\n2 3\n1 -2 3\n4 5 1000\n",
      "\xBF\xB9\xC1\xA6 \xC0\xD4\xB7\xC2 1\n1 -2 3\n4 5 1000\n",
      "[[1,-2,3],[4,5,1000]]",
      "grid = [[1, -2, 3],\n        [4, 5, 1000]]\n",
      "[\n [\n  1,\n  -2,\n  3\n ],\n [\n  4,\n  5,\n  1000\n ]\n]\n",
      "[1 -2 3; 4 5 1000]",
      "c1,c2,c3\n+1,-2,003\n4.0,5.00,1e3\n",
      "2 3\nA B C\n1 -2 3\n4 5 1000\n",
      "Test 1 of 3\n1열,2열,3열\n1,-2,3\n4,5,1000,# note\n",
      "14500번 2026-12-25\nColumn 1 Column 2 Column 3\n1 -2 3\n4 5 1000",
      "x = [\n [1,-2,3],\n [4,5,1000],\n];\n",
      "array([[1,-2,3],[4,5,1000]])",
      "{\"grid\": [[1,-2,3],[4,5,1000]]}",
      "2026 results\n2 3\n1 -2 3\n4 5 1000",
      "Exported 2026/12/25 at noon\n1 -2 3\n4 5 1000\n",
      "```\n1 -2 3\n4 5 1000\n```\n",
      "1.000 -2.000 3.000\n4.000 5.000 1000.000\n",
      "\"1 -2 3\"\n\"4 5 1000\"\n",
      "2x3\n1 -2 3\n4 5 1000\n",
      "2 \u00D7 3\n1 -2 3\n4 5 1000\n",
      "2 3\n1 -2 3\n4 5 1000\n0 0\n",
      "2 3\n1 -2 3\n4 5 1000\n\n-1\n",
      "1\n2 3\n1 -2 3\n4 5 1000\n",
      "array([[1, -2, 3],\n       [4, 5, 1000]], dtype=int16)\n",
      "array([[1, -2, 3],\n       [4, 5, 1000]],\n      dtype=int16)\n",
      "tensor([[1., -2., 3.],\n        [4., 5., 1000.]], device='cuda:0')\n",
      "1. -2. 3.\n4. 5. 1000.\n",
      "((1, -2, 3), (4, 5, 1000))",
      "shape = (2, 3)\ngrid = [(1,-2,3),\n (4,5,1000)]",
      ">>> [[1,-2,3],\n...  [4,5,1000]]\n",
      "In [7]: grid\nOut[7]: 1 -2 3\n4 5 1000\n",
      "$ cat grid.txt\n> 1 -2 3\n> 4 5 1000\n",
      "Enter rows: 2\nEnter columns: 3\nEnter the values: 1 -2 3\n4 5 1000\n",
      "Enter row 1: 1 -2 3\nEnter row 2: 4 5 1000\n",
      "격자를 입력하세요: 1 -2 3\n4 5 1000\n",
      "   a  b     c\n0  1 -2     3\n1  4  5  1000\n",
      "   0  1     2\n0  1 -2     3\n1  4  5  1000\n",
      "     a  b     c\ntop  1 -2     3\nlow  4  5  1000\n",
      ",a,b,c\n0,1,-2,3\n1,4,5,1000\n",
      ",0,1,2\n0,1,-2,3\n1,4,5,1000\n",
      "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",1,-2,3\n\"2\",4,5,1000\n",
      "\tA\tB\tC\n1\t1\t-2\t3\n2\t4\t5\t1000\n",
      "|   | 0 | 1 | 2 |\n|--:|--:|--:|--:|\n| 0 | 1 | -2 | 3 |\n| 1 | 4 | 5 | 1000 |\n",
      "     [,1] [,2] [,3]\n[1,]    1   -2    3\n[2,]    4    5 1000\n",
      "1. 1 -2 3\n2. 4 5 1000\n",
      "2 3\n0: 1 -2 3\n1: 4 5 1000\n",
      "+--+--+--+\n|1|-2|3|\n+--+--+--+\n|4|5|1000|\n+--+--+--+\n",
  };
  for (int i = 0; i < LENGTH(forms); i++)
    expect(forms[i], "2 3/1 -2 3/4 5 1000/");
  static const char little[] = "\xFF\xFE"
                               "1\0 \0\x12\x22"
                               "2\0 \0"
                               "3\0\r\0\n\0";
  static const char big[] = "\xFE\xFF\0"
                            "1\0 \0"
                            "2\0 \0"
                            "3";
  assert_string_equal(outcome(little, sizeof little - 1).text, "1 3/1 -2 3/");
  assert_string_equal(outcome(big, sizeof big - 1).text, "1 3/1 2 3/");
}

TEST(size_line_is_told_from_data) {
  expect("2\n1 2\n3 4\n", "2 2/1 2/3 4/");
  expect("2 2\n1 2\n3 4\n", "2 2/1 2/3 4/");
  expect("7 9\n1 2\n3 4\n", "3 2/7 9/1 2/3 4/");
  expect("4 1\n1\n2\n3\n4\n", "4 1/1/2/3/4/");
  expect("9\n2\n3\n4\n", "4 1/9/2/3/4/");
  expect("[[1,2],[3,4]]", "2 2/1 2/3 4/");
  expect("a,b\n2,2\n1,1\n1,1\n", "3 2/2 2/1 1/1 1/");
  expect("1 2 3 4", "1 4/1 2 3 4/");
}

TEST(bad_grid_is_refused_with_its_place_and_cause) {
  static const char *const cases[][2] = {
      {"", "1:1: there is no grid"},
      {"10000 10000\n1 2\n", "1:1: this starts like a size line"},
      {"1,2,3\n#REF!,9,9\n4,5,6\n", "2:1: '#REF!' is not a number"},
      {"90,NA,NA\n1,2,3\n4,5,6\n", "1:4: 'NA' is not a number"},
      {"90 90 90 // the first row\n1 2 3\n", "1:10: '//' is not a number"},
      {"(90) (90) (90)\n1 2 3\n", "1:1: '(90)' is not a number"},
      {"90kg 90kg 90kg\n1 2 3\n", "1:1: '90kg' is not a number"},
      {"1.000;2.000;3.000\n", "1:1: '1.000' could be units or thousands"},
      {",a,b,c\n7,1,1,1\n3,1,1,1\n", "2:1: this column has no name"},
      {",a,b,c\n0,1,1,1\n5,1,1,1\n", "3:1: the first column looks like row labels, but '5'"},
      {"a,b,c,note\n1,2,3,ok\n4,5,6,ok\n", "2:7: 'ok' is not a number"},
      {"5,5,5\n####,9,9\n4,4,4\n", "2:1: '####' is not a number"},
      {"5;5;5\n#WERT!;9;9\n4;4;4\n", "2:1: '#WERT!' is not a number"},
      {"(1,000) 5 5\n1 2 3\n", "1:1: '(1' is not a number"},
      {"{\"index\":[0,1,2],\"data\":[[5,5,5],[6,6,6]]}", "1:27: this list is not nested like"},
      {"[[5 5 5]\n ...\n [6 6 6]]\n", "2:2: '...' is not a number"},
      {"5 5 5\n6 6 6\nNA NA NA\n7 7 7\n8 8 8\n", "3:1: 'NA' is not a number"},
      {"5 5 5\n6 6 6\n\n7 7\n", "4:4: this row has 2 numbers; expected 3"},
      {"2 3\n5 5 5\n6 6 6\n\n7 7 7\n8 8 8\n", "5:1: this is row 3; expected only 2"},
      {"2 3\n5 5 5\n6 6 6\n23\n", "4:1: this is row 3; expected only 2"},
      {"2 3\n5 5 5\n6 6 6\n0\n7 7 7\n", "4:1: this is row 3; expected only 2"},
      {"2 3\n5 5 5\n6 6 6\nOutput\n23\n", "4:1: 'Output' comes after the last row"},
      {"2 3\n5 5 5\n6 6 6\n2 3\n7 7 7\n", "4:1: the size line promises 2 rows"},
      {"2\n2 3\n5 5 5\n6 6 6\n", "1:1: the count says 2, but there is 1 grid"},
      {"   a  b  \\\n0  5  5\n1  6  6\n\n   c  d\n0  7  7\n1  8  8\n", "5:4: 'c' is not"},
      {"1\u200B\uFF12 3 1\n", "1:1: '1?2' has a zero-width space"},
      {"1 2 3\n4 5.5 6\n", "2:3: '5.5' is a fraction"},
      {"1 2 3\n4 1/2 6\n", "2:3: '1/2' is a fraction"},
      {"1;2,5;3\n4;5;6\n", "1:3: '2,5' is a fraction"},
      {"1;1.000;3\n4;5;6\n", "1:3: '1.000' could be units or thousands"},
      {"1,,3\n4,5,6\n", "1:3: this cell is empty"},
      {"1,2,3\n4,5,\n", "2:5: this cell is empty"},
      {",2,3\n4,5,6\n7,8,9\n", "1:1: this cell is empty"},
      {"1,2,3\n4,#N/A,6\n", "2:3: '#N/A' is not a number"},
      {"1 2 3\n4 5\n", "2:4: this row has 2 numbers; expected 3, as on line 1"},
      {"2 3\n1 2 3 4\n", "2:7: this row has 4 numbers; expected 3, as the size line says"},
      {"3 3\n1 2 3\n4 5 6\n", "1:1: the size line promises 3 rows, but the text ends after 2"},
      {"1 3\n1 2 3\n4 5 6\n", "3:1: this is row 2; expected only 1"},
      {"2 3\n1 2\n3 4\n", "1:1: this starts like a size line"},
      {"2 2 1 2 3 4\n", "1:1: this starts like a size line"},
      {"1 2 x 4\n5 6 7 8\n", "1:5: 'x' is not a number"},
      {"1O 2O 3O\n4 5 6\n", "1:1: '1O' is not a number"},
      {"abc 2 3\n4 5 6\n", "1:1: 'abc' is not a number"},
      {"1 2 3 4\n예제 출력 1\n", "2:1: '예제' is not a number"},
      {"1 2 100000001\n", "1:5: '100000001' is out of range"},
      {"1 2 3\n1 2 99999999999999999999999\n", "2:5: '99999999999999999999999' is out of range"},
      {"10001 4\n1 2 3 4\n", "1:1: the size line says 10001x4"},
      {"1 2 3\u200B4\n", "1:5: '3?4' has a zero-width space"},
      {"1 2 3\n4 \033c 6\n", "2:3: '?c' is not a number"},
      {"[[1,2,3],[4,5,6]", "1:17: the text ends inside a list"},
  };
  for (int i = 0; i < LENGTH(cases); i++)
    expect(cases[i][0], cases[i][1]);
  assert_non_null(strstr(outcome("PK\3\4\0\0\0", 7).text, "binary data"));
}

TEST(several_grids_are_told_apart) {
  static const char *const forms[] = {
      "2 3\n5 5 5\n6 6 6\n3 3\n7 7 7\n8 8 8\n9 9 9\n",
      "2\n2 3\n5 5 5\n6 6 6\n3\n7 7 7\n8 8 8\n9 9 9\n0\n",
      "5 5 5\n6 6 6\n\n3x3\n7 7 7\n8 8 8\n9 9 9\n",
      "Grid 1\n5 5 5\n6 6 6\nGrid 2\n7 7 7\n8 8 8\n9 9 9\n",
      "a,b,c\n5,5,5\n6,6,6\n\na,b,c\n7,7,7\n8,8,8\n9,9,9\n",
      "[[5,5,5],[6,6,6]]\n[[7,7,7],[8,8,8],[9,9,9]]\n",
      "[[[5,5,5],[6,6,6]],[[7,7,7],[8,8,8],[9,9,9]]]",
      "[[5,5,5],[6,6,6]]\n7 7 7\n8 8 8\n9 9 9\n",
  };
  for (int i = 0; i < LENGTH(forms); i++)
    expect(forms[i], "2 3/5 5 5/6 6 6/3 3/7 7 7/8 8 8/9 9 9/");
  expect("5 5 5\n6 6 6\n\n7 7 7 7\n8 8 8 8\n", "2 3/5 5 5/6 6 6/2 4/7 7 7 7/8 8 8 8/");
}

TEST(grid_with_two_readings_gets_a_note) {
  static const char *const partings[] = {"\n", "# next\n", "-----\n", ",,\n"};
  for (int i = 0; i < LENGTH(partings); i++)
    expect(PHRASE("5 5 5\n6 6 6\n%s7 7 7\n8 8 8\n", partings[i]),
           "4 3/5 5 5/6 6 6/7 7 7/8 8 8/ 4: note: these rows were read as one 4x3 grid");
  static const char *const cases[][2] = {
      {"5 5 5\n\n6 6 6\n\n\n7 7 7\n", "3 3/5 5 5/6 6 6/7 7 7/ 6: note: these rows"},
      {"[5 5; 6 6]\n[7 7; 8 8]\n", "4 2/5 5/6 6/7 7/8 8/ 2: note: these rows"},
      {"0,1,2\n5,5,5\n", "2 3/0 1 2/5 5 5/ 1: note: this row was read as data"},
      {"1 2 3 4\n5 5 5 5\n", "2 4/1 2 3 4/5 5 5 5/ 1: note: this row was read as data"},
      {"|9|7|8|\n|-|-|-|\n|5|5|5|\n", "2 3/9 7 8/5 5 5/ 1: note: this row was read as data"},
      {"My own table\n|0|1|2|\n|-|-|-|\n|5|5|5|\n", "1 3/5 5 5/ 2: note: this row was left out"},
      {"0 5 5\n1 5 5\n2 5 5\n", "3 3/0 5 5/1 5 5/2 5 5/ 1: note: the first column"},
      {"id,a\n1,5\n2,5\n3,5\n", "3 2/1 5/2 5/3 5/ 2: note: the first column"},
      {"   a  b\n7  5  5\n3  5  5\n", "2 3/7 5 5/3 5 5/ 2: note: the first column"},
      {"The first row: 9 9 9\n5 5 5\n", "1 3/5 5 5/ 1: note: this line was left out"},
  };
  for (int i = 0; i < LENGTH(cases); i++)
    expect(cases[i][0], cases[i][1]);
  /* Doing as a note says ends the doubt, and counting that is only the pattern raises none. */
  expect("2 3\n0,1,2\n\n5,5,5\n", "2 3/0 1 2/5 5 5/");
  expect("#0,1,2\n5,5,5\n", "1 3/5 5 5/");
  expect("0 1 2\n3 4 5\n", "2 3/0 1 2/3 4 5/");
  expect("0 1 2\n1 2 3\n2 3 4\n", "3 3/0 1 2/1 2 3/2 3 4/");
}

TEST(utf16_is_read_wherever_its_characters_are_cut) {
  /* A comment holds a surrogate pair and each half alone, and the text ends in another half. */
  static const uint16_t units[] = {0xFEFF, '#',    0xD83D, 0xDE00, 0xDE00, 0xD83D, '\n',  '1',
                                   0x3000, 0x2212, '2',    ' ',    '3',    '#',    0xD83D};
  for (int big = 0; big < 2; big++) {
    char bytes[sizeof units];
    for (int i = 0; i < (int)sizeof bytes; i++)
      bytes[i] = (char)(units[i / 2] >> (i % 2 != big ? 8 : 0));
    for (size_t chunk = 1; chunk <= sizeof bytes; chunk++) {
      Source source;
      Source_from_memory(&source, bytes, sizeof bytes);
      source.chunk = chunk;
      Puzzle puzzle;
      Error error;
      assert_true(Puzzle_read(&puzzle, &source, read_as(&TETROMINO_PUZZLE), &error));
      assert_int_equal(Grid_size(&Puzzle_grids(&puzzle)->first), 3);
      assert_memory_equal(Puzzle_grids(&puzzle)->first.values, ((int32_t[]){1, -2, 3}),
                          3 * sizeof(int32_t));
      Puzzle_free(&puzzle);
      Source_close(&source);
    }
    assert_non_null(strstr(outcome(bytes, sizeof bytes - 1).text, "middle of a character"));
  }
}

SUITE(GRID_READER_SUITE, cmocka_unit_test(grid_is_read_however_it_is_written),
      cmocka_unit_test(several_grids_are_told_apart),
      cmocka_unit_test(grid_with_two_readings_gets_a_note),
      cmocka_unit_test(utf16_is_read_wherever_its_characters_are_cut),
      cmocka_unit_test(size_line_is_told_from_data),
      cmocka_unit_test(bad_grid_is_refused_with_its_place_and_cause));
