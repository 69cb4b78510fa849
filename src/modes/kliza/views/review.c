#include "modes/kliza/views/review.h"

#include <stdlib.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "gfx/widgets.h"
#include "modes/kliza/attempt.h"
#include "modes/kliza/draw/splits_panel.h"
#include "modes/kliza/draw/stage.h"
#include "modes/kliza/hints.h"
#include "modes/kliza/views/course.h"
#include "ui/scene.h"
#include "ui/timeline/timeline.h"

typedef enum { PAGE_UNDECIDED, PAGE_MOVES, PAGE_STAGES } Page;

typedef struct {
  Game game;
  int *lower, *upper; /* the distance after each number of moves */
  int known;          /* how many of those are worked out */
  bool from_records;
  int64_t revealed; /* the position whose better move is shown, or -1 */
  Distance par, best;
  Splits splits;
  Page page;
  bool seeks_costliest; /* as soon as it is known, unless the player has moved on by then */
  Player player;
} Review;

#define REVIEW(app) VIEW_STATE(app, &REVIEW_VIEW, Review)

static int length_of(const Review *review) {
  return review->game.moves.length;
}

/* The distance has grown for certain. It can only ever change by one. */
static bool is_slip(const Review *review, int move) {
  return move + 1 < review->known && review->lower[move + 1] >= review->upper[move];
}

static void load(Review *review, const Game *game) {
  if (!review->lower)
    review->player.speed = SPEED_OF_REPLAY;
  Game_copy(&review->game, game);
  review->game.moves.length = game->cursor;
  review->lower = Memory_resize(review->lower, (size_t)game->cursor + 1, sizeof(int));
  review->upper = Memory_resize(review->upper, (size_t)game->cursor + 1, sizeof(int));
  review->known = 0;
  review->revealed = -1;
  review->page = PAGE_UNDECIDED;
  Splits_make(&review->splits, &review->game);
  Player_reset(&review->player, game->cursor);
}

/* The milestones are the page's own: slips, or the starts of stages. */
static void turn_to(Review *review, Page page) {
  Player *player = &review->player;
  review->page = page;
  review->seeks_costliest = page == PAGE_STAGES;
  player->tick_count = 0;
  for (int at = 0; page == PAGE_MOVES && at < review->known; at++)
    if (is_slip(review, at))
      Player_add_tick(player, at);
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
  free(review->lower);
  free(review->upper);
  Splits_free(&review->splits);
  Player_free(&review->player);
}

static Player *player(const App *app) {
  Review *review = App_state(app, &REVIEW_VIEW);
  return length_of(review) > 0 ? &review->player : NULL;
}

/* Works out as many distances as a frame has time for. Boards too large to solve exactly get a
 * range, from what is already known and from the moves that the player still needed. */
