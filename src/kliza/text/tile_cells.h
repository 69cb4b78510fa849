/* One row's cells as tiles: a field to a tile, or packed into one word. */
#ifndef TILESCOPE_KLIZA_TEXT_TILE_CELLS_H
#define TILESCOPE_KLIZA_TEXT_TILE_CELLS_H

#include "kliza/text/tile_tokens.h"

enum { LONGEST_PACKED = 10, LONGEST_HEX = 16, NO_TILE = -1 };

/* The tile that one character stands for, or NO_TILE. */
int TileCells_tile_of(char c, Dialect dialect);

/* These append a row, for which there must be room. A failure leaves the rows as they were. */
bool TileCells_add_row(TileRows *rows, const Row *row, Dialect dialect, bool after_title,
                       Error *error);
void TileCells_add_size_line(TileRows *rows, const int32_t sides[2], Place place);

#endif
