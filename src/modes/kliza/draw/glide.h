/* Tiles on their way. Any change that is one slide since the board was last followed is a glide. */
#ifndef TILESCOPE_MODES_KLIZA_DRAW_GLIDE_H
#define TILESCOPE_MODES_KLIZA_DRAW_GLIDE_H

#include "base/clock.h"
#include "base/spot.h"
#include "kliza/board.h"

/* Zeroed, it is ready. */
typedef struct {
  Board shown;
  int from_gap; /* where the gap was before the glide */
  Micros ends_at, ripple_ends_at;
} Glide;

/* True if the board has changed. */
bool Glide_follow(Glide *glide, const Board *board, Micros now, bool animated);

/* How far a tile still is from its cell, in thousandths of a cell. */
Spot Glide_offset(const Glide *glide, int cell, Micros now);

/* Sends a ripple out from the gap once the glide has landed. Without a glide there is none. */
void Glide_start_ripple(Glide *glide, Micros now);

/* Whether the ripple is passing a cell, on its way to `reach` cells from the gap. */
bool Glide_ripple_is_at(const Glide *glide, int cell, int reach, Micros now);

bool Glide_is_moving(const Glide *glide, Micros now);

#endif
