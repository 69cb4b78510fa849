/* Nothing costs a KLIZA player a record, a streak or a game by surprise. */
#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "modes/kliza/attempt.h"
#include "modes/kliza/copy_paste.h"
#include "modes/kliza/views/course.h"
#include "screens/driver.h"
#include "ui/dialogs/menu.h"
#include "ui/profile.h"

#define WARM_UP "413/725/X86"
#define FARTHEST "867/254/3X1"

static App *swap_for(App *copy) {
  App *other = running;
  Profile_wait(other);
  running = copy;
  return other;
}

static void wait_a_while(void) {
  for (int i = 0; i < 2; i++) {
    pass_time(1100);
    Profile_wait(running);
  }
}

TEST(an_idle_copy_never_brings_a_game_back) {
  static const struct {
    const char *command_line, *before, *after;
  } idlers[] = {{"kliza --resume", "", ""},
                {"kliza --resume", "", " "},
                {"kliza --resume", "", "r"},
                {"kliza --resume", "", "\ty"},
                {"kliza --resume", "", PASTE(FARTHEST)},
                {"kliza --resume", " ", ""},
                {"kliza --resume", " ", " "},
                {"kliza --resume", ESC, "\r"},
                {"", "", "\r"}};
  static const struct {
    const char *keys;
    int games, records;
  } fates[] = {{"1256", 0, 1}, {"r", 0, 1}, {"1 ", 1, 0}};
  for (int i = 0; i < LENGTH(idlers) * LENGTH(fates); i++) {
    int idler = i / LENGTH(fates);
    int fate = i % LENGTH(fates);
    Driver_start_afresh();
    launch_board(WARM_UP);
    press("4");
    App *first = swap_for(NULL);
    start(idlers[idler].command_line);
    press(idlers[idler].before);
    wait_a_while();
    App *second = swap_for(first);
    press(fates[fate].keys);
    stop();
    running = second;
    wait_a_while();
    press(idlers[idler].after);
    if (shows("another window"))
      assert_int_equal(KLIZA(running)->game.cursor, 3 * fates[fate].games);
    else
      assert_true(idler < 6);
    wait_a_while();
    start("");
    assert_int_equal(KLIZA(running)->unfinished.count, fates[fate].games);
    assert_int_equal(Profile_all_records(running)->count, fates[fate].records);
    assert_true(fates[fate].games == 0 || KLIZA(running)->unfinished.games[0].moves == 3);
  }
}

TEST(an_idle_copy_neither_turns_the_clock_back_nor_gives_up_a_finished_game) {
  launch_board(WARM_UP);
  press("4 ");
  App *idle = swap_for(NULL);
  start("kliza --resume");
  pass_time(7000);
  stop();
  running = idle;
  launch_board(FARTHEST);
  assert_int_equal(KLIZA(running)->unfinished.games[0].milliseconds, 7000);
  idle = swap_for(NULL);
  start("kliza --resume");
  press("1256");
  stop();
  running = idle;
  press(LEFT);
  start("");
  assert_int_equal(Profile_all_records(running)->count, 1);
}

static const Game *game(void) {
  return &KLIZA(running)->game;
}

TEST(every_way_to_the_answer_asks_while_a_record_is_possible) {
  static const char *const ways[] = {"\t",
                                     BACK_TAB,
                                     "#\t\t",
                                     "#\r",
                                     PASTE("DDLULU"),
                                     PASTE("DD"),
                                     PASTE("board " WARM_UP "\nmoves DDLULU")};
  static const char *const moves[] = {"", "88", "88 "};
  for (int i = 0; i < LENGTH(ways) * LENGTH(moves); i++) {
    Driver_start_afresh();
    launch_board(WARM_UP);
    press("41256");
    launch_board(WARM_UP);
    press(moves[i % LENGTH(moves)]);
    press(ways[i / LENGTH(moves)]);
    see("no record");
    assert_non_null(Menu_question(running, NULL));
    press("\r");
    assert_false(game()->assisted || running->view->reveals);
    if (ways[i / LENGTH(moves)][0] == '#')
      click_on("Play");
    press(ways[i / LENGTH(moves)]);
    press("y");
    assert_true(game()->assisted);
  }
}

