/* A text's rows as rows of tiles, before anything is known of where a board starts or ends. */
#ifndef TILESCOPE_KLIZA_TEXT_TILE_ROWS_H
#define TILESCOPE_KLIZA_TEXT_TILE_ROWS_H

#include "text/reader.h"

enum { TILE_ROWS_MOST_CELLS = 4000000 };

typedef struct {
  uint16_t value; /* 0 for any way of writing the gap but the highest number */
  uint16_t column;
  int32_t line;
} TileToken;

typedef struct {
  int32_t first;  /* index into the tokens */
  int32_t number; /* its value as one whole number, or -1: "12" may be a count or two tiles */
  uint16_t count, end_column;
  uint8_t empty_before, empty_after;
  bool after_break : 1, shares_line : 1;
  bool packed : 1;    /* written as one word, a character to a tile */
  bool spaced : 1;    /* a blank, comment or ruled line came before */
  bool names_gap : 1; /* it has X or another symbol for the gap */
} TileRow;

typedef struct {
  TileToken *tokens;
  TileRow *rows;
  int token_count, row_count;
  size_t token_capacity, row_capacity;
} TileRows;

/* Reads to the end, passing over titles. Free the rows whether or not it succeeds. */
bool TileRows_read(TileRows *rows, Reader *reader, Error *error);
void TileRows_free(TileRows *rows);

#endif
