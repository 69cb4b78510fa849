#include "modes/tetromino/views/play.h"

#include "base/i18n.h"
#include "gfx/banner.h"
#include "gfx/widgets.h"
#include "modes/tetromino/draw/grid_picture.h"
#include "modes/tetromino/draw/piece_cards.h"
#include "modes/tetromino/experiments.h"
#include "modes/tetromino/match.h"
#include "modes/tetromino/narration.h"
#include "modes/tetromino/new_grid.h"
#include "ui/daily.h"
#include "ui/jobs.h"
#include "ui/profile.h"
#include "ui/scene.h"

#define MATCH(app) (&TETROMINO(app)->match)

static const View SCORECARD_VIEW;

static bool is_playable(const App *app) {
  return TETROMINO(app)->analysis->ranking.placements > 0;
}

static const char *opponent_name(const App *app) {
  return _(Match_opponent(MATCH(app))->name);
}

static void watch(App *app) {
  enum { SECONDS_TO_THE_WINNER = 8 };
  Player *player = &TETROMINO(app)->player;
  GridExperiments_use(app, RULES_CORRECT);
  player->speed = 0;
  for (int before = -1; player->speed != before &&
                        Player_steps_a_second(player) * SECONDS_TO_THE_WINNER < player->length;) {
    before = player->speed;
    Player_change_speed(player, 1);
  }
  Scene_open(app, (Scene){.mode = TETROMINO_NAME, .view = "search", .start_at.playing = true});
}

static void go_on(App *app) {
  if (MATCH(app)->round == MATCH_ROUNDS)
    App_push(app, &SCORECARD_VIEW);
  else if (TETROMINO(app)->daily.is_open)
    Today_open(app, &TETROMINO(app)->daily);
  else
    NewGrid_resume(app);
}

static void offer_after_round(const App *app, Offers *offers) {
  const Match *match = MATCH(app);
  Offers_add_to_footer(offers, ACTION_ACCEPT,
                       match->round == MATCH_ROUNDS    ? N_("scorecard")
                       : match->round > 0              ? N_("next round")
                       : TETROMINO(app)->daily.is_open ? N_("your streak")
                       : Match_waiting(app)            ? N_("your match")
                                                       : N_("new match"));
  Offers_add_to_footer(offers, ACTION_WATCH, NULL);
  if (match->round < MATCH_ROUNDS)
    Offers_add(offers, ACTION_NEW);
}

/* No key both starts a race and ends it, so repeating one never spends a round. */
static void offer(const App *app, Offers *offers) {
  const Match *match = MATCH(app);
  if (!is_playable(app)) {
    Offers_add_to_footer(offers, ACTION_NEW, N_("new match"));
  } else if (match->phase == ROUND_OVER) {
    offer_after_round(app, offers);
  } else if (match->phase == ROUND_RUNNING) {
    Offers_add_to_footer(offers, ACTION_CHOOSE, N_("move"));
    Offers_add_to_footer(offers, ACTION_TOGGLE_CELL, NULL);
    Offers_add_to_footer(offers, ACTION_ACCEPT, N_("claim"));
    Offers_add_to_footer(offers, ACTION_PAUSE_RACE, NULL);
    Offers_add(offers, ACTION_ERASE);
    Offers_add(offers, ACTION_OTHER_WAY);
  } else {
    Offers_add_to_footer(offers, ACTION_START_RACE,
                         match->phase == ROUND_READY ? NULL : N_("resume"));
    Offers_add_to_footer(offers, ACTION_OTHER_WAY,
                         match->without_clock ? N_("clock on") : N_("clock off"));
    Offers_add_to_footer(offers, ACTION_NEW, N_("new match"));
  }
}

static void toggle_pick(Picks *picks) {
  if (!Picks_drop(picks, picks->cursor))
    Picks_add(picks, picks->cursor);
}

/* A drag only ever adds, so it can go back over a cell to draw a T. */
static void point(App *app, Command command) {
  const Viewport *view = &app->camera.last;
  Picks *picks = &MATCH(app)->picks;
  Spot from = picks->cursor;
  picks->cursor =
      (Spot){view->corner.row + command.at.row * view->size.row / command.size.row,
             view->corner.column + command.at.column * view->size.column / command.size.column};
  app->camera.panned = true;
  if (!command.is_drag) {
    toggle_pick(picks);
  } else if (!Spot_equal(from, picks->cursor)) {
    Picks_add(picks, from);
    Picks_add(picks, picks->cursor);
  }
}

