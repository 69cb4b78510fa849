/* Progress on standard error, if that is a terminal and the work takes a while. */
#ifndef TILESCOPE_CLI_METER_H
#define TILESCOPE_CLI_METER_H

#include "base/clock.h"
#include "base/format.h"
#include "base/threads.h"
#include "kliza/solve/solver.h"

typedef struct {
  Progress progress;
  Phrase (*describe)(const Progress *progress, Micros spent);
  int stop[2]; /* a pipe, closed when the work is done */
  pthread_t thread;
  bool is_shown;
} Meter;

/* Starts a meter whose `describe` is set. Stopping it wipes its line. */
void Meter_start(Meter *meter);
void Meter_stop(Meter *meter);

/* Between these, a signal only cancels the progress, so that the work can clear up after itself.
 * Stopping then ends the program by that signal. */
void Meter_start_interruptible(Meter *meter);
void Meter_stop_interruptible(Meter *meter);

SolveStatus Meter_solve(Solver *solver, const Board *board, const Board *goal, Solution *solution);

#endif
