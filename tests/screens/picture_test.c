/* Saving the screen. */
#include <string.h>

#include "screens/driver.h"
#include "store/files.h"

TEST(a_picture_of_the_screen_never_replaces_a_file) {
  write_file("tilescope-1.svg", "mine");
  start("tetromino --step 249 --zoom map");
  see("step 249/");
  press(CTRL_P);
  see("Saved this screen as tilescope-2.svg");
  press(CTRL_P);
  assert_file("tilescope-1.svg", "mine");
  Buffer picture = {0};
  assert_true(Files_read("tilescope-2.svg", 1 << 20, &picture));
  assert_non_null(strstr(Buffer_text(&picture), ">4</text>"));
  assert_file("tilescope-3.svg", Buffer_text(&picture));
  Buffer_free(&picture);
}

TEST(a_picture_has_the_chosen_theme_and_no_footer) {
  Buffer pictures[2] = {{0}, {0}};
  for (int i = 0; i < LENGTH(pictures); i++) {
    start(i ? "tetromino --theme high-contrast" : "tetromino");
    press(CTRL_P);
    assert_true(Files_read(PHRASE("tilescope-%d.svg", i + 1), 1 << 20, &pictures[i]));
    assert_null(strstr(Buffer_text(&pictures[i]), ">q</text>"));
  }
  assert_string_not_equal(Buffer_text(&pictures[0]), Buffer_text(&pictures[1]));
  Buffer_free(&pictures[0]);
  Buffer_free(&pictures[1]);
}

SUITE(PICTURE_SUITE, SCREEN_TEST(a_picture_of_the_screen_never_replaces_a_file),
      SCREEN_TEST(a_picture_has_the_chosen_theme_and_no_footer));
