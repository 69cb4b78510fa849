/* A recording made ready to show, whatever its puzzle: the events that are worth a step, whether
 * the program is right, and where it goes wrong. grid_replay.h and board_replay.h fill one in.
 *
 * A search may skip, reorder or repeat almost anything and still be right, so nothing that it does
 * counts as a mistake unless it fails on this very input. */
#ifndef TILESCOPE_WATCH_REPLAY_H
#define TILESCOPE_WATCH_REPLAY_H

#include "watch/events.h"

/* Zeroed, it is empty. */
typedef struct {
  int32_t *at;
  int count;
  size_t capacity;
} Numbers;

/* False when memory is short. */
bool Numbers_add(Numbers *numbers, int32_t number);

/* Of ascending numbers. */
int Numbers_count_up_to(const Numbers *numbers, int64_t most);

typedef enum { ANSWER_UNKNOWN, ANSWER_RIGHT, ANSWER_WRONG } Correctness;

/* Step 0 is before the program starts, and the last is after it has stopped. */
typedef struct {
  const Recording *recording;
  Numbers events;     /* for each step between those two */
  Numbers milestones; /* steps */
  Numbers counted;    /* the steps that a race counts: pieces scored, or boards popped */

  Correctness correctness;
  Phrase given, expected; /* the two answers; the first is empty if there is none */
  int mistake_step;       /* 0 unless it is wrong */
  Phrase mistake;
  Phrase unseen; /* a sentence on what could not be made out; may be empty */
} Replay;

static inline int Replay_length(const Replay *replay) {
  return replay->events.count + 1;
}

/* NULL for the first step and the last. */
const WatchEvent *Replay_event(const Replay *replay, int step);

/* Whether what the program printed is known. A file of events may leave it out. */
bool Replay_has_output(const Replay *replay);

/* Whether it crashed, or ran out of time or memory. */
bool Replay_has_died(const Replay *replay);

/* Whether the events are those of the run that gave the answer. */
static inline bool Replay_is_faithful(const Replay *replay) {
  return !replay->recording->output_differs;
}

/* How it ended, in a sentence. */
Phrase Replay_ending(const Replay *replay);

/* Call last. If it is wrong and no step has been blamed, its ending is the mistake. */
void Replay_conclude(Replay *replay);

void Replay_free(Replay *replay);

#endif
