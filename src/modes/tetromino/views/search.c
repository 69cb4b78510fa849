#include "modes/tetromino/views/search.h"

#include <string.h>

#include "base/i18n.h"
#include "gfx/banner.h"
#include "gfx/widgets.h"
#include "modes/tetromino/draw/grid_map.h"
#include "modes/tetromino/draw/grid_picture.h"
#include "modes/tetromino/draw/grid_search.h"
#include "modes/tetromino/draw/piece_cards.h"
#include "modes/tetromino/draw/tree_picture.h"
#include "modes/tetromino/experiments.h"
#include "modes/tetromino/narration.h"
#include "modes/tetromino/timeline.h"
#include "puzzles/tetromino/puzzle.h"
#include "tetromino/search.h"
#include "ui/app.h"
#include "ui/panels.h"
#include "ui/real_code.h"

/* The panels beside the grid in the Search view. Each cuts its rows off the top of the area. */

enum { STACK_PANEL_HEIGHT = 7, TALL_STACK_PANEL_HEIGHT = 10, CODE_PANEL_HEIGHT = 11 };

enum {
  LINE_LOOP,
  LINE_START,
  LINE_FINISH,
  LINE_T,
  LINE_DFS,
  LINE_SCORE,
  LINE_PRUNE,
  LINE_WAYS,
  LINE_MARK,
  LINE_UNMARK,
  LINE_BRANCH,
  LINE_STAY,
  LINE_UNSTAY,
  CODE_LINES
};

static int current_line(const Search *search) {
  const Call *call =
      &search->stack[search->last == STEP_RETURN ? search->depth : max_int(search->depth - 1, 0)];
  bool stays = !Spot_equal(call->at, call->marked);
  switch (search->last) {
  case STEP_START: return LINE_START;
  case STEP_MARK: return stays ? LINE_STAY : LINE_MARK;
  case STEP_SCORE: return LINE_SCORE;
  case STEP_PRUNE: return LINE_PRUNE;
  case STEP_RETURN: return search->depth == 0 ? LINE_FINISH : stays ? LINE_UNSTAY : LINE_UNMARK;
  case STEP_T: return LINE_T;
  default: return search->last == STEP_READY ? LINE_LOOP : -1;
  }
}

/* The name that marks the live line of a real program; NULL once the search is over. */
static const char *step_name(const Search *search) {
  static const char *const names[CODE_LINES] = {
      [LINE_LOOP] = "loop",   [LINE_START] = "start", [LINE_FINISH] = "finish", [LINE_T] = "t",
      [LINE_SCORE] = "score", [LINE_MARK] = "mark",   [LINE_UNMARK] = "unmark"};
  int line = current_line(search);
  return line < 0 ? NULL : names[line];
}

static void write_code(const Search *search, const char *lines[CODE_LINES]) {
  static const char *const correct[CODE_LINES] = {
      [LINE_LOOP] = "for each cell c:",
      [LINE_START] = "  mark(c); dfs(c, 1, a[c])",
      [LINE_FINISH] = "  unmark(c)",
      [LINE_T] = "  score the 4 Ts around c",
      [LINE_DFS] = "dfs(c, depth, sum):",
      [LINE_SCORE] = "  if depth == 4: return score(sum)",
      [LINE_WAYS] = "  for free n in ↑ ← → ↓ of c:",
      [LINE_MARK] = "    mark(n); dfs(n,depth+1,sum+a[n])",
      [LINE_UNMARK] = "    unmark(n)",
  };
  for (int i = 0; i < CODE_LINES; i++)
    lines[i] = correct[i];
  if (search->rules == RULES_NO_T || search->rules == RULES_BRANCH)
    lines[LINE_T] = search->rules == RULES_NO_T ? "!  # no T check" : NULL;
  if (search->rules == RULES_PRUNE)
    lines[LINE_PRUNE] = "!  if sum+(4-depth)*max<=best: return";
  if (search->rules == RULES_NEVER_UNMARK) {
    lines[LINE_FINISH] = "!  # no unmark(c)";
    lines[LINE_UNMARK] = "!    # no unmark(n)";
  }
  if (search->rules == RULES_BRANCH) {
    lines[LINE_BRANCH] = "!  if depth == 2, for free n again:";
    lines[LINE_STAY] = "!    mark(n); dfs(c, 3, sum+a[n])";
    lines[LINE_UNSTAY] = "!    unmark(n)";
  }
}

