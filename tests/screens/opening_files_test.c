/* What the screen shows of a text that is opened: its notes, and its several grids. */
#include "screens/driver.h"

#define TWO_GRIDS "2 3\n5 5 5\n6 6 6\n1 4\n71 72 73 74\n"
#define PARTED_ROWS "5 5 5\n6 6 6\n\n7 7 7\n8 8 8\n"

TEST(notes_are_shown_for_a_file_a_paste_and_a_preview) {
  launch_grid(PARTED_ROWS);
  see("Line 4, note: these rows were read as one 4x3 grid; if a second grid starts here, give each "
      "its own size line.");
  pass_time(4000);
  press(PASTE("5 5 5\n6 6 6\n"));
  see("2x3");
  see_no("note:");
  press(PASTE("goal: 12345678X\n12345X786\n"));
  see("123/45X/786");
  see("Line 1, note: this line was left out as a title");
  write_file("parted.txt", PARTED_ROWS);
  start("");
  press("fparted");
  see("parted.txt:4:1: note:");
}

TEST(brackets_page_through_the_grids_of_a_file) {
  launch_grid(TWO_GRIDS);
  see("[1/2] 2x3");
  press("]");
  see("[2/2] 1x4");
  see("73");
  press("]");
  see("[1/2] 2x3");
  press("[");
  see("[2/2] 1x4");
  press("?");
  see("other puzzles in the file");
  press(ESC);
  press(PASTE("9 9 9\n9 9 9\n"));
  press("]");
  see("2x3 pasted text");
  see_no("/2]");
  write_file("several.txt", TWO_GRIDS);
  press("fseveral");
  see("The first of 2 grids");
}

SUITE(OPENING_FILES_SUITE, SCREEN_TEST(notes_are_shown_for_a_file_a_paste_and_a_preview),
      SCREEN_TEST(brackets_page_through_the_grids_of_a_file));
