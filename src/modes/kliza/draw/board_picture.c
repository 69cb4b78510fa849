#include "modes/kliza/draw/board_picture.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/format.h"
#include "base/i18n.h"
#include "gfx/banner.h"
#include "gfx/widgets.h"
#include "ui/timeline/player.h"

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

static void draw_picture(Canvas *canvas, Rect pixels, TileLook look) {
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

/* The ring, or brackets on a cell too small for one. Either may lie in the joints, so it is drawn
 * after every tile. */
static void ring_picture(Canvas *canvas, Rect pixels, TileLook look) {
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

static void gap_picture(Canvas *canvas, Rect pixels) {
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

static int item_width(const Board *board) {
  return (int)strlen(PHRASE("[%d>]", Board_cells(board) - 1));
}

int MoveList_height(const Path *path, const Board *board, int width) {
  int in_a_row = max_int(width / item_width(board), 1);
  return (path->length + in_a_row - 1) / in_a_row;
}

void MoveList_draw(Frame *frame, Rect area, const Path *path, const Board *now, int at) {
  int width = item_width(now);
  int in_a_row = max_int(area.width / width, 1);
  int first =
      in_a_row * Widget_scroll(at / in_a_row, MoveList_height(path, now, area.width), area.height);
  first = min_int(first, path->length);
  Board board;
  Board_copy(&board, now);
  Path_walk(path, &board, at, first);
  for (int i = first; i < min_int(path->length, first + in_a_row * area.height); i++) {
    Rect item = {area.x + (i - first) % in_a_row * width, area.y + (i - first) / in_a_row, width,
                 1};
    int tile = Board_slide(&board, path->moves[i]);
    Text_right(&frame->canvas, item,
               i == at  ? ROLE_PATH
               : i < at ? ROLE_FAINT
                        : ROLE_PLAIN,
               PHRASE(i == at ? "[%d%s]" : "%d%s ", tile, Move_arrow(path->moves[i])));
    Frame_hotspot(frame, item, ACTION_PICK, i);
  }
}

#define GLIDE (90 * MILLISECOND)
#define RIPPLE (600 * MILLISECOND)

bool Glide_follow(Glide *glide, const Board *board, Micros now, bool animated) {
  if (Board_equal(&glide->shown, board))
    return false;
  Move move = MOVE_UP;
  int run =
      Board_same_size(&glide->shown, board) ? Board_run_to(&glide->shown, board->gap, &move) : 0;
  glide->from_gap = glide->shown.gap;
  for (int i = 0; i < run; i++)
    Board_slide(&glide->shown, move);
  bool slid = animated && run > 0 && Board_equal(&glide->shown, board);
  /* The first frame already shows some motion. */
  glide->ends_at = slid ? now + GLIDE - FRAME : now;
  glide->ripple_ends_at = now;
  Board_copy(&glide->shown, board);
  return true;
}

static bool is_between(int value, int a, int b) {
  return value >= min_int(a, b) && value <= max_int(a, b);
}

/* How far a tile still is from its cell, in thousandths of a cell. */
static Spot glide_offset(const Glide *glide, int cell, Micros now) {
  Micros left = glide->ends_at - now;
  int columns = glide->shown.columns;
  Spot from = {glide->from_gap / columns, glide->from_gap % columns};
  Spot to = {glide->shown.gap / columns, glide->shown.gap % columns};
  if (left <= 0 || !is_between(cell / columns, from.row, to.row) ||
      !is_between(cell % columns, from.column, to.column))
    return (Spot){0, 0};
  int eased = (int)(left * left * 1000 / (GLIDE * GLIDE));
  return (Spot){clamp_int(to.row - from.row, -1, 1) * eased,
                clamp_int(to.column - from.column, -1, 1) * eased};
}

void Glide_start_ripple(Glide *glide, Micros now) {
  if (glide->ends_at > now)
    glide->ripple_ends_at = glide->ends_at + RIPPLE;
}

/* Whether the ripple is passing a cell, on its way to `reach` cells from the gap. */
static bool ripple_is_at(const Glide *glide, int cell, int reach, Micros now) {
  if (now < glide->ends_at || now >= glide->ripple_ends_at)
    return false;
  int columns = glide->shown.columns;
  int gap = glide->shown.gap;
  int distance = abs(cell / columns - gap / columns) + abs(cell % columns - gap % columns);
  int depth = 1 + reach / 8;
  int front = 1 + (int)((now - glide->ends_at) * (reach + depth - 2) / RIPPLE);
  return distance <= front && distance > front - depth;
}

static bool is_moving(const Glide *glide, Micros now) {
  return now < glide->ends_at || now < glide->ripple_ends_at;
}

enum { MINIATURE_SIDE = 5 };

/* Heights are in pixels, half a row each. A tile is its pitch less the joint. */
typedef struct {
  int digits;
  int pitch_x, pitch_y, joint_y;
  Spot size; /* cells in view */
} Scale;

BoardPicture BoardPicture_of(const Board *board, const Board *goal) {
  return (BoardPicture){
      .board = board, .goal = goal, .lit = -1, .held = -1, .target = -1, .focus = board->gap};
}

void BoardPicture_point(BoardPicture *picture, Move move, Role arrow) {
  picture->lit = Board_target(picture->board, move);
  picture->move = move;
  picture->arrow = arrow;
}

void BoardPicture_advise(BoardPicture *picture, Move move) {
  BoardPicture_point(picture, move, ROLE_ROUTE);
  picture->advises = true;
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

/* A board as it is laid on the screen. */
typedef struct {
  const BoardPicture *picture;
  Scale scale;
  Spot corner; /* the first cell in view */
  Rect used;
  Homes homes;
} Placed;

/* Tiles of one group share a colour, and groups that follow each other never do. */
static int group_of(const Placed *placed, int tile) {
  const Board *goal = placed->picture->goal;
  Spot home = {placed->homes.cell[tile] / goal->columns, placed->homes.cell[tile] % goal->columns};
  if (!placed->picture->by_fringes)
    return home.row;
  /* Fringes are counted from the corner across from the gap. */
  return min_int(goal->gap < goal->columns ? goal->rows - 1 - home.row : home.row,
                 goal->gap % goal->columns == 0 ? goal->columns - 1 - home.column : home.column);
}

static bool is_finished(const BoardPicture *picture, int cell) {
  return picture->plan && picture->plan->stage_of[cell] < picture->stage;
}

static Role colour_of(const Placed *placed, int cell) {
  const BoardPicture *picture = placed->picture;
  int tile = picture->board->tiles[cell];
  if (!picture->plan)
    return (Role)(ROLE_TILE + group_of(placed, tile) % TILE_COLOURS);
  return is_finished(picture, cell)                                            ? ROLE_SUCCESS
         : picture->plan->stage_of[placed->homes.cell[tile]] == picture->stage ? ROLE_PATH
                                                                               : ROLE_UNLIT;
}

static TileLook look_of(const Placed *placed, int cell) {
  const BoardPicture *picture = placed->picture;
  if (picture->hidden)
    return (TileLook){.number = GAP, .fill = ROLE_UNLIT};
  int tile = picture->board->tiles[cell];
  Spot size = placed->scale.size;
  bool flashes =
      picture->glide && ripple_is_at(picture->glide, cell, size.row + size.column, picture->now);
  return (TileLook){.number = tile,
                    .digits = placed->scale.digits,
                    .fill = picture->refuses && cell == picture->lit   ? ROLE_FAILURE
                            : picture->faded || picture->refuses       ? ROLE_UNLIT
                            : picture->advises && cell == picture->lit ? picture->arrow
                            : flashes                                  ? ROLE_PATH_HEAD
                                                                       : colour_of(placed, cell),
                    .ring = cell == picture->target ? ROLE_BEST
                            : cell == picture->held ? ROLE_SELECTED
                            : cell == picture->lit  ? ROLE_ROUTE
                                                    : ROLE_PLAIN,
                    .corners_only = cell == picture->target,
                    .ticked = picture->plan ? is_finished(picture, cell)
                                            : picture->ticks && placed->homes.cell[tile] == cell};
}

static Rect pixels_of(const Placed *placed, int cell) {
  const Scale *scale = &placed->scale;
  int columns = placed->picture->board->columns;
  return (Rect){placed->used.x + (cell % columns - placed->corner.column) * scale->pitch_x,
                2 * placed->used.y + (cell / columns - placed->corner.row) * scale->pitch_y,
                scale->pitch_x - 1, scale->pitch_y - scale->joint_y};
}

static Rect gliding_pixels_of(const Placed *placed, int cell) {
  const BoardPicture *picture = placed->picture;
  const Scale *scale = &placed->scale;
  Rect pixels = pixels_of(placed, cell);
  if (!picture->glide || picture->hidden || cell == picture->board->gap)
    return pixels;
  Spot offset = glide_offset(picture->glide, cell, picture->now);
  int rise = offset.row * scale->pitch_y / 1000;
  pixels.x += offset.column * scale->pitch_x / 1000;
  pixels.y += scale->joint_y == 1 && scale->pitch_y >= 8 ? rise : rise / 2 * 2;
  return pixels;
}

static void draw_gap(Canvas *canvas, const Placed *placed) {
  const BoardPicture *picture = placed->picture;
  Rect pixels = pixels_of(placed, picture->board->gap);
  if (picture->arrow != ROLE_PLAIN)
    TilePicture_arrow(canvas, pixels, picture->move, picture->arrow);
  else
    gap_picture(canvas, pixels);
}

static Spot heading_of(const Board *board, int cell) {
  Move move;
  return Board_run_to(board, cell, &move) > 0 ? (Spot){-Towards_rows(move), -Towards_columns(move)}
                                              : (Spot){0, 0};
}

static void draw_cells(Frame *frame, const Placed *placed) {
  Canvas *canvas = &frame->canvas;
  const BoardPicture *picture = placed->picture;
  const Scale *scale = &placed->scale;
  bool sweeps =
      picture->clickable && picture->slides && !Board_equal(picture->board, picture->goal);
  /* The gap goes first, so that a gliding tile covers its mark. */
  if (!picture->hidden)
    draw_gap(canvas, placed);
  for (int i = 0; i < scale->size.row * scale->size.column; i++) {
    int cell = (placed->corner.row + i / scale->size.column) * picture->board->columns +
               placed->corner.column + i % scale->size.column;
    Rect pixels = pixels_of(placed, cell);
    Rect place = {pixels.x, pixels.y / 2, scale->pitch_x, (scale->pitch_y + 1) / 2};
    if (sweeps)
      Frame_sweep_spot(frame, place, ACTION_PICK, cell, heading_of(picture->board, cell));
    else if (picture->clickable)
      Frame_hotspot(frame, place, ACTION_PICK, cell);
    TileLook look = look_of(placed, cell);
    /* Without colours these fills are reverse video, in which large digits are lost. */
    if (!canvas->colour && scale->pitch_y >= 8 && (picture->plan || picture->advises))
      look.fill = ROLE_UNLIT;
    if (cell != picture->board->gap || picture->hidden)
      draw_picture(canvas, gliding_pixels_of(placed, cell), look);
  }
}

static bool is_in_view(const Placed *placed, int cell) {
  Rect pixels = pixels_of(placed, cell);
  return Rect_contains(placed->used, pixels.x, pixels.y / 2);
}

static void draw_rings(Canvas *canvas, const Placed *placed) {
  const BoardPicture *picture = placed->picture;
  /* Without colours, a fill alone does not stand out. */
  bool is_filled = picture->advises && canvas->colour;
  const int ringed[] = {is_filled ? -1 : picture->lit, picture->held, picture->target};
  for (int i = 0; i < LENGTH(ringed); i++)
    if (ringed[i] >= 0 && is_in_view(placed, ringed[i]))
      ring_picture(canvas, gliding_pixels_of(placed, ringed[i]), look_of(placed, ringed[i]));
}

void BoardPicture_draw(Frame *frame, Rect area, const BoardPicture *picture) {
  Canvas *canvas = &frame->canvas;
  const Board *board = picture->board;
  Scale scale = scale_for(canvas, board, area.width, area.height);
  Placed placed = {.picture = picture, .scale = scale};
  placed.corner =
      Camera_aim(picture->camera, frame, (Spot){board->rows, board->columns}, scale.size,
                 (Spot){picture->focus / board->columns, picture->focus % board->columns},
                 min_int(scale.size.row, scale.size.column) > 4);
  placed.used = Rect_centre(area, scale.size.column * scale.pitch_x - 1,
                            (scale.size.row * scale.pitch_y - scale.joint_y + 1) / 2);
  Board_homes(picture->goal, &placed.homes);
  if (picture->camera)
    frame->picture = (Spot){placed.used.height, placed.used.width};
  if (picture->glide && is_moving(picture->glide, picture->now))
    Frame_redraw_at(frame, picture->now);
  Rect clip = Canvas_clip(canvas, placed.used);
  draw_cells(frame, &placed);
  canvas->clip = Rect_overlap(clip, Rect_inset(area, -1, 0));
  if (!picture->hidden)
    draw_rings(canvas, &placed);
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
