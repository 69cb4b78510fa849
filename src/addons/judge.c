#include "addons/judge.h"

#include <stdlib.h>

#include "addons/failing_case.h"
#include "addons/watch.h"
#include "base/i18n.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "gfx/banner.h"
#include "gfx/widgets.h"
#include "judge/excerpt.h"
#include "judge/find_programs.h"
#include "judge/languages.h"
#include "judge/report_text.h"
#include "screens/file_picker.h"
#include "ui/frame.h"
#include "ui/jobs.h"
#include "ui/mode.h"
#include "ui/scene.h"
#include "ui/timeline/timeline.h"
#include "watch/record.h"

/* The judge's page that states a problem. */

static void draw_problems(Frame *frame, Rect row, const Problem *chosen) {
  int width = 0;
  for (int i = 0; i < PROBLEM_COUNT; i++)
    width += Utf8_width(PHRASE("[%s %s] ", PROBLEMS[i].number, _(PROBLEMS[i].title)));
  bool has_room = width <= row.width + 1;
  for (int i = 0; i < PROBLEM_COUNT; i++) {
    bool is_chosen = chosen == &PROBLEMS[i];
    Rect start = row;
    Phrase name = has_room || is_chosen
                      ? Format_phrase("%s %s", PROBLEMS[i].number, _(PROBLEMS[i].title))
                      : Format_phrase("%s", PROBLEMS[i].number);
    Text_span(&frame->canvas, &row, is_chosen ? ROLE_SELECTED : ROLE_FAINT,
              PHRASE(is_chosen ? "[%s]" : " %s ", name.text));
    Frame_hotspot(frame, Rect_cut_left(&start, row.x - start.x), ACTION_PICK, i);
    Rect_cut_left(&row, has_room);
  }
}

/* A click on another problem gives ACTION_PICK with its index. */
static void draw_task(Frame *frame, Rect body, const Problem *problem) {
  enum { WIDEST = 100, TALLEST = 26, SAMPLE_FROM = 70, SAMPLE_WIDTH = 16 };
  Canvas *canvas = &frame->canvas;
  body = Rect_centre(body, WIDEST, TALLEST);
  int gap = body.height >= 16;
  draw_problems(frame, Rect_cut_top(&body, 1), problem);
  Rect_cut_top(&body, gap);
  if (body.width >= SAMPLE_FROM) {
    Rect sample = Rect_cut_right(&body, SAMPLE_WIDTH);
    Rect_cut_right(&body, 3);
    Frame_panel(frame, "sample");
    Widget_heading(canvas, &sample, _("SAMPLE INPUT"));
    Text_lines(canvas, &sample, ROLE_PLAIN, problem->sample_input);
    Rect_cut_top(&sample, 1);
    Widget_heading(canvas, &sample, _("SAMPLE OUTPUT"));
    Text_lines(canvas, &sample, ROLE_PLAIN, problem->sample_output);
  }
  Text_wrap(canvas, &body, ROLE_STRONG, _(problem->task));
  const char *const parts[][2] = {{_("INPUT"), _(problem->input)},
                                  {_("OUTPUT"), _(problem->output)}};
  for (int i = 0; i < LENGTH(parts); i++) {
    Rect_cut_top(&body, gap);
    if (gap)
      Widget_heading(canvas, &body, parts[i][0]);
    Text_wrap(canvas, &body, ROLE_PLAIN, parts[i][1]);
  }
  Rect_cut_top(&body, gap);
  Text_wrap(canvas, &body, ROLE_FAINT,
            PHRASE(_("Its limits on Baekjoon: %d s and %s MB."), problem->seconds,
                   COUNT(problem->megabytes)));
  Frame_say(
      frame, ROLE_PLAIN, "%s",
      _("Write it in C, C++, Python, Java, Kotlin, JavaScript or Rust. Your program runs on this "
        "computer, with your own rights."));
}

/* The judge's page that says what it made of a program. */

/* Whether the page has the mode's picture of the case; a crash has the runtime's words instead. */
static bool has_picture(const Report *report) {
  return report->input.length > 0 && report->verdict != JUDGE_RUNTIME_ERROR;
}

