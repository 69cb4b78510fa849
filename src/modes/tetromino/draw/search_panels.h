/* The panels beside the grid in the Search view. Each cuts its rows off the top of the area. */
#ifndef TILESCOPE_MODES_TETROMINO_DRAW_SEARCH_PANELS_H
#define TILESCOPE_MODES_TETROMINO_DRAW_SEARCH_PANELS_H

#include "tetromino/search.h"
#include "ui/app.h"

enum { STACK_PANEL_HEIGHT = 7, TALL_STACK_PANEL_HEIGHT = 10, CODE_PANEL_HEIGHT = 11 };

void SearchPanel_code(Canvas *canvas, Rect *area, const Search *search, int height);
/* The name that marks the live line of a real program; NULL once the search is over. */
const char *SearchPanel_step_name(const Search *search);
void SearchPanel_stack(Canvas *canvas, Rect *area, const Search *search, int height);
void SearchPanel_work(Canvas *canvas, Rect *area, const Search *search, int height);

/* For one row each: the code's current line, and the stack from its bottom up. */
void SearchPanel_live_line(Canvas *canvas, Rect row, const Search *search);
void SearchPanel_stack_line(Canvas *canvas, Rect row, const Search *search);

/* The best sum, cut off the right of a row. */
void SearchPanel_best(Canvas *canvas, Rect *row, const Search *search);

/* The stack for a projector, which fills the area. */
void SearchPanel_large_stack(Canvas *canvas, Rect area, const Search *search);

/* Cuts a row off the bottom to say what an experiment's mark means, if the picture has one. */
void SearchPanel_legend(Canvas *canvas, Rect *area, SearchRules rules, bool of_tree);

#endif
