/* Tetromino mode: the grid that its views share. */
#ifndef TILESCOPE_MODES_TETROMINO_STATE_H
#define TILESCOPE_MODES_TETROMINO_STATE_H

#include "modes/tetromino/analysis.h"
#include "modes/tetromino/picking.h"
#include "store/saved_match.h"
#include "tetromino/grid_list.h"
#include "ui/daily.h"
#include "ui/timeline/player.h"

#define TETROMINO_NAME "tetromino"
#define TETROMINO(app) MODE_STATE(app, TETROMINO_NAME, Tetromino)

/* The game of beating the search. */
typedef struct {
  int round; /* from 1; 0 while practising on a grid that was opened, or on the daily one */
  Scorecard card;
  uint64_t next_seed; /* for the round after this one */
  bool peeked, committed;
  Placement piece;
  int64_t rank;
  Picking picking;
} Match;

typedef struct {
  Spot first_size; /* from the command line; zero if it gave none */
  bool resumes_first;
  Analysis *analysis; /* NULL until there is a grid */
  int grids_adopted;
  Phrase name;
  FilePath path; /* where to suggest saving it */
  GridList list; /* the grids of its file, if that has several */
  int list_index;
  SearchRules rules;
  Player player;
  Match match;
  SavedMatches unfinished; /* the match on the table too, while it is under way */
  Daily daily;
} Tetromino;

/* Switches to a search whose trace has been built, at its start. */
void Tetromino_use_rules(App *app, SearchRules rules);

/* Brings the search in use to the player's position. */
void Tetromino_follow_player(App *app);

const Trace *Tetromino_trace(const App *app);

static inline const Search *Tetromino_search(const App *app) {
  return &Tetromino_trace(app)->now;
}

#endif
