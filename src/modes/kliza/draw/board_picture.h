/* Drawing a board: as large tiles that glide, or in miniature. */
#ifndef TILESCOPE_MODES_KLIZA_DRAW_BOARD_PICTURE_H
#define TILESCOPE_MODES_KLIZA_DRAW_BOARD_PICTURE_H

#include "base/clock.h"
#include "base/common.h"
#include "gfx/canvas.h"
#include "kliza/board.h"
#include "kliza/human_method/stages.h"
#include "kliza/path.h"
#include "ui/camera.h"
#include "ui/frame.h"

/* One cell of a board, at any size. Each area's y and height are in pixels. */

typedef struct {
  int number; /* GAP for a blank face */
  int digits; /* of the board's largest tile, so that all numbers are of one size */
  Role fill;
  Role ring;         /* a fill, or ROLE_PLAIN for none */
  bool corners_only; /* of the ring, which makes a quieter mark */
  bool ticked;       /* shown if the tile is wider than its digits */
} TileLook;

/* In the gap, the way that a tile goes when the gap makes this move. */
void TilePicture_arrow(Canvas *canvas, Rect pixels, Move move, Role fill);

/* The same way as a symbol, "↑", and as a word, "up" (translated). */
const char *Move_arrow(Move move);
const char *Move_word(Move move);

/* A path as a list of tiles and arrows, scrolled to the move that comes next.
 * `now` is the board after `at` moves. A click on a move gives ACTION_PICK with its index. */
void MoveList_draw(Frame *frame, Rect area, const Path *path, const Board *now, int at);

/* The rows that the whole list would take. */
int MoveList_height(const Path *path, const Board *board, int width);

/* The animation of sliding tiles. Any change that is one slide since the board was last followed
 * starts one. Zeroed, it is ready. */
typedef struct {
  Board shown;
  int from_gap; /* where the gap was before the glide */
  Micros ends_at, ripple_ends_at;
} Glide;

/* True if the board has changed. */
bool Glide_follow(Glide *glide, const Board *board, Micros now, bool animated);

/* Sends a ripple out from the gap once the glide has landed. Without a glide there is none. */
void Glide_start_ripple(Glide *glide, Micros now);

typedef struct {
  const Board *board, *goal;
  int lit;         /* the cell to stand out, or -1 */
  int held;        /* a second one, ringed in another colour, or -1 */
  Move move;       /* shown by an arrow in the gap */
  Role arrow;      /* its fill, or ROLE_PLAIN for no arrow */
  bool advises;    /* the lit tile is filled like the arrow, and not ringed */
  bool ticks;      /* mark the tiles that are home, unless there is a plan */
  int focus;       /* the cell to keep in view */
  bool hidden;     /* draw the tiles blank */
  bool faded;      /* draw them without their colours */
  bool refuses;    /* the lit tile cannot slide: it is red, and the rest are faded */
  bool clickable;  /* a click gives ACTION_PICK with the cell */
  bool slides;     /* if clickable, so does hovering or dragging onto a tile that can slide */
  bool by_fringes; /* colour them so, and not by rows */

  /* With a plan, the colours tell the finished tiles and this stage's from the rest. */
  const HumanPlan *plan;
  int stage;
  int target; /* a cell marked as the place to reach, or -1 */

  /* A still picture has neither of these. */
  const Camera *camera;
  const Glide *glide;
  Micros now;
} BoardPicture;

BoardPicture BoardPicture_of(const Board *board, const Board *goal);

/* Lights the tile that this move of the gap slides, and shows its way with an arrow. */
void BoardPicture_point(BoardPicture *picture, Move move, Role arrow);

/* The same for a move that the player is to make: the tile is the brightest thing there. */
void BoardPicture_advise(BoardPicture *picture, Move move);

/* Whether the whole board can be shown without scrolling. */
bool BoardPicture_fits(const Canvas *canvas, const Board *board, int width, int height);

/* The width that the board would take, given at most this much room. */
int BoardPicture_width(const Canvas *canvas, const Board *board, int width, int height);

/* With a camera it is the main picture, and tells the frame its size. */
void BoardPicture_draw(Frame *frame, Rect area, const BoardPicture *picture);

/* The size of a miniature, which of a large board shows only the cells around the gap. */
Rect BoardPicture_miniature_size(const Board *board);

/* Numbers on a quiet card: green where they are home, and the lit one warm. */
void BoardPicture_miniature(Canvas *canvas, Rect area, const BoardPicture *picture);

#endif
