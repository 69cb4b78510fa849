#include "modes/kliza/draw/bfs_zooms.h"

#include "base/i18n.h"
#include "gfx/banner.h"
#include "gfx/widgets.h"
#include "modes/kliza/draw/bfs_tree.h"
#include "modes/kliza/draw/board_picture.h"
#include "ui/panels.h"

/* The panels. Each fills the area that it is given. */

/* Takes up the slack around miniatures, so that their captions stay close. */
static Rect fit_to_cards(const BfsMoment *shown, Rect area, int caption_rows) {
  int rows = BoardPicture_miniature_size(shown->start).height;
  if (area.height - caption_rows >= (shown->app->projector ? 2 : 3) * shown->start->rows)
    return Rect_centre(
        area, area.width,
        clamp_int(area.width / 10, 2 * shown->start->rows, area.height - caption_rows - 1) +
            caption_rows);
  Rect_cut_top(&area, area.height > rows + caption_rows + 1);
  return Rect_cut_top(&area, rows + caption_rows);
}

static int cards_that_fit(const BfsMoment *shown, Rect area) {
  Rect size = BoardPicture_miniature_size(shown->start);
  int width = area.height >= 2 * shown->start->rows ? max_int(2 * size.width + 1, 2 * area.height)
                                                    : size.width + 1;
  return max_int((area.width + 1) / width, 1);
}

static void draw_end(const BfsMoment *shown, Rect area, const Board *board, CardState state) {
  Canvas *canvas = &shown->frame->canvas;
  bool fits = BoardPicture_fits(canvas, board, area.width, area.height - 1);
  Rect small = BoardPicture_miniature_size(board);
  int width = fits ? BoardPicture_width(canvas, board, area.width, area.height - 1) : small.width;
  area = Rect_centre(area, area.width, 2 + (fits ? max_int(width / 2, board->rows) : small.height));
  Rect title = Rect_centre(Rect_cut_top(&area, 1), width, 1);
  Canvas_fill(canvas, title, BfsCard_fill(state));
  Text_centre(canvas, title, ROLE_STRONG, state == CARD_START ? _("start") : _("goal"));
  BoardPicture picture = BoardPicture_of(board, shown->goal);
  if (fits)
    BoardPicture_draw(shown->frame, area, &picture);
  else
    BoardPicture_miniature(canvas, area, &picture);
}

/* What is being looked for: the start and the goal, as large as fits, with `between` columns left
 * between them. Returns those. */
static Rect ends_panel(const BfsMoment *shown, Rect area, int between) {
  area = Rect_centre(area, between + 4 * area.height + 8, area.height);
  int width = (area.width - between) / 2;
  draw_end(shown, Rect_cut_left(&area, width), shown->start, CARD_START);
  draw_end(shown, Rect_cut_right(&area, width), shown->goal, CARD_GOAL);
  return area;
}

static void draw_child(const BfsMoment *shown, Rect slot, Board *board, Move move) {
  Canvas *canvas = &shown->frame->canvas;
  const TraceStep *moment = &shown->moment;
  bool tried = moment->tried >> move & 1;
  bool queued = tried && (shown->run->pops[moment->pops - 1].queued >> move & 1);
  bool current = tried && move == moment->move;
  CardState state = queued ? CARD_WAITING : tried ? CARD_REPEAT : CARD_UNTRIED;
  int moved_to = board->gap;
  Rect verdict = Rect_cut_bottom(&slot, 1);
  int tile = Board_slide(board, move);
  Text_centre(canvas, Rect_cut_bottom(&slot, 1), current ? ROLE_STRONG : ROLE_FAINT,
              PHRASE(current ? "[%d%s]" : "%d%s", tile, Move_arrow(move)));
  BfsCard_draw(shown, slot, board, moved_to, state);
  Board_slide(board, Move_opposite(move));
  Text_centre(canvas, verdict,
              queued  ? ROLE_MOVING
              : tried ? ROLE_BAD
                      : ROLE_FAINT,
              !tried                               ? _("not yet")
              : !queued                            ? _("seen")
              : shown->run->method == METHOD_STACK ? _("pushed")
                                                   : _("queued"));
}

