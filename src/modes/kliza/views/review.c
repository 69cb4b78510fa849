#include "modes/kliza/views/review.h"

#include "base/i18n.h"
#include "gfx/text.h"
#include "modes/kliza/attempt.h"
#include "modes/kliza/draw/slips_panel.h"
#include "modes/kliza/draw/splits_panel.h"
#include "modes/kliza/draw/stage.h"
#include "modes/kliza/views/course.h"
#include "ui/dialogs/menu.h"
#include "ui/scene.h"
#include "ui/timeline/timeline.h"

typedef enum { PAGE_UNDECIDED, PAGE_MOVES, PAGE_STAGES } Page;

typedef struct {
  Game game;
  Slips slips;
  bool from_records;
  int64_t revealed; /* the position whose better move is shown, or -1 */
  Distance best;
  Splits splits;
  Page page;
  bool seeks_costliest; /* as soon as it is known, unless the player has moved on by then */
  Player player;
} Review;

#define REVIEW(app) VIEW_STATE(app, &REVIEW_VIEW, Review)

static int length_of(const Review *review) {
  return review->game.moves.length;
}

static void load(Review *review, const Game *game) {
  if (!review->slips.lower)
    review->player.speed = SPEED_OF_REPLAY;
  Game_copy(&review->game, game);
  review->game.moves.length = game->cursor;
  Slips_reset(&review->slips, &review->game);
  review->revealed = -1;
  review->page = PAGE_UNDECIDED;
  Splits_make(&review->splits, &review->game);
  Player_reset(&review->player, game->cursor);
}

static void tick_slips(Review *review, int from) {
  for (int at = from; review->page == PAGE_MOVES && at < review->slips.known; at++)
    if (Slips_has(&review->slips, at))
      Player_add_tick(&review->player, at);
}

/* The milestones are the page's own: slips, or the starts of stages. */
static void turn_to(Review *review, Page page) {
  Player *player = &review->player;
  review->page = page;
  review->seeks_costliest = page == PAGE_STAGES;
  player->tick_count = 0;
  tick_slips(review, 0);
  for (int i = 0; page == PAGE_STAGES && i < review->splits.count; i++)
    if (Split_moves(&review->splits.items[i]) > 0)
      Player_add_tick(player, review->splits.items[i].from);
}

static const Split *selected_split(const Review *review) {
  return &review->splits.items[Splits_at(&review->splits, review->game.cursor)];
}

static bool has_times(const Review *review) {
  return review->game.made_at[length_of(review) - 1] > 0;
}

static void toggle_real_time(Review *review, Micros now) {
  Player *player = &review->player;
  const int64_t *made_at = review->game.made_at;
  bool was_on = player->pace.count > 0;
  player->pace.count = 0;
  if (was_on)
    return;
  for (int i = 0; i < length_of(review); i++)
    Pace_add(&player->pace, i + 1, (made_at[i] - (i > 0 ? made_at[i - 1] : 0)) * (SECOND / 1000),
             ZOOM_STEP);
  Player_seek(player, 0);
  Player_make_automatic(player, now);
  Player_toggle(player, now);
}

void Review_show(App *app, const Game *game) {
  Scene_open_view(app, REVIEW_VIEW.name);
  load(REVIEW(app), game);
  REVIEW(app)->from_records = true;
}

const Game *Review_past_game(const App *app) {
  return app->view == &REVIEW_VIEW && REVIEW(app)->from_records ? &REVIEW(app)->game : NULL;
}

static void enter(App *app) {
  Review *review = REVIEW(app);
  Hints_wake(app);
  review->from_records = false;
  if (Game_is_solved(&KLIZA(app)->game))
    load(review, &KLIZA(app)->game);
  else
    review->game.moves.length = 0;
}

static void destroy(App *app) {
  Review *review = REVIEW(app);
  Game_free(&review->game);
  Slips_free(&review->slips);
  Splits_free(&review->splits);
  Player_free(&review->player);
}

