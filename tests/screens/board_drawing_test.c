/* How KLIZA's boards, and the panels beside them, look. */
#include <string.h>

#include "gfx/theme.h"
#include "kliza/text/notation.h"
#include "modes/kliza/draw/board_picture.h"
#include "modes/kliza/state.h"
#include "screens/driver.h"
#include "shell/program.h"

#define WARM_UP "413/725/X86"

/* The middle of the cells that hold a fill, doubled; only the board's part of 80x24 counts. */
static Spot middle_of(Role fill) {
  Spot sum = {0, 0};
  int count = 0;
  for (int y = 2; y < 20; y++)
    for (int x = 0; x < 39; x++) {
      const Cell *cell = Canvas_cell(screen(), x, y);
      if (cell->paper == fill || cell->ink == fill) {
        sum = (Spot){sum.row + 2 * y, sum.column + 2 * x};
        count++;
      }
    }
  assert_true(count > 15);
  return (Spot){sum.row / max_int(count, 1), sum.column / max_int(count, 1)};
}

static int ticks(void) {
  int count = 0;
  for (int at = 0; at < screen()->width * screen()->height; at++)
    count += screen()->cells[at].code == U'✓' && screen()->cells[at].paper >= ROLE_TILE;
  return count;
}

TEST(next_tile_keeps_its_colour_and_home_tiles_are_ticked) {
  static const int home[] = {2, 3, 4, 5, 6, 7, 8};
  launch_board(WARM_UP);
  press("\ty");
  for (int at = 0; at < LENGTH(home); at++) {
    assert_int_equal(ticks(), home[at]);
    assert_int_equal(cells_with(ROLE_UNLIT) + cells_with(ROLE_LIT_TILE), 0);
    if (at < 6) {
      /* The ringed tile is beside the arrow: above, above, right, below, right, below. */
      Spot ring = middle_of(ROLE_ROUTE);
      Spot arrow = middle_of(ROLE_PATH);
      assert_int_equal((ring.row - arrow.row) / 8, "001212"[at] - '1');
      assert_int_equal((ring.column - arrow.column) / 16, "001010"[at] - '0');
    }
    assert_readable();
    press(RIGHT);
    pass_time(1000);
  }
}

TEST(arrow_points_the_way_that_the_tile_goes) {
  enum { SIDE = 12 };
  for (Move move = MOVE_UP; move < MOVE_COUNT; move++) {
    Canvas canvas = {.colour = true};
    Canvas_resize(&canvas, SIDE, SIDE / 2);
    TilePicture_arrow(&canvas, (Rect){0, 0, SIDE - 1, SIDE - 1}, move, ROLE_PATH);
    /* The tail is blunt, so it is wider than the tip: count the pixels of the outermost slices. */
    int ends[MOVE_COUNT] = {0};
    for (int i = 0; i < SIDE; i++) {
      ends[MOVE_UP] += Canvas_cell(&canvas, i, 0)->ink == ROLE_PATH;
      ends[MOVE_DOWN] += Canvas_cell(&canvas, i, 4)->paper == ROLE_PATH;
      ends[MOVE_LEFT] += i < SIDE / 2 && Canvas_cell(&canvas, 1, i)->ink == ROLE_PATH;
      ends[MOVE_RIGHT] += i < SIDE / 2 && Canvas_cell(&canvas, 9, i)->ink == ROLE_PATH;
    }
    assert_true(ends[move] > ends[Move_opposite(move)]);
    Canvas_free(&canvas);
  }
}

TEST(strip_shows_the_boards_to_come_but_not_while_predicting) {
  launch_board(WARM_UP);
  press("\ty");
  see_no("BOARDS TO COME");
  resize(80, 30);
  see("4 1 3 · 1 3 1 · 3 1 2 3");
  see("· 2 5 4 2 5 4 2 5 4 · 5");
  click_on("1 · 3");
  see("move 3/6");
  press("p");
  see_no("BOARDS TO COME");
  assert_int_equal(cells_with(ROLE_PATH) + cells_with(ROLE_ROUTE), 0);
}

TEST(neighbouring_rows_differ_in_colour) {
  Frame frame = {.canvas.colour = true};
  Canvas_resize(&frame.canvas, 9, BOARD_MAX_SIDE);
  Board goal;
  Goal_make(&goal, GOAL_STANDARD, BOARD_MAX_SIDE, 2);
  BoardPicture picture = BoardPicture_of(&goal, &goal);
  BoardPicture_draw(&frame, Canvas_area(&frame.canvas), &picture);
  for (Palette palette = PALETTE_8; palette <= PALETTE_CONTRAST; palette++)
    for (int row = 1; row < BOARD_MAX_SIDE; row++) {
      Theme theme = {palette, BACKDROP_DARK};
      assert_int_not_equal(Theme_style(theme, *Canvas_cell(&frame.canvas, 1, row)).background,
                           Theme_style(theme, *Canvas_cell(&frame.canvas, 1, row - 1)).background);
    }
  Frame_free(&frame);
}

