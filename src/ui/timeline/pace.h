/* The automatic speed: a script that says, for each moment of playback, which step is on screen,
 * how closely it is seen and what is said. It depends on nothing but the search and the language,
 * so every playback is the same. */
#ifndef TILESCOPE_UI_TIMELINE_PACE_H
#define TILESCOPE_UI_TIMELINE_PACE_H

#include "base/clock.h"

/* From close up to far away. */
typedef enum { ZOOM_STEP, ZOOM_TREE, ZOOM_MAP, ZOOM_COUNT } Zoom;

/* For --zoom and lessons; also untranslated words for the screen. */
extern const char *const ZOOM_NAMES[ZOOM_COUNT];

/* The steps since the beat before go by evenly, to arrive here. */
typedef struct {
  Micros time;
  int64_t step;
  /* On the way here: */
  Zoom zoom;
  bool tells;          /* the step's own sentence is said */
  const char *caption; /* or else this one, untranslated; may be NULL */
} Beat;

/* Zeroed, it is empty and ready. It is written from step 0 on, and must end at the last step. */
typedef struct {
  Beat *beats;
  size_t count, capacity;
} Pace;

/* How long a sentence must stay to be read: a second for 17 columns, and at least 1.5 s. */
Micros Pace_reading_time(const char *sentence);

/* Goes on to `step` evenly; or rests, if it is there already or beyond. */
void Pace_add(Pace *pace, int64_t step, Micros duration, Zoom zoom);

/* The same, but starting at the last rate and speeding up smoothly. */
void Pace_accelerate(Pace *pace, int64_t step, Micros duration, Zoom zoom);

/* Goes to `step` at once, with no change of zoom or sentence on the way. */
void Pace_cut(Pace *pace, int64_t step);

/* Cuts to `step`, and stops there to say its own sentence. The player waits until that is read. */
void Pace_tell(Pace *pace, int64_t step, Zoom zoom);

/* Gives one untranslated sentence to the beats since the last that said anything, and slows them
 * down if they leave too little time to read it. */
void Pace_caption(Pace *pace, const char *sentence);

/* Rests at each of these ascending steps, from `first` on, for `each`. If that would add more than
 * `most`, an even selection that includes the last is used. */
void Pace_linger(Pace *pace, const int64_t *steps, size_t count, int64_t first, Micros each,
                 Micros most);

static inline Beat Pace_end(const Pace *pace) {
  return pace->count > 0 ? pace->beats[pace->count - 1] : (Beat){0};
}

/* The beat under way at a time, with the step that it has come to; and when that next changes. */
Beat Pace_at(const Pace *pace, Micros time, Micros *changes_at);

/* When a step first shows. */
Micros Pace_time_of(const Pace *pace, int64_t step);

/* Steps a second, on the way on from a step. */
int64_t Pace_rate_after(const Pace *pace, int64_t step);

void Pace_free(Pace *pace);

#endif
