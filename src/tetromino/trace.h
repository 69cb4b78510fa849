/* A whole search that can be entered at any step. It keeps a checkpoint every few hundred start
 * cells, and reaches a step by really running the search from the checkpoint before it. */
#ifndef TILESCOPE_TETROMINO_TRACE_H
#define TILESCOPE_TETROMINO_TRACE_H

#include "base/progress.h"
#include "tetromino/dfs_step.h"
#include "tetromino/sweep.h"

/* Takes a search through whole start cells without stepping, by following their routes. */
typedef struct FastForward FastForward;

/* It serves one search, whose rules must not depend on the values or on the past. It borrows the
 * grid's Kernel_row_bests. */
FastForward *FastForward_new(const int32_t *row_bests);
void FastForward_free(FastForward *fast);

/* The search must be between cells, and ends if fewer than `count` are left. What it says of its
 * last step means nothing until it has taken another. */
void FastForward_cells(FastForward *fast, Search *search, int64_t count);

typedef struct {
  Search now;     /* at the step last sought */
  Search opening; /* as it began the start cell of `now`; at step 0, the first cell */
  Search end;
  Search *checkpoints;
  int checkpoint_count;
  uint32_t *marked_at;
  Sweep sweep;
} Trace;

/* The grid must outlive the trace. False if cancelled or short of memory. */
bool Trace_build(Trace *trace, const Grid *grid, SearchRules rules, Progress *progress);

/* The same, for a caller that has the grid's Kernel_row_bests already. */
bool Trace_build_with(Trace *trace, const Grid *grid, const int32_t *row_bests, SearchRules rules,
                      Progress *progress);
void Trace_free(Trace *trace);

static inline int64_t Trace_length(const Trace *trace) {
  return trace->end.work.steps;
}

/* Afterwards `now` is as it would be after `step` single steps. */
void Trace_seek(Trace *trace, int64_t step);

/* The calls from the start cell of `now`. */
void Trace_tree(const Trace *trace, CallTree *tree);

/* `now` and `end`, for drawing. The first holds until the trace is sought again. */
DfsStep Trace_step(const Trace *trace);
DfsStep Trace_last_step(const Trace *trace);

/* The step that starts from a cell. */
int64_t Trace_start_step(const Trace *trace, Spot cell);

/* The step of the nth new best, from 1; 0 before the first, and the end after the last. */
int64_t Trace_improvement_step(const Trace *trace, int64_t nth);

/* The step at which the call that `now` is in returns; between calls, the next start cell. */
int64_t Trace_step_over(const Trace *trace);

#endif
