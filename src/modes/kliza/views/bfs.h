/* The breadth-first search, step by step. */
#ifndef TILESCOPE_MODES_KLIZA_VIEWS_BFS_H
#define TILESCOPE_MODES_KLIZA_VIEWS_BFS_H

#include "ui/view.h"

extern const View BFS_VIEW;

#endif
