#include "shell/open_puzzle.h"

#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "modes/kliza/new_board.h"
#include "modes/kliza/state.h"
#include "modes/tetromino/state.h"
#include "shell/lesson.h"
#include "tetromino/generate.h"
#include "ui/jobs.h"
#include "ui/profile.h"

typedef enum { FROM_LAUNCH, FROM_FILE, FROM_PASTE, FROM_EDITOR, FROM_LIBRARY } Origin;

typedef struct {
  Origin origin;
  FilePath path; /* not read if the puzzle is in `text`, or is already in `puzzle` */
  Buffer text;
  bool may_be_empty, was_empty;
  Phrase name;
  const View *view;
  Puzzle puzzle; /* its kind is the request, until it is read */
  Analysis *analysis;
  bool succeeded;
  Error error;
} Opening;

static void launch_without_file(App *app);

static bool read_puzzle(Opening *opening, Progress *progress) {
  Puzzle *puzzle = &opening->puzzle;
  if (opening->origin == FROM_PASTE)
    return Puzzle_parse(puzzle, Buffer_text(&opening->text), opening->text.length, puzzle->kind,
                        &opening->error);
  if (!opening->may_be_empty)
    return puzzle->grid.values ||
           Puzzle_load(puzzle, opening->path.text, puzzle->kind, progress, &opening->error);
  Source source;
  if (!Source_open(&source, opening->path.text, progress, &opening->error))
    return false;
  opening->was_empty = !Source_fill(&source, 1);
  bool read = !opening->was_empty && Puzzle_read(puzzle, &source, puzzle->kind, &opening->error);
  Source_close(&source);
  return read;
}

static void load(void *context, Progress *progress) {
  Opening *opening = context;
  opening->succeeded = read_puzzle(opening, progress);
  if (!opening->succeeded || opening->puzzle.kind != PUZZLE_GRID)
    return;
  opening->analysis = Analysis_new(&opening->puzzle.grid, progress);
  opening->succeeded = opening->analysis || Error_out_of_memory(&opening->error);
}

static const View *launch_view(const App *app, const Mode *mode) {
  return app->launch.view ? App_view_named(mode, app->launch.view) : mode->views[0];
}

static bool check_launch_view(const App *app, const Mode *mode, Error *error) {
  if (!app->launch.view || App_view_named(mode, app->launch.view))
    return true;
  Phrase names = {""};
  for (int i = 0; i < mode->view_count; i++)
    names = Format_phrase("%s%s%s", names.text, i ? ", " : "", mode->views[i]->name);
  return Error_set(error, _("invalid value '%s' for --%s; expected %s"), app->launch.view, "view",
                   names.text);
}

static bool install(App *app, Opening *opening) {
  Puzzle *puzzle = &opening->puzzle;
  const Mode *mode = puzzle->kind == PUZZLE_GRID ? &TETROMINO_MODE : &KLIZA_MODE;
  bool launching = opening->origin == FROM_LAUNCH;
  if (launching && !check_launch_view(app, mode, &opening->error))
    return false;
  if (puzzle->kind == PUZZLE_GRID) {
    Tetromino_adopt(app, opening->analysis, opening->name.text);
    opening->analysis = NULL;
  } else if (!Kliza_adopt_list(app, &puzzle->boards, opening->origin == FROM_LIBRARY,
                               &opening->error)) {
    return false;
  }
  Lesson_stop(app);
  App_show(app, mode,
           launching       ? launch_view(app, mode)
           : opening->view ? opening->view
                           : mode->views[0]);
  app->play_when_ready = launching && app->launch.play;
  bool is_own_file =
      (launching || opening->origin == FROM_FILE) && Profile_add_recent(app, opening->path.text);
  bool saves_there = opening->origin == FROM_EDITOR ? opening->path.text[0]
                                                    : is_own_file && puzzle->boards.count <= 1;
  if (mode == &KLIZA_MODE)
    app->kliza->path = saves_there ? opening->path : Files_path("board.txt");
  else if (saves_there)
    app->tetromino->path = opening->path;
  if (puzzle->could_be_either && launching)
    App_notify(
        app, ROLE_WARNING,
        PHRASE(_("These numbers could be either puzzle. For the other one, run: tilescope %s FILE"),
               mode == &KLIZA_MODE ? "tetromino" : "kliza"));
  return true;
}

/* Frees the opening, and says whether its puzzle is now on screen. */
static bool conclude(App *app, Opening *opening, bool cancelled) {
  bool opened = !cancelled && opening->succeeded && install(app, opening);
  const char *name =
      opening->path.text[0] ? Puzzle_source_name(opening->path.text) : opening->name.text;
  if (cancelled) {
    App_notify(app, ROLE_WARNING, _("Cancelled."));
  } else if (!opened && !opening->was_empty) {
    if (opening->origin == FROM_LAUNCH)
      App_fail(app, &opening->error, name);
    else
      App_notify(app, ROLE_BAD, Error_describe(&opening->error, Files_name(name)).text);
  }
  Analysis_free(opening->analysis);
  Puzzle_free(&opening->puzzle);
  Buffer_free(&opening->text);
  free(opening);
  return opened;
}

