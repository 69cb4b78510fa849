/* There is little to learn, and what has been learned is remembered. */
#include <ctype.h>
#include <string.h>

#include "screens/driver.h"

#define STATE ".local/state/tilescope/"
#define WARM_UP "kliza 413/725/X86"

static const struct {
  const char *command_line, *keys;
} PLACES[] = {{"", ""},
              {"tetromino", ""},
              {"tetromino --size 200x200", END},
              {"tetromino --view shapes", ""},
              {"tetromino --view play", ""},
              {"tetromino --view result", ""},
              {"tetromino --view race", ""},
              {"tetromino", "e"},
              {"tetromino", "p"},
              {WARM_UP, ""},
              {WARM_UP, "i"},
              {WARM_UP, "41256"},
              {WARM_UP, "4133256\r"},
              {WARM_UP, "e"},
              {WARM_UP " --view solution", ""},
              {WARM_UP " --view bfs", ""},
              {WARM_UP " --view records", ""},
              {"", UP "\r\r"},
              {"", UP RIGHT "\r"}};

/* Moving and panning are one meaning, a direction; so are all races, a file of
 * either kind, and code in any language. */
static int meaning_of(Action action, uint32_t letter) {
  return strchr("hjklwasd", tolower((int)letter))          ? ACTION_COUNT
         : action == ACTION_PROGRAM                        ? ACTION_OPEN
         : action == ACTION_RIVAL || action == ACTION_RACE ? ACTION_EXPERIMENT
         : action == ACTION_LANGUAGE                       ? ACTION_DETAILS
                                                           : (int)action;
}

TEST(a_letter_has_one_meaning_in_either_case) {
  int meanings[128] = {0};
  for (Action action = 0; action < ACTION_COUNT; action++) {
    const Binding *binding = Keymap_binding(action);
    for (const KeyUse *use = binding->uses; use < binding->uses + LENGTH(binding->uses); use++) {
      if (use->key >= 128 || !isalpha((int)use->key))
        continue;
      int *known = &meanings[tolower((int)use->key)];
      int meaning = meaning_of(action, use->key);
      bool has_arrows = false;
      for (int i = 0; i < LENGTH(binding->uses); i++)
        has_arrows |= binding->uses[i].key == KEYCODE_DOWN ||
                      binding->uses[i].key == KEYCODE_LEFT ||
                      binding->uses[i].key == KEYCODE_SHIFT_DOWN;
      if ((*known && *known != meaning) || (meaning == ACTION_COUNT && !has_arrows))
        fail_msg("'%c' has a second meaning: %s", (int)use->key, binding->word);
      *known = meaning;
    }
  }
}

/* Help writes each key in the accent colour, and two spaces after it. */
static int keys_listed(void) {
  int count = 0;
  for (int y = 1; y < screen()->height - 1; y++)
    for (int x = 2; x < screen()->width; x++)
      count += Canvas_cell(screen(), x, y)->ink == ROLE_ACCENT &&
               Canvas_cell(screen(), x - 1, y)->ink != ROLE_ACCENT;
  return count;
}

TEST(help_opens_on_at_most_twelve_keys) {
  for (int i = 0; i < LENGTH(PLACES); i++) {
    Driver_start_afresh();
    start(PLACES[i].command_line);
    press(PLACES[i].keys);
    resize(160, 48);
    press("?");
    see("[Help]");
    assert_in_range(keys_listed(), 3, 12);
  }
}

TEST(escape_is_in_the_footer_everywhere_but_home) {
  for (int i = 0; i < LENGTH(PLACES); i++) {
    Driver_start_afresh();
    start(PLACES[i].command_line);
    press(PLACES[i].keys);
    for (int width = 40; width <= 160; width += 20) {
      resize(width, 24);
      char footer[161] = "";
      for (int x = 0; x < width; x++)
        footer[x] =
            (char)(Canvas_cell(screen(), x, 23)->code | !Canvas_cell(screen(), x, 23)->code);
      assert_int_equal(strstr(footer, "Esc ") != NULL, i > 0);
    }
  }
}

TEST(a_mode_has_three_tabs_and_escape_retraces_the_way_below_them) {
  start("tetromino");
  see("[Search] Shapes Play 5x5");
  press("\t\t\t");
  see("[Search]");
  press(END);
  see("Enter result");
  press("\r");
  see("Search Shapes Play [Result]");
  press(ESC);
  see("[Search]");
  start(WARM_UP);
  see("[Play] Solution BFS 413");
  press("4133256");
  see("# records");
  press("#\r");
  see("BFS [Review]");
  press(ESC);
  see("[Records]");
  press(ESC);
  see("[Play]");
  press(ESC);
  click_on("Records");
  press(ESC);
  see("Lessons");
}

