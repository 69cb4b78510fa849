/* A puzzle of either kind, from a file, an argument or pasted text. */
#ifndef TILESCOPE_STORE_PUZZLE_H
#define TILESCOPE_STORE_PUZZLE_H

#include "kliza/text/board_reader.h"
#include "tetromino/grid_reader.h"

/* The last two are requests like PUZZLE_ANY, which lean one way when the text leaves a doubt. */
typedef enum {
  PUZZLE_ANY,
  PUZZLE_GRID,
  PUZZLE_BOARDS,
  PUZZLE_RATHER_GRID,
  PUZZLE_RATHER_BOARDS
} PuzzleKind;

typedef struct {
  PuzzleKind kind;
  bool could_be_either; /* PUZZLE_ANY had to choose */
  Grid grid;            /* the first */
  GridList grids;       /* empty unless there are several */
  BoardList boards;
  Notes notes;
} Puzzle;

/* What to call the argument in messages. */
const char *Puzzle_source_name(const char *argument);

/* With PUZZLE_ANY, works out which kind the text is. A failure leaves nothing to free. */
bool Puzzle_read(Puzzle *puzzle, Source *source, PuzzleKind kind, Error *error);

/* Reads a file, standard input for "-", or else the argument itself if it looks like a board. */
bool Puzzle_load(Puzzle *puzzle, const char *argument, PuzzleKind kind, Progress *progress,
                 Error *error);
bool Puzzle_parse(Puzzle *puzzle, const char *text, size_t length, PuzzleKind kind, Error *error);

/* Loads an argument that must hold exactly one board. */
bool Puzzle_load_board(Board *board, const char *argument, Error *error);

void Puzzle_free(Puzzle *puzzle);

#endif
