#include "modes/kliza/draw/tile_picture.h"

#include <stdio.h>
#include <string.h>

#include "base/i18n.h"
#include "gfx/banner.h"
#include "gfx/widgets.h"

/* The least side, in pixels, that has room for a shape. */
enum { SHAPED_FROM = 6 };

const char *Move_arrow(Move move) {
  static const char *const arrows[MOVE_COUNT] = {"↓", "↑", "→", "←"};
  return arrows[move];
}

const char *Move_word(Move move) {
  static const char *const words[MOVE_COUNT] = {N_("down"), N_("up"), N_("right"), N_("left")};
  return _(words[move]);
}

/* The whole rows that lie within an area of pixels. */
static Rect whole_rows(Rect pixels) {
  return (Rect){pixels.x, (pixels.y + 1) / 2, pixels.width,
                (pixels.y + pixels.height) / 2 - (pixels.y + 1) / 2};
}

static Rect middle_row(Rect pixels) {
  Rect rows = whole_rows(pixels);
  return (Rect){rows.x, rows.y + rows.height / 2 - (rows.height % 2 == 0 && pixels.y % 2),
                rows.width, 1};
}

static void draw_face(Canvas *canvas, Rect pixels, TileLook look) {
  if (Canvas_has_pixels(canvas)) {
    Canvas_fill_pixels(canvas, pixels, look.fill);
    return;
  }
  Canvas_fill(canvas, whole_rows(pixels), look.fill);
  if (!canvas->colour && pixels.height >= SHAPED_FROM)
    Widget_box(canvas, whole_rows(pixels), LINE_LIGHT, ROLE_PLAIN);
}

/* In the top right corner, or as near as the number allows. */
static void draw_tick(Canvas *canvas, Rect pixels, int digits) {
  Rect rows = whole_rows(pixels);
  bool roomy = pixels.width >= 6 * digits + 5;
  if (pixels.width > digits)
    Text_right(canvas, Rect_inset(rows, roomy, 0), ROLE_GOOD, "✓");
}

void TilePicture_draw(Canvas *canvas, Rect pixels, TileLook look) {
  draw_face(canvas, pixels, look);
  if (look.number == GAP)
    return;
  Word label;
  snprintf(label.text, sizeof label.text, "%d", look.number);
  int margin = 1 + pixels.height / 12;
  Rect line = middle_row(pixels);
  Rect face = canvas->colour ? Rect_inset(pixels, margin, margin)
                             : Rect_in_pixels(Rect_inset(whole_rows(pixels), 2, 1));
  int width = line.width > look.digits + 2 ? (int)strlen(label.text) : look.digits;
  if (canvas->ascii || !Banner_draw(canvas, face, ROLE_STRONG, label.text, look.digits))
    Text_right(canvas, Rect_centre(line, width, 1), ROLE_STRONG, label.text);
  if (look.ticked && look.ring == ROLE_PLAIN)
    draw_tick(canvas, pixels, look.digits);
}

/* It lies in the joints, since a small tile has no room between its edge and its digits. A large
 * one takes it inside where the picture ends. */
static void draw_ring_in_pixels(Canvas *canvas, Rect pixels, TileLook look) {
  enum { ROOMY_FROM = 11 };
  int thickness = 1 + pixels.height / 24;
  Rect ring = Rect_inset(pixels, -1, -1);
  if (pixels.height >= ROOMY_FROM)
    ring = Rect_overlap(ring, Rect_in_pixels(canvas->clip));
  int across = look.corners_only ? 1 + ring.width / 5 : ring.width;
  int down = look.corners_only ? 1 + ring.height / 5 : ring.height;
  for (int corner = 0; corner < 4; corner++) {
    int right = corner % 2;
    int bottom = corner / 2;
    Canvas_fill_pixels(canvas,
                       (Rect){ring.x + right * (ring.width - across),
                              ring.y + bottom * (ring.height - thickness), across, thickness},
                       look.ring);
    Canvas_fill_pixels(canvas,
                       (Rect){ring.x + right * (ring.width - thickness),
                              ring.y + bottom * (ring.height - down), thickness, down},
                       look.ring);
  }
}

void TilePicture_ring(Canvas *canvas, Rect pixels, TileLook look) {
  bool is_narrow = pixels.width < look.digits + 2;
  if (is_narrow || pixels.height < SHAPED_FROM ||
      (look.corners_only && !Canvas_has_pixels(canvas))) {
    Rect line = Rect_inset(middle_row(pixels), -is_narrow, 0);
    Text_left(canvas, line, look.ring, "[");
    Text_right(canvas, line, look.ring, "]");
  } else if (Canvas_has_pixels(canvas)) {
    draw_ring_in_pixels(canvas, pixels, look);
  } else {
    Widget_box(canvas, whole_rows(pixels), LINE_DOUBLE, ROLE_STRONG);
  }
}

void TilePicture_gap(Canvas *canvas, Rect pixels) {
  Text_centre(canvas, middle_row(pixels), ROLE_FAINT, "·");
}

/* Slice by slice from the tip: a head that widens to the whole side, then a shaft. */
static void draw_arrow_in_pixels(Canvas *canvas, Rect pixels, Move move, Role fill) {
  /* Five pixels make little more than a cross, so seven are used wherever they fit. */
  int room = min_int(pixels.width, pixels.height);
  int side = max_int(room * 3 / 4 | 1, room >= 7 ? 7 : 5);
  Rect box = Rect_centre(pixels, side, side);
  for (int slice = 0; slice < side; slice++) {
    int reach = slice <= side / 2 ? slice : (side + 1) / 7;
    int along = move == MOVE_DOWN || move == MOVE_RIGHT ? slice : side - 1 - slice;
    int across = side / 2 - reach;
    Canvas_fill_pixels(canvas,
                       move == MOVE_UP || move == MOVE_DOWN
                           ? (Rect){box.x + across, box.y + along, 2 * reach + 1, 1}
                           : (Rect){box.x + along, box.y + across, 1, 2 * reach + 1},
                       canvas->colour ? fill : Role_lettering(ROLE_STRONG));
  }
}

void TilePicture_arrow(Canvas *canvas, Rect pixels, Move move, Role fill) {
  static const char *const typed[MOVE_COUNT][3] = {{"  |  ", " \\|/ ", "  v  "},
                                                   {"  ^  ", " /|\\ ", "  |  "},
                                                   {"   \\ ", "---->", "   / "},
                                                   {" /   ", "<----", " \\   "}};
  if (pixels.height < SHAPED_FROM || pixels.width < 5) {
    Rect chip = Rect_centre(middle_row(pixels), 3, 1);
    Canvas_fill(canvas, chip, fill);
    Text_centre(canvas, chip, fill, Move_arrow(move));
  } else if (canvas->ascii) {
    Rect box = Rect_centre(whole_rows(pixels), 5, LENGTH(typed[move]));
    for (int row = 0; row < LENGTH(typed[move]); row++)
      Text_line(canvas, &box, fill, typed[move][row]);
  } else {
    draw_arrow_in_pixels(canvas, pixels, move, fill);
  }
}
