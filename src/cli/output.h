/* Standard output, standard error and the exit status, for the commands. */
#ifndef TILESCOPE_CLI_OUTPUT_H
#define TILESCOPE_CLI_OUTPUT_H

#include "base/buffer.h"
#include "text/notes.h"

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
