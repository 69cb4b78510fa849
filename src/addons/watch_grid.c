/* A user's program on a grid, in the pictures of our own search. */
#include "addons/watch_pictures.h"
#include "base/i18n.h"
#include "gfx/widgets.h"
#include "modes/tetromino/draw/grid_map.h"
#include "modes/tetromino/draw/grid_picture.h"
#include "modes/tetromino/draw/grid_search.h"
#include "modes/tetromino/narration.h"
#include "puzzles/tetromino/puzzle.h"
#include "ui/panels.h"
#include "ui/race_picture.h"
#include "watch/grid_replay.h"

static const GridReplay *grid_of(const Replay *replay) {
  return (const GridReplay *)replay;
}

static Replay *make(const Recording *recording, const Problem *problem, Progress *progress) {
  (void)problem;
  return (Replay *)GridReplay_new(recording, progress);
}

static void free_replay(Replay *replay) {
  GridReplay_free((GridReplay *)replay);
}

enum { CARD_WIDTH = 7, CARD_HEIGHT = 4 };

/* The cells stand on their sum. Those that are spread too far for a card have only that. */
static void draw_card(Canvas *canvas, Rect card, const CellSum *score, Role role) {
  Rect label = Rect_cut_bottom(&card, 1);
  Spot first;
  Spot last;
  CellSum_bounds(score, &first, &last);
  Spot span = {last.row - first.row + 1, last.column - first.column + 1};
  bool is_drawn =
      Canvas_has_pixels(canvas) && span.row <= 2 * card.height && span.column < card.width;
  for (int i = 0; i < score->count && is_drawn; i++)
    Canvas_fill_pixels(
        canvas,
        (Rect){Rect_centre(card, span.column, 1).x + score->cells[i].column - first.column,
               2 * label.y - 1 - (last.row - score->cells[i].row), 1, 1},
        role);
  Text_centre(canvas, label,
              !is_drawn              ? role
              : role == ROLE_BEST    ? ROLE_SOUGHT
              : role == ROLE_T_CHECK ? ROLE_MOVING
                                     : ROLE_PLAIN,
              Format_brief(score->sum, card.width - 1).text);
}

/* The latest scores, a page at a time so that they hold still. Beside a tree, only those that are
 * not on it. */
static void draw_scores(const GridSearch *shown, Rect area) {
  enum { MOST_LOOKED_AT = 400 };
  const GridReplay *grid = shown->step.source;
  const Numbers *scores = &grid->replay.counted;
  Canvas *canvas = &shown->frame->canvas;
  bool beside_tree = shown->step.tree.count > 0;
  Rect heading = Rect_cut_top(&area, area.height > 1);
  int height = clamp_int(area.height, 1, CARD_HEIGHT);
  int columns = max_int(area.width / CARD_WIDTH, 1);
  int room = min_int(columns * max_int(area.height / height, 1), MOST_LOOKED_AT);
  int end = Numbers_count_up_to(scores, shown->step.number);
  int first = beside_tree ? end : (end - 1) / room * room;
  while (beside_tree && first > max_int(end - room, 0) &&
         !GridReplay_scores_path(grid, scores->at[first - 1]))
    first--;
  if (!beside_tree || first < end)
    Widget_heading(canvas, &heading,
                   beside_tree ? _("SCORED APART FROM THE PATHS") : _("PIECES SCORED"));
  const Numbers *bests = &grid->replay.milestones;
  for (int i = max_int(first, 0); i < end; i++) {
    CellSum score = GridReplay_score(grid, scores->at[i]);
    Rect card = {area.x + (i - first) % columns * CARD_WIDTH,
                 area.y + (i - first) / columns * height, CARD_WIDTH, height};
    bool is_best = scores->at[i] == bests->at[Numbers_count_up_to(bests, shown->step.number) - 1];
    draw_card(canvas, card, &score,
              scores->at[i] == shown->step.number ? ROLE_T_CHECK
              : is_best                           ? ROLE_BEST
                                                  : ROLE_SEARCHED);
  }
}

static bool has_left_marks(const DfsStep *step, const Viewport *view) {
  for (int i = 0; i < view->size.row * view->size.column; i++)
    if (step->cells->is_left_marked(step, (Spot){view->corner.row + i / view->size.column,
                                                 view->corner.column + i % view->size.column}))
      return true;
  return false;
}

