#include "modes/tetromino/views/search.h"

#include "base/i18n.h"
#include "gfx/widgets.h"
#include "modes/tetromino/draw/grid_map.h"
#include "modes/tetromino/draw/grid_picture.h"
#include "modes/tetromino/draw/grid_sheet.h"
#include "modes/tetromino/draw/narration.h"
#include "modes/tetromino/draw/piece_cards.h"
#include "modes/tetromino/draw/search_panels.h"
#include "modes/tetromino/draw/tree_picture.h"
#include "modes/tetromino/experiments.h"
#include "modes/tetromino/timeline.h"
#include "ui/real_code.h"

enum { SIDE_WIDTH = 38, WIDEST_SIDE = 50, SPACING = 2, CARD_HEIGHT = 4, WORK_HEIGHT = 6 };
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
  BAND_FROM_HEIGHT = 14,
};

static const Placement *best_of(const Search *search) {
  return search->best.sum == NO_SUM ? NULL : &search->best;
}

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

/* Whether to draw a panel that has room; if so, it is noted in the frame. */
static bool include(const App *app, Frame *frame, const char *name) {
  if (!App_wants_panel(app, name))
    return false;
  Frame_panel(frame, name);
  return true;
}

static void draw_grid(const App *app, Frame *frame, Rect area, bool small) {
  const Search *search = Tetromino_search(app);
  GridPicture picture = GridPicture_of(TETROMINO(app)->analysis);
  Spot entered_from[PIECE_CELLS];
  picture.search = search;
  picture.bare = small;
  picture.best = search->last == STEP_DONE || App_wants_panel(app, "best") ? best_of(search) : NULL;
  picture.focus =
      search->last == STEP_DONE && picture.best ? Placement_cell(picture.best, 1) : search->start;
  if (poses_question(app)) {
    Placement example = example_of(app);
    GridPicture_hold(&picture, &example, Shape_role(example.shape));
  } else if (search->last == STEP_T) {
    GridPicture_hold(&picture, &search->current, ROLE_T_CHECK);
  } else {
    picture.role = ROLE_PATH;
    picture.entered_from = entered_from;
    for (; picture.count < search->depth; picture.count++) {
      picture.cells[picture.count] = search->stack[picture.count].marked;
      entered_from[picture.count] = search->stack[max_int(picture.count - 1, 0)].at;
    }
  }
  GridPicture_draw(frame, area, &picture, small ? NULL : &app->camera);
  Frame_panel(frame, "grid");
}

static void draw_card(const App *app, Frame *frame, Rect *area, int height) {
  const Search *search = Tetromino_search(app);
  if (include(app, frame, "best"))
    PieceCard_draw(app, frame, area,
                   search->last == STEP_DONE ? GridExperiments_final_title(search)
                                             : _("BEST SO FAR"),
                   best_of(search), height);
}

/* Cuts what it uses off the right of the row. */
static void draw_best_in_brief(const App *app, Frame *frame, Rect *row) {
  if (row->height > 0 && include(app, frame, "best"))
    SearchPanel_best(&frame->canvas, row, Tetromino_search(app));
}

static const Sample *sample_of(const App *app) {
  return RealCode_shown(app, PUZZLE_GRID, Tetromino_search(app)->rules != RULES_CORRECT);
}

static void draw_listing(const App *app, Frame *frame, Rect *area, int most_rows) {
  const Search *search = Tetromino_search(app);
  if (!include(app, frame, "code"))
    return;
  Frame_panel(frame, "listing");
  if (sample_of(app))
    RealCode_draw(app, &frame->canvas, Rect_cut_top(area, min_int(most_rows, REAL_CODE_HEIGHT)),
                  sample_of(app), SearchPanel_step_name(search));
  else
    SearchPanel_code(&frame->canvas, area, search,
                     min_int(most_rows, CODE_PANEL_HEIGHT + (search->rules == RULES_BRANCH)));
}

static void draw_counts(const App *app, Frame *frame, Rect *area, int height) {
  if (include(app, frame, "counts"))
    SearchPanel_work(&frame->canvas, area, Tetromino_search(app), height);
}

