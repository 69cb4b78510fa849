/* A recording of a program on a board, as a trace like that of our own search. A board's depth is
 * not the program's own count, but the number of pushes that led to it. */
#ifndef TILESCOPE_WATCH_BOARD_REPLAY_H
#define TILESCOPE_WATCH_BOARD_REPLAY_H

#include "judge/problem.h"
#include "kliza/trace/rings.h"
#include "watch/replay.h"

typedef struct {
  Replay replay;
  Board start, goal;
  int distance;            /* -1 if there is no way */
  BoardTrace theirs, ours; /* the first has no pops if none could be followed */
  Rings their_rings, our_rings;
  BoardDigits stray; /* a push that is no slide from the last pop, at which the steps end; or 0 */
} BoardReplay;

/* The recording must outlast it. NULL if cancelled or short of memory. */
BoardReplay *BoardReplay_new(const Recording *recording, const Problem *problem,
                             Progress *progress);
void BoardReplay_free(BoardReplay *boards);

#endif