static void draw_excerpt(Canvas *canvas, Rect area, const char *title, const Buffer *source,
                         bool from_end) {
  Buffer text = {0};
  Widget_heading(canvas, &area, title);
  Excerpt_lines(source, area.height, from_end, area.width, &text);
  Text_lines(canvas, &area, ROLE_PLAIN, Buffer_text(&text));
  Buffer_free(&text);
}

static void draw_paragraph(Canvas *canvas, Rect *area, Role role, const char *text) {
  if (text[0])
    Text_wrap(canvas, area, role, text);
}

static void draw_answers(Canvas *canvas, Rect row, const Report *report) {
  Text_span(canvas, &row, ROLE_GOOD,
            PHRASE("%s   ", PHRASE(_("Right answer: %s"), Excerpt_answer(&report->expected).text)));
  Text_span(canvas, &row, ROLE_BAD,
            PHRASE(_("Its answer: %s"), Excerpt_answer(&report->output).text));
}

static void draw_crash(Frame *frame, Rect body, const Report *report) {
  enum { INPUT_WIDTH = 22, BOTH_FROM = 58 };
  Rect input = body;
  if (report->errors.length > 0) {
    input = Rect_cut_right(&body, body.width >= BOTH_FROM ? INPUT_WIDTH : 0);
    Rect_cut_right(&body, input.width > 0 ? 2 : 0);
    Frame_panel(frame, "errors");
    draw_excerpt(&frame->canvas, body, _("STANDARD ERROR"), &report->errors, true);
  }
  if (input.width > 0)
    draw_excerpt(&frame->canvas, input, _("INPUT"), &report->input, false);
}

static void draw_failure(Frame *frame, Rect body, const Report *report, const Problem *problem,
                         int step) {
  Canvas *canvas = &frame->canvas;
  const Finding *finding = &report->finding;
  draw_paragraph(canvas, &body, ROLE_STRONG, finding->seen.text);
  if (report->second.code) {
    finding = &report->second;
    draw_paragraph(canvas, &body, ROLE_STRONG, finding->seen.text);
  }
  if (finding->cause)
    Text_wrap(canvas, &body, ROLE_PLAIN, Cause_text(finding->cause).text);
  if (finding->cause && report->experiment == 0)
    Text_wrap(canvas, &body, ROLE_PLAIN, PHRASE(_("See: %s"), finding->cause->lesson));
  draw_paragraph(canvas, &body, ROLE_PLAIN, report->ending.text);
  Rect_cut_top(&body, body.height >= 20);
  if (!report->ending.text[0] || report->output.length > 0)
    draw_answers(canvas, Rect_cut_top(&body, 1), report);
  Rect_cut_top(&body, body.height >= 12);
  if (!has_picture(report)) {
    draw_crash(frame, body, report);
  } else if (body.height >= 4) {
    if (report->errors.length > 0 && body.height >= 12) {
      Frame_panel(frame, "errors");
      draw_excerpt(canvas, Rect_cut_bottom(&body, clamp_int(body.height / 4, 3, 8)),
                   _("STANDARD ERROR"), &report->errors, true);
    }
    FailingCase_draw(frame, body, problem, report, step);
  }
}

static void draw_success(Frame *frame, Rect body, const Report *report, const Problem *problem) {
  Rect middle = Rect_centre(body, 64, 12);
  if (middle.height == 12)
    Banner_or_text(&frame->canvas, Rect_cut_top(&middle, 7), ROLE_GOOD, "ACCEPTED", 8);
  Text_wrap(&frame->canvas, &middle, ROLE_PLAIN, ReportText_coverage(report, problem).text);
  Frame_say(frame, ROLE_GOOD, "%s", _("No case broke it."));
}

