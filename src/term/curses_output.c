#include "term/curses_output.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#define NCURSES_WIDECHAR 1
#define NCURSES_NOMACROS 1
#if HAVE_NCURSESW_CURSES_H
#include <ncursesw/curses.h>
#else
#include <curses.h>
#endif

#include "base/format.h"
#include "base/i18n.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "gfx/canvas.h"
#include "term/signals.h"

enum { COLOUR_SLOTS = 257, LARGEST_SIDE = 2000 };

#define ASK_BACKGROUND "\033]11;?\033\\"
#define PASTE_ON "\033[?2004h"
#define PASTE_OFF "\033[?2004l"
/* Presses, drags, and reports that work beyond column 223. */
#define MOUSE_ON "\033[?1000h\033[?1002h\033[?1006h"
#define MOUSE_OFF "\033[?1006l\033[?1002l\033[?1000l"
/* Motion with no button held. The modes exclude each other, so ending this one ends them all. */
#define MOTION_ON "\033[?1003h"
#define MOTION_OFF "\033[?1003l"

struct Screen {
  SCREEN *curses;
  FILE *input;
  bool with_mouse, direct_colour, default_colours;
  Palette palette;
  Theme shown_theme;
  struct termios modes;
  Phrase reset_codes;
  Canvas shown;
  bool entered, stale, reports_motion;
  short pair_count;
  short pairs[COLOUR_SLOTS][COLOUR_SLOTS]; /* by foreground and background, each plus one */
};

const char *Screen_capability(const char *name) {
  /* Older versions of curses take the name without const. */
  const char *value = tigetstr(Format_phrase("%s", name).text);
  return value && (intptr_t)value != -1 ? value : "";
}

/* Without the delays that terminfo writes into a string, which only curses understands. */
static void add_reset_code(Screen *screen, const char *name) {
  const char *value = Screen_capability(name);
  screen->reset_codes =
      Format_phrase("%s%.*s", screen->reset_codes.text, (int)strcspn(value, "$"), value);
}

static void write_now(const char *text) {
  fputs(text, stdout);
  fflush(stdout);
}

static void choose_palette(Screen *screen) {
  const char *no_colour = getenv("NO_COLOR");
  if ((no_colour && no_colour[0]) || !has_colors() || start_color() == ERR || COLORS < 8)
    return;
  screen->default_colours = use_default_colors() == OK;
  /* On a direct-colour terminal, colour numbers are RGB values and not xterm's palette. */
  screen->direct_colour = COLORS > 256;
  screen->palette =
      COLORS == 256 || (screen->direct_colour && HAVE_INIT_EXTENDED_PAIR && COLORS >= 1 << 24)
          ? PALETTE_256
          : PALETTE_8;
}

/* Makes the keys send what terminfo says, but leaves the keypad typing its own characters:
 * terminals that all call themselves xterm disagree on its other codes. */
static void switch_keys(const char *name) {
  const char *value = Screen_capability(name);
  const char *keypad = strstr(value, "\033=");
  size_t length = keypad ? (size_t)(keypad - value) : strcspn(value, "$");
  fwrite(value, 1, length, stdout);
}

bool Screen_has_mouse(const Screen *screen) {
  return screen->with_mouse;
}

void Screen_report_motion(Screen *screen, bool wanted) {
  if (screen->with_mouse && wanted != screen->reports_motion)
    write_now(wanted ? MOTION_ON : MOTION_OFF MOUSE_ON);
  screen->reports_motion = wanted;
}

void Screen_enter(Screen *screen) {
  Screen_report_motion(screen, false);
  screen->entered = true;
  Signals_guard(Screen_input(screen), &screen->modes, screen->reset_codes.text);
  reset_prog_mode();
  clearok(curscr, TRUE);
  switch_keys("smkx");
  write_now(screen->with_mouse ? PASTE_ON MOUSE_ON : PASTE_ON);
  /* The answer comes before that to the first frame's status request, and is collected with it. */
  if (screen->palette == PALETTE_256)
    write_now(ASK_BACKGROUND);
  screen->stale = true;
}