static Player *player(const App *app) {
  Review *review = App_state(app, &REVIEW_VIEW);
  return length_of(review) > 0 ? &review->player : NULL;
}

static void measure_stages(App *app, Review *review) {
  enum { STAGES_A_FRAME = 100 };
  if (!Splits_measure(&review->splits, &review->game, STAGES_A_FRAME)) {
    App_update_at(app, app->now);
    return;
  }
  int costliest = review->seeks_costliest ? Splits_costliest(&review->splits) : -1;
  if (costliest >= 0 && review->player.position == 0 && !review->player.playing)
    Player_seek(&review->player, review->splits.items[costliest].from);
  review->seeks_costliest = false;
}

static void update(App *app) {
  Review *review = REVIEW(app);
  Game *game = &review->game;
  if (length_of(review) == 0)
    return;
  int judged = max_int(review->slips.known - 1, 0);
  Slips_advance(&review->slips, app, game);
  tick_slips(review, judged);
  if (review->page == PAGE_UNDECIDED) {
    bool is_shortest = review->slips.known > 0 && review->slips.par.lower == length_of(review);
    turn_to(review, review->splits.is_methodical && !is_shortest ? PAGE_STAGES : PAGE_MOVES);
  }
  if (review->page == PAGE_STAGES)
    measure_stages(app, review);
  /* Choosing a speed ends real time. */
  if (review->player.speed_chosen)
    review->player.pace.count = 0;
  Game_seek(game, (int)review->player.position);
  if (App_top(app) == &REVIEW_VIEW)
    Stage_follow(app, &game->now);
  review->best = review->revealed == game->cursor ? Hints_ask(app, &game->now, &game->goal)
                                                  : Distance_between(0, -1);
}

static void offer(const App *app, Offers *offers) {
  const Review *review = REVIEW(app);
  if (!player(app))
    return;
  Offers_add_to_footer(offers, ACTION_PLAY, review->player.playing ? N_("pause") : NULL);
  if (review->page == PAGE_STAGES) {
    Offers_add_to_footer(offers, ACTION_MILESTONE, N_("stages"));
    Offers_add_to_footer(offers, ACTION_ACCEPT, N_("practise"));
    Offers_add_to_footer(offers, ACTION_OTHER_WAY, N_("by move"));
  } else {
    Offers_add_to_footer(offers, ACTION_MILESTONE, N_("marks"));
    Offers_add_to_footer(offers, ACTION_HINT, N_("better move"));
    Offers_add_to_footer(offers, ACTION_ACCEPT, N_("retry"));
    Offers_add_to_footer(offers, ACTION_OTHER_WAY, N_("by stage"));
  }
}

static void retry(App *app) {
  const Review *review = REVIEW(app);
  const Game *past = &review->game;
  int kept = review->page == PAGE_STAGES         ? selected_split(review)->from
             : past->cursor < past->moves.length ? past->cursor
                                                 : 0;
  Attempt_begin(app, &past->start, &past->goal,
                REVIEW(app)->from_records ? &(BoardOrigin){0} : NULL);
  Attempt_repeat(app, past, 0, kept);
  Scene_open_view(app, "play");
}

typedef enum { CHOICE_RETRY, CHOICE_DRILL, CHOICE_PACE } Choice;

/* Only the page by stage has a stage to drill. */
static Choice choice_at(const Review *review, int index) {
  return (Choice)(index + (index >= CHOICE_DRILL && review->page != PAGE_STAGES));
}

static MenuItem item(const App *app, int index) {
  const Review *review = REVIEW(app);
  Choice choice = choice_at(review, index);
  bool is_over = review->page != PAGE_STAGES && review->game.cursor == length_of(review);
  return (MenuItem){
      Format_phrase("%s", choice == CHOICE_RETRY
                              ? is_over ? _("Retry from the start") : _("Retry from here")
                          : choice == CHOICE_DRILL        ? _("Drill this stage")
                          : review->player.pace.count > 0 ? _("Replay at an even pace")
                                                          : _("Replay in real time")),
      NULL};
}

