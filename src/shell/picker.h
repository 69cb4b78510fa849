/* The file picker: a typed path, the names that match it, recent files and a preview. */
#ifndef TILESCOPE_SHELL_PICKER_H
#define TILESCOPE_SHELL_PICKER_H

#include "ui/app.h"

extern const View PICKER_VIEW;

#endif
