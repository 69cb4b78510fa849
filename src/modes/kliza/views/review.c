/* A finished game, move by move, against the true distance to the goal. */
#include "base/i18n.h"
#include "base/memory.h"
#include "gfx/widgets.h"
#include "modes/kliza/attempt.h"
#include "modes/kliza/state.h"

static int length_of(const Review *review) {
  return review->game.moves.length;
}

/* The distance has grown for certain. It can only ever change by one. */
static bool is_slip(const Review *review, int move) {
  return move + 1 < review->known && review->lower[move + 1] >= review->upper[move];
}

static void load(Review *review, const Game *game) {
  Game_copy(&review->game, game);
  review->game.moves.length = game->cursor;
  review->lower = Memory_resize(review->lower, (size_t)game->cursor + 1, sizeof(int));
  review->upper = Memory_resize(review->upper, (size_t)game->cursor + 1, sizeof(int));
  review->known = 0;
  review->revealed = -1;
  Player_reset(&review->player, game->cursor);
}

void Review_show(App *app, const Game *game) {
  load(&app->kliza->review, game);
  app->kliza->review.from_records = true;
  App_show(app, &KLIZA_MODE, &REVIEW_VIEW);
}

static void enter(App *app) {
  Kliza *session = app->kliza;
  Hints_wake(app);
  if (session->review.from_records)
    return;
  if (Game_is_solved(&session->game))
    load(&session->review, &session->game);
  else
    session->review.game.moves.length = 0;
}

static Player *player(App *app) {
  Review *review = &app->kliza->review;
  if (length_of(review) == 0)
    return NULL;
  Game_seek(&review->game, (int)review->player.position);
  return &review->player;
}

/* Works out as many distances as a frame has time for. Boards too large to solve exactly get a
 * range, from what is already known and from the moves that the player still needed. */
static void analyse(App *app, Review *review) {
  enum { CELLS_A_FRAME = 4000 };
  Game *game = &review->game;
  int cells = Board_cells(&game->start);
  int cursor = game->cursor;
  for (int spent = 0; review->known <= length_of(review); spent += cells) {
    if (spent > CELLS_A_FRAME) {
      App_redraw_at(app, app->now);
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
    if (at > 0 && is_slip(review, at - 1))
      Player_add_tick(&review->player, at - 1);
  }
  Game_seek(game, cursor);
}

static void offer(App *app, Offers *offers) {
  if (!player(app))
    return;
  Offers_add_to_footer(offers, ACTION_MILESTONE, N_("slips"));
  Offers_add_to_footer(offers, ACTION_STEP, NULL);
  Offers_add_to_footer(offers, ACTION_HINT, N_("better move"));
  Offers_add_to_footer(offers, ACTION_ACCEPT, N_("retry here"));
}

static void retry(App *app) {
  Kliza *session = app->kliza;
  const Game *past = &session->review.game;
  int moves = past->cursor < past->moves.length ? past->cursor : 0;
  if (session->review.from_records)
    BoardList_free(&session->list);
  Kliza_begin(app, &past->start, &past->goal);
  Attempt_note_help(app);
  for (int i = 0; i < moves; i++)
    Game_slide(&session->game, past->moves.moves[i], 1, past->joins_previous[i]);
  App_show(app, &KLIZA_MODE, &PLAY_VIEW);
}

static void act(App *app, Command command) {
  Review *review = &app->kliza->review;
  if (!player(app))
    return;
  if (command.action == ACTION_ACCEPT)
    retry(app);
  else if (command.action == ACTION_PICK)
    Player_seek(&review->player, command.argument);
  else
    review->revealed = review->player.position;
  Hints_wake(app);
}

static void draw_chart(App *app, Rect area, const Review *review) {
  Canvas *canvas = &app->canvas;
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
    App_hotspot(app, bar, ACTION_PICK, first);
    if (first < review->known)
      Widget_column(canvas, bar, review->lower[first], farthest,
                    slipped   ? ROLE_BAD
                    : current ? ROLE_STRONG
                              : ROLE_ACCENT);
    if (slipped || current)
      Text_centre(canvas, (Rect){bar.x, marks.y, width, 1}, current ? ROLE_SELECTED : ROLE_BAD,
                  !slipped               ? "↑"
                  : current && width > 1 ? "↑?"
                                         : "?");
  }
}

