/* Hovering and dragging, pasted moves, and the copy key. */
#include <string.h>

#include "modes/kliza/state.h"
#include "modes/kliza/views/course.h"
#include "modes/kliza/views/review.h"
#include "screens/driver.h"
#include "shell/pointer.h"
#include "ui/profile.h"

#define WARM_UP "413/725/X86"
#define WARM_UP_SOLVE "D2LULU"
#define LONG_GAME "7777777777777777777777777777777"

enum { PRESS = 0, DRAG = 32, HOVER = 35 };

static const Game *game(void) {
  return &KLIZA(running)->game;
}

static Rect area_of(int cell) {
  for (size_t i = 0; i < running->frame.hotspot_count; i++) {
    Hotspot spot = running->frame.hotspots[i];
    if (spot.command.action == ACTION_PICK && spot.command.argument == cell)
      return spot.area;
  }
  fail_msg("cell %d cannot be clicked", cell);
  return (Rect){0};
}

static Phrase report(int button, int cell, int nudge) {
  Rect area = area_of(cell);
  return Format_phrase("\033[<%d;%d;%dM", button, area.x + 1 + nudge,
                       area.y + 1 + (area.height - 1) / 2);
}

static void point(int button, int cell) {
  press(report(button, cell, 0).text);
}

static void paste(const char *text) {
  Buffer keys = {0};
  Buffer_printf(&keys, PASTE("%s"), text);
  press(Buffer_text(&keys));
  Buffer_free(&keys);
}

/* Decodes the request that is waiting for the terminal. */
static void take_clipboard(Buffer *text) {
  static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  const char *at = Buffer_text(&running->to_terminal);
  assert_int_equal(strncmp(at, "\033]52;c;", 7), 0);
  Buffer_clear(text);
  unsigned bits = 0;
  int count = 0;
  for (at += 7; *at != '=' && *at != '\a'; at++) {
    bits = (bits & 0xFF) << 6 | (unsigned)(strchr(digits, *at) - digits);
    count += 6;
    if (count >= 8) {
      count -= 8;
      Buffer_add_char(text, (char)(bits >> count));
    }
  }
}

TEST(hovering_slides_each_run_in_line_and_ignores_the_rest) {
  for (int cell = 0; cell < 9; cell++) {
    Driver_start_afresh();
    launch_board("845/1X2/763 --hover");
    point(HOVER, cell);
    assert_int_equal(game()->now.gap, cell % 2 ? cell : 4);
    see_no("neither");
  }
  launch_board(WARM_UP " --hover");
  point(HOVER, 0);
  assert_int_equal(game()->cursor, 2);
  /* Undoing puts a tile under the pointer, which has not entered it. */
  press("u");
  press(report(HOVER, 0, 1).text);
  assert_int_equal(game()->cursor, 0);
}

TEST(hovering_drops_no_move_of_a_burst_at_any_size) {
  static const Spot sizes[] = {{12, 40}, {24, 80}, {48, 160}};
  Rng rng = {7};
  for (int i = 0; i < LENGTH(sizes); i++) {
    Driver_start_afresh();
    start("kliza --size 4 --hover");
    resize(sizes[i].column, sizes[i].row);
    Board expected = game()->now;
    Buffer burst = {0};
    for (int made = 0; made < 200;) {
      Move move = (Move)Rng_between(&rng, 0, MOVE_COUNT - 1);
      if (Board_target(&expected, move) < 0)
        continue;
      Board_slide(&expected, move);
      Buffer_add_text(&burst, report(HOVER, expected.gap, 0).text);
      Buffer_add_text(&burst, report(HOVER, expected.gap, 1).text);
      made++;
    }
    press_in_haste(Buffer_text(&burst));
    assert_int_equal(game()->cursor, 200);
    assert_true(Board_equal(&game()->now, &expected));
    Buffer_free(&burst);
  }
}

