#include "screens/experiments.h"

#include <string.h>

#include "base/i18n.h"
#include "base/utf8.h"
#include "gfx/widgets.h"
#include "screens/lesson.h"
#include "ui/race_picture.h"
#include "ui/scene.h"
#include "ui/timeline/timeline.h"

/* Which puzzle is raced. An example never replaces the user's own, so it can cost the user nothing.
 */
typedef enum {
  ON_CURRENT,
  ON_CURRENT_IF_IT_MATTERS,
  ON_EXAMPLE,
  ON_EXAMPLE_INSTEAD, /* of the user's, on which the change made no difference */
} Track;

typedef struct {
  int chosen;
  Track track;
  const ShippedPuzzle *shipped; /* the chosen experiment's example */
  void *example;                /* NULL for the current puzzle */
  bool ready;
  Race race;
  Tally tallies[LANES];
  int64_t most[RACE_BARS]; /* of either, at any time, near enough */
  Player player;
} Racing;

#define RACING(app) VIEW_STATE(app, &EXPERIMENTS_VIEW, Racing)

static Runner runner_of(const Racing *racing, int lane, int64_t step) {
  return (Runner){.example = racing->example,
                  .index = lane == CORRECT ? 0 : racing->chosen,
                  .rival = racing->chosen,
                  .step = min_i64(step, racing->race.lengths[lane]),
                  .close_up = step <= racing->race.first_difference};
}

static Naming naming_of_current(const App *app) {
  const Experiments *experiments = app->mode->experiments;
  Naming naming = app->namings[PuzzleType_index(app->mode->puzzle)];
  return naming == NAMED_BY_NOBODY && experiments->is_played && experiments->is_played(app)
             ? NAMED_BY_USER
             : naming;
}

static void drop_example(App *app) {
  if (RACING(app)->example)
    app->mode->experiments->free_example(RACING(app)->example);
  RACING(app)->example = NULL;
}

static void *make_example(const App *app, const ShippedPuzzle *shipped, int index) {
  Puzzle puzzle;
  Error ignored;
  if (!shipped || !ShippedPuzzle_parse(shipped, &puzzle, &ignored))
    return NULL;
  void *example = app->mode->experiments->make_example(&puzzle, index);
  Puzzle_free(&puzzle);
  return example;
}

/* Without its example, it falls back on the current puzzle. */
static void race_on(App *app, Track track) {
  Racing *racing = RACING(app);
  drop_example(app);
  racing->ready = false;
  racing->track = track;
  if (track == ON_EXAMPLE || track == ON_EXAMPLE_INSTEAD) {
    racing->example = make_example(app, racing->shipped, racing->chosen);
    if (racing->example)
      return;
    racing->track = ON_CURRENT;
    racing->shipped = NULL;
  }
  app->mode->experiments->run(app, racing->chosen);
}

static void choose(App *app, int index) {
  static const Track tracks[] = {[NAMED_BY_USER] = ON_CURRENT_IF_IT_MATTERS,
                                 [NAMED_BY_NOBODY] = ON_EXAMPLE,
                                 [NAMED_FOR_GOOD] = ON_CURRENT};
  const Experiments *experiments = app->mode->experiments;
  Racing *racing = RACING(app);
  racing->chosen = 1 + wrap_int(index - 1, experiments->count - 1);
  racing->shipped = Library_find(&app->library, experiments->list[racing->chosen].example);
  race_on(app, tracks[naming_of_current(app)]);
}

static void enter(App *app) {
  RACING(app)->player.speed = SPEED_OF_SEARCH;
  choose(app, max_int(app->mode->experiments->in_use(app), 1));
}

static void destroy(App *app) {
  drop_example(app);
  Player_free(&RACING(app)->player);
}

static int64_t shorter_length(const Race *race) {
  return min_i64(race->lengths[CORRECT], race->lengths[CHANGED]);
}

static Phrase sentence_at(const App *app, int64_t step) {
  const Racing *racing = RACING(app);
  const Race *race = &racing->race;
  int64_t shorter = shorter_length(race);
  if (step == racing->player.length)
    return race->moral;
  if (step == 0 && racing->track == ON_EXAMPLE_INSTEAD)
    return Format_phrase(
        "%s", _("This change makes no difference on your puzzle, so here is one where it does."));
  if (step > 0 && step == race->first_difference)
    return Format_phrase("%s %s", _("They first differ here."), race->difference.text);
  if (step < shorter)
    return Format_phrase("%s", _(app->mode->experiments->list[racing->chosen].change));
  return Format_phrase(
      race->lengths[CORRECT] == shorter
          ? P_("The correct search is done, in %s step. The changed one goes on.",
               "The correct search is done, in %s steps. The changed one goes on.", shorter)
          : P_("The changed search has stopped, after %s step. The correct one goes on.",
               "The changed search has stopped, after %s steps. The correct one goes on.", shorter),
      COUNT(shorter));
}

