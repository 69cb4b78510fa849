#include "modes/tetromino/views/search.h"

#include "base/i18n.h"
#include "gfx/widgets.h"
#include "modes/tetromino/draw/grid_picture.h"
#include "modes/tetromino/draw/narration.h"
#include "modes/tetromino/draw/piece_cards.h"
#include "modes/tetromino/draw/search_panels.h"
#include "modes/tetromino/timeline.h"

enum { SIDE_WIDTH = 38, NARROW_SIDE_WIDTH = 28 };

static const Placement *best_of(const Search *search) {
  return search->best.sum == NO_SUM ? NULL : &search->best;
}

static void draw_grid(const App *app, Frame *frame, Rect area, const Search *search) {
  const Tetromino *session = TETROMINO(app);
  GridPicture picture = GridPicture_of(session->analysis);
  Spot entered_from[PIECE_CELLS];
  picture.best = best_of(search);
  picture.focus =
      search->last == STEP_DONE && picture.best ? Placement_cell(picture.best, 1) : search->start;
  if (search->rules == RULES_NEVER_UNMARK)
    picture.stale = search;
  else if (search->last == STEP_RETURN)
    picture.just_left = &search->stack[search->depth].marked;
  if (search->last == STEP_T) {
    GridPicture_hold(&picture, &search->current, ROLE_T_CHECK);
  } else {
    picture.role = ROLE_PATH;
    picture.entered_from = entered_from;
    for (; picture.count < search->depth; picture.count++) {
      picture.cells[picture.count] = search->stack[picture.count].marked;
      entered_from[picture.count] = search->stack[max_int(picture.count - 1, 0)].at;
    }
  }
  GridPicture_draw(frame, area, &picture, &app->camera);
}

static void draw_best(const App *app, Frame *frame, Rect *area, const Search *search, int height) {
  PieceCard_draw(app, frame, area, search->last == STEP_DONE ? _("WINNER") : _("BEST SO FAR"),
                 best_of(search), height);
}

static void draw_tall(const App *app, Frame *frame, Rect body, const Search *search) {
  Canvas *canvas = &frame->canvas;
  Rect side = Rect_cut_right(&body, clamp_int(body.width / 3, SIDE_WIDTH, 56));
  Rect_cut_right(&body, 3);
  draw_grid(app, frame, body, search);
  bool mapped = Viewport_scrolls(&frame->viewport);
  int spare = side.height - CODE_PANEL_HEIGHT - STACK_PANEL_HEIGHT - 11;
  draw_best(app, frame, &side, search, mapped || spare < 6 ? 4 : min_int(spare + 2, 12));
  Rect_cut_top(&side, spare > 1);
  SearchPanel_code(canvas, &side, search, CODE_PANEL_HEIGHT + (search->rules == RULES_BRANCH));
  SearchPanel_stack(canvas, &side, search, STACK_PANEL_HEIGHT);
  Rect_cut_top(&side, 1);
  SearchPanel_work(canvas, &side, search, 6);
  if (mapped)
    PieceCard_overview(app, frame, side, best_of(search));
}

/* Panels give way in turn: the code, the counts, then the stack. */
static void draw_compact(const App *app, Frame *frame, Rect body, const Search *search) {
  Canvas *canvas = &frame->canvas;
  Rect side = Rect_cut_right(&body, body.width >= 74   ? SIDE_WIDTH
                                    : body.width >= 56 ? NARROW_SIDE_WIDTH
                                                       : 0);
  Rect_cut_right(&body, side.width > 0 ? 2 : 0);
  Rect below = Rect_cut_bottom(&body, body.height >= 17   ? 5
                                      : body.height >= 15 ? 4
                                      : body.height >= 9  ? 3
                                                          : 0);
  Rect best_line = Rect_cut_bottom(&body, below.height == 0 && body.height > 5);
  draw_grid(app, frame, body, search);
  if (Viewport_scrolls(&frame->viewport)) {
    PieceCard_overview(app, frame, Rect_cut_right(&below, 2 * below.height), best_of(search));
    Rect_cut_right(&below, 1);
  }
  Rect work = Rect_cut_bottom(&side, side.height >= 17);
  Rect_cut_top(&below, below.height == 5 && !Viewport_scrolls(&frame->viewport));
  draw_best(app, frame, &below, search, below.height);
  if (best_of(search))
    Text_left(canvas, best_line, ROLE_STRONG,
              PHRASE("%s: %s %d", search->last == STEP_DONE ? _("WINNER") : _("BEST SO FAR"),
                     SHAPES[search->best.shape].name, search->best.sum));
  if (side.width == SIDE_WIDTH && side.height >= STACK_PANEL_HEIGHT + 4)
    SearchPanel_code(canvas, &side, search,
                     min_int(side.height - STACK_PANEL_HEIGHT, CODE_PANEL_HEIGHT + 1));
  if (side.width == 0)
    return;
  SearchPanel_stack(canvas, &side, search,
                    side.width == SIDE_WIDTH ? STACK_PANEL_HEIGHT : STACK_PANEL_HEIGHT - 1);
  SearchPanel_work(canvas, side.height >= 5 ? &side : &work, search, 6);
}

static void draw(const App *app, Frame *frame, Rect body) {
  const Search *search = Tetromino_search(app);
  if (app->projector && body.width >= 56) {
    Rect side = Rect_cut_right(&body, max_int(body.width / 3, NARROW_SIDE_WIDTH));
    Rect_cut_right(&body, 2);
    draw_grid(app, frame, body, search);
    draw_best(app, frame, &side, search, side.height >= 30 ? 9 : 2);
    SearchPanel_large_stack(&frame->canvas, side, search);
  } else if (body.height >= 28 && body.width >= 90) {
    draw_tall(app, frame, body, search);
  } else {
    draw_compact(app, frame, body, search);
  }
  Narration_say(app, frame, search);
}

/* Any jump by hand sets the camera following again. */
static void update(App *app) {
  int *jumps_seen = VIEW_STATE(app, &SEARCH_VIEW, int);
  app->camera.panned &= *jumps_seen == TETROMINO(app)->player.jumps;
  *jumps_seen = TETROMINO(app)->player.jumps;
}

static void offer(const App *app, Offers *offers) {
  if (app->camera.panned)
    Offers_add_to_footer(offers, ACTION_FOLLOW, NULL);
}

const View SEARCH_VIEW = {
    .name = "search",
    .title = N_("Search"),
    .about = N_("From each cell, a depth-first search walks every path of four cells; then the "
                "four Ts are tried. Larger values have warmer colours, arrows show the path, and "
                "the best piece "
                "is outlined. A milestone is a new best sum."),
    .state_size = sizeof(int),
    .update = update,
    .offer = offer,
    .draw = draw,
    .timeline = &SEARCH_TIMELINE,
    .zooms = true,
    .reveals = true};