static void draw_overview(const App *app, Frame *frame, Rect area) {
  if (Viewport_scrolls(&frame->viewport) && App_wants_panel(app, "overview"))
    GridMap_overview_of_search(frame, area, TETROMINO(app)->analysis, Tetromino_trace(app));
}

/* Once the search is over its stack is empty, and the work done takes that place. */
static bool has_stack(const App *app) {
  return Tetromino_search(app)->last != STEP_DONE || app->lesson.lesson;
}

/* The card and the stack grow into the rows that are spare, unless an overview needs them. */
static void draw_side(const App *app, Frame *frame, Rect side, bool listing) {
  enum { LARGE_CARD = 7, LARGEST_CARD = 16, TALLER = TALL_STACK_PANEL_HEIGHT - STACK_PANEL_HEIGHT };
  const Search *search = Tetromino_search(app);
  bool large = app->projector && !app->details && has_stack(app);
  bool counts = app->details || side.height >= COUNTS_FROM_HEIGHT || !has_stack(app);
  int spare = side.height - CARD_HEIGHT - has_stack(app) * STACK_PANEL_HEIGHT -
              counts * (WORK_HEIGHT + 1) -
              listing * (sample_of(app) ? REAL_CODE_HEIGHT : CODE_PANEL_HEIGHT + 1);
  if (large || Viewport_scrolls(&frame->viewport))
    spare = side.height >= COUNTS_FROM_HEIGHT && !sample_of(app) ? LARGE_CARD - CARD_HEIGHT : 0;
  bool tall = has_stack(app) && spare >= TALLER + LARGE_CARD - CARD_HEIGHT;
  int card = CARD_HEIGHT + spare - tall * TALLER;
  if (!app->details || side.height >= LISTING_FROM_HEIGHT) {
    Rect_cut_top(&side, max_int(card - LARGEST_CARD, 0) / 2);
    draw_card(app, frame, &side, clamp_int(card, CARD_HEIGHT, LARGEST_CARD));
  }
  if (listing)
    draw_listing(app, frame, &side, side.height - STACK_PANEL_HEIGHT - 1);
  if (has_stack(app) && include(app, frame, "stack")) {
    if (large) {
      SearchPanel_large_stack(&frame->canvas, side, search);
      return;
    }
    SearchPanel_stack(&frame->canvas, &side, search, STACK_PANEL_HEIGHT + tall * TALLER);
    Rect_cut_top(&side, side.height > 2);
  }
  if (counts)
    draw_counts(app, frame, &side, WORK_HEIGHT);
  draw_overview(app, frame, side);
}

/* Panels stand beside the grid only where they cost it little, or have been asked for. */
static bool has_side(const App *app, Rect body) {
  const Analysis *analysis = TETROMINO(app)->analysis;
  if (body.height < SIDE_FROM_HEIGHT || !App_wants_panel(app, "stack"))
    return false;
  return body.width >= (app->details ? ASKED_SIDE_FROM_WIDTH : SIDE_FROM_WIDTH) ||
         GridSheet_least_width(&analysis->grid, analysis->smallest, analysis->largest) + SPACING +
                 SIDE_WIDTH <=
             body.width;
}

static void draw_question(const App *app, Frame *frame, Rect body) {
  const Grid *grid = &TETROMINO(app)->analysis->grid;
  Placement example = example_of(app);
  if (has_side(app, body)) {
    Rect side = Rect_cut_right(&body, clamp_int(body.width / 3, SIDE_WIDTH, WIDEST_SIDE));
    Rect_cut_right(&body, SPACING);
    PieceCard_question(&frame->canvas, side, grid, &example);
  } else {
    Rect rows = Rect_cut_bottom(&body, 1 + (body.height >= STACK_LINE_FROM_HEIGHT));
    Text_centre(&frame->canvas, Rect_cut_bottom(&rows, 1), Shape_role(example.shape),
                PHRASE(" %s ", PHRASE(_("For example, %s = %d"),
                                      PieceCard_terms(grid, &example).text, example.sum)));
  }
  Frame_panel(frame, "question");
  draw_grid(app, frame, body, false);
}