static void finish(App *app, void *context, bool cancelled) {
  Opening *opening = context;
  bool had_nothing_to_read = !cancelled && opening->was_empty;
  if (conclude(app, opening, cancelled))
    Kliza_resume_if_same(app);
  else if (had_nothing_to_read)
    launch_without_file(app);
}

static const JobKind OPEN = {load, finish, N_("Opening the puzzle")};

static Opening *prepare(Origin origin, PuzzleKind kind, const char *path, const char *name) {
  Opening *opening = Memory_new(1, sizeof *opening);
  opening->origin = origin;
  opening->puzzle.kind = kind;
  opening->path = Files_path("%s", path);
  opening->name = Format_phrase("%s", name ? name : Files_name(Puzzle_source_name(path)));
  return opening;
}

PuzzleKind Opening_likely_kind(const App *app) {
  return app->mode == &TETROMINO_MODE ? PUZZLE_RATHER_GRID
         : app->mode == &KLIZA_MODE   ? PUZZLE_RATHER_BOARDS
                                      : PUZZLE_ANY;
}

void Opening_file(App *app, const char *path) {
  Jobs_start(app, &OPEN, prepare(FROM_FILE, Opening_likely_kind(app), path, NULL));
}

void Opening_paste(App *app, const char *text, size_t length) {
  if (!text) {
    App_notify(app, ROLE_BAD, _("That is too much to paste. Save it as a file, and press f."));
  } else if (app->editor) {
    App_notify(app, ROLE_WARNING, _("Finish editing before you paste a puzzle."));
  } else {
    Opening *opening = prepare(FROM_PASTE, Opening_likely_kind(app), "", _("pasted text"));
    Buffer_add(&opening->text, text, length);
    Jobs_start(app, &OPEN, opening);
  }
}

static void open_grid(App *app, Origin origin, Grid *grid, const char *name, const char *path,
                      const View *view) {
  Opening *opening = prepare(origin, PUZZLE_GRID, path, name);
  opening->puzzle.grid = *grid;
  *grid = (Grid){0};
  opening->view = view;
  Jobs_start(app, &OPEN, opening);
}

void Opening_grid(App *app, Grid *grid, const char *name, const char *path, const View *view) {
  open_grid(app, FROM_EDITOR, grid, name, path, view);
}

bool Opening_shipped(App *app, const ShippedPuzzle *shipped) {
  Opening *opening = prepare(FROM_LIBRARY, shipped->kind, Library_path(&app->library, shipped).text,
                             _(shipped->title));
  load(opening, NULL);
  return conclude(app, opening, false);
}

static bool launch_grid(App *app, Error *error) {
  const Launch *launch = &app->launch;
  const View *view = launch_view(app, &TETROMINO_MODE);
  const ShippedPuzzle *shipped = Library_first(&app->library, PUZZLE_GRID);
  Grid grid;
  if (view == &CHALLENGE_VIEW && !launch->rows) {
    Challenge_start(app);
  } else if (shipped && !launch->rows) {
    if (Opening_shipped(app, shipped))
      App_show(app, &TETROMINO_MODE, view);
    app->play_when_ready = launch->play;
  } else if (Generate_grid(&grid,
                           &(GridRecipe){launch->rows ? launch->rows : 5,
                                         launch->rows ? launch->columns : 5, 1, 1000, -1},
                           launch->seed, error)) {
    open_grid(app, FROM_LAUNCH, &grid, _("random"), "", NULL);
  } else {
    return false;
  }
  return true;
}

static void launch_board(App *app) {
  const View *view = launch_view(app, &KLIZA_MODE);
  if (app->launch.resume && Kliza_resume(app, view)) {
    app->play_when_ready = app->launch.play;
    return;
  }
  if (app->launch.resume)
    App_notify(app, ROLE_WARNING, _("There is no saved game to continue, so here is a new board."));
  NewBoard_first(app, view);
}

static void launch_without_file(App *app) {
  Error error;
  PuzzleKind kind = app->launch.kind;
  if (kind == PUZZLE_BOARDS)
    launch_board(app);
  else if (kind == PUZZLE_GRID && !launch_grid(app, &error))
    App_fail(app, &error, PACKAGE);
}

void Opening_launch(App *app) {
  const Launch *launch = &app->launch;
  Error error;
  if (launch->kind != PUZZLE_ANY &&
      !check_launch_view(app, launch->kind == PUZZLE_GRID ? &TETROMINO_MODE : &KLIZA_MODE,
                         &error)) {
    App_fail(app, &error, PACKAGE);
  } else if (!launch->argument) {
    launch_without_file(app);
  } else {
    Opening *opening = prepare(FROM_LAUNCH, launch->kind, launch->argument, NULL);
    opening->may_be_empty = launch->may_be_empty;
    Jobs_start(app, &OPEN, opening);
  }
}
