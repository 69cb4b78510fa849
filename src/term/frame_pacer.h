/* Decides when a frame may be sent, so that on a slow link frames are dropped and not queued.
 *
 * Buffers along the way hide a backlog from the writer, so each frame ends with a status request,
 * and only a few may be unanswered. For a terminal that never answers, the pacer backs off whenever
 * a write has had to wait. Zeroed, it is ready. */
#ifndef TILESCOPE_TERM_FRAME_PACER_H
#define TILESCOPE_TERM_FRAME_PACER_H

#include "base/clock.h"

#define PACER_REQUEST "\033[5n"

enum { PACER_MOST_UNANSWERED = 32 };

typedef struct {
  Micros sent_at[PACER_MOST_UNANSWERED];
  int64_t sent, answered;
  Micros quickest_answer; /* 0 until there has been one */
  Micros backoff;
  Micros next_frame;
} Pacer;

/* The earliest time for a frame. One that shows a key's effect need not keep to the frame rate. */
Micros Pacer_ready_at(const Pacer *pacer, bool for_a_key);

/* Notes a frame that was begun and finished at these times. True if a request is to follow it. */
bool Pacer_sent(Pacer *pacer, Micros begun, Micros finished, bool had_to_wait);

void Pacer_answered(Pacer *pacer, Micros now);

/* Until when to wait, before leaving, for answers that would otherwise reach the shell. */
Micros Pacer_leave_at(const Pacer *pacer);

#endif