TEST(every_released_view_opens_what_it_named) {
  static const char *const views[][2] = {{"tetromino --view search", "[Search]"},
                                         {"tetromino --view shapes", "[Shapes]"},
                                         {"tetromino --view result", "[Result]"},
                                         {"tetromino --view play", "[Play]"},
                                         {"kliza --view play", "[Play]"},
                                         {"--view solution", "[Solution]"},
                                         {"--view bfs", "[BFS]"},
                                         {"--view review", "[Review]"},
                                         {"--view records", "[Records]"},
                                         {"tetromino --zoom tree", "● tree"},
                                         {"--view bfs --zoom map", "● map"},
                                         {"--view bfs --zoom step", "● step"}};
  for (int i = 0; i < LENGTH(views); i++) {
    start(views[i][0]);
    see(views[i][1]);
  }
}

TEST(home_has_todays_puzzles_and_ticks_those_that_are_done) {
  static const char *const logs[] = {
      "looked kliza 20812 3x3 end", "finished kliza 20811 3x3 20 9000 end",
      "finished kliza 20812 3x3 20 9000 end", "finished tetromino 20812 grid 1 572 end"};
  assert_true(Files_make_folders(STATE));
  for (int i = 0; i < LENGTH(logs); i++) {
    write_file(STATE "daily.txt", PHRASE("tilescope daily 2\n%s\n", logs[i]));
    start("");
    for (int small = 0; small < 2; small++) {
      see("Board of the day");
      see("Grid of the day");
      assert_int_equal(shows("Board of the day ✓"), i == 2);
      assert_int_equal(shows("Grid of the day ✓"), i == 3);
      resize(40, 12);
    }
  }
  Driver_start_afresh();
  start("");
  click_on("Grid of the day");
  claim_piece(0);
  press("\r" ESC ESC);
  see("Grid of the day ✓");
}

TEST(a_lesson_opens_where_it_was_left_and_is_ticked_when_finished) {
  start("");
  const Lesson *first = &running->library.lessons[0];
  int pages = first->page_count;
  press(UP "\r\r\r");
  see(PHRASE("2/%d", pages));
  start("");
  press(UP "\r");
  see(PHRASE("2/%d", pages));
  see_no("✓");
  press("\r");
  assert_int_equal(running->lesson.page, 1);
  while (running->lesson.page + 1 < pages)
    press(running->predict ? ESC : "\r");
  start("");
  press(UP "\r");
  see("✓");
  press("\r");
  assert_ptr_equal(running->lesson.lesson, &running->library.lessons[1]);
  press(ESC UP "\r" UP "\r");
  assert_int_equal(running->lesson.page, 0);
}

TEST(own_lessons_keep_their_places_apart) {
  static const char *const lessons[] = {
      "title A\npuzzle ties.txt\ntext One\ntext Two\ntext End\n",
      "title A\npuzzle decoy.txt\ntext One\ntext Two\ntext End\n"};
  write_file("lesson.txt", lessons[0]);
  start("lesson.txt");
  press("\r");
  write_file("lesson.txt", lessons[1]);
  start("lesson.txt");
  see("1/3");
  write_file("lesson.txt", lessons[0]);
  start("lesson.txt");
  see("2/3");
}

TEST(progress_from_two_copies_is_all_kept) {
  start("");
  App *early = running;
  running = NULL;
  start("");
  click_on("Learn to solve it");
  press("\t\t");
  stop();
  running = early;
  press(UP "\r\r\r");
  assert_file(STATE "progress.txt", "tilescope progress 2\ncourse:level 2\npage:dfs.txt 1\n");
  start("");
  click_on("Learn to solve it");
  press("\t");
  assert_file(STATE "progress.txt", "tilescope progress 2\npage:dfs.txt 1\ncourse:level 3\n");
}

SUITE(FIRST_USE_SUITE, SCREEN_TEST(a_letter_has_one_meaning_in_either_case),
      SCREEN_TEST(help_opens_on_at_most_twelve_keys),
      SCREEN_TEST(escape_is_in_the_footer_everywhere_but_home),
      SCREEN_TEST(a_mode_has_three_tabs_and_escape_retraces_the_way_below_them),
      SCREEN_TEST(every_released_view_opens_what_it_named),
      SCREEN_TEST(home_has_todays_puzzles_and_ticks_those_that_are_done),
      SCREEN_TEST(a_lesson_opens_where_it_was_left_and_is_ticked_when_finished),
      SCREEN_TEST(own_lessons_keep_their_places_apart),
      SCREEN_TEST(progress_from_two_copies_is_all_kept));
