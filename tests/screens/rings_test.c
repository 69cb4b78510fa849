/* The BFS view's zooms, as they are used. */
#include "kliza/trace/quiz.h"
#include "modes/kliza/experiments.h"
#include "modes/kliza/state.h"
#include "modes/kliza/views/bfs.h"
#include "screens/driver.h"

TEST(bfs_zooms_are_readable_in_every_experiment) {
  static const char *const puzzles[] = {"413/725/X86", "--ascii 123/456/78X",
                                        "--size 12x12 --seed 1"};
  for (int i = 0; i < LENGTH(puzzles) * METHOD_COUNT; i++) {
    start(PHRASE("kliza --view bfs %s", puzzles[i / METHOD_COUNT]));
    BOARD_EXPERIMENTS.use(running, i % METHOD_COUNT);
    for (int look = 0; look < 9; look++) {
      resize(40 + look / 3 * 50, 12 + look / 3 * 20);
      press(PHRASE("%d:%d\r", 1 + look % 3, 7 * look));
      assert_readable();
      press(END);
      assert_readable();
    }
    assert_true(shows("estimate") == (i / METHOD_COUNT == 2));
  }
}

TEST(bfs_map_goes_to_the_depth_that_is_clicked) {
  start("kliza --view bfs --ascii --zoom map 845/1X2/763");
  press(RIGHT);
  Spot centre = {0, 0};
  for (int x = screen()->width - 1; x >= 0; x--)
    for (int y = 0; y < screen()->height; y++)
      centre = Canvas_cell(screen(), x, y)->paper == ROLE_START ? (Spot){y, x} : centre;
  int64_t before = 0;
  for (int x = 3; x < 14; x += 3) {
    click(centre.column + x, centre.row);
    assert_true(KLIZA(running)->explored->player.position > before);
    before = KLIZA(running)->explored->player.position;
  }
}

TEST(bfs_plays_itself_with_a_steady_sentence_into_the_replay) {
  start("kliza --view bfs --play 845/1X2/763");
  see("● step");
  int zooms_seen = 0;
  for (int halves = 0; halves < 150 && !shows("[Solution]"); halves++) {
    if (shows("Each ring holds") || shows("Nearer rings"))
      see("● map");
    zooms_seen |= 1 << KLIZA(running)->explored->player.zoom;
    pass_time(500);
  }
  assert_int_equal(zooms_seen, (1 << ZOOM_COUNT) - 1);
  see("[Solution]");
}

TEST(bfs_questions_are_answered_by_the_key_for_the_right_card) {
  static const char *const keys[QUIZ_CHOICES] = {LEFT, UP, RIGHT};
  start("kliza --view bfs 413/725/X86");
  press("p");
  for (int i = 0; i < 20; i++) {
    press(keys[(VIEW_STATE(running, &BFS_VIEW, Quiz)->right + i % 2) % QUIZ_CHOICES]);
    see(i % 2 ? "Not quite" : "Right!");
    assert_readable();
    press(" ");
  }
}

TEST(bfs_race_tells_where_the_searches_first_differ) {
  static const char *const steps[] = {"step 6/", "step 4/", "step 4/", "step 8/"};
  start("kliza --view bfs 413/725/X86");
  press("x");
  for (int i = 0; i < LENGTH(steps); i++) {
    press(HOME DOWN);
    see("They first differ here");
    see(steps[i]);
    press("\t");
  }
}

SUITE(RINGS_SUITE, SCREEN_TEST(bfs_zooms_are_readable_in_every_experiment),
      SCREEN_TEST(bfs_map_goes_to_the_depth_that_is_clicked),
      SCREEN_TEST(bfs_plays_itself_with_a_steady_sentence_into_the_replay),
      SCREEN_TEST(bfs_questions_are_answered_by_the_key_for_the_right_card),
      SCREEN_TEST(bfs_race_tells_where_the_searches_first_differ));
