#include "modes/kliza/views/review.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "gfx/text.h"
#include "gfx/widgets.h"
#include "kliza/human_method/splits.h"
#include "modes/kliza/attempt.h"
#include "modes/kliza/draw/board_picture.h"
#include "modes/kliza/draw/large_number.h"
#include "modes/kliza/draw/main_board.h"
#include "modes/kliza/hints.h"
#include "modes/kliza/views/course.h"
#include "ui/dialogs/menu.h"
#include "ui/frame.h"
#include "ui/scene.h"
#include "ui/timeline/timeline.h"

/* How far a finished game was from the goal after each move. A slip, as the screen calls it, is
 * a move that led farther away. Zeroed, it is empty and can be freed. */
typedef struct {
  int *lower, *upper; /* the distance after each number of moves */
  int known;          /* how many of those are worked out */
  int count;          /* the slips among them */
  const Game *game;
  Distance par;
} Slips;

static inline Distance Slips_distance(const Slips *slips, int moves_made) {
  return Distance_between(slips->lower[moves_made], slips->upper[moves_made]);
}

/* The distance has grown for certain, and not on the help's advice. It only ever changes by one. */
static inline bool Slips_has(const Slips *slips, int move) {
  return move + 1 < slips->known && slips->lower[move + 1] >= slips->upper[move] &&
         slips->game->made_by[move] != MOVER_HELP;
}

/* Starts afresh. The game must stay where it is. */
static void reset_slips(Slips *slips, const Game *game) {
  int moves = game->moves.length;
  *slips = (Slips){.lower = Memory_resize(slips->lower, (size_t)moves + 1, sizeof(int)),
                   .upper = Memory_resize(slips->upper, (size_t)moves + 1, sizeof(int)),
                   .game = game};
}

static void free_slips(Slips *slips) {
  free(slips->lower);
  free(slips->upper);
}

/* Works out as many distances as a frame has time for. It moves the game's cursor. Boards too large
 * to solve exactly get a range, from what is already known and from the moves that the player still
 * needed. */
static void advance_slips(Slips *slips, App *app, Game *game) {
  enum { CELLS_A_FRAME = 4000 };
  int cells = Board_cells(&game->start);
  for (int spent = 0; slips->known <= game->moves.length; spent += cells) {
    if (spent > CELLS_A_FRAME) {
      App_update_at(app, app->now);
      break;
    }
    int at = slips->known;
    int left = game->moves.length - at;
    Game_seek(game, at);
    Distance distance =
        (cells <= SOLVER_EXACT_CELLS ? Hints_ask : Hints_peek)(app, &game->now, &game->goal);
    if (distance.upper < 0 && cells <= SOLVER_EXACT_CELLS)
      break;
    slips->lower[at] = distance.lower;
    slips->upper[at] = distance.upper < 0 ? left : min_int(distance.upper, left);
    slips->known++;
    slips->count += at > 0 && Slips_has(slips, at - 1);
  }
  slips->par = slips->known ? Slips_distance(slips, 0) : Hints_peek(app, &game->start, &game->goal);
}

/* Review's page by move, at the game's cursor. */

