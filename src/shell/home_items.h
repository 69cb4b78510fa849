/* What the home screen offers, in its three columns. */
#ifndef TILESCOPE_SHELL_HOME_ITEMS_H
#define TILESCOPE_SHELL_HOME_ITEMS_H

#include "ui/app.h"

typedef enum { COLUMN_TETROMINO, COLUMN_KLIZA, COLUMN_LESSONS, HOME_COLUMNS } HomeColumn;

typedef struct HomeItem {
  const char *title, *about;                           /* untranslated */
  void (*open)(App *app, const struct HomeItem *item); /* NULL for a heading */
  const ShippedPuzzle *puzzle;
  const Lesson *lesson;
} HomeItem;

typedef struct {
  int count;
  HomeItem items[LIBRARY_MOST_PUZZLES + 8];
} HomeList;

HomeList HomeItems_of(const App *app, HomeColumn column);

#endif
