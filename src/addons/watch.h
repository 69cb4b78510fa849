/* The Watch screen: a user's own program, recorded and then shown as our own search is. */
#ifndef TILESCOPE_ADDONS_WATCH_H
#define TILESCOPE_ADDONS_WATCH_H

#include "judge/problem.h"
#include "ui/app.h"
#include "watch/events.h"

typedef struct {
  Submission submission;
  Recording *recording;  /* is taken over; it may be empty, or have only its input */
  bool is_recorded;      /* it is whole already */
  bool races;            /* the race opens over it */
  const View *came_from; /* where Esc leads; NULL for the command line, which a failure then ends */
} WatchRequest;

extern const View WATCH_VIEW, WATCH_RACE_VIEW;

/* Its request is a WatchRequest. */
extern const Addon WATCH_ADDON;

#endif
