/* Tetromino mode: the grid that its views share. */
#ifndef TILESCOPE_MODES_TETROMINO_STATE_H
#define TILESCOPE_MODES_TETROMINO_STATE_H

#include "modes/tetromino/analysis.h"
#include "puzzles/tetromino/puzzle.h"
#include "store/saved_match.h"
#include "tetromino/grid_reader.h"
#include "ui/daily.h"
#include "ui/timeline/player.h"

#define TETROMINO(app) MODE_STATE(app, TETROMINO_NAME, Tetromino)

/* The cells that the player has picked, oldest first. */
typedef struct {
  Spot cursor;
  int count;
  Spot cells[PIECE_CELLS];
} Picks;

/* The grid is hidden while a round is ready or paused. */
typedef enum { ROUND_READY, ROUND_RUNNING, ROUND_PAUSED, ROUND_OVER } RoundPhase;

/* The game of beating the search. */
typedef struct {
  int round; /* from 1; 0 while practising on a grid that was opened, or on the daily one */
  Scorecard card;
  uint64_t next_seed; /* for the round after this one */
  RoundPhase phase;
  bool peeked;
  Picks picks;
  int64_t rank; /* of the claim, or RANK_TOO_LATE */

  bool without_clock; /* lasts from round to round */
  bool took_time_off; /* this round has been seen without the clock */
  Micros elapsed, ticked_at;
  Micros sweep_time; /* for the whole grid */
  Micros deadline;   /* when the sweep will have passed a best piece; NEVER if it misses them all */
  int first_swept;   /* that piece, among the ranking's entries */
  Search opponent;   /* at `elapsed` */
  Search opening;    /* the same, as it was before its present start cell */
  Micros shown_until; /* keys cannot leave the result before this */
} Match;

typedef struct {
  Spot first_size; /* from the command line; zero if it gave none */
  bool resumes_first;
  const Analysis *analysis; /* NULL until there is a grid */
  int grids_loaded;
  Phrase name;
  FilePath path; /* where to suggest saving it */
  GridList list; /* the grids of its file, if that has several */
  int list_index;
  SearchRules rules;
  Player player;
  Match match;
  SavedMatches unfinished; /* the current match too, while it is under way */
  Daily daily;
} Tetromino;

static inline Analysis *Tetromino_analysis(App *app) {
  return App_writable(app, TETROMINO(app)->analysis);
}

/* Brings the search in use to the player's position. */
void Tetromino_follow_player(App *app);

const Trace *Tetromino_trace(const App *app);

static inline const Search *Tetromino_search(const App *app) {
  return &Tetromino_trace(app)->now;
}

#endif