/* The board just popped, and where its slides lead. */
static void expansion_panel(const BfsMoment *shown, Rect area) {
  Canvas *canvas = &shown->frame->canvas;
  const TraceStep *moment = &shown->moment;
  const Visit *visit = &shown->run->visits[moment->visit];
  if (area.height > 5)
    Widget_heading(canvas, &area,
                   moment->pops == 0
                       ? _("THE START")
                       : PHRASE(visit->from_goal ? _("EXPANDING DEPTH %s, FROM THE GOAL")
                                                 : _("EXPANDING DEPTH %s"),
                                COUNT(visit->depth)));
  area = fit_to_cards(shown, area, 2);
  Board board;
  BoardTrace_board(shown->run, moment->visit, &board);
  int slots = clamp_int((area.width - 1) / (BoardPicture_miniature_size(&board).width + 1), 2,
                        1 + MOVE_COUNT);
  int width = (area.width - 1) / slots;
  Rect parent = Rect_cut_left(&area, width);
  Rect caption = Rect_cut_bottom(&parent, 2);
  BfsCard_draw(shown, parent, &board, -1, CARD_CURRENT);
  if (moment->pops == 0)
    return;
  Text_centre(canvas, caption, ROLE_STRONG, _("popped"));
  Rect arrow = Rect_cut_left(&area, 1);
  Text_left(canvas, Rect_centre((Rect){arrow.x, parent.y, 1, parent.height}, 1, 1), ROLE_ACCENT,
            "►");
  /* Where not all fit, the earliest give way to the one being tried. */
  int skipped = __builtin_popcount(moment->tried) - (slots - 1);
  const Pop *pop = &shown->run->pops[moment->pops - 1];
  bool is_recorded = shown->run->is_recorded;
  for (int i = 0; i < (is_recorded ? Pop_slides(pop) : MOVE_COUNT) && area.width >= width; i++) {
    Move move = is_recorded ? Pop_slide(pop, i) : (Move)i;
    if (Board_target(&board, move) >= 0 && skipped-- <= 0)
      draw_child(shown, Rect_cut_left(&area, width), &board, move);
  }
}

/* The chain of parents from the goal back to the start. */
static void trace_panel(const BfsMoment *shown, Rect area) {
  Canvas *canvas = &shown->frame->canvas;
  const Path *path = &shown->run->path;
  if (area.height > 5)
    Widget_heading(canvas, &area,
                   PHRASE(_("TRACING BACK A PATH OF LENGTH %s"), COUNT(path->length)));
  area = fit_to_cards(shown, area, 2);
  Rect captions = Rect_cut_bottom(&area, 2);
  int slots = min_int(cards_that_fit(shown, area), 1 + MOVE_COUNT);
  int width = (area.width - 2) / slots;
  int reached = path->length - shown->moment.traced;
  int first = clamp_int(reached, 0, path->length - slots + 1);
  Board board;
  Board_copy(&board, shown->goal);
  Path_walk(path, &board, path->length, reached);
  for (int depth = reached; depth <= path->length && depth < first + slots; depth++) {
    Rect slot = {area.x + (depth - first) * width, area.y, width, area.height};
    /* The last place always shows the goal. */
    if (slots > 1 && depth == first + slots - 1 && depth < path->length) {
      Text_left(canvas, Rect_centre((Rect){slot.x, slot.y, 2, slot.height}, 2, 1), ROLE_FAINT,
                "··");
      slot.x += 2;
      Board_copy(&board, shown->goal);
      depth = path->length;
    }
    BfsCard_draw(shown, slot, &board,
                 depth < path->length ? Board_target(&board, path->moves[depth]) : -1,
                 depth == path->length ? CARD_GOAL
                 : depth == 0          ? CARD_START
                                       : CARD_ROUTE);
    Rect caption = {slot.x, captions.y, width, 1};
    Text_centre(canvas, caption, depth == reached ? ROLE_SELECTED : ROLE_FAINT,
                depth == path->length ? _("goal")
                : depth == 0          ? _("start")
                                      : PHRASE("d=%d", depth));
    if (depth == path->length)
      break;
    caption.y++;
    Text_centre(
        canvas, caption, ROLE_STRONG,
        PHRASE("%d%s", Board_slide(&board, path->moves[depth]), Move_arrow(path->moves[depth])));
  }
}