TEST(hovering_acts_only_on_a_board_in_play) {
  static const char *const elsewhere[] = {"7 ", "b", ",", "?", "e", CTRL_Y, "\typ", "41256", ESC};
  for (int i = 0; i < LENGTH(elsewhere); i++) {
    Driver_start_afresh();
    launch_board(WARM_UP " --hover");
    assert_true(Pointer_hovers(running));
    press(elsewhere[i]);
    assert_false(Pointer_hovers(running));
    int changes = KLIZA(running)->attempt.changes;
    const View *top = App_top(running);
    for (int at = 0; at < 80 * 24; at += 3)
      press_in_haste(PHRASE("\033[<35;%d;%dM", at % 80 + 1, at / 80 + 1));
    assert_int_equal(KLIZA(running)->attempt.changes, changes);
    assert_ptr_equal(App_top(running), top);
  }
  launch_board("123/456/78X --hover");
  assert_false(Pointer_hovers(running));
  launch_board(WARM_UP);
  assert_false(Pointer_hovers(running));
  point(HOVER, 3);
  assert_int_equal(game()->cursor, 0);
  launch_board(WARM_UP " --hover");
  Course_open(running);
  pass_time(1);
  see("[Learn to solve it]");
  assert_true(Pointer_hovers(running));
}

TEST(dragging_leads_the_gap_or_carries_a_tile) {
  launch_board(WARM_UP);
  point(PRESS, 3);
  point(DRAG, 6);
  point(DRAG, 3);
  assert_int_equal(game()->cursor, 1);
  press("u");
  press(PHRASE("\033[<0;1;5M%s", report(DRAG, 3, 0).text));
  assert_int_equal(game()->cursor, 0);
  point(PRESS, 3);
  static const int way[] = {0, 3, 0, 1, 4, 5, 8};
  for (int i = 0; i < LENGTH(way); i++)
    point(DRAG, way[i]);
  see("Solved in 8 moves");
}

TEST(pasted_moves_that_solve_are_reviewed_and_not_recorded) {
  static const struct {
    const char *keys, *moves;
    int length;
  } cases[] = {
      {"", WARM_UP_SOLVE, 6}, {"8", "d2lulu\n", 6}, {"4", "LULU", 6}, {"88", "6\nD2LULU", 6}};
  for (int i = 0; i < LENGTH(cases); i++) {
    Driver_start_afresh();
    launch_board(WARM_UP);
    press(cases[i].keys);
    paste(cases[i].moves);
    press("y");
    assert_non_null(Review_past_game(running));
    assert_int_equal(Review_past_game(running)->moves.length, cases[i].length);
    assert_true(game()->assisted);
    assert_int_equal(Profile_all_records(running)->count, 0);
  }
}

TEST(pasted_moves_go_on_from_the_position_after_a_question) {
  launch_board(WARM_UP);
  press("7");
  paste("DL");
  press("y");
  see("Made 2 pasted moves");
  assert_int_equal(game()->now.gap, 1);
  Driver_start_afresh();
  launch_board(WARM_UP);
  press(LONG_GAME);
  paste(WARM_UP_SOLVE);
  see("Paste anyway?");
  press(ESC);
  assert_false(game()->assisted);
  paste("board " WARM_UP "\nmoves L");
  see("Give up the game");
  press("y");
  assert_int_equal(game()->cursor, 1);
  assert_int_equal(game()->now.gap, 7);
}

TEST(a_bad_paste_is_named_and_changes_nothing) {
  static const char *const cases[][2] = {
      {"DD", "move 2 (D) cannot be made, counting from the present position"},
      {"D2LULUU", "move 7 (U) cannot be made, counting from the board's start"},
      {"D2LQLU", "Pasted text:1:4: 'D2LQLU' is not a move"},
      {"D0", "no moves"},
      {"3 DL", "not the number of its moves, 2"},
      {"board " WARM_UP "\nmoves UURDRD", "These letters follow the gap"},
      {"board " WARM_UP "\ngoal 12/3X\nmoves D", "Pasted text:2:1: "},
      {"board 413/725/X88\nmoves D", "Pasted text:1:1: "}};
  launch_board(WARM_UP);
  press("7");
  int changes = KLIZA(running)->attempt.changes;
  for (int i = 0; i < LENGTH(cases); i++) {
    paste(cases[i][0]);
    see(cases[i][1]);
    assert_int_equal(KLIZA(running)->attempt.changes, changes);
    assert_false(game()->assisted);
  }
  paste("Round\n1 2 3\n4 5 0\n7 8 6");
  see("123/45X/786");
}

