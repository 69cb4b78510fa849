/* Which part of a large grid or board is in view. It follows the action until it is panned. */
#ifndef TILESCOPE_UI_CAMERA_H
#define TILESCOPE_UI_CAMERA_H

#include "ui/frame.h"

typedef struct {
  Viewport last; /* where the last frame left it, or where it has been panned to since */
  bool panned;
} Camera;

/* Gives the first cell in view, for a picture with room for `size` cells, and notes it in the
 * frame. Unless panned, it keeps `focus` and `margin` cells around it in view. A NULL camera is for
 * a picture that cannot be panned. */
Spot Camera_aim(const Camera *camera, Frame *frame, Spot whole, Spot size, Spot focus, int margin);

/* Keeps the place that a frame shows, so that the next one moves only if it must. */
void Camera_stay(Camera *camera, const Frame *frame);

bool Camera_scrolls(const Camera *camera);

/* Pan, follow, and a click on an overview; false for other commands. */
bool Camera_act(Camera *camera, Command command);

#endif
