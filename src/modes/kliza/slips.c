#include "modes/kliza/slips.h"

#include <stdlib.h>

#include "base/memory.h"

void Slips_reset(Slips *slips, const Game *game) {
  int moves = game->moves.length;
  *slips = (Slips){.lower = Memory_resize(slips->lower, (size_t)moves + 1, sizeof(int)),
                   .upper = Memory_resize(slips->upper, (size_t)moves + 1, sizeof(int)),
                   .game = game};
}

void Slips_free(Slips *slips) {
  free(slips->lower);
  free(slips->upper);
}

/* Boards too large to solve exactly get a range, from what is already known and from the moves that
 * the player still needed. */
void Slips_advance(Slips *slips, App *app, Game *game) {
  enum { CELLS_A_FRAME = 4000 };
  int cells = Board_cells(&game->start);
  for (int spent = 0; slips->known <= game->moves.length; spent += cells) {
    if (spent > CELLS_A_FRAME) {
      App_update_at(app, app->now);
      break;
    }
    int at = slips->known;
    int left = game->moves.length - at;
    Game_seek(game, at);
    Distance distance =
        (cells <= SOLVER_EXACT_CELLS ? Hints_ask : Hints_peek)(app, &game->now, &game->goal);
    if (distance.upper < 0 && cells <= SOLVER_EXACT_CELLS)
      break;
    slips->lower[at] = distance.lower;
    slips->upper[at] = distance.upper < 0 ? left : min_int(distance.upper, left);
    slips->known++;
    slips->count += at > 0 && Slips_has(slips, at - 1);
  }
  slips->par = slips->known ? Slips_distance(slips, 0) : Hints_peek(app, &game->start, &game->goal);
}
