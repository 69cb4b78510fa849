/* The map zoom: a search as rings about its start, with the goal to the right. */
#ifndef TILESCOPE_MODES_KLIZA_DRAW_RING_MAP_H
#define TILESCOPE_MODES_KLIZA_DRAW_RING_MAP_H

#include "kliza/trace/rings.h"
#include "ui/frame.h"

typedef struct {
  const BoardTrace *run;
  const Rings *rings;
  const Rings *beside; /* another search's, to share a scale with; or NULL */
  int step;
  bool clickable; /* a click gives ACTION_PICK */
} RingMap;

void RingMap_draw(Frame *frame, Rect area, const RingMap *map);

/* The columns that it would take, given this many rows. */
int RingMap_width(const RingMap *map, int height);

/* The step that first reaches the place that was clicked, or RINGS_NEVER. */
int RingMap_step_at(const RingMap *map, Command click);

/* These cut the rows that they use: off the bottom if any distance is a guess, and off the top. */
void RingMap_note_estimates(Canvas *canvas, Rect *area, const RingMap *map);
void RingMap_draw_key(Canvas *canvas, Rect *area, const RingMap *map);

#endif
