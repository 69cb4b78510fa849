#include "modes/kliza/draw/bfs_tree.h"

#include "base/i18n.h"
#include "base/utf8.h"
#include "gfx/widgets.h"
#include "kliza/trace/tree_layout.h"
#include "modes/kliza/draw/bfs_card.h"
#include "modes/kliza/draw/board_picture.h"

enum { LEAST_LEVELS = 3, LEAST_COLUMNS = 5, MOST_LINK_ROWS = 3 };

typedef struct {
  const BfsMoment *shown;
  Canvas *canvas;
  TreeLayout layout;
  bool chips; /* too small for boards, so each is only the slide that led to it */
  Rect card;  /* its size */
  Rect area;  /* of the cards */
  Spot pitch;
  bool lit[TREE_MOST_BOARDS]; /* on the way from the start to the focus */
} Tree;

static Rect card_of(const Tree *tree, int index) {
  const Member *member = &tree->layout.members[index];
  return (Rect){tree->area.x + member->middle * tree->pitch.column / 2 - tree->card.width / 2,
                tree->area.y + member->level * tree->pitch.row, tree->card.width,
                tree->card.height};
}

static int middle_of(const Tree *tree, int index) {
  return card_of(tree, index).x + tree->card.width / 2;
}

static CardState state_of(const BfsMoment *shown, const Member *member) {
  const Visit *visit = &shown->run->visits[member->visit];
  if (member->skipped)
    return CARD_REPEAT;
  if (member->visit == shown->moment.visit && shown->moment.pops > 0)
    return CARD_CURRENT;
  if (visit->first != member->visit && shown->run->method == METHOD_NO_SEEN)
    return CARD_REPEAT;
  if (TraceStep_is_waiting(shown->run, &shown->moment, member->visit))
    return CARD_WAITING;
  return visit->from_goal ? CARD_FAR_SIDE : CARD_EXPANDED;
}

/* The sides by which the line from a parent at `from` to a child at `to` leaves column x. */
static int sides_of_link(int x, int from, int to) {
  if (x < min_int(from, to) || x > max_int(from, to))
    return 0;
  return (x == from ? LINE_UP : 0) | (x == to ? LINE_DOWN : 0) |
         (x > min_int(from, to) ? LINE_LEFT : 0) | (x < max_int(from, to) ? LINE_RIGHT : 0);
}

static void draw_links(const Tree *tree, int parent) {
  const TreeLayout *layout = &tree->layout;
  int children[MOVE_COUNT];
  int count = 0;
  for (int i = parent + 1; i < layout->count && count < MOVE_COUNT; i++)
    if (layout->members[i].parent == parent && layout->members[i].present)
      children[count++] = i;
  if (count == 0)
    return;
  int from = middle_of(tree, parent);
  int top = card_of(tree, parent).y + tree->card.height;
  int end = card_of(tree, children[0]).y;
  int fork = (top + end - 1) / 2;
  for (int x = min_int(from, middle_of(tree, children[0]));
       x <= max_int(from, middle_of(tree, children[count - 1])); x++) {
    int sides = 0;
    bool lit = false;
    for (int i = 0; i < count; i++) {
      int own = sides_of_link(x, from, middle_of(tree, children[i]));
      sides |= own;
      lit |= own && tree->lit[children[i]];
    }
    for (int y = top; y < end; y++)
      if (y == fork || sides & (y < fork ? LINE_UP : LINE_DOWN))
        Canvas_put(
            tree->canvas, x, y,
            Glyph_line(lit ? LINE_HEAVY : LINE_LIGHT, y == fork ? sides : LINE_UP | LINE_DOWN),
            lit ? ROLE_MOVING : ROLE_RULE);
  }
}

/* A dotted arrow to the earlier copy. It runs up beside that, and behind any board in between. */
static void point_back(const Tree *tree, int repeat, int original) {
  Rect from = card_of(tree, repeat);
  Rect to = card_of(tree, original);
  bool from_left = from.x < to.x;
  int tip = from_left ? to.x - 1 : to.x + to.width;
  int y = from.y + from.height / 2;
  for (int x = min_int(tip, from.x); x <= max_int(tip, from.x); x++)
    Canvas_put(tree->canvas, x, y, U'•', ROLE_BAD);
  for (int last = to.y + to.height / 2; y != last; y += y < last ? 1 : -1)
    Canvas_put(tree->canvas, tip, y, U'•', ROLE_BAD);
  Canvas_put(tree->canvas, tip, y, from_left ? U'→' : U'←', ROLE_BAD);
}

