#include "modes/kliza/views/bfs.h"

#include "base/i18n.h"
#include "modes/kliza/draw/bfs_layout.h"
#include "modes/kliza/draw/bfs_narration.h"
#include "modes/kliza/draw/bfs_question.h"
#include "modes/kliza/draw/ring_map.h"
#include "modes/kliza/draw/stage.h"
#include "modes/kliza/experiments.h"
#include "modes/kliza/hints.h"
#include "modes/kliza/state.h"
#include "modes/kliza/views/solution.h"
#include "ui/jobs.h"
#include "ui/scene.h"
#include "ui/timeline/predict.h"
#include "ui/timeline/timeline.h"

typedef struct {
  Quiz quiz;
  bool awaits_search;
} Watching;

#define WATCHING(app) VIEW_STATE(app, &BFS_VIEW, Watching)

static Player *player(const App *app) {
  return BoardExperiments_in_use(app) ? &KLIZA(app)->explored->player : NULL;
}

static TraceStep moment_now(const App *app) {
  return TraceStep_at(BoardExperiments_in_use(app), (int)player(app)->position);
}

static bool has_found_goal(const App *app) {
  const BoardTrace *run = BoardExperiments_in_use(app);
  return run && run->found && player(app)->position >= run->search_steps;
}

static void offer(const App *app, Offers *offers) {
  if (has_found_goal(app))
    Offers_add_to_footer(offers, ACTION_ACCEPT, N_("replay this path"));
}

static void replay(App *app, Cue cue) {
  const BoardTrace *run = BoardExperiments_in_use(app);
  const Explored *explored = KLIZA(app)->explored;
  int lower_bound = run->method == METHOD_STACK
                        ? Hints_peek(app, &explored->start, &explored->goal).lower
                        : run->path.length;
  Solution_show(app, &explored->start, &run->path, lower_bound, cue);
}

static void act(App *app, Command command) {
  if (command.action == ACTION_ACCEPT)
    replay(app, (Cue){0});
  if (command.action != ACTION_PICK || !player(app))
    return;
  const Explored *explored = KLIZA(app)->explored;
  RingMap map = {.run = BoardExperiments_in_use(app), .rings = &explored->rings[explored->method]};
  int step = RingMap_step_at(&map, command);
  if (step == RINGS_NEVER)
    App_notify(app, ROLE_PLAIN, _("The search never reaches that place."));
  else
    Player_seek(player(app), step);
}

/* A stack's path may take hours to replay, so that is left to Enter. */
static void played_out(App *app) {
  enum { MOST_MOVES = 60 };
  if (has_found_goal(app) && !app->lesson.lesson &&
      BoardExperiments_in_use(app)->path.length <= MOST_MOVES)
    replay(app, (Cue){.playing = true});
}

static int64_t step_over(const App *app) {
  const BoardTrace *run = BoardExperiments_in_use(app);
  int pops = moment_now(app).pops;
  return pops < run->pop_count ? run->pops[pops].step : BoardTrace_length(run);
}

static bool ask(App *app, Question *question) {
  const BoardTrace *run = BoardExperiments_in_use(app);
  Quiz *quiz = &WATCHING(app)->quiz;
  if (!Quiz_next(quiz, run, (int)player(app)->position))
    return false;
  Player_seek(player(app), quiz->step);
  BfsQuestion_word(quiz, run, question);
  return true;
}

static void enter(App *app) {
  WATCHING(app)->awaits_search = true;
  BoardExperiments_prepare(app);
}

/* There is nothing to show without a search. One that is missing is started; and if that is
 * cancelled, or fails, the view gives way to Play. */
static void update(App *app) {
  bool *awaits = &WATCHING(app)->awaits_search;
  if (BoardExperiments_in_use(app) || !Kliza_is_solvable(app) || App_visible(app) != &BFS_VIEW)
    *awaits = false;
  else if (Jobs_has_task(app))
    *awaits = true;
  else if (!*awaits)
    enter(app);
  else if (App_top(app) == &BFS_VIEW)
    Scene_open_view(app, "play");
}

static BfsMoment moment_shown(const App *app, Frame *frame) {
  const Explored *explored = KLIZA(app)->explored;
  return (BfsMoment){.app = app,
                     .frame = frame,
                     .run = BoardExperiments_in_use(app),
                     .rings = &explored->rings[explored->method],
                     .start = &explored->start,
                     .goal = &explored->goal,
                     .step = (int)player(app)->position,
                     .moment = moment_now(app)};
}

static void say(App *app, Frame *frame) {
  BfsMoment shown = moment_shown(app, frame);
  BfsNarration_say(&shown, player(app));
}

static void draw(const App *app, Frame *frame, Rect body) {
  if (Stage_explain_if_unsolvable(app, frame, body))
    return;
  if (!player(app)) {
    Frame_say(frame, ROLE_PLAIN, "%s…", _("Running the search"));
    return;
  }
  BfsMoment shown = moment_shown(app, frame);
  BfsLayout_draw(&shown, body, player(app)->zoom, Predict_is_on(app) ? &WATCHING(app)->quiz : NULL);
  BfsNarration_say(&shown, player(app));
}

static const Timeline TIMELINE = {.player = player,
                                  .counter = N_("step"),
                                  .step_over = step_over,
                                  .say = say,
                                  .played_out = played_out,
                                  .ask = ask};

const View BFS_VIEW = {
    .name = "bfs",
    .title = "BFS",
    .about =
        N_("A real breadth-first search from the position in Play. It pops "
           "the oldest board and queues each new board that a slide leads "
           "to. d is a board's depth, g its depth from the goal, and f the "
           "estimate of A*. A milestone is a new depth. On the map, a ring holds the boards at one "
           "distance from the start, and a click goes to the step that reaches a place."),
    .state_size = sizeof(Watching),
    .enter = enter,
    .update = update,
    .offer = offer,
    .act = act,
    .draw = draw,
    .timeline = &TIMELINE,
    .zooms = true,
    .reveals = true};
