/* Second thoughts about rows of tiles that make no boards as they stand. */
#ifndef TILESCOPE_KLIZA_TEXT_TRIMMINGS_H
#define TILESCOPE_KLIZA_TEXT_TRIMMINGS_H

#include "kliza/text/tile_rows.h"

/* Removes numbers that are no tiles: a closing 0, and the numbering of columns and of rows. False
 * if there are none. */
bool Trimmings_remove(TileRows *text);

/* True, with the error replaced, if all that is wrong is a gap written as mere space. */
bool Trimmings_explain_unmarked_gap(const TileRows *text, Error *error);

#endif
