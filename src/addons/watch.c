#include "addons/watch.h"

#include <stdlib.h>
#include <string.h>

#include "addons/source_panel.h"
#include "addons/watch_pictures.h"
#include "base/i18n.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "gfx/widgets.h"
#include "judge/excerpt.h"
#include "ui/jobs.h"
#include "ui/panels.h"
#include "ui/race_picture.h"
#include "ui/scene.h"
#include "ui/timeline/timeline.h"
#include "watch/record.h"

/* One attempt at recording, and what came of it. */
typedef struct {
  Submission submission;
  FilePath path;
  const WatchPictures *pictures;
  bool is_recorded;
  BuildResult result;
  Error error;
  Buffer complaints;
  Recording recording;
  Replay *replay; /* NULL unless all went well */
  SourcePanel source;
} Attempt;

typedef struct {
  Submission submission;
  FilePath path;
  Recording input; /* has no events */
  bool is_required, races;
  const Attempt *shown; /* NULL, or one that has a replay or does not compile */
  Player player;
  int jumps_seen;
} Watching;

#define WATCHING(app) VIEW_STATE(app, &WATCH_VIEW, Watching)

static const Replay *replay_of(const App *app) {
  return WATCHING(app)->shown ? WATCHING(app)->shown->replay : NULL;
}

/* Recording. */

static void free_attempt(Attempt *attempt) {
  if (!attempt)
    return;
  if (attempt->replay)
    attempt->pictures->free(attempt->replay);
  SourcePanel_free(&attempt->source);
  Recording_free(&attempt->recording);
  Buffer_free(&attempt->complaints);
  free(attempt);
}

static void record(void *context, Progress *progress) {
  Attempt *attempt = context;
  attempt->submission.program.path = attempt->path.text;
  attempt->result = attempt->is_recorded
                        ? BUILD_READY
                        : Recording_make(&attempt->recording, &attempt->submission, progress,
                                         &attempt->complaints, &attempt->error);
  if (attempt->result != BUILD_READY)
    return;
  attempt->replay =
      attempt->pictures->make(&attempt->recording, attempt->submission.problem, progress);
  if (attempt->replay)
    SourcePanel_make(&attempt->source, attempt->replay);
  else
    Error_out_of_memory(&attempt->error);
}

static Phrase describe_progress(const Progress *progress) {
  return progress->total == RECORDING_UNDER_WAY
             ? Format_phrase("%s", _("Running it, and recording"))
         : progress->total > 0 ? Format_phrase("%s", _("Looking for an input that it fails"))
                               : Problem_describe_progress(progress);
}

/* Goes on to a step, and stops on the way to say what the mistake is. */
static void pace_to(Pace *pace, const Attempt *shown, int64_t step, Micros most, Zoom zoom) {
  const Replay *replay = shown->replay;
  int64_t last = min_i64(step, Replay_length(replay) - 1);
  int64_t steps = last - Pace_end(pace).step;
  int mistake = replay->mistake_step;
  bool meets_mistake = mistake > Pace_end(pace).step && mistake <= last;
  for (int part = !meets_mistake; part < 2; part++) {
    int64_t end = part == 0 ? mistake - 1 : last;
    int64_t own = end - Pace_end(pace).step;
    if (own > 0) {
      (zoom == ZOOM_MAP ? Pace_add : Pace_accelerate)(
          pace, end, max_i64(min_i64(most * own / steps, own * SECOND / 2), MILLISECOND), zoom);
      Pace_caption(pace, shown->pictures->captions[replay->counted.count > 0 ? zoom : ZOOM_STEP]);
    }
    if (part == 0)
      Pace_tell(pace, mistake, ZOOM_STEP);
  }
}

static void rewind_player(Player *player, const Attempt *shown) {
  enum { TOLD = 6, CLOSE_UP = 40, ON_TREE = 300 };
  const Replay *replay = shown->replay;
  int length = Replay_length(replay);
  bool zooms = replay->counted.count > 0;
  player->speed = player->speed_chosen ? player->speed : SPEED_OF_SEARCH;
  Player_reset(player, length);
  for (int i = 0; i < replay->milestones.count; i++)
    Player_add_tick(player, replay->milestones.at[i]);
  Pace *pace = &player->pace;
  for (int step = 0; step <= min_int(TOLD, length - 1); step++)
    Pace_tell(pace, step, ZOOM_STEP);
  pace_to(pace, shown, CLOSE_UP, 8 * SECOND, ZOOM_STEP);
  pace_to(pace, shown, ON_TREE, 8 * SECOND, zooms ? ZOOM_TREE : ZOOM_STEP);
  pace_to(pace, shown, length, 10 * SECOND, zooms ? ZOOM_MAP : ZOOM_STEP);
  Pace_cut(pace, length);
  Pace_add(pace, length, 1, ZOOM_STEP);
}