/* For one row each: the code's current line, and the stack from its bottom up. */
static void live_line(Canvas *canvas, Rect row, const Search *search) {
  const char *lines[CODE_LINES];
  write_code(search, lines);
  int current = current_line(search);
  if (current < 0)
    return;
  Text_span(canvas, &row, ROLE_MOVING, "► ");
  Text_left(canvas, row, lines[current][0] == '!' ? ROLE_WARNING : ROLE_PLAIN,
            lines[current] + strspn(lines[current], "! "));
}

static void code_panel(Canvas *canvas, Rect *area, const Search *search, int height) {
  const char *lines[CODE_LINES];
  write_code(search, lines);
  Rect panel = Rect_cut_top(area, height);
  Widget_heading(canvas, &panel, _("CODE"));
  Widget_code(canvas, &panel, lines, CODE_LINES, current_line(search));
}

static const struct {
  const char *mark, *meaning;
  Role role;
} WAY_LOOKS[] = {
    [WAY_NEXT] = {"·", N_("next"), ROLE_FAINT},
    [WAY_BLOCKED] = {"×", N_("blocked"), ROLE_BAD},
    [WAY_INSIDE] = {"●", N_("inside"), ROLE_ACCENT},
    [WAY_DONE] = {"✓", N_("done"), ROLE_GOOD},
};

static void draw_ways(Canvas *canvas, Rect row, const Call *call) {
  for (int way = 0; way < WAY_COUNT; way++)
    Text_centre(canvas, Rect_cut_left(&row, 3), WAY_LOOKS[call->ways[way]].role,
                WAY_LOOKS[call->ways[way]].mark);
}

static void draw_t_phase(Canvas *canvas, Rect panel, const Search *search) {
  bool tall = panel.height >= TALL_STACK_PANEL_HEIGHT;
  Widget_heading(canvas, &panel, _("T CHECK: THE STACK IS EMPTY"));
  for (int i = 0; i < T_COUNT; i++) {
    Rect_cut_top(&panel, tall);
    Rect row = Rect_cut_top(&panel, 1);
    bool current = i == search->t_tried - 1;
    Canvas_fill(canvas, row, current ? ROLE_T_CHECK : ROLE_CARD);
    const char *state = !current ? WAY_LOOKS[i < search->t_tried ? WAY_DONE : WAY_NEXT].mark
                        : search->current.sum == NO_SUM ? _("does not fit")
                                                        : "";
    Text_span(canvas, &row, ROLE_PLAIN,
              PHRASE("%s %-6s%s", current ? "►" : " ", SHAPES[FIRST_T_SHAPE + i].name, state));
    if (current && search->current.sum != NO_SUM)
      Text_span(canvas, &row, ROLE_STRONG, PHRASE("%d", search->current.sum));
  }
}