TEST(win_ripples_over_every_tile_and_then_rests) {
  launch_board(WARM_UP);
  press("41256");
  bool reached[9] = {false};
  for (int frame = 0; frame < 45; frame++) {
    for (int cell = 0; cell < 9; cell++)
      reached[cell] |=
          Canvas_cell(screen(), 4 + cell % 3 * 12, 2 + cell / 3 * 6)->paper == ROLE_PATH_HEAD;
    assert_readable();
    pass_time(16);
  }
  for (int cell = 0; cell < 9; cell++)
    assert_int_equal(reached[cell], cell < 8);
  assert_int_equal(Program_draw(running), NEVER);
  assert_int_equal(cells_with(ROLE_PATH_HEAD), 0);
  start("kliza " WARM_UP " --no-animation");
  press("41256");
  assert_int_equal(Program_draw(running), NEVER);
}

/* The rows of the uppermost large number in this role. */
static int rows_of_digits(Role role) {
  int rows = 0;
  for (int y = 0; y < screen()->height; y++) {
    bool has_any = false;
    for (int x = 0; x < screen()->width; x++)
      has_any |= Canvas_cell(screen(), x, y)->paper == Role_lettering(role);
    if (rows > 0 && !has_any)
      break;
    rows += has_any;
  }
  return rows;
}

TEST(clock_does_not_shrink_at_a_win) {
  static const int times[] = {8880, 28880, 88880};
  for (int height = 12; height <= 60; height++) {
    start("kliza " WARM_UP " --no-animation");
    resize(2 * height + 40, height);
    press("4125");
    KLIZA(running)->game.milliseconds = times[height % LENGTH(times)];
    pass_time(1);
    int rows = rows_of_digits(ROLE_STRONG);
    press("6");
    assert_true(rows > 0);
    assert_true(rows_of_digits(ROLE_GOOD) >= rows);
    see_no(" .88");
  }
}

static void assert_keeps_panels(const char *smaller, const char *larger, int width, int height) {
  for (const char *name = smaller; *name; name += strcspn(name, " ") + 1)
    if (!strstr(larger, PHRASE("%.*s ", (int)strcspn(name, " "), name)))
      fail_msg("%s at %dx%d has \"%s\", after \"%s\"", App_visible(running)->title, width, height,
               larger, smaller);
}

/* Every height at some widths, and every width at some heights. */
static void sweep(void) {
  static const Spot lines[] = {{12, 0}, {24, 0}, {45, 0}, {0, 40}, {0, 57}, {0, 80}, {0, 130}};
  for (int i = 0; i < LENGTH(lines); i++) {
    Phrase before = {""};
    for (int step = 0; step <= (lines[i].row ? 100 : 36); step++) {
      int width = lines[i].row ? 40 + step : lines[i].column;
      int height = lines[i].row ? lines[i].row : 12 + step;
      resize(width, height);
      assert_keeps_panels(before.text, running->frame.panels.text, width, height);
      before = running->frame.panels;
    }
    assert_readable();
    Spot ordinary = running->frame.picture;
    running->projector = true;
    pass_time(0);
    assert_true(running->frame.picture.row >= ordinary.row);
    assert_true(running->frame.picture.column >= ordinary.column);
    running->projector = false;
  }
}

TEST(larger_window_keeps_every_panel_beside_a_board) {
  static const Spot sizes[] = {{2, 2}, {3, 3}, {5, 5}, {8, 8}, {3, 12}, {12, 12}, {100, 100}};
  static const struct {
    const char *keys, *shown;
  } stops[] = {{"", "[Play]"},     {DOWN LEFT UP, "Solved in 3"}, {"\r", "[Review]"},
               {"#", "[Records]"}, {"\t\t", "[Solution]"},        {"e", "[Edit]"}};
  for (int i = 0; i < LENGTH(sizes); i++) {
    Board board;
    Goal_make(&board, GOAL_STANDARD, sizes[i].row, sizes[i].column);
    Board_slide(&board, MOVE_UP);
    Board_slide(&board, MOVE_LEFT);
    Board_slide(&board, MOVE_DOWN);
    Buffer text = {0};
    Notation_board_rows(&board, &text);
    write_file("board.txt", Buffer_text(&text));
    Buffer_free(&text);
    start("kliza board.txt --no-animation");
    for (int k = 0; k < LENGTH(stops); k++) {
      press(stops[k].keys);
      see(stops[k].shown);
      sweep();
    }
    start("kliza board.txt --no-animation");
    press(DOWN "c");
    sweep();
    press(" ");
    see("Paused");
    sweep();
  }
}

SUITE(BOARD_DRAWING_SUITE, SCREEN_TEST(next_tile_keeps_its_colour_and_home_tiles_are_ticked),
      SCREEN_TEST(arrow_points_the_way_that_the_tile_goes),
      SCREEN_TEST(strip_shows_the_boards_to_come_but_not_while_predicting),
      SCREEN_TEST(neighbouring_rows_differ_in_colour),
      SCREEN_TEST(win_ripples_over_every_tile_and_then_rests),
      SCREEN_TEST(clock_does_not_shrink_at_a_win),
      SCREEN_TEST(larger_window_keeps_every_panel_beside_a_board));
