/* A user's source beside a picture, with the live line and the call depth. */
#ifndef TILESCOPE_ADDONS_SOURCE_PANEL_H
#define TILESCOPE_ADDONS_SOURCE_PANEL_H

#include "gfx/canvas.h"
#include "watch/replay.h"

typedef struct {
  char *code; /* printable, without its indent */
  int indent; /* in levels, however wide the file's are */
  int steps;  /* of the replay, that are on this line */
} SourceLine;

/* Zeroed, it is empty. */
typedef struct {
  SourceLine *lines;
  int count;
} SourcePanel;

void SourcePanel_make(SourcePanel *panel, const Replay *replay);
void SourcePanel_free(SourcePanel *panel);

/* In one row, or with no source, it is the live line alone. */
void SourcePanel_draw(const SourcePanel *panel, Canvas *canvas, Rect area, const Replay *replay,
                      int step);

#endif
