#include "modes/tetromino/views/shapes.h"

#include "base/i18n.h"
#include "gfx/widgets.h"
#include "modes/tetromino/draw/grid_picture.h"
#include "modes/tetromino/draw/narration.h"
#include "modes/tetromino/draw/piece_cards.h"
#include "modes/tetromino/timeline.h"

enum { CARDS_IN_A_ROW = 8 };

static bool is_lit(const Search *search, int shape) {
  bool scored =
      search->last == STEP_SCORE || (search->last == STEP_T && search->current.sum != NO_SUM);
  return scored && search->current.shape == shape;
}

static Word best_of(const Search *search, int shape, int width) {
  return search->shape_best[shape] == NO_SUM ? (Word){"-"}
                                             : Format_brief(search->shape_best[shape], width);
}

static void draw_picture(const App *app, Frame *frame, Rect area, const Search *search, int shape,
                         int span) {
  Role role = is_lit(search, shape)         ? ROLE_SELECTED
              : search->work.met[shape] > 0 ? Shape_role(shape)
                                            : ROLE_UNLIT;
  Rect first_cell = PieceCard_shape(&frame->canvas, area, shape, role, span);
  const Search *end = &TETROMINO(app)->analysis->traces[search->rules].end;
  int64_t placements = Shape_placements(shape, search->grid->rows, search->grid->columns);
  bool by_dfs = shape < FIRST_T_SHAPE || search->rules == RULES_BRANCH;
  int64_t times = by_dfs ? end->work.met[shape] : 0;
  /* A search that skips paths meets some placements of a shape more often than others. */
  bool evenly = times == 0 || (search->rules != RULES_PRUNE && search->rules != RULES_NEVER_UNMARK);
  if (placements > 0 && evenly && first_cell.width >= 2)
    Text_centre(&frame->canvas, Rect_centre(first_cell, first_cell.width, 1), ROLE_STRONG,
                PHRASE("×%d", (int)(times / placements)));
}

static void draw_path_cards(const App *app, Frame *frame, Rect area, const Search *search) {
  Canvas *canvas = &frame->canvas;
  int height = area.height / 2;
  Rect labels = Rect_cut_left(&area, 6);
  int width = area.width / CARDS_IN_A_ROW;
  for (int shape = 0; shape < FIRST_T_SHAPE; shape++) {
    Rect card = {area.x + shape % CARDS_IN_A_ROW * width, area.y + shape / CARDS_IN_A_ROW * height,
                 width - 1, height - (height > 8)};
    Rect numbers = Rect_cut_bottom(&card, clamp_int(card.height - PIECE_CELLS, 1, 3));
    draw_picture(app, frame, card, search, shape, PIECE_CELLS);
    if (is_lit(search, shape))
      Canvas_fill(canvas, numbers, ROLE_SELECTED);
    if (numbers.height > 2)
      Text_centre(canvas, Rect_cut_top(&numbers, 1), ROLE_FAINT, SHAPES[shape].name);
    if (shape % CARDS_IN_A_ROW == 0) {
      Rect label = {labels.x, numbers.y, labels.width, numbers.height};
      Text_line(canvas, &label, ROLE_FAINT, _("met"));
      Text_line(canvas, &label, ROLE_FAINT, _("best"));
    }
    if (is_lit(search, shape))
      Text_left(canvas, numbers, ROLE_PLAIN, "►");
    Text_centre(canvas, Rect_cut_top(&numbers, 1), ROLE_PLAIN,
                Format_brief(search->work.met[shape], width - 2).text);
    Text_centre(canvas, numbers, ROLE_STRONG, best_of(search, shape, width - 1).text);
  }
}

static void draw_t_cards(const App *app, Frame *frame, Rect area, const Search *search) {
  Canvas *canvas = &frame->canvas;
  int width = area.width / T_COUNT;
  for (int shape = FIRST_T_SHAPE; shape < SHAPE_COUNT; shape++) {
    Rect card = Rect_inset(Rect_cut_left(&area, width), 0, area.height > 6);
    draw_picture(app, frame, Rect_cut_left(&card, min_int(2 * card.height, width - 13)), search,
                 shape, 3);
    Rect_cut_left(&card, 1);
    card = Rect_centre(Rect_cut_left(&card, min_int(card.width - 2, 16)), 16, 3);
    if (is_lit(search, shape))
      Canvas_fill(canvas, card, ROLE_SELECTED);
    int64_t by_dfs = search->rules == RULES_BRANCH ? search->work.met[shape] : 0;
    Widget_fact(canvas, &card, is_lit(search, shape) ? "► DFS" : "DFS",
                by_dfs ? ROLE_PLAIN : ROLE_BAD, Format_brief(by_dfs, 5).text);
    Widget_fact(canvas, &card, _("check"), ROLE_PLAIN,
                Format_brief(search->work.met[shape] - by_dfs, 5).text);
    Widget_fact(canvas, &card, _("best"), ROLE_STRONG, best_of(search, shape, card.width - 5).text);
  }
}

/* For small screens: each shape's name and how often it has been met, the Ts last. */
static void draw_table(Frame *frame, Rect area, const Search *search) {
  enum { COLUMNS = 4, ROWS = 5 };
  if (area.height > ROWS)
    Widget_heading(&frame->canvas, &area, _("TIMES MET"));
  int width = area.width / COLUMNS;
  int hidden_rows = max_int(ROWS - area.height, 0);
  for (int shape = 0; shape < SHAPE_COUNT; shape++) {
    /* The first row holds three shapes, which leaves each piece's turns in a row of their own. */
    int slot = shape + (shape >= 3);
    Rect row = {area.x + slot % COLUMNS * width, area.y + slot / COLUMNS - hidden_rows, width - 1,
                1};
    if (is_lit(search, shape))
      Canvas_fill(&frame->canvas, row, ROLE_SELECTED);
    Text_left(&frame->canvas, Rect_cut_left(&row, 5),
              shape < FIRST_T_SHAPE ? ROLE_ACCENT : ROLE_WARNING, SHAPES[shape].name);
    Text_span(&frame->canvas, &row, ROLE_STRONG,
              Format_brief(search->work.met[shape], row.width).text);
  }
}

static void draw(const App *app, Frame *frame, Rect body) {
  const Search *search = Tetromino_search(app);
  Narration_say(app, frame, search);
  if (body.width < 72 || body.height < 15) {
    draw_table(frame, Rect_centre(body, 72, 7), search);
    return;
  }
  Rect t_shapes = Rect_cut_bottom(&body, max_int(body.height / 4, 4));
  Widget_heading(&frame->canvas, &body,
                 _("THE DFS DRAWS THESE 15 (×N: it meets each placement N times)"));
  Rect_cut_top(&body, body.height > 20);
  draw_path_cards(app, frame, body, search);
  Widget_heading(&frame->canvas, &t_shapes,
                 search->rules == RULES_BRANCH
                     ? _("AND THESE 4, NOW THAT IT BRANCHES")
                     : _("AND NEVER THESE 4: a path cannot fork, so a T needs its own check"));
  draw_t_cards(app, frame, t_shapes, search);
}

const View SHAPES_VIEW = {.name = "shapes",
                          .title = N_("Shapes"),
                          .about =
                              N_("All 19 shapes, with how often each has been met and its best sum "
                                 "so far. The one being scored is lit. The number on a shape says "
                                 "how often the DFS meets each of its placements."),
                          .draw = draw,
                          .timeline = &SEARCH_TIMELINE,
                          .reveals = true};
