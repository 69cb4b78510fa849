#include "modes/tetromino/views/shapes.h"

#include "base/i18n.h"
#include "gfx/widgets.h"
#include "modes/tetromino/draw/grid_picture.h"
#include "modes/tetromino/draw/piece_cards.h"
#include "modes/tetromino/narration.h"
#include "modes/tetromino/timeline.h"

/* The 15 shapes of the DFS fill three rows, and the Ts the fourth. */
enum { CARDS_IN_A_ROW = 5, CARD_ROWS = 4, FIGURES_WIDTH = 5 };

static bool is_lit(const Search *search, int shape) {
  bool scored =
      search->last == STEP_SCORE || (search->last == STEP_T && search->current.sum != NO_SUM);
  return scored && search->current.shape == shape;
}

/* Narrower cards than these have their picture above their figures, and not beside them. */
enum { WIDE_FROM = 70, UPRIGHT_HEIGHT = 5 };

typedef struct {
  Rect picture, name, met, best;
} Card;

static Card lay_out_upright_card(Canvas *canvas, Rect slot) {
  slot = (Rect){slot.x, slot.y, slot.width - 1, slot.height - 1};
  Canvas_fill(canvas, slot, ROLE_CARD);
  Rect best = Rect_cut_bottom(&slot, 1);
  Rect name = Rect_cut_bottom(&slot, 1);
  Rect met = Rect_cut_left(&best, best.width / 2);
  return (Card){slot, name, met, best};
}

static Card lay_out_card(Canvas *canvas, Rect slot) {
  if (slot.width < WIDE_FROM / CARDS_IN_A_ROW)
    return lay_out_upright_card(canvas, slot);
  enum { PADDED_FROM = 7 };
  bool padded = slot.height >= PADDED_FROM;
  slot = (Rect){slot.x, slot.y, slot.width - 1 - padded, slot.height - (slot.height > PIECE_CELLS)};
  Canvas_fill(canvas, slot, ROLE_CARD);
  slot = Rect_inset(slot, padded, slot.height > PADDED_FROM + 1);
  int width = max_int(FIGURES_WIDTH, slot.width - 2 * slot.height - 2);
  Rect figures = Rect_cut_right(&slot, min_int(width, 10));
  Rect_cut_right(&slot, 1);
  figures = Rect_centre(figures, figures.width, 3);
  Rect name = Rect_cut_top(&figures, 1);
  Rect met = Rect_cut_top(&figures, 1);
  return (Card){slot, name, met, figures};
}

static void draw_card(Canvas *canvas, Rect slot, const Search *search, int shape) {
  Card card = lay_out_card(canvas, slot);
  bool lit = is_lit(search, shape);
  int64_t met = search->work.met[shape];
  PieceCard_shape(canvas, card.picture, shape,
                  lit       ? ROLE_PATH_HEAD
                  : met > 0 ? Shape_role(shape)
                            : ROLE_UNTRIED,
                  PIECE_CELLS);
  Text_line(canvas, &card.name, lit ? ROLE_PATH : ROLE_STRONG,
            PHRASE(lit ? "►%s" : "%s", SHAPES[shape].name));
  Text_line(canvas, &card.met, ROLE_FAINT,
            PHRASE("×%s", Format_brief(met, card.met.width - 1).text));
  if (met > 0)
    Text_line(canvas, &card.best,
              search->shape_best[shape] == search->best.sum ? ROLE_SOUGHT : ROLE_PLAIN,
              Format_brief(search->shape_best[shape], card.best.width).text);
}

static void draw_cards(Frame *frame, Rect body, const Search *search) {
  Canvas *canvas = &frame->canvas;
  int height = (body.height - 2) / CARD_ROWS;
  int width = body.width / CARDS_IN_A_ROW;
  bool is_wide = body.width >= WIDE_FROM;
  bool meets_evenly = search->rules == RULES_CORRECT || search->rules == RULES_NO_T;
  body = Rect_centre(body, body.width, CARD_ROWS * height + 2);
  Widget_heading(canvas, &body,
                 meets_evenly && is_wide
                     ? _("THE DFS DRAWS THESE 15: each placement twice, and a square 8 times")
                     : _("THE DFS DRAWS THESE 15"));
  Rect row = {0};
  for (int shape = 0; shape < SHAPE_COUNT; shape++) {
    if (shape == FIRST_T_SHAPE)
      Widget_heading(canvas, &body,
                     search->rules == RULES_BRANCH ? _("AND THESE 4, NOW THAT IT BRANCHES")
                     : is_wide
                         ? _("AND NEVER THESE 4: a path cannot fork, so a T needs its own check")
                         : _("AND NEVER THESE 4: a path cannot fork"));
    if (shape % CARDS_IN_A_ROW == 0)
      row = Rect_cut_top(&body, height);
    draw_card(canvas, Rect_cut_left(&row, width), search, shape);
  }
  Rect legend = is_wide ? Rect_centre(row, row.width - 2, 3) : row;
  Rect_cut_top(&legend, is_wide);
  Text_wrap(canvas, &legend, ROLE_FAINT, PHRASE("× %s", _("times met")));
  Text_wrap(canvas, &legend, ROLE_PLAIN, _("best sum"));
  Frame_panel(frame, "cards");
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
  enum { CARDS_FROM_WIDTH = 45, WIDE_FROM_HEIGHT = 14, WIDEST = 170, TALLEST = 46 };
  const Search *search = Tetromino_search(app);
  Narration_say(app, frame, search);
  int least_height = body.width >= WIDE_FROM ? WIDE_FROM_HEIGHT : CARD_ROWS * UPRIGHT_HEIGHT + 2;
  if (body.width < CARDS_FROM_WIDTH || body.height < least_height)
    draw_table(frame, Rect_centre(body, WIDE_FROM, 7), search);
  else
    draw_cards(frame, Rect_centre(body, WIDEST, TALLEST), search);
}

const View SHAPES_VIEW = {.name = "shapes",
                          .title = N_("Shapes"),
                          .about = N_("All 19 shapes, with how often the search has met each and "
                                      "its best sum so far. The one being scored is lit."),
                          .draw = draw,
                          .timeline = &SEARCH_TIMELINE,
                          .reveals = true};
