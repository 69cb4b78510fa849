/* The race of a changed search against the correct one: its puzzle, its pictures and its pace. */
#include <string.h>

#include "base/i18n.h"
#include "base/utf8.h"
#include "modes/kliza/state.h"
#include "modes/modes.h"
#include "puzzles/tetromino/puzzle.h"
#include "screens/driver.h"
#include "shell/program.h"
#include "ui/scene.h"
#include "ui/timeline/transport.h"

#define NO_T_WINS "2 4\n71 72 73 74\n1 1 1 1\n"
#define A_T_WINS "2 3\n71 72 73\n1 74 1\n"

/* From home, where nobody has named a puzzle. */
static void watch_from_home(int mode) {
  start("");
  press(MODES[mode]->puzzle == &TETROMINO_PUZZLE ? "1" : "3");
  assert_ptr_equal(running->mode, MODES[mode]);
}

TEST(race_opens_each_experiment_where_it_matters) {
  static const char *const endings[][4] = {
      {"it answers 28, but a T makes 32", "it answers 30, not 35", "with 39% of the calls",
       "The same answer, 32, with no T check"},
      {"after 236 pops. The plain BFS takes 57", "length 31, but the shortest is 5",
       "after 421 pops. The plain BFS takes 17,529", "after 7 pops. The plain BFS takes 99"}};
  for (int mode = 0; mode < MODE_COUNT; mode++) {
    watch_from_home(mode);
    press("x");
    assert_int_equal(running->mode->experiments->count, 1 + LENGTH(endings[mode]));
    for (int i = 0; i < LENGTH(endings[mode]); i++) {
      see("example: ");
      see_no("no difference");
      press(END);
      see(endings[mode][i]);
      press("\t");
    }
    /* Stepping through an example does not make it the user's own. */
    press("\r" END);
    see(endings[mode][0]);
    press("x\t" END);
    see(endings[mode][1]);
  }
  start("tetromino --experiment no-t --step end");
  see(endings[0][0]);
}

TEST(race_is_on_a_puzzle_that_the_command_line_or_a_lesson_names) {
  static const char *const launches[] = {
      "tetromino given.txt --view race", "tetromino --size 1x4 --view race",
      "kliza 123/456/7X8 --view race",   "kliza --seed 7 --distance 1 --view race",
      "kliza --seed 7 --view race",      "lesson.txt"};
  write_file("given.txt", NO_T_WINS);
  write_file("lesson.txt", "title T\npuzzle given.txt\ntext Press x\n");
  for (int i = 0; i < LENGTH(launches); i++) {
    start(launches[i]);
    press(running->lesson.lesson ? "x" : "");
    see("v example");
    see_no("example: ");
    press("v");
    see("example: ");
  }
}

TEST(race_leaves_a_users_puzzle_only_where_nothing_differs_and_never_loses_it) {
  start("");
  press(PASTE(A_T_WINS) "x" END);
  see("but a T makes 290");
  press(PASTE(NO_T_WINS) "x");
  see("This change makes no difference on your puzzle");
  see("example: A T wins");
  press("v" END);
  see("Right only by luck: no T beats 290 here");
  press("v");
  see("Enter try on yours");
  press("\r" END);
  see("no T beats 290 here");
  press(PASTE("23X/145"));
  Scene_open_view(running, "bfs");
  press("yx");
  see_no("example: ");
  press("\t");
  see("This change makes no difference on your puzzle");
  press(ESC);
  see("23X/145");
}

TEST(race_takes_a_board_that_has_been_played_for_the_users_own) {
  watch_from_home(1);
  Scene_open_view(running, "play");
  press(LEFT RIGHT UP DOWN);
  assert_true(KLIZA(running)->game.cursor > 0);
  Scene_open_view(running, "bfs");
  press("x");
  see("CHANGED");
  see_no("example: ");
}

/* The cells in which the two pictures differ; those of the answers and the bars do not count. */
static int cells_that_differ(void) {
  Spot correct = place_of("CORRECT");
  int shift = place_of("CHANGED").column - correct.column;
  int divider = place_of("│").column;
  int count = 0;
  for (int y = correct.row + 1; Canvas_cell(screen(), divider, y)->code == U'│' ||
                                Canvas_cell(screen(), divider, y)->code == '|';
       y++)
    for (int x = correct.column; x < divider; x++)
      count += x + shift < screen()->width &&
               !Cell_equal(*Canvas_cell(screen(), x, y), *Canvas_cell(screen(), x + shift, y));
  return count;
}

TEST(race_draws_two_different_pictures_where_they_part_and_at_the_end) {
  static const Spot sizes[] = {{24, 80}, {20, 61}, {48, 160}};
  for (int mode = 0; mode < MODE_COUNT; mode++) {
    watch_from_home(mode);
    press("x");
    for (int i = 1; i < running->mode->experiments->count; i++, press("\t")) {
      for (int look = 0; look < LENGTH(sizes); look++) {
        resize(sizes[look].column, sizes[look].row);
        press(HOME);
        /* Only a search from both ends starts differently, so the measure is fair. */
        assert_int_equal(cells_that_differ() > 0, shows("[From both ends]"));
        press(DOWN);
        see("They first differ here");
        assert_in_range(cells_that_differ(), 4, INT32_MAX);
        assert_readable();
        press(END);
        /* In the smallest window, that is two of a grid's cells. */
        assert_in_range(cells_that_differ(), sizes[look].row < 24 ? 6 : 20, INT32_MAX);
        assert_readable();
      }
    }
  }
}

