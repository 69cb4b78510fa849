/* The game in progress, as text. */
#ifndef TILESCOPE_STORE_SAVED_GAME_H
#define TILESCOPE_STORE_SAVED_GAME_H

#include "kliza/game.h"
#include "store/document.h"
#include "store/unfinished.h"

extern const Document SAVED_GAME, GAMES_ASIDE;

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

/* Every unfinished game. The one last saved is game.txt, and those that it pushed aside are in
 * games.txt, newest first.
 *
 * A copy of the program recognises the game that it holds by all its text but the clock, which runs
 * in an idle copy too. Only a move can put back a game that another copy has ended or played on. */

/* Appends the games, newest first, each as SavedGame_write gives it. `problem` is as for
 * Document_read. */
void SavedGames_load(Buffer *games, Phrase *problem);

/* Whether such a text has this game, whatever its clock says. */
bool SavedGames_has(const char *games, const Buffer *game);

/* From now on this copy holds the game that is the body; or none, if that is empty. */
extern const Change HOLD_GAME;

/* The body takes the held game's place, and is held. */
extern const Change SAVE_GAME;

/* The same when no move has been made, so it does nothing if the held game has gone. */
extern const Change UPDATE_GAME;

/* Removes the held game. The body is empty. */
extern const Change REMOVE_GAME;

#endif
