/* Everything that drawing produces. Drawing writes here, and nowhere else. */
#ifndef TILESCOPE_UI_FRAME_H
#define TILESCOPE_UI_FRAME_H

#include "base/clock.h"
#include "gfx/canvas.h"
#include "ui/keymap.h"

/* A place on the screen that answers to a click. */
typedef struct {
  Rect area;
  Command command;
  bool drags;   /* it also answers while the button is held, wherever the pointer goes */
  bool sweeps;  /* it is one of a field of pieces, which the pointer slides by entering them */
  Spot heading; /* the way that such a piece would go; zero if it cannot move */
} Hotspot;

/* The part of a grid or a board that is in view, in cells. */
typedef struct {
  Spot corner, size, whole;
} Viewport;

static inline bool Viewport_scrolls(const Viewport *viewport) {
  return !Spot_equal(viewport->size, viewport->whole);
}

/* Only a screen has keys and tabs to offer. A web page brings its own scrub bar. */
typedef enum { MEDIUM_SCREEN, MEDIUM_PICTURE, MEDIUM_WEB_PAGE } Medium;

typedef struct {
  Canvas canvas;
  Medium medium;
  Phrase sentence;
  Role sentence_role;
  Word headline; /* a word or two of the sentence, for the projector */
  Hotspot *hotspots;
  size_t hotspot_count, hotspot_capacity;
  Viewport viewport; /* zeroed if no picture went through the camera */
  Phrase panels;     /* the names of those drawn, each followed by a space */
  Spot picture;      /* the rows and columns of the screen that the main grid or board takes */
  int hidden_rows;   /* of a page of text that scrolls */
  Micros redraw_at;  /* when it will be out of date, or NEVER */
} Frame;

static inline bool Frame_is_live(const Frame *frame) {
  return frame->medium == MEDIUM_SCREEN;
}

/* Blanks everything but the medium, and the canvas's size and abilities. */
void Frame_clear(Frame *frame);
void Frame_free(Frame *frame);

void Frame_say(Frame *frame, Role role, const char *format, ...) PRINTF_LIKE(3, 4);
void Frame_headline(Frame *frame, const char *format, ...) PRINTF_LIKE(2, 3);
void Frame_hotspot(Frame *frame, Rect area, Action action, int64_t argument);
void Frame_drag_spot(Frame *frame, Rect area, Action action, int64_t argument);
void Frame_sweep_spot(Frame *frame, Rect area, Action action, int64_t argument, Spot heading);
void Frame_panel(Frame *frame, const char *name);
void Frame_redraw_at(Frame *frame, Micros when);

/* The uppermost hotspot at a place; zeroed if there is none. */
Hotspot Frame_hotspot_at(const Frame *frame, int x, int y);

#endif