static void move_cursor(App *app, int64_t towards) {
  const Grid *grid = &TETROMINO(app)->analysis->grid;
  Spot *cursor = &MATCH(app)->picks.cursor;
  *cursor = (Spot){clamp_int(cursor->row + Towards_rows(towards), 0, grid->rows - 1),
                   clamp_int(cursor->column + Towards_columns(towards), 0, grid->columns - 1)};
  app->camera.panned = false;
}

/* Keys that were meant for the race must not take its result away, however long they are held. */
static bool is_too_soon(App *app) {
  static const Micros longest_repeat_delay = 700 * MILLISECOND;
  Match *match = MATCH(app);
  if (app->now >= match->shown_until)
    return false;
  match->shown_until = max_i64(match->shown_until, app->now + longest_repeat_delay);
  return true;
}

static void start(App *app) {
  if (Match_refresh(app))
    Match_run(app);
  else
    NewGrid_resume(app);
}

static void act(App *app, Command command) {
  Match *match = MATCH(app);
  if (is_too_soon(app))
    return;
  switch (command.action) {
  case ACTION_START_RACE: start(app); break;
  case ACTION_PAUSE_RACE: Match_pause(app); break;
  case ACTION_OTHER_WAY: match->without_clock = !match->without_clock; break;
  case ACTION_CHOOSE: move_cursor(app, command.argument); break;
  case ACTION_TOGGLE_CELL: toggle_pick(&match->picks); break;
  case ACTION_ERASE: match->picks.count -= match->picks.count > 0; break;
  case ACTION_WATCH: watch(app); break;
  case ACTION_NEW: NewGrid_new_match(app); break;
  case ACTION_PICK:
    if (match->phase == ROUND_RUNNING)
      point(app, command);
    break;
  case ACTION_ACCEPT:
    if (match->phase == ROUND_OVER)
      go_on(app);
    else
      Match_claim(app);
    break;
  default: break;
  }
}

/* A task's own dialog only holds the clock, or the grid would blink at every claim. */
static void update(App *app) {
  const Match *match = MATCH(app);
  const Canvas *canvas = &app->frame.canvas;
  if ((app->overlay_count > 0 && !Jobs_has_task(app)) || canvas->width < APP_MIN_WIDTH ||
      canvas->height < APP_MIN_HEIGHT)
    Match_pause(app);
  Match_tick(app);
  if (match->phase == ROUND_RUNNING && !match->without_clock)
    App_update_at(app, app->now + 150 * MILLISECOND);
}

/* A picture of a round that has not begun is a puzzle to set, so it shows the grid. */
static bool is_hidden(const Match *match, const Frame *frame) {
  return match->phase == ROUND_PAUSED || (match->phase == ROUND_READY && Frame_is_live(frame));
}

/* NULL until the round is over. Of several, it is the one that the sweep passes first. */
static const Placement *best_piece(const App *app) {
  const Match *match = MATCH(app);
  const Ranking *ranking = &TETROMINO(app)->analysis->ranking;
  return match->phase == ROUND_OVER ? &ranking->entries[match->first_swept] : NULL;
}

static bool is_best_cell(const App *app, Spot spot) {
  const Match *match = MATCH(app);
  return best_piece(app) && (match->rank == 1 ? Picks_has(&match->picks, spot)
                                              : Placement_covers(best_piece(app), spot));
}

static void fill_cell(const GridSheet *sheet, Spot spot, Role role) {
  if (sheet->tiled)
    Canvas_fill_pixels(sheet->canvas, GridSheet_tile(sheet, spot), role);
  else
    Canvas_fill(sheet->canvas, GridSheet_face(sheet, spot), role);
}

/* Thinner than in Search, so that the player can still see the colours of the cells under it. */
static Rect thread_of(const GridSheet *sheet, Spot spot) {
  enum { THICK_FROM = 5 };
  Rect face = GridSheet_face(sheet, spot);
  return !sheet->tiled ? face
         : sheet->pitch_y >= THICK_FROM
             ? GridSheet_ribbon(sheet, spot)
             : Rect_in_pixels(Rect_centre(face, sheet->digits + 2 * (sheet->digits < 3), 1));
}

