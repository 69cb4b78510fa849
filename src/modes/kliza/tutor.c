#include "modes/kliza/tutor.h"

#include "base/i18n.h"
#include "gfx/widgets.h"

bool Tutor_start(Tutor *tutor, const Board *goal, HumanMethod method) {
  Tutor_stop(tutor);
  bool suits = HumanPlan_make(&tutor->plan, goal, method);
  tutor->last = tutor->plan.count - 1;
  return suits;
}

void Tutor_stop(Tutor *tutor) {
  HumanPlan_free(&tutor->plan);
  *tutor = (Tutor){0};
}

void Tutor_follow(Tutor *tutor, const Board *board) {
  uint64_t hash = Board_hash(board);
  if (tutor->plan.count == 0 || hash == tutor->seen)
    return;
  int before = tutor->advice.stage;
  tutor->seen = hash;
  tutor->broken = GAP;
  if (!Advice_next(&tutor->plan, board, &tutor->advice))
    tutor->advice.stage = tutor->plan.count;
  if (tutor->advice.stage >= before)
    return;
  const HumanStage *stage = &tutor->plan.stages[tutor->advice.stage];
  for (int i = 0; i < stage->count; i++)
    if (board->tiles[stage->homes[i]] != stage->tiles[i])
      tutor->broken = stage->tiles[i];
}

/* The rows of each part. The stage has the same room whatever it is, so that nothing jumps. */
enum { ROLL_ROWS = 3, STAGE_ROWS = 14, LEAST_LIST_ROWS = 6 };

/* In a picture of the roll, a tile that does not matter. */
enum { ANY_TILE = -1 };

static const HumanStage *stage_of(const Tutor *tutor) {
  return &tutor->plan.stages[tutor->advice.stage];
}

void TutorPanel_mark(const Tutor *tutor, BoardPicture *picture, bool with_move) {
  const Advice *advice = &tutor->advice;
  picture->plan = &tutor->plan;
  picture->stage = advice->stage;
  if (!with_move)
    return;
  BoardPicture_advise(picture, advice->move);
  picture->target = advice->aim == AIM_TURN ? -1 : advice->to;
}

/* "above 7": a cell, by the way to it from a tile. */
static Phrase beside(Move way, int tile) {
  static const char *const sides[MOVE_COUNT] = {N_("above %d"), N_("below %d"),
                                                N_("to the left of %d"), N_("to the right of %d")};
  return Format_phrase(_(sides[way]), tile);
}

static Phrase reason_for(const HumanStage *stage, Aim aim) {
  int first = stage->tiles[0];
  int second = stage->tiles[1];
  switch (aim) {
  case AIM_HOME: return Format_phrase(_("Tile %d is on its way to the marked place."), first);
  case AIM_CORNER:
    return Format_phrase(_("Tile %d goes to the marked corner, to roll in with %d."), first,
                         second);
  case AIM_BEHIND:
    return Format_phrase(_("Tile %d stays in the corner, while %d goes just %s."), first, second,
                         beside(stage->inward, first).text);
  case AIM_ROLL_FIRST:
    return Format_phrase(_("They are lined up: %d can slide home, and %d will follow."), first,
                         second);
  case AIM_ROLL_SECOND:
    return Format_phrase(_("Tile %d follows %d, and both are home."), second, first);
  case AIM_UNSTICK:
    return Format_phrase(_("Tile %d is stuck where %d belongs, and has to come out and go round."),
                         second, first);
  case AIM_LET_GAP_OUT:
    return Format_phrase(
        _("The gap is shut in, and moving %d would stick it there, so %d makes way."), second,
        first);
  case AIM_CLEAR:
    return Format_phrase(_("Tile %d is too near to come round, so park it one step farther out."),
                         second);
  default:
    return Format_phrase(
        "%s", _("Only turning is left, and this way round is no longer than the other."));
  }
}

