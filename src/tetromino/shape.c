#include "tetromino/shape.h"

#include <strings.h>

const Shape SHAPES[SHAPE_COUNT] = {
    {"I0", PIECE_I, 1, 4, {{0, 0}, {0, 1}, {0, 2}, {0, 3}}},
    {"I90", PIECE_I, 4, 1, {{0, 0}, {1, 0}, {2, 0}, {3, 0}}},
    {"O", PIECE_O, 2, 2, {{0, 0}, {0, 1}, {1, 0}, {1, 1}}},
    {"L0", PIECE_L, 3, 2, {{0, 0}, {1, 0}, {2, 0}, {2, 1}}},
    {"L90", PIECE_L, 2, 3, {{0, 0}, {0, 1}, {0, 2}, {1, 0}}},
    {"L180", PIECE_L, 3, 2, {{0, 0}, {0, 1}, {1, 1}, {2, 1}}},
    {"L270", PIECE_L, 2, 3, {{0, 2}, {1, 0}, {1, 1}, {1, 2}}},
    {"J0", PIECE_J, 3, 2, {{0, 1}, {1, 1}, {2, 0}, {2, 1}}},
    {"J90", PIECE_J, 2, 3, {{0, 0}, {1, 0}, {1, 1}, {1, 2}}},
    {"J180", PIECE_J, 3, 2, {{0, 0}, {0, 1}, {1, 0}, {2, 0}}},
    {"J270", PIECE_J, 2, 3, {{0, 0}, {0, 1}, {0, 2}, {1, 2}}},
    {"S0", PIECE_S, 2, 3, {{0, 1}, {0, 2}, {1, 0}, {1, 1}}},
    {"S90", PIECE_S, 3, 2, {{0, 0}, {1, 0}, {1, 1}, {2, 1}}},
    {"Z0", PIECE_Z, 2, 3, {{0, 0}, {0, 1}, {1, 1}, {1, 2}}},
    {"Z90", PIECE_Z, 3, 2, {{0, 1}, {1, 0}, {1, 1}, {2, 0}}},
    {"T0", PIECE_T, 2, 3, {{0, 0}, {0, 1}, {0, 2}, {1, 1}}},
    {"T90", PIECE_T, 3, 2, {{0, 1}, {1, 0}, {1, 1}, {2, 1}}},
    {"T180", PIECE_T, 2, 3, {{0, 1}, {1, 0}, {1, 1}, {1, 2}}},
    {"T270", PIECE_T, 3, 2, {{0, 0}, {1, 0}, {1, 1}, {2, 0}}},
};

char Piece_letter(Piece piece) {
  return "IOLJSZT"[piece];
}

int Shape_named(const char *name) {
  for (int shape = 0; shape < SHAPE_COUNT; shape++)
    if (strcasecmp(name, SHAPES[shape].name) == 0 ||
        (strcasecmp(name, "O0") == 0 && SHAPES[shape].piece == PIECE_O))
      return shape;
  return -1;
}

int64_t Shape_placements(int shape, int rows, int columns) {
  return (int64_t)max_int(rows - SHAPES[shape].rows + 1, 0) *
         max_int(columns - SHAPES[shape].columns + 1, 0);
}

/* The cells as bits of a 4x4 box, which is the same in whatever order they are given. */
static inline unsigned picture(const Spot cells[PIECE_CELLS], Spot corner) {
  unsigned bits = 0;
  for (int i = 0; i < PIECE_CELLS; i++)
    bits |= 1U << (4 * (cells[i].row - corner.row) + cells[i].column - corner.column);
  return bits;
}

Placement Placement_of_cells(const Spot cells[PIECE_CELLS], int32_t sum) {
  Placement placement = {.corner = cells[0], .sum = sum};
  for (int i = 1; i < PIECE_CELLS; i++) {
    placement.corner.row = min_int(placement.corner.row, cells[i].row);
    placement.corner.column = min_int(placement.corner.column, cells[i].column);
  }
  unsigned bits = picture(cells, placement.corner);
  /* Unrolled, each shape's picture is a constant. */
#pragma GCC unroll 19
  for (int shape = 0; shape < SHAPE_COUNT; shape++)
    if (picture(SHAPES[shape].cells, (Spot){0, 0}) == bits)
      placement.shape = shape;
  return placement;
}

bool Placement_covers(const Placement *placement, Spot spot) {
  for (int i = 0; i < PIECE_CELLS; i++)
    if (Spot_equal(Placement_cell(placement, i), spot))
      return true;
  return false;
}

bool Placement_same_cells(const Placement *a, const Placement *b) {
  return a->shape == b->shape && Spot_equal(a->corner, b->corner);
}