static void paint_ribbon(const GridSheet *sheet, Spot from, Spot to) {
  Spot first = {min_int(from.row, to.row), min_int(from.column, to.column)};
  Spot last = {max_int(from.row, to.row), max_int(from.column, to.column)};
  Rect a = thread_of(sheet, first);
  Rect b = thread_of(sheet, last);
  (sheet->tiled ? Canvas_fill_pixels : Canvas_fill)(
      sheet->canvas, (Rect){a.x, a.y, b.x + b.width - a.x, b.y + b.height - a.y}, ROLE_PATH);
}

/* Where it is, and never what it has found. */
static void paint_opponent(const App *app, const GridSheet *sheet) {
  const Search *search = &MATCH(app)->opponent;
  if (search->last == STEP_READY || search->last == STEP_DONE)
    return;
  paint_ribbon(sheet, search->start, search->start);
  if (Profile_setting(app, SETTING_ANIMATION) == ANIMATION_OFF)
    return;
  for (int i = 1; i < search->depth; i++)
    paint_ribbon(sheet, search->stack[i - 1].marked, search->stack[i].marked);
  for (int i = 0; i < PIECE_CELLS && search->last == STEP_T && search->current.sum != NO_SUM; i++)
    paint_ribbon(sheet, search->start, Placement_cell(&search->current, i));
}

/* Just inside the tile's own edge. */
static void paint_cursor(const GridSheet *sheet, Spot spot) {
  Rect tile = GridSheet_tile(sheet, spot);
  Canvas_fill_pixels(sheet->canvas, Rect_cut_top(&tile, 1), ROLE_ROUTE);
  Canvas_fill_pixels(sheet->canvas, Rect_cut_bottom(&tile, 1), ROLE_ROUTE);
  Canvas_fill_pixels(sheet->canvas, Rect_cut_left(&tile, 1), ROLE_ROUTE);
  Canvas_fill_pixels(sheet->canvas, Rect_cut_right(&tile, 1), ROLE_ROUTE);
}

static bool is_swept(const App *app, Spot spot) {
  const Grid *grid = &TETROMINO(app)->analysis->grid;
  return Grid_cell(grid, spot) - grid->values < Match_cells_swept(MATCH(app));
}

/* Two characters round the number, for what colour alone would leave unsaid. */
static const char *brackets_of(const App *app, const Canvas *canvas, Spot spot) {
  const Match *match = MATCH(app);
  bool picked = Picks_has(&match->picks, spot);
  if (match->phase == ROUND_RUNNING && Spot_equal(spot, match->picks.cursor))
    return picked && !canvas->colour ? "{}" : "><";
  if (is_best_cell(app, spot) && !canvas->colour)
    return picked ? "[)" : "[]";
  if (picked && (!canvas->colour || (is_best_cell(app, spot) && match->rank != 1)))
    return "()";
  return !canvas->colour && is_swept(app, spot) ? " '" : NULL;
}

static void write_value(const App *app, const GridSheet *sheet, Spot spot) {
  Canvas *canvas = sheet->canvas;
  Phrase value = Format_phrase("%d", *Grid_cell(sheet->grid, spot));
  Rect face = GridSheet_face(sheet, spot);
  Rect line = Rect_centre(face, face.width, 1);
  Rect digits = Rect_centre(line, sheet->digits, 1);
  if (!sheet->tiled || !Banner_draw(canvas, Rect_inset(GridSheet_ribbon(sheet, spot), 1, 1),
                                    ROLE_STRONG, value.text, sheet->digits)) {
    Text_right(canvas, digits, is_swept(app, spot) ? ROLE_PLAIN : ROLE_STRONG, value.text);
    line = Rect_inset(digits, -1, 0);
  }
  const char *brackets = brackets_of(app, canvas, spot);
  for (int i = 0; brackets && i < 2; i++)
    Canvas_put(canvas, line.x + i * (line.width - 1), line.y, (uint32_t)brackets[i], ROLE_STRONG);
}

