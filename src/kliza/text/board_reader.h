/* Reading one board or many. */
#ifndef TILESCOPE_KLIZA_TEXT_BOARD_READER_H
#define TILESCOPE_KLIZA_TEXT_BOARD_READER_H

#include "base/error.h"
#include "kliza/board.h"
#include "text/source.h"

typedef struct {
  int32_t first; /* index into the list's tiles */
  int32_t line;
  uint8_t rows, columns;
} BoardEntry;

typedef struct {
  int count;
  BoardEntry *entries;
  uint16_t *tiles;
  /* How the text was written, for telling boards from grids. Set even when reading fails. */
  bool names_gap;      /* a symbol stands for the gap */
  bool has_zero;       /* a symbol or 0 does */
  bool has_two_sides;  /* it starts with a size line of two numbers */
  bool nearly_a_board; /* it failed only through a tile or two */
  Notes notes;
  size_t entry_capacity;
} BoardList;

void BoardList_get(const BoardList *list, int index, Board *board);
/* Fails if the list holds more than one board. */
bool BoardList_only(const BoardList *list, Board *board, Error *error);

void BoardList_free(BoardList *list);

/* On success the list holds at least one board, and is the caller's to free. */
bool BoardReader_load(Source *source, BoardList *list, Error *error);

/* Reads a text that must hold exactly one board. */
bool BoardReader_parse(const char *text, Board *board, Error *error);

#endif
