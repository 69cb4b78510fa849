/* What the home screen offers: a column for each mode, and one for the lessons and the rest. */
#ifndef TILESCOPE_SHELL_HOME_ITEMS_H
#define TILESCOPE_SHELL_HOME_ITEMS_H

#include "ui/app.h"

typedef struct {
  HomeEntry entry;
  const Lesson *lesson;
} HomeItem;

typedef struct {
  int count;
  HomeItem items[HOME_MOST_ENTRIES];
} HomeList;

/* An item that opens nothing is a heading. */
bool HomeItem_opens(const HomeItem *item);
void HomeItem_open(App *app, const HomeItem *item);

/* `mode` is NULL for the last column. */
HomeList HomeItems_of(const App *app, const Mode *mode);

#endif
