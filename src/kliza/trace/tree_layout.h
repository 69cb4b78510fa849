/* The part of a search's tree that fits a picture: all of it at first, and later the current
 * board's ancestors, its children, and as many of their relatives as there is room for. */
#ifndef TILESCOPE_KLIZA_TRACE_TREE_LAYOUT_H
#define TILESCOPE_KLIZA_TRACE_TREE_LAYOUT_H

#include "kliza/trace/trace.h"

enum { TREE_MOST_BOARDS = 512 };

typedef struct {
  int visit;  /* for a slide that was skipped, the earlier copy that it led to */
  int parent; /* a member, or -1 */
  int level;  /* from the top of the picture */
  int middle; /* across it, in half columns */
  Move move;  /* from the parent */
  bool skipped;
  bool present; /* else its place is only kept, so that the picture holds still */
} Member;

typedef struct {
  Member members[TREE_MOST_BOARDS]; /* each before its children */
  int count, columns, levels;
  int top_depth;
  int repeat, original; /* the members that the step finds to be one board, or -1 */
} TreeLayout;

/* It needs two levels. With fewer than five columns, it may take more than it is given. */
void TreeLayout_gather(TreeLayout *layout, const BoardTrace *trace, const TraceStep *now,
                       int columns, int levels);

#endif