static void measure_bars(App *app, Racing *racing) {
  enum { SAMPLES = 8 };
  for (int bar = 0; bar < RACE_BARS; bar++)
    racing->most[bar] = 1;
  for (int i = 0; i < LANES * SAMPLES; i++) {
    int lane = i / SAMPLES;
    Tally tally = app->mode->experiments->seek(
        app, runner_of(racing, lane, racing->race.lengths[lane] * (i % SAMPLES + 1) / SAMPLES));
    for (int bar = 0; bar < RACE_BARS; bar++)
      racing->most[bar] = max_i64(racing->most[bar], tally.work[bar]);
  }
}

/* The steps from the pace's end up to `next` share a sentence. They last at least `least`, and
 * until it has been read. */
static void pace_stretch(const App *app, Pace *pace, int64_t next, Micros least) {
  enum { EVEN_STEPS = 100 };
  int64_t first = Pace_end(pace).step;
  if (next <= first)
    return;
  Micros duration = max_i64(Pace_reading_time(sentence_at(app, first).text), least);
  if (next - first <= EVEN_STEPS) {
    Pace_add(pace, next, duration, ZOOM_MAP);
    return;
  }
  Pace_add(pace, first + EVEN_STEPS / 10, SECOND, ZOOM_MAP);
  Pace_accelerate(pace, next, duration - SECOND + MILLISECOND, ZOOM_MAP);
}

/* One may be a thousand times as long as the other, so each finish gets a stretch of its own. */
static void start(App *app, Racing *racing) {
  const Race *race = &racing->race;
  Player *player = &racing->player;
  int64_t shorter = shorter_length(race);
  Player_reset(player, max_i64(race->lengths[CORRECT], race->lengths[CHANGED]));
  if (racing->track == ON_EXAMPLE_INSTEAD)
    pace_stretch(app, &player->pace, 1, 0);
  if (race->first_difference > 0 && race->first_difference < player->length) {
    Player_add_tick(player, race->first_difference);
    pace_stretch(app, &player->pace, race->first_difference, 0);
    pace_stretch(app, &player->pace, race->first_difference + 1, 0);
  }
  if (shorter > race->first_difference && shorter < player->length)
    Player_add_tick(player, shorter);
  pace_stretch(app, &player->pace, shorter, 6 * SECOND);
  pace_stretch(app, &player->pace, player->length, 0);
  measure_bars(app, racing);
  Player_toggle(player, app->now);
  App_update_at(app, app->now);
}

static void get_ready(App *app, Racing *racing) {
  const Experiments *experiments = app->mode->experiments;
  if (racing->track == ON_CURRENT_IF_IT_MATTERS &&
      experiments->race(app, NULL, racing->chosen, &racing->race) && !racing->race.matters)
    race_on(app, ON_EXAMPLE_INSTEAD);
  racing->ready = experiments->race(app, racing->example, racing->chosen, &racing->race);
  if (racing->ready)
    start(app, racing);
}

static void update(App *app) {
  Racing *racing = RACING(app);
  if (!racing->ready)
    get_ready(app, racing);
  for (int lane = CORRECT; lane < LANES && racing->ready; lane++)
    racing->tallies[lane] =
        app->mode->experiments->seek(app, runner_of(racing, lane, racing->player.position));
}

bool Experiments_shows_search(const App *app) {
  return app->view->timeline == App_view_named(app->mode, app->mode->experiments->view)->timeline;
}

static Scene scene_of_experiment(const App *app, int index) {
  const Experiments *experiments = app->mode->experiments;
  return (Scene){.mode = app->mode->name,
                 .view = Experiments_shows_search(app) ? app->view->name : experiments->view,
                 .experiment = experiments->list[index].name};
}

/* An example takes the place only of a puzzle that nobody chose. */
static bool example_can_be_opened(const App *app) {
  return RACING(app)->example && naming_of_current(app) == NAMED_BY_NOBODY;
}

static void step_through(App *app) {
  Scene scene = scene_of_experiment(app, RACING(app)->chosen);
  if (example_can_be_opened(app)) {
    scene.origin = FROM_LIBRARY;
    scene.text = RACING(app)->shipped->file;
    scene.naming = NAMED_BY_NOBODY;
  }
  Scene_open(app, scene);
}

bool Experiments_can_leave(const App *app) {
  return app->mode && !app->lesson.lesson && !app->came_from && Experiments_shows_search(app) &&
         app->mode->experiments->in_use(app) > 0;
}

