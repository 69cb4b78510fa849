#include "shell/home_items.h"

#include "base/i18n.h"
#include "shell/lesson.h"
#include "shell/picker.h"
#include "shell/settings.h"
#include "ui/scene.h"

bool HomeItem_opens(const HomeItem *item) {
  return item->lesson || item->entry.open || item->entry.puzzle;
}

void HomeItem_open(App *app, const HomeItem *item) {
  if (item->lesson)
    Lesson_start(app, item->lesson);
  else if (item->entry.open)
    item->entry.open(app);
  else
    Scene_open(app, (Scene){.origin = FROM_LIBRARY, .text = item->entry.puzzle});
}

static void open_picker(App *app) {
  App_push(app, &PICKER_VIEW);
}

static void list_mode(const App *app, const Mode *mode, HomeEntries *list) {
  mode->list_home(app, HOME_MAIN, list);
  HomeEntries_add(list, (HomeEntry){.title = N_("Puzzles")});
  for (int i = 0; i < app->library.puzzle_count; i++) {
    const ShippedPuzzle *puzzle = &app->library.puzzles[i];
    if (puzzle->kind == mode->kind)
      HomeEntries_add(
          list,
          (HomeEntry){.title = puzzle->title, .about = puzzle->about, .puzzle = puzzle->file});
  }
  mode->list_home(app, HOME_PUZZLES, list);
}

static void list_the_rest(const App *app, HomeEntries *list) {
  for (int i = 0; i < app->library.lesson_count; i++)
    HomeEntries_add(list, (HomeEntry){.title = app->library.lessons[i].title,
                                      .about = app->library.lessons[i].about});
  HomeEntries_add(list, (HomeEntry){.title = N_("More")});
  HomeEntries_add(
      list,
      (HomeEntry){.title = N_("Open a file"),
                  .about = N_("Open a grid or a board of your own. You can also just paste one."),
                  .open = open_picker});
  for (int i = 0; i < app->mode_count; i++)
    app->modes[i]->list_home(app, HOME_MORE, list);
  HomeEntries_add(
      list,
      (HomeEntry){.title = N_("Settings"),
                  .about = N_("Language (English, Korean), colours, arrow keys and animation."),
                  .open = SettingsMenu_open});
}

HomeList HomeItems_of(const App *app, const Mode *mode) {
  HomeEntries entries = {0};
  if (mode)
    list_mode(app, mode, &entries);
  else
    list_the_rest(app, &entries);
  HomeList list = {.count = entries.count};
  for (int i = 0; i < entries.count; i++)
    list.items[i] =
        (HomeItem){entries.entries[i],
                   !mode && i < app->library.lesson_count ? &app->library.lessons[i] : NULL};
  return list;
}
