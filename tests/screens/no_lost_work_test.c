/* No game, edit or setting is lost without a question, and no record is unearned. */
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "modes/kliza/attempt.h"
#include "modes/tetromino/match.h"
#include "screens/driver.h"
#include "shell/program.h"
#include "ui/dialogs/menu.h"
#include "ui/jobs.h"
#include "ui/profile.h"

#define WARM_UP "413/725/X86"
#define FARTHEST "867/254/3X1"
#define ONE_MOVE "123/45X/786"
#define FOUR_MOVES LEFT RIGHT LEFT RIGHT
#define SIXTEEN_MOVES FOUR_MOVES FOUR_MOVES FOUR_MOVES FOUR_MOVES
#define STATE ".local/state/tilescope/"
#define CONFIG ".config/tilescope/"

static App *put_aside(void) {
  App *copy = running;
  running = NULL;
  return copy;
}

static void stop_and_go_back_to(App *copy) {
  stop();
  running = copy;
}

static bool has_saved_game(int moves) {
  const UnfinishedGames *unfinished = &KLIZA(running)->unfinished;
  for (int i = 0; i < unfinished->count; i++)
    if (unfinished->games[i].moves == moves)
      return true;
  return false;
}

TEST(one_modes_options_never_reach_the_other) {
  static const char *const sizes[] = {"500x500", "1x4", "200x200", "20x20", "4x4"};
  for (int i = 0; i < LENGTH(sizes); i++) {
    start(PHRASE("tetromino --size %s", sizes[i]));
    press(ESC RIGHT "\r");
    assert_int_equal(Board_cells(&KLIZA(running)->game.start), 9);
  }
  start("kliza --size 7x7 --difficulty easy");
  press(ESC "\r");
  see("5x5");
}

TEST(game_is_hidden_wherever_its_clock_stands_still) {
  launch_board(WARM_UP);
  press("4");
  pass_time(500);
  press(ESC);
  for (int tile = 0; tile < TILE_COLOURS; tile++)
    for (int x = 27; x < 53; x++)
      assert_int_not_equal(Canvas_cell(screen(), x, 6)->paper, ROLE_TILE + tile);
  pass_time(60000);
  click_on("Continue your game");
  pass_time(2000);
  press("#e");
  see_no("[Edit]");
  start("kliza --resume");
  pass_time(4000);
  press("1256");
  see("and 6.50 s");
}

TEST(looking_at_the_answer_of_a_long_solve_asks_first) {
  static const char *const ways[] = {"\t", BACK_TAB BACK_TAB BACK_TAB};
  for (int i = 0; i < LENGTH(ways); i++) {
    Driver_start_afresh();
    launch_board(WARM_UP);
    press(SIXTEEN_MOVES);
    press(ways[i]);
    see("That view shows the answer");
    press("n");
    assert_false(KLIZA(running)->game.assisted);
    click_on(i ? "BFS" : "Solution");
    press("y");
    see(i ? "[BFS]" : "[Solution]");
    assert_true(KLIZA(running)->game.assisted);
  }
  launch_board(FARTHEST);
  press(LEFT);
  pass_time(11000);
  press("\t");
  see("That view shows the answer");
}

TEST(each_view_that_shows_a_solution_makes_the_solve_assisted) {
  static const char *const tabs[] = {"Solution", "BFS", "Records"};
  for (int i = 0; i < LENGTH(tabs); i++) {
    Driver_start_afresh();
    launch_board(WARM_UP);
    i < 2 ? click_on(tabs[i]) : press("#");
    press("y");
    click_on("Play");
    press("41256");
    see(i < 2 ? "It was assisted" : "your best time");
  }
}

TEST(each_view_of_the_search_asks_before_it_forfeits_a_round) {
  static const char *const tabs[] = {"Search", "Shapes"};
  for (int i = 0; i < LENGTH(tabs); i++) {
    start("tetromino --view play");
    click_on(tabs[i]);
    see("That view shows the answer");
    press(ESC);
    assert_false(TETROMINO(running)->match.peeked);
    click_on(tabs[i]);
    press("y");
    click_on("Play");
    claim_piece(0);
    see("+0 points");
  }
}