static void show(App *app, Attempt *attempt) {
  Watching *watching = WATCHING(app);
  App_close(app, &WATCH_RACE_VIEW);
  free_attempt(App_writable(app, watching->shown));
  watching->shown = attempt;
  app->camera = (Camera){0};
  if (attempt && attempt->replay)
    rewind_player(&watching->player, attempt);
}

static void keep_recording(App *app, void *context, bool cancelled) {
  Attempt *attempt = context;
  const char *name = Puzzle_source_name(attempt->path.text);
  bool is_required = WATCHING(app)->is_required;
  WATCHING(app)->is_required = false;
  if (!cancelled && (attempt->replay || attempt->result == BUILD_DOES_NOT_COMPILE)) {
    show(app, attempt);
    return;
  }
  if (cancelled)
    App_notify(app, ROLE_WARNING, _("Cancelled."));
  else if (is_required)
    App_fail(app, &attempt->error, name);
  else
    App_notify(app, ROLE_BAD, Error_describe(&attempt->error, Files_name(name)).text);
  free_attempt(attempt);
}

static void copy_input(Recording *copy, const Recording *recording) {
  const Grid *grid = &recording->grid;
  *copy = (Recording){.puzzle = recording->puzzle, .board = recording->board};
  if (grid->values)
    Grid_copy_resized(&copy->grid, grid, grid->rows, grid->columns);
}

/* `whole` is taken over, or is NULL to record the program. */
static void start(App *app, Recording *whole) {
  static const JobKind kind = {record, keep_recording, N_("Recording your program")};
  static const WatchPictures *const pictures[] = {&WATCH_GRID, &WATCH_BOARDS};
  const Watching *watching = WATCHING(app);
  Attempt *attempt = Memory_new(1, sizeof *attempt);
  *attempt =
      (Attempt){.submission = watching->submission, .path = watching->path, .is_recorded = whole};
  for (int i = 0; i < LENGTH(pictures); i++)
    if (pictures[i]->puzzle == watching->submission.problem->puzzle)
      attempt->pictures = pictures[i];
  if (whole) {
    attempt->recording = *whole;
    *whole = (Recording){0};
  } else {
    copy_input(&attempt->recording, &watching->input);
  }
  Jobs_start(app, &kind, attempt);
  Jobs_describe_task(app, describe_progress);
}

static void open_request(App *app, const void *context) {
  const WatchRequest *request = context;
  Watching *watching = WATCHING(app);
  Scene_open(app, (Scene){.outside = &WATCH_VIEW});
  app->came_from = request->came_from;
  show(app, NULL);
  watching->submission = request->submission;
  watching->path = Files_path("%s", request->submission.program.path);
  watching->is_required = !request->came_from;
  watching->races = request->races;
  Recording_free(&watching->input);
  copy_input(&watching->input, request->recording);
  start(app, request->is_recorded ? request->recording : NULL);
  Recording_free(request->recording);
}

static bool has_compiled(const App *app) {
  return !WATCHING(app)->shown || replay_of(app);
}

static void destroy(App *app) {
  free_attempt(App_writable(app, WATCHING(app)->shown));
  Recording_free(&WATCHING(app)->input);
  Player_free(&WATCHING(app)->player);
}

/* Keys. */

static bool can_race(const Replay *replay) {
  return replay && replay->counted.count > 0;
}

/* Any jump by hand sets the camera following again. */
static void update(App *app) {
  Watching *watching = WATCHING(app);
  app->camera.panned &= watching->jumps_seen == watching->player.jumps;
  watching->jumps_seen = watching->player.jumps;
  if (!watching->races || !replay_of(app) || app->overlay_count > 0)
    return;
  watching->races = false;
  if (can_race(replay_of(app)))
    App_push(app, &WATCH_RACE_VIEW);
}

