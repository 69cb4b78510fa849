/* Tetromino mode: the grid that its views share. */
#ifndef TILESCOPE_MODES_TETROMINO_STATE_H
#define TILESCOPE_MODES_TETROMINO_STATE_H

#include "modes/tetromino/analysis.h"
#include "modes/tetromino/camera.h"

/* The game of beating the search. */
typedef struct {
  int round; /* from 1; 0 while practising on a grid that was opened */
  int score;

  bool peeked, committed;
  Placement piece;
  int64_t rank;
  int points;
} Challenge;

typedef struct Tetromino {
  Analysis *analysis;
  Phrase name;
  FilePath path; /* where to suggest saving it */
  SearchRules rules;
  Player player;
  Camera camera;
  int result_chosen;
  Challenge challenge;
} Tetromino;

extern const Mode TETROMINO_MODE;
extern const View SEARCH_VIEW, SHAPES_VIEW, RESULT_VIEW, CHALLENGE_VIEW, GRID_EDITOR_VIEW;
extern const Timeline SEARCH_TIMELINE;

void Tetromino_init(App *app);
void Tetromino_free(App *app);

/* Takes the analysis over, and forgets everything about the grid before. */
void Tetromino_adopt(App *app, Analysis *analysis, const char *name);

/* Switches to a search whose trace has been built, at its start. */
void Tetromino_use_rules(App *app, SearchRules rules);

/* The search in use, at the player's position. */
const Search *Tetromino_search(App *app);

/* For the views that give the answer away. */
void Tetromino_note_peek(App *app);

/* Says so, and returns true, if no piece fits the grid. */
bool Tetromino_say_if_too_small(App *app);

/* Begins a game at round 1. */
void Challenge_start(App *app);

/* Whether a game has points on the board and rounds to go. */
bool Challenge_is_under_way(const App *app);

/* Ranking a piece reads the grid, so stop it before the grid goes. */
void Challenge_cancel(App *app);

#endif
