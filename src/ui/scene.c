/* A scene opens in stages, and any of them may wait for the worker or for the user:
 *
 *   1. read the puzzle's text
 *   2. ask, if a game would be lost
 *   3. prepare the puzzle, and make it the current one
 *   4. ask, if the view would give its answer away
 *   5. show the view
 *   6. go to the scene's step and zoom, once the view's timeline is ready
 *
 * An Opening is handed from stage to stage, and whichever stage ends it calls `conclude`. */
#include "ui/scene.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "ui/dialogs/menu.h"
#include "ui/jobs.h"
#include "ui/profile.h"
#include "ui/timeline/predict.h"
#include "ui/timeline/transport.h"

/* Whether the views, experiments and panels that a user has named exist. Only the modes know. */

/* Every name that a view gives to App_wants_panel. */
static const char *const PANELS[] = {"best",    "code",   "stack", "overview", "tree",
                                     "map",     "depths", "goal",  "strip",    "choices",
                                     "counter", "counts", "legend"};

typedef struct {
  const char *wanted; /* NULL if any will do */
  bool found;
  Phrase names;
} Lookup;

static bool consider(Lookup *lookup, const char *name) {
  bool is_it = !lookup->wanted || strcmp(lookup->wanted, name) == 0;
  lookup->found |= is_it;
  if (!strstr(PHRASE(", %s,", lookup->names.text), PHRASE(", %s,", name)))
    Format_add_to_list(&lookup->names, name);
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

/* Either name may be NULL. If `*mode` is NULL, any mode will do, and it becomes the only one that
 * has the names, if one is.
 */
static bool scene_check(const App *app, const char *view_name, const char *experiment_name,
                        const Mode **mode, Error *error) {
  Lookup view = {.wanted = Scene_is_race(view_name) ? NULL : view_name};
  Lookup experiment = {.wanted = experiment_name};
  const Mode *owner = NULL;
  int owners = 0;
  for (int i = 0; i < app->mode_count; i++) {
    if ((*mode && *mode != app->modes[i]) || !consider_mode(app->modes[i], &view, &experiment))
      continue;
    owner = app->modes[i];
    owners++;
  }
  consider(&view, RACE_VIEW);
  if (!option_was_found(&view, "view", error) ||
      !option_was_found(&experiment, "experiment", error))
    return false;
  *mode = owners == 1 ? owner : NULL;
  if (owners > 1 && Scene_is_race(view_name))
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
  consider(&view, RACE_VIEW);
  for (int i = 0; i < ZOOM_COUNT; i++)
    consider(&zoom, ZOOM_NAMES[i]);
  if (!was_found(&view, "view", page->lines.view, error) ||
      !was_found(&experiment, "experiment", page->lines.experiment, error) ||
      !was_found(&zoom, "zoom", page->lines.zoom, error) || !check_panels(page, error))
    return false;
  const Timeline *timeline =
      Scene_is_race(view.wanted) ? NULL : App_view_named(mode, view.wanted)->timeline;
  if (page->predicts && (!timeline || !timeline->ask))
    return Error_at(error, page->lines.predict, 1, _("the view '%s' has nothing to predict"),
                    view.wanted);
  return true;
}

/* The error names the lesson's line. */
static bool lesson_check(const App *app, const Lesson *lesson, Error *error) {
  for (int i = 0; i < lesson->page_count; i++)
    if (!check_page(App_mode_for(app, lesson->pages[i].type), &lesson->pages[i], error))
      return false;
  return true;
}

/* Only the search can tell how many there are. A file is not made of a page that is wrong, but a
 * class that has come as far as that page can go on. */
static void seek_milestone(App *app, Player *player, int64_t milestone) {
  bool exists = milestone <= (int64_t)player->tick_count;
  Player_seek(player, exists ? player->ticks[milestone - 1] : INT64_MAX);
  if (exists)
    return;
  const Lesson *lesson = app->lesson.lesson;
  Error error;
  Error_at(&error, lesson->pages[app->lesson.page].lines.position, 1,
           _("there is no milestone %s; the last here is %s"), COUNT(milestone),
           COUNT((int64_t)player->tick_count));
  if (Frame_is_live(&app->frame))
    App_notify(app, ROLE_BAD, Error_describe(&error, Files_name(lesson->source.text)).text);
  else
    App_fail(app, &error, lesson->source.text);
}

bool Scene_go_to_start(App *app) {
  StartPosition start_at = app->start_at;
  Player *player =
      start_at.step || start_at.playing || start_at.zoom ? Transport_player(app) : NULL;
  if (!player || App_top(app) != App_visible(app) || Jobs_has_task(app))
    return false;
  app->start_at = (StartPosition){0};
  if (start_at.milestone && app->lesson.lesson)
    seek_milestone(app, player, start_at.milestone);
  else if (start_at.step)
    Player_seek(player, start_at.step);
  int zoom = start_at.zoom ? Format_choice(start_at.zoom, ZOOM_NAMES, ZOOM_COUNT) : -1;
  if (zoom >= 0)
    Player_choose_zoom(player, (Zoom)zoom);
  /* A lesson sets the zoom for its page, and not for whatever is watched next. */
  if (app->lesson.lesson)
    player->zoom_chosen = false;
  if (start_at.playing && !player->playing) {
    Player_toggle(player, app->now);
    /* No key needs to be seen to work, so the first picture gets its time too. */
    player->advanced_at = app->now;
  }
  return true;
}

typedef struct {
  Scene scene;
  const Mode *mode;
  Buffer text; /* a path, or the puzzle itself */
  Buffer goal;
  PuzzleSource source_of;
  ReadAs read_as;
  Puzzle puzzle;
  const Library *library;
  Lesson *lesson; /* if that is what the file turns out to be */
  bool succeeded, was_empty;
  Error error;
} Opening;

ReadAs Scene_likely_type(const App *app) {
  return (ReadAs){.likely = app->mode ? app->mode->puzzle : NULL};
}

static void conclude(void *context) {
  Opening *opening = context;
  if (opening->mode && opening->scene.request)
    opening->mode->loader->discard(opening->scene.request);
  if (opening->lesson)
    LessonFile_free(opening->lesson);
  free(opening->lesson);
  Puzzle_free(&opening->puzzle);
  Buffer_free(&opening->text);
  Buffer_free(&opening->goal);
  free(opening);
}

static bool holds_the_puzzle(const Opening *opening) {
  return opening->scene.origin == FROM_TEXT || opening->scene.origin == FROM_LIBRARY;
}

/* NULL if nothing is being read. */
static const char *name_of(const Opening *opening) {
  return holds_the_puzzle(opening) ? opening->source_of.name.text
         : opening->text.length    ? Puzzle_source_name(opening->text.bytes)
                                   : NULL;
}

static void give_up(App *app, Opening *opening, bool cancelled) {
  const char *name = name_of(opening);
  if (cancelled)
    App_notify(app, ROLE_WARNING, _("Cancelled."));
  else if (opening->scene.required)
    App_fail(app, &opening->error, name ? name : PACKAGE);
  else
    App_notify(app, ROLE_BAD,
               name ? Error_describe(&opening->error, Files_name(name)).text
                    : opening->error.message);
  conclude(opening);
}

static void proceed_after_asking(App *app, Opening *opening, const char *question,
                                 void (*proceed)(App *app, void *context)) {
  if (question)
    Menu_confirm(app, question,
                 (Consent){.proceed = proceed, .decline = conclude, .context = opening});
  else
    proceed(app, opening);
}

static int experiment_named(const Mode *mode, const char *name) {
  int index = mode->experiments->count;
  while (--index >= 0 && strcmp(mode->experiments->list[index].name, name) != 0) {
  }
  return index;
}

static bool names_exist(const App *app, Opening *opening) {
  return scene_check(app, opening->scene.view, opening->scene.experiment, &opening->mode,
                     &opening->error);
}

static const View *view_of(const Opening *opening) {
  const Mode *mode = opening->mode;
  const Scene *scene = &opening->scene;
  bool on_search = scene->view ? Scene_is_race(scene->view) : scene->prefers_search;
  const char *name = on_search ? mode->experiments->view : scene->view;
  return name ? App_view_named(mode, name) : mode->views[0];
}

/* Where there is nothing to race, the search stays on screen, and says why. */
static void open_race(App *app, int experiment) {
  Offers offers = {0};
  app->mode->offer(app, &offers);
  if (Offers_command(&offers, Keymap_binding(ACTION_EXPERIMENT)->uses[0].key).action !=
      ACTION_EXPERIMENT)
    return;
  App_push(app, app->race);
  if (experiment > 0)
    app->race->act(app, (Command){.action = ACTION_PICK, .argument = experiment});
}

static void show(App *app, void *context) {
  Opening *opening = context;
  const Mode *mode = opening->mode;
  Predict_stop(app);
  App_show(app, mode, view_of(opening));
  int experiment =
      opening->scene.experiment ? experiment_named(mode, opening->scene.experiment) : -1;
  if (Scene_is_race(opening->scene.view))
    open_race(app, experiment);
  else if (experiment >= 0)
    mode->experiments->use(app, experiment);
  app->start_at = opening->scene.start_at;
  conclude(opening);
}

static void show_after_asking(App *app, Opening *opening) {
  proceed_after_asking(
      app, opening, view_of(opening)->reveals ? opening->mode->cost_of_looking(app) : NULL, show);
}

static void mention_other_type(App *app, const PuzzleType *other) {
  App_notify(
      app, ROLE_WARNING,
      PHRASE(_("These numbers could be either puzzle. For the other one, run: tilescope %s FILE"),
             other->name));
}

static void mention_notes(App *app, const Notes *notes) {
  for (int i = 0; i < notes->count; i++)
    App_warn(app, PHRASE(_("Line %d, %s."), notes->items[i].line, notes->items[i].message));
}

static void prepare(void *context, Progress *progress) {
  Opening *opening = context;
  opening->succeeded =
      opening->mode->loader->prepare(opening->scene.request, progress, &opening->error);
}

/* A search that is started from home brings a puzzle that nobody asked for. */
static Naming naming_of(const Scene *scene) {
  if (scene->naming != NAMED_BY_USER)
    return scene->naming;
  if (scene->lesson.lesson || (scene->required && scene->origin != FROM_CURRENT))
    return NAMED_FOR_GOOD;
  return scene->origin == FROM_CURRENT || scene->start_at.playing ? NAMED_BY_NOBODY : NAMED_BY_USER;
}

static void make_current(App *app, void *context, bool cancelled) {
  Opening *opening = context;
  LessonPlace before = app->lesson;
  app->lesson = opening->scene.lesson;
  if (cancelled || !opening->succeeded ||
      !opening->mode->loader->make_current(app, opening->scene.request, view_of(opening),
                                           &opening->error)) {
    app->lesson = before;
    give_up(app, opening, cancelled);
    return;
  }
  app->namings[PuzzleType_index(opening->mode->puzzle)] = naming_of(&opening->scene);
  app->camera = (Camera){0};
  if (app->lesson.lesson)
    Profile_note_lesson_page(app, app->lesson.lesson, app->lesson.page);
  app->came_from = opening->scene.outside;
  if (opening->source_of.path.text[0])
    Profile_add_recent(app, opening->source_of.path.text);
  mention_notes(app, &opening->puzzle.notes);
  if (opening->puzzle.could_also_be && opening->scene.required)
    mention_other_type(app, opening->puzzle.could_also_be);
  /* No view may show the new puzzle while a question about looking at it is open. */
  if (view_of(opening)->reveals && opening->mode->cost_of_looking(app))
    App_show(app, NULL, app->home);
  show_after_asking(app, opening);
}

static void start_preparing(App *app, void *context) {
  static const JobKind kind = {prepare, make_current, N_("Opening the puzzle")};
  const Opening *opening = context;
  Jobs_start_as(app, &kind, context,
                opening->text.length ? kind.waiting_text : opening->mode->loader->waiting_text);
}

/* The mode is known, and there may be a request. */
static void go_on(App *app, Opening *opening) {
  const Mode *mode = opening->mode;
  if (!names_exist(app, opening)) {
    give_up(app, opening, false);
    return;
  }
  if (!opening->scene.request)
    opening->scene.request = mode->loader->first(app, view_of(opening)->name);
  if (opening->scene.request)
    proceed_after_asking(app, opening, mode->cost_of_change(app, opening->scene.request),
                         start_preparing);
  else
    show_after_asking(app, opening);
}

Scene Scene_of_page(const App *app, LessonPlace place) {
  static const PuzzleOrigin origins[] = {
      [PAGE_SHIPPED] = FROM_LIBRARY, [PAGE_FILE] = FROM_FILE, [PAGE_INLINE] = FROM_TEXT};
  const LessonPage *page = &place.lesson->pages[place.page];
  return (Scene){.mode = App_mode_for(app, page->type)->name,
                 .origin = origins[page->source],
                 .text = page->puzzle,
                 .length = strlen(page->puzzle),
                 .name = LessonFile_words(place.lesson, place.lesson->title),
                 .view = page->view,
                 .prefers_search = true,
                 .experiment = page->experiment,
                 .start_at = {.step = page->step, .zoom = page->zoom, .milestone = page->milestone},
                 .lesson = place};
}

static bool is_lesson(const Opening *opening) {
  const Scene *scene = &opening->scene;
  if (scene->origin == FROM_TEXT)
    return !scene->mode &&
           LessonFile_recognise_text(Buffer_text(&opening->text), opening->text.length);
  return scene->origin == FROM_LESSON || (scene->origin == FROM_FILE && !scene->lesson.lesson &&
                                          LessonFile_recognise(Buffer_text(&opening->text)));
}

static void start_lesson(App *app, Opening *opening) {
  Lesson *lesson = opening->lesson;
  int first_page = opening->scene.first_page;
  if (!lesson_check(app, lesson, &opening->error) ||
      !LessonFile_has_page(lesson, first_page, &opening->error)) {
    give_up(app, opening, false);
    return;
  }
  opening->lesson = NULL;
  lesson->source = Format_phrase("%s", name_of(opening));
  lesson->earlier = app->library.own;
  app->library.own = lesson;
  if (opening->source_of.path.text[0])
    Profile_add_recent(app, opening->source_of.path.text);
  int page = first_page ? first_page - 1 : Profile_lesson_page(app, lesson);
  Scene scene = Scene_of_page(app, (LessonPlace){.lesson = lesson, .page = page});
  scene.required = opening->scene.required;
  conclude(opening);
  Scene_open(app, scene);
}

static void read_puzzle(void *context, Progress *progress) {
  Opening *opening = context;
  Puzzle *puzzle = &opening->puzzle;
  const char *text = Buffer_text(&opening->text);
  Error *error = &opening->error;
  Source source;
  if (is_lesson(opening)) {
    opening->lesson = Memory_new(1, sizeof(Lesson));
    opening->lesson->is_own = true;
    const Library *library = opening->library;
    opening->succeeded = holds_the_puzzle(opening)
                             ? LessonFile_parse(opening->lesson, text, opening->text.length,
                                                library->puzzles, library->puzzle_count, error)
                             : LessonFile_read(opening->lesson, text, library->puzzles,
                                               library->puzzle_count, progress, error);
  } else if (holds_the_puzzle(opening)) {
    opening->succeeded = Puzzle_parse(puzzle, text, opening->text.length, opening->read_as, error);
  } else if (opening->scene.origin != FROM_PIPE) {
    opening->succeeded = Puzzle_load(puzzle, text, opening->read_as, progress, error);
  } else if (Source_open(&source, text, progress, error)) {
    opening->was_empty = !Source_fill(&source, 1);
    opening->succeeded =
        !opening->was_empty && Puzzle_read(puzzle, &source, opening->read_as, error);
    Source_close(&source);
  }
}

static void receive_puzzle(App *app, void *context, bool cancelled) {
  Opening *opening = context;
  if (!cancelled && opening->was_empty) {
    Scene scene = opening->scene;
    scene.origin = FROM_CURRENT;
    conclude(opening);
    Scene_open(app, scene);
  } else if (cancelled || !opening->succeeded) {
    give_up(app, opening, cancelled);
  } else if (opening->lesson) {
    start_lesson(app, opening);
  } else {
    opening->mode = App_mode_for(app, opening->puzzle.type);
    opening->scene.request =
        opening->mode->loader->of_puzzle(&opening->puzzle, &opening->source_of);
    go_on(app, opening);
  }
}

static void start_reading(App *app, Opening *opening) {
  static const JobKind kind = {read_puzzle, receive_puzzle, N_("Opening the puzzle")};
  const Scene *scene = &opening->scene;
  PuzzleSource *source_of = &opening->source_of;
  opening->library = &app->library;
  opening->read_as = opening->mode ? read_as(opening->mode->puzzle) : Scene_likely_type(app);
  if (scene->origin == FROM_TEXT) {
    Buffer_add(&opening->text, scene->text, scene->length);
    source_of->name = Format_phrase("%s", scene->name ? scene->name : _("pasted text"));
    Buffer_add_text(&opening->goal, scene->goal ? scene->goal : "");
    source_of->goal = scene->goal ? opening->goal.bytes : NULL;
  } else if (scene->origin == FROM_LIBRARY) {
    const ShippedPuzzle *shipped = Library_find(&app->library, scene->text);
    Buffer_add_text(&opening->text, shipped->text);
    opening->read_as = read_as(shipped->type);
    *source_of = (PuzzleSource){.name = Format_phrase("%s", _(shipped->title)), .shipped = true};
  } else {
    const char *path = scene->origin == FROM_PIPE ? "-" : scene->text;
    Buffer_add_text(&opening->text, path);
    source_of->name = Format_phrase("%s", Files_name(Puzzle_source_name(path)));
    if (!scene->lesson.lesson && strcmp(path, "-") != 0 && Files_is_regular(path))
      source_of->path = Files_path("%s", path);
  }
  Jobs_start(app, &kind, opening);
}

static void go_outside(App *app, const View *view) {
  Predict_stop(app);
  app->lesson = (LessonPlace){0};
  app->start_at = (StartPosition){0};
  app->came_from = NULL;
  App_show(app, NULL, view ? view : app->home);
}

/* An experiment that the command line gives no puzzle opens on its example. The race sees to that
 * itself. */
static bool take_example(const App *app, Opening *opening) {
  Scene *scene = &opening->scene;
  if (!scene->required || scene->origin != FROM_CURRENT || scene->naming == NAMED_FOR_GOOD ||
      !scene->experiment || Scene_is_race(scene->view) || !view_of(opening)->reveals)
    return false;
  const Mode *mode = opening->mode;
  scene->text = mode->experiments->list[experiment_named(mode, scene->experiment)].example;
  if (!scene->text || !Library_find(&app->library, scene->text))
    return false;
  scene->origin = FROM_LIBRARY;
  scene->naming = NAMED_BY_NOBODY;
  return true;
}

/* A name that is no file may be a shipped lesson's, as "unmark" is. */
static Scene with_shipped_lesson(App *app, Scene scene) {
  bool may_be_lesson =
      scene.origin == FROM_LESSON || (scene.origin == FROM_FILE && scene.required && !scene.mode);
  struct stat status;
  if (!may_be_lesson || (stat(scene.text, &status) == 0 && !S_ISDIR(status.st_mode)))
    return scene;
  for (int i = 0; i < app->library.lesson_count; i++) {
    const Lesson *lesson = &app->library.lessons[i];
    if (strcmp(lesson->id.text, PHRASE("%s.txt", scene.text)) != 0)
      continue;
    Scene page = Scene_of_page(app, (LessonPlace){.lesson = lesson});
    page.required = scene.required;
    return page;
  }
  return scene;
}

void Scene_open(App *app, Scene scene) {
  scene = with_shipped_lesson(app, scene);
  Opening *opening = Memory_new(1, sizeof *opening);
  opening->scene = scene;
  opening->mode = scene.mode ? App_mode_named(app, scene.mode) : NULL;
  bool reads = scene.origin != FROM_CURRENT && scene.origin != FROM_REQUEST;
  /* With neither a mode nor a puzzle, the names may be enough to tell the mode. */
  bool sound = (reads && !opening->mode) || names_exist(app, opening);
  if (!sound) {
    give_up(app, opening, false);
  } else if (reads || (opening->mode && take_example(app, opening))) {
    start_reading(app, opening);
  } else if (opening->mode) {
    go_on(app, opening);
  } else {
    conclude(opening);
    go_outside(app, scene.outside);
  }
}
