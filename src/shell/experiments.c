#include "shell/experiments.h"

#include "base/i18n.h"
#include "base/utf8.h"
#include "gfx/widgets.h"
#include "ui/scene.h"
#include "ui/timeline/timeline.h"

enum { CORRECT, CHANGED, LANES };

typedef struct {
  int chosen;
  bool ready;
  Race race;
  Tally tallies[LANES];
  int64_t most[RACE_BARS]; /* of either, at any time, near enough */
  Player player;
} Racing;

#define RACING(app) VIEW_STATE(app, &EXPERIMENTS_VIEW, Racing)

static int experiment_of(const Racing *racing, int lane) {
  return lane == CORRECT ? 0 : racing->chosen;
}

static int64_t step_of(const Racing *racing, int lane) {
  return min_i64(racing->player.position, racing->race.lengths[lane]);
}

static void choose(App *app, int index) {
  const Experiments *experiments = app->mode->experiments;
  RACING(app)->chosen = 1 + wrap_int(index - 1, experiments->count - 1);
  RACING(app)->ready = false;
  experiments->run(app, RACING(app)->chosen);
}

static void enter(App *app) {
  RACING(app)->player.speed = SPEED_OF_SEARCH;
  choose(app, max_int(app->mode->experiments->in_use(app), 1));
}

static void destroy(App *app) {
  Player_free(&RACING(app)->player);
}

static void measure_bars(App *app, Racing *racing) {
  enum { SAMPLES = 8 };
  for (int bar = 0; bar < RACE_BARS; bar++)
    racing->most[bar] = 1;
  for (int i = 0; i < LANES * SAMPLES; i++) {
    int lane = i / SAMPLES;
    Tally tally = app->mode->experiments->seek(
        app, experiment_of(racing, lane), racing->race.lengths[lane] * (i % SAMPLES + 1) / SAMPLES);
    for (int bar = 0; bar < RACE_BARS; bar++)
      racing->most[bar] = max_i64(racing->most[bar], tally.work[bar]);
  }
}

/* One may be a thousand times as long as the other, so each finish gets a stretch of its own. */
static void start(App *app, Racing *racing) {
  const Race *race = &racing->race;
  Player *player = &racing->player;
  int64_t shorter = min_i64(race->lengths[CORRECT], race->lengths[CHANGED]);
  Player_reset(player, max_i64(race->lengths[CORRECT], race->lengths[CHANGED]));
  if (race->first_difference > 0 && race->first_difference < shorter)
    Player_add_tick(player, race->first_difference);
  if (shorter < player->length)
    Player_add_tick(player, shorter);
  Pace_add(&player->pace, shorter / 40, SECOND, ZOOM_MAP);
  Pace_accelerate(&player->pace, shorter, (3 * shorter > 2 * player->length ? 9 : 6) * SECOND,
                  ZOOM_MAP);
  if (shorter < player->length)
    Pace_accelerate(&player->pace, player->length,
                    3 * shorter > 2 * player->length ? 2 * SECOND : 5 * SECOND, ZOOM_MAP);
  Pace_linger(&player->pace, player->ticks, player->tick_count, 0, 2 * SECOND, 4 * SECOND);
  measure_bars(app, racing);
  Player_toggle(player, app->now);
  App_update_at(app, app->now);
}

static void update(App *app) {
  Racing *racing = RACING(app);
  const Experiments *experiments = app->mode->experiments;
  if (!racing->ready && (racing->ready = experiments->race(app, racing->chosen, &racing->race)))
    start(app, racing);
  for (int lane = CORRECT; lane < LANES && racing->ready; lane++)
    racing->tallies[lane] =
        experiments->seek(app, experiment_of(racing, lane), step_of(racing, lane));
}

static void step_through(App *app) {
  const Experiments *experiments = app->mode->experiments;
  bool stays = app->view->timeline == App_view_named(app->mode, experiments->view)->timeline;
  Scene_open(app, (Scene){.mode = app->mode->name,
                          .view = stays ? app->view->name : experiments->view,
                          .experiment = experiments->list[RACING(app)->chosen].name});
}

static void return_to_correct(App *app) {
  RACING(app)->chosen = 0;
  step_through(app);
}

static void offer(const App *app, Offers *offers) {
  Offers_add_to_footer(offers, ACTION_RIVAL, NULL);
  Offers_add_to_footer(offers, ACTION_ACCEPT, N_("step through it"));
  if (app->mode->experiments->in_use(app) > 0)
    Offers_add_to_footer(offers, ACTION_CORRECT, NULL);
}

