/* Edits by swapping, so that the board always holds each tile once. */
#ifndef TILESCOPE_MODES_KLIZA_VIEWS_EDITOR_H
#define TILESCOPE_MODES_KLIZA_VIEWS_EDITOR_H

#include "ui/view.h"

extern const View BOARD_EDITOR_VIEW;

#endif