TEST(race_draws_a_stacks_long_path_as_a_line) {
  start("kliza 413/725/X86 --view race --experiment stack --step end");
  see("21,238");
  resize(160, 48);
  assert_in_range(cells_with(ROLE_ROUTE), 1, 400);
}

TEST(only_a_search_that_is_right_has_a_winner) {
  static const char *const zooms[] = {"step", "tree", "map"};
  static const char *const names[] = {"no-t", "never-unmark", "prune", "branch", "none"};
  for (int i = 0; i < LENGTH(names) * LENGTH(zooms); i++) {
    bool right = i / LENGTH(zooms) >= 2;
    start(PHRASE("tetromino --experiment %s --zoom %s --step end", names[i / LENGTH(zooms)],
                 zooms[i % LENGTH(zooms)]));
    for (int width = 40; width <= 160; width += 40) {
      resize(width, width * 3 / 10);
      assert_true(right ? !shows("ITS ANSWER") : !shows("WINNER") && !shows("winner"));
    }
    see(right ? "WINNER" : "ITS ANSWER");
  }
}

TEST(escape_leaves_an_experiment_one_level_at_a_time) {
  for (int mode = 0; mode < MODE_COUNT; mode++) {
    watch_from_home(mode);
    const Experiments *experiments = running->mode->experiments;
    press("x\rxr");
    see("CHANGED");
    see("Esc back");
    press(ESC);
    assert_int_equal(experiments->in_use(running), 1);
    see("Esc correct search");
    press(ESC);
    assert_int_equal(experiments->in_use(running), 0);
    assert_string_equal(running->view->name, experiments->view);
    press(ESC);
    assert_null(running->mode);
  }
}

/* Reads the pace of the race on screen, with no clock. The last sentence stays for good. */
static void assert_race_can_be_read(void) {
  const Micros tick = 5 * MILLISECOND;
  Player *player = Transport_player(running);
  Frame frame = {0};
  Phrase said = {""};
  Micros since = 0;
  Micros ignored;
  assert_int_equal(Pace_end(&player->pace).step, player->length);
  assert_true(Pace_end(&player->pace).time < 40 * SECOND);
  for (Micros time = 0; time < Pace_end(&player->pace).time + tick; time += tick) {
    player->position = Pace_at(&player->pace, time, &ignored).step;
    App_visible(running)->timeline->say(running, &frame);
    if (strcmp(frame.sentence.text, said.text) == 0)
      continue;
    Micros stay = time - since + tick;
    if (time > 0 && (stay < SECOND * 3 / 2 || stay * 17 < Utf8_width(said.text) * SECOND))
      fail_msg("%d ms for: %s", (int)(stay / MILLISECOND), said.text);
    said = frame.sentence;
    since = time;
  }
}

/* Choosing an experiment writes the pace again, in the language of the moment. */
static void assert_races_can_be_read(void) {
  press("x");
  for (int i = 0; Transport_player(running) && i < 2 * (running->mode->experiments->count - 1);
       i++) {
    if (!App_is_open(running, running->race))
      break;
    assert_race_can_be_read();
    bool to_korean = i % 2 == 0;
    Language_use(to_korean ? LANGUAGE_KOREAN : LANGUAGE_ENGLISH);
    running->race->act(running, (Command){.action = ACTION_RIVAL, .argument = !to_korean});
    Program_settle(running);
    assert_int_equal(shows("CHANGED"), !to_korean);
  }
}

TEST(race_sentences_stay_until_they_are_read) {
  Language_init(BUILD_FOLDER "/tilescope");
  for (int mode = 0; mode < MODE_COUNT; mode++) {
    watch_from_home(mode);
    assert_races_can_be_read();
  }
  for (int i = 0; i < running->library.puzzle_count; i++) {
    Scene_open(running, (Scene){.origin = FROM_LIBRARY,
                                .text = running->library.puzzles[i].file,
                                .prefers_search = true});
    Program_settle(running);
    assert_races_can_be_read();
  }
  static const char *const smallest[] = {"tetromino --size 1x4", "tetromino --size 2x2",
                                         "kliza 123/456/7X8 --view bfs",
                                         "kliza 123/456/78X --view bfs"};
  for (int i = 0; i < LENGTH(smallest); i++) {
    start(smallest[i]);
    assert_races_can_be_read();
  }
}

static int tear_down(void **state) {
  Language_use(LANGUAGE_ENGLISH);
  return Driver_tear_down(state);
}

SUITE(EXPERIMENTS_SUITE, SCREEN_TEST(race_opens_each_experiment_where_it_matters),
      SCREEN_TEST(race_is_on_a_puzzle_that_the_command_line_or_a_lesson_names),
      SCREEN_TEST(race_leaves_a_users_puzzle_only_where_nothing_differs_and_never_loses_it),
      SCREEN_TEST(race_takes_a_board_that_has_been_played_for_the_users_own),
      SCREEN_TEST(race_draws_two_different_pictures_where_they_part_and_at_the_end),
      SCREEN_TEST(race_draws_a_stacks_long_path_as_a_line),
      SCREEN_TEST(only_a_search_that_is_right_has_a_winner),
      SCREEN_TEST(escape_leaves_an_experiment_one_level_at_a_time),
      cmocka_unit_test_setup_teardown(race_sentences_stay_until_they_are_read, Driver_set_up,
                                      tear_down));