void Screen_leave(Screen *screen) {
  if (!screen->entered)
    return;
  screen->entered = false;
  Screen_report_motion(screen, false);
  switch_keys("rmkx");
  write_now(screen->with_mouse ? PASTE_OFF MOUSE_OFF : PASTE_OFF);
  endwin();
  tcsetattr(Screen_input(screen), TCSANOW, &screen->modes);
  Signals_guard(-1, NULL, NULL);
}

static void release(Screen *screen) {
  if (screen->curses)
    delscreen(screen->curses);
  if (screen->input && screen->input != stdin)
    fclose(screen->input);
  Canvas_free(&screen->shown);
  free(screen);
}

/* Over ssh, the far machine often lacks a newer terminal's entry. All of these follow xterm. */
static bool is_like_xterm(const char *name) {
  static const char *const families[] = {"xterm",   "alacritty", "contour", "foot",
                                         "ghostty", "kitty",     "rio",     "rxvt",
                                         "screen",  "st-",       "tmux",    "wezterm"};
  for (int i = 0; i < LENGTH(families); i++)
    if (strncmp(name, families[i], strlen(families[i])) == 0)
      return true;
  return false;
}

static bool start_curses(Screen *screen, Error *error) {
  screen->input = isatty(STDIN_FILENO) ? stdin : fopen("/dev/tty", "r");
  if (!isatty(STDOUT_FILENO) || !screen->input ||
      tcgetattr(Screen_input(screen), &screen->modes) != 0)
    return Error_set(
        error, _("there is no terminal to draw on; 'tilescope solve' gives answers without one"));

  const char *name = getenv("TERM");
  screen->curses = name && name[0] ? newterm(NULL, stdout, screen->input) : NULL;
  if (name && !screen->curses && is_like_xterm(name))
    screen->curses = newterm((char[]){"xterm-256color"}, stdout, screen->input);
  if (name && name[0] && !screen->curses)
    return Error_set(error,
                     _("this machine has no description of the terminal type '%s'; try "
                       "TERM=xterm-256color, or use 'tilescope solve'"),
                     name);
  if (screen->curses && Screen_capability("cup")[0])
    return true;
  if (screen->curses)
    tcsetattr(Screen_input(screen), TCSANOW, &screen->modes);
  return Error_set(error,
                   _("the terminal type '%s' cannot show a screen; set TERM to one that can, or "
                     "use 'tilescope solve'"),
                   name ? name : "");
}

/* Curses needs none, and it makes the kernel pass a frame on in many small pieces. */
static void stop_output_processing(void) {
  struct termios modes;
  if (tcgetattr(STDOUT_FILENO, &modes) != 0)
    return;
  modes.c_oflag &= ~(tcflag_t)OPOST;
  tcsetattr(STDOUT_FILENO, TCSANOW, &modes);
}

Screen *Screen_open(bool with_mouse, Error *error) {
  Screen *screen = Memory_new(1, sizeof *screen);
  if (!start_curses(screen, error)) {
    release(screen);
    return NULL;
  }
  screen->with_mouse = with_mouse && Screen_capability("kmous")[0];
  screen->reset_codes =
      Format_phrase("\030%s%s", PASTE_OFF, screen->with_mouse ? MOTION_OFF MOUSE_OFF : "");
  static const char *const undone[] = {"sgr0", "cnorm", "rmkx", "rmcup"};
  for (int i = 0; i < LENGTH(undone); i++)
    add_reset_code(screen, undone[i]);
  /* Raw, so that a Ctrl-C or Ctrl-Z inside pasted text is only text. */
  raw();
  noecho();
  nonl();
  leaveok(stdscr, TRUE);
  typeahead(-1);
  curs_set(0);
  choose_palette(screen);
  stop_output_processing();
  def_prog_mode();
  Screen_enter(screen);
  return screen;
}

void Screen_close(Screen *screen) {
  Screen_leave(screen);
  release(screen);
}

int Screen_input(const Screen *screen) {
  return fileno(screen->input);
}

