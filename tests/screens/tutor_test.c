/* The tutor and the course, followed by their words alone. */
#include "base/format.h"
#include "screens/driver.h"

#define TUTOR_BY_ROWS "t" DOWN "\r"

static bool says_slide(int *tile, const char **key) {
  static const char *const ways[][2] = {
      {"up", UP}, {"down", DOWN}, {"left", LEFT}, {"right", RIGHT}};
  for (*tile = 1; *tile < 16; ++*tile) {
    if (!shows(PHRASE("Slide %d ", *tile)))
      continue;
    for (int i = 0; i < LENGTH(ways); i++) {
      *key = ways[i][1];
      if (shows(PHRASE("Slide %d %s", *tile, ways[i][0])))
        return true;
    }
  }
  return false;
}

/* Returns the keys pressed. A move that the tutor names is made by its direction or by its number.
 */
static int obey(bool by_number) {
  int tile;
  int count = 0;
  for (const char *key; says_slide(&tile, &key); count++) {
    assert_true(count < 250);
    see_no("That moved");
    press(by_number ? PHRASE(tile == 1 ? "%d\r" : "%d", tile) : key);
  }
  return count;
}

TEST(the_tutors_words_alone_solve_ten_boards) {
  for (int seed = 1; seed <= 10; seed++) {
    Driver_start_afresh();
    /* Par is worked out at each move that is waited for, so the boards are not the hardest. */
    start(PHRASE("kliza --size 4x4 --difficulty medium --seed %d", seed));
    see("Press t for a short course");
    press(seed % 2 ? TUTOR_BY_ROWS : "t" DOWN DOWN "\r");
    assert_readable();
    int moves = obey(seed > 5);
    see(PHRASE("Solved in %d moves", moves));
    see("It was assisted");
  }
}

TEST(the_tutor_keeps_a_finished_row_and_says_when_the_player_breaks_it) {
  start("kliza 1,2,3,4/5,6,7,8/X,14,10,9/13,11,15,12");
  press(TUTOR_BY_ROWS);
  see("Put 9 and 13 in together");
  see("STAGE 7 OF 9");
  assert_true(cells_with(ROLE_SUCCESS) > cells_with(ROLE_PATH));
  press(DOWN);
  see("That moved 5, which was finished; the method never needs to. Slide 5 up.");
  see("Put 5 in its place");
  press(UP);
  see_no("That moved");
  press("t");
  see_no("STAGE");
}

TEST(the_tutor_shows_the_way_out_of_the_corner) {
  start("kliza 132/X45/876");
  press(TUTOR_BY_ROWS);
  see("Tile 3 is stuck in 2's place");
  see("► Stuck?");
  obey(false);
  see("Solved in");
}

TEST(the_tutor_refuses_a_goal_whose_gap_is_in_the_middle) {
  start("kliza --goal snail");
  press(TUTOR_BY_ROWS);
  see("needs a goal with its gap in a corner");
  see_no("Slide ");
}

static void do_drill_with_help(void) {
  press("i");
  assert_true(obey(false) > 0);
  see("Done in");
}

/* The same drill comes again from the same seed, so its moves can be learned in one run and made
 * without help in the next. */
static void learn_drill(Buffer *keys) {
  int tile;
  press("i");
  for (const char *key; says_slide(&tile, &key); press(key))
    Buffer_add_text(keys, key);
  Buffer_add_text(keys, "\r");
  press("\r");
}

TEST(the_course_moves_on_after_two_drills_done_alone) {
  Buffer keys = {0};
  start("kliza");
  press("t\r");
  see("► One tile 0/2");
  for (int drill = 0; drill < 3; drill++)
    learn_drill(&keys);
  see("► One tile 0/2");
  start("kliza");
  press("t\r");
  press(Buffer_text(&keys));
  see("► A row's end 0/2");
  see("Put 3 and 4 in together");
  do_drill_with_help();
  press("\r");
  see("Tile 8 is stuck in 7's place");
  see("► Stuck?");
  press("\t");
  see("Put 9 and 13 in together");
  do_drill_with_help();
  press("\t");
  do_drill_with_help();
  press(ESC);
  see("THIS SOLVE");
  see_no("assisted");
  Buffer_free(&keys);
}

SUITE(TUTOR_SUITE, SCREEN_TEST(the_tutors_words_alone_solve_ten_boards),
      SCREEN_TEST(the_tutor_keeps_a_finished_row_and_says_when_the_player_breaks_it),
      SCREEN_TEST(the_tutor_shows_the_way_out_of_the_corner),
      SCREEN_TEST(the_tutor_refuses_a_goal_whose_gap_is_in_the_middle),
      SCREEN_TEST(the_course_moves_on_after_two_drills_done_alone));
