#include "kliza/game.h"

#include <stdlib.h>

#include "base/memory.h"

void Game_begin(Game *game, const Board *start, const Board *goal) {
  Board_copy(&game->start, start);
  Board_copy(&game->goal, goal);
  Board_copy(&game->now, &game->start);
  game->moves.length = game->cursor = 0;
  game->milliseconds = 0;
  game->assisted = false;
}

void Game_copy(Game *copy, const Game *game) {
  Game_begin(copy, &game->start, &game->goal);
  for (int i = 0; i < game->moves.length; i++) {
    copy->milliseconds = game->made_at[i];
    Game_slide(copy, game->moves.moves[i], 1, game->joins_previous[i]);
    copy->made_by[i] = game->made_by[i];
  }
  Game_seek(copy, game->cursor);
  copy->milliseconds = game->milliseconds;
  copy->assisted = game->assisted;
}

void Game_free(Game *game) {
  Path_free(&game->moves);
  free(game->joins_previous);
  free(game->made_at);
  free(game->made_by);
  game->joins_previous = game->made_by = NULL;
  game->made_at = NULL;
  game->cursor = 0;
}

bool Game_slide(Game *game, Move move, int count, bool joins_previous) {
  int cell = game->now.gap;
  for (int i = 0; i < count && cell >= 0; i++)
    cell = Move_target(move, cell, game->now.rows, game->now.columns);
  if (count < 1 || cell < 0)
    return false;
  game->moves.length = game->cursor;
  for (int i = 0; i < count; i++) {
    int capacity = game->moves.capacity;
    Path_add(&game->moves, move);
    if (game->moves.capacity != capacity) {
      game->joins_previous = Memory_resize(game->joins_previous, (size_t)game->moves.capacity, 1);
      game->made_by = Memory_resize(game->made_by, (size_t)game->moves.capacity, 1);
      game->made_at =
          Memory_resize(game->made_at, (size_t)game->moves.capacity, sizeof *game->made_at);
    }
    game->made_at[game->moves.length - 1] = game->milliseconds;
    game->made_by[game->moves.length - 1] = MOVER_PLAYER;
    game->joins_previous[game->moves.length - 1] = i > 0 || joins_previous;
  }
  Game_seek(game, game->moves.length);
  return true;
}

void Game_seek(Game *game, int cursor) {
  Path_walk(&game->moves, &game->now, game->cursor, cursor);
  game->cursor = cursor;
}

void Game_stamp(Game *game, int first) {
  for (int i = first; i < game->moves.length; i++)
    game->made_at[i] = game->milliseconds;
}

void Game_credit(Game *game, int first, int end, Mover mover) {
  for (int i = first; i < end; i++)
    game->made_by[i] = (uint8_t)mover;
}

int Game_moves_by(const Game *game, int first, int end, Mover mover) {
  int count = 0;
  for (int i = first; i < end; i++)
    count += game->made_by[i] == mover;
  return count;
}

bool Game_has_times(const Game *game, int count) {
  return count > 0 && game->made_at[count - 1] > 0;
}

bool Game_undo(Game *game) {
  if (game->cursor == 0)
    return false;
  int cursor = game->cursor - 1;
  while (cursor > 0 && game->joins_previous[cursor])
    cursor--;
  Game_seek(game, cursor);
  return true;
}

bool Game_redo(Game *game) {
  if (game->cursor == game->moves.length)
    return false;
  int cursor = game->cursor + 1;
  while (cursor < game->moves.length && game->joins_previous[cursor])
    cursor++;
  Game_seek(game, cursor);
  return true;
}

int Game_multi_tile_moves(const Game *game) {
  int runs = 0;
  for (int i = 0; i < game->cursor; i++)
    runs += i == 0 || game->moves.moves[i] != game->moves.moves[i - 1];
  return runs;
}
