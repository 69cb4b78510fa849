/* Reading one board or many. */
#ifndef TILESCOPE_KLIZA_TEXT_BOARD_READER_H
#define TILESCOPE_KLIZA_TEXT_BOARD_READER_H

#include "kliza/text/board_list.h"
#include "text/source.h"

/* On success the list holds at least one board, and is the caller's to free. */
bool BoardReader_load(Source *source, BoardList *list, Error *error);

/* Reads a text that must hold exactly one board. */
bool BoardReader_parse(const char *text, Board *board, Error *error);

#endif