static void draw_step(const GridSearch *shown, Rect area) {
  enum { STATUS_FROM_HEIGHT = 6, LEGEND_FROM_HEIGHT = 10 };
  Canvas *canvas = &shown->frame->canvas;
  const GridReplay *grid = shown->step.source;
  Rect status = Rect_cut_bottom(&area, area.height >= STATUS_FROM_HEIGHT);
  Rect legend = Rect_cut_bottom(&area, grid->leaves_marks && area.height >= LEGEND_FROM_HEIGHT);
  GridSearch_draw_grid(shown, area, false);
  GridSearch_draw_best(shown, &status);
  if (shown->step.depth > 0)
    GridSearch_draw_stack_line(shown, status, _("PATH"));
  if (!has_left_marks(&shown->step, &shown->frame->viewport))
    return;
  Text_span(canvas, &legend, ROLE_STALE, canvas->colour ? "   " : "x x");
  Text_left(canvas, legend, ROLE_FAINT, PHRASE(" %s", _("still marked, but off the path")));
}

static void draw(const App *app, Frame *frame, Rect area, const Replay *replay, int step,
                 Zoom zoom) {
  const GridReplay *grid = grid_of(replay);
  GridSearch shown = {.app = app,
                      .frame = frame,
                      .analysis = grid->analysis,
                      .step = GridReplay_step(grid, step),
                      .final_title = _("ITS BEST")};
  if (grid->shows_best && step == replay->mistake_step) {
    shown.example = &grid->analysis->traces[RULES_CORRECT].end.best;
    shown.step.kind = STEP_MARK;
    shown.step.best.count = 0;
    shown.step.start = Placement_cell(shown.example, 1);
  } else if (grid->blames_mark && step == replay->mistake_step) {
    /* An outline, so that the mark in it is seen. */
    shown.step.best = CellSum_of(&grid->analysis->traces[RULES_CORRECT].end.best);
  }
  if (zoom == ZOOM_STEP) {
    draw_step(&shown, area);
  } else if (zoom == ZOOM_MAP) {
    Rect status = Rect_cut_bottom(&area, area.height > 3);
    GridSearch_draw_map(&shown, area, status);
  } else if (shown.step.tree.count > 0) {
    GridSearch_draw_tree(&shown, area, draw_scores);
  } else {
    Rect side = Panel_cut_side(&area, area.width / 2, CARD_WIDTH, 8 * CARD_WIDTH);
    Rect best = Rect_cut_bottom(&side, 1);
    GridSearch_draw_grid(&shown, area, true);
    GridSearch_draw_best(&shown, &best);
    draw_scores(&shown, side);
  }
}

static void say_score(Frame *frame, const GridReplay *grid, int step) {
  enum { MOST_TERMS = 8 };
  const WatchEvent *event = Replay_event(&grid->replay, step);
  CellSum score = GridReplay_score(grid, step);
  CellSum best = GridReplay_best(grid, step);
  int32_t before = GridReplay_best(grid, step - 1).sum;
  Phrase words = event->cell_count > MOST_TERMS
                     ? Format_phrase(_("These cells add up to %d."), score.sum)
                     : Narration_score(&grid->analysis->grid, &score, &best, before);
  Frame_say(frame, score.sum > before ? ROLE_GOOD : ROLE_PLAIN, "%s%s", words.text,
            event->outside ? PHRASE(" %s", _("The rest of the piece is off the grid.")) : "");
  Frame_headline(frame, "%d", score.sum);
}

