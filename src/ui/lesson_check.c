#include "ui/lesson_check.h"

#include <string.h>

#include "base/i18n.h"
#include "ui/timeline/transport.h"

/* Every name that a view gives to App_wants_panel. */
static const char *const PANELS[] = {"best",    "code",   "stack", "overview", "tree",
                                     "map",     "depths", "goal",  "strip",    "choices",
                                     "counter", "counts", "legend"};

typedef struct {
  const char *wanted;
  bool found;
  Phrase names;
} Lookup;

static void consider(Lookup *lookup, const char *name) {
  lookup->found |= strcmp(lookup->wanted, name) == 0;
  lookup->names =
      Format_phrase("%s%s%s", lookup->names.text, lookup->names.text[0] ? ", " : "", name);
}

static bool was_found(const Lookup *lookup, const char *key, int line, Error *error) {
  return lookup->found || Error_at(error, line, 1, _("invalid value '%s' for '%s'; expected %s"),
                                   lookup->wanted, key, lookup->names.text);
}

static bool check_panels(const LessonPage *page, Error *error) {
  for (const char *rest = page->panels; *rest; rest += strspn(rest, " ")) {
    int length = (int)strcspn(rest, " ");
    Phrase name = Format_phrase("%.*s", length, rest);
    Lookup panel = {.wanted = name.text};
    for (int i = 0; i < LENGTH(PANELS); i++)
      consider(&panel, PANELS[i]);
    if (!was_found(&panel, "panels", page->lines.panels, error))
      return false;
    rest += length;
  }
  return true;
}

static bool check_page(const Mode *mode, const LessonPage *page, Error *error) {
  Lookup view = {.wanted = page->view ? page->view : mode->experiments->view};
  Lookup experiment = {.wanted = page->experiment};
  Lookup zoom = {.wanted = page->zoom};
  for (int i = 0; i < mode->view_count; i++)
    consider(&view, mode->views[i]->name);
  for (int i = 0; i < mode->experiments->count; i++)
    consider(&experiment, mode->experiments->list[i].name);
  for (int i = 0; i < ZOOM_COUNT; i++)
    consider(&zoom, ZOOM_NAMES[i]);
  if (!was_found(&view, "view", page->lines.view, error) ||
      !was_found(&experiment, "experiment", page->lines.experiment, error) ||
      !was_found(&zoom, "zoom", page->lines.zoom, error) || !check_panels(page, error))
    return false;
  const Timeline *timeline = App_view_named(mode, view.wanted)->timeline;
  if (page->predicts && (!timeline || !timeline->ask))
    return Error_at(error, page->lines.predict, 1, _("the view '%s' has nothing to predict"),
                    view.wanted);
  return true;
}

bool LessonCheck_passes(const App *app, const Lesson *lesson, Error *error) {
  for (int i = 0; i < lesson->page_count; i++)
    if (!check_page(App_mode_for(app, lesson->pages[i].kind), &lesson->pages[i], error))
      return false;
  return true;
}
