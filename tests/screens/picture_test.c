/* Saving the screen. */
#include <string.h>

#include "screens/driver.h"
#include "store/files.h"

TEST(a_picture_of_the_screen_never_replaces_a_file) {
  write_file("tilescope-1.svg", "mine");
  start("tetromino --step 249 --zoom map");
  see("step 249/");
  press("P");
  see("Saved this screen as tilescope-2.svg");
  press("P");
  assert_file("tilescope-1.svg", "mine");
  Buffer picture = {0};
  assert_true(Files_read("tilescope-2.svg", 1 << 20, &picture));
  assert_non_null(strstr(Buffer_text(&picture), ">4</text>"));
  assert_file("tilescope-3.svg", Buffer_text(&picture));
  Buffer_free(&picture);
}

SUITE(PICTURE_SUITE, SCREEN_TEST(a_picture_of_the_screen_never_replaces_a_file));
