/* A command line as a launch of the interactive program: its scene, and each mode's own options. */
#ifndef TILESCOPE_CLI_LAUNCH_H
#define TILESCOPE_CLI_LAUNCH_H

#include "cli/options.h"
#include "modes/kliza/mode.h"
#include "modes/tetromino/mode.h"
#include "shell/program.h"

/* `launch` points into the rest, so this is not to be copied. */
typedef struct {
  Launch launch;
  TetrominoOptions tetromino;
  KlizaOptions kliza;
} LaunchPlan;

/* `piped` is whether standard input may hold a puzzle. The caller adds the data folder. */
void LaunchPlan_make(LaunchPlan *plan, const Options *options, bool piped);

#endif
