/* What surrounds the two modes: home, help, lessons, the picker and the sizes of the screen. */
#include <string.h>
#include <sys/stat.h>

#include "modes/modes.h"
#include "puzzles/tetromino/puzzle.h"
#include "screens/driver.h"
#include "screens/gallery.h"
#include "shell/offers.h"
#include "shell/program.h"
#include "ui/profile.h"

TEST(every_shipped_puzzle_opens_from_home) {
  start("");
  int counts[PUZZLE_COUNT] = {0};
  for (int i = 0; i < running->library.puzzle_count; i++) {
    const ShippedPuzzle *puzzle = &running->library.puzzles[i];
    Gallery_open_samples(running, App_mode_for(running, puzzle->type));
    resize(100, 40);
    click_on(puzzle->title);
    see(puzzle->type == &TETROMINO_PUZZLE ? "[Search]" : "[Play]");
    assert_int_equal(shows("UNSOLVABLE"), strcmp(puzzle->file, "impossible.txt") == 0);
    counts[PuzzleType_index(puzzle->type)]++;
    press(ESC);
  }
  assert_true(counts[0] >= 6 && counts[1] >= 6);
}

/* Each page's text makes a claim about the screen under it. */
TEST(lessons_show_what_their_pages_say) {
  static const char *const claims[][8] = {
      {"step 0/", "Start a path at (0,0)", "► 4 (0,3)", "Backtrack: step back and unmark (0,3)",
       "step 6/", "The winner is"},
      {"Start a path at (0,0)", "Go right", "Go down and mark (1,2)", "step 8/"},
      {"Four cells", "Backtrack: step back and unmark", "# no unmark", "step 40/",
       "Wrong: it answers", "[Never unmark]"},
      {"step 0/", "► 3 (0,2)", "► 3 (1,2) 24", "T0 T90 T180 T270", "answers 28",
       "8 + 9 + 7 + 8 = 32 beats", "8 + 9 + 7 + 8 = 32 beats", "[Branch from the second cell]"},
      {"step 5/", "30x40"},
      {"step 0/", "WINNER 29", "WINNER 29", "WINNER 29"},
      {"step 3/", "= 32"},
      {"step 0/", "gives a new board", "step 2/", "queued queued", "PATH OF LENGTH 6"},
      {"queued queued", "d=3", "depth 6", "moves 6", "STACK:", "moves 21,238"},
      {"only goes back", "d=3", "it is queued again", "[No seen set]"},
      {"inversions 1", "inversions 1", "inversions 3", "inversions 3", "boards popped 181,439"},
      {"moves 6", "boards popped 181,439"},
      {"queued queued", "PATH OF LENGTH 6"},
  };
  start("");
  resize(100, 36);
  assert_int_equal(running->library.lesson_count, LENGTH(claims));
  for (int i = 0; i < LENGTH(claims); i++) {
    const Lesson *lesson = &running->library.lessons[i];
    click_on("Lessons");
    click_on(lesson->title);
    for (int page = 0; page < lesson->page_count; page++) {
      see(lesson->pages[page].text);
      /* The view's own sentence is not shown in a lesson, but still says where the search is. */
      if (!strstr(running->frame.sentence.text, claims[i][page]))
        see(claims[i][page]);
      press(lesson->pages[page].predicts ? "\r" BACKSPACE "\r" : "\r");
    }
    if (lesson->leads_to_judge) {
      see(lesson->pages[0].type == &TETROMINO_PUZZLE ? "14500" : "25140");
      see_no("Lessons");
    } else {
      see("[Lessons]");
    }
    press(ESC);
    see("Lessons");
  }
}

TEST(footer_and_help_come_from_the_key_table) {
  start("tetromino");
  click_on("Space play");
  see("Space pause");
  Offers offers = Offers_at(running, 0);
  press("?");
  for (int i = 0; i < offers.count; i++) {
    const char *help = Keymap_binding(offers.items[i].action)->help;
    if (!shows(help))
      press("\r");
    see(help);
  }
  press(ESC ESC);
  see("Lessons");
  press(ESC);
  assert_false(running->quitting);
  press("ㅂ");
  assert_true(running->quitting);
}

TEST(picker_completes_previews_and_keeps_the_puzzle_on_an_error) {
  mkdir("week 1", 0700);
  write_file("week 1/good.txt", "1 2 3\n4 5 X\n7 8 6\n");
  write_file("week 1/bad\033c%s.txt", "1 2 3\n4 5 5\n7 8 X\n");
  launch_board("413/725/X86");
  press("fwe\tb");
  see("bad?c%s.txt:2:5: tile 5 is repeated");
  press("\r");
  see("[Open a file]");
  see("413/725/X86");
  press("\177g");
  see("A 3x3 board");
  press("\r");
  see("123/45X/786");
  press("f");
  see("good.txt recent");
}

TEST(pasted_text_opens_and_never_acts_as_keys) {
  launch_board("413/725/X86");
  press(PASTE("q\033[Dhjkl\003"));
  assert_false(running->quitting);
  see("pasted text:1:1:");
  see("moves 0");
  see("fewest possible 6");
  press(PASTE("예제 입력 1\r1 4\r5 6 7 8\r") END);
  see("5 + 6 + 7 + 8 = 26");
}