/* A picked or best cell is one whole tile, which nothing else is drawn over. */
static void draw_cells(const App *app, const GridSheet *sheet) {
  const Analysis *analysis = TETROMINO(app)->analysis;
  const Match *match = MATCH(app);
  int count = sheet->size.row * sheet->size.column;
  for (int i = 0; i < count; i++) {
    Spot spot = GridSheet_spot(sheet, i);
    fill_cell(sheet, spot,
              (is_swept(app, spot) ? GridPicture_grey : GridPicture_heat)(
                  *Grid_cell(sheet->grid, spot), analysis->smallest, analysis->largest));
  }
  if (match->phase == ROUND_RUNNING && !match->without_clock)
    paint_opponent(app, sheet);
  if (match->phase == ROUND_RUNNING && sheet->tiled)
    paint_cursor(sheet, match->picks.cursor);
  for (int i = 0; i < count; i++) {
    Spot spot = GridSheet_spot(sheet, i);
    if (is_best_cell(app, spot))
      fill_cell(sheet, spot, ROLE_BEST);
    else if (Picks_has(&match->picks, spot))
      fill_cell(sheet, spot, ROLE_ROUTE);
  }
  for (int i = 0; i < count; i++)
    write_value(app, sheet, GridSheet_spot(sheet, i));
}

static void draw_start_button(const App *app, Frame *frame, Rect area) {
  const char *label = MATCH(app)->phase == ROUND_READY ? _("Space to start") : _("Space to resume");
  Rect button = Rect_centre(area, 20, area.height >= 5 ? 3 : 1);
  Canvas_fill(&frame->canvas, button, ROLE_SELECTED);
  Text_centre(&frame->canvas, Rect_centre(button, button.width, 1), ROLE_STRONG, label);
  Frame_hotspot(frame, button, ACTION_START_RACE, 0);
}

static void draw_hidden_cells(const GridSheet *sheet) {
  for (int i = 0; i < sheet->size.row * sheet->size.column; i++) {
    Spot spot = GridSheet_spot(sheet, i);
    fill_cell(sheet, spot, (Role)(ROLE_UNREACHED + 1 + 2 * ((spot.row + spot.column) % 2)));
  }
}

static void draw_grid(const App *app, Frame *frame, Rect area) {
  const Analysis *analysis = TETROMINO(app)->analysis;
  const Match *match = MATCH(app);
  bool shows_best = best_piece(app) && match->rank != 1;
  GridSheet sheet = GridSheet_lay(
      frame, area,
      &(GridFraming){.grid = &analysis->grid,
                     .smallest = analysis->smallest,
                     .largest = analysis->largest,
                     .camera = &app->camera,
                     .focus = shows_best ? Placement_cell(best_piece(app), 1) : match->picks.cursor,
                     .margin = 3,
                     .bare = true});
  if (is_hidden(match, frame) && is_playable(app)) {
    draw_hidden_cells(&sheet);
    draw_start_button(app, frame, area);
    return;
  }
  Rect clip = Canvas_clip(sheet.canvas, sheet.cells);
  draw_cells(app, &sheet);
  sheet.canvas->clip = clip;
  Rect first = GridSheet_face(&sheet, sheet.first);
  if (match->phase == ROUND_RUNNING)
    Frame_drag_spot(
        frame,
        (Rect){first.x, first.y, sheet.size.column * sheet.pitch_x, sheet.size.row * sheet.pitch_y},
        ACTION_PICK, 0);
}

static void draw_sum(Frame *frame, Rect area, const char *title, int32_t sum, const char *terms,
                     Role ink) {
  Widget_heading(&frame->canvas, &area, title);
  if (area.height < 4) {
    Text_span(&frame->canvas, &area, ink, PHRASE("%d", sum));
    Text_span(&frame->canvas, &area, ROLE_FAINT, PHRASE(" = %s", terms));
    return;
  }
  Text_centre(&frame->canvas, Rect_cut_bottom(&area, 1), ROLE_FAINT, terms);
  Banner_or_text(&frame->canvas, Rect_inset(area, 0, area.height > 6), ink, PHRASE("%d", sum), 3);
}

static void draw_picks(const App *app, Frame *frame, Rect area) {
  const Grid *grid = &TETROMINO(app)->analysis->grid;
  const Picks *picks = &MATCH(app)->picks;
  Phrase terms = {""};
  for (int i = 0; i < PIECE_CELLS; i++)
    terms = Format_phrase("%s%s%s", terms.text, i ? " + " : "",
                          i < picks->count ? PHRASE("%d", *Grid_cell(grid, picks->cells[i])) : "?");
  draw_sum(frame, area, _("YOUR PIECE"), Picks_sum(picks, grid), terms.text,
           MATCH(app)->rank == 1 ? ROLE_SOUGHT : ROLE_STRONG);
}

