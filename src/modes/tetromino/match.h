/* The rules of beating the search: ten rounds, one piece a round, and points by its rank. */
#ifndef TILESCOPE_MODES_TETROMINO_MATCH_H
#define TILESCOPE_MODES_TETROMINO_MATCH_H

#include "modes/tetromino/state.h"

/* For a grid that has just been adopted: the card's next round, or for NULL no match at all. */
void Match_begin_round(App *app, const Scorecard *card, uint64_t next_seed);

/* Forgets the match on the table, saved line and all. */
void Match_give_up(App *app);

/* The newest unfinished match, unless a match is on the table; or NULL. */
const Scorecard *Match_waiting(const App *app);

/* Slides the piece back onto the grid if need be; a shape that fits nowhere is refused. */
bool Match_place(App *app, int shape, Spot corner);

/* Ranks and scores the piece, a moment later. */
void Match_commit(App *app);

int Match_points(int64_t rank);

/* Whether a game has rounds behind it and rounds to go. */
bool Match_is_under_way(const Match *match);

/* Whether this round can still earn points. */
bool Match_round_counts(const Match *match);

void Match_note_peek(App *app);

#endif
