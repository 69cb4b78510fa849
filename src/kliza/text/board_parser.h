/* Finding the boards in rows of tiles. */
#ifndef TILESCOPE_KLIZA_TEXT_BOARD_PARSER_H
#define TILESCOPE_KLIZA_TEXT_BOARD_PARSER_H

#include "kliza/text/board_list.h"
#include "kliza/text/tile_rows.h"

/* Fills a list that has no boards yet. Free it whether or not this succeeds. */
bool BoardParser_assemble(const TileRows *text, BoardList *list, Error *error);

#endif