static void draw_step(const App *app, Frame *frame, Rect body) {
  const Search *search = Tetromino_search(app);
  if (poses_question(app)) {
    draw_question(app, frame, body);
    return;
  }
  int height = body.height;
  bool beside = has_side(app, body);
  bool listing = app->details || (beside && height >= LISTING_FROM_HEIGHT);
  int least = listing && sample_of(app) ? REAL_CODE_WIDTH : SIDE_WIDTH;
  Rect side = Rect_cut_right(&body, beside ? clamp_int(body.width / 3, least, WIDEST_SIDE) : 0);
  Rect_cut_right(&body, beside ? SPACING : 0);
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
    if (has_stack(app) && include(app, frame, "stack"))
      SearchPanel_stack_line(&frame->canvas, row, search);
  }
  draw_grid(app, frame, body, false);
  if (beside)
    draw_side(app, frame, side, listing);
  if (!beside || app->details)
    draw_best_in_brief(app, frame, &status);
  if (listing || status.height == 0 || !include(app, frame, "code"))
    return;
  if (!sample_of(app))
    SearchPanel_live_line(&frame->canvas, status, search);
  else
    RealCode_draw(app, &frame->canvas, status, sample_of(app), SearchPanel_step_name(search));
}

/* Above the tree go the grid and the Ts; without room for that, the Ts are a line below it. */
static void draw_tree(const App *app, Frame *frame, Rect body) {
  enum { LEAST_BAND = 5, WIDEST_BAND = 120 };
  TreePicture picture = {.canvas = &frame->canvas,
                         .analysis = TETROMINO(app)->analysis,
                         .search = Tetromino_search(app)};
  Trace_tree(Tetromino_trace(app), &picture.tree);
  bool banded = body.height >= BAND_FROM_HEIGHT;
  if (app->details && body.height > TREE_LEAST_HEIGHT + 1) {
    Rect row = Rect_cut_bottom(&body, 1);
    draw_counts(app, frame, &row, 1);
  }
  if (banded) {
    int most = body.height - max_int(LEAST_BAND, body.height / 4);
    Rect band = Rect_cut_top(&body, body.height - TreePicture_height(body.width, most));
    band = Rect_centre(band, WIDEST_BAND, band.height - (band.height > LEAST_BAND));
    Rect right = Rect_cut_right(&band, min_int(band.width / 2, WIDEST_SIDE));
    Rect_cut_right(&band, SPACING);
    draw_grid(app, frame, band, true);
    right = Rect_centre(right, right.width, 2 * LEAST_BAND - 1);
    Rect best = Rect_cut_bottom(&right, 1);
    draw_best_in_brief(app, frame, &best);
    TreePicture_draw_ts(&picture, right);
  } else {
    Rect row = Rect_cut_bottom(&body, 1);
    Rect best = Rect_cut_bottom(&body, body.height > TREE_LEAST_HEIGHT + 1);
    draw_best_in_brief(app, frame, &best);
    TreePicture_draw_ts(&picture, row);
  }
  TreePicture_draw_calls(&picture, body);
  Frame_panel(frame, "tree");
  frame->picture = (Spot){body.height, body.width};
}

static void draw_map(const App *app, Frame *frame, Rect body) {
  Rect status = Rect_cut_bottom(&body, body.height >= STATUS_FROM_HEIGHT);
  Rect counts = Rect_cut_bottom(&body, app->details);
  if (app->details)
    draw_counts(app, frame, &counts, 1);
  Rect map = GridMap_draw_clickable(frame, body, TETROMINO(app)->analysis, Tetromino_trace(app));
  Frame_panel(frame, "map");
  frame->picture = (Spot){map.height, map.width};
  draw_best_in_brief(app, frame, &status);
  if (status.height > 0 && include(app, frame, "legend"))
    GridMap_legend(&frame->canvas, status, Tetromino_search(app)->rules);
}

static void draw(const App *app, Frame *frame, Rect body) {
  static void (*const zooms[ZOOM_COUNT])(const App *, Frame *, Rect) = {draw_step, draw_tree,
                                                                        draw_map};
  Zoom zoom = TETROMINO(app)->player.zoom;
  if (body.height >= STATUS_FROM_HEIGHT + 2 && zoom != ZOOM_MAP)
    SearchPanel_legend(&frame->canvas, &body, Tetromino_search(app)->rules, zoom == ZOOM_TREE);
  zooms[zoom](app, frame, body);
  Narration_say(app, frame, Tetromino_search(app));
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
