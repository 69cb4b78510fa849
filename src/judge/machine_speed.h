/* How much more time a program deserves on this machine. */
#ifndef TILESCOPE_JUDGE_MACHINE_SPEED_H
#define TILESCOPE_JUDGE_MACHINE_SPEED_H

#include "base/clock.h"

/* The usual limits suit a machine that does the trial search in this much processor time. */
#define USUAL_TRIAL_TIME ((Micros)2600)

/* A percentage of the usual time limit: 100 or more. It is measured once, so all the programs of a
 * class get the same. */
int MachineSpeed_allowance(void);

/* Its rule. It goes up in steps, so that the same machine seldom gets two different limits. */
int MachineSpeed_allowance_for(Micros trial_time);

#endif
