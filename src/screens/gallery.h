/* One level down from home: a list of samples or lessons, with a picture of the chosen one. */
#ifndef TILESCOPE_SCREENS_GALLERY_H
#define TILESCOPE_SCREENS_GALLERY_H

#include "ui/app.h"

extern const View SAMPLES_VIEW, LESSONS_VIEW;

void Gallery_open_samples(App *app, const Mode *mode);
void Gallery_open_lessons(App *app);

void HomeEntry_open(App *app, const HomeEntry *entry);

/* A shipped puzzle that is kept for drawing. Zeroed, it is empty. */
typedef struct {
  const ShippedPuzzle *shipped;
  Puzzle puzzle;
} Preview;

/* `shipped` may be NULL. Free the preview's puzzle at the end. */
void Preview_load(Preview *preview, const ShippedPuzzle *shipped);

#endif
