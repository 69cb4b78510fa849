/* Tetromino as a puzzle type: what its text holds, its options and its commands. */
#ifndef TILESCOPE_PUZZLES_TETROMINO_PUZZLE_H
#define TILESCOPE_PUZZLES_TETROMINO_PUZZLE_H

#include "puzzles/puzzle.h"
#include "tetromino/grid_reader.h"

#define TETROMINO_NAME "tetromino"

typedef struct {
  Grid first;
  GridList list; /* empty unless there are several */
} Grids;

typedef struct {
  Spot size;    /* of a random grid; zero unless given */
  bool resumes; /* Play starts with the unfinished match, if there is one */
  int32_t smallest, largest;
  int shape; /* -1 unless given */
  int count;
  bool distinct;
} TetrominoOptions;

extern const PuzzleType TETROMINO_PUZZLE;

static inline Grids *Puzzle_grids(const Puzzle *puzzle) {
  return puzzle->data;
}

/* Its commands, each in the file of that name. */
Status Grids_solve(const Options *options);
bool Grids_generate(const Options *options, Buffer *text, Error *error);
Status Grids_check(Check *check);

#endif