static void stack_panel(Canvas *canvas, Rect *area, const Search *search, int height) {
  Rect panel = Rect_cut_top(area, height);
  if (search->last == STEP_T) {
    draw_t_phase(canvas, panel, search);
    return;
  }
  Widget_heading(canvas, &panel, _("CALL STACK"));
  for (int depth = panel.height > PIECE_CELLS ? PIECE_CELLS + 1 : PIECE_CELLS; depth >= 1;
       depth--) {
    const Call *call = &search->stack[min_int(depth, PIECE_CELLS) - 1];
    Rect_cut_top(&panel, height >= TALL_STACK_PANEL_HEIGHT && depth < PIECE_CELLS);
    Rect row = Rect_cut_top(&panel, 1);
    Canvas_fill(canvas, row, depth > PIECE_CELLS ? ROLE_PLAIN : ROLE_CARD);
    Rect ways = Rect_cut_right(&row, 3 * WAY_COUNT);
    Rect_cut_right(&row, 1);
    if (depth > PIECE_CELLS) {
      Text_left(canvas, row, ROLE_FAINT, row.width >= 18 ? _("depth, cell") : "");
      Text_right(canvas, row, ROLE_FAINT, _("sum"));
      Text_left(canvas, ways, ROLE_FAINT, " ↑  ←  →  ↓");
      continue;
    }
    /* A call has the colour of its cell on the grid. */
    Text_span(canvas, &row,
              depth > search->depth    ? ROLE_FAINT
              : depth == search->depth ? ROLE_PATH_HEAD
                                       : ROLE_PATH,
              PHRASE("%s %d ", depth == search->depth ? "►" : " ", depth));
    Rect_cut_left(&row, 1);
    if (depth > search->depth)
      continue;
    Rect_cut_right(&row, Text_right(canvas, row, ROLE_STRONG, PHRASE(" %d", call->sum)));
    Text_span(canvas, &row, ROLE_PLAIN, PHRASE("(%d,%d)", call->marked.row, call->marked.column));
    if (!Spot_equal(call->at, call->marked))
      Text_span(canvas, &row, ROLE_WARNING, PHRASE(" c=(%d,%d)", call->at.row, call->at.column));
    if (depth < PIECE_CELLS)
      draw_ways(canvas, ways, call);
    else
      Text_centre(canvas, ways, ROLE_FAINT, _("full"));
  }
  Rect legend = Rect_cut_top(&panel, 1);
  static const WayState order[] = {WAY_DONE, WAY_BLOCKED, WAY_INSIDE, WAY_NEXT};
  for (int i = 0; i < LENGTH(order); i++) {
    Text_span(canvas, &legend, WAY_LOOKS[order[i]].role,
              PHRASE(i ? "  %s" : "%s", WAY_LOOKS[order[i]].mark));
    Text_span(canvas, &legend, ROLE_FAINT, PHRASE(" %s", _(WAY_LOOKS[order[i]].meaning)));
  }
}

static void work_panel(Canvas *canvas, Rect *area, const Search *search, int height) {
  Rect panel = Rect_cut_top(area, height);
  const SearchWork *work = &search->work;
  if (panel.height < 5) {
    Phrase text =
        Format_phrase(_("calls %s  paths %s  Ts %s"), Format_brief(work->calls, 6).text,
                      Format_brief(work->paths, 6).text, Format_brief(work->t_checks, 6).text);
    Text_wrap(canvas, &panel, ROLE_FAINT, text.text);
    return;
  }
  int64_t started = (int64_t)search->start.row * search->grid->columns + search->start.column + 1;
  Widget_heading(canvas, &panel, _("WORK"));
  Widget_fact(canvas, &panel, _("start cell"), ROLE_PLAIN,
              PHRASE("%s/%s", COUNT(started), COUNT(Grid_size(search->grid))));
  Widget_fact(canvas, &panel, _("calls"), ROLE_PLAIN, COUNT(work->calls));
  Widget_fact(canvas, &panel, _("paths scored"), ROLE_PLAIN, COUNT(work->paths));
  Widget_fact(canvas, &panel, _("Ts scored"), ROLE_PLAIN, COUNT(work->t_checks));
  if (search->rules == RULES_PRUNE)
    Widget_fact(canvas, &panel, _("paths pruned"), ROLE_PLAIN, COUNT(work->pruned));
}

