/* The tutor and the course, followed by their words alone. */
#include "base/format.h"
#include "modes/kliza/views/course.h"
#include "screens/driver.h"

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
    see("Press i for help; the solve then sets no record");
    press(seed % 2 ? "i" : "ivv");
    assert_readable();
    int moves = obey(seed > 5);
    see(PHRASE("Solved in %d moves", moves));
    see("It was assisted");
  }
}

TEST(the_tutor_keeps_a_finished_row_and_says_when_the_player_breaks_it) {
  start("kliza 1,2,3,4/5,6,7,8/X,14,10,9/13,11,15,12");
  press("i");
  see("Put 9 and 13 in together");
  see("STAGE 7 OF 9");
  assert_true(cells_with(ROLE_SUCCESS) > cells_with(ROLE_PATH));
  press(DOWN);
  see("That moved 5, which was finished; the method never needs to. Slide 5 up.");
  see("Put 5 in its place");
  press(UP);
  see_no("That moved");
  press("i");
  see_no("STAGE");
}

TEST(the_tutor_shows_the_way_out_of_the_corner) {
  start("kliza 132/X45/876");
  press("i");
  see("Tile 3 is stuck where 2 belongs");
  see("► Stuck?");
  obey(false);
  see("Solved in");
}

TEST(help_gives_the_shortest_way_to_a_goal_whose_gap_is_in_the_middle) {
  start("kliza --goal snail");
  press("i");
  see("THE SHORTEST WAY");
  see_no("v by rows");
  int moves = obey(false);
  see(PHRASE("Solved in %d moves and 0.00 s. No way is shorter.", moves));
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
  Course_open(running);
  pass_time(1);
  see("► One tile");
  see("To pass: 2 in a row without help");
  for (int drill = 0; drill < 3; drill++)
    learn_drill(&keys);
  see("► One tile");
  see("To pass: 2 in a row without help");
  start("kliza");
  Course_open(running);
  pass_time(1);
  press(Buffer_text(&keys));
  see("► A row's end");
  see("Put 3 and 4 in together");
  do_drill_with_help();
  press("\r");
  see("Tile 8 is stuck where 7 belongs");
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
      SCREEN_TEST(help_gives_the_shortest_way_to_a_goal_whose_gap_is_in_the_middle),
      SCREEN_TEST(the_course_moves_on_after_two_drills_done_alone));