static bool say(Frame *frame, const Replay *replay, int number) {
  const GridReplay *grid = grid_of(replay);
  const WatchEvent *event = Replay_event(replay, number);
  if (replay->recording->recognised < RECOGNISED_CELLS)
    return false;
  const Spot *cell = Recording_cells(replay->recording, event);
  int head = grid->heads.at[number - 1];
  const PathNode *node = head >= 0 ? &grid->nodes[head] : NULL;
  if (Numbers_count_up_to(&replay->counted, number) >
      Numbers_count_up_to(&replay->counted, number - 1))
    say_score(frame, grid, number);
  else if (event->kind == WATCH_READ && replay->recording->recognised == RECOGNISED_CELLS)
    Frame_say(frame, ROLE_PLAIN, _("It reads (%d,%d), which holds %d."), cell->row, cell->column,
              *Grid_cell(&grid->analysis->grid, *cell));
  else if (event->kind == WATCH_MARK || event->kind == WATCH_UNMARK)
    Frame_say(frame, ROLE_PLAIN,
              event->kind == WATCH_MARK ? _("It marks (%d,%d).") : _("It unmarks (%d,%d)."),
              cell->row, cell->column);
  else if (node)
    Frame_say(frame, ROLE_PLAIN,
              node->entered_at < number ? _("The path goes back to (%d,%d), and adds up to %d.")
                                        : _("The path comes to (%d,%d), and adds up to %d."),
              node->cell.row, node->cell.column, node->sum);
  else
    Frame_say(frame, ROLE_PLAIN, "%s", _("The path is empty again."));
  return true;
}

static int step_picked(const Replay *replay, Command click) {
  const GridReplay *grid = grid_of(replay);
  const Grid *values = &grid->analysis->grid;
  int step = grid->cells[Grid_cell(values, GridMap_cell_picked(values, click)) - values->values]
                 .reached_at;
  return step == INT32_MAX ? 0 : step;
}

static int64_t scores_of(const Search *search) {
  return search->work.paths + search->work.t_checks;
}

static void describe_race(const Replay *replay, Race *race) {
  race->lengths[CORRECT] = scores_of(&grid_of(replay)->analysis->traces[RULES_CORRECT].end);
  race->answer_label = _("largest sum");
  race->labels[0] = _("pieces scored");
  race->labels[1] = _("shapes met");
}

static void seek_score(Trace *trace, int64_t count) {
  int64_t low = count < scores_of(&trace->end) ? 0 : Trace_length(trace);
  for (int64_t high = Trace_length(trace); low < high;) {
    int64_t middle = low + (high - low) / 2;
    Trace_seek(trace, middle);
    if (scores_of(&trace->now) < count)
      low = middle + 1;
    else
      high = middle;
  }
  Trace_seek(trace, low);
}

static Tally seek(Replay *replay, int lane, int64_t count) {
  GridReplay *grid = (GridReplay *)replay;
  Trace *trace = &grid->analysis->traces[RULES_CORRECT];
  int step = Watch_step_at_count(replay, count);
  if (lane == CORRECT)
    seek_score(trace, count);
  int32_t best = lane == CORRECT ? trace->now.best.sum : GridReplay_best(grid, step).sum;
  Tally tally = {{count}, best == NO_SUM ? (Word){"-"} : Format_count(best)};
  for (int shape = 0; shape < SHAPE_COUNT; shape++)
    tally.work[1] +=
        lane == CORRECT ? trace->now.work.met[shape] > 0 : grid->shape_met_at[shape] <= step;
  return tally;
}

static const char *draw_lane(const App *app, Frame *frame, Rect area, const Replay *replay,
                             int lane, int64_t count) {
  enum { LEAST_CELL_WIDTH = 5 };
  const GridReplay *grid = grid_of(replay);
  GridSearch shown = {.app = app,
                      .frame = frame,
                      .analysis = grid->analysis,
                      .step = lane == CORRECT
                                  ? Trace_step(&grid->analysis->traces[RULES_CORRECT])
                                  : GridReplay_step(grid, Watch_step_at_count(replay, count))};
  const Grid *values = &grid->analysis->grid;
  if (values->rows <= area.height && values->columns * LEAST_CELL_WIDTH <= area.width)
    GridSearch_draw_grid(&shown, area, true);
  else
    GridMap_draw(&frame->canvas, area, grid->analysis, &shown.step);
  return NULL;
}

const WatchPictures WATCH_GRID = {
    .puzzle = &TETROMINO_PUZZLE,
    .make = make,
    .free = free_replay,
    .draw = draw,
    .say = say,
    .step_picked = step_picked,
    .captions = {N_("Your program goes on, and the line that it is on is lit."),
                 N_("What it tries, in the order that it tries them."),
                 N_("A cell's colour is the best sum that it has scored through that cell.")},
    .race_rule = N_("Both score one piece at a time."),
    .race_result = N_("Pieces scored: ours %s, yours %s."),
    .describe_race = describe_race,
    .seek = seek,
    .draw_lane = draw_lane};
