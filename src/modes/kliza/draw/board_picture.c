#include "modes/kliza/draw/board_picture.h"

#include "base/format.h"
#include "gfx/widgets.h"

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
  bool flashes = picture->glide &&
                 Glide_ripple_is_at(picture->glide, cell, size.row + size.column, picture->now);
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
  Spot offset = Glide_offset(picture->glide, cell, picture->now);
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
    TilePicture_gap(canvas, pixels);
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
      TilePicture_draw(canvas, gliding_pixels_of(placed, cell), look);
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
      TilePicture_ring(canvas, gliding_pixels_of(placed, ringed[i]), look_of(placed, ringed[i]));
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
  if (picture->glide && Glide_is_moving(picture->glide, picture->now))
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
