/* Mistakes that show with some values and not with others. */
#ifndef TILESCOPE_JUDGE_GRIDS_VALUE_MISTAKES_H
#define TILESCOPE_JUDGE_GRIDS_VALUE_MISTAKES_H

#include "judge/grids/grid_diagnosis.h"

/* It is right while the values are small. */
Finding ValueMistakes_range(Diagnosis *diagnosis);

/* It is right while the numbers are equally long. */
Finding ValueMistakes_digits(Diagnosis *diagnosis);

/* It finds every piece among 1s, and is too low among other numbers. */
Finding ValueMistakes_dependence(Diagnosis *diagnosis);

#endif