static void analyse(App *app, Review *review) {
  enum { CELLS_A_FRAME = 4000 };
  Game *game = &review->game;
  int cells = Board_cells(&game->start);
  for (int spent = 0; review->known <= length_of(review); spent += cells) {
    if (spent > CELLS_A_FRAME) {
      App_update_at(app, app->now);
      break;
    }
    int at = review->known;
    Game_seek(game, at);
    Distance distance =
        (cells <= SOLVER_EXACT_CELLS ? Hints_ask : Hints_peek)(app, &game->now, &game->goal);
    if (distance.upper < 0 && cells <= SOLVER_EXACT_CELLS)
      break;
    review->lower[at] = distance.lower;
    review->upper[at] = distance.upper < 0 ? length_of(review) - at
                                           : min_int(distance.upper, length_of(review) - at);
    review->known++;
    if (review->page == PAGE_MOVES && at > 0 && is_slip(review, at - 1))
      Player_add_tick(&review->player, at - 1);
  }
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
  analyse(app, review);
  if (review->page == PAGE_UNDECIDED) {
    bool is_shortest = review->known > 0 && review->lower[0] == length_of(review);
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
  review->par = review->known ? Distance_between(review->lower[0], review->upper[0])
                              : Hints_peek(app, &game->start, &game->goal);
  review->best = review->revealed == game->cursor ? Hints_ask(app, &game->now, &game->goal)
                                                  : Distance_between(0, -1);
}

static void offer(const App *app, Offers *offers) {
  const Review *review = REVIEW(app);
  if (!player(app))
    return;
  if (review->page == PAGE_STAGES) {
    Offers_add_to_footer(offers, ACTION_MILESTONE, N_("stages"));
    Offers_add_to_footer(offers, ACTION_ACCEPT, N_("retry"));
    Offers_add_to_footer(offers, ACTION_DRILL, NULL);
    Offers_add_to_footer(offers, ACTION_STAGES, N_("by move"));
  } else {
    Offers_add_to_footer(offers, ACTION_MILESTONE, N_("slips"));
    Offers_add_to_footer(offers, ACTION_STEP, NULL);
    Offers_add_to_footer(offers, ACTION_HINT, N_("better move"));
    Offers_add_to_footer(offers, ACTION_ACCEPT, N_("retry here"));
    Offers_add_to_footer(offers, ACTION_STAGES, NULL);
  }
  if (has_times(review))
    Offers_add_to_footer(offers, ACTION_REAL_TIME,
                         review->player.pace.count > 0 ? N_("even time") : NULL);
}

static void retry(App *app) {
  const Review *review = REVIEW(app);
  const Game *past = &review->game;
  int kept = review->page == PAGE_STAGES         ? selected_split(review)->from
             : past->cursor < past->moves.length ? past->cursor
                                                 : 0;
  Attempt_begin(app, &past->start, &past->goal,
                REVIEW(app)->from_records ? &(BoardOrigin){0} : NULL);
  Attempt_follow(app, past->moves.moves, past->joins_previous, kept);
  Scene_open_view(app, "play");
}

static void act(App *app, Command command) {
  Review *review = REVIEW(app);
  if (!player(app))
    return;
  if (command.action == ACTION_ACCEPT)
    retry(app);
  else if (command.action == ACTION_PICK)
    Player_seek(&review->player, command.argument);
  else if (command.action == ACTION_REAL_TIME)
    toggle_real_time(review, app->now);
  else if (command.action == ACTION_DRILL)
    Course_drill(app, &review->game.goal, review->splits.method, selected_split(review)->stage);
  else if (command.action == ACTION_STAGES && review->splits.count == 0)
    App_notify(app, ROLE_WARNING, HandPlan_refusal());
  else if (command.action == ACTION_STAGES)
    turn_to(review, review->page == PAGE_STAGES ? PAGE_MOVES : PAGE_STAGES);
  else
    review->revealed = review->player.position;
  Hints_wake(app);
}

static void draw_chart(Frame *frame, Rect area, const Review *review) {
  Canvas *canvas = &frame->canvas;
  int farthest = 1;
  for (int at = 0; at < review->known; at++)
    farthest = max_int(farthest, review->lower[at]);
  Rect marks = Rect_cut_bottom(&area, 1);
  Rect axis = Rect_cut_left(&area, farthest < 100 ? 3 : 6);
  Text_right(canvas, axis, ROLE_FAINT, PHRASE("%d ", farthest));
  Text_right(canvas, Rect_cut_bottom(&axis, 1), ROLE_FAINT, "0 ");
  int positions = length_of(review) + 1;
  int width = clamp_int(area.width / positions, 1, 4);
  int columns = min_int(positions, area.width);
  for (int column = 0; column < columns; column++) {
    int first = (int)((int64_t)column * positions / columns);
    int end = (int)((int64_t)(column + 1) * positions / columns);
    bool slipped = false;
    for (int at = first; at < end; at++)
      slipped |= is_slip(review, at);
    bool current = review->game.cursor >= first && review->game.cursor < end;
    Rect bar = {area.x + column * width, area.y, width, area.height};
    Frame_hotspot(frame, bar, ACTION_PICK, first);
    if (first < review->known)
      Widget_column(canvas, bar, review->lower[first], farthest,
                    slipped   ? ROLE_BAD
                    : current ? ROLE_MOVING
                              : ROLE_ACCENT);
    if (slipped || current)
      Text_centre(canvas, (Rect){bar.x, marks.y, width, 1}, current ? ROLE_PATH : ROLE_BAD,
                  !slipped               ? "↑"
                  : current && width > 1 ? "↑?"
                                         : "?");
  }
}

static void draw_side(Frame *frame, Rect side, const Review *review) {
  Canvas *canvas = &frame->canvas;
  side = Rect_centre(side, side.width, 28);
  Frame_panel(frame, "figures");
  Distance par = review->par;
  Widget_heading(canvas, &side,
                 review->game.assisted ? _("THIS SOLVE (assisted)") : _("THIS SOLVE"));
  Widget_fact(canvas, &side, _("moves / par"), ROLE_STRONG,
              PHRASE("%s / %s", COUNT(length_of(review)), Distance_text(par).text));
  Widget_fact(canvas, &side, _("time"), ROLE_PLAIN,
              Format_duration(review->game.milliseconds, true).text);
  bool exact = Distance_is_exact(par) && Board_cells(&review->game.start) <= SOLVER_EXACT_CELLS;
  Widget_fact(canvas, &side, exact ? _("slips (?), 2 moves each") : _("slips (?) that are certain"),
              review->player.tick_count ? ROLE_BAD : ROLE_GOOD,
              COUNT((int64_t)review->player.tick_count));
  Rect_cut_top(&side, side.height > 8);
  if (side.height < 4)
    return;
  Frame_panel(frame, "chart");
  Widget_heading(canvas, &side, exact ? _("MOVES TO GO") : _("MOVES TO GO, AT LEAST"));
  draw_chart(frame, side, review);
}

static void describe(const App *app, Frame *frame, const Review *review, BoardPicture *picture) {
  const Game *game = &review->game;
  int at = game->cursor;
  if (at == length_of(review)) {
    Frame_say(frame, ROLE_GOOD, "%s", _("Solved. Enter plays this board again from the start."));
    return;
  }
  Distance best = review->best;
  Move move = Distance_has_move(best) ? best.next : game->moves.moves[at];
  if (Distance_has_move(best) && Distance_is_exact(best) && at + 1 < review->known &&
      review->upper[at + 1] < best.lower)
    move = game->moves.moves[at];
  BoardPicture_point(picture, move,
                     move != game->moves.moves[at] ? ROLE_SUCCESS
                     : is_slip(review, at)         ? ROLE_FAILURE
                                                   : ROLE_PATH);
  int tile = game->now.tiles[picture->lit];
  if (Distance_has_move(best) && move != game->moves.moves[at]) {
    Frame_say(frame, ROLE_GOOD,
              _("Better: slide %d %s, which leaves %s to go. Enter retries from here."), tile,
              Move_word(move),
              Distance_text(Distance_between(best.lower - 1, best.upper - 1)).text);
  } else if (at + 1 >= review->known || (review->revealed == at && !Distance_has_move(best))) {
    if (!Hints_say(app, frame))
      Frame_say(frame, ROLE_PLAIN, "%s", _("Solving…"));
  } else {
    Word before = Distance_text(Distance_between(review->lower[at], review->upper[at]));
    Word after = Distance_text(Distance_between(review->lower[at + 1], review->upper[at + 1]));
    if (is_slip(review, at))
      Frame_say(frame, ROLE_BAD,
                _("A slip: sliding %d %s took you from %s to %s moves away, which costs 2. Can you "
                  "find the better move? Press i to see it."),
                tile, Move_word(move), before.text, after.text);
    else
      Frame_say(frame, review->revealed == at ? ROLE_GOOD : ROLE_PLAIN,
                review->revealed == at
                    ? _("No move was better: you slid %d %s, going from %s to %s moves away. %s")
                    : _("From here you slid %d %s, going from %s to %s moves away. %s"),
                tile, Move_word(move), before.text, after.text,
                Player_next_tick(&review->player, 1) < length_of(review)
                    ? _("Press ↓ for the next slip.")
                    : "");
  }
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
  picture.ticks = true;
  if (review->page == PAGE_STAGES)
    describe_stage(frame, review, &picture);
  else
    describe(app, frame, review, &picture);
  BoardPicture_draw(frame, Stage_area(&frame->canvas, &body, picture.board), &picture);
  if (body.width > 0 && review->page == PAGE_STAGES)
    SplitsPanel_draw(frame, body, &review->splits, review->game.cursor);
  else if (body.width > 0)
    draw_side(frame, body, review);
}

static const Timeline TIMELINE = {.player = player, .counter = N_("move"), .pace_name = N_("real")};

const View REVIEW_VIEW = {
    .name = "review",
    .title = N_("Review"),
    .about = N_("Your game against the true distance to the goal. Every move goes one closer or "
                "one farther, so each slip costs exactly 2 moves. A milestone is a slip, or on the "
                "page by stage, the start of a stage."),
    .state_size = sizeof(Review),
    .destroy = destroy,
    .enter = enter,
    .update = update,
    .offer = offer,
    .act = act,
    .draw = draw,
    .timeline = &TIMELINE};