static void draw_member(const Tree *tree, int index) {
  const BfsMoment *shown = tree->shown;
  const Member *member = &tree->layout.members[index];
  CardState state = state_of(shown, member);
  Rect card = card_of(tree, index);
  Board board;
  BoardTrace_board(shown->run, member->visit, &board);
  if (!tree->chips) {
    BfsCard_draw(shown, card, &board, -1, state);
    return;
  }
  Canvas_fill(tree->canvas, card, BfsCard_fill(state));
  if (!member->skipped && shown->run->visits[member->visit].parent < 0)
    Text_centre(tree->canvas, card, ROLE_PLAIN,
                shown->run->visits[member->visit].from_goal ? "◆" : "●");
  else
    Text_centre(tree->canvas, card, ROLE_PLAIN,
                PHRASE("%d%s", board.tiles[Board_target(&board, Move_opposite(member->move))],
                       state == CARD_REPEAT ? "×" : Move_arrow(member->move)));
}

/* The top of the picture may be far below the start, so a line leads off towards that. */
static void draw_stem(const Tree *tree, Rect margin) {
  if (tree->layout.top_depth == 0)
    return;
  Rect top = card_of(tree, 0);
  Rect row = {margin.x + margin.width, top.y + top.height / 2, top.x - margin.x - margin.width, 1};
  const char *end =
      tree->shown->run->visits[tree->layout.members[0].visit].from_goal ? _("goal") : _("start");
  Widget_run(tree->canvas, row, U'━', ROLE_MOVING);
  if (row.width > Utf8_width(end) + 6)
    Text_left(tree->canvas, row, ROLE_MOVING, PHRASE("%s ··", end));
}

static void light_spine(Tree *tree) {
  const TreeLayout *layout = &tree->layout;
  for (int i = layout->count - 1; i >= 0; i--) {
    const Member *member = &layout->members[i];
    tree->lit[i] |= !member->skipped && member->visit == tree->shown->moment.visit;
    if (tree->lit[i] && member->parent >= 0)
      tree->lit[member->parent] = true;
  }
}

static void draw_repeat(const Tree *tree) {
  const TreeLayout *layout = &tree->layout;
  int repeat = layout->repeat;
  /* A slide back has no card of its own, so its arrow starts at the board that slid. */
  for (int i = 0; i < layout->count && repeat < 0; i++)
    if (layout->members[i].visit == tree->shown->moment.visit && !layout->members[i].skipped)
      repeat = i;
  if (repeat >= 0 && layout->original >= 0)
    point_back(tree, repeat, layout->original);
}

/* The solution is too deep to go down the screen, so it winds across it, in rows of places. */
typedef struct {
  const BfsMoment *shown;
  Canvas *canvas;
  Rect card; /* its size */
  enum { AS_TILES, AS_MINIATURES, AS_CHIPS, FORMS } form;
  bool twigs;
  Spot pitch;
  int columns, places;
  Rect area;
} Route;

enum { ROUTE_LINK = 2, LINK_OF_TILES = 6, TWIG_ROWS = 2 };

/* The fullest form in which every board has a place; failing that, the smallest. */
static Route plan_route(const BfsMoment *shown, Rect area) {
  Route route = {.shown = shown, .canvas = &shown->frame->canvas, .columns = 1};
  int boards = shown->run->path.length + 1;
  const Board *board = shown->start;
  const Rect sizes[FORMS] = {
      {0, 0, BoardPicture_width(route.canvas, board, 6 * board->columns + 1, 3 * board->rows),
       3 * board->rows},
      BoardPicture_miniature_size(board),
      {0, 0, max_int(Format_digits(Board_cells(board) - 1) + 1, 5), 1}};
  bool tiles = Canvas_has_pixels(route.canvas) &&
               BoardPicture_fits(route.canvas, board, sizes[0].width, sizes[0].height) &&
               sizes[0].width < area.width / 2;
  for (int i = tiles ? 0 : 2; i < 2 * FORMS && route.places < boards; i++) {
    route.form = (unsigned)i / 2;
    route.twigs = i % 2 == 0;
    route.card = sizes[route.form];
    route.pitch = (Spot){1 + route.card.height + route.twigs * TWIG_ROWS,
                         route.card.width + (route.form == AS_TILES ? LINK_OF_TILES : ROUTE_LINK)};
    route.columns = clamp_int((area.width - ROUTE_LINK) / route.pitch.column, 1, boards);
    route.places = min_int(route.columns * (area.height / route.pitch.row), boards);
  }
  int rows = max_int((route.places + route.columns - 1) / route.columns, 1);
  route.columns = max_int((route.places + rows - 1) / rows, 1);
  route.pitch.column = min_int((area.width - ROUTE_LINK) / route.columns, 2 * route.card.width);
  route.pitch.row += (route.pitch.row + 1) * rows <= area.height;
  route.area = Rect_centre(area, (route.columns - 1) * route.pitch.column + route.card.width,
                           rows * route.pitch.row);
  return route;
}

