/* The 19 fixed tetrominoes, and their placements on a grid. */
#ifndef TILESCOPE_TETROMINO_SHAPE_H
#define TILESCOPE_TETROMINO_SHAPE_H

#include "base/common.h"

enum { SHAPE_COUNT = 19, PIECE_CELLS = 4 };

typedef enum { PIECE_I, PIECE_O, PIECE_L, PIECE_J, PIECE_S, PIECE_Z, PIECE_T, PIECE_COUNT } Piece;

typedef struct {
  const char *name; /* the piece's letter and its clockwise turn in degrees: "L90" */
  Piece piece;
  int rows, columns;
  Spot cells[PIECE_CELLS]; /* in reading order, from the corner of the bounding box */
} Shape;

/* A piece's turns stand together, and the four Ts come last. */
extern const Shape SHAPES[SHAPE_COUNT];

typedef struct {
  int shape;
  Spot corner; /* top left of the bounding box */
  int32_t sum;
} Placement;

char Piece_letter(Piece piece);

/* An index into SHAPES, or -1 for an unknown name. */
int Shape_named(const char *name);

/* How many ways the shape fits a grid. */
int64_t Shape_placements(int shape, int rows, int columns);

/* The placement that four joined cells, in any order, make. */
Placement Placement_of_cells(const Spot cells[PIECE_CELLS], int32_t sum);

static inline Spot Placement_cell(const Placement *placement, int index) {
  Spot offset = SHAPES[placement->shape].cells[index];
  return (Spot){placement->corner.row + offset.row, placement->corner.column + offset.column};
}

bool Placement_covers(const Placement *placement, Spot spot);
bool Placement_same_cells(const Placement *a, const Placement *b);

#endif
