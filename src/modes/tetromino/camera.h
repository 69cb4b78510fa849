/* Which part of a large grid is in view. */
#ifndef TILESCOPE_MODES_TETROMINO_CAMERA_H
#define TILESCOPE_MODES_TETROMINO_CAMERA_H

#include "ui/app.h"

typedef struct {
  Spot corner, size; /* of the part in view, in cells */
  Spot whole;
  Spot map; /* the overview's size on screen */
  bool scrolls;
  bool panned; /* by hand, so it has stopped following */
  int jumps;   /* the player's, when last seen */
} Camera;

/* Sets the size in view and, unless panned, keeps `focus` and `margin` cells around it there. */
void Camera_frame(Camera *camera, const Grid *grid, Spot size, Spot focus, int margin);

/* Pan, follow, and a click on the overview; false for other commands. */
bool Camera_act(Camera *camera, const App *app, Command command);

#endif