static Phrase step_of(const Advice *advice, const Board *board) {
  int tile = board->tiles[Board_target(board, advice->move)];
  if (advice->via == board->gap)
    return Format_phrase(_("Slide %d %s."), tile, Move_word(advice->move));
  Move way = 0;
  while (Move_target(way, advice->from, board->rows, board->columns) != advice->via)
    way++;
  return Format_phrase(_("Slide %d %s, to bring the gap %s."), tile, Move_word(advice->move),
                       beside(way, board->tiles[advice->from]).text);
}

void TutorPanel_say(const Tutor *tutor, Frame *frame, const Board *board, bool with_move) {
  Phrase step = with_move ? step_of(&tutor->advice, board) : (Phrase){""};
  if (tutor->broken != GAP)
    Frame_say(
        frame, ROLE_WARNING, "%s %s",
        PHRASE(_("That moved %d, which was finished; the method never needs to."), tutor->broken),
        step.text);
  else if (with_move)
    Frame_say(frame, ROLE_STRONG, "%s %s", step.text,
              reason_for(stage_of(tutor), tutor->advice.aim).text);
  else
    Frame_say(frame, ROLE_PLAIN, _("%s, without help this time. If you are lost, press i."),
              HumanStage_title(stage_of(tutor)).text);
}

/* The pair's two places and the two behind them, as they lie on the board. */
static void draw_square(Canvas *canvas, Rect area, const HumanStage *stage, const int tiles[4]) {
  int width = area.width / 2;
  for (int i = 0; i < 4; i++) {
    int along = (i % 2 == 1) == (stage->along == MOVE_RIGHT || stage->along == MOVE_DOWN);
    int inward = (i / 2 == 1) == (stage->inward == MOVE_RIGHT || stage->inward == MOVE_DOWN);
    Rect cell = {area.x + (stage->is_column ? inward : along) * (width + 1),
                 area.y + (stage->is_column ? along : inward), width, 1};
    if (tiles[i] != GAP)
      Canvas_fill(canvas, cell, tiles[i] == ANY_TILE ? ROLE_UNLIT : ROLE_PATH);
    if (tiles[i] != ANY_TILE)
      Text_centre(canvas, cell, ROLE_STRONG, tiles[i] == GAP ? "·" : PHRASE("%d", tiles[i]));
  }
}

static void draw_roll(Canvas *canvas, Rect *area, const HumanStage *stage) {
  enum { SQUARES = 3, LEAST_ARROW = 3, MOST_ARROW = 7 };
  int first = stage->tiles[0];
  int second = stage->tiles[1];
  const int squares[SQUARES][4] = {{GAP, first, ANY_TILE, second},
                                   {first, GAP, ANY_TILE, second},
                                   {first, second, ANY_TILE, GAP}};
  int digits = Format_digits(max_int(first, second));
  int tile = min_int(max_int(digits, 2) + 1, ((area->width - 2 * LEAST_ARROW) / SQUARES - 1) / 2);
  if (tile < digits)
    return;
  int width = 2 * tile + 1;
  int arrow = min_int((area->width - SQUARES * width) / 2, MOST_ARROW);
  Rect_cut_top(area, 1);
  Rect strip = Rect_centre(Rect_cut_top(area, 2), SQUARES * width + 2 * arrow, 2);
  for (int i = 0; i < SQUARES; i++) {
    if (i > 0)
      Text_centre(canvas, Rect_cut_left(&strip, arrow), ROLE_FAINT, "→");
    draw_square(canvas, Rect_cut_left(&strip, width), stage, squares[i]);
  }
}

static void draw_step(Canvas *canvas, Rect *area, bool is_live, const char *text) {
  Rect rows = Rect_cut_top(area, Text_height(text, area->width - 2));
  Text_left(canvas, Rect_cut_left(&rows, 2), is_live ? ROLE_MOVING : ROLE_FAINT,
            is_live ? "►" : "·");
  Text_wrap(canvas, &rows, is_live ? ROLE_STRONG : ROLE_FAINT, text);
}

