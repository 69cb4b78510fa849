#include "modes/tetromino/narration.h"

#include <string.h>

#include "base/i18n.h"
#include "modes/tetromino/draw/piece_cards.h"

#define TO_FOLLOW (SECOND * 2 / 5)

enum { TREES_SHOWN = 4, LARGE_GRID = 400, CLOSE_UP_STEPS = 400 };

/* What the search is doing, for as long as it runs at this zoom; untranslated. */
static const char *summary_autoplay(SearchRules rules, Zoom zoom) {
  if (zoom == ZOOM_MAP)
    return N_("Every cell gets its turn. Its colour is the best sum found through it.");
  if (zoom == ZOOM_TREE)
    return N_("The paths from one start cell make a tree.");
  return rules == RULES_NEVER_UNMARK ? N_("Cells stay marked, so paths run out of room.")
         : rules == RULES_PRUNE      ? N_("Path after path: grow while it can still win.")
                                     : N_("Path after path: grow, add up, backtrack.");
}

/* The search as it stands after a step of the close-up. */
static Search search_at(const Trace *trace, int64_t step) {
  Search search = trace->checkpoints[0];
  while (search.work.steps < step && Search_step(&search)) {
  }
  return search;
}

static bool scores_a_t(const Search *search) {
  return search->last == STEP_T && search->current.sum != NO_SUM;
}

static bool prunes(const Search *search) {
  return search->last == STEP_PRUNE;
}

static bool branches(const Search *search) {
  return search->last == STEP_MARK &&
         !Spot_equal(search->stack[search->depth - 1].at, search->stack[search->depth - 1].marked);
}

static bool starts_again(const Search *search) {
  return search->last == STEP_START && search->work.steps > 1;
}

/* A few steps are not stretched to fill the time. */
static void hasten(Pace *pace, const Trace *trace, int64_t step, Micros most, Zoom zoom) {
  int64_t steps = step - Pace_end(pace).step;
  if (steps > 0)
    Pace_accelerate(pace, step, min_i64(most, steps * TO_FOLLOW), zoom);
  Pace_caption(pace, summary_autoplay(trace->end.rules, zoom));
}

/* The last step before a start cell, counted in reading order; or before the end. */
static int64_t step_before(const Trace *trace, int64_t index) {
  const Grid *grid = trace->end.grid;
  return index >= Grid_size(grid) ? Trace_length(trace) - 1
                                  : Trace_start_step(trace, (Spot){(int)(index / grid->columns),
                                                                   (int)(index % grid->columns)}) -
                                        1;
}

/* The question, one path grown and scored, the first backtrack, and the path that it makes way for.
 */
static void show_first_path(Pace *pace, const Trace *trace) {
  enum { SCORE = PIECE_CELLS + 1, BACKTRACK, NEXT_SCORE = BACKTRACK + 2 };
  Pace_tell(pace, 0, ZOOM_STEP);
  Pace_tell(pace, 1, ZOOM_STEP);
  if (search_at(trace, SCORE).last != STEP_SCORE)
    return;
  for (int step = 2; step < SCORE; step++) {
    Pace_cut(pace, step);
    Pace_add(pace, step, SECOND, ZOOM_STEP);
  }
  Pace_caption(pace, N_("Grow the path to a free neighbour, until it has four cells."));
  int last = search_at(trace, NEXT_SCORE).last == STEP_SCORE ? NEXT_SCORE : BACKTRACK;
  for (int step = SCORE; step <= last; step++)
    Pace_tell(pace, step, ZOOM_STEP);
}

/* Why, and not the sum as well: one idea is enough. */
static void explain_ts(Pace *pace, int64_t step) {
  Pace_cut(pace, step);
  Pace_add(pace, step, SECOND, ZOOM_STEP);
  Pace_caption(pace, N_("No path can draw a T, so the four Ts are tried too."));
}