static void draw_waiting(const BfsMoment *shown, Rect slot, int visit) {
  const Visit *waiting = &shown->run->visits[visit];
  Board board;
  BoardTrace_board(shown->run, visit, &board);
  bool fresh = shown->moment.kind == TRACE_QUEUED && visit == shown->moment.visits - 1;
  Phrase caption = shown->run->method == METHOD_A_STAR
                       ? Format_phrase("f=%d", waiting->estimate)
                       : Format_phrase(waiting->from_goal ? "g=%d" : "d=%d", waiting->depth);
  Text_centre(&shown->frame->canvas, Rect_cut_bottom(&slot, 1), fresh ? ROLE_MOVING : ROLE_FAINT,
              PHRASE("%s%s", fresh ? "+" : "", caption.text));
  BfsCard_draw(shown, slot, &board, -1, CARD_WAITING);
}

static void queue_panel(const BfsMoment *shown, const Frontier *frontier, Rect area) {
  Canvas *canvas = &shown->frame->canvas;
  Method method = shown->run->method;
  Phrase heading =
      Format_phrase(method == METHOD_STACK ? _("STACK: %s waiting") : _("QUEUE: %s waiting"),
                    COUNT(frontier->waiting));
  /* The others may store a board twice. */
  if (method != METHOD_NO_SEEN && method != METHOD_A_STAR && !shown->run->is_recorded)
    heading = Format_phrase(_("%s, %s seen"), heading.text, COUNT(shown->moment.visits));
  Widget_heading(canvas, &area, heading.text);
  if (area.height <= BoardPicture_miniature_size(shown->start).height)
    return;
  Rect ends =
      Rect_cut_top(&area, area.height > BoardPicture_miniature_size(shown->start).height + 1);
  area = fit_to_cards(shown, area, 1);
  int slots = clamp_int(cards_that_fit(shown, (Rect){0, 0, area.width - 2, area.height - 1}), 2,
                        2 * FRONTIER_ENDS);
  int width = (area.width - 2) / slots;
  int cards = min_int(frontier->waiting, slots);
  int from_front = (cards + 1) / 2;
  Text_left(canvas, ends, ROLE_FAINT, _("next out"));
  if (cards > 1)
    Text_right(canvas, Rect_cut_left(&ends, max_int(cards * width + 2, 28)), ROLE_FAINT,
               BoardTrace_is_fifo(shown->run) ? _("newest in") : _("last out"));
  for (int i = 0; i < cards; i++) {
    if (i == from_front && frontier->waiting > cards)
      Text_left(canvas, Rect_centre(Rect_cut_left(&area, 2), 2, 2), ROLE_FAINT, "··");
    draw_waiting(shown, Rect_cut_left(&area, width),
                 i < from_front ? frontier->front[i] : frontier->back[cards - 1 - i]);
  }
}

static void depths_panel(const BfsMoment *shown, const Frontier *frontier, Rect area) {
  Canvas *canvas = &shown->frame->canvas;
  Widget_heading(canvas, &area, _("BOARDS PER DEPTH"));
  int bars = frontier->deepest / frontier->depths_per_bar + 1;
  area.height = min_int(area.height, bars + 1);
  if (area.height > 3)
    Text_left(canvas, Rect_cut_bottom(&area, 1), ROLE_FAINT, _("▆ expanded  ░ waiting"));
  int most = 1;
  for (int bar = 0; bar < bars; bar++)
    most = max_int(most, frontier->expanded_at[bar] + frontier->waiting_at[bar]);
  for (int bar = max_int(bars - area.height, 0); bar < bars; bar++) {
    Rect row = Rect_cut_top(&area, 1);
    Text_right(canvas, Rect_cut_left(&row, frontier->deepest < 100 ? 3 : 7), ROLE_FAINT,
               PHRASE("%d ", bar * frontier->depths_per_bar));
    Text_right(canvas, Rect_cut_right(&row, 8), ROLE_PLAIN,
               COUNT(frontier->expanded_at[bar] + frontier->waiting_at[bar]));
    Widget_bar(canvas, row, frontier->expanded_at[bar], frontier->waiting_at[bar], most,
               ROLE_ACCENT);
  }
}

