#include "modes/kliza/draw/board_picture.h"

#include <string.h>

#include "base/format.h"
#include "base/i18n.h"
#include "gfx/banner.h"
#include "gfx/widgets.h"

enum { MINIATURE_SIDE = 5 };

/* Heights are in pixels, half a row each. A tile is its pitch less the joint. */
typedef struct {
  int digits;
  int pitch_x, pitch_y, joint_y;
  Spot size; /* cells in view */
} Scale;

const char *Move_arrow(Move move) {
  static const char *const arrows[MOVE_COUNT] = {"↓", "↑", "→", "←"};
  return arrows[move];
}

const char *Move_word(Move move) {
  static const char *const words[MOVE_COUNT] = {N_("down"), N_("up"), N_("right"), N_("left")};
  return _(words[move]);
}

BoardPicture BoardPicture_of(const Board *board, const Board *goal) {
  return (BoardPicture){.board = board, .goal = goal, .lit = -1, .focus = board->gap};
}

static int digits_of(const Board *board) {
  return Format_digits(Board_cells(board) - 1);
}

static Scale scale_for(const Canvas *canvas, const Board *board, int width, int height) {
  enum { LARGEST = 34 };
  Scale scale = {.digits = digits_of(board)};
  int fit_x = (width + 1) / board->columns;
  int fit_y = (2 * height + 1) / board->rows;
  scale.pitch_y = clamp_int(min_int(fit_y, fit_x), 2, LARGEST);
  bool large_digits =
      Canvas_has_pixels(canvas) && scale.pitch_y >= 8 && fit_x >= 4 * scale.digits + 2;
  /* Ordinary digits need the tile to sit on whole rows. */
  if (!large_digits || scale.pitch_y < 12)
    scale.pitch_y -= scale.pitch_y % 2;
  if (!Canvas_has_pixels(canvas))
    scale.pitch_y = max_int(min_int(scale.pitch_y, 2 * (height / board->rows)), 2);
  scale.joint_y = scale.pitch_y == 2 ? 0 : Canvas_has_pixels(canvas) ? 1 : canvas->colour ? 2 : 0;
  int wanted = max_int(scale.pitch_y + scale.pitch_y % 2,
                       large_digits ? 4 * scale.digits + 2 : scale.digits + 3);
  scale.pitch_x = clamp_int(fit_x, scale.digits + 1, wanted);
  scale.size = (Spot){clamp_int((2 * height + scale.joint_y) / scale.pitch_y, 1, board->rows),
                      clamp_int((width + 1) / scale.pitch_x, 1, board->columns)};
  return scale;
}

bool BoardPicture_fits(const Canvas *canvas, const Board *board, int width, int height) {
  return Spot_equal(scale_for(canvas, board, width, height).size,
                    (Spot){board->rows, board->columns});
}

int BoardPicture_width(const Canvas *canvas, const Board *board, int width, int height) {
  Scale scale = scale_for(canvas, board, width, height);
  return scale.size.column * scale.pitch_x - 1;
}