/* Goes on to the first of each later kind of step. Ts that do not fit are passed over. */
static void show_firsts(Pace *pace, const Trace *trace) {
  bool (*kinds[])(const Search *) = {starts_again, scores_a_t, prunes, branches};
  int64_t last_of_path = 0;
  for (Search search = search_at(trace, Pace_end(pace).step);
       search.work.steps < CLOSE_UP_STEPS && Search_step(&search);) {
    for (int i = 0; i < LENGTH(kinds); i++) {
      if (!kinds[i] || !kinds[i](&search))
        continue;
      hasten(pace, trace, last_of_path, (kinds[i] == starts_again ? 5 : 3) * SECOND, ZOOM_STEP);
      if (search.last == STEP_T)
        explain_ts(pace, search.work.steps);
      else
        Pace_tell(pace, search.work.steps, ZOOM_STEP);
      kinds[i] = NULL;
    }
    if (search.last != STEP_T)
      last_of_path = search.work.steps;
  }
}

/* An even sweep is the picture to remember. It stops once, where the winner turns up. */
static void show_map(Pace *pace, const Trace *trace) {
  int64_t last = Trace_length(trace) - 1;
  int64_t left = last - Pace_end(pace).step;
  if (left <= 0)
    return;
  const char *summary = summary_autoplay(trace->end.rules, ZOOM_MAP);
  Micros whole =
      min_i64((Grid_size(trace->end.grid) >= LARGE_GRID ? 12 : 8) * SECOND, left * TO_FOLLOW);
  int64_t to_winner = trace->end.best_step - Pace_end(pace).step;
  if (to_winner > 1)
    Pace_add(pace, trace->end.best_step - 1, whole * to_winner / left, ZOOM_MAP);
  Pace_caption(pace, summary);
  if (to_winner > 0)
    Pace_tell(pace, trace->end.best_step, ZOOM_MAP);
  Pace_add(pace, last, whole * (last - Pace_end(pace).step) / left, ZOOM_MAP);
  Pace_add(pace, last, SECOND, ZOOM_MAP);
  Pace_caption(pace, summary);
}

void Autoplay_write(Player *player, const Trace *trace) {
  Pace *pace = &player->pace;
  show_first_path(pace, trace);
  show_firsts(pace, trace);
  hasten(pace, trace, step_before(trace, 2 + TREES_SHOWN), 6 * SECOND, ZOOM_TREE);
  show_map(pace, trace);
  Pace_cut(pace, Trace_length(trace));
  Pace_add(pace, Trace_length(trace), 1, ZOOM_STEP);
}

const char *Narration_way(int way) {
  static const char *const names[WAY_COUNT] = {N_("up"), N_("left"), N_("right"), N_("down")};
  return _(names[way]);
}

static Phrase place(Spot spot) {
  return Format_phrase("(%d,%d)", spot.row, spot.column);
}

/* The word gives way to a long number. */
static void headline(Frame *frame, const char *word, int32_t number) {
  enum { ROOM = 9 };
  if ((int)strlen(word) + 1 + Format_digits(number) <= ROOM)
    Frame_headline(frame, "%s %d", word, number);
  else
    Frame_headline(frame, "%d", number);
}

static void say_mark(Frame *frame, const Search *search) {
  const Call *top = &search->stack[search->depth - 1];
  const Call *caller = top - 1;
  const char *way = Narration_way((caller->tried - 1) % WAY_COUNT);
  if (!Spot_equal(top->at, top->marked))
    Frame_say(frame, ROLE_PLAIN, _("Branch %s: mark %s but stay on %s, so the piece can fork."),
              way, place(top->marked).text, place(top->at).text);
  else
    Frame_say(frame, ROLE_PLAIN, _("Go %s and mark %s. The sum is %d."), way,
              place(top->marked).text, top->sum);
  headline(frame, "SUM", top->sum);
}