/* The stack for a projector, which fills the area. */
static void large_stack(Canvas *canvas, Rect area, const Search *search) {
  Widget_heading(canvas, &area,
                 search->last == STEP_T ? _("T CHECK: THE STACK IS EMPTY") : _("CALL STACK"));
  int height = max_int(area.height / PIECE_CELLS, 1);
  for (int depth = 1; depth <= PIECE_CELLS; depth++) {
    Rect level = Rect_cut_bottom(&area, height);
    Rect_cut_top(&level, height > 3);
    if (depth > search->depth)
      return;
    const Call *call = &search->stack[depth - 1];
    Canvas_fill(canvas, level, depth == search->depth ? ROLE_PATH_HEAD : ROLE_PATH);
    Rect words = Rect_centre(Rect_cut_left(&level, 3 * WAY_COUNT + 2), 3 * WAY_COUNT, 2);
    Text_line(canvas, &words, ROLE_STRONG,
              PHRASE("%d: (%d,%d)", depth, call->marked.row, call->marked.column));
    static const char *const arrows[WAY_COUNT] = {"↑", "←", "→", "↓"};
    for (int way = 0; way < WAY_COUNT && depth < PIECE_CELLS; way++)
      Text_left(canvas, Rect_cut_left(&words, 3), ROLE_PLAIN,
                PHRASE("%s%s", arrows[way], WAY_LOOKS[call->ways[way]].mark));
    Phrase sum = Format_phrase("%d", call->sum);
    if (!Canvas_has_pixels(canvas) ||
        !Banner_draw(canvas, Rect_inset(Rect_in_pixels(level), 1, 1), ROLE_STRONG, sum.text, 2))
      Text_centre(canvas, Rect_centre(level, level.width, 1), ROLE_STRONG, sum.text);
  }
}

/* Cuts a row off the bottom to say what an experiment's mark means, if the picture has one. */
static void legend_panel(Canvas *canvas, Rect *area, SearchRules rules, bool of_tree) {
  static const struct {
    Role role;
    const char *mark, *meaning;
  } legends[RULES_COUNT] = {
      [RULES_NEVER_UNMARK] = {ROLE_STALE, "x x", N_("still marked, so no path may enter it")},
      [RULES_PRUNE] = {ROLE_STALE, " × ", N_("pruned: from this sum, no piece can win")},
      [RULES_BRANCH] = {ROLE_SEARCHED, " Y ", N_("a fork: it adds a neighbour, but stays put")}};
  bool is_on_grid = rules == RULES_NEVER_UNMARK;
  if (!legends[rules].mark || !(of_tree || is_on_grid))
    return;
  Rect row = Rect_cut_bottom(area, 1);
  Text_span(canvas, &row, legends[rules].role,
            is_on_grid && canvas->colour ? "   " : legends[rules].mark);
  Text_left(canvas, row, ROLE_FAINT, PHRASE(" %s", _(legends[rules].meaning)));
}

enum { SIDE_WIDTH = 38, WIDEST_SIDE = 50, CARD_HEIGHT = 4, WORK_HEIGHT = 6 };
enum { REAL_CODE_HEIGHT = 16, REAL_CODE_WIDTH = 41 };

/* The sizes of the body from which there is room for more. */
enum {
  STATUS_FROM_HEIGHT = 8,
  STACK_LINE_FROM_HEIGHT = 12,
  SIDE_FROM_HEIGHT = 14,
  SIDE_FROM_WIDTH = 108,
  ASKED_SIDE_FROM_WIDTH = 60,
  LISTING_FROM_HEIGHT = 28,
  COUNTS_FROM_HEIGHT = 38,
};

/* Before the first step, the view shows what is being looked for, unless it is asked for more. */
static bool poses_question(const App *app) {
  const Search *search = Tetromino_search(app);
  return search->last == STEP_READY && !app->details && !app->lesson.lesson &&
         Grid_fits_a_piece(search->grid->rows, search->grid->columns);
}

