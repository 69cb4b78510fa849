/* A text's rows as rows of tiles, before anything is known of where a board starts or ends. */
#ifndef TILESCOPE_KLIZA_TEXT_TILE_ROWS_H
#define TILESCOPE_KLIZA_TEXT_TILE_ROWS_H

#include "kliza/text/tile_tokens.h"

/* Reads to the end, passing over titles. Free the rows whether or not it succeeds. */
bool TileRows_read(TileRows *rows, Reader *reader, Error *error);
void TileRows_free(TileRows *rows);

#endif