/* `step` is how many moves of an answer to make. */
static void draw_verdict(Frame *frame, Rect body, const Report *report, const Problem *problem,
                         int step) {
  Canvas *canvas = &frame->canvas;
  Rect row = Rect_cut_top(&body, 1);
  Text_span(canvas, &row, report->verdict == JUDGE_ACCEPTED ? ROLE_SUCCESS : ROLE_FAILURE,
            PHRASE(" %s ", _(JUDGE_VERDICT_NAMES[report->verdict])));
  Rect_cut_left(&row, 1);
  Rect_cut_right(&row, Text_right(canvas, row, ROLE_FAINT, problem->number) + 1);
  Text_tail(canvas, row, ROLE_STRONG, report->program.text);
  Rect_cut_top(&body, body.height >= 24);
  draw_paragraph(canvas, &body, ROLE_BAD,
                 (report->line.number ? Report_place : Report_error)(report).text);
  if (report->line.number)
    Text_line(canvas, &body, ROLE_PLAIN,
              PHRASE("%5d | %s", report->line.number, report->line.text.text));
  if (report->verdict == JUDGE_ACCEPTED) {
    draw_success(frame, body, report, problem);
  } else if (report->verdict == JUDGE_COMPILE_ERROR) {
    Rect_cut_top(&body, body.height >= 12);
    draw_excerpt(canvas, body, _("THE COMPILER SAYS"), &report->errors, false);
    Frame_say(frame, ROLE_PLAIN, "%s", _("Mend the file, save it, and press r."));
  } else {
    draw_failure(frame, body, report, problem, step);
  }
}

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
  work->submission.program.path = work->path.text;
  work->judged = Problem_judge(&work->submission, progress, &work->report, &work->error);
}