/* Which panels each zoom shows, and where. */

/* The least size of the body at which each part appears. */
enum { WIDTH_FOR_KEY = 64, HEIGHT_FOR_LARGE_COUNT = 17, HEIGHT_FOR_TREE_HEADING = 8 };

enum { KEY_WIDTH = 25 };

RingMap BfsZooms_map(const BfsMoment *shown, bool clickable) {
  return (RingMap){
      .run = shown->run, .rings = shown->rings, .step = shown->step, .clickable = clickable};
}

void BfsZooms_draw_depths(const BfsMoment *shown, Rect area) {
  Frontier frontier;
  TraceStep_frontier(shown->run, &shown->moment, &frontier);
  depths_panel(shown, &frontier, area);
}

/* The rows that a strip of cards across this width can use, with its heading and captions. */
static int strip_height(const BfsMoment *shown, int width) {
  int rows = BoardPicture_miniature_size(shown->start).height;
  return max_int(rows, min_int(width / 10, 4 * shown->start->rows + 1)) + 4;
}

static void draw_step(const BfsMoment *shown, Rect body) {
  enum { TREE_ROWS = 11 };
  Rect whole = body;
  Panel_picture(shown->frame, "slides", whole);
  int least = BoardPicture_miniature_size(shown->start).height + 3;
  Rect top = Rect_cut_top(
      &body, body.height < 2 * least - 1
                 ? body.height - 1
                 : clamp_int(shown->app->projector ? body.height : strip_height(shown, body.width),
                             least, body.height / 2));
  (TraceStep_has_found(&shown->moment) ? trace_panel : expansion_panel)(shown, top);
  Rect_cut_top(&body, body.height > least + 1 && !shown->app->projector);
  /* The strip above never takes more than this, so a larger window cannot lose the tree. */
  int above = max_int(strip_height(shown, INT16_MAX), least) + 1;
  if (Panel_include(shown->app, shown->frame, "tree",
                    !shown->app->projector &&
                        whole.height >= min_int(above, 2 * least + 3) + least + 1 + TREE_ROWS)) {
    Rect tree = Rect_cut_bottom(&body, body.height - least - 1);
    Widget_heading(&shown->frame->canvas, &tree, _("TREE"));
    BfsTree_draw(shown, tree);
  }
  Frontier frontier;
  TraceStep_frontier(shown->run, &shown->moment, &frontier);
  Frame_panel(shown->frame, "queue");
  queue_panel(shown, &frontier, body);
}

static int depth_shown(const BfsMoment *shown) {
  return TraceStep_has_found(&shown->moment) ? shown->run->path.length
                                             : shown->run->visits[shown->moment.visit].depth;
}

static Phrase tally(const BfsMoment *shown) {
  return Format_phrase(_("%s stored, depth %s"), COUNT(shown->moment.visits),
                       COUNT(depth_shown(shown)));
}

static void draw_tree(const BfsMoment *shown, Rect body) {
  Panel_picture(shown->frame, "tree", body);
  if (body.height >= HEIGHT_FOR_TREE_HEADING)
    Widget_heading(&shown->frame->canvas, &body, tally(shown).text);
  BfsTree_draw(shown, body);
}

