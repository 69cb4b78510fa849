#include "modes/kliza/views/bfs.h"

#include <string.h>

#include "base/i18n.h"
#include "gfx/banner.h"
#include "gfx/widgets.h"
#include "kliza/trace/quiz.h"
#include "modes/kliza/bfs_narration.h"
#include "modes/kliza/draw/bfs_card.h"
#include "modes/kliza/draw/bfs_tree.h"
#include "modes/kliza/draw/board_picture.h"
#include "modes/kliza/draw/main_board.h"
#include "modes/kliza/draw/ring_map.h"
#include "modes/kliza/experiments.h"
#include "modes/kliza/hints.h"
#include "modes/kliza/state.h"
#include "modes/kliza/views/solution.h"
#include "puzzles/kliza/puzzle.h"
#include "ui/jobs.h"
#include "ui/panels.h"
#include "ui/real_code.h"
#include "ui/scene.h"
#include "ui/timeline/pace.h"
#include "ui/timeline/predict.h"
#include "ui/timeline/timeline.h"

/* The parts of the BFS view. Each fills the area that it is given. */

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
  for (Move move = MOVE_UP; move < MOVE_COUNT && area.width >= width; move++)
    if (Board_target(&board, move) >= 0 && skipped-- <= 0)
      draw_child(shown, Rect_cut_left(&area, width), &board, move);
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

