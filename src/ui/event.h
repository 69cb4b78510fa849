/* What the user did, free of any terminal's way of saying so. */
#ifndef TILESCOPE_UI_EVENT_H
#define TILESCOPE_UI_EVENT_H

#include "base/common.h"

/* Keys are Unicode characters, control characters among them, or one of these. */
enum {
  KEYCODE_TAB = '\t',
  KEYCODE_ENTER = '\r',
  KEYCODE_ESCAPE = 0x1B,
  KEYCODE_BACKSPACE = 0x7F,
  KEYCODE_UP = 0x110000,
  KEYCODE_DOWN,
  KEYCODE_LEFT,
  KEYCODE_RIGHT,
  KEYCODE_SHIFT_UP,
  KEYCODE_SHIFT_DOWN,
  KEYCODE_SHIFT_LEFT,
  KEYCODE_SHIFT_RIGHT,
  KEYCODE_HOME,
  KEYCODE_END,
  KEYCODE_PAGE_UP,
  KEYCODE_PAGE_DOWN,
  KEYCODE_SHIFT_TAB,
  KEYCODE_DELETE,
  KEYCODE_F1,
  KEYCODE_F2,
  KEYCODE_F10,
  KEYCODE_WHEEL_UP,
  KEYCODE_WHEEL_DOWN,
};

#define CONTROL(letter) ((letter)&0x1F)

/* A drag is motion with the left button held, and a hover with none. */
typedef enum { EVENT_KEY, EVENT_CLICK, EVENT_DRAG, EVENT_HOVER, EVENT_PASTE } EventKind;

typedef struct {
  EventKind kind;
  uint32_t key;
  int x, y;         /* from 0 */
  const char *text; /* pasted; terminated, and NULL if it was too long to keep */
  size_t length;
} Event;

#endif
