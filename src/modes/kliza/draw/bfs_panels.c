#include "modes/kliza/draw/bfs_panels.h"

#include "base/i18n.h"
#include "gfx/widgets.h"
#include "modes/kliza/draw/bfs_card.h"
#include "modes/kliza/draw/board_picture.h"
#include "ui/real_code.h"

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

Rect BfsPanel_ends(const BfsMoment *shown, Rect area, int between) {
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

void BfsPanel_expansion(const BfsMoment *shown, Rect area) {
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
  for (Move move = MOVE_UP; move < MOVE_COUNT && area.width >= width; move++)
    if (Board_target(&board, move) >= 0 && skipped-- <= 0)
      draw_child(shown, Rect_cut_left(&area, width), &board, move);
}

void BfsPanel_trace(const BfsMoment *shown, Rect area) {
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

void BfsPanel_queue(const BfsMoment *shown, const Frontier *frontier, Rect area) {
  Canvas *canvas = &shown->frame->canvas;
  Method method = shown->run->method;
  Phrase heading =
      Format_phrase(method == METHOD_STACK ? _("STACK: %s waiting") : _("QUEUE: %s waiting"),
                    COUNT(frontier->waiting));
  /* The other two methods may store a board twice. */
  if (method != METHOD_NO_SEEN && method != METHOD_A_STAR)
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
               method == METHOD_BFS || method == METHOD_NO_SEEN || method == METHOD_BOTH_ENDS
                   ? _("newest in")
                   : _("last out"));
  for (int i = 0; i < cards; i++) {
    if (i == from_front && frontier->waiting > cards)
      Text_left(canvas, Rect_centre(Rect_cut_left(&area, 2), 2, 2), ROLE_FAINT, "··");
    draw_waiting(shown, Rect_cut_left(&area, width),
                 i < from_front ? frontier->front[i] : frontier->back[cards - 1 - i]);
  }
}

enum {
  LINE_SOLVED,
  LINE_BEGIN,
  LINE_PARENTS,
  LINE_DEPTHS,
  LINE_LOOP,
  LINE_POP,
  LINE_GOAL,
  LINE_SLIDES,
  LINE_COMPARE,
  LINE_KNOWN,
  LINE_MEET,
  LINE_SEEN,
  LINE_PARENT,
  LINE_PUSH,
  CODE_LINES
};

/* Python, in at most 29 columns: the correct search, then the lines that each experiment puts in
 * its place. An empty line removes one. */
static const char *const CODE[METHOD_COUNT][CODE_LINES] = {
    [METHOD_BFS] = {[LINE_BEGIN] = "queue = deque([start])",
                    [LINE_PARENTS] = "parent = {start: None}",
                    [LINE_LOOP] = "while queue:",
                    [LINE_POP] = "  s = queue.popleft()",
                    [LINE_GOAL] = "  if s==goal: return path(s)",
                    [LINE_SLIDES] = "  for t in slides(s):",
                    [LINE_SEEN] = "    if t in parent: continue",
                    [LINE_PARENT] = "    parent[t] = s",
                    [LINE_PUSH] = "    queue.append(t)"},
    /* Overwriting a parent would make a loop, which path() would never leave. */
    [METHOD_NO_SEEN] =
        {[LINE_SEEN] = "!    # no check for seen", [LINE_PARENT] = "!    parent.setdefault(t, s)"},
    [METHOD_STACK] = {[LINE_POP] = "!  s = queue.pop()  # newest"},
    [METHOD_BOTH_ENDS] = {[LINE_SOLVED] = "!if start == goal: return []",
                          [LINE_BEGIN] = "!queue = deque([start, goal])",
                          [LINE_PARENTS] = "!parent = dict.fromkeys(queue)",
                          [LINE_GOAL] = "",
                          [LINE_COMPARE] = "    if t in parent:",
                          [LINE_KNOWN] = "!      if root(t) != root(s):",
                          [LINE_MEET] = "!        return join(s, t)",
                          [LINE_SEEN] = "      continue"},
    [METHOD_A_STAR] = {[LINE_BEGIN] = "!queue = {start}",
                       [LINE_DEPTHS] = "!d = {start: 0}",
                       [LINE_POP] = "!  s = pop_least(d + h, -d)",
                       [LINE_COMPARE] = "!    n = d[s] + 1",
                       [LINE_KNOWN] = "!    if t in d and d[t] <= n:",
                       [LINE_SEEN] = "!      continue",
                       [LINE_PARENT] = "!    parent[t] = s; d[t] = n",
                       [LINE_PUSH] = "!    queue.add(t)"},
};

void BfsPanel_code(const BfsMoment *shown, Rect *area) {
  enum { REAL_CODE_HEIGHT = 20 };
  static const char *const step_names[] = {
      [TRACE_READY] = "begin", [TRACE_POPPED] = "pop",  [TRACE_QUEUED] = "push",
      [TRACE_SEEN] = "seen",   [TRACE_FOUND] = "found", [TRACE_TRACING] = "trace",
      [TRACE_GAVE_UP] = "loop"};
  Method method = shown->run->method;
  const Sample *sample = RealCode_shown(shown->app, PUZZLE_BOARDS, method != METHOD_BFS);
  if (sample) {
    RealCode_draw(shown->app, &shown->frame->canvas, Rect_cut_top(area, REAL_CODE_HEIGHT), sample,
                  step_names[shown->moment.kind]);
    return;
  }
  const char *lines[CODE_LINES];
  for (int i = 0; i < CODE_LINES; i++) {
    const char *line = CODE[method][i] ? CODE[method][i] : CODE[METHOD_BFS][i];
    lines[i] = line && line[0] ? line : NULL;
  }
  int found = method != METHOD_BOTH_ENDS    ? LINE_GOAL
              : shown->run->path.length > 0 ? LINE_MEET
                                            : LINE_SOLVED;
  const int line_of[] = {
      [TRACE_READY] = LINE_BEGIN, [TRACE_POPPED] = LINE_POP, [TRACE_QUEUED] = LINE_PUSH,
      [TRACE_SEEN] = LINE_SEEN,   [TRACE_FOUND] = found,     [TRACE_TRACING] = found,
      [TRACE_GAVE_UP] = LINE_LOOP};
  if (area->height > 1)
    Widget_heading(&shown->frame->canvas, area, _("CODE"));
  else
    for (int i = 0; i < CODE_LINES; i++)
      lines[i] = i == line_of[shown->moment.kind] ? lines[i] : NULL;
  Widget_code(&shown->frame->canvas, area, lines, CODE_LINES, line_of[shown->moment.kind]);
}

void BfsPanel_depths(const BfsMoment *shown, const Frontier *frontier, Rect area) {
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
