/* What the Watch screen needs of each puzzle: making a replay, its pictures, and its words. */
#ifndef TILESCOPE_ADDONS_WATCH_PICTURES_H
#define TILESCOPE_ADDONS_WATCH_PICTURES_H

#include "judge/problem.h"
#include "ui/app.h"
#include "ui/timeline/pace.h"
#include "watch/replay.h"

/* Each puzzle's own replay begins with a Replay. */
typedef struct {
  const PuzzleType *puzzle;
  Replay *(*make)(const Recording *recording, const Problem *problem, Progress *progress);
  void (*free)(Replay *replay);

  void (*draw)(const App *app, Frame *frame, Rect area, const Replay *replay, int step, Zoom zoom);
  /* For a step that has an event; false if there is nothing to say of it but its line. */
  bool (*say)(Frame *frame, const Replay *replay, int step);
  /* The step that a click on the map leads to; 0 if it never gets there. */
  int (*step_picked)(const Replay *replay, Command click);
  const char *captions[ZOOM_COUNT]; /* for when steps go by too quickly; untranslated */

  /* A race goes by what Replay.counted counts, since steps are not alike in two programs. */
  const char *race_rule, *race_result; /* untranslated; the second has a %s for each count */
  void (*describe_race)(const Replay *replay, Race *race);
  Tally (*seek)(Replay *replay, int lane, int64_t count); /* comes before `draw_lane` */
  const char *(*draw_lane)(const App *app, Frame *frame, Rect area, const Replay *replay, int lane,
                           int64_t count);
} WatchPictures;

extern const WatchPictures WATCH_GRID, WATCH_BOARDS;

/* The program's step at a count of the race. */
static inline int Watch_step_at_count(const Replay *replay, int64_t count) {
  return count >= replay->counted.count ? Replay_length(replay)
         : count > 0                    ? replay->counted.at[count - 1]
                                        : 0;
}

#endif