TEST(points_fall_with_the_rank) {
  static const int points[] = {100, 70, 65, 60, 55, 50, 45, 40, 35, 30, 25, 20, 15, 10, 5, 0, 0};
  for (int rank = 1; rank <= LENGTH(points); rank++)
    assert_int_equal(Match_points(rank), points[rank - 1]);
  assert_int_equal(Match_points(2000000000), 0);
}

TEST(only_a_new_game_ends_a_match_and_it_asks_first) {
  static const char *const ways[] = {"ny",           "n" ESC,  "\tye5\r\r", PASTE("1 4\n1 2 3 4"),
                                     "fgiven.txt\r", ESC "\r", "q"};
  for (int i = 0; i < LENGTH(ways); i++) {
    Driver_start_afresh();
    write_file("given.txt", "1 4\n1 2 3 4\n");
    start("tetromino --view play");
    for (int round = 0; round < 3; round++) {
      claim_piece(0);
      press("\r");
    }
    press(ways[i]);
    see_no("Are you sure?");
    start("");
    press(DOWN "\r");
    see(i == 0 ? "round 1 of 10" : "round 4 of 10");
    assert_int_equal(shows("scores nothing"), ways[i][0] == '\t');
  }
}

TEST(records_from_home_leave_the_open_file_alone) {
  launch_board(ONE_MOVE "\n1X/32");
  press("]" ESC);
  click_on("Records");
  press("\t");
  see("[2/2] 1X/32");
}

TEST(half_a_number_does_not_outlive_a_dialog) {
  static const char *const dialogs[] = {"e", "?", "b", ",", "f"};
  for (int i = 0; i < LENGTH(dialogs); i++) {
    launch_board("1,X,2,3/5,6,7,4/9,10,11,8/13,14,15,12");
    press("1");
    press(dialogs[i]);
    pass_time(2000);
    press(ESC);
    pass_time(2000);
    assert_int_equal(KLIZA(running)->game.cursor, 0);
  }
  press("1");
  pass_time(2000);
  assert_int_equal(KLIZA(running)->game.cursor, 1);
}

TEST(quitting_a_tiny_window_asks_about_edits) {
  for (int i = 0; i < 2; i++) {
    start(i ? "tetromino" : "kliza " WARM_UP);
    press("e5");
    resize(30, 10);
    press("q");
    see("Quit without saving");
    press("n");
    resize(80, 24);
    see("[Edit]");
    assert_false(running->quitting);
    press("qq");
    assert_true(running->quitting);
  }
}

TEST(one_copy_solving_does_not_remove_anothers_game) {
  launch_board(FARTHEST);
  press(SIXTEEN_MOVES " ");
  App *first = put_aside();
  launch_board(WARM_UP);
  press("41256");
  stop_and_go_back_to(first);
  start("kliza --resume");
  assert_int_equal(KLIZA(running)->game.cursor, 16);
  assert_int_equal(KLIZA(running)->unfinished.count, 0);
  assert_int_equal(access(STATE "games.txt", F_OK), -1);
}

TEST(two_copies_each_keep_their_game_even_on_one_board) {
  static const char *const boards[] = {WARM_UP, FARTHEST};
  for (int i = 0; i < LENGTH(boards); i++) {
    Driver_start_afresh();
    launch_board(boards[i]);
    App *early = put_aside();
    launch_board(FARTHEST);
    press(FOUR_MOVES);
    stop_and_go_back_to(early);
    press(LEFT RIGHT LEFT);
    start("");
    assert_true(KLIZA(running)->unfinished.count == 2 && has_saved_game(4) && has_saved_game(3));
    press("\r");
    see("3x3, 4 moves");
    press(DOWN "\r");
    assert_int_equal(KLIZA(running)->game.cursor, 4);
  }
}

