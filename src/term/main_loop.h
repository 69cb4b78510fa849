/* The main loop: runs the interactive program on the terminal. */
#ifndef TILESCOPE_TERM_MAIN_LOOP_H
#define TILESCOPE_TERM_MAIN_LOOP_H

#include "shell/program.h"

/* Returns when the user quits. False, with `failure`, if it could not start. If a signal ends it,
 * the terminal is restored, the game is saved, and the process dies by that signal. `is_content` is
 * from Program_is_content. */
bool Terminal_run(Launch *launch, bool ascii, bool with_mouse, bool *is_content,
                  ErrorLine *failure);

#endif
