/* The program in a Jupyter notebook. */
#ifndef TILESCOPE_JUDGE_CLASS_NOTEBOOK_H
#define TILESCOPE_JUDGE_CLASS_NOTEBOOK_H

#include "base/buffer.h"
#include "base/error.h"
#include "base/format.h"

/* Adds its code cells in order, with IPython's own commands as comments. `ending` is that of a
 * source file in the notebook's language, such as ".py". */
bool Notebook_read(const Buffer *text, Buffer *code, Word *ending, Error *error);

#endif