Phrase Narration_score(const Grid *grid, const CellSum *piece, const CellSum *best,
                       int32_t best_before) {
  Phrase sum = Format_phrase("%s = %d", PieceCard_terms_of(grid, piece).text, piece->sum);
  bool is_best = piece->count == best->count && piece->sum == best->sum;
  for (int i = 0; i < piece->count; i++)
    is_best &= CellSum_has(best, piece->cells[i]);
  if (best_before == NO_SUM && piece->count == PIECE_CELLS)
    return Format_phrase(_("Four cells: %s, the best so far."), sum.text);
  if (best_before == NO_SUM)
    return Format_phrase(_("%s is the best so far."), sum.text);
  if (piece->sum > best_before)
    return Format_phrase(_("New best! %s beats %d."), sum.text, best_before);
  if (is_best)
    return Format_phrase(_("%s is the best piece, met again."), sum.text);
  if (piece->sum == best->sum)
    return Format_phrase(_("%s only ties with the best."), sum.text);
  return Format_phrase(_("%s does not beat %d."), sum.text, best->sum);
}

static Phrase score_of(const Search *search) {
  CellSum piece = CellSum_of(&search->current);
  CellSum best = CellSum_of(&search->best);
  return Narration_score(search->grid, &piece, &best, search->previous_best);
}

static void say_score(Frame *frame, const Search *search) {
  Role role = search->improved ? ROLE_GOOD : ROLE_PLAIN;
  if (search->last == STEP_T)
    Frame_say(frame, role, "%s %s", _("No path can draw a T, so the four Ts are tried too."),
              score_of(search).text);
  else
    Frame_say(frame, role, "%s", score_of(search).text);
  headline(frame, search->improved ? "BEST" : "SUM", search->current.sum);
}

static void say_return(Frame *frame, const Search *search) {
  const Call *ended = &search->stack[search->depth];
  Phrase cell = place(ended->marked);
  bool forgets = search->rules == RULES_NEVER_UNMARK;
  if (forgets)
    Frame_say(frame, ROLE_WARNING, _("Go back, but leave %s marked: no path can move to it again."),
              cell.text);
  else if (search->depth == 0)
    Frame_say(frame, ROLE_PLAIN, _("Every path from %s is done, so unmark it."), cell.text);
  else if (ended->tried > 0 && Spot_equal(ended->at, ended->marked))
    Frame_say(frame, ROLE_PLAIN, _("No way is left from %s: unmark it, and step back."), cell.text);
  else
    Frame_say(frame, ROLE_STRONG,
              _("Backtrack: step back and unmark %s, so other paths can use it."), cell.text);
  Frame_headline(frame, forgets ? "RETURN" : "UNMARK");
}

Phrase Narration_verdict(const Search *correct, const Search *changed) {
  int percent = (int)(100 * changed->work.calls / correct->work.calls);
  int32_t right = correct->best.sum;
  int32_t given = changed->best.sum;
  if (given == NO_SUM)
    return Format_phrase(_("Done, and this search scored no piece at all. The right answer is %d."),
                         right);
  switch (changed->rules) {
  case RULES_NO_T:
    return given == right
               ? Format_phrase(_("Right only by luck: no T beats %d here. On a grid where a T "
                                 "wins, this search fails."),
                               given)
               : Format_phrase(
                     _("Wrong: it answers %d, but a T makes %d, and a path can never fork."), given,
                     right);
  case RULES_NEVER_UNMARK:
    return given == right
               ? Format_phrase(_("Right only by luck: it finds %d, but a used cell stays blocked, "
                                 "so on another grid it can miss the best piece."),
                               given)
               : Format_phrase(_("Wrong: it answers %d, not %d. A used cell stays blocked, so the "
                                 "best piece is never tried."),
                               given, right);
  case RULES_PRUNE:
    return Format_phrase(_("The same answer, %d, with %d%% of the calls: a path that cannot win "
                           "need not be finished."),
                         given, percent);
  default:
    return Format_phrase(_("The same answer, %d, with no T check, for %d%% of the calls."), given,
                         percent);
  }
}

