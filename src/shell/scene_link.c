#include "shell/scene_link.h"

#include <string.h>

#include "base/i18n.h"
#include "screens/experiments.h"
#include "ui/scene.h"
#include "ui/timeline/timeline.h"

static void set(Link *link, LinkField field, const char *value) {
  Buffer_clear(&link->fields[field]);
  Buffer_add_text(&link->fields[field], value);
}

static bool fits(const Link *link) {
  Buffer text = {0};
  bool is_short = Link_write(link, &text);
  Buffer_free(&text);
  return is_short;
}

/* A shipped lesson goes by its name, and a user's by its whole text. */
static void write_lesson(const Lesson *lesson, Link *link) {
  const char *id = lesson->id.text;
  if (lesson->is_own)
    set(link, LINK_LESSON, Buffer_text(&lesson->standalone));
  else
    set(link, LINK_LESSON, PHRASE("%.*s", (int)strcspn(id, "."), id));
}

static void write_view(const App *app, Link *link) {
  const Experiments *experiments = app->mode->experiments;
  bool is_race = App_is_open(app, app->race);
  const View *view = is_race ? app->race : app->view;
  int experiment = is_race ? Experiments_rival(app) : experiments->in_use(app);
  set(link, LINK_VIEW, is_race ? RACE_VIEW : view->name);
  if (experiment > 0 && (is_race || Experiments_shows_search(app)))
    set(link, LINK_EXPERIMENT, experiments->list[experiment].name);
  const Player *player = view->timeline ? view->timeline->player(app) : NULL;
  if (!player || player->position == 0)
    return;
  Buffer_add_number(&link->fields[LINK_STEP], player->position);
  if (view->zooms)
    set(link, LINK_ZOOM, ZOOM_NAMES[player->zoom]);
}

bool SceneLink_of(const App *app, Link *link) {
  if (!app->mode)
    return true;
  bool is_whole = true;
  link->type = app->mode->puzzle;
  if (app->lesson.lesson) {
    write_lesson(app->lesson.lesson, link);
    Buffer_add_number(&link->fields[LINK_PAGE], app->lesson.page + 1);
    is_whole = Link_get(link, LINK_LESSON) != NULL;
  } else {
    /* A race that is given no puzzle finds its example again. */
    if (!Experiments_example_title(app))
      is_whole = app->mode->write_link(app, app->view, link);
    if (!Link_get(link, LINK_DAILY))
      write_view(app, link);
  }
  if (!is_whole || !fits(link)) {
    is_whole = false;
    Link_free(link);
    set(link, LINK_VIEW, app->view->name);
  }
  if (Link_get(link, LINK_VIEW) && !Link_get(link, LINK_PUZZLE))
    set(link, LINK_MODE, app->mode->name);
  return is_whole;
}

static int64_t number_in(const Link *link, LinkField field, int64_t otherwise) {
  int64_t number = otherwise;
  if (Link_get(link, field))
    Format_parse(Link_get(link, field), 0, INT64_MAX, &number);
  return number;
}

static bool refuse(const Link *link, LinkField field, Error *error) {
  enum { LONGEST_QUOTED = 40 };
  return Error_set(error, _("This link names '%s', which this version of Tilescope does not have."),
                   PHRASE("%.*s", LONGEST_QUOTED, Link_get(link, field)));
}

static bool is_lesson_of(const Lesson *lesson, const Link *link) {
  Link its = {0};
  write_lesson(lesson, &its);
  bool is_it = Link_agree(&its, link, LINK_LESSON);
  Link_free(&its);
  return is_it;
}

/* One that has been read already is used again, so that Back does not pile up copies. */
static bool find_lesson(const App *app, const Link *link, Scene *scene, Error *error) {
  const Lesson *lesson = app->library.own;
  while (lesson && !is_lesson_of(lesson, link))
    lesson = lesson->earlier;
  for (int i = 0; i < app->library.lesson_count; i++)
    if (is_lesson_of(&app->library.lessons[i], link))
      lesson = &app->library.lessons[i];
  const Buffer *text = &link->fields[LINK_LESSON];
  int page = (int)min_i64(number_in(link, LINK_PAGE, 1), INT32_MAX);
  if (lesson && !LessonFile_has_page(lesson, page, error))
    return false;
  if (lesson)
    *scene = Scene_of_page(app, (LessonPlace){.lesson = lesson, .page = page - 1});
  else if (LessonFile_recognise_text(text->bytes, text->length))
    *scene = (Scene){.origin = FROM_TEXT,
                     .text = text->bytes,
                     .length = text->length,
                     .name = _("from a link"),
                     .first_page = page};
  else
    return refuse(link, LINK_LESSON, error);
  return true;
}

