/* The terminal, through curses: a canvas goes in, and only what changed comes out. */
#ifndef TILESCOPE_TERM_CURSES_OUTPUT_H
#define TILESCOPE_TERM_CURSES_OUTPUT_H

#include "base/error.h"
#include "gfx/theme.h"

typedef struct Screen Screen;

/* NULL, with the terminal untouched, if there is none that can show a screen. */
Screen *Screen_open(bool with_mouse, Error *error);
void Screen_close(Screen *screen);

/* Hand the terminal back for a while, and take it again. */
void Screen_leave(Screen *screen);
void Screen_enter(Screen *screen);

bool Screen_has_mouse(const Screen *screen);

/* Whether the mouse is to be reported with no button held. Leaving or entering turns that off. */
void Screen_report_motion(Screen *screen, bool wanted);

/* A terminfo string of the open screen's terminal; "" if it has none. */
const char *Screen_capability(const char *name);

/* Where keys come from: the terminal, even when standard input is a pipe. */
int Screen_input(const Screen *screen);

/* Gives the canvas the terminal's present size, and says whether it has colours. */
void Screen_fit(Screen *screen, Canvas *canvas);

/* Sends an operating system command, unless the terminal is known to print those. */
void Screen_request(const char *command);

Palette Screen_palette(const Screen *screen);

/* Returns whether anything had changed. */
bool Screen_show(Screen *screen, const Canvas *canvas, Theme theme);

#endif
