/* Two searches side by side: each one's answer so far, its picture, and bars for their work. */
#ifndef TILESCOPE_UI_RACE_PICTURE_H
#define TILESCOPE_UI_RACE_PICTURE_H

#include "ui/app.h"

enum { CORRECT, CHANGED, LANES };

typedef struct {
  const Race *race;     /* its last label may be NULL */
  const Tally *tallies; /* one a lane */
  const int64_t *most;  /* for each bar: what fills it, unless a tally is larger */
  int64_t position;
  const char *titles[LANES]; /* translated */
  bool is_unjudged;          /* the second gets no mark, since how it ends is not seen */
  /* Returns a line that says how to read the picture, translated; or NULL. */
  const char *(*draw_lane)(const App *app, Frame *frame, Rect area, int lane);
} RacePicture;

void RacePicture_draw(const App *app, Frame *frame, Rect body, const RacePicture *picture);

#endif