TEST(games_set_aside_open_after_an_editor_has_saved_them) {
  assert_true(Files_make_folders(STATE));
  write_file(
      STATE "games.txt",
      "tilescope games 2\r\nboard 867/254/3X1\r\ngoal standard\r\nmoves LRL\r\n"
      "cursor 3\r\nmilliseconds 900\r\nassisted no\r\nend \r\n\r\n"
      "board 867/254/3X1\ngoal standard\nmoves LRLR\ncursor 4\nmilliseconds 1\nassisted no\nend");
  start("");
  assert_true(KLIZA(running)->unfinished.count == 2 && has_saved_game(4) && has_saved_game(3));
}

TEST(only_a_short_game_is_replaced_and_only_after_a_notice) {
  launch_board(FARTHEST);
  press(SIXTEEN_MOVES PASTE(WARM_UP));
  see("Your unfinished game is kept");
  press(FOUR_MOVES PASTE("123/4X8/765"));
  see("replaces your saved game");
  press(LEFT);
  start("");
  assert_true(KLIZA(running)->unfinished.count == 2 && has_saved_game(16) && has_saved_game(1));
  launch_board(FARTHEST);
  press("n");
  see("Give up the game in progress?");
  press("y");
  start("");
  assert_true(KLIZA(running)->unfinished.count == 1 && has_saved_game(1));
}

TEST(settings_and_recent_files_from_two_copies_all_hold) {
  write_file("one.txt", ONE_MOVE);
  write_file("other.txt", ONE_MOVE);
  start("");
  press("f" ESC);
  App *early = put_aside();
  start("one.txt");
  press(FLIP_ARROWS);
  stop_and_go_back_to(early);
  press("," DOWN "\r" ESC "fother.txt\r");
  assert_file(CONFIG "settings.txt",
              "tilescope settings 2\nlanguage auto\ntheme high-contrast\narrows gap\nanimation "
              "on\nhover off\ntiles rows\n");
  start("");
  assert_int_equal(Profile_recent(running)->count, 2);
}

TEST(each_result_that_is_not_saved_says_so) {
  assert_true(Files_make_folders(STATE) &&
              symlink("nowhere/records.txt", STATE "records.txt") == 0);
  launch_board(ONE_MOVE);
  for (int i = 0; i < 2; i++) {
    press(i ? PASTE(WARM_UP) "41256" : "6");
    see("This result could not be saved");
    pass_time(4000);
    press("0");
    see("It could not be saved.");
    see_no("your best time");
  }
}

TEST(saved_files_behind_links_are_updated_in_place) {
  assert_true(Files_make_folders(CONFIG) && Files_make_folders(STATE) && mkdir("dots", 0700) == 0);
  write_file("dots/settings", "tilescope settings 1\nanimation off\nhover off\ntiles rows\n");
  assert_int_equal(symlink("../../dots/settings", CONFIG "settings.txt") ||
                       symlink("../../../dots/game", STATE "game.txt"),
                   0);
  launch_board(WARM_UP);
  press(FLIP_ARROWS "4");
  assert_true(Files_is_regular("dots/game"));
  press("1256");
  assert_false(Files_is_regular("dots/game"));
  assert_file("dots/settings", "tilescope settings 2\nlanguage auto\ntheme standard\narrows "
                               "gap\nanimation off\nhover off\ntiles rows\n");
  struct stat status;
  assert_true(lstat(CONFIG "settings.txt", &status) == 0 && S_ISLNK(status.st_mode));
  assert_true(lstat(STATE "game.txt", &status) == 0 && S_ISLNK(status.st_mode));
}

TEST(profile_in_memory_neither_reads_nor_writes) {
  launch_board(FARTHEST);
  press("m" FOUR_MOVES);
  in_memory = true;
  launch_board(WARM_UP);
  assert_true(KLIZA(running)->unfinished.count == 0 &&
              Profile_setting(running, SETTING_ARROWS) == ARROWS_MOVE_TILE);
  press("41256");
  see("your best time");
  stop();
  assert_true(Files_is_regular(STATE "game.txt") && !Files_is_regular(STATE "records.txt"));
}

