/* The last stage of opening a scene: its step, its zoom, and whether it plays. */
#ifndef TILESCOPE_UI_CUE_H
#define TILESCOPE_UI_CUE_H

#include "ui/app.h"

/* Carries the cue out once it can be; true if it did. */
bool Cue_follow(App *app);

#endif
