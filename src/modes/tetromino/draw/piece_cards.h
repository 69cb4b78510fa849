/* Small pictures and phrases that several tetromino views use. */
#ifndef TILESCOPE_MODES_TETROMINO_DRAW_PIECE_CARDS_H
#define TILESCOPE_MODES_TETROMINO_DRAW_PIECE_CARDS_H

#include "modes/tetromino/state.h"

/* A shape centred in an area, scaled so that `span` cells would fit. Returns its first cell. */
Rect PieceCard_shape(Canvas *canvas, Rect area, int shape, Role role, int span);

/* "L270: 4 + 4 + 5 + 6 = 19". */
Phrase PieceCard_sum(const Grid *grid, const Placement *placement);

/* "4 + 4 + 5 + 6", and "(2,2) (3,0) (3,1) (3,2)". */
Phrase PieceCard_terms(const Grid *grid, const Placement *placement);
Phrase PieceCard_terms_of(const Grid *grid, const CellSum *sum);
Phrase PieceCard_cells(const Placement *placement);

/* A piece's sum, name and cells under a heading, cut off the top of the area. */
void PieceCard_draw(Canvas *canvas, const Grid *grid, Rect *area, const char *title,
                    const Placement *placement, int height);

/* What is being looked for: the five pieces, and the sum of one that lies on the grid. */
void PieceCard_question(Canvas *canvas, Rect area, const Grid *grid, const Placement *example);

#endif
