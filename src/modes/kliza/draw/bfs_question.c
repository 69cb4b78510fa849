#include "modes/kliza/draw/bfs_question.h"

#include "base/i18n.h"
#include "gfx/widgets.h"
#include "modes/kliza/draw/bfs_card.h"
#include "modes/kliza/draw/board_picture.h"

static const Towards KEYS[QUIZ_CHOICES] = {TOWARDS_LEFT, TOWARDS_UP, TOWARDS_RIGHT};

void BfsQuestion_word(const Quiz *quiz, const BoardTrace *run, Question *question) {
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

void BfsQuestion_draw(const BfsMoment *shown, const Quiz *quiz, Rect area) {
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
