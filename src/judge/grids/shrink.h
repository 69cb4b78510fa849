/* Shrinking a failing grid, and other runs on grids that are made as they are needed. */
#ifndef TILESCOPE_JUDGE_GRIDS_SHRINK_H
#define TILESCOPE_JUDGE_GRIDS_SHRINK_H

#include "judge/grids/grid_cases.h"

/* Runs a case, and returns it for the caller to free. */
GridCase GridCase_run(TestRun *test_run, GridCase made);

/* Both run a case and free it. Neither is true if it could not be run. */
bool GridCase_passes(TestRun *test_run, GridCase made);
bool GridCase_fails(TestRun *test_run, GridCase made);

/* The program's answer for a grid, which stays the caller's; -1 if it gives no number. */
int64_t GridCase_answer_for(TestRun *test_run, const Grid *grid);

/* Replaces a failing case with the smallest and plainest one found that fails in the same way. */
void GridCase_shrink(TestRun *test_run, GridCase *failed);

/* For a shrunk case whose answer is too high: finds the cells that are added up, if raising each of
 * them raises the answer accordingly, and replaces the case with one that has 2 in just those. */
int GridCase_counted_cells(TestRun *test_run, GridCase *failed, Spot counted[MOST_COUNTED_CELLS]);

#endif
