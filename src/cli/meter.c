#include "cli/meter.h"

#include <poll.h>
#include <stdio.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/format.h"
#include "base/i18n.h"
#include "base/threads.h"
#include "base/utf8.h"
#include "kliza/solve/two_way_bfs.h"

enum { REFRESH_MS = 400 };

typedef struct {
  Progress progress;
  int stop[2]; /* a pipe, closed when the work is done */
} Meter;

static void *show_progress(void *context) {
  Meter *meter = context;
  struct pollfd stop = {.fd = meter->stop[0], .events = POLLIN};
  Micros start = Clock_now();
  int width = 0;
  while (poll(&stop, 1, REFRESH_MS) == 0) {
    int64_t boards = meter->progress.done;
    Phrase line =
        Format_phrase(_("At least %d moves; %s boards a second"), meter->progress.bound,
                      COUNT(boards * 1000 / max_i64((Clock_now() - start) / MILLISECOND, 1)));
    fprintf(stderr, "\r%s%*s", line.text, max_int(width - Utf8_width(line.text), 0), "");
    width = max_int(width, Utf8_width(line.text));
  }
  if (width > 0)
    fprintf(stderr, "\r%*s\r", width, "");
  return NULL;
}

SolveStatus Meter_solve(Solver *solver, const Board *board, const Board *goal, Solution *solution) {
  Meter meter = {0};
  if (Board_cells(board) <= TWO_WAY_BFS_MOST_CELLS || !isatty(STDERR_FILENO) ||
      pipe(meter.stop) != 0)
    return Solver_solve(solver, board, goal, solution, NULL);
  pthread_t thread;
  bool started = Threads_start(&thread, show_progress, &meter);
  SolveStatus status = Solver_solve(solver, board, goal, solution, &meter.progress);
  close(meter.stop[1]);
  if (started)
    pthread_join(thread, NULL);
  close(meter.stop[0]);
  return status;
}