/* Cuts only the rows that it needs off the top. In one row, it is the live line. */
static void code_panel(const BfsMoment *shown, Rect *area) {
  enum { REAL_CODE_HEIGHT = 20 };
  static const char *const step_names[] = {
      [TRACE_READY] = "begin", [TRACE_POPPED] = "pop",  [TRACE_QUEUED] = "push",
      [TRACE_SEEN] = "seen",   [TRACE_FOUND] = "found", [TRACE_TRACING] = "trace",
      [TRACE_GAVE_UP] = "loop"};
  Method method = shown->run->method;
  const ExampleCode *example = RealCode_shown(shown->app, &KLIZA_PUZZLE, method != METHOD_BFS);
  if (example) {
    RealCode_draw(shown->app, &shown->frame->canvas, Rect_cut_top(area, REAL_CODE_HEIGHT), example,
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

/* Predict's questions about a search, in words and as boards. */

static const Towards KEYS[QUIZ_CHOICES] = {TOWARDS_LEFT, TOWARDS_UP, TOWARDS_RIGHT};

static void word_question(const Quiz *quiz, const BoardTrace *run, Question *question) {
  static const char *const answers[][QUIZ_CHOICES] = {
      [QUIZ_REPEAT] = {N_("is A"), N_("new board"), N_("is B")},
      [QUIZ_NEXT] = {N_("board A"), N_("board B"), N_("board C")},
      [QUIZ_DEPTH] = {N_("one less"), N_("the same"), N_("one more")}};
  for (int i = 0; i < QUIZ_CHOICES; i++)
    question->answers[KEYS[i]] = _(answers[quiz->kind][i]);
  question->correct = 1U << KEYS[quiz->right];
  if (quiz->kind == QUIZ_NEXT) {
    question->text = Format_phrase(
        "%s", run->method == METHOD_A_STAR
                  ? _("Which is popped next? A tie goes to the deeper, then the older.")
                  : _("Which of these waiting boards is popped next?"));
    return;
  }
  TraceStep slide = TraceStep_at(run, quiz->step + 1);
  Board board;
  BoardTrace_board(run, slide.visit, &board);
  question->text = Format_phrase(
      quiz->kind == QUIZ_REPEAT ? _("Tile %d slides %s. Is that board new, or one already seen?")
                                : _("Tile %d slides %s. How does that board's depth compare?"),
      Board_slide(&board, slide.move), Move_word(slide.move));
}

typedef struct {
  int visit;
  Move slide; /* made on that board, or MOVE_COUNT */
  CardState state;
  Phrase name, note;
  bool right;
} Exhibit;

static Exhibit stored(const BoardTrace *run, int visit, CardState state, const char *name) {
  return (Exhibit){
      visit,
      MOVE_COUNT,
      state,
      Format_phrase("%s", name),
      Format_phrase(run->visits[visit].from_goal ? "g=%d" : "d=%d", run->visits[visit].depth),
      false};
}

static Exhibit exhibit(const BoardTrace *run, const Quiz *quiz, int index) {
  static const char *const letters[] = {"A", "B", "C"};
  TraceStep next = TraceStep_at(run, quiz->step + 1);
  int choice = quiz->choices[index];
  Exhibit shown = {next.visit, next.move, CARD_CURRENT, Format_phrase("%s", _("after")),
                   {"?"},      false};
  if (quiz->kind == QUIZ_NEXT) {
    const Visit *visit = &run->visits[choice];
    shown = stored(run, choice, CARD_WAITING, PHRASE("%s #%d", letters[index], choice + 1));
    if (run->method == METHOD_A_STAR)
      shown.note = Format_phrase("d=%d h=%d", visit->depth, visit->estimate - visit->depth);
  } else if (quiz->kind == QUIZ_REPEAT && index != QUIZ_NEW) {
    shown = stored(run, choice, CARD_EXPANDED, letters[index / 2]);
  } else if (quiz->kind == QUIZ_DEPTH && index < 2) {
    shown = index == 0 ? stored(run, run->visits[next.visit].parent, CARD_EXPANDED, _("parent"))
                       : stored(run, next.visit, CARD_EXPANDED, _("popped"));
  }
  shown.right = index == quiz->right;
  return shown;
}

/* What it takes to answer; a step later, the answer too. */
static void draw_question(const BfsMoment *shown, const Quiz *quiz, Rect area) {
  static const char *const headings[] = {[QUIZ_REPEAT] = N_("A AND B ARE SEEN; NO OTHER CAN MATCH"),
                                         [QUIZ_NEXT] = N_("WAITING; # IS THE ORDER OF ARRIVAL"),
                                         [QUIZ_DEPTH] = N_("BEFORE AND AFTER THE SLIDE")};
  Canvas *canvas = &shown->frame->canvas;
  Widget_heading(canvas, &area, _(headings[quiz->kind]));
  int width = area.width / QUIZ_CHOICES;
  int least = BoardPicture_miniature_size(shown->start).height;
  area = Rect_centre(area, area.width, max_int(width * 2 / 5, least) + 2);
  for (int i = 0; i < QUIZ_CHOICES; i++) {
    Exhibit own = exhibit(shown->run, quiz, i);
    Rect slot = Rect_cut_left(&area, width);
    bool marked = own.right && shown->step > quiz->step;
    Text_centre(canvas, Rect_cut_top(&slot, 1), marked ? ROLE_SUCCESS : ROLE_STRONG,
                PHRASE(marked ? " ✓ %s " : "%s", own.name.text));
    Rect note = Rect_cut_bottom(&slot, 1);
    if (own.slide == MOVE_COUNT || shown->step == quiz->step)
      Text_centre(canvas, note, ROLE_PLAIN, own.note.text);
    Board board;
    BoardTrace_board(shown->run, own.visit, &board);
    if (own.slide != MOVE_COUNT)
      Board_slide(&board, own.slide);
    BfsCard_draw(shown, slot, &board, -1, own.state);
  }
}

/* Which panels each zoom of the BFS view shows, and where. */

/* The least size of the body at which each part appears. */
enum {
  WIDTH_FOR_SIDE = 74,
  WIDTH_FOR_KEY = 64,
  HEIGHT_FOR_SMALL_MAP = 9,
  HEIGHT_FOR_LIVE_LINE = 14,
  HEIGHT_FOR_CODE = 26,
  HEIGHT_FOR_DEPTHS = 44,
  HEIGHT_FOR_LARGE_COUNT = 17,
  HEIGHT_FOR_TREE_HEADING = 8,
};

enum { SIDE_WIDTH = 31, WIDEST_SIDE = 48, KEY_WIDTH = 25 };

static RingMap map_of(const BfsMoment *shown, bool clickable) {
  return (RingMap){
      .run = shown->run, .rings = shown->rings, .step = shown->step, .clickable = clickable};
}

static void draw_depths(const BfsMoment *shown, Rect area) {
  Frontier frontier;
  TraceStep_frontier(shown->run, &shown->moment, &frontier);
  depths_panel(shown, &frontier, area);
}

/* Cuts the code, the counts and a small map off the right. On request, the first two come first. */
static void draw_side(const BfsMoment *shown, Rect *body, bool clickable) {
  const App *app = shown->app;
  bool wanted =
      App_wants_panel(app, "code") || App_wants_panel(app, "map") || App_wants_panel(app, "depths");
  bool real = app->details && RealCode_shown(app, &KLIZA_PUZZLE, shown->run->method != METHOD_BFS);
  if (real && body->width < WIDTH_FOR_SIDE &&
      Panel_include(shown->app, shown->frame, "code", true)) {
    Rect below = Rect_cut_bottom(body, body->height >= HEIGHT_FOR_LIVE_LINE ? body->height / 3 : 1);
    code_panel(shown, &below);
  }
  if (!wanted || body->width < WIDTH_FOR_SIDE || (app->projector && !app->details))
    return;
  Rect side =
      Panel_cut_side(body, real ? body->width * 9 / 20 : body->width / 4, SIDE_WIDTH, WIDEST_SIDE);
  int height = side.height;
  if (Panel_include(shown->app, shown->frame, "code",
                    app->details || app->lesson.lesson || height >= HEIGHT_FOR_CODE)) {
    code_panel(shown, &side);
    Rect_cut_top(&side, height >= HEIGHT_FOR_CODE);
  } else if (App_wants_panel(app, "code") && height >= HEIGHT_FOR_LIVE_LINE) {
    Rect line = Rect_cut_bottom(&side, 1);
    code_panel(shown, &line);
  }
  bool mapped = Panel_include(shown->app, shown->frame, "map",
                              height >= (app->details ? HEIGHT_FOR_DEPTHS : HEIGHT_FOR_SMALL_MAP));
  if (Panel_include(shown->app, shown->frame, "depths",
                    real ? height >= HEIGHT_FOR_CODE
                         : height >= (app->details ? HEIGHT_FOR_LIVE_LINE : HEIGHT_FOR_DEPTHS)))
    draw_depths(shown, Rect_cut_bottom(&side, mapped ? side.height * 2 / 5 : side.height));
  if (!mapped)
    return;
  RingMap map = map_of(shown, clickable);
  Widget_heading(&shown->frame->canvas, &side, _("MAP"));
  RingMap_note_estimates(&shown->frame->canvas, &side, &map);
  RingMap_draw(shown->frame, side, &map);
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
  if (shown->app->details)
    draw_side(shown, &body, true);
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
  RingMap map = map_of(shown, true);
  if (shown->app->details &&
      Panel_include(shown->app, shown->frame, "depths", body.width >= WIDTH_FOR_SIDE))
    draw_depths(shown, Rect_cut_right(&body, SIDE_WIDTH));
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
static void draw_opening(const BfsMoment *shown, Rect body, Zoom zoom) {
  Canvas *canvas = &shown->frame->canvas;
  Panel_picture(shown->frame, "ends", body);
  int spare = body.width - 2 * BoardPicture_miniature_size(shown->start).width;
  Rect between =
      ends_panel(shown, body, clamp_int(spare, 0, body.width / (zoom == ZOOM_MAP ? 2 : 7)));
  if (zoom == ZOOM_MAP) {
    RingMap map = map_of(shown, true);
    RingMap_note_estimates(canvas, &between, &map);
    RingMap_draw(shown->frame, between, &map);
    return;
  }
  draw_arrow(canvas, Rect_inset(between, between.width / 6, 0));
}

/* A quiz, unless it is NULL, takes the place of the zoom's picture. */
static void draw_layout(const BfsMoment *shown, Rect body, Zoom zoom, const Quiz *quiz) {
  const App *app = shown->app;
  bool wants_opening = !app->lesson.lesson ||
                       strcmp(app->lesson.lesson->pages[app->lesson.page].panels, "goal") == 0;
  if (shown->step == 0 && !quiz && !app->details && wants_opening) {
    draw_opening(shown, body, zoom);
    return;
  }
  if (quiz || zoom == ZOOM_STEP)
    draw_side(shown, &body, !quiz);
  if (quiz) {
    Panel_picture(shown->frame, "question", body);
    draw_question(shown, quiz, body);
  } else {
    (zoom == ZOOM_STEP ? draw_step : zoom == ZOOM_TREE ? draw_tree : draw_map)(shown, body);
  }
}

typedef struct {
  Quiz quiz;
  bool awaits_search;
} Watching;

#define WATCHING(app) VIEW_STATE(app, &BFS_VIEW, Watching)

static const Player *player(const App *app) {
  return BoardExperiments_in_use(app) ? &KLIZA(app)->explored->player : NULL;
}

static TraceStep moment_now(const App *app) {
  return TraceStep_at(BoardExperiments_in_use(app), (int)player(app)->position);
}

static bool has_found_goal(const App *app) {
  const BoardTrace *run = BoardExperiments_in_use(app);
  return run && run->found && player(app)->position >= run->search_steps;
}

static void offer(const App *app, Offers *offers) {
  if (has_found_goal(app))
    Offers_add_to_footer(offers, ACTION_ACCEPT, N_("replay this path"));
}

static void replay(App *app, StartPosition start_at) {
  const BoardTrace *run = BoardExperiments_in_use(app);
  const Explored *explored = KLIZA(app)->explored;
  int lower_bound = run->method == METHOD_STACK
                        ? Hints_peek(app, &explored->start, &explored->goal).lower
                        : run->path.length;
  Solution_show(app, &explored->start, &run->path, lower_bound, start_at);
}

static void act(App *app, Command command) {
  if (command.action == ACTION_ACCEPT)
    replay(app, (StartPosition){0});
  if (command.action != ACTION_PICK || !player(app))
    return;
  const Explored *explored = KLIZA(app)->explored;
  RingMap map = {.run = BoardExperiments_in_use(app), .rings = &explored->rings[explored->method]};
  int step = RingMap_step_at(&map, command);
  if (step == RINGS_NEVER)
    App_notify(app, ROLE_PLAIN, _("The search never reaches that place."));
  else
    Player_seek(App_writable(app, player(app)), step);
}

/* A stack's path may take hours to replay, so that is left to Enter. */
static void played_out(App *app) {
  enum { MOST_MOVES = 60 };
  if (has_found_goal(app) && !app->lesson.lesson &&
      BoardExperiments_in_use(app)->path.length <= MOST_MOVES)
    replay(app, (StartPosition){.playing = true});
}

static int64_t step_over(const App *app) {
  const BoardTrace *run = BoardExperiments_in_use(app);
  int pops = moment_now(app).pops;
  return pops < run->pop_count ? run->pops[pops].step : BoardTrace_length(run);
}

static bool ask(App *app, Question *question) {
  const BoardTrace *run = BoardExperiments_in_use(app);
  Quiz *quiz = &WATCHING(app)->quiz;
  if (!Quiz_next(quiz, run, (int)player(app)->position))
    return false;
  Player_seek(App_writable(app, player(app)), quiz->step);
  word_question(quiz, run, question);
  return true;
}

static void enter(App *app) {
  WATCHING(app)->awaits_search = true;
  BoardExperiments_prepare(app);
}

/* There is nothing to show without a search. One that is missing is started; and if that is
 * cancelled, or fails, the view gives way to Play. */
static void update(App *app) {
  bool *awaits = &WATCHING(app)->awaits_search;
  if (BoardExperiments_in_use(app) || !Kliza_is_solvable(app) || App_visible(app) != &BFS_VIEW)
    *awaits = false;
  else if (Jobs_has_task(app))
    *awaits = true;
  else if (!*awaits)
    enter(app);
  else if (App_top(app) == &BFS_VIEW)
    Scene_open_view(app, "play");
}

static BfsMoment moment_shown(const App *app, Frame *frame) {
  const Explored *explored = KLIZA(app)->explored;
  return (BfsMoment){.app = app,
                     .frame = frame,
                     .run = BoardExperiments_in_use(app),
                     .correct = &explored->runs[METHOD_BFS],
                     .rings = &explored->rings[explored->method],
                     .start = &explored->start,
                     .goal = &explored->goal,
                     .step = (int)player(app)->position,
                     .moment = moment_now(app)};
}

static void say(App *app, Frame *frame) {
  BfsMoment shown = moment_shown(app, frame);
  BfsNarration_say(&shown, player(app));
}

static void draw(const App *app, Frame *frame, Rect body) {
  if (MainBoard_explain_if_unsolvable(app, frame, body))
    return;
  if (!player(app)) {
    Frame_say(frame, ROLE_PLAIN, "%s…", _("Running the search"));
    return;
  }
  BfsMoment shown = moment_shown(app, frame);
  draw_layout(&shown, body, player(app)->zoom, Predict_is_on(app) ? &WATCHING(app)->quiz : NULL);
  BfsNarration_say(&shown, player(app));
}

static const Timeline TIMELINE = {.player = player,
                                  .counter = N_("step"),
                                  .step_over = step_over,
                                  .say = say,
                                  .played_out = played_out,
                                  .ask = ask};

const View BFS_VIEW = {
    .name = "bfs",
    .title = "BFS",
    .about =
        N_("A real breadth-first search from the position in Play. It pops "
           "the oldest board and queues each new board that a slide leads "
           "to. d is a board's depth, g its depth from the goal, and f the "
           "estimate of A*. A milestone is a new depth. On the map, a ring holds the boards at one "
           "distance from the start, and a click goes to the step that reaches a place."),
    .state_size = sizeof(Watching),
    .enter = enter,
    .update = update,
    .offer = offer,
    .act = act,
    .draw = draw,
    .timeline = &TIMELINE,
    .zooms = true,
    .reveals = true};