static void draw_chart(Frame *frame, Rect area, const Slips *slips, const Game *game) {
  Canvas *canvas = &frame->canvas;
  int farthest = 1;
  for (int at = 0; at < slips->known; at++)
    farthest = max_int(farthest, slips->lower[at]);
  Rect marks = Rect_cut_bottom(&area, 1);
  Rect axis = Rect_cut_left(&area, farthest < 100 ? 3 : 6);
  Text_right(canvas, axis, ROLE_FAINT, PHRASE("%d ", farthest));
  Text_right(canvas, Rect_cut_bottom(&axis, 1), ROLE_FAINT, "0 ");
  int positions = game->moves.length + 1;
  int width = clamp_int(area.width / positions, 1, 4);
  int columns = min_int(positions, area.width);
  for (int column = 0; column < columns; column++) {
    int first = (int)((int64_t)column * positions / columns);
    int end = (int)((int64_t)(column + 1) * positions / columns);
    bool slipped = false;
    for (int at = first; at < end; at++)
      slipped |= Slips_has(slips, at);
    bool current = game->cursor >= first && game->cursor < end;
    Rect bar = {area.x + column * width, area.y, width, area.height};
    Frame_hotspot(frame, bar, ACTION_PICK, first);
    if (first < slips->known)
      Widget_column(canvas, bar, slips->lower[first], farthest,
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

static const char *name_of_slips(const Game *game, bool had_help, bool exact) {
  if (Game_moves_by(game, 0, game->moves.length, MOVER_UNKNOWN) > 0)
    return exact ? _("detours (?), 2 moves each") : _("detours (?) that are certain");
  return !exact     ? _("slips (?) that are certain")
         : had_help ? _("slips (?) of your own")
                    : _("slips (?), 2 moves each");
}

/* A click on the chart gives ACTION_PICK with the moves made. */
static void draw_slips_panel(Frame *frame, Rect side, const Slips *slips, const Game *game) {
  Canvas *canvas = &frame->canvas;
  side = Rect_centre(side, side.width, 28);
  Frame_panel(frame, "figures");
  Distance par = slips->par;
  Widget_heading(canvas, &side, game->assisted ? _("THIS SOLVE (assisted)") : _("THIS SOLVE"));
  Widget_fact(canvas, &side, _("moves / fewest"), ROLE_STRONG,
              PHRASE("%s / %s", COUNT(game->moves.length), Distance_text(par).text));
  Widget_fact(canvas, &side, _("time"), ROLE_PLAIN, Format_duration(game->milliseconds, true).text);
  bool exact = Board_cells(&game->start) <= SOLVER_EXACT_CELLS;
  bool had_help = Game_moves_by(game, 0, game->moves.length, MOVER_HELP) > 0;
  /* With par known, so is their number, long before each of them is found. */
  int count = exact && Distance_is_exact(par) && !had_help ? (game->moves.length - par.lower) / 2
              : slips->known > game->moves.length          ? slips->count
                                                           : -1;
  Widget_fact(canvas, &side, name_of_slips(game, had_help, exact),
              count < 0   ? ROLE_FAINT
              : count > 0 ? ROLE_BAD
                          : ROLE_GOOD,
              count < 0 ? "…" : COUNT(count));
  Rect_cut_top(&side, side.height > 8);
  if (side.height < 4)
    return;
  Frame_panel(frame, "chart");
  Widget_heading(canvas, &side, exact ? _("MOVES TO GO") : _("MOVES TO GO, AT LEAST"));
  draw_chart(frame, side, slips, game);
}

static bool has_slip_after(const Slips *slips, int move) {
  while (++move < slips->known)
    if (Slips_has(slips, move))
      return true;
  return false;
}

/* Only a move that is known to be the player's own is called theirs. */
static void say_played(Frame *frame, const Slips *slips, int at, int tile, Move move,
                       bool is_best) {
  static const char *const log_entries[] = {[MOVER_PLAYER] = N_("You slid %d %s."),
                                            [MOVER_HELP] = N_("The help chose to slide %d %s."),
                                            [MOVER_UNKNOWN] = N_("Tile %d slid %s.")};
  Mover mover = slips->game->made_by[at];
  bool is_slip = Slips_has(slips, at);
  const char *remark =
      is_slip && mover == MOVER_PLAYER
          ? _("That slip costs 2 moves. Can you find the better move? Press i to see it.")
      : is_slip                   ? _("That detour adds 2 moves. Press i to see a better move.")
      : is_best                   ? _("No move was better.")
      : has_slip_after(slips, at) ? _("Press ↓ for the next mark.")
                                  : "";
  Frame_say(frame,
            !is_slip                ? is_best ? ROLE_GOOD : ROLE_PLAIN
            : mover == MOVER_PLAYER ? ROLE_BAD
                                    : ROLE_WARNING,
            "%s %s %s", PHRASE(_(log_entries[mover]), tile, Move_word(move)),
            PHRASE(_("Moves to go: from %s to %s."), Distance_text(Slips_distance(slips, at)).text,
                   Distance_text(Slips_distance(slips, at + 1)).text),
            remark);
}

/* Says what the next move did, and points to it. `best` is NULL unless a better one was asked for.
 */
static void say_move(const App *app, Frame *frame, const Slips *slips, const Game *game,
                     const Distance *best, BoardPicture *picture) {
  int at = game->cursor;
  if (at == game->moves.length) {
    Frame_say(frame, ROLE_GOOD, "%s", _("Solved. Press Enter to play this board again."));
    return;
  }
  Move played = game->moves.moves[at];
  bool is_known = at + 1 < slips->known;
  bool has_best = best && Distance_has_move(*best);
  bool was_as_good =
      has_best && Distance_is_exact(*best) && is_known && slips->upper[at + 1] < best->lower;
  bool has_better = has_best && !was_as_good && best->next != played;
  Move move = has_better ? best->next : played;
  BoardPicture_point(picture, move,
                     has_better             ? ROLE_SUCCESS
                     : Slips_has(slips, at) ? ROLE_FAILURE
                                            : ROLE_PATH);
  int tile = game->now.tiles[picture->lit];
  if (has_better)
    Frame_say(frame, ROLE_GOOD,
              _("Better: slide %d %s, which leaves %s to go. Press Enter to retry."), tile,
              Move_word(move),
              Distance_text(Distance_between(best->lower - 1, best->upper - 1)).text);
  else if (is_known && (!best || has_best))
    say_played(frame, slips, at, tile, move, has_best);
  else if (!Hints_say(app, frame))
    Frame_say(frame, ROLE_PLAIN, "%s", _("Solving…"));
}

/* Review's page by stage. The splits must not be empty; `at` is the moves made. */

enum { MARK = 2 };

typedef enum { COLUMN_MOVES, COLUMN_FEWEST, COLUMN_TIME, COLUMN_RATE, COLUMNS } Column;

typedef struct {
  Word cells[COLUMNS];
} Figures;

typedef struct {
  int name, widths[COLUMNS]; /* 0 for a column that is left out */
} Table;

static Word word_of(const char *text) {
  Word word;
  snprintf(word.text, sizeof word.text, "%.*s", (int)sizeof word.text - 1, text);
  return word;
}

static bool beats_by_straying(const Split *split) {
  return split->strays > 0 && Split_moves(split) < split->fewest;
}

static Figures figures_of(const Split *split) {
  Figures figures = {{Format_brief(Split_moves(split), 5), {"-"}, {"-"}, {"-"}}};
  if (split->fewest >= 0)
    figures.cells[COLUMN_FEWEST] = word_of(
        PHRASE("%s%s", beats_by_straying(split) ? "*" : "", Format_brief(split->fewest, 5).text));
  if (split->milliseconds > 0) {
    int64_t tenths =
        (Split_moves(split) * INT64_C(10000) + split->milliseconds / 2) / split->milliseconds;
    figures.cells[COLUMN_TIME] = LargeNumber_bare_time(split->milliseconds);
    figures.cells[COLUMN_RATE] = tenths < 1000
                                     ? word_of(PHRASE("%d.%d", (int)tenths / 10, (int)tenths % 10))
                                     : Format_brief(tenths / 10, 4);
  }
  return figures;
}

static Phrase tiles_of(const HumanStage *stage) {
  const int *tiles = stage->tiles;
  return stage->count == 1   ? Format_phrase("%d", tiles[0])
         : stage->count == 2 ? Format_phrase("%d %d", tiles[0], tiles[1])
                             : Format_phrase("%d %d %d", tiles[0], tiles[1], tiles[2]);
}

/* The whole game as one split. It has a `fewest` only if every stage has. */
static Split sum_of(const Splits *splits) {
  Split sum = {.to = splits->items[splits->count - 1].to};
  for (int i = 0; i < splits->count; i++) {
    const Split *split = &splits->items[i];
    sum.milliseconds += split->milliseconds;
    sum.strays += beats_by_straying(split);
    sum.fewest = sum.fewest < 0 || split->fewest < 0 ? -1 : sum.fewest + split->fewest;
  }
  return sum;
}

static Table table_for(const Splits *splits, const Figures *titles, const Split *sum, int width) {
  Table table = {.name = max_int(Utf8_width(tiles_of(&splits->plan.stages[splits->count - 1]).text),
                                 Utf8_width(_("tiles")))};
  Figures widest = figures_of(sum);
  widest.cells[COLUMN_RATE] = (Word){"99.9"};
  width -= MARK + table.name;
  for (Column column = 0; column < (sum->milliseconds > 0 ? COLUMNS : COLUMN_TIME); column++) {
    int needed = max_int(1 + Utf8_width(titles->cells[column].text),
                         2 + Utf8_width(widest.cells[column].text));
    width -= needed;
    table.widths[column] = width >= 0 || column < COLUMN_TIME ? needed : 0;
  }
  int spare = clamp_int(width / COLUMNS, 0, 3);
  for (Column column = 0; column < COLUMNS; column++)
    table.widths[column] += table.widths[column] ? spare : 0;
  return table;
}

static void draw_row(Canvas *canvas, Rect row, const Table *table, const char *name,
                     const Figures *figures, Role role) {
  for (int column = COLUMNS - 1; column >= 0; column--)
    if (table->widths[column])
      Text_right(canvas, Rect_cut_right(&row, table->widths[column]), role,
                 figures->cells[column].text);
  Text_left(canvas, Rect_cut_left(&row, table->name), role, name);
}

static void draw_splits(Frame *frame, Rect area, const Table *table, const Splits *splits,
                        int selected, bool with_bars) {
  int longest = 1;
  for (int i = 0; i < splits->count; i++)
    longest = max_int(longest, Split_moves(&splits->items[i]));
  int costliest = Splits_costliest(splits);
  for (int i = Widget_scroll(selected, splits->count, area.height);
       i < splits->count && area.height > 0; i++) {
    const Split *split = &splits->items[i];
    int moves = Split_moves(split);
    Rect row = Rect_cut_top(&area, 1);
    Figures figures = figures_of(split);
    Frame_hotspot(frame, row, ACTION_PICK, split->from);
    draw_row(&frame->canvas, Widget_list_row(&frame->canvas, row, i == selected), table,
             tiles_of(&splits->plan.stages[split->stage]).text, &figures,
             i == costliest ? ROLE_BAD
             : moves == 0   ? ROLE_FAINT
                            : ROLE_PLAIN);
    if (with_bars)
      Widget_bar(&frame->canvas, Rect_inset(Rect_cut_top(&area, 1), MARK, 0),
                 moves - Split_lost(split), Split_lost(split), longest,
                 i == costliest ? ROLE_BAD : ROLE_ACCENT);
  }
}

static void draw_legend(Canvas *canvas, Rect row, const char *least) {
  Rect_cut_left(&row, MARK);
  Text_span(canvas, &row, ROLE_ACCENT, "▆▆ ");
  Text_span(canvas, &row, ROLE_FAINT, least);
  Text_span(canvas, &row, ROLE_ACCENT, "   ░░ ");
  Text_span(canvas, &row, ROLE_FAINT, _("extra moves"));
}

/* A click on a stage gives ACTION_PICK with the moves made before it. */
static void draw_splits_panel(Frame *frame, Rect area, const Splits *splits, int at) {
  enum { OTHER_ROWS = 3, LEAST_ROWS = 3, LEGEND_ROWS = 2 };
  Canvas *canvas = &frame->canvas;
  Split sum = sum_of(splits);
  Figures titles = {{word_of(_("moves")), word_of(splits->is_exact ? _("needed") : _("method")),
                     word_of(_("time")), word_of(_("speed"))}};
  Table table = table_for(splits, &titles, &sum, area.width);
  Phrase note = Format_phrase(
      "%s%s%s %s",
      splits->is_exact
          ? _("Needed: the fewest from the stage's start, moving no finished tile.")
          : _("This board is too large to find the fewest moves, so these are the method's."),
      table.widths[COLUMN_RATE] ? " " : "",
      table.widths[COLUMN_RATE] ? _("Speed is in tiles a second.") : "",
      sum.strays ? _("* Finished tiles were moved.") : "");
  int note_rows = 1 + Text_height(note.text, area.width);
  if (area.height < OTHER_ROWS + min_int(splits->count, LEAST_ROWS) + note_rows)
    note_rows = 0;
  Frame_panel(frame, "splits");
  int rows = OTHER_ROWS + splits->count + note_rows;
  bool with_bars = area.height >= rows + splits->count + LEGEND_ROWS;
  area = Rect_centre(area, area.width, rows + (with_bars ? splits->count + LEGEND_ROWS : 0));
  Rect foot = Rect_cut_bottom(&area, note_rows);
  Rect_cut_top(&foot, 1);
  Text_wrap(canvas, &foot, ROLE_FAINT, note.text);
  if (with_bars) {
    draw_legend(canvas, Rect_cut_bottom(&area, 1), titles.cells[COLUMN_FEWEST].text);
    Rect_cut_bottom(&area, LEGEND_ROWS - 1);
  }
  Widget_heading(canvas, &area,
                 splits->method == HUMAN_ROWS ? _("STAGES, BY ROWS")
                                              : _("STAGES, BY ROWS AND COLUMNS"));
  draw_row(canvas, Widget_list_row(canvas, Rect_cut_top(&area, 1), false), &table, _("tiles"),
           &titles, ROLE_FAINT);
  Figures total = figures_of(&sum);
  draw_row(canvas, Widget_list_row(canvas, Rect_cut_bottom(&area, 1), false), &table, _("all"),
           &total, ROLE_STRONG);
  draw_splits(frame, area, &table, splits, Splits_at(splits, at), with_bars);
}

static Phrase comparison(const Splits *splits, const Split *split) {
  int moves = Split_moves(split);
  if (split->fewest < 0)
    return Format_phrase(P_("%s move.", "%s moves.", moves), COUNT(moves));
  return Format_phrase(
      splits->is_exact
          ? P_("%s move; it needed %s.", "%s moves; it needed %s.", moves)
          : P_("%s move; the method takes %s.", "%s moves; the method takes %s.", moves),
      COUNT(moves), COUNT(split->fewest));
}

static void say_split(Frame *frame, const Splits *splits, int at) {
  int index = Splits_at(splits, at);
  const Split *split = &splits->items[index];
  bool is_costliest = splits->measured == splits->count && index == Splits_costliest(splits);
  const char *remark = split->helped == Split_moves(split) && split->helped > 0
                           ? _("The help chose every move here.")
                       : split->helped > 0
                           ? PHRASE(_("The help chose %s of them."), COUNT(split->helped))
                       : is_costliest             ? _("This is the stage to practise: press Enter.")
                       : beats_by_straying(split) ? _("Moving finished tiles saved moves.")
                       : split->strays > 0        ? _("Finished tiles were moved on the way.")
                       : split->stage != split->turn ? _("This stage was done ahead of its turn.")
                                                     : "";
  Frame_say(frame,
            is_costliest                          ? ROLE_BAD
            : Split_moves(split) <= split->fewest ? ROLE_GOOD
                                                  : ROLE_PLAIN,
            "%s: %s %s", HumanStage_title(&splits->plan.stages[split->stage]).text,
            comparison(splits, split).text, remark);
}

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
  reset_slips(&review->slips, &review->game);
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
  free_slips(&review->slips);
  Splits_free(&review->splits);
  Player_free(&review->player);
}

static const Player *player(const App *app) {
  const Review *review = App_state(app, &REVIEW_VIEW);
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
  advance_slips(&review->slips, app, game);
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
    MainBoard_follow(app, &game->now);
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
    App_notify(app, ROLE_WARNING, HumanPlan_refusal());
  else if (command.action == ACTION_OTHER_WAY)
    turn_to(review, review->page == PAGE_STAGES ? PAGE_MOVES : PAGE_STAGES);
  else
    review->revealed = review->player.position;
  Hints_wake(app);
}

static void describe_stage(Frame *frame, const Review *review, BoardPicture *picture) {
  say_split(frame, &review->splits, review->game.cursor);
  const HumanPlan *plan = &review->splits.plan;
  int stage = selected_split(review)->stage;
  /* A plan's colours show every earlier stage as finished, which is not always so. */
  if (HumanPlan_stage_at(plan, picture->board) == stage) {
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
  BoardPicture picture = MainBoard_picture(app, &review->game.now, &review->game.goal);
  picture.ticks = review->page != PAGE_STAGES;
  if (review->page == PAGE_STAGES)
    describe_stage(frame, review, &picture);
  else
    say_move(app, frame, &review->slips, &review->game,
             review->revealed == review->game.cursor ? &review->best : NULL, &picture);
  BoardPicture_draw(frame, MainBoard_area(&frame->canvas, &body, picture.board), &picture);
  if (body.width > 0 && review->page == PAGE_STAGES)
    draw_splits_panel(frame, body, &review->splits, review->game.cursor);
  else if (body.width > 0)
    draw_slips_panel(frame, body, &review->slips, &review->game);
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
