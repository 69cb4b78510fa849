/* The three zooms of a search of a grid, whoever's it is. */
#ifndef TILESCOPE_MODES_TETROMINO_DRAW_GRID_SEARCH_H
#define TILESCOPE_MODES_TETROMINO_DRAW_GRID_SEARCH_H

#include "modes/tetromino/analysis.h"
#include "ui/app.h"

typedef struct GridSearch {
  const App *app;
  Frame *frame;
  const Analysis *analysis;
  DfsStep step;
  const char *final_title;  /* of the best piece, once the search is done; translated */
  const Placement *example; /* shown on the grid before the search begins; or NULL */
} GridSearch;

/* A small one has no rulers, and cannot be panned. */
void GridSearch_draw_grid(const GridSearch *shown, Rect area, bool small);

/* For one row each. The first cuts what it uses off the right. */
void GridSearch_draw_best(const GridSearch *shown, Rect *row);
void GridSearch_draw_stack_line(const GridSearch *shown, Rect row, const char *title);

/* `draw_others` is for the pieces that are scored apart from the tree, and may get a single row. */
void GridSearch_draw_tree(const GridSearch *shown, Rect body,
                          void (*draw_others)(const GridSearch *shown, Rect area));

/* The legend and the best sum go in `status`, which may be empty. */
void GridSearch_draw_map(const GridSearch *shown, Rect body, Rect status);

#endif