static void act(App *app, Command command) {
  switch (command.action) {
  case ACTION_RIVAL: choose(app, RACING(app)->chosen + (int)command.argument); break;
  case ACTION_PICK: choose(app, (int)command.argument); break;
  case ACTION_CORRECT: return_to_correct(app); break;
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
  bool all = Frame_is_live(frame) && width - 1 <= row.width;
  for (int i = 1; i < experiments->count; i++) {
    if (!all && i != chosen)
      continue;
    Rect start = row;
    Text_span(&frame->canvas, &row, i == chosen ? ROLE_SELECTED : ROLE_FAINT,
              PHRASE(i == chosen ? "[%s]" : " %s ", _(experiments->list[i].title)));
    Frame_hotspot(frame, Rect_cut_left(&start, row.x - start.x), ACTION_PICK, all ? i : i + 1);
    Rect_cut_left(&row, 1);
  }
  if (!all && Frame_is_live(frame))
    Text_left(&frame->canvas, row, ROLE_FAINT, PHRASE("%d/%d", chosen, experiments->count - 1));
}

static void draw_lane(const App *app, Frame *frame, Rect area, int lane) {
  const Racing *racing = RACING(app);
  const Experiments *experiments = app->mode->experiments;
  Canvas *canvas = &frame->canvas;
  bool finished = racing->player.position >= racing->race.lengths[lane];
  bool right = lane == CORRECT ? racing->tallies[lane].answer.text[0] != '-' ||
                                     racing->tallies[lane].answer.text[1]
                               : racing->race.sound;
  Rect title = Rect_cut_top(&area, 1);
  Phrase answer = Format_phrase(" %s%s ",
                                !finished ? ""
                                : right   ? "✓ "
                                          : "✗ ",
                                racing->tallies[lane].answer.text);
  Rect_cut_right(&title, Text_right(canvas, title,
                                    !finished ? ROLE_STRONG
                                    : right   ? ROLE_SUCCESS
                                              : ROLE_FAILURE,
                                    answer.text));
  Text_span(canvas, &title, lane == CORRECT ? ROLE_ACCENT : ROLE_MOVING,
            lane == CORRECT ? _("CORRECT") : _("CHANGED"));
  if (Utf8_width(racing->race.answer_label) + 3 <= title.width)
    Text_right(canvas, Rect_inset(title, 1, 0), ROLE_FAINT, racing->race.answer_label);
  Rect clip = Canvas_clip(canvas, area);
  experiments->draw_map(app, frame, area, experiment_of(racing, lane), racing->chosen,
                        step_of(racing, lane));
  canvas->clip = clip;
}

/* The numbers stand beside their label, and the bars grow apart from them, to one scale. */
static void draw_bars(const Racing *racing, Canvas *canvas, Rect row, int bar) {
  enum { NUMBER_WIDTH = 9 };
  int label_width = 0;
  for (int i = 0; i < RACE_BARS; i++)
    label_width = max_int(label_width, Utf8_width(racing->race.labels[i]));
  int half = (row.width - min_int(label_width, row.width - 2 * NUMBER_WIDTH - 4)) / 2;
  Rect sides[LANES] = {Rect_cut_left(&row, half), Rect_cut_right(&row, half)};
  Text_centre(canvas, row, ROLE_FAINT, racing->race.labels[bar]);
  int64_t most = max_i64(racing->most[bar], 1);
  for (int lane = CORRECT; lane < LANES; lane++)
    most = max_i64(most, racing->tallies[lane].work[bar]);
  for (int lane = CORRECT; lane < LANES; lane++) {
    int64_t work = racing->tallies[lane].work[bar];
    int length = work == 0 ? 0 : (int)max_i64(work * (half - NUMBER_WIDTH) / most, 1);
    Rect (*cut)(Rect *, int) = lane == CORRECT ? Rect_cut_right : Rect_cut_left;
    Text_centre(canvas, cut(&sides[lane], NUMBER_WIDTH), ROLE_STRONG,
                Format_brief(work, NUMBER_WIDTH - 2).text);
    Widget_run(canvas, cut(&sides[lane], length), U'▆',
               lane == CORRECT ? ROLE_ACCENT : ROLE_MOVING);
  }
}

static void say(const App *app, Frame *frame) {
  const Racing *racing = RACING(app);
  const Race *race = &racing->race;
  int64_t step = racing->player.position;
  if (step == racing->player.length)
    Frame_say(frame, ROLE_STRONG, "%s", race->moral.text);
  else if (step > 0 && step == race->first_difference)
    Frame_say(frame, ROLE_WARNING, "%s %s", _("They first differ here."), race->difference.text);
  else if (step >= min_i64(race->lengths[CORRECT], race->lengths[CHANGED]))
    Frame_say(frame, ROLE_PLAIN,
              race->lengths[CORRECT] < race->lengths[CHANGED]
                  ? _("The correct search is done, in %s steps. The changed one goes on.")
                  : _("The changed search has stopped, after %s steps. The correct one goes on."),
              COUNT(min_i64(race->lengths[CORRECT], race->lengths[CHANGED])));
  else
    Frame_say(frame, ROLE_PLAIN, "%s", _(app->mode->experiments->list[racing->chosen].change));
}

static void draw(const App *app, Frame *frame, Rect body) {
  const Racing *racing = RACING(app);
  draw_choices(app, frame, Rect_cut_top(&body, 1));
  if (!racing->ready)
    return;
  Rect_cut_top(&body, body.height >= 20);
  Rect bars = Rect_cut_bottom(&body, clamp_int((body.height - 3) / 3, 1, RACE_BARS));
  Rect_cut_bottom(&body, body.height >= 17);
  for (int bar = 0; bars.height > 0; bar++) {
    Frame_panel(frame, PHRASE("bars-%d", bar));
    draw_bars(racing, &frame->canvas, Rect_cut_top(&bars, 1), bar);
  }
  int width = (body.width - (body.width >= 100 ? 4 : 2)) / 2;
  draw_lane(app, frame, Rect_cut_left(&body, width), CORRECT);
  draw_lane(app, frame, Rect_cut_right(&body, width), CHANGED);
  say(app, frame);
}

static Player *player(const App *app) {
  Racing *racing = App_state(app, &EXPERIMENTS_VIEW);
  return racing->ready ? &racing->player : NULL;
}

static const Timeline TIMELINE = {.player = player, .counter = N_("step")};

const View EXPERIMENTS_VIEW = {
    .title = N_("Experiments"),
    .about = N_(
        "Each experiment changes the real search, and races it against the correct one on "
        "this puzzle. The milestones are where they first differ, and where the first one stops."),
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
