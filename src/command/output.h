/* Standard output, standard error and the exit status, for the commands. */
#ifndef TILESCOPE_COMMAND_OUTPUT_H
#define TILESCOPE_COMMAND_OUTPUT_H

#include "base/buffer.h"
#include "base/clock.h"
#include "base/error.h"
#include "base/format.h"
#include "base/progress.h"
#include "base/threads.h"

/* Progress on standard error, if that is a terminal and the work takes a while. */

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

typedef enum { STATUS_ANSWERED, STATUS_NO_ANSWER, STATUS_TROUBLE } Status;

static inline Status Status_worse(Status a, Status b) {
  return a > b ? a : b;
}

/* Writes the text out and empties it. False once any write has failed. */
bool Output_flush(Buffer *text);

/* The same, but only when enough has gathered to be worth a system call. */
bool Output_flush_if_large(Buffer *text);

/* Reports a failed write, if there was one, and gives the final status. */
Status Output_finish(Status status);

/* "NAME:LINE:COLUMN: cause" on standard error. */
Status Output_trouble(const Error *error, const char *name);

/* The same for each note, which leaves the status alone. */
void Output_notes(const Notes *notes, const char *name);

#endif