static Rect place_on(const Route *route, int place) {
  int row = place / route->columns;
  int column = row % 2 ? route->columns - 1 - place % route->columns : place % route->columns;
  return (Rect){route->area.x + column * route->pitch.column,
                route->area.y + 1 + row * route->pitch.row, route->card.width, route->card.height};
}

/* To the next place: along the row, or round its end. Across boards left out, it is dotted. */
static void link_places(const Route *route, int place, bool traced, bool skips) {
  Rect from = place_on(route, place);
  Rect to = place_on(route, place + 1);
  /* Tiles have a gap that could be anywhere, so their captions are joined instead. */
  if (route->form == AS_TILES) {
    from = (Rect){from.x, from.y - 1, from.width, 1};
    to = (Rect){to.x, to.y - 1, to.width, 1};
  }
  bool leftwards = place / route->columns % 2;
  int way = leftwards ? -1 : 1;
  LineStyle style = traced ? LINE_HEAVY : LINE_LIGHT;
  Role role = traced ? ROLE_MOVING : ROLE_RULE;
  int x = leftwards ? from.x - 1 : from.x + from.width;
  int y = from.y + from.height / 2;
  uint32_t along = skips ? U'·' : Glyph_line(style, LINE_LEFT | LINE_RIGHT);
  if (to.y == from.y) {
    for (; !Rect_contains(to, x + way, y); x += way)
      Canvas_put(route->canvas, x, y, along, role);
  } else {
    int back = leftwards ? LINE_RIGHT : LINE_LEFT;
    Canvas_put(route->canvas, x, y, along, role);
    Canvas_put(route->canvas, x + way, y, Glyph_line(style, back | LINE_DOWN), role);
    while (++y < to.y + to.height / 2)
      Canvas_put(route->canvas, x + way, y, skips ? along : Glyph_line(style, LINE_UP | LINE_DOWN),
                 role);
    Canvas_put(route->canvas, x + way, y, Glyph_line(style, back | LINE_UP), role);
    leftwards = !leftwards;
  }
  Canvas_put(route->canvas, x, y, leftwards ? U'←' : U'→', role);
}

/* The other boards that one on the route led to, each as the way that its tile slid. */
static void draw_twigs(const Route *route, Rect card, int moves) {
  const BoardTrace *run = route->shown->run;
  int left_at = run->visits[run->route[moves]].left_at;
  if (left_at >= run->pop_count || run->pops[left_at].visit != run->route[moves])
    return;
  int others[MOVE_COUNT];
  int count = 0;
  for (int i = 0; i < __builtin_popcount(run->pops[left_at].queued); i++) {
    int child = run->pops[left_at].visits_before + i;
    if (child != run->route[min_int(moves + 1, run->path.length)] &&
        child != run->route[max_int(moves - 1, 0)])
      others[count++] = child;
  }
  int width = 4 * count - 1 <= card.width ? 3 : 1;
  int middle = card.x + card.width / 2;
  int first = middle - (count - 1) * (width + 1) / 2;
  int y = card.y + card.height;
  for (int x = first; count > 0 && x <= 2 * middle - first; x++) {
    int sides = 0;
    for (int i = 0; i < count; i++)
      sides |= sides_of_link(x, middle, first + i * (width + 1));
    Canvas_put(route->canvas, x, y, Glyph_line(LINE_LIGHT, sides), ROLE_RULE);
  }
  for (int i = 0; i < count; i++) {
    Rect chip = {first + i * (width + 1) - width / 2, y + 1, width, 1};
    Canvas_fill(route->canvas, chip,
                BfsCard_fill(state_of(route->shown, &(Member){.visit = others[i]})));
    Text_centre(route->canvas, chip, ROLE_PLAIN, Move_arrow((Move)run->visits[others[i]].move));
  }
}

