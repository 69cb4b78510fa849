/* The depth-first search as a timeline: its milestones, its calls and its questions. */
#ifndef TILESCOPE_MODES_TETROMINO_TIMELINE_H
#define TILESCOPE_MODES_TETROMINO_TIMELINE_H

#include "ui/timeline/timeline.h"

extern const Timeline SEARCH_TIMELINE;

#endif
