/* Puts one board together from rows of tiles. It may be tried from any row, any number of times:
 * each try has a new `attempt` number, so nothing needs clearing between them. */
#ifndef TILESCOPE_KLIZA_TEXT_BOARD_ASSEMBLER_H
#define TILESCOPE_KLIZA_TEXT_BOARD_ASSEMBLER_H

#include "kliza/text/tile_rows.h"

typedef struct {
  const TileRows *text;
  Error *error;
  /* The board being put together. */
  int rows, columns, cells;
  int next_row;
  bool nearly_a_board;
  bool has_wrong_tile; /* the last try made a rectangle, but not of the right tiles */
  bool writes_gap;     /* rather than leaving it to the highest number */
  int line_length;     /* of the last board that stood on one line */
  TileToken *tokens;
  uint32_t *seen_in; /* the `attempt` in which each value was last seen */
  uint32_t attempt;
} Assembler;

typedef struct {
  int rows, columns; /* both the same for a single number */
  bool single;
  TileToken place;
} Heading;

static inline const TileRow *Assembler_row(const Assembler *assembler, int index) {
  return index >= 0 && index < assembler->text->row_count ? &assembler->text->rows[index] : NULL;
}

static inline const TileToken *Assembler_tokens(const Assembler *assembler, const TileRow *row) {
  return assembler->text->tokens + row->first;
}

/* An empty cell at the edge is the gap if the row is one short of `width` without it. */
static inline int TileRow_width_with_gap(const TileRow *row, int width) {
  return row->count + (row->count + 1 == width && (row->empty_before > 0 || row->empty_after > 0));
}

/* Reads the board that starts at row `index`; on one line, it may have the heading's size. */
bool Assembler_read(Assembler *assembler, int index, const Heading *heading, uint16_t *tiles);

#endif