static void hold_until_released(void *released, Progress *progress) {
  while (!*(atomic_bool *)released && !Progress_cancelled(progress))
    usleep(1000);
}

static void do_nothing(App *app, void *context, bool cancelled) {
  (void)app;
  (void)context;
  (void)cancelled;
}

TEST(every_key_pressed_during_a_task_acts_unless_it_is_cancelled) {
  static const JobKind slow = {hold_until_released, do_nothing, "Waiting"};
  for (int cancels = 0; cancels < 2; cancels++) {
    atomic_bool released = false;
    start("tetromino");
    Jobs_start(running, &slow, &released);
    for (int i = 0; i < 500; i++)
      press_in_haste(RIGHT "ㅣ");
    press_in_haste(cancels ? ESC : "");
    released = true;
    press("m");
    see(cancels ? "step 0/" : "step 1,000/");
  }
}

TEST(picker_lists_every_name_of_a_large_folder) {
  write_file("0", "");
  for (int i = 1; i < 30000; i++)
    assert_int_equal(link("0", PHRASE("%05d", i)), 0);
  start("");
  press("f");
  for (int i = 0; i < 2999; i++)
    press_in_haste(PAGE_DOWN);
  press(DOWN);
  see("► 29991");
}

TEST(unknown_view_is_a_usage_error_however_the_program_starts) {
  static const char *const starts[] = {"", "tetromino", "kliza", "--daily", ONE_MOVE};
  for (int i = 0; i < LENGTH(starts); i++) {
    start(PHRASE("%s --view nonsense", starts[i]));
    assert_true(running->quitting);
    assert_non_null(strstr(running->failure.text, "invalid value 'nonsense' for --view"));
  }
  start("--view shapes");
  see("[Shapes]");
}

TEST(grid_editor_resizes_the_side_that_its_keys_name) {
  start("tetromino");
  press("e]]");
  see("A 5x7 grid");
  press("{[");
  see("A 4x6 grid");
}

SUITE(NO_LOST_WORK_SUITE, SCREEN_TEST(one_modes_options_never_reach_the_other),
      SCREEN_TEST(game_is_hidden_wherever_its_clock_stands_still),
      SCREEN_TEST(looking_at_the_answer_of_a_long_solve_asks_first),
      SCREEN_TEST(each_view_that_shows_a_solution_makes_the_solve_assisted),
      SCREEN_TEST(each_view_of_the_search_asks_before_it_forfeits_a_round),
      SCREEN_TEST(points_fall_with_the_rank),
      SCREEN_TEST(only_a_new_game_ends_a_match_and_it_asks_first),
      SCREEN_TEST(records_from_home_leave_the_open_file_alone),
      SCREEN_TEST(half_a_number_does_not_outlive_a_dialog),
      SCREEN_TEST(quitting_a_tiny_window_asks_about_edits),
      SCREEN_TEST(one_copy_solving_does_not_remove_anothers_game),
      SCREEN_TEST(two_copies_each_keep_their_game_even_on_one_board),
      SCREEN_TEST(games_set_aside_open_after_an_editor_has_saved_them),
      SCREEN_TEST(only_a_short_game_is_replaced_and_only_after_a_notice),
      SCREEN_TEST(settings_and_recent_files_from_two_copies_all_hold),
      SCREEN_TEST(each_result_that_is_not_saved_says_so),
      SCREEN_TEST(saved_files_behind_links_are_updated_in_place),
      SCREEN_TEST(profile_in_memory_neither_reads_nor_writes),
      SCREEN_TEST(every_key_pressed_during_a_task_acts_unless_it_is_cancelled),
      SCREEN_TEST(picker_lists_every_name_of_a_large_folder),
      SCREEN_TEST(unknown_view_is_a_usage_error_however_the_program_starts),
      SCREEN_TEST(grid_editor_resizes_the_side_that_its_keys_name));