static void draw_side(App *app, Rect side, const Review *review) {
  Canvas *canvas = &app->canvas;
  side = Rect_centre(side, side.width, 28);
  Distance par = review->known ? (Distance){review->lower[0], review->upper[0], NULL}
                               : Hints_peek(app, &review->game.start, &review->game.goal);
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
  Widget_heading(canvas, &side, exact ? _("MOVES TO GO") : _("MOVES TO GO, AT LEAST"));
  draw_chart(app, side, review);
}

static void describe(App *app, const Review *review, BoardPicture *picture) {
  const Game *game = &review->game;
  int at = game->cursor;
  if (at == length_of(review)) {
    App_say(app, ROLE_GOOD, "%s", _("Solved. Enter plays this board again from the start."));
    return;
  }
  Distance best =
      review->revealed == at ? Hints_ask(app, &game->now, &game->goal) : (Distance){0, -1, NULL};
  Move move = best.moves ? best.moves[0] : game->moves.moves[at];
  if (best.moves && Distance_is_exact(best) && at + 1 < review->known &&
      review->upper[at + 1] < best.lower)
    move = game->moves.moves[at];
  picture->lit = Board_target(&game->now, move);
  picture->mark = Move_arrow(move);
  int tile = game->now.tiles[picture->lit];
  if (best.moves && move != game->moves.moves[at]) {
    App_say(app, ROLE_GOOD,
            _("Better: slide %d %s, which leaves %s to go. Enter retries from here."), tile,
            Move_word(move), Distance_text((Distance){best.lower - 1, best.upper - 1, NULL}).text);
  } else if (at + 1 >= review->known || (review->revealed == at && !best.moves)) {
    if (!Hints_say(app))
      App_say(app, ROLE_PLAIN, "%s", _("Solving…"));
  } else {
    Word before = Distance_text((Distance){review->lower[at], review->upper[at], NULL});
    Word after = Distance_text((Distance){review->lower[at + 1], review->upper[at + 1], NULL});
    if (is_slip(review, at))
      App_say(app, ROLE_BAD,
              _("A slip: sliding %d %s took you from %s to %s moves away, which costs 2. Can you "
                "find the better move? Press i to see it."),
              tile, Move_word(move), before.text, after.text);
    else
      App_say(app, review->revealed == at ? ROLE_GOOD : ROLE_PLAIN,
              review->revealed == at
                  ? _("No move was better: you slid %d %s, going from %s to %s moves away. %s")
                  : _("From here you slid %d %s, going from %s to %s moves away. %s"),
              tile, Move_word(move), before.text, after.text,
              Player_next_tick(&review->player, 1) < length_of(review)
                  ? _("Press ↓ for the next slip.")
                  : "");
  }
}

static void draw(App *app, Rect body) {
  Kliza *session = app->kliza;
  Review *review = &session->review;
  if (!player(app)) {
    Text_centre(&app->canvas, Rect_centre(body, body.width, 1), ROLE_FAINT,
                _("Nothing to review yet"));
    App_say(app, ROLE_PLAIN, "%s",
            _("Solve a board in Play, and this shows where each move was lost. Past games are in "
              "Records."));
    return;
  }
  analyse(app, review);
  BoardPicture picture = BoardPicture_of(&review->game.now, &review->game.goal);
  describe(app, review, &picture);
  BoardPicture_draw(app, Kliza_board_area(app, &body, picture.board), &picture, &session->stage);
  if (body.width > 0)
    draw_side(app, body, review);
}

static const Timeline TIMELINE = {.player = player, .counter = N_("move")};

const View REVIEW_VIEW = {
    .name = "review",
    .title = N_("Review"),
    .about = N_("Your game against the true distance to the goal. Every move goes one closer or "
                "one farther, so each slip costs exactly 2 moves. A milestone is a slip."),
    .enter = enter,
    .offer = offer,
    .act = act,
    .draw = draw,
    .timeline = &TIMELINE};
