/* Signals only set flags, and wake the main loop by writing to a pipe that it waits on (a
 * self-pipe). A crash is the exception: it must restore the terminal there and then. */
#ifndef TILESCOPE_TERM_SIGNALS_H
#define TILESCOPE_TERM_SIGNALS_H

#include <termios.h>

#include "base/common.h"

/* Call before curses starts, which then leaves these signals alone. False if there is no pipe. */
bool Signals_init(void);

/* Readable after a signal, or after any thread has called Signals_wake. */
int Signals_descriptor(void);
void Signals_wake(void);

typedef struct {
  int fatal; /* the signal that asks the program to end, or 0 */
  bool resized, suspend, continued;
} Signalled;

Signalled Signals_take(void);

/* What a crash is to write and to restore. Both must stay valid; NULL stands it down. */
void Signals_guard(int terminal, const struct termios *modes, const char *reset_codes);

/* Stops, as SIGTSTP would have, and returns when continued. */
void Signals_suspend(bool whole_group);

/* Ends the process by the signal, so that its parent sees why. */
void Signals_die(int number);

#endif