void Experiments_leave(App *app) {
  Scene_open(app, scene_of_experiment(app, 0));
}

int Experiments_rival(const App *app) {
  return RACING(app)->chosen;
}

const char *Experiments_example_title(const App *app) {
  return App_visible(app) == &EXPERIMENTS_VIEW && RACING(app)->example
             ? _(RACING(app)->shipped->title)
             : NULL;
}

static void offer(const App *app, Offers *offers) {
  const Racing *racing = RACING(app);
  Offers_add_to_footer(offers, ACTION_RIVAL, N_("next"));
  Offers_add_to_footer(offers, ACTION_ACCEPT,
                       racing->example && !example_can_be_opened(app) ? N_("try on yours")
                                                                      : N_("step through"));
  if (racing->shipped)
    Offers_add_to_footer(offers, ACTION_OTHER_WAY, racing->example ? N_("yours") : N_("example"));
}

static void act(App *app, Command command) {
  switch (command.action) {
  case ACTION_RIVAL: choose(app, RACING(app)->chosen + (int)command.argument); break;
  case ACTION_PICK: choose(app, (int)command.argument); break;
  case ACTION_OTHER_WAY: race_on(app, RACING(app)->example ? ON_CURRENT : ON_EXAMPLE); break;
  case ACTION_ACCEPT: step_through(app); break;
  default: break;
  }
}

/* Where they do not all fit, and in a picture, there is only the chosen one. */
static void draw_choices(const App *app, Frame *frame, Rect row) {
  const Experiments *experiments = app->mode->experiments;
  int chosen = RACING(app)->chosen;
  int width = 0;
  for (int i = 1; i < experiments->count; i++)
    width += Utf8_width(_(experiments->list[i].title)) + 3;
  bool can_choose = Frame_is_live(frame) && !Lesson_shows_race(app);
  bool all = can_choose && width - 1 <= row.width;
  for (int i = 1; i < experiments->count; i++) {
    if (!all && i != chosen)
      continue;
    Rect start = row;
    Text_span(&frame->canvas, &row, i == chosen ? ROLE_SELECTED : ROLE_FAINT,
              PHRASE(i == chosen ? "[%s]" : " %s ", _(experiments->list[i].title)));
    if (can_choose)
      Frame_hotspot(frame, Rect_cut_left(&start, row.x - start.x), ACTION_PICK, all ? i : i + 1);
    Rect_cut_left(&row, 1);
  }
  if (!all && can_choose)
    Text_left(&frame->canvas, row, ROLE_FAINT, PHRASE("%d/%d", chosen, experiments->count - 1));
}

static const char *draw_lane(const App *app, Frame *frame, Rect area, int lane) {
  const Racing *racing = RACING(app);
  return app->mode->experiments->draw(app, frame, area,
                                      runner_of(racing, lane, racing->player.position));
}

static void say(const App *app, Frame *frame) {
  const Racing *racing = RACING(app);
  int64_t step = racing->player.position;
  bool warns =
      step == 0 ? racing->track == ON_EXAMPLE_INSTEAD : step == racing->race.first_difference;
  Frame_say(frame,
            step == racing->player.length ? ROLE_STRONG
            : warns                       ? ROLE_WARNING
                                          : ROLE_PLAIN,
            "%s", sentence_at(app, step).text);
}

static void draw(const App *app, Frame *frame, Rect body) {
  const Racing *racing = RACING(app);
  draw_choices(app, frame, Rect_cut_top(&body, 1));
  if (!racing->ready)
    return;
  RacePicture_draw(app, frame, body,
                   &(RacePicture){.race = &racing->race,
                                  .tallies = racing->tallies,
                                  .most = racing->most,
                                  .position = racing->player.position,
                                  .titles = {_("CORRECT"), _("CHANGED")},
                                  .draw_lane = draw_lane});
  say(app, frame);
}

static const Player *player(const App *app) {
  const Racing *racing = App_state(app, &EXPERIMENTS_VIEW);
  return racing->ready ? &racing->player : NULL;
}

static void narrate(App *app, Frame *frame) {
  say(app, frame);
}

static const Timeline TIMELINE = {.player = player, .counter = N_("step"), .say = narrate};

const View EXPERIMENTS_VIEW = {
    .title = N_("Experiments"),
    .about = N_("Each experiment changes the real search, and races it against the correct one, on "
                "your puzzle or on an example where the change matters. The milestones are where "
                "they first differ, and where the first one stops."),
    .state_size = sizeof(Racing),
    .destroy = destroy,
    .enter = enter,
    .act = act,
    .update = update,
    .offer = offer,
    .draw = draw,
    .timeline = &TIMELINE,
    .reveals = true,
    .covers = true};