static void choose(App *app, int index) {
  Review *review = REVIEW(app);
  Choice choice = choice_at(review, index);
  if (choice == CHOICE_RETRY)
    retry(app);
  else if (choice == CHOICE_DRILL)
    Course_drill(app, &review->game.goal, review->splits.method, selected_split(review)->stage);
  else
    toggle_real_time(review, app->now);
}

static void open_menu(App *app) {
  static const MenuKind menu = {N_("Practise"), item, choose, false};
  Review *review = REVIEW(app);
  if (review->player.playing)
    Player_toggle(&review->player, app->now);
  Menu_open(app, &menu, 1 + (review->page == PAGE_STAGES) + has_times(review), 0);
}

static void act(App *app, Command command) {
  Review *review = REVIEW(app);
  if (!player(app))
    return;
  if (command.action == ACTION_ACCEPT)
    open_menu(app);
  else if (command.action == ACTION_PICK)
    Player_seek(&review->player, command.argument);
  else if (command.action == ACTION_OTHER_WAY && review->splits.count == 0)
    App_notify(app, ROLE_WARNING, HandPlan_refusal());
  else if (command.action == ACTION_OTHER_WAY)
    turn_to(review, review->page == PAGE_STAGES ? PAGE_MOVES : PAGE_STAGES);
  else
    review->revealed = review->player.position;
  Hints_wake(app);
}

static void describe_stage(Frame *frame, const Review *review, BoardPicture *picture) {
  SplitsPanel_say(frame, &review->splits, review->game.cursor);
  const HandPlan *plan = &review->splits.plan;
  int stage = selected_split(review)->stage;
  /* A plan's colours show every earlier stage as finished, which is not always so. */
  if (HandPlan_stage_at(plan, picture->board) == stage) {
    picture->plan = plan;
    picture->stage = stage;
  }
}

static void draw(const App *app, Frame *frame, Rect body) {
  const Review *review = REVIEW(app);
  if (!player(app)) {
    Text_centre(&frame->canvas, Rect_centre(body, body.width, 1), ROLE_FAINT,
                _("Nothing to review yet"));
    Frame_say(frame, ROLE_PLAIN, "%s",
              _("Solve a board in Play, and this shows where each move was lost. Past games are in "
                "Records."));
    return;
  }
  BoardPicture picture = Stage_picture(app, &review->game.now, &review->game.goal);
  picture.ticks = review->page != PAGE_STAGES;
  if (review->page == PAGE_STAGES)
    describe_stage(frame, review, &picture);
  else
    SlipsPanel_say(app, frame, &review->slips, &review->game,
                   review->revealed == review->game.cursor ? &review->best : NULL, &picture);
  BoardPicture_draw(frame, Stage_area(&frame->canvas, &body, picture.board), &picture);
  if (body.width > 0 && review->page == PAGE_STAGES)
    SplitsPanel_draw(frame, body, &review->splits, review->game.cursor);
  else if (body.width > 0)
    SlipsPanel_draw(frame, body, &review->slips, &review->game);
}

static const Timeline TIMELINE = {.player = player, .counter = N_("move"), .pace_name = N_("real")};

const View REVIEW_VIEW = {
    .name = "review",
    .title = N_("Review"),
    .about =
        N_("A solve against the true distance to the goal. Every move goes one closer or "
           "one farther, and each that goes farther costs exactly 2 moves. The help's moves are "
           "never marked. A milestone is a ? on the chart, or the start of a stage."),
    .state_size = sizeof(Review),
    .destroy = destroy,
    .enter = enter,
    .update = update,
    .offer = offer,
    .act = act,
    .draw = draw,
    .timeline = &TIMELINE};
