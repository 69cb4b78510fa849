#include "shell/pointer.h"

#include "ui/profile.h"

static bool is_hover_on(const App *app) {
  return Profile_setting(app, SETTING_HOVER) == HOVER_ON;
}

bool Pointer_hovers(const App *app) {
  for (size_t i = 0; i < app->frame.hotspot_count && is_hover_on(app); i++)
    if (app->frame.hotspots[i].sweeps)
      return true;
  return false;
}

static bool is_sweep(const App *app, const Event *event) {
  return event->kind == EVENT_HOVER ? is_hover_on(app)
                                    : event->kind == EVENT_DRAG && app->dragged.sweeps;
}

bool Pointer_needs_frame(const App *app, const Event *event) {
  return event->kind == EVENT_CLICK || is_sweep(app, event);
}

/* Both places are looked up on the present frame, so that a piece which comes to lie under a
 * resting pointer has not been entered. */
static Hotspot entered_piece(App *app, Spot from, Spot to) {
  Hotspot left = Frame_hotspot_at(&app->frame, from.column, from.row);
  Hotspot piece = Frame_hotspot_at(&app->frame, to.column, to.row);
  if (!piece.sweeps || Spot_equal(piece.heading, (Spot){0, 0}) ||
      (app->pointer_is_known && left.sweeps && left.command.argument == piece.command.argument))
    return (Hotspot){0};
  /* The press has already slid its piece. A hand that goes along with it is carrying it there, and
   * does not want it back. */
  if (Spot_equal(app->dragged.heading, (Spot){-piece.heading.row, -piece.heading.column})) {
    app->dragged = (Hotspot){0};
    return (Hotspot){0};
  }
  app->dragged.heading = (Spot){0, 0};
  return piece;
}

Command Pointer_follow(App *app, const Event *event) {
  Spot place = {event->y, event->x};
  if (event->kind == EVENT_HOVER)
    app->dragged = (Hotspot){0};
  Hotspot target = app->dragged;
  if (event->kind == EVENT_CLICK) {
    target = Frame_hotspot_at(&app->frame, event->x, event->y);
    app->dragged = target.drags || target.sweeps ? target : (Hotspot){0};
  } else if (is_sweep(app, event)) {
    target = entered_piece(app, app->pointer, place);
  }
  app->pointer = place;
  app->pointer_is_known = true;
  target.command.is_drag = event->kind == EVENT_DRAG;
  target.command.size = (Spot){target.area.height, target.area.width};
  target.command.at = (Spot){clamp_int(event->y - target.area.y, 0, target.area.height - 1),
                             clamp_int(event->x - target.area.x, 0, target.area.width - 1)};
  return target.command;
}