static void offer(const App *app, Offers *offers) {
  const Watching *watching = WATCHING(app);
  const Replay *replay = replay_of(app);
  if (replay && replay->mistake_step > 0)
    Offers_add_to_footer(offers, ACTION_MISTAKE, NULL);
  if (replay) {
    Offers_add_to_footer(offers, ACTION_PLAY, watching->player.playing ? N_("pause") : NULL);
    Offers_add_to_footer(offers, ACTION_STEP, NULL);
    Offers_add_to_footer(offers, ACTION_ZOOM, NULL);
    Offers_add(offers, ACTION_PROJECTOR);
    Offers_add(offers, ACTION_SNAPSHOT);
  }
  if (can_race(replay))
    Offers_add_to_footer(offers, ACTION_RACE, NULL);
  if (strcmp(watching->path.text, "-") != 0)
    Offers_add_to_footer(offers, ACTION_RESTART, N_("record again"));
  if (replay && Camera_scrolls(&app->camera))
    Offers_add_to_footer(offers, ACTION_PAN, NULL);
  if (app->camera.panned)
    Offers_add_to_footer(offers, ACTION_FOLLOW, NULL);
}

static void act(App *app, Command command) {
  Watching *watching = WATCHING(app);
  const Replay *replay = replay_of(app);
  if (command.action == ACTION_RESTART) {
    start(app, NULL);
  } else if (command.action == ACTION_RACE) {
    App_push(app, &WATCH_RACE_VIEW);
  } else if (command.action == ACTION_MISTAKE) {
    Player_seek(&watching->player, replay->mistake_step);
    watching->player.zoom = ZOOM_STEP;
  } else if (command.action == ACTION_PICK && replay) {
    int step = watching->shown->pictures->step_picked(replay, command);
    if (step > 0)
      Player_seek(&watching->player, step);
    else
      App_notify(app, ROLE_PLAIN, _("The search never reaches that place."));
  }
}

static const Player *player(const App *app) {
  return replay_of(app) ? &WATCHING(app)->player : NULL;
}

/* To the next step that is no deeper; of a search of boards, to the next pop. */
static int64_t step_over(const App *app) {
  const Replay *replay = replay_of(app);
  int step = (int)WATCHING(app)->player.position;
  const WatchEvent *from = Replay_event(replay, step);
  const WatchEvent *next = Replay_event(replay, ++step);
  while (from && next && (next->depth > from->depth || next->kind == WATCH_PUSH))
    next = Replay_event(replay, ++step);
  return step;
}

/* Words and pictures. */

static void say(const App *app, Frame *frame) {
  const Watching *watching = WATCHING(app);
  const Replay *replay = replay_of(app);
  const WatchPictures *pictures = watching->shown->pictures;
  const Player *own = &watching->player;
  int step = (int)own->position;
  const WatchEvent *event = Replay_event(replay, step);
  bool is_wrong = replay->correctness == ANSWER_WRONG;
  if (!Player_is_telling(own)) {
    Frame_say(frame, ROLE_PLAIN, "%s",
              _(pictures->captions[replay->counted.count > 0 ? own->zoom : ZOOM_STEP]));
  } else if (step == 0) {
    Frame_say(frame, ROLE_STRONG, "%s %s", Replay_ending(replay).text,
              own->playing || !Frame_is_live(frame) ? ""
              : is_wrong ? _("Press Space to watch it, or Enter to go to the mistake.")
                         : _("Press Space to watch it, or → to take one step."));
  } else if (step == replay->mistake_step) {
    Frame_say(frame, ROLE_BAD, "%s", replay->mistake.text);
    Frame_headline(frame, "WRONG");
  } else if (!event) {
    Frame_say(frame,
              is_wrong                              ? ROLE_BAD
              : replay->correctness == ANSWER_RIGHT ? ROLE_GOOD
                                                    : ROLE_PLAIN,
              "%s", Replay_ending(replay).text);
  } else if (!pictures->say(frame, replay, step)) {
    Frame_say(frame, ROLE_PLAIN, "%s",
              event->kind == WATCH_CALL ? _("It makes a call.") : _("A call returns."));
  }
}

static void narrate(App *app, Frame *frame) {
  say(app, frame);
}

/* Whatever keeps the picture from being the whole run stays on screen, above it. */
static void draw_warnings(Frame *frame, Rect *body, const Replay *replay) {
  const Recording *recording = replay->recording;
  const char *const warnings[] = {
      recording->output_differs
          ? _("Traced, it printed something else, so this may not be the run that is judged.")
          : "",
      replay->unseen.text,
      recording->reason == STOP_BOUND ? _("It outran the recording: only its beginning is here.")
      : recording->reason == STOP_CRASHED ? _("It crashed, and is shown up to there.")
      : Replay_has_died(replay) ? _("It never finished, and is shown as far as it was recorded.")
                                : ""};
  Rect room = *body;
  room.height = max_int(body->height / 3, 2);
  for (int i = 0; i < LENGTH(warnings); i++)
    if (warnings[i][0])
      Text_wrap(&frame->canvas, &room, ROLE_WARNING, warnings[i]);
  Rect_cut_top(body, room.y - body->y);
}