/* A piece in the grid's corner: one that is not a best piece, if there is any. */
static Placement example_of(const App *app) {
  const Analysis *analysis = TETROMINO(app)->analysis;
  Placement example = {.sum = NO_SUM};
  for (int i = 0; i < SHAPE_COUNT; i++) {
    int shape = (Shape_named("S0") + i) % SHAPE_COUNT;
    if (Shape_placements(shape, analysis->grid.rows, analysis->grid.columns) == 0)
      continue;
    example = (Placement){.shape = shape};
    for (int cell = 0; cell < PIECE_CELLS; cell++)
      example.sum += *Grid_cell(&analysis->grid, Placement_cell(&example, cell));
    if (example.sum < analysis->traces[RULES_CORRECT].end.best.sum)
      break;
  }
  return example;
}

static void draw_card(const GridSearch *shown, Rect *area, int height) {
  const Search *search = Tetromino_search(shown->app);
  if (Panel_include(shown->app, shown->frame, "best", true))
    PieceCard_draw(&shown->frame->canvas, search->grid, area,
                   search->last == STEP_DONE ? shown->final_title : _("BEST SO FAR"),
                   search->best.sum == NO_SUM ? NULL : &search->best, height);
}

static const ExampleCode *real_code_of(const App *app) {
  return RealCode_shown(app, &TETROMINO_PUZZLE, Tetromino_search(app)->rules != RULES_CORRECT);
}

static void draw_listing(const App *app, Frame *frame, Rect *area, int most_rows) {
  const Search *search = Tetromino_search(app);
  if (!Panel_include(app, frame, "code", true))
    return;
  Frame_panel(frame, "listing");
  if (real_code_of(app))
    RealCode_draw(app, &frame->canvas, Rect_cut_top(area, min_int(most_rows, REAL_CODE_HEIGHT)),
                  real_code_of(app), step_name(search));
  else
    code_panel(&frame->canvas, area, search,
               min_int(most_rows, CODE_PANEL_HEIGHT + (search->rules == RULES_BRANCH)));
}

static void draw_counts(const App *app, Frame *frame, Rect *area, int height) {
  if (Panel_include(app, frame, "counts", true))
    work_panel(&frame->canvas, area, Tetromino_search(app), height);
}

/* Once the search is over its stack is empty, and the work done takes that place. */
static bool has_stack(const App *app) {
  return Tetromino_search(app)->last != STEP_DONE || app->lesson.lesson;
}

/* The card and the stack grow into the rows that are spare, unless an overview needs them. */
static void draw_side(const GridSearch *shown, Rect side, bool listing) {
  const App *app = shown->app;
  Frame *frame = shown->frame;
  enum { LARGE_CARD = 7, LARGEST_CARD = 16, TALLER = TALL_STACK_PANEL_HEIGHT - STACK_PANEL_HEIGHT };
  const Search *search = Tetromino_search(app);
  bool large = app->projector && !app->details && has_stack(app);
  bool counts = app->details || side.height >= COUNTS_FROM_HEIGHT || !has_stack(app);
  int spare = side.height - CARD_HEIGHT - has_stack(app) * STACK_PANEL_HEIGHT -
              counts * (WORK_HEIGHT + 1) -
              listing * (real_code_of(app) ? REAL_CODE_HEIGHT : CODE_PANEL_HEIGHT + 1);
  if (large || Viewport_scrolls(&frame->viewport))
    spare = side.height >= COUNTS_FROM_HEIGHT && !real_code_of(app) ? LARGE_CARD - CARD_HEIGHT : 0;
  bool tall = has_stack(app) && spare >= TALLER + LARGE_CARD - CARD_HEIGHT;
  int card = CARD_HEIGHT + spare - tall * TALLER;
  if (!app->details || side.height >= LISTING_FROM_HEIGHT) {
    Rect_cut_top(&side, max_int(card - LARGEST_CARD, 0) / 2);
    draw_card(shown, &side, clamp_int(card, CARD_HEIGHT, LARGEST_CARD));
  }
  if (listing)
    draw_listing(app, frame, &side, side.height - STACK_PANEL_HEIGHT - 1);
  if (has_stack(app) && Panel_include(app, frame, "stack", true)) {
    if (large) {
      large_stack(&frame->canvas, side, search);
      return;
    }
    stack_panel(&frame->canvas, &side, search, STACK_PANEL_HEIGHT + tall * TALLER);
    Rect_cut_top(&side, side.height > 2);
  }
  if (counts)
    draw_counts(app, frame, &side, WORK_HEIGHT);
  if (Viewport_scrolls(&frame->viewport) && App_wants_panel(app, "overview"))
    GridMap_overview_of_search(frame, side, shown->analysis, &shown->step);
}