static Role colour_of(const BoardPicture *picture, const Homes *homes, int cell) {
  int home_row = homes->cell[picture->board->tiles[cell]] / picture->board->columns;
  if (picture->hidden || picture->faded)
    return ROLE_UNLIT;
  return cell == picture->lit ? ROLE_LIT_TILE : (Role)(ROLE_TILE + home_row % TILE_COLOURS);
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

static void draw_tile(Canvas *canvas, Rect pixels, const Scale *scale, const BoardPicture *picture,
                      int cell, Role colour) {
  bool lit = cell == picture->lit;
  if (Canvas_has_pixels(canvas)) {
    Canvas_fill_pixels(canvas, pixels, colour);
  } else {
    Canvas_fill(canvas, whole_rows(pixels), colour);
    if (!canvas->colour && pixels.height >= 6)
      Widget_box(canvas, whole_rows(pixels), lit ? LINE_DOUBLE : LINE_LIGHT, ROLE_PLAIN);
  }
  if (picture->hidden)
    return;
  Phrase label = Format_phrase("%d", picture->board->tiles[cell]);
  int margin = 1 + pixels.height / 12;
  Rect line = middle_row(pixels);
  Rect face = canvas->colour ? Rect_inset(pixels, margin, margin)
                             : Rect_in_pixels(Rect_inset(whole_rows(pixels), 2, 1));
  Role ink = picture->faded && canvas->colour ? ROLE_LIT_TILE : ROLE_STRONG;
  if (canvas->ascii || !Banner_draw(canvas, face, ink, label.text, scale->digits))
    Text_right(canvas,
               Rect_centre(line,
                           line.width > scale->digits + 2 ? (int)strlen(label.text) : scale->digits,
                           1),
               ROLE_STRONG, label.text);
  if (lit && !picture->mark && line.width >= scale->digits + 2) {
    Text_left(canvas, line, ROLE_STRONG, "[");
    Text_right(canvas, line, ROLE_STRONG, "]");
  }
}

void BoardPicture_draw(Frame *frame, Rect area, const BoardPicture *picture) {
  Canvas *canvas = &frame->canvas;
  const Board *board = picture->board;
  Scale scale = scale_for(canvas, board, area.width, area.height);
  Spot corner = Camera_aim(picture->camera, frame, (Spot){board->rows, board->columns}, scale.size,
                           (Spot){picture->focus / board->columns, picture->focus % board->columns},
                           min_int(scale.size.row, scale.size.column) > 4);
  if (picture->glide && picture->now < picture->glide->ends_at)
    Frame_redraw_at(frame, picture->now);
  Rect used = Rect_centre(area, scale.size.column * scale.pitch_x - 1,
                          (scale.size.row * scale.pitch_y - scale.joint_y + 1) / 2);
  Rect clip = Canvas_clip(canvas, used);
  Homes homes;
  Board_homes(picture->goal, &homes);
  /* The gap goes first, so that a gliding tile covers its mark. */
  for (int i = -1; i < scale.size.row * scale.size.column; i++) {
    int cell = i < 0 ? board->gap
                     : (corner.row + i / scale.size.column) * board->columns + corner.column +
                           i % scale.size.column;
    Rect pixels = {used.x + (cell % board->columns - corner.column) * scale.pitch_x,
                   2 * used.y + (cell / board->columns - corner.row) * scale.pitch_y,
                   scale.pitch_x - 1, scale.pitch_y - scale.joint_y};
    if (picture->clickable)
      Frame_hotspot(frame, (Rect){pixels.x, pixels.y / 2, scale.pitch_x, (scale.pitch_y + 1) / 2},
                    ACTION_PICK, cell);
    if (cell == board->gap && !picture->hidden) {
      if (i < 0)
        Text_centre(canvas, middle_row(pixels), cell == picture->lit ? ROLE_SELECTED : ROLE_ACCENT,
                    picture->mark          ? picture->mark
                    : cell == picture->lit ? "[X]"
                                           : "·");
      continue;
    }
    Spot offset = picture->glide && !picture->hidden
                      ? Glide_offset(picture->glide, cell, picture->now)
                      : (Spot){0, 0};
    int rise = offset.row * scale.pitch_y / 1000;
    pixels.x += offset.column * scale.pitch_x / 1000;
    pixels.y += scale.joint_y == 1 && scale.pitch_y >= 8 ? rise : rise / 2 * 2;
    draw_tile(canvas, pixels, &scale, picture, cell, colour_of(picture, &homes, cell));
  }
  canvas->clip = clip;
}

Rect BoardPicture_miniature_size(const Board *board) {
  return (Rect){0, 0, min_int(board->columns, MINIATURE_SIDE) * (digits_of(board) + 1) + 1,
                min_int(board->rows, MINIATURE_SIDE)};
}

void BoardPicture_miniature(Canvas *canvas, Rect area, const BoardPicture *picture) {
  const Board *board = picture->board;
  int rows = min_int(board->rows, MINIATURE_SIDE);
  int columns = min_int(board->columns, MINIATURE_SIDE);
  int first_row = Widget_follow(0, board->gap / board->columns, board->rows, rows, rows > 4);
  int first_column =
      Widget_follow(0, board->gap % board->columns, board->columns, columns, columns > 4);
  int pitch = digits_of(board) + 1;
  Rect size = BoardPicture_miniature_size(board);
  Rect used = Rect_centre(area, size.width, size.height);
  Rect clip = Canvas_clip(canvas, used);
  Canvas_fill(canvas, used, picture->faded ? ROLE_PLAIN : ROLE_CARD);
  for (int i = 0; i < rows * columns; i++) {
    int cell = (first_row + i / columns) * board->columns + first_column + i % columns;
    Rect place = {used.x + 1 + i % columns * pitch, used.y + i / columns, pitch - 1, 1};
    Role role = picture->faded || cell == board->gap               ? ROLE_FAINT
                : cell == picture->lit                             ? ROLE_PATH
                : board->tiles[cell] == picture->goal->tiles[cell] ? ROLE_GOOD
                                                                   : ROLE_PLAIN;
    if (role == ROLE_PATH)
      Canvas_fill(canvas, Rect_inset(place, -1, 0), role);
    Text_right(canvas, place, role, cell == board->gap ? "·" : PHRASE("%d", board->tiles[cell]));
  }
  canvas->clip = clip;
}