static void say_done(const App *app, Frame *frame, const Search *search) {
  const Placement *best = &search->best;
  const Search *correct = &TETROMINO(app)->analysis->traces[RULES_CORRECT].end;
  bool wrong = best->sum != correct->best.sum;
  bool faulty = search->rules == RULES_NO_T || search->rules == RULES_NEVER_UNMARK;
  if (search->rules == RULES_CORRECT)
    Frame_say(frame, ROLE_GOOD,
              _("Every piece was tried in every place. The winner is %s: %s = %d."),
              SHAPES[best->shape].name, PieceCard_terms(search->grid, best).text, best->sum);
  else
    Frame_say(frame,
              wrong    ? ROLE_BAD
              : faulty ? ROLE_WARNING
                       : ROLE_GOOD,
              "%s", Narration_verdict(correct, search).text);
  if (faulty)
    Frame_headline(frame, wrong ? "WRONG" : "LUCKY");
  else
    headline(frame, "MAX", best->sum);
}

/* A view without zooms has no tree or map to speak of. */
static void say_in_summary(const App *app, Frame *frame, const Search *search) {
  const Player *player = &TETROMINO(app)->player;
  Frame_say(frame, ROLE_PLAIN, "%s",
            _(app->view->zooms || player->zoom == ZOOM_STEP
                  ? Player_caption(player, summary_autoplay(search->rules, player->zoom))
                  : summary_autoplay(search->rules, ZOOM_STEP)));
  if (search->best.sum != NO_SUM)
    headline(frame, "BEST", search->best.sum);
}

bool Narration_too_small(const App *app, Frame *frame) {
  const Grid *grid = &TETROMINO(app)->analysis->grid;
  if (Grid_fits_a_piece(grid->rows, grid->columns))
    return false;
  Frame_say(frame, ROLE_WARNING,
            _("No tetromino fits a %dx%d grid. Press e to make it larger, or f to open another."),
            grid->rows, grid->columns);
  return true;
}

void Narration_say(const App *app, Frame *frame, const Search *search) {
  const Call *top = &search->stack[max_int(search->depth - 1, 0)];
  if (Narration_too_small(app, frame))
    return;
  if (!Player_is_telling(&TETROMINO(app)->player)) {
    say_in_summary(app, frame, search);
    return;
  }
  switch (search->last) {
  case STEP_READY:
    Frame_say(frame, ROLE_STRONG, "%s",
              TETROMINO(app)->player.playing || !Frame_is_live(frame)
                  ? _("Which four joined cells have the largest sum?")
                  : _("Which four joined cells have the largest sum? "
                      "Press Space to watch the search, or → "
                      "to take one step."));
    Frame_headline(frame, "DFS");
    break;
  case STEP_START:
    Frame_say(frame, ROLE_PLAIN,
              search->work.steps == 1 ? _("Start a path at %s, and mark that cell.")
                                      : _("Start again from the next cell, %s."),
              place(top->marked).text);
    headline(frame, "SUM", top->sum);
    break;
  case STEP_MARK: say_mark(frame, search); break;
  case STEP_PRUNE:
    Frame_say(frame, ROLE_WARNING, _("Prune: even %d + %d × %d would not beat %d, so give up."),
              top->sum, PIECE_CELLS - search->depth, search->largest_value, search->best.sum);
    Frame_headline(frame, "PRUNE");
    break;
  case STEP_RETURN: say_return(frame, search); break;
  case STEP_DONE: say_done(app, frame, search); break;
  default:
    if (search->current.sum != NO_SUM) {
      say_score(frame, search);
      break;
    }
    Frame_say(frame, ROLE_PLAIN,
              _("T check: %s, centred on %s, sticks out of the grid, so skip it."),
              SHAPES[search->current.shape].name, place(search->start).text);
    Frame_headline(frame, "T CHECK");
  }
}
