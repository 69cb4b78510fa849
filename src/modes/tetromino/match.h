/* The rules of beating the search. A real DFS sweeps the grid while the player picks four cells,
 * and wins the round once it has passed every cell of a best piece. One claim before that ends the
 * round, and earns points by its rank. A match is ten rounds. */
#ifndef TILESCOPE_MODES_TETROMINO_MATCH_H
#define TILESCOPE_MODES_TETROMINO_MATCH_H

#include "modes/tetromino/state.h"

typedef struct {
  const char *name, *mistake; /* untranslated */
  SearchRules rules;
} Opponent;

const Opponent *Match_opponent(const Match *match);

/* For a grid that has just become the current one: the card's next round, or for NULL no match at
 * all. */
void Match_begin_round(App *app, const Scorecard *card, uint64_t next_seed);

/* Starts or resumes the race. */
void Match_run(App *app);
void Match_pause(App *app);

/* Brings a running race up to the present, which may end it. */
void Match_tick(App *app);

/* How many cells, in reading order, the sweep has left behind. */
int64_t Match_cells_swept(const Match *match);

/* Ranks and scores the picked cells, a moment later. Does nothing unless they are a piece. */
void Match_claim(App *app);

/* Makes the cell the newest pick. A fifth takes the place of the oldest. */
void Picks_add(Picks *picks, Spot cell);

/* False if the cell was not picked. */
bool Picks_drop(Picks *picks, Spot cell);
bool Picks_has(const Picks *picks, Spot cell);
int32_t Picks_sum(const Picks *picks, const Grid *grid);

/* Whether there are four, joined side to side. */
bool Picks_are_a_piece(const Picks *picks);

int Match_points(int64_t rank);

/* Whether a game has rounds behind it and rounds to go. */
bool Match_is_under_way(const Match *match);

/* The same, or its first round has been started. */
bool Match_is_at_stake(const Match *match);

/* Whether this round can still earn points. */
bool Match_round_counts(const Match *match);

void Match_note_peek(App *app);

/* Forgets the current match, saved line and all. */
void Match_give_up(App *app);

/* The newest unfinished match, unless a match is being played; or NULL. */
const Scorecard *Match_waiting(const App *app);

/* Reads the saved matches again. If another copy of the program has played on in the current
 * match, or ended it, this says so, leaves the grid as practice, and returns false. */
bool Match_refresh(App *app);

#endif
