#include "ui/camera.h"

#include "gfx/widgets.h"

static Spot within(Spot corner, Spot size, Spot whole) {
  return (Spot){clamp_int(corner.row, 0, whole.row - size.row),
                clamp_int(corner.column, 0, whole.column - size.column)};
}

Spot Camera_aim(const Camera *camera, Frame *frame, Spot whole, Spot size, Spot focus, int margin) {
  Spot corner = camera ? camera->last.corner : (Spot){0, 0};
  if (!camera || !camera->panned)
    corner = (Spot){Widget_follow(corner.row, focus.row, whole.row, size.row, margin),
                    Widget_follow(corner.column, focus.column, whole.column, size.column, margin)};
  corner = within(corner, size, whole);
  if (camera)
    frame->viewport = (Viewport){corner, size, whole};
  return corner;
}

void Camera_stay(Camera *camera, const Frame *frame) {
  if (frame->viewport.whole.row > 0)
    camera->last = frame->viewport;
  else
    camera->last.size = camera->last.whole;
}

bool Camera_scrolls(const Camera *camera) {
  return Viewport_scrolls(&camera->last);
}

bool Camera_act(Camera *camera, Command command) {
  Viewport *view = &camera->last;
  if (command.action == ACTION_PAN) {
    view->corner.row += Towards_rows(command.argument) * max_int(view->size.row / 2, 1);
    view->corner.column += Towards_columns(command.argument) * max_int(view->size.column / 2, 1);
  } else if (command.action == ACTION_MAP) {
    view->corner.row =
        (2 * command.at.row + 1) * view->whole.row / (2 * command.size.row) - view->size.row / 2;
    view->corner.column =
        (2 * command.at.column + 1) * view->whole.column / (2 * command.size.column) -
        view->size.column / 2;
  } else if (command.action != ACTION_FOLLOW) {
    return false;
  }
  view->corner = within(view->corner, view->size, view->whole);
  camera->panned = command.action != ACTION_FOLLOW;
  return true;
}