/* The bar is of the whole grid. One of the time left would point at the best piece. */
static void draw_opponent(const App *app, Frame *frame, Rect area) {
  Canvas *canvas = &frame->canvas;
  const Match *match = MATCH(app);
  int64_t cells = Grid_size(&TETROMINO(app)->analysis->grid);
  int64_t swept = Match_cells_swept(match);
  Widget_heading(canvas, &area, _("YOUR OPPONENT"));
  Rect row = Rect_cut_top(&area, 1);
  Text_span(canvas, &row, ROLE_MOVING, opponent_name(app));
  Text_right(canvas, row, ROLE_FAINT,
             match->without_clock ? _("waits: no clock")
                                  : PHRASE(_("swept %s/%s"), COUNT(swept), COUNT(cells)));
  Rect bar = Rect_cut_top(&area, !match->without_clock && area.height > 3);
  if (bar.height > 0) {
    Widget_run(canvas, bar, U'░', ROLE_RULE);
    Widget_bar(canvas, bar, swept, 0, cells, ROLE_MOVING);
  }
  Text_wrap(canvas, &area, ROLE_PLAIN, _(Match_opponent(match)->mistake));
}

static void draw_rules(Canvas *canvas, Rect area) {
  Widget_heading(canvas, &area, _("POINTS"));
  Widget_fact(canvas, &area, _("the best piece"), ROLE_STRONG, COUNT(Match_points(1)));
  Widget_fact(canvas, &area, _("the next ones"), ROLE_PLAIN,
              PHRASE("%d, %d, %d…", Match_points(2), Match_points(3), Match_points(4)));
  Widget_fact(canvas, &area, _("too late"), ROLE_PLAIN, COUNT(Match_points(RANK_TOO_LATE)));
}

static void draw_score(const App *app, Canvas *canvas, Rect area) {
  const Match *match = MATCH(app);
  const Daily *daily = &TETROMINO(app)->daily;
  if (daily->is_open) {
    Widget_heading(canvas, &area, _("GRID OF THE DAY"));
    Widget_fact(canvas, &area, _("streak"), ROLE_STRONG, COUNT(daily->status.streak));
    return;
  }
  Widget_heading(canvas, &area,
                 match->round ? PHRASE(_("ROUND %d OF %d"), match->round, MATCH_ROUNDS)
                              : _("PRACTICE"));
  if (match->round > 0)
    Widget_fact(canvas, &area, _("score"), ROLE_STRONG, COUNT(Scorecard_total(&match->card)));
  Widget_fact(canvas, &area, _("best score"), ROLE_PLAIN, COUNT(Profile_records(app)->best_score));
}

static void draw_side(const App *app, Frame *frame, Rect side) {
  const Match *match = MATCH(app);
  const Placement *best = best_piece(app);
  side = Rect_centre(side, side.width, 30);
  Rect score = Rect_cut_bottom(&side, side.height >= 14 ? 3 : 0);
  Frame_panel(frame, score.height > 0 ? "sum score" : "sum");
  draw_score(app, &frame->canvas, score);
  Rect_cut_bottom(&side, score.height > 0);
  Rect upper = Rect_cut_top(&side, best && match->rank != 1 ? (side.height - 1) / 2
                                                            : min_int(6, side.height - 3));
  Rect_cut_top(&side, 1);
  side.height = min_int(side.height, 13);
  if (best && match->rank != 1)
    draw_sum(frame, upper, _("THE BEST"), best->sum,
             PieceCard_terms(&TETROMINO(app)->analysis->grid, best).text, ROLE_SOUGHT);
  else
    draw_opponent(app, frame, upper);
  if (match->phase == ROUND_RUNNING || (best && match->picks.count > 0))
    draw_picks(app, frame, side);
  else if (!best && Match_round_counts(match))
    draw_rules(&frame->canvas, side);
}