/* Panels stand beside the grid only where they cost it little, or have been asked for. */
static bool has_side(const App *app, Rect body) {
  const Analysis *analysis = TETROMINO(app)->analysis;
  if (body.height < SIDE_FROM_HEIGHT || !App_wants_panel(app, "stack"))
    return false;
  return body.width >= (app->details ? ASKED_SIDE_FROM_WIDTH : SIDE_FROM_WIDTH) ||
         GridSheet_least_width(&analysis->grid, analysis->smallest, analysis->largest) +
                 PANEL_GUTTER + SIDE_WIDTH <=
             body.width;
}

static void draw_question(const GridSearch *shown, Rect body) {
  const App *app = shown->app;
  Frame *frame = shown->frame;
  const Grid *grid = &TETROMINO(app)->analysis->grid;
  Placement example = example_of(app);
  if (has_side(app, body)) {
    Rect side = Panel_cut_side(&body, body.width / 3, SIDE_WIDTH, WIDEST_SIDE);
    PieceCard_question(&frame->canvas, side, grid, &example);
  } else {
    Rect rows = Rect_cut_bottom(&body, 1 + (body.height >= STACK_LINE_FROM_HEIGHT));
    Text_centre(&frame->canvas, Rect_cut_bottom(&rows, 1), Shape_role(example.shape),
                PHRASE(" %s ", PHRASE(_("For example, %s = %d"),
                                      PieceCard_terms(grid, &example).text, example.sum)));
  }
  Frame_panel(frame, "question");
  GridSearch_draw_grid(shown, body, false);
}

static void draw_step(const GridSearch *shown, Rect body) {
  const App *app = shown->app;
  Frame *frame = shown->frame;
  const Search *search = Tetromino_search(app);
  if (poses_question(app)) {
    draw_question(shown, body);
    return;
  }
  int height = body.height;
  bool beside = has_side(app, body);
  bool listing = app->details || (beside && height >= LISTING_FROM_HEIGHT);
  int least = listing && real_code_of(app) ? REAL_CODE_WIDTH : SIDE_WIDTH;
  Rect side = beside ? Panel_cut_side(&body, body.width / 3, least, WIDEST_SIDE) : (Rect){0};
  /* On a projector the stack takes the code's place, and its live line goes under the stack. */
  listing &= app->details || !app->projector;
  Rect status = beside ? Rect_cut_bottom(&side, !listing)
                       : Rect_cut_bottom(&body, height >= STATUS_FROM_HEIGHT || listing);
  if (beside && app->details && height < LISTING_FROM_HEIGHT)
    status = Rect_cut_bottom(&body, 1);
  if (!beside && listing) {
    Rect below = Rect_cut_bottom(&body, min_int(body.height / 2, CODE_PANEL_HEIGHT));
    draw_listing(app, frame, &below, below.height);
    draw_counts(app, frame, &status, 1);
  }
  if (!beside && height >= STACK_LINE_FROM_HEIGHT && App_wants_panel(app, "stack")) {
    Rect row = Rect_cut_bottom(&body, 1);
    if (has_stack(app) && Panel_include(app, frame, "stack", true))
      GridSearch_draw_stack_line(
          shown, row, search->last == STEP_T ? _("T CHECK: THE STACK IS EMPTY") : _("CALL STACK"));
  }
  GridSearch_draw_grid(shown, body, false);
  if (beside)
    draw_side(shown, side, listing);
  if (!beside || app->details)
    GridSearch_draw_best(shown, &status);
  if (listing || status.height == 0 || !Panel_include(app, frame, "code", true))
    return;
  if (!real_code_of(app))
    live_line(&frame->canvas, status, search);
  else
    RealCode_draw(app, &frame->canvas, status, real_code_of(app), step_name(search));
}

