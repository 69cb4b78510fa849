/* A user's program on a board, in the pictures of our own search. */
#include "addons/watch_pictures.h"
#include "base/i18n.h"
#include "gfx/widgets.h"
#include "modes/kliza/draw/bfs_zooms.h"
#include "modes/kliza/draw/board_picture.h"
#include "puzzles/kliza/puzzle.h"
#include "ui/race_picture.h"
#include "watch/board_replay.h"

static const BoardReplay *boards_of(const Replay *replay) {
  return (const BoardReplay *)replay;
}

static Replay *make(const Recording *recording, const Problem *problem, Progress *progress) {
  return (Replay *)BoardReplay_new(recording, problem, progress);
}

static void free_replay(Replay *replay) {
  BoardReplay_free((BoardReplay *)replay);
}

static bool is_at_stray(const BoardReplay *boards, int step) {
  return boards->stray && step >= Replay_length(&boards->replay) - 1;
}

/* The popped board beside the one that no slide makes of it, with the tile that jumped. */
static void draw_stray(const BfsMoment *shown, Rect area, BoardDigits stray) {
  enum { WIDEST = 72, TALLEST = 17 };
  Board pair[2];
  BoardTrace_board(shown->run, shown->moment.visit, &pair[0]);
  BoardDigits_board(stray, &pair[1]);
  area = Rect_centre(area, WIDEST, min_int(TALLEST, area.width / 4 + 1));
  int width = area.width / 2;
  for (int i = 0; i < LENGTH(pair); i++) {
    Rect slot = Rect_cut_left(&area, width);
    Text_centre(&shown->frame->canvas, Rect_cut_bottom(&slot, 1), i ? ROLE_BAD : ROLE_STRONG,
                i ? _("queued") : _("popped"));
    BfsCard_draw(shown, slot, &pair[i], pair[0].gap == pair[1].gap ? -1 : pair[!i].gap,
                 i ? CARD_WAITING : CARD_CURRENT);
  }
}

static void draw(const App *app, Frame *frame, Rect area, const Replay *replay, int step,
                 Zoom zoom) {
  const BoardReplay *boards = boards_of(replay);
  BfsMoment shown = {.app = app,
                     .frame = frame,
                     .run = &boards->theirs,
                     .rings = &boards->their_rings,
                     .start = &boards->start,
                     .goal = &boards->goal,
                     .step = step};
  if (boards->theirs.pop_count == 0 || (step == 0 && zoom != ZOOM_MAP)) {
    BfsZooms_draw_opening(&shown, area, ZOOM_STEP);
    return;
  }
  shown.moment = TraceStep_at(shown.run, step);
  if (is_at_stray(boards, step) && zoom == ZOOM_STEP)
    draw_stray(&shown, area, boards->stray);
  else
    BfsZooms_draw(&shown, area, zoom);
}

static bool say(Frame *frame, const Replay *replay, int step) {
  const BoardReplay *boards = boards_of(replay);
  const BoardTrace *run = &boards->theirs;
  if (run->pop_count == 0)
    return false;
  TraceStep now = TraceStep_at(run, step);
  const Visit *popped = &run->visits[now.visit];
  Board board;
  BoardTrace_board(run, now.visit, &board);
  Frame_headline(frame, popped->depth < 1000 ? "DEPTH %d" : "D=%d", popped->depth);
  if (is_at_stray(boards, step))
    Frame_say(frame, ROLE_WARNING, "%s",
              _("It queues a board that no single slide makes from the one that it popped."));
  else if (now.kind != TRACE_POPPED)
    Frame_say(frame, ROLE_PLAIN,
              TraceStep_earlier_copy(run, &now) < 0
                  ? _("It slides %d %s, and queues that board.")
                  : _("It slides %d %s, and queues a board that it has queued before."),
              Board_slide(&board, now.move), Move_word(now.move));
  else if (!popped->from_goal && Board_equal(&board, &boards->goal))
    Frame_say(frame, ROLE_GOOD, _("It pops the goal, at depth %d."), popped->depth);
  else
    Frame_say(frame, ROLE_PLAIN,
              popped->from_goal ? _("It pops a board at depth %d from the goal.")
                                : _("It pops a board at depth %d."),
              popped->depth);
  return true;
}

static int step_picked(const Replay *replay, Command click) {
  const BoardReplay *boards = boards_of(replay);
  int step =
      RingMap_step_at(&(RingMap){.run = &boards->theirs, .rings = &boards->their_rings}, click);
  return step == RINGS_NEVER ? 0 : max_int(step, 1);
}

static void describe_race(const Replay *replay, Race *race) {
  race->lengths[CORRECT] = boards_of(replay)->ours.pop_count;
  race->answer_label = _("moves");
  race->labels[0] = _("boards popped");
  race->labels[1] = _("boards stored");
  race->labels[2] = _("waiting");
}

static RingMap map_at(const Replay *replay, int lane, int64_t count) {
  const BoardReplay *boards = boards_of(replay);
  const Rings *rings[LANES] = {&boards->our_rings, &boards->their_rings};
  const BoardTrace *run = lane == CORRECT ? &boards->ours : &boards->theirs;
  return (RingMap){.run = run,
                   .rings = rings[lane],
                   .beside = rings[!lane],
                   .step =
                       count < run->pop_count ? run->pops[count].step - 1 : BoardTrace_length(run)};
}

static Tally seek(Replay *replay, int lane, int64_t count) {
  RingMap map = map_at(replay, lane, count);
  TraceStep now = TraceStep_at(map.run, map.step);
  return (Tally){{now.pops, now.visits, TraceStep_waiting(map.run, &now)},
                 lane == CORRECT && now.pops == map.run->pop_count
                     ? Format_count(boards_of(replay)->distance)
                     : (Word){"-"}};
}

static const char *draw_lane(const App *app, Frame *frame, Rect area, const Replay *replay,
                             int lane, int64_t count) {
  (void)app;
  RingMap map = map_at(replay, lane, count);
  RingMap_draw(frame, area, &map);
  return _("a ring: the boards at one distance from the start");
}

const WatchPictures WATCH_BOARDS = {
    .puzzle = &KLIZA_PUZZLE,
    .make = make,
    .free = free_replay,
    .draw = draw,
    .say = say,
    .step_picked = step_picked,
    .captions = {N_("Your program goes on, and the line that it is on is lit."),
                 N_("Each new board hangs from its parent, one move deeper."),
                 N_("Each ring holds the boards that are one more move away.")},
    .race_rule = N_("Both pop one board at a time."),
    .race_result = N_("Boards popped: ours %s, yours %s."),
    .describe_race = describe_race,
    .seek = seek,
    .draw_lane = draw_lane};
