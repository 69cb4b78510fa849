/* Turns the presses of a mouse or a finger into the program's clicks, drags and keys. Unlike in a
 * terminal, a click counts when it ends, so that text can be selected and a touch can be a swipe.
 */
#ifndef TILESCOPE_WEB_GESTURES_H
#define TILESCOPE_WEB_GESTURES_H

#include "ui/app.h"

typedef enum {
  GESTURE_NONE,
  GESTURE_TAP,   /* so far */
  GESTURE_DRAG,  /* the program follows the pointer */
  GESTURE_SWIPE, /* it repeats as the finger goes on */
} GestureKind;

/* Zeroed, nothing is pressed. */
typedef struct {
  GestureKind kind;
  bool is_touch;
  Spot start; /* of a swipe, where it last acted */
} Gesture;

/* The frame must be up to date. */
void Gesture_press(Gesture *gesture, App *app, Spot place, bool is_touch);
void Gesture_move(Gesture *gesture, App *app, Spot place);
void Gesture_release(Gesture *gesture, App *app);

#endif
