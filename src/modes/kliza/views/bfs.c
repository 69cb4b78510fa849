#include "modes/kliza/views/bfs.h"

#include <string.h>

#include "base/i18n.h"
#include "gfx/widgets.h"
#include "kliza/trace/quiz.h"
#include "modes/kliza/bfs_narration.h"
#include "modes/kliza/draw/bfs_card.h"
#include "modes/kliza/draw/bfs_zooms.h"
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

/* Which panels stand beside the picture. */

/* The least size of the body at which each part appears. */
enum {
  HEIGHT_FOR_SMALL_MAP = 9,
  HEIGHT_FOR_LIVE_LINE = 14,
  HEIGHT_FOR_CODE = 26,
  HEIGHT_FOR_DEPTHS = 44,
};

enum { WIDEST_SIDE = 48 };

/* Cuts the code, the counts and a small map off the right. On request, the first two come first. */
static void draw_side(const BfsMoment *shown, Rect *body, bool clickable) {
  const App *app = shown->app;
  bool wanted =
      App_wants_panel(app, "code") || App_wants_panel(app, "map") || App_wants_panel(app, "depths");
  bool real = app->details && RealCode_shown(app, &KLIZA_PUZZLE, shown->run->method != METHOD_BFS);
  if (real && body->width < BFS_WIDTH_FOR_SIDE &&
      Panel_include(shown->app, shown->frame, "code", true)) {
    Rect below = Rect_cut_bottom(body, body->height >= HEIGHT_FOR_LIVE_LINE ? body->height / 3 : 1);
    code_panel(shown, &below);
  }
  if (!wanted || body->width < BFS_WIDTH_FOR_SIDE || (app->projector && !app->details))
    return;
  Rect side = Panel_cut_side(body, real ? body->width * 9 / 20 : body->width / 4, BFS_SIDE_WIDTH,
                             WIDEST_SIDE);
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
    BfsZooms_draw_depths(shown, Rect_cut_bottom(&side, mapped ? side.height * 2 / 5 : side.height));
  if (!mapped)
    return;
  RingMap map = BfsZooms_map(shown, clickable);
  Widget_heading(&shown->frame->canvas, &side, _("MAP"));
  RingMap_note_estimates(&shown->frame->canvas, &side, &map);
  RingMap_draw(shown->frame, side, &map);
}

/* A quiz, unless it is NULL, takes the place of the zoom's picture. */
static void draw_layout(const BfsMoment *shown, Rect body, Zoom zoom, const Quiz *quiz) {
  const App *app = shown->app;
  bool wants_opening = !app->lesson.lesson ||
                       strcmp(app->lesson.lesson->pages[app->lesson.page].panels, "goal") == 0;
  if (shown->step == 0 && !quiz && !app->details && wants_opening) {
    BfsZooms_draw_opening(shown, body, zoom);
    return;
  }
  if (quiz || zoom == ZOOM_STEP || (zoom == ZOOM_TREE && app->details))
    draw_side(shown, &body, !quiz);
  if (quiz) {
    Panel_picture(shown->frame, "question", body);
    draw_question(shown, quiz, body);
  } else {
    BfsZooms_draw(shown, body, zoom);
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