static void draw_trick(Canvas *canvas, Rect *area, const HumanStage *stage, Aim aim) {
  int first = stage->tiles[0];
  int second = stage->tiles[1];
  draw_step(canvas, area, aim == AIM_CORNER, PHRASE(_("Take %d to the corner."), first));
  draw_step(canvas, area, aim == AIM_BEHIND,
            PHRASE(_("Take %d just %s."), second, beside(stage->inward, first).text));
  draw_step(canvas, area, aim == AIM_ROLL_FIRST || aim == AIM_ROLL_SECOND,
            PHRASE(_("Slide %d, then %d."), first, second));
  Phrase escape =
      Format_phrase(_("Stuck? Take %d out, park it two steps away, and start again."), second);
  int escape_rows = 1 + Text_height(escape.text, area->width - 2);
  bool is_stuck = aim == AIM_UNSTICK || aim == AIM_LET_GAP_OUT || aim == AIM_CLEAR;
  if (area->height >= ROLL_ROWS + escape_rows)
    draw_roll(canvas, area, stage);
  if (area->height < escape_rows)
    return;
  Rect_cut_top(area, 1);
  draw_step(canvas, area, is_stuck, escape.text);
}

static void draw_stage(Canvas *canvas, Rect area, const Tutor *tutor, bool with_move) {
  const HumanStage *stage = stage_of(tutor);
  int number = tutor->advice.stage - tutor->first + 1;
  int count = tutor->last - tutor->first + 1;
  bool is_drill = count < tutor->plan.count;
  if (area.height > 1)
    Widget_heading(canvas, &area,
                   is_drill && (count == 1 || number < 1)
                       ? _("THIS DRILL")
                       : PHRASE(_("STAGE %d OF %d"), number, count));
  Text_wrap(canvas, &area, ROLE_MOVING, HumanStage_title(stage).text);
  Rect_cut_top(&area, 1);
  if (stage->count == 2)
    draw_trick(canvas, &area, stage, with_move ? tutor->advice.aim : AIMS);
  else
    Text_wrap(
        canvas, &area, ROLE_PLAIN,
        stage->count == 1
            ? _("Bring the gap in front of the tile, and slide the tile in. Then take the gap "
                "round it, and do that again. Leave the ticked tiles alone.")
            : _("The last three are in the right order already. Slide them round and round "
                "the square."));
}

static void draw_stages(Canvas *canvas, Rect area, const Tutor *tutor) {
  int live = tutor->advice.stage;
  Widget_heading(canvas, &area, _("ALL STAGES"));
  int skipped =
      Widget_scroll(max_int(live - tutor->first, 0), tutor->last - tutor->first + 1, area.height);
  for (int i = tutor->first + skipped; i <= tutor->last && area.height > 0; i++) {
    Rect row = Rect_cut_top(&area, 1);
    Role role = i < live ? ROLE_GOOD : i == live ? ROLE_MOVING : ROLE_FAINT;
    Text_left(canvas, Rect_cut_left(&row, 2), role, i < live ? "✓" : i == live ? "►" : "·");
    Text_left(canvas, row, i == live ? ROLE_STRONG : ROLE_FAINT,
              HumanStage_title(&tutor->plan.stages[i]).text);
  }
}

void TutorPanel_draw(const Tutor *tutor, Frame *frame, Rect area, bool with_move) {
  Canvas *canvas = &frame->canvas;
  Frame_panel(frame, "tutor");
  bool lists = tutor->first < tutor->last && area.height >= STAGE_ROWS + LEAST_LIST_ROWS;
  draw_stage(canvas, lists ? Rect_cut_top(&area, STAGE_ROWS) : area, tutor, with_move);
  if (lists)
    draw_stages(canvas, area, tutor);
}
