#include "modes/tetromino/camera.h"

#include "gfx/widgets.h"

void Camera_frame(Camera *camera, const Grid *grid, Spot size, Spot focus, int margin) {
  Spot corner = camera->corner;
  if (!camera->panned)
    corner = (Spot){Widget_follow(corner.row, focus.row, grid->rows, size.row, margin),
                    Widget_follow(corner.column, focus.column, grid->columns, size.column, margin)};
  camera->corner = (Spot){clamp_int(corner.row, 0, grid->rows - size.row),
                          clamp_int(corner.column, 0, grid->columns - size.column)};
  camera->size = size;
  camera->whole = (Spot){grid->rows, grid->columns};
  camera->scrolls = !Spot_equal(size, camera->whole);
}

bool Camera_act(Camera *camera, const App *app, Command command) {
  if (command.action == ACTION_PAN) {
    camera->corner.row += Towards_rows(command.argument) * max_int(camera->size.row / 2, 1);
    camera->corner.column +=
        Towards_columns(command.argument) * max_int(camera->size.column / 2, 1);
  } else if (command.action == ACTION_MAP) {
    camera->corner.row =
        (2 * app->pointer_y + 1) * camera->whole.row / (2 * camera->map.row) - camera->size.row / 2;
    camera->corner.column =
        (2 * app->pointer_x + 1) * camera->whole.column / (2 * camera->map.column) -
        camera->size.column / 2;
  } else if (command.action != ACTION_FOLLOW) {
    return false;
  }
  camera->panned = command.action != ACTION_FOLLOW;
  return true;
}