/* A scene's names must outlast the link, so they are the program's own. */
static bool find_names(const Mode *mode, const Link *link, Scene *scene, Error *error) {
  const char *view = Link_get(link, LINK_VIEW);
  const char *experiment = Link_get(link, LINK_EXPERIMENT);
  const char *zoom = Link_get(link, LINK_ZOOM);
  if (Scene_is_race(view))
    scene->view = RACE_VIEW;
  else if (view && App_view_named(mode, view))
    scene->view = App_view_named(mode, view)->name;
  for (int i = 0; experiment && i < mode->experiments->count; i++)
    if (strcmp(mode->experiments->list[i].name, experiment) == 0)
      scene->experiment = mode->experiments->list[i].name;
  for (int i = 0; zoom && i < ZOOM_COUNT; i++)
    if (strcmp(ZOOM_NAMES[i], zoom) == 0)
      scene->start_at.zoom = ZOOM_NAMES[i];
  return (!view || scene->view || refuse(link, LINK_VIEW, error)) &&
         (!experiment || scene->experiment || refuse(link, LINK_EXPERIMENT, error)) &&
         (!zoom || scene->start_at.zoom || refuse(link, LINK_ZOOM, error));
}

/* Going back to the puzzle that is open keeps its game. */
static bool is_open(const App *app, const Mode *mode, const Link *link, const Scene *scene) {
  const View *view = scene->view ? App_view_named(mode, scene->view) : NULL;
  Link current = {0};
  bool is_it = view && !app->lesson.lesson && mode->write_link(app, view, &current) &&
               Link_agree(&current, link, LINK_PUZZLE) && Link_agree(&current, link, LINK_GOAL);
  Link_free(&current);
  return is_it;
}

static bool find_puzzle(const App *app, const Link *link, Scene *scene, Error *error) {
  const Mode *mode =
      link->type ? App_mode_for(app, link->type) : App_mode_named(app, Link_get(link, LINK_MODE));
  if (!mode)
    return refuse(link, LINK_MODE, error);
  if (!find_names(mode, link, scene, error))
    return false;
  scene->mode = mode->name;
  scene->start_at.step = number_in(link, LINK_STEP, 0);
  scene->prefers_search = scene->start_at.step || scene->start_at.zoom || scene->experiment;
  const View *search = App_view_named(mode, mode->experiments->view);
  const View *view = scene->view ? App_view_named(mode, scene->view) : NULL;
  if (!scene->experiment && view && view->timeline == search->timeline)
    scene->experiment = mode->experiments->list[0].name;
  if (!link->type)
    return true;
  scene->naming = NAMED_FOR_GOOD;
  if (is_open(app, mode, link, scene))
    return true;
  scene->origin = FROM_TEXT;
  scene->text = link->fields[LINK_PUZZLE].bytes;
  scene->length = link->fields[LINK_PUZZLE].length;
  scene->name = _("from a link");
  scene->goal = Buffer_text(&link->fields[LINK_GOAL]);
  return true;
}

static bool open_link(App *app, const Link *link, bool required, Error *error) {
  Scene scene = {0};
  if (Link_get(link, LINK_DAILY)) {
    const PuzzleType *type = PuzzleType_with_noun(Link_get(link, LINK_DAILY));
    if (type)
      App_mode_for(app, type)->open_daily(app);
    return type || refuse(link, LINK_DAILY, error);
  }
  if (Link_get(link, LINK_LESSON) && !find_lesson(app, link, &scene, error))
    return false;
  if ((link->type || Link_get(link, LINK_MODE)) && !find_puzzle(app, link, &scene, error))
    return false;
  scene.required = required;
  Scene_open(app, scene);
  return true;
}

void SceneLink_open(App *app, const char *text, bool required) {
  Link link = {0};
  Error error;
  /* What was said of an earlier link would pass for news of this one. */
  if (app->notice.role == ROLE_BAD)
    app->notice = (Notice){0};
  bool opened = Link_read(text, &link, &error) && open_link(app, &link, required, &error);
  if (!opened && required)
    App_fail(app, &error, PACKAGE);
  else if (!opened)
    App_notify(app, ROLE_BAD, error.message);
  Link_free(&link);
}