static const char *stakes(const App *app) {
  const Match *match = MATCH(app);
  const Daily *daily = &TETROMINO(app)->daily;
  if (daily->is_open)
    return daily->status.finished ? _("Only your first try counted.")
           : daily->status.looked ? _("You have had help, so this one will not count.")
                                  : _("You have one try.");
  return match->round == 0 ? _("This is practice; n starts a scored match.")
         : match->peeked   ? _("You have seen the search, so this round scores nothing.")
                           : "";
}

static void say_before_race(const App *app, Frame *frame) {
  const Match *match = MATCH(app);
  Phrase task =
      match->phase == ROUND_PAUSED ? Format_phrase("%s", _("Paused, with the grid hidden."))
      : match->without_clock
          ? Format_phrase("%s",
                          _("Find the four joined cells with the largest sum. Take your time."))
          : Format_phrase(
                _("Find the four joined cells with the largest sum before %s passes them."),
                opponent_name(app));
  Frame_say(frame, ROLE_STRONG, "%s %s", task.text, stakes(app));
}

static void say_during_race(const App *app, Frame *frame) {
  const Match *match = MATCH(app);
  const Picks *picks = &match->picks;
  int left = PIECE_CELLS - picks->count;
  Phrase advice =
      Picks_are_a_piece(picks)
          ? Format_phrase(_("Your sum is %d. Enter claims it, or pick other cells."),
                          Picks_sum(picks, &TETROMINO(app)->analysis->grid))
      : left == 0 ? Format_phrase("%s", _("These four cells are not joined side to side. "
                                          "Pick one again to drop it."))
      : left == PIECE_CELLS
          ? Format_phrase("%s", _("Pick four joined cells: click, drag, or use arrows and Space."))
          : Format_phrase(P_("Pick %d more cell.", "Pick %d more cells.", left), left);
  Role role = left == 0 && !Picks_are_a_piece(picks) ? ROLE_WARNING : ROLE_PLAIN;
  if (match->elapsed < match->sweep_time)
    Frame_say(frame, role, "%s", advice.text);
  else
    Frame_say(frame, role, "%s %s",
              PHRASE(_("%s has finished, and missed the best piece!"), opponent_name(app)),
              advice.text);
}

static Phrase how_it_was_won(const App *app) {
  const Match *match = MATCH(app);
  int32_t sum = best_piece(app)->sum;
  if (match->took_time_off)
    return Format_phrase(_("Perfect! %d is the largest sum."), sum);
  if (match->deadline == NEVER)
    return Format_phrase(_("You outwitted %s! %d is the largest sum, and only a T makes it."),
                         opponent_name(app), sum);
  int spare = (int)((match->deadline - match->elapsed + SECOND - 1) / SECOND);
  return Format_phrase(P_("You beat %s by %d second! %d is the largest sum.",
                          "You beat %s by %d seconds! %d is the largest sum.", spare),
                       opponent_name(app), spare, sum);
}

static void say_result(const App *app, Frame *frame) {
  const Match *match = MATCH(app);
  const Analysis *analysis = TETROMINO(app)->analysis;
  int32_t best = best_piece(app)->sum;
  Phrase text = match->rank == 1 ? how_it_was_won(app)
                : match->rank == RANK_TOO_LATE
                    ? Format_phrase(_("Too late: %s has passed the best piece, which makes %d."),
                                    opponent_name(app), best)
                    : Format_phrase(_("Your %d ranks %s of %s. The best piece makes %d."),
                                    Picks_sum(&match->picks, &analysis->grid), COUNT(match->rank),
                                    COUNT(analysis->ranking.placements), best);
  if (match->round > 0) {
    int points = match->card.rounds[match->round - 1].points;
    text =
        Format_phrase("%s %s", text.text, PHRASE(P_("+%d point.", "+%d points.", points), points));
  }
  if (match->round == MATCH_ROUNDS)
    text =
        Format_phrase("%s %s", text.text,
                      PHRASE(_("Game over, with a score of %d."), Scorecard_total(&match->card)));
  Frame_say(frame, match->rank == 1 ? ROLE_GOOD : ROLE_STRONG, "%s", text.text);
}