static void draw_ts(const GridSearch *shown, Rect area) {
  TreePicture_draw_ts(&(TreePicture){&shown->frame->canvas, shown->analysis, &shown->step}, area);
}

static void draw(const App *app, Frame *frame, Rect body) {
  const Search *search = Tetromino_search(app);
  Placement example = poses_question(app) ? example_of(app) : (Placement){.sum = NO_SUM};
  GridSearch shown = {.app = app,
                      .frame = frame,
                      .analysis = TETROMINO(app)->analysis,
                      .step = Trace_step(Tetromino_trace(app)),
                      .final_title = GridExperiments_final_title(search),
                      .example = example.sum == NO_SUM ? NULL : &example};
  Zoom zoom = TETROMINO(app)->player.zoom;
  if (body.height >= STATUS_FROM_HEIGHT + 2 && zoom != ZOOM_MAP)
    legend_panel(&frame->canvas, &body, search->rules, zoom == ZOOM_TREE);
  Rect status = Rect_cut_bottom(&body, zoom == ZOOM_MAP && body.height >= STATUS_FROM_HEIGHT);
  if (app->details &&
      (zoom == ZOOM_MAP || (zoom == ZOOM_TREE && body.height > TREE_LEAST_HEIGHT + 1))) {
    Rect row = Rect_cut_bottom(&body, 1);
    draw_counts(app, frame, &row, 1);
  }
  if (zoom == ZOOM_STEP)
    draw_step(&shown, body);
  else if (zoom == ZOOM_TREE)
    GridSearch_draw_tree(&shown, body, draw_ts);
  else
    GridSearch_draw_map(&shown, body, status);
  Narration_say(app, frame, search);
}

/* Any jump by hand sets the camera following again. */
static void update(App *app) {
  int *jumps_seen = VIEW_STATE(app, &SEARCH_VIEW, int);
  app->camera.panned &= *jumps_seen == TETROMINO(app)->player.jumps;
  *jumps_seen = TETROMINO(app)->player.jumps;
}

static void offer(const App *app, Offers *offers) {
  if (TETROMINO(app)->player.position == TETROMINO(app)->player.length)
    Offers_add_to_footer(offers, ACTION_RESULT, NULL);
  if (app->camera.panned)
    Offers_add_to_footer(offers, ACTION_FOLLOW, NULL);
}

static void act(App *app, Command command) {
  Tetromino *session = TETROMINO(app);
  if (command.action == ACTION_PICK)
    Player_seek(&session->player,
                Trace_start_step(Tetromino_trace(app),
                                 GridMap_cell_picked(&session->analysis->grid, command)));
}

const View SEARCH_VIEW = {
    .name = "search",
    .title = N_("Search"),
    .about =
        N_("From each cell, a depth-first search walks every path of four cells; then the "
           "four Ts are tried. A cell is grey until it has been the start, and the best piece is "
           "outlined. The tree shows one cell's calls, and the map the whole grid: click it "
           "to go there. A milestone is a new best sum."),
    .state_size = sizeof(int),
    .update = update,
    .offer = offer,
    .act = act,
    .draw = draw,
    .timeline = &SEARCH_TIMELINE,
    .zooms = true,
    .reveals = true};