void Screen_fit(Screen *screen, Canvas *canvas) {
  struct winsize size;
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0)
    resize_term(min_int(size.ws_row, LARGEST_SIDE), min_int(size.ws_col, LARGEST_SIDE));
  Canvas_resize(canvas, COLS, LINES);
  Canvas_resize(&screen->shown, COLS, LINES);
  canvas->colour = screen->palette != PALETTE_NONE;
  clearok(curscr, TRUE);
  screen->stale = true;
}

static int terminal_colour(const Screen *screen, int colour, int fallback) {
  if (colour == COLOUR_DEFAULT)
    return screen->default_colours ? colour : fallback;
  if (!screen->direct_colour || colour < 16)
    return colour;
  /* The lowest 256 numbers may be kept for the palette, so a pure blue gets a trace of green. */
  return Theme_rgb(colour) < 0x100 ? Theme_rgb(colour) + 0x100 : Theme_rgb(colour);
}

static short pair_for(Screen *screen, Style style) {
  short *pair = &screen->pairs[style.foreground + 1][style.background + 1];
  bool plain = style.foreground == COLOUR_DEFAULT && style.background == COLOUR_DEFAULT;
  if (*pair || plain || screen->pair_count + 1 >= min_int(COLOR_PAIRS, INT16_MAX))
    return *pair;
  *pair = ++screen->pair_count;
  int foreground = terminal_colour(screen, style.foreground, COLOR_WHITE);
  int background = terminal_colour(screen, style.background, COLOR_BLACK);
#if HAVE_INIT_EXTENDED_PAIR
  init_extended_pair(*pair, foreground, background);
#else
  init_pair(*pair, (short)foreground, (short)background);
#endif
  return *pair;
}

static void convert(Screen *screen, Cell cell, Theme theme, cchar_t *character) {
  Style style = Theme_style(theme, cell);
  /* Many fonts leave a seam above the upper half block, and none below the lower. */
  if (cell.code == GLYPH_UPPER_HALF) {
    cell.code = GLYPH_LOWER_HALF;
    style.attributes ^= STYLE_REVERSE;
  }
  attr_t attributes = (style.attributes & STYLE_BOLD ? A_BOLD : 0) |
                      (style.attributes & STYLE_REVERSE ? A_REVERSE : 0) |
                      (style.attributes & STYLE_UNDERLINE ? A_UNDERLINE : 0);
  Spelling spelling = Utf8_spell_glyph(cell.code);
  wchar_t codes[LENGTH(spelling.codes)];
  for (int i = 0; i < LENGTH(codes); i++)
    codes[i] = (wchar_t)spelling.codes[i];
  setcchar(character, codes, attributes, pair_for(screen, style), NULL);
}

static bool show_row(Screen *screen, const Canvas *canvas, int y, Theme theme) {
  const Cell *cells = Canvas_cell(canvas, 0, y);
  Cell *shown = Canvas_cell(&screen->shown, 0, y);
  const Cell *converted = NULL;
  cchar_t character;
  for (int x = 0; x < canvas->width; x++) {
    bool same = !screen->stale && Cell_equal(cells[x], shown[x]);
    shown[x] = cells[x];
    if (same || cells[x].code == WIDE_TAIL)
      continue;
    if (!converted || !Cell_equal(cells[x], *converted))
      convert(screen, cells[x], theme, &character);
    converted = &cells[x];
    mvwadd_wch(stdscr, y, x, &character);
  }
  return converted != NULL;
}

void Screen_request(const char *command) {
  /* The Linux console, and the terminals of old, have no clipboard. */
  if (strncmp(termname(), "linux", strlen("linux")) != 0 && strncmp(termname(), "vt", 2) != 0)
    write_now(command);
}

Palette Screen_palette(const Screen *screen) {
  return screen->palette;
}

bool Screen_show(Screen *screen, const Canvas *canvas, Theme theme) {
  screen->stale |= theme.palette != screen->shown_theme.palette ||
                   theme.backdrop != screen->shown_theme.backdrop;
  screen->shown_theme = theme;
  bool changed = false;
  for (int y = 0; y < canvas->height; y++)
    changed |= show_row(screen, canvas, y, theme);
  screen->stale = false;
  if (changed)
    wrefresh(stdscr);
  return changed;
}
