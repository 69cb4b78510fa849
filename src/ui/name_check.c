#include "ui/name_check.h"

#include <string.h>

#include "base/i18n.h"
#include "ui/timeline/transport.h"

/* Every name that a view gives to App_wants_panel. */
static const char *const PANELS[] = {"best",    "code",   "stack", "overview", "tree",
                                     "map",     "depths", "goal",  "strip",    "choices",
                                     "counter", "counts", "legend"};

static const char RACE[] = "race";

bool NameCheck_is_race(const char *view) {
  return view && strcmp(view, RACE) == 0;
}

typedef struct {
  const char *wanted; /* NULL if any will do */
  bool found;
  Phrase names;
} Lookup;

static bool consider(Lookup *lookup, const char *name) {
  bool is_it = !lookup->wanted || strcmp(lookup->wanted, name) == 0;
  lookup->found |= is_it;
  if (!strstr(PHRASE(", %s,", lookup->names.text), PHRASE(", %s,", name)))
    lookup->names =
        Format_phrase("%s%s%s", lookup->names.text, lookup->names.text[0] ? ", " : "", name);
  return is_it;
}

/* Whether the mode has both. */
static bool consider_mode(const Mode *mode, Lookup *view, Lookup *experiment) {
  bool has_view = false;
  bool has_experiment = false;
  for (int i = 0; i < mode->view_count; i++)
    has_view |= consider(view, mode->views[i]->name);
  for (int i = 0; i < mode->experiments->count; i++)
    has_experiment |= consider(experiment, mode->experiments->list[i].name);
  return has_view && has_experiment;
}

static bool option_was_found(const Lookup *lookup, const char *option, Error *error) {
  return lookup->found || Error_set(error, _("invalid value '%s' for --%s; expected %s"),
                                    lookup->wanted, option, lookup->names.text);
}

bool NameCheck_scene(const App *app, const char *view_name, const char *experiment_name,
                     const Mode **mode, Error *error) {
  Lookup view = {.wanted = NameCheck_is_race(view_name) ? NULL : view_name};
  Lookup experiment = {.wanted = experiment_name};
  const Mode *owner = NULL;
  int owners = 0;
  for (int i = 0; i < app->mode_count; i++) {
    if ((*mode && *mode != app->modes[i]) || !consider_mode(app->modes[i], &view, &experiment))
      continue;
    owner = app->modes[i];
    owners++;
  }
  consider(&view, RACE);
  if (!option_was_found(&view, "view", error) ||
      !option_was_found(&experiment, "experiment", error))
    return false;
  *mode = owners == 1 ? owner : NULL;
  if (owners > 1 && NameCheck_is_race(view_name))
    return Error_set(error, _("--view race needs a mode or an --experiment"));
  return owners > 0 ||
         Error_set(error, _("--%s and --%s cannot be used together"), PHRASE("view %s", view_name),
                   PHRASE("experiment %s", experiment_name));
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
  consider_mode(mode, &view, &experiment);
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

bool NameCheck_lesson(const App *app, const Lesson *lesson, Error *error) {
  for (int i = 0; i < lesson->page_count; i++)
    if (!check_page(App_mode_for(app, lesson->pages[i].kind), &lesson->pages[i], error))
      return false;
  return true;
}