TEST(watching_asks_nothing_and_spares_a_waiting_game) {
  static const char *const starts[][2] = {{"kliza " WARM_UP " --view bfs", ""},
                                          {"kliza " WARM_UP " --view solution", ""},
                                          {"kliza --view solution", "n"},
                                          {"kliza " FARTHEST "\n" WARM_UP " --view bfs", "]"},
                                          {"lesson.txt", ""},
                                          {"", "3"}};
  for (int i = 0; i < LENGTH(starts); i++) {
    Driver_start_afresh();
    write_file("lesson.txt", "title T\nboard warm-up.txt\nview solution\ntext One\n");
    launch_board(WARM_UP);
    press("4");
    start(starts[i][0]);
    press(starts[i][1]);
    assert_true(running->view->reveals && !Menu_question(running, NULL));
    press(ESC);
    click_on("Continue your game");
    press("1256");
    see("your best time");
  }
  start("kliza " FARTHEST " --view solution");
  press(BACK_TAB "r");
  assert_true(game()->assisted);
}

TEST(help_tells_its_cost_and_asks_once_the_clock_runs) {
  launch_board(WARM_UP);
  see("Press i for help; the solve then sets no record.");
  press("i");
  see("Slide 7 down");
  see("No record with help");
  launch_board(FARTHEST);
  press(LEFT "i");
  see("With help, this solve would set no record");
  press("i\r");
  assert_false(game()->assisted);
  launch_board(FARTHEST);
  press("i");
  see("With help, this solve would set no record");
  press(ESC "\riy");
  see("STAGE 1");
  assert_true(game()->assisted);
}

TEST(no_help_carries_over_to_a_new_board) {
  static const char *const helps[] = {"i", "iv", "ivv"};
  static const char *const changes[] = {
      "n", "b\r", "]", PASTE("123/4X8/765"), ESC "2", "e " RIGHT " " DOWN " " LEFT " \r"};
  for (int i = 0; i < LENGTH(helps) * LENGTH(changes); i++) {
    launch_board(WARM_UP "\n" FARTHEST);
    press(helps[i % LENGTH(helps)]);
    assert_true(cells_with(ROLE_ROUTE) > 0);
    Board before = game()->start;
    press(changes[i / LENGTH(helps)]);
    assert_false(Board_equal(&before, &game()->start));
    assert_true(Attempt_can_set_record(running));
    assert_int_equal(cells_with(ROLE_ROUTE), 0);
  }
}

static void follow_help(void) {
  static const char *const ways[][2] = {
      {" up", UP}, {" down", DOWN}, {" left", LEFT}, {" right", RIGHT}};
  while (!Game_is_solved(game())) {
    const char *way =
        strchr(strstr(running->frame.sentence.text, "Slide ") + strlen("Slide "), ' ');
    int i = 0;
    while (strncmp(way, ways[i][0], strlen(ways[i][0])) != 0)
      assert_true(++i < LENGTH(ways));
    press(ways[i][1]);
  }
}

/* Steps through both of Review's pages, and counts the sentences that have these words. */
static int times_said(const char *words) {
  int count = 0;
  for (int page = 0; page < 2; page++) {
    press("v" HOME);
    for (int at = 0; at < 90; at++, press(RIGHT))
      count += strstr(running->frame.sentence.text, words) != NULL;
  }
  return count;
}

TEST(review_blames_the_player_only_for_their_own_moves) {
  for (int way = 0; way < 4; way++) {
    Driver_start_afresh();
    launch_board(FARTHEST);
    press(way == 1 ? "\tyv" END "\r" : "i");
    follow_help();
    assert_true(game()->cursor > 31 && game()->cursor < 90);
    Buffer text = {0};
    SolveText_write(game(), game()->cursor, &text);
    if (way == 2)
      press(PHRASE(PASTE("%s"), Buffer_text(&text)));
    if (way == 3)
      press("#");
    press(way == 2 ? " " : "\r");
    Buffer_free(&text);
    see("[Review]");
    assert_int_equal(times_said("You") + times_said("slip"), 0);
    assert_int_equal(times_said("The help chose to"), way < 2 ? game()->cursor : 0);
    assert_int_equal(times_said("That detour"), way < 2 ? 0 : (game()->cursor - 31) / 2);
    assert_true(way >= 2 || times_said("stage to practise") == 0);
  }
  launch_board(WARM_UP);
  press("i88");
  follow_help();
  press("\r");
  assert_int_equal(times_said("You slid 8 left. Moves to go: from 6 to 7. That slip"), 1);
  assert_int_equal(times_said("That slip"), 1);
}

