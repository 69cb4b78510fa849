/* The whole grid at any size, coloured by what a search has found. Any numbers are the cells' own.
 */
#ifndef TILESCOPE_MODES_TETROMINO_DRAW_GRID_MAP_H
#define TILESCOPE_MODES_TETROMINO_DRAW_GRID_MAP_H

#include "modes/tetromino/analysis.h"
#include "ui/frame.h"

/* Returns the part of the area that the map takes. */
Rect GridMap_draw(Canvas *canvas, Rect area, const Analysis *analysis, const DfsStep *step);

/* The same, where a click gives ACTION_PICK; and the cell that such a click means. */
Rect GridMap_draw_clickable(Frame *frame, Rect area, const Analysis *analysis, const DfsStep *step);
Spot GridMap_cell_picked(const Grid *grid, Command command);

/* One row that says what the colours mean. */
void GridMap_legend(Canvas *canvas, Rect row, const DfsStep *step);

/* A small map of the correct search's end, with the frame's viewport boxed and a piece (or NULL)
 * marked. A click pans there. Draw it after the picture that sets the viewport. */
void GridMap_overview(Frame *frame, Rect area, const Analysis *analysis, const Placement *piece);

/* The same for a search under way, with its best piece. */
void GridMap_overview_of_search(Frame *frame, Rect area, const Analysis *analysis,
                                const DfsStep *step);

#endif
