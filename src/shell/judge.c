#include "shell/judge.h"

#include <stdlib.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "shell/judge_task.h"
#include "shell/judge_verdict.h"
#include "shell/picker.h"
#include "ui/jobs.h"
#include "ui/scene.h"
#include "ui/timeline/timeline.h"

typedef struct {
  Submission submission;
  FilePath path;
  bool has_report, shows_statement;
  Report report;
  Player player; /* through a wrong answer's moves */
} Judging;

#define JUDGING(app) VIEW_STATE(app, &JUDGE_VIEW, Judging)

typedef struct {
  Submission submission;
  FilePath path;
  Report report;
  bool judged;
  Error error;
} Work;

static void drop_report(Judging *judging) {
  if (judging->has_report)
    Report_free(&judging->report);
  judging->has_report = false;
}

static void judge(void *context, Progress *progress) {
  Work *work = context;
  work->submission.entry.path = work->path.text;
  work->judged = Problem_judge(&work->submission, progress, &work->report, &work->error);
}

static void adopt(App *app, void *context, bool cancelled) {
  Work *work = context;
  Judging *judging = JUDGING(app);
  if (work->judged && !cancelled) {
    const BoardEvidence *evidence = &work->report.on_board;
    drop_report(judging);
    judging->report = work->report;
    judging->has_report = true;
    judging->shows_statement = false;
    judging->player.speed = SPEED_OF_REPLAY;
    Player_reset(&judging->player, max_int(evidence->made.length, evidence->shortest.length));
    Player_toggle(&judging->player, app->now);
  } else {
    App_notify(app, cancelled ? ROLE_WARNING : ROLE_BAD,
               cancelled ? _("Cancelled.")
                         : Error_describe(&work->error, work->report.program.text).text);
    Report_free(&work->report);
  }
  free(work);
}

static void start(App *app) {
  static const JobKind kind = {judge, adopt, N_("Judging your program")};
  Work *work = Memory_new(1, sizeof *work);
  work->submission = JUDGING(app)->submission;
  work->path = JUDGING(app)->path;
  Jobs_start(app, &kind, work);
  Jobs_describe_task(app, Problem_describe_progress);
}

static bool has_program(const Judging *judging) {
  return judging->path.text[0] != '\0';
}

void Judge_open(App *app) {
  Scene_open(app, (Scene){.outside = &JUDGE_VIEW});
}

void Judge_open_problem(App *app, const Problem *problem) {
  Judge_open(app);
  Judging *judging = JUDGING(app);
  if (judging->submission.problem != problem) {
    drop_report(judging);
    judging->path.text[0] = '\0';
  }
  judging->submission.problem = problem;
  judging->shows_statement = true;
}

void Judge_open_on(App *app, const Submission *submission) {
  Judge_open(app);
  JUDGING(app)->submission = *submission;
  JUDGING(app)->path = Files_path("%s", submission->entry.path ? submission->entry.path : "");
  if (has_program(JUDGING(app)))
    start(app);
}

bool Judge_is_content(const App *app) {
  const Judging *judging = JUDGING(app);
  return judging->has_report ? judging->report.ruling == RULING_ACCEPTED : !has_program(judging);
}

static void take_program(App *app, const char *path) {
  Judging *judging = JUDGING(app);
  judging->path = Files_path("%s", path);
  judging->submission.entry.command = NULL;
  App_close(app, &PICKER_VIEW);
  start(app);
}

static void enter(App *app) {
  if (!JUDGING(app)->submission.problem)
    JUDGING(app)->submission.problem = PROBLEMS;
}

static void destroy(App *app) {
  drop_report(JUDGING(app));
  Player_free(&JUDGING(app)->player);
}

static bool has_case(const Judging *judging) {
  return judging->has_report && judging->report.input.length > 0;
}

static bool shows_verdict(const Judging *judging) {
  return judging->has_report && !judging->shows_statement;
}

static void watch(App *app) {
  const Judging *judging = JUDGING(app);
  const Mode *mode = App_mode_for(app, judging->submission.problem->kind);
  Scene_open(app, (Scene){.mode = mode->name,
                          .origin = FROM_TEXT,
                          .text = judging->report.input.bytes,
                          .length = judging->report.input.length,
                          .name = _("failing case"),
                          .view = mode->experiments->view,
                          .experiment = mode->experiments->list[judging->report.experiment].name,
                          .cue.playing = true,
                          .outside = &JUDGE_VIEW});
}

static void choose_problem(App *app, int index) {
  Judging *judging = JUDGING(app);
  judging->submission.problem = &PROBLEMS[wrap_int(index, PROBLEM_COUNT)];
  drop_report(judging);
}

static void act(App *app, Command command) {
  Judging *judging = JUDGING(app);
  if (command.action == ACTION_PROBLEM)
    choose_problem(app, (int)(judging->submission.problem - PROBLEMS + command.argument));
  else if (command.action == ACTION_PICK && shows_verdict(judging))
    Player_seek(&judging->player, command.argument);
  else if (command.action == ACTION_PICK)
    choose_problem(app, (int)command.argument);
  else if (command.action == ACTION_OTHER_WAY)
    judging->shows_statement = !judging->shows_statement;
  else if (command.action == ACTION_RESTART)
    start(app);
  else if (command.action == ACTION_ACCEPT && has_case(judging))
    watch(app);
  else if (command.action == ACTION_ACCEPT || command.action == ACTION_PROGRAM)
    Picker_open_for(app, take_program, judging->submission.entry.command ? "" : judging->path.text);
}

static void offer(const App *app, Offers *offers) {
  const Judging *judging = JUDGING(app);
  if (has_case(judging) || !judging->has_report)
    Offers_add_to_footer(offers, ACTION_ACCEPT,
                         has_case(judging) ? N_("watch") : N_("choose your program"));
  if (has_program(judging))
    Offers_add_to_footer(offers, ACTION_RESTART, N_("judge again"));
  if (shows_verdict(judging))
    Offers_add_to_footer(offers, ACTION_PROGRAM, NULL);
  else
    Offers_add(offers, ACTION_PROGRAM);
  if (judging->has_report)
    Offers_add_to_footer(offers, ACTION_OTHER_WAY,
                         judging->shows_statement ? N_("verdict") : N_("read the task"));
  if (!shows_verdict(judging))
    Offers_add_to_footer(offers, ACTION_PROBLEM, NULL);
}

static void draw(const App *app, Frame *frame, Rect body) {
  const Judging *judging = JUDGING(app);
  const Problem *problem = judging->submission.problem;
  if (shows_verdict(judging))
    JudgeVerdict_draw(frame, body, &judging->report, problem, App_mode_for(app, problem->kind),
                      (int)judging->player.position);
  else
    JudgeTask_draw(frame, body, problem);
}

static Player *player(const App *app) {
  Judging *judging = App_state(app, &JUDGE_VIEW);
  return shows_verdict(judging) && JudgeVerdict_has_picture(&judging->report) &&
                 judging->player.length > 0
             ? &judging->player
             : NULL;
}

static const Timeline TIMELINE = {.player = player, .counter = N_("move")};

const View JUDGE_VIEW = {
    .title = N_("Judge"),
    .about = N_("The judge runs your program on cases chosen for what can go wrong, shrinks the "
                "first that fails, and says what further runs confirm about the mistake."),
    .state_size = sizeof(Judging),
    .destroy = destroy,
    .enter = enter,
    .act = act,
    .offer = offer,
    .draw = draw,
    .timeline = &TIMELINE};