TEST(no_key_pressed_twice_spends_the_board_of_the_day) {
  in_memory = true;
  start("kliza --daily");
  for (int key = '\t'; key <= '~'; key++) {
    if (key == 'q' || (key < ' ' && key != '\t' && key != '\r'))
      continue;
    press((char[]){(char)key, (char)key, '\r', '\r', '\0'});
    assert_true(!KLIZA(running)->daily.is_open || Daily_is_at_stake(&KLIZA(running)->daily));
    /* One of the keys opens Settings, where Enter changes the language. */
    Language_use(LANGUAGE_ENGLISH);
    start("kliza --daily");
  }
}

TEST(a_pasted_solve_asks_before_it_spends_the_day_or_a_waiting_game) {
  for (int is_daily = 0; is_daily < 2; is_daily++) {
    Driver_start_afresh();
    start(is_daily ? "kliza --daily" : "kliza " WARM_UP);
    press(LEFT RIGHT);
    Buffer text = {0};
    SolveText_write(game(), 1, &text);
    if (is_daily)
      press("r");
    launch_board(FARTHEST);
    press(PHRASE(PASTE("%s"), Buffer_text(&text)));
    Buffer_free(&text);
    see(is_daily ? "your streak" : "no record");
    see("Paste anyway?");
  }
}

TEST(the_tile_to_move_is_filled_and_the_place_to_reach_only_marked) {
  static const char *const sizes[] = {"2x3", "3x3", "4x4", "6x6", "9x9"};
  for (int i = 0; i < 2 * LENGTH(sizes); i++) {
    start(PHRASE("kliza --size %s --difficulty easy --no-animation", sizes[i / 2]));
    press(i % 2 ? "iv" : "i");
    int tile = (int)strtol(running->frame.sentence.text + strlen("Slide "), NULL, 10);
    const Hotspot *spot = running->frame.hotspots;
    while (spot->command.action != ACTION_PICK ||
           spot->command.argument != Board_find(&game()->now, tile))
      spot++;
    int filled = 0;
    for (int at = 0; at < spot->area.width * spot->area.height; at++)
      filled += Canvas_cell(screen(), spot->area.x + at % spot->area.width,
                            spot->area.y + at / spot->area.width)
                    ->paper == ROLE_ROUTE;
    assert_true(4 * filled >= spot->area.width * spot->area.height);
    assert_readable();
  }
}

TEST(first_screens_use_plain_words) {
  static const char *const terms[] = {" par ",      "Par ", "par.",     "tps",     "ringe",
                                      "multi-tile", "DNF",  "/2 alone", "'s place"};
  static const char *const keys[] = {"",
                                     "?",
                                     ESC "b",
                                     ESC "8888888888n",
                                     "y" PASTE(FARTHEST),
                                     "iy",
                                     "v",
                                     "v",
                                     "\t",
                                     "v",
                                     "v",
                                     END "\r",
                                     "\r",
                                     "v",
                                     "?"};
  for (int wide = 0; wide < 2; wide++) {
    Driver_start_afresh();
    launch_board(WARM_UP);
    resize(wide ? 160 : 80, wide ? 48 : 24);
    for (int i = 0; i <= LENGTH(keys); i++) {
      if (i == LENGTH(keys))
        Course_open(running);
      press(i < LENGTH(keys) ? keys[i] : "\t");
      for (int term = 0; term < LENGTH(terms); term++)
        see_no(terms[term]);
    }
  }
  start("kliza --view records");
  see("par: the fewest moves possible");
  see("DNF: did not finish");
}

SUITE(CONFIRMATIONS_SUITE, SCREEN_TEST(every_way_to_the_answer_asks_while_a_record_is_possible),
      SCREEN_TEST(watching_asks_nothing_and_spares_a_waiting_game),
      SCREEN_TEST(help_tells_its_cost_and_asks_once_the_clock_runs),
      SCREEN_TEST(no_help_carries_over_to_a_new_board),
      SCREEN_TEST(review_blames_the_player_only_for_their_own_moves),
      SCREEN_TEST(no_key_pressed_twice_spends_the_board_of_the_day),
      SCREEN_TEST(a_pasted_solve_asks_before_it_spends_the_day_or_a_waiting_game),
      SCREEN_TEST(the_tile_to_move_is_filled_and_the_place_to_reach_only_marked),
      SCREEN_TEST(first_screens_use_plain_words),
      SCREEN_TEST(an_idle_copy_never_brings_a_game_back),
      SCREEN_TEST(an_idle_copy_neither_turns_the_clock_back_nor_gives_up_a_finished_game));
