#include "modes/kliza/draw/glide.h"

#include <stdlib.h>

#include "ui/timeline/player.h"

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

Spot Glide_offset(const Glide *glide, int cell, Micros now) {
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

bool Glide_ripple_is_at(const Glide *glide, int cell, int reach, Micros now) {
  if (now < glide->ends_at || now >= glide->ripple_ends_at)
    return false;
  int columns = glide->shown.columns;
  int gap = glide->shown.gap;
  int distance = abs(cell / columns - gap / columns) + abs(cell % columns - gap % columns);
  int depth = 1 + reach / 8;
  int front = 1 + (int)((now - glide->ends_at) * (reach + depth - 2) / RIPPLE);
  return distance <= front && distance > front - depth;
}

bool Glide_is_moving(const Glide *glide, Micros now) {
  return now < glide->ends_at || now < glide->ripple_ends_at;
}
