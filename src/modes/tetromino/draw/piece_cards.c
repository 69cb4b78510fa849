#include "modes/tetromino/draw/piece_cards.h"

#include "base/i18n.h"
#include "gfx/banner.h"
#include "gfx/widgets.h"
#include "modes/tetromino/draw/grid_picture.h"

static void paint_overview(Canvas *canvas, Rect map, const Grid *overview) {
  int32_t smallest;
  int32_t largest;
  Grid_range(overview, &smallest, &largest);
  bool pixels = Canvas_has_pixels(canvas);
  int rows = pixels ? 2 * map.height : map.height;
  for (int y = 0; y < rows; y++) {
    for (int x = 0; x < map.width; x++) {
      Role heat = GridPicture_heat(*Grid_cell(overview, (Spot){y * overview->rows / rows,
                                                               x * overview->columns / map.width}),
                                   smallest, largest);
      if (pixels)
        Canvas_fill_pixels(canvas, (Rect){map.x + x, 2 * map.y + y, 1, 1}, heat);
      else
        Canvas_put(canvas, map.x + x, map.y + y, '.', heat);
    }
  }
}

void PieceCard_overview(const App *app, Frame *frame, Rect area, const Placement *best) {
  Canvas *canvas = &frame->canvas;
  const Viewport *shown = &frame->viewport;
  const Analysis *analysis = TETROMINO(app)->analysis;
  const Grid *grid = &analysis->grid;
  if (area.width < 4 || area.height < 2)
    return;
  int width = clamp_int(2 * area.height * grid->columns / grid->rows, 4, area.width);
  Rect map =
      Rect_centre(area, width, clamp_int(width * grid->rows / (2 * grid->columns), 2, area.height));
  paint_overview(canvas, map, &analysis->overview);
  Rect view = {map.x + shown->corner.column * map.width / grid->columns,
               map.y + shown->corner.row * map.height / grid->rows,
               max_int(shown->size.column * map.width / grid->columns, 1),
               max_int(shown->size.row * map.height / grid->rows, 1)};
  if (view.width >= 2 && view.height >= 2)
    Widget_box(canvas, view, LINE_LIGHT, ROLE_STRONG);
  else
    for (int y = 0; y < view.height; y++)
      Widget_run(canvas, (Rect){view.x, view.y + y, view.width, 1}, '+', ROLE_PATH_HEAD);
  if (best)
    Canvas_put(canvas, map.x + best->corner.column * map.width / grid->columns,
               map.y + best->corner.row * map.height / grid->rows, '*', Shape_role(best->shape));
  Frame_drag_spot(frame, map, ACTION_MAP, 0);
}

Rect PieceCard_shape(Canvas *canvas, Rect area, int shape, Role role, int span) {
  const Shape *form = &SHAPES[shape];
  bool pixels = Canvas_has_pixels(canvas);
  /* Only the upright I is four cells tall, and it alone shrinks where there is room for three. */
  int scale = max_int(
      min_int(area.width / span, 2 * area.height / max_int(form->rows, min_int(span, 3))), 1);
  scale = min_int(scale, max_int(2 * area.height / span, 2));
  if (!pixels)
    scale = max_int(scale / 2 * 2, 2);
  Rect whole = Rect_centre(area, form->columns * scale, (form->rows * scale + 1) / 2);
  Rect clip = Canvas_clip(canvas, area);
  Rect cell = {0};
  for (int i = PIECE_CELLS - 1; i >= 0; i--) {
    Rect block = {whole.x + form->cells[i].column * scale, 2 * whole.y + form->cells[i].row * scale,
                  scale, scale};
    cell = (Rect){block.x, block.y / 2, scale, scale / 2};
    if (pixels)
      Canvas_fill_pixels(canvas, block, role);
    for (int y = 0; !pixels && y < cell.height; y++)
      Widget_run(canvas, (Rect){cell.x, cell.y + y, scale, 1},
                 canvas->colour       ? ' '
                 : role == ROLE_UNLIT ? U'░'
                                      : '#',
                 role);
  }
  canvas->clip = clip;
  return cell;
}

Phrase PieceCard_terms(const Grid *grid, const Placement *placement) {
  Phrase terms = {""};
  for (int i = 0; i < PIECE_CELLS; i++) {
    int value = *Grid_cell(grid, Placement_cell(placement, i));
    terms = i == 0 ? Format_phrase("%d", value)
                   : Format_phrase("%s %c %d", terms.text, value < 0 ? '-' : '+',
                                   value < 0 ? -value : value);
  }
  return terms;
}

Phrase PieceCard_sum(const Grid *grid, const Placement *placement) {
  return Format_phrase("%s: %s = %d", SHAPES[placement->shape].name,
                       PieceCard_terms(grid, placement).text, placement->sum);
}

Phrase PieceCard_cells(const Placement *placement) {
  Phrase cells = {""};
  for (int i = 0; i < PIECE_CELLS; i++)
    cells = Format_phrase("%s%s(%d,%d)", cells.text, i ? " " : "", Placement_cell(placement, i).row,
                          Placement_cell(placement, i).column);
  return cells;
}

void PieceCard_draw(const App *app, Frame *frame, Rect *area, const char *title,
                    const Placement *placement, int height) {
  Canvas *canvas = &frame->canvas;
  Rect card = Rect_cut_top(area, height);
  Widget_heading(canvas, &card, title);
  if (!placement) {
    Text_line(canvas, &card, ROLE_FAINT, _("nothing scored yet"));
    return;
  }
  Role role = Shape_role(placement->shape);
  if (card.height >= 7) {
    Rect top = Rect_cut_top(&card, card.height - 3);
    PieceCard_shape(canvas, Rect_cut_left(&top, 2 * top.height + 2), placement->shape, role,
                    PIECE_CELLS);
    Banner_or_text(canvas, top, app->projector ? ROLE_SELECTED : role, PHRASE("%d", placement->sum),
                   2);
    Rect_cut_top(&card, 1);
  } else if (card.width >= 34 && card.height >= 2) {
    Rect icon = Rect_cut_left(&card, 6);
    if (Canvas_has_pixels(canvas))
      PieceCard_shape(canvas, Rect_cut_top(&icon, 2), placement->shape, role, PIECE_CELLS);
  }
  Rect line = Rect_cut_top(&card, 1);
  Text_span(canvas, &line, role, PHRASE(" %s ", SHAPES[placement->shape].name));
  Text_span(canvas, &line, ROLE_STRONG, PHRASE(" %d", placement->sum));
  Phrase terms =
      Format_phrase(" = %s", PieceCard_terms(&TETROMINO(app)->analysis->grid, placement).text);
  if (Text_height(terms.text, line.width) == 1)
    Text_span(canvas, &line, ROLE_PLAIN, terms.text);
  Text_wrap(canvas, &card, ROLE_FAINT, PieceCard_cells(placement).text);
}