/* The source stands beside a close-up, and beside the other zooms where they can spare it. */
static Rect cut_source(const App *app, Rect *body) {
  enum { LEAST_WIDTH = 32, MOST_WIDTH = 84, BESIDE_STEP_FROM = 74, BESIDE_ALL_FROM = 110 };
  const Watching *watching = WATCHING(app);
  bool has_source = watching->shown->source.count > 0;
  bool wants_side = app->details || watching->player.zoom == ZOOM_STEP;
  if (has_source && body->width >= (wants_side ? BESIDE_STEP_FROM : BESIDE_ALL_FROM) &&
      (app->details || !app->projector))
    return Panel_cut_side(body, body->width * (app->details ? 3 : 2) / 5 + 3, LEAST_WIDTH,
                          app->details ? INT16_MAX : MOST_WIDTH);
  return Rect_cut_bottom(body, has_source && app->details ? body->height / 2 : 1);
}

static void draw_failure(Frame *frame, Rect body, const Attempt *shown) {
  Buffer text = {0};
  Widget_heading(&frame->canvas, &body, _("THE COMPILER SAYS"));
  Excerpt_lines(&shown->complaints, body.height, false, body.width, &text);
  Text_lines(&frame->canvas, &body, ROLE_PLAIN, Buffer_text(&text));
  Buffer_free(&text);
  Frame_say(frame, ROLE_PLAIN, "%s", _("Mend the file, save it, and press r."));
}

static void draw(const App *app, Frame *frame, Rect body) {
  const Attempt *shown = WATCHING(app)->shown;
  const Player *own = &WATCHING(app)->player;
  if (!shown) {
    if (!Jobs_has_task(app))
      Frame_say(frame, ROLE_PLAIN, "%s", _("Nothing has been recorded."));
    return;
  }
  if (!shown->replay) {
    draw_failure(frame, body, shown);
    return;
  }
  draw_warnings(frame, &body, shown->replay);
  Rect source = cut_source(app, &body);
  Frame_panel(frame, "code");
  SourcePanel_draw(&shown->source, &frame->canvas, source, shown->replay, (int)own->position);
  Rect clip = Canvas_clip(&frame->canvas, body);
  shown->pictures->draw(app, frame, body, shown->replay, (int)own->position, own->zoom);
  frame->canvas.clip = clip;
  say(app, frame);
}

static Phrase subject(const App *app) {
  return Format_phrase("%s", Files_name(Puzzle_source_name(WATCHING(app)->path.text)));
}

static const Timeline TIMELINE = {
    .player = player, .counter = N_("step"), .step_over = step_over, .say = narrate};

const View WATCH_VIEW = {
    .title = N_("Your program"),
    .about = N_("Your own program, unchanged, on one input. Only what it was seen to do is drawn. "
                "If it fails on this input, Enter goes to the step that accounts for it. A "
                "milestone is a new best sum, or a new depth."),
    .state_size = sizeof(Watching),
    .destroy = destroy,
    .act = act,
    .update = update,
    .offer = offer,
    .draw = draw,
    .subject = subject,
    .timeline = &TIMELINE,
    .zooms = true};

const Addon WATCH_ADDON = {.view = &WATCH_VIEW, .start = open_request, .succeeded = has_compiled};

/* The race against our own search. */

typedef struct {
  Race race;
  Tally tallies[LANES];
  int64_t most[RACE_BARS];
  int64_t sought; /* the position that the tallies are for */
  Player player;
} Racing;

#define RACING(app) VIEW_STATE(app, &WATCH_RACE_VIEW, Racing)

static int64_t count_in(const Racing *racing, int lane) {
  return min_i64(racing->player.position, racing->race.lengths[lane]);
}

static void update_race(App *app) {
  Racing *racing = RACING(app);
  const Attempt *shown = WATCHING(app)->shown;
  if (racing->sought == racing->player.position)
    return;
  racing->sought = racing->player.position;
  for (int lane = CORRECT; lane < LANES; lane++)
    racing->tallies[lane] = shown->pictures->seek(shown->replay, lane, count_in(racing, lane));
  if (count_in(racing, CHANGED) < racing->race.lengths[CHANGED])
    return;
  /* What it prints need not be what it has found. */
  int64_t answer;
  const char *given = shown->replay->given.text;
  racing->tallies[CHANGED].answer =
      Format_parse(PHRASE("%.*s", (int)strspn(given, "-0123456789"), given), -1, INT32_MAX,
                   &answer) &&
              !Replay_has_died(shown->replay)
          ? Format_count(answer)
          : (Word){"?"};
}

