/* Past solves, for each size of board. */
#ifndef TILESCOPE_MODES_KLIZA_VIEWS_RECORDS_H
#define TILESCOPE_MODES_KLIZA_VIEWS_RECORDS_H

#include "ui/view.h"

extern const View RECORDS_VIEW;

#endif
