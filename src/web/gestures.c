#include "web/gestures.h"

#include <stdlib.h>

#include "shell/offers.h"
#include "shell/program.h"
#include "ui/profile.h"
#include "web/buttons.h"

/* In columns, of which a row is two high. */
enum { SWIPE_LENGTH = 4, FINGER_RADIUS = 2 };

static void point(App *app, EventKind kind, Spot place) {
  Program_handle(app, &(Event){.kind = kind, .x = place.column, .y = place.row});
}

static Hotspot hotspot_at(const App *app, Spot place) {
  return Frame_hotspot_at(&app->frame, place.column, place.row);
}

/* A row is thinner than a finger, so a touch that hits nothing goes to whatever is nearest. */
static Spot aim(const App *app, Spot touched) {
  Spot best = touched;
  int least = INT32_MAX;
  for (int rows = -FINGER_RADIUS / 2; rows <= FINGER_RADIUS / 2; rows++)
    for (int columns = -FINGER_RADIUS; columns <= FINGER_RADIUS; columns++) {
      Spot place = {touched.row + rows, touched.column + columns};
      int distance = 4 * rows * rows + columns * columns;
      if (distance < least && hotspot_at(app, place).command.action != ACTION_NONE) {
        best = place;
        least = distance;
      }
    }
  return best;
}

void Gesture_press(Gesture *gesture, App *app, Spot place, bool is_touch) {
  Spot aimed = is_touch ? aim(app, place) : place;
  Hotspot target = hotspot_at(app, aimed);
  bool is_drag = target.drags || (target.sweeps && !is_touch);
  *gesture = (Gesture){is_drag ? GESTURE_DRAG : GESTURE_TAP, is_touch, place};
  if (is_drag)
    point(app, EVENT_CLICK, aimed);
}

/* False if that command is not on offer. */
static bool press_key_for(App *app, Action action, int argument) {
  Offers offers = Offers_at(app, app->overlay_count);
  uint32_t key = Buttons_key_for(&offers, action, argument);
  if (key)
    Program_handle(app, &(Event){.kind = EVENT_KEY, .key = key});
  return key != 0;
}

/* Tiles go the way of the finger, and so do pictures that scroll. Returns whether it may repeat. */
static bool swipe(App *app, Spot start, Towards way) {
  int opposite = (int)way ^ 1;
  Hotspot piece = hotspot_at(app, start);
  if (piece.sweeps && Spot_equal(piece.heading, (Spot){Towards_rows(way), Towards_columns(way)})) {
    point(app, EVENT_CLICK, start);
    return false;
  }
  bool moves_gap = Profile_setting(app, SETTING_ARROWS) == ARROWS_MOVE_GAP;
  if (press_key_for(app, ACTION_SLIDE, moves_gap ? opposite : (int)way) ||
      press_key_for(app, ACTION_ANSWER, (int)way))
    return false;
  return press_key_for(app, ACTION_PAN, opposite) ||
         (Towards_rows(way) ? press_key_for(app, ACTION_CHOOSE, opposite)
                            : press_key_for(app, ACTION_STEP, Towards_columns(way)));
}

void Gesture_move(Gesture *gesture, App *app, Spot place) {
  int down = 2 * (place.row - gesture->start.row);
  int across = place.column - gesture->start.column;
  int length = max_int(abs(down), abs(across));
  if (gesture->kind == GESTURE_NONE) {
    if (!gesture->is_touch)
      point(app, EVENT_HOVER, place);
  } else if (gesture->kind == GESTURE_DRAG) {
    point(app, EVENT_DRAG, place);
  } else if (!gesture->is_touch) {
    gesture->kind = length > FINGER_RADIUS ? GESTURE_NONE : GESTURE_TAP;
  } else if (length >= SWIPE_LENGTH) {
    Towards way = abs(down) > abs(across) ? (down > 0 ? TOWARDS_DOWN : TOWARDS_UP)
                                          : (across > 0 ? TOWARDS_RIGHT : TOWARDS_LEFT);
    gesture->kind = swipe(app, gesture->start, way) ? GESTURE_SWIPE : GESTURE_NONE;
    gesture->start = place;
  }
}

void Gesture_release(Gesture *gesture, App *app) {
  if (gesture->kind == GESTURE_TAP)
    point(app, EVENT_CLICK, gesture->is_touch ? aim(app, gesture->start) : gesture->start);
  *gesture = (Gesture){0};
}
