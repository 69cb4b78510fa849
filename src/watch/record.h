/* Recording a user's program: building it as the judge does, choosing an input, and running it both
 * plainly and under its language's tracer. */
#ifndef TILESCOPE_WATCH_RECORD_H
#define TILESCOPE_WATCH_RECORD_H

#include "judge/problem.h"
#include "watch/events.h"

/* Makes `puzzle` the input of an empty recording. Fails if the problem does not allow it. */
bool Recording_set_input(Recording *recording, const Problem *problem, const Puzzle *puzzle,
                         Error *error);

/* Whether a problem about boards asks for the moves, and not only for their number. */
bool Recording_wants_moves(const Problem *problem);

/* The total of Recording_make's progress, once the program is built and its input is chosen. */
enum { RECORDING_UNDER_WAY = -1 };

/* Whether the program is in a language that has a tracer. */
bool Recording_can_trace(const char *path);

/* Records the submission's program, or reads it if it is a file of events. The recording is empty,
 * or has only its input; without one, the input is the judge's smallest failing case among the
 * small ones, or a sample. A program that crashes or never ends is still BUILD_READY, with the
 * reason in the recording. `complaints` gets what the compiler said. Free the recording whatever
 * happens. No other child process may be running. */
BuildResult Recording_make(Recording *recording, const Submission *submission, Progress *progress,
                           Buffer *complaints, Error *error);

#endif
