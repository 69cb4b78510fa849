#include "ui/timeline/predict.h"

#include <stdlib.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "gfx/widgets.h"
#include "ui/timeline/transport.h"

typedef struct Predict {
  Question question;
  bool answered, revealed;
  Towards answer;
  Verdict verdict;
  int right, asked;
} Predict;

static const char *const ANSWER_KEYS[ANSWER_COUNT] = {"↑", "↓", "←", "→", "Bksp"};
static const char *const VERDICTS[] = {N_("✓ Right! "), N_("✗ Not quite. "),
                                       N_("Too large to judge: not counted. ")};

bool Predict_is_asking(const App *app) {
  return Predict_is_on(app) && !app->predict->revealed;
}

void Predict_stop(App *app) {
  free(app->predict);
  app->predict = NULL;
}

void Predict_offer(const App *app, Offers *offers) {
  Offers_add_to_footer(offers, app->predict->revealed ? ACTION_NEXT_QUESTION : ACTION_ANSWER,
                       app->predict->revealed && app->lesson.has_asked ? N_("go on with the lesson")
                                                                       : NULL);
  Offers_add_to_footer(offers, ACTION_PREDICT, N_("stop predicting"));
}

static void ask(App *app) {
  Predict *predict = app->predict;
  predict->question = (Question){0};
  predict->answered = predict->revealed = false;
  if (app->view->timeline->ask(app, &predict->question))
    return;
  if (predict->asked > 0)
    App_notify(app, ROLE_GOOD,
               PHRASE(_("That was the last question. You got %d of %d right."), predict->right,
                      predict->asked));
  else
    App_notify(app, ROLE_WARNING,
               _("Nothing is left to predict. Press Home to go back to the start."));
  Predict_stop(app);
}

bool Predict_advance(App *app) {
  Predict *predict = app->predict;
  if (!predict || !predict->answered || predict->revealed)
    return false;
  const Timeline *timeline = app->view->timeline;
  predict->verdict = timeline->judge ? timeline->judge(app, predict->answer)
                     : predict->question.correct >> predict->answer & 1 ? VERDICT_RIGHT
                                                                        : VERDICT_WRONG;
  if (predict->verdict == VERDICT_PENDING)
    return false;
  predict->revealed = true;
  predict->right += predict->verdict == VERDICT_RIGHT;
  predict->asked += predict->verdict != VERDICT_UNKNOWN;
  Player *player = Transport_player(app);
  Player_seek(player, player->position + 1);
  return true;
}

static void answer(App *app, Towards choice) {
  Predict *predict = app->predict;
  if (predict->revealed || !predict->question.answers[choice])
    return;
  predict->answered = true;
  predict->answer = choice;
}

bool Predict_act(App *app, Command command) {
  bool stops = command.action == ACTION_PREDICT || command.action == ACTION_BACK;
  if (!Predict_is_on(app)) {
    if (command.action != ACTION_PREDICT)
      return false;
    app->predict = Memory_new(1, sizeof(Predict));
    Transport_player(app)->playing = false;
    ask(app);
  } else if (stops) {
    Predict_stop(app);
  } else if (command.action == ACTION_ANSWER) {
    answer(app, (Towards)command.argument);
  } else if (command.action == ACTION_NEXT_QUESTION) {
    ask(app);
  } else {
    return false;
  }
  return true;
}

/* Three answers stand for things side by side; more are ways, in the order that a DFS tries them.
 */
Towards Predict_answer_at(const App *app, int place) {
  static const Towards by_way[] = {TOWARDS_UP, TOWARDS_LEFT, TOWARDS_RIGHT, TOWARDS_DOWN,
                                   TOWARDS_BACK};
  static const Towards across[] = {TOWARDS_LEFT, TOWARDS_UP, TOWARDS_RIGHT, TOWARDS_DOWN,
                                   TOWARDS_BACK};
  return (Predict_answer_name(app, TOWARDS_DOWN) ? by_way : across)[place];
}

const char *Predict_answer_name(const App *app, Towards answer) {
  return app->predict->question.answers[answer];
}

/* Returns what is left of the row. */
static Rect draw_answers(const App *app, Frame *frame, Rect row) {
  const Question *question = &app->predict->question;
  bool roomy = row.width >= 60;
  for (int i = 0; i < ANSWER_COUNT; i++) {
    Towards choice = Predict_answer_at(app, i);
    if (!question->answers[choice])
      continue;
    Rect start = row;
    bool explains_itself = question->answers[TOWARDS_BACK] && choice != TOWARDS_BACK;
    Text_span(&frame->canvas, &row, ROLE_SELECTED,
              PHRASE(roomy || explains_itself ? " %s " : "%s", ANSWER_KEYS[choice]));
    Text_span(&frame->canvas, &row, ROLE_PLAIN,
              roomy             ? PHRASE(" %s   ", question->answers[choice])
              : explains_itself ? " "
                                : PHRASE(" %s ", question->answers[choice]));
    Frame_hotspot(frame, Rect_cut_left(&start, row.x - start.x), ACTION_ANSWER, choice);
  }
  return row;
}

Phrase Predict_spoken(const App *app) {
  const Predict *predict = app->predict;
  return predict->revealed
             ? Format_phrase("%s%s", _(VERDICTS[predict->verdict]), app->frame.sentence.text)
             : predict->question.text;
}

void Predict_draw(const App *app, Frame *frame, Rect rule, Rect words) {
  const Predict *predict = app->predict;
  Canvas *canvas = &frame->canvas;
  Phrase score = Format_phrase(_("%d of %d right"), predict->right, predict->asked);
  Rect_cut_right(&rule, Text_right(canvas, rule, ROLE_STRONG, score.text) + 1);
  if (predict->revealed) {
    static const Role roles[] = {ROLE_GOOD, ROLE_BAD, ROLE_WARNING};
    Text_span(canvas, &rule, roles[predict->verdict], _(VERDICTS[predict->verdict]));
    Widget_run(canvas, rule, U'─', ROLE_RULE);
    Text_wrap(canvas, &words, ROLE_PLAIN, frame->sentence.text);
    return;
  }
  Widget_heading(canvas, &rule, predict->answered ? _("Solving…") : _("PREDICT"));
  Rect spare = draw_answers(app, frame, Rect_cut_bottom(&words, 1));
  if (Text_height(predict->question.text.text, words.width) > words.height) {
    words = (Rect){words.x, words.y - 1, words.width, words.height + 1};
    Canvas_fill(canvas, words, ROLE_PLAIN);
    if (Text_height(score.text, spare.width) == 1)
      Text_right(canvas, spare, ROLE_STRONG, score.text);
  }
  Text_wrap(canvas, &words, ROLE_STRONG, predict->question.text.text);
}