static void draw_route(const BfsMoment *shown, Rect area) {
  const Path *path = &shown->run->path;
  Route route = plan_route(shown, area);
  int left_out = path->length + 1 - route.places;
  int last_before_gap = route.places / 2 - 1;
  int reached = path->length - shown->moment.traced;
  for (int place = 0; place < route.places; place++) {
    int moves = place + (place > last_before_gap ? left_out : 0);
    Rect card = place_on(&route, place);
    CardState state = moves == path->length ? CARD_GOAL
                      : moves == 0          ? CARD_START
                      : moves >= reached    ? CARD_ROUTE
                                            : CARD_EXPANDED;
    Board board;
    BoardTrace_board(shown->run, shown->run->route[moves], &board);
    /* Tiles have colours of their own, so the caption takes the board's. */
    Rect caption = {card.x, card.y - 1, card.width, 1};
    Canvas_fill(route.canvas, route.form == AS_TILES ? caption : card, BfsCard_fill(state));
    Text_centre(route.canvas, caption,
                state == CARD_GOAL || state == CARD_START ? ROLE_STRONG : ROLE_FAINT,
                state == CARD_GOAL    ? _("goal")
                : state == CARD_START ? _("start")
                                      : PHRASE(moves < 1000 ? "d=%d" : "%d", moves));
    BoardPicture picture = BoardPicture_of(&board, shown->goal);
    if (route.form == AS_TILES)
      BoardPicture_draw(shown->frame, card, &picture);
    else if (route.form == AS_MINIATURES)
      BfsCard_draw(shown, card, &board, -1, state);
    else if (moves > 0)
      Text_centre(route.canvas, card, ROLE_PLAIN,
                  PHRASE("%d%s",
                         board.tiles[Board_target(&board, Move_opposite(path->moves[moves - 1]))],
                         Move_arrow(path->moves[moves - 1])));
    if (route.twigs)
      draw_twigs(&route, card, moves);
    if (place + 1 < route.places)
      link_places(&route, place, moves >= reached, left_out > 0 && place == last_before_gap);
  }
}

static void draw_tree(const BfsMoment *shown, Rect area) {
  Tree tree = {.shown = shown,
               .canvas = &shown->frame->canvas,
               .card = BoardPicture_miniature_size(shown->start)};
  Rect margin = Rect_cut_left(&area, 3 + Format_digits(shown->run->level_count));
  tree.chips = area.height + 1 < LEAST_LEVELS * (tree.card.height + 1) ||
               area.width < LEAST_COLUMNS * (tree.card.width + 1);
  if (tree.chips)
    tree.card = (Rect){0, 0, Format_digits(Board_cells(shown->start) - 1) + 2, 1};
  TreeLayout *layout = &tree.layout;
  TreeLayout_gather(layout, shown->run, &shown->moment, area.width / (tree.card.width + 1),
                    max_int((area.height + 1) / (tree.card.height + 1), 2));
  tree.pitch =
      (Spot){tree.card.height + clamp_int((area.height - layout->levels * tree.card.height) /
                                              max_int(layout->levels - 1, 1),
                                          1, MOST_LINK_ROWS),
             clamp_int(area.width / layout->columns, tree.card.width + 1, 2 * tree.card.width + 2)};
  tree.area = Rect_centre(area, layout->columns * tree.pitch.column,
                          (layout->levels - 1) * tree.pitch.row + tree.card.height);
  for (int level = 0; level < layout->levels; level++)
    Text_left(tree.canvas,
              (Rect){margin.x, tree.area.y + level * tree.pitch.row + tree.card.height / 2,
                     margin.width, 1},
              ROLE_FAINT, PHRASE("d=%d", layout->top_depth + level));
  light_spine(&tree);
  draw_stem(&tree, margin);
  for (int i = 0; i < layout->count; i++)
    draw_links(&tree, i);
  draw_repeat(&tree);
  for (int i = 0; i < layout->count; i++)
    if (layout->members[i].present)
      draw_member(&tree, i);
}

void BfsTree_draw(const BfsMoment *shown, Rect area) {
  Rect clip = Canvas_clip(&shown->frame->canvas, area);
  (TraceStep_has_found(&shown->moment) ? draw_route : draw_tree)(shown, area);
  shown->frame->canvas.clip = clip;
}
