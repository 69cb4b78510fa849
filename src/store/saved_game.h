/* The game in progress, as text. */
#ifndef TILESCOPE_STORE_SAVED_GAME_H
#define TILESCOPE_STORE_SAVED_GAME_H

#include "kliza/game.h"
#include "store/document.h"

extern const Document SAVED_GAME;

void SavedGame_write(const Game *game, Buffer *body);

/* Cuts `body` up. On failure the game is spoiled, but can still be freed. */
bool SavedGame_parse(char *body, Game *game);

/* A goal is written by name where it has one. Records use these too. */
void SavedGame_write_goal(const Board *goal, Buffer *body);

/* Begins a game from its words, checking that the board can be solved and every move made. */
bool SavedGame_from_words(Game *game, const char *board, const char *goal, const char *moves);
void SavedGame_write_moves(const Game *game, int count, Buffer *body);

/* One word: the milliseconds from each move to the next, with commas between. */
void SavedGame_write_times(const Game *game, int count, Buffer *body);

/* False unless there is a time for each of the game's moves, and none is past its clock. */
bool SavedGame_read_times(Game *game, const char *word);

#define LONGEST_GAME (INT64_MAX / 10000) /* in milliseconds */

#endif