TEST(every_view_works_at_every_size_and_in_every_look) {
  static const Spot sizes[] = {{12, 40}, {18, 60}, {24, 80}, {48, 160}};
  for (int i = 0; i < 24; i++) {
    start(i % 2 ? "tetromino" : "kliza 123/45X/786");
    running->frame.canvas.ascii = i / 8 == 1;
    running->frame.canvas.colour = i / 8 != 2;
    resize(sizes[i / 2 % 4].column, sizes[i / 2 % 4].row);
    press(i % 2 ? "G" : "6");
    for (int view = 0; view < running->mode->view_count; view++) {
      see(PHRASE("[%s]", running->view->title));
      see("? help");
      assert_true(running->frame.sentence.text[0]);
      for (int at = 0; running->frame.canvas.ascii &&
                       at < running->frame.canvas.width * running->frame.canvas.height;
           at++)
        assert_in_range(running->frame.canvas.cells[at].code, ' ', '~');
      press("\t");
    }
  }
}

TEST(too_small_a_screen_keeps_its_state_and_still_quits) {
  start("tetromino");
  press(RIGHT);
  resize(39, 12);
  see("Needs 40x12");
  press(RIGHT ESC);
  resize(80, 24);
  see("step 1/");
  resize(1, 1);
  press("q");
  assert_true(running->quitting);
}

TEST(projector_keeps_the_board_the_stack_and_the_sentence) {
  start("tetromino");
  press(RIGHT "z");
  see("CALL STACK");
  see_no("CODE");
  assert_int_equal(role_of("Start a path at (0,0)"), ROLE_BAND);
  assert_int_equal(Profile_theme(running, (Theme){.palette = PALETTE_256}).palette,
                   PALETTE_CONTRAST);
}

TEST(settings_are_kept) {
  start("");
  press("," DOWN "\r");
  start("");
  assert_int_equal(Profile_theme(running, (Theme){.palette = PALETTE_256}).palette,
                   PALETTE_CONTRAST);
}

static int entries_on_screen(void) {
  int count = 0;
  for (size_t i = 0; i < running->frame.hotspot_count; i++)
    count += running->frame.hotspots[i].command.action == ACTION_PICK;
  return count;
}

TEST(home_is_short_and_nothing_moves_when_an_entry_arrives) {
  start("");
  static const char *const titles[] = {"Watch the search", "Beat the search", "Watch BFS",
                                       "Learn to solve it", "Lessons"};
  assert_int_equal(entries_on_screen(), 12);
  Spot places[LENGTH(titles)];
  for (int i = 0; i < LENGTH(titles); i++)
    places[i] = place_of(titles[i]);
  press("\r");
  see("PLAYING");
  press(ESC RIGHT DOWN "\r");
  see("PLAYING");
  press(PASTE("413/725/X86") "4" ESC);
  see("Back to your grid");
  see("Continue your game");
  assert_int_equal(entries_on_screen(), 14);
  for (int i = 0; i < LENGTH(titles); i++)
    assert_true(Spot_equal(places[i], place_of(titles[i])));
  resize(40, 12);
  for (int i = 0; i < LENGTH(titles); i++)
    see(titles[i]);
}

TEST(one_key_from_home_watches_either_search_or_plays) {
  static const char *const views[] = {"search", "play", "bfs"};
  for (int i = 0; i < LENGTH(views); i++) {
    start("");
    press(PHRASE(DOWN "%d", i + 1));
    assert_string_equal(running->view->name, views[i]);
    assert_int_equal(shows("PLAYING"), i != 1);
  }
}

TEST(arrows_at_home_lead_to_the_same_column_from_either) {
  start("");
  press(RIGHT RIGHT "\r");
  assert_string_equal(running->view->name, "play");
  press(ESC LEFT LEFT "\r");
  assert_string_equal(running->view->name, "search");
}

TEST(course_opens_from_home_and_returns_there) {
  start("");
  click_on("Learn to solve it");
  see("Put 1 in its place");
  press(ESC);
  see("Beat the search");
}

TEST(an_experiment_alone_names_its_mode) {
  for (int mode = 0; mode < MODE_COUNT; mode++) {
    for (int i = 1; i < MODES[mode]->experiments->count; i++) {
      start(PHRASE("--experiment %s", MODES[mode]->experiments->list[i].name));
      assert_ptr_equal(running->mode, MODES[mode]);
      assert_int_equal(MODES[mode]->experiments->in_use(running), i);
    }
  }
}

TEST(dialog_dims_what_is_behind_it) {
  start("kliza 413/725/X86");
  assert_true(cells_with(ROLE_TILE) > 0);
  press("b");
  assert_true(cells_with(ROLE_TILE) == 0 && cells_with(ROLE_DIMMED) > 0);
  assert_int_equal(role_of("3x3"), ROLE_SELECTED);
  assert_readable();
}

SUITE(SHELL_SUITE, SCREEN_TEST(every_shipped_puzzle_opens_from_home),
      SCREEN_TEST(lessons_show_what_their_pages_say),
      SCREEN_TEST(footer_and_help_come_from_the_key_table),
      SCREEN_TEST(picker_completes_previews_and_keeps_the_puzzle_on_an_error),
      SCREEN_TEST(pasted_text_opens_and_never_acts_as_keys),
      SCREEN_TEST(every_view_works_at_every_size_and_in_every_look),
      SCREEN_TEST(too_small_a_screen_keeps_its_state_and_still_quits),
      SCREEN_TEST(projector_keeps_the_board_the_stack_and_the_sentence),
      SCREEN_TEST(settings_are_kept),
      SCREEN_TEST(home_is_short_and_nothing_moves_when_an_entry_arrives),
      SCREEN_TEST(one_key_from_home_watches_either_search_or_plays),
      SCREEN_TEST(arrows_at_home_lead_to_the_same_column_from_either),
      SCREEN_TEST(course_opens_from_home_and_returns_there),
      SCREEN_TEST(an_experiment_alone_names_its_mode), SCREEN_TEST(dialog_dims_what_is_behind_it));