static void show_report(App *app, void *context, bool cancelled) {
  Work *work = context;
  Judging *judging = JUDGING(app);
  if (work->judged && !cancelled) {
    drop_report(judging);
    judging->report = work->report;
    judging->has_report = true;
    judging->shows_statement = false;
    judging->player.speed = SPEED_OF_REPLAY;
    Player_reset(&judging->player, FailingCase_length(&work->report));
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
  static const JobKind kind = {judge, show_report, N_("Judging your program")};
  Work *work = Memory_new(1, sizeof *work);
  work->submission = JUDGING(app)->submission;
  work->path = JUDGING(app)->path;
  Jobs_start(app, &kind, work);
  Jobs_describe_task(app, Problem_describe_progress);
}

static bool has_program(const Judging *judging) {
  return judging->path.text[0] != '\0';
}

static void open_judge(App *app) {
  Scene_open(app, (Scene){.outside = &JUDGE_VIEW});
}

static bool open_problem(App *app, const PuzzleType *puzzle) {
  const Problem *problem = Problem_find(puzzle, NULL);
  if (!problem)
    return false;
  open_judge(app);
  Judging *judging = JUDGING(app);
  if (judging->submission.problem != problem) {
    drop_report(judging);
    judging->path.text[0] = '\0';
  }
  judging->submission.problem = problem;
  judging->shows_statement = true;
  return true;
}

static void open_submission(App *app, const void *request) {
  const Submission *submission = request;
  open_judge(app);
  JUDGING(app)->submission = *submission;
  JUDGING(app)->path = Files_path("%s", submission->program.path ? submission->program.path : "");
  if (has_program(JUDGING(app)))
    start(app);
}

static bool is_accepted(const App *app) {
  const Judging *judging = JUDGING(app);
  return judging->has_report ? judging->report.verdict == JUDGE_ACCEPTED : !has_program(judging);
}

static void take_program(App *app, const char *path) {
  Judging *judging = JUDGING(app);
  judging->path = Files_path("%s", path);
  judging->submission.program.command = NULL;
  App_close(app, &PICKER_VIEW);
  start(app);
}

static bool open_source(App *app, const char *path) {
  if (!SourceLanguage_of(path) || !Files_is_regular(path))
    return false;
  App_close(app, &PICKER_VIEW);
  open_judge(app);
  Judging *judging = JUDGING(app);
  drop_report(judging);
  judging->path = Files_path("%s", path);
  judging->submission.program.command = NULL;
  App_notify(app, ROLE_WARNING,
             _("That is a program. Choose its problem, and press r to judge it."));
  return true;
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

static bool can_watch_program(const Judging *judging) {
  return has_case(judging) && !judging->submission.program.command &&
         Recording_can_trace(judging->path.text);
}

static void watch_program(App *app) {
  const Judging *judging = JUDGING(app);
  const Problem *problem = judging->submission.problem;
  const Buffer *input = &judging->report.input;
  Recording recording = {0};
  WatchRequest request = {
      .submission = judging->submission, .recording = &recording, .came_from = &JUDGE_VIEW};
  request.submission.program.path = judging->path.text;
  Puzzle puzzle = {0};
  Error error;
  if (Puzzle_parse(&puzzle, input->bytes, input->length, read_as(problem->puzzle), &error) &&
      Recording_take_puzzle(&recording, &puzzle, &error))
    WATCH_ADDON.start(app, &request);
  else
    App_notify(app, ROLE_BAD, error.message);
  Puzzle_free(&puzzle);
}

static void watch_our_search(App *app) {
  const Judging *judging = JUDGING(app);
  const Mode *mode = App_mode_for(app, judging->submission.problem->puzzle);
  Scene_open(app, (Scene){.mode = mode->name,
                          .origin = FROM_TEXT,
                          .text = judging->report.input.bytes,
                          .length = judging->report.input.length,
                          .name = _("failing case"),
                          .view = mode->experiments->view,
                          .experiment = mode->experiments->list[judging->report.experiment].name,
                          .start_at.playing = true,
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
  else if (command.action == ACTION_ACCEPT && can_watch_program(judging))
    watch_program(app);
  else if (command.action == ACTION_RACE || (command.action == ACTION_ACCEPT && has_case(judging)))
    watch_our_search(app);
  else if (command.action == ACTION_ACCEPT || command.action == ACTION_PROGRAM)
    Picker_open_for(app, take_program, Programs_recognise,
                    judging->submission.program.command ? "" : judging->path.text);
}

static void offer(const App *app, Offers *offers) {
  const Judging *judging = JUDGING(app);
  if (has_case(judging) || !judging->has_report)
    Offers_add_to_footer(offers, ACTION_ACCEPT,
                         has_case(judging) ? N_("watch") : N_("choose your program"));
  if (can_watch_program(judging))
    Offers_add_to_footer(offers, ACTION_RACE, N_("our search"));
  if (has_program(judging))
    Offers_add_to_footer(offers, ACTION_RESTART,
                         judging->has_report ? N_("judge again") : N_("judge it"));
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

static void say_what_enter_shows(const App *app, Frame *frame) {
  const Judging *judging = JUDGING(app);
  const Mode *mode = App_mode_for(app, judging->submission.problem->puzzle);
  if (can_watch_program(judging))
    Frame_say(frame, ROLE_PLAIN, "%s", _("Enter shows your own program at work on this input."));
  else if (judging->report.experiment > 0)
    Frame_say(frame, ROLE_PLAIN,
              _("Enter shows the experiment \"%s\", which gets this input wrong too."),
              _(mode->experiments->list[judging->report.experiment].title));
  else
    Frame_say(frame, ROLE_PLAIN, "%s", _("Enter shows the correct search on this input."));
}

static void draw(const App *app, Frame *frame, Rect body) {
  const Judging *judging = JUDGING(app);
  const Problem *problem = judging->submission.problem;
  if (shows_verdict(judging))
    draw_verdict(frame, body, &judging->report, problem, (int)judging->player.position);
  else
    draw_task(frame, body, problem);
  if (shows_verdict(judging) && has_case(judging))
    say_what_enter_shows(app, frame);
}

static const Player *player(const App *app) {
  const Judging *judging = App_state(app, &JUDGE_VIEW);
  return shows_verdict(judging) && has_picture(&judging->report) && judging->player.length > 0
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

const Addon JUDGE_ADDON = {
    .view = &JUDGE_VIEW,
    .entry = {.title = N_("Judge my program"),
              .about = N_("Read a problem, then have your own program run, "
                          "and see the smallest input that breaks it."),
              .open = open_judge},
    .start = open_submission,
    .open_problem = open_problem,
    .open_file = open_source,
    .succeeded = is_accepted,
};