/* One may be a thousand times as long as the other, so each finish gets a stretch of its own. */
static void enter_race(App *app) {
  Racing *racing = RACING(app);
  const Attempt *shown = WATCHING(app)->shown;
  Race *race = &racing->race;
  *race = (Race){.lengths[CHANGED] = shown->replay->counted.count,
                 .sound = shown->replay->correctness == ANSWER_RIGHT};
  shown->pictures->describe_race(shown->replay, race);
  Phrase theirs = Format_phrase(
      "%s%s", COUNT(race->lengths[CHANGED]),
      shown->recording.reason == STOP_CRASHED ||
              (shown->recording.reason == STOP_FINISHED && !shown->replay->unseen.text[0])
          ? ""
          : "+");
  race->moral = Format_phrase(
      "%s %s", PHRASE(_(shown->pictures->race_result), COUNT(race->lengths[CORRECT]), theirs.text),
      Replay_ending(shown->replay).text);
  for (int lane = CORRECT; lane < LANES; lane++) {
    Tally last = shown->pictures->seek(shown->replay, lane, race->lengths[lane]);
    for (int bar = 0; bar < RACE_BARS; bar++)
      racing->most[bar] = max_i64(racing->most[bar], last.work[bar]);
  }
  int64_t shorter = min_i64(race->lengths[CORRECT], race->lengths[CHANGED]);
  Player *own = &racing->player;
  own->speed = SPEED_OF_SEARCH;
  Player_reset(own, max_i64(race->lengths[CORRECT], race->lengths[CHANGED]));
  Pace_add(&own->pace, shorter, clamp_i64(shorter * SECOND / 2, 1, 8 * SECOND), ZOOM_MAP);
  if (shorter < own->length) {
    Player_add_tick(own, shorter);
    Pace_add(&own->pace, own->length, min_i64((own->length - shorter) * SECOND / 2, 4 * SECOND),
             ZOOM_MAP);
  }
  racing->sought = -1;
  Player_toggle(own, app->now);
  App_update_at(app, app->now);
}

static void destroy_race(App *app) {
  Player_free(&RACING(app)->player);
}

static void say_race(const App *app, Frame *frame) {
  const Racing *racing = RACING(app);
  if (racing->player.position == racing->player.length)
    Frame_say(frame, ROLE_STRONG, "%s", racing->race.moral.text);
  else
    Frame_say(frame, ROLE_PLAIN, "%s", _(WATCHING(app)->shown->pictures->race_rule));
}

static const char *draw_lane(const App *app, Frame *frame, Rect area, int lane) {
  const Attempt *shown = WATCHING(app)->shown;
  return shown->pictures->draw_lane(app, frame, area, shown->replay, lane,
                                    count_in(RACING(app), lane));
}

static void draw_race(const App *app, Frame *frame, Rect body) {
  const Racing *racing = RACING(app);
  draw_warnings(frame, &body, replay_of(app));
  RacePicture_draw(app, frame, body,
                   &(RacePicture){.race = &racing->race,
                                  .tallies = racing->tallies,
                                  .most = racing->most,
                                  .position = racing->player.position,
                                  .titles = {_("OURS"), _("YOURS")},
                                  .is_unjudged = replay_of(app)->correctness == ANSWER_UNKNOWN ||
                                                 replay_of(app)->recording->reason == STOP_BOUND,
                                  .draw_lane = draw_lane});
  say_race(app, frame);
}

static const Player *race_player(const App *app) {
  return &RACING(app)->player;
}

static void offer_race(const App *app, Offers *offers) {
  (void)app;
  Offers_add_to_footer(offers, ACTION_BACK, NULL);
}

static const Timeline RACE_TIMELINE = {.player = race_player, .counter = N_("step")};

const View WATCH_RACE_VIEW = {
    .title = N_("Race"),
    .about = N_("Our own search and your program, on the same input. They are compared by the work "
                "that they do, and not by the clock. The milestone is where the first one stops."),
    .state_size = sizeof(Racing),
    .destroy = destroy_race,
    .enter = enter_race,
    .update = update_race,
    .offer = offer_race,
    .draw = draw_race,
    .timeline = &RACE_TIMELINE,
    .covers = true};