static void draw_counts(const BfsMoment *shown, Rect area, const RingMap *map) {
  enum { COUNT_ROWS = 1, KEY_ROWS = 6 };
  Canvas *canvas = &shown->frame->canvas;
  const TraceStep *now = &shown->moment;
  int height = area.height;
  bool large = height >= HEIGHT_FOR_LARGE_COUNT && Canvas_has_pixels(canvas);
  int large_rows = area.width >= 2 * KEY_WIDTH ? 6 : 3;
  area = Rect_centre(area, area.width, (large ? large_rows + 2 : 1) + COUNT_ROWS + 1 + KEY_ROWS);
  if (large) {
    Banner_or_text(canvas, Rect_cut_top(&area, large_rows), ROLE_STRONG, PHRASE("%d", now->visits),
                   max_int(Format_digits(shown->run->visit_count), 4));
    Text_centre(canvas, Rect_cut_top(&area, 2), ROLE_FAINT,
                P_("board stored", "boards stored", now->visits));
  }
  area = Rect_centre(area, KEY_WIDTH, area.height);
  if (!large)
    Widget_fact(canvas, &area, _("boards stored"), ROLE_STRONG, COUNT(now->visits));
  Widget_fact(canvas, &area, TraceStep_has_found(now) ? _("moves") : _("depth"), ROLE_STRONG,
              COUNT(depth_shown(shown)));
  Rect_cut_top(&area, 1);
  Frame_panel(shown->frame, "key");
  RingMap_draw_key(canvas, &area, map);
}

static void draw_map(const BfsMoment *shown, Rect body) {
  Canvas *canvas = &shown->frame->canvas;
  RingMap map = BfsZooms_map(shown, true);
  if (shown->app->details &&
      Panel_include(shown->app, shown->frame, "depths", body.width >= BFS_WIDTH_FOR_SIDE))
    BfsZooms_draw_depths(shown, Rect_cut_right(&body, BFS_SIDE_WIDTH));
  RingMap_note_estimates(canvas, &body, &map);
  if (body.width >= WIDTH_FOR_KEY) {
    int key = body.width >= 6 * KEY_WIDTH ? 2 * KEY_WIDTH : KEY_WIDTH;
    body =
        Rect_centre(body, RingMap_width(&map, body.height) + 2 * PANEL_GUTTER + key, body.height);
    Frame_panel(shown->frame, "counts");
    draw_counts(shown, Rect_cut_right(&body, key), &map);
    Rect_cut_right(&body, PANEL_GUTTER);
  } else {
    Text_centre(canvas, Rect_cut_bottom(&body, 1), ROLE_STRONG, tally(shown).text);
  }
  Panel_picture(shown->frame, "map", body);
  RingMap_draw(shown->frame, body, &map);
}

static void draw_arrow(Canvas *canvas, Rect area) {
  if (!Canvas_has_pixels(canvas)) {
    Text_centre(canvas, Rect_centre(area, area.width, 1), ROLE_STRONG, "─→");
    return;
  }
  int head = min_int(area.width / 2, area.height);
  for (int left = 1; left <= area.width; left++) {
    int half = left <= head ? left : max_int(head / 3, 1);
    Canvas_fill_pixels(
        canvas, (Rect){area.x + area.width - left, 2 * area.y + area.height - half, 1, 2 * half},
        ROLE_UNTRIED);
  }
}

/* Between the start and the goal lies the map, or else an arrow. */
void BfsZooms_draw_opening(const BfsMoment *shown, Rect body, Zoom zoom) {
  Canvas *canvas = &shown->frame->canvas;
  Panel_picture(shown->frame, "ends", body);
  int spare = body.width - 2 * BoardPicture_miniature_size(shown->start).width;
  Rect between =
      ends_panel(shown, body, clamp_int(spare, 0, body.width / (zoom == ZOOM_MAP ? 2 : 7)));
  if (zoom == ZOOM_MAP) {
    RingMap map = BfsZooms_map(shown, true);
    RingMap_note_estimates(canvas, &between, &map);
    RingMap_draw(shown->frame, between, &map);
    return;
  }
  draw_arrow(canvas, Rect_inset(between, between.width / 6, 0));
}

void BfsZooms_draw(const BfsMoment *shown, Rect body, Zoom zoom) {
  (zoom == ZOOM_STEP ? draw_step : zoom == ZOOM_TREE ? draw_tree : draw_map)(shown, body);
}
