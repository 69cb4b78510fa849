/* Which stores of a log mark and unmark cells. */
#ifndef TILESCOPE_WATCH_LOG_MARKS_H
#define TILESCOPE_WATCH_LOG_MARKS_H

#include "watch/log/log.h"

/* Cell (row, column) has the index (row + border) * stride + column + border. */
typedef struct {
  int stride, border;
  bool is_transposed;
} MarkLayout;

typedef struct {
  const Grid *grid;
  MarkLayout layout;
  int value;       /* that a marked cell has */
  bool *holders;   /* by container; NULL if no marks were found */
  bool *is_marked; /* by cell */
  int count;       /* of the marked cells */
  int container, first_depth;
} Marks;

/* `begin` is where the search first goes deeper; stores before it may only be filling the array.
 * Finds no marks unless they account for the whole log, whose reads must be on the grid. */
void Marks_find(Marks *marks, Log log, int begin, const Grid *grid);
void Marks_free(Marks *marks);

/* Adds the events of a LOG_STORE. Give it every one, in order. */
void Marks_follow(Marks *marks, const LogEntry *store, Recording *recording);

#endif