static void draw(const App *app, Frame *frame, Rect body) {
  const Match *match = MATCH(app);
  if (Narration_too_small(app, frame)) {
    draw_grid(app, frame, body);
    return;
  }
  if (match->phase == ROUND_OVER)
    say_result(app, frame);
  else if (match->phase == ROUND_RUNNING)
    say_during_race(app, frame);
  else
    say_before_race(app, frame);
  if (body.width >= 70) {
    draw_side(app, frame, Rect_cut_right(&body, body.width >= 140 ? 56 : 33));
    Rect_cut_right(&body, 2);
  } else if (is_hidden(match, frame)) {
    draw_opponent(app, frame, Rect_cut_top(&body, min_int(6, body.height - 2)));
    draw_start_button(app, frame, body);
    return;
  }
  draw_grid(app, frame, body);
}

const View GRID_PLAY_VIEW = {
    .name = "play",
    .title = N_("Play"),
    .about = N_(
        "Find the four joined cells with the largest sum before the search passes them. "
        "Pick them by click, by drag, or with arrows and Space. Enter claims them, once a round."),
    .enter = Profile_want_records,
    .leave = Match_pause,
    .update = update,
    .offer = offer,
    .act = act,
    .draw = draw};

/* Enter led here, so it does nothing more. */
static void offer_scorecard(const App *app, Offers *offers) {
  (void)app;
  Offers_add_to_footer(offers, ACTION_NEW, N_("new match"));
}

static void act_on_scorecard(App *app, Command command) {
  (void)command;
  App_close(app, &SCORECARD_VIEW);
  NewGrid_new_match(app);
}

static void draw_score_row(Canvas *canvas, Rect row, const char *const words[3], Role role,
                           int points) {
  bool is_wide = row.width >= 30;
  Text_right(canvas, Rect_cut_left(&row, is_wide ? 6 : 2), ROLE_FAINT, words[0]);
  Text_right(canvas, Rect_cut_left(&row, 7), role, words[1]);
  Text_right(canvas, Rect_cut_left(&row, is_wide ? 8 : 7), role, words[2]);
  Rect_cut_left(&row, 2);
  if (is_wide && points > 0)
    Widget_bar(canvas, row, points, 0, MOST_POINTS_A_ROUND,
               points == MOST_POINTS_A_ROUND ? ROLE_SOUGHT : ROLE_ACCENT);
}

static void draw_scorecard(const App *app, Frame *frame, Rect body) {
  const Scorecard *card = &MATCH(app)->card;
  Canvas *canvas = &frame->canvas;
  int columns = body.height >= MATCH_ROUNDS + 3 ? 1 : 2;
  int rows = MATCH_ROUNDS / columns;
  int total = Scorecard_total(card);
  Rect inside = Widget_dialog(
      canvas, body, min_int(44, body.width - 4), rows + 1,
      PHRASE(P_("%s of %s point", "%s of %s points", MATCH_ROUNDS * MOST_POINTS_A_ROUND),
             COUNT(total), COUNT((int64_t)MATCH_ROUNDS * MOST_POINTS_A_ROUND)));
  bool has_headings = inside.height > rows;
  for (int column = 0; column < columns; column++) {
    Rect area = Rect_cut_left(&inside, inside.width / (columns - column));
    if (has_headings)
      draw_score_row(canvas, Rect_cut_top(&area, 1),
                     (const char *[]){columns == 1 ? _("round") : "", _("rank"), _("points")},
                     ROLE_FAINT, 0);
    for (int i = column * rows; i < (column + 1) * rows; i++) {
      int points = card->rounds[i].points;
      Phrase rank =
          card->rounds[i].rank == RANK_TOO_LATE
              ? Format_phrase("%s", _("late"))
              : Format_phrase("%s%s", has_headings ? "" : "#", COUNT(card->rounds[i].rank));
      draw_score_row(canvas, Rect_cut_top(&area, 1),
                     (const char *[]){COUNT(i + 1), rank.text, PHRASE("+%d", points)},
                     points == MOST_POINTS_A_ROUND ? ROLE_GOOD : ROLE_PLAIN, points);
    }
  }
  int best = Profile_records(app)->best_score;
  if (total > 0 && total >= best)
    Frame_say(frame, ROLE_GOOD, "%s", _("That is your best score."));
  else
    Frame_say(frame, ROLE_PLAIN, _("Your best score is %s."), COUNT(best));
}

static const View SCORECARD_VIEW = {.title = N_("Scorecard"),
                                    .act = act_on_scorecard,
                                    .offer = offer_scorecard,
                                    .draw = draw_scorecard,
                                    .covers = true};