TEST(a_copy_pastes_back_anywhere_as_the_same_game) {
  static const char *const deals[] = {"--size 100", "--size 2", "--size 3 --goal snail",
                                      "--size 2x7", "--goal 87X/654/321"};
  static Game before;
  Buffer text = {0};
  /* Each with moves and without; the largest, which is slow to solve, only with. */
  for (int i = 1; i < 2 * LENGTH(deals); i++) {
    Driver_start_afresh();
    start(PHRASE("kliza %s", deals[i / 2]));
    press(i % 2 ? UP DOWN DOWN UP : "");
    Game_copy(&before, game());
    press(CTRL_Y);
    take_clipboard(&text);
    resize(40, 12);
    see("board ");
    assert_readable();
    Driver_start_afresh();
    start(i % 2 ? "" : "tetromino");
    paste(Buffer_text(&text));
    assert_true(Board_equal(&game()->start, &before.start));
    assert_true(Board_equal(&game()->goal, &before.goal));
    assert_true(Board_equal(&game()->now, &before.now));
    assert_int_equal(game()->cursor, before.cursor);
    assert_int_equal(game()->assisted, i % 2);
  }
  Game_free(&before);
  Buffer_free(&text);
}

TEST(the_text_on_screen_pastes_back_though_it_is_wrapped) {
  static Game before;
  Buffer text = {0};
  start("kliza --size 6");
  for (int i = 0; i < 20; i++)
    press(UP UP LEFT LEFT DOWN DOWN RIGHT RIGHT);
  Game_copy(&before, game());
  press(CTRL_Y);
  resize(41, 24);
  for (int y = 2; y < 18; y++) {
    for (int x = 0; x < 41; x++)
      Buffer_add_char(&text, (char)Canvas_cell(screen(), x, y)->code);
    Buffer_add_char(&text, '\r');
  }
  Driver_start_afresh();
  start("");
  paste(Buffer_text(&text));
  assert_int_equal(game()->cursor, before.cursor);
  assert_true(Board_equal(&game()->now, &before.now));
  Game_free(&before);
  Buffer_free(&text);
}

TEST(copying_waits_in_the_footer_for_a_solve_and_never_shows_a_paused_board) {
  launch_board(WARM_UP);
  resize(200, 48);
  see_no("^Y copy");
  press("4 " CTRL_Y);
  see_no(WARM_UP);
  assert_int_equal(running->to_terminal.length, 0);
  press(" 1256");
  see("^Y copy");
  press(CTRL_Y);
  see("board " WARM_UP " goal standard moves D2LULU");
}

TEST(moves_too_many_for_a_clipboard_are_left_out) {
  Buffer text = {0};
  launch_board(WARM_UP);
  for (int i = 0; i < 200001; i++)
    Buffer_add_text(&text, "DU");
  paste(Buffer_text(&text));
  press("y" CTRL_Y);
  see("only the board");
  take_clipboard(&text);
  assert_string_equal(Buffer_text(&text), "board " WARM_UP "\ngoal standard\nmoves -\n");
  Buffer_free(&text);
}

SUITE(MOUSE_AND_PASTE_SUITE, SCREEN_TEST(hovering_slides_each_run_in_line_and_ignores_the_rest),
      SCREEN_TEST(hovering_drops_no_move_of_a_burst_at_any_size),
      SCREEN_TEST(hovering_acts_only_on_a_board_in_play),
      SCREEN_TEST(dragging_leads_the_gap_or_carries_a_tile),
      SCREEN_TEST(pasted_moves_that_solve_are_reviewed_and_not_recorded),
      SCREEN_TEST(pasted_moves_go_on_from_the_position_after_a_question),
      SCREEN_TEST(a_bad_paste_is_named_and_changes_nothing),
      SCREEN_TEST(a_copy_pastes_back_anywhere_as_the_same_game),
      SCREEN_TEST(the_text_on_screen_pastes_back_though_it_is_wrapped),
      SCREEN_TEST(copying_waits_in_the_footer_for_a_solve_and_never_shows_a_paused_board),
      SCREEN_TEST(moves_too_many_for_a_clipboard_are_left_out));
