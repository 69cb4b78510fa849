/* judge: runs programs on a problem's cases and reports on each. */
#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "base/i18n.h"
#include "cli/commands.h"
#include "cli/output.h"
#include "judge/find_programs.h"
#include "judge/report_text.h"

static Phrase describe(const Progress *progress, Micros spent) {
  (void)spent;
  return Problem_describe_progress(progress);
}

static Status refuse(const char *complaint) {
  Error error;
  Error_set(&error, "%s", complaint);
  return Output_trouble(&error, PACKAGE);
}

static Status export_cases(const Submission *submission, const char *folder) {
  const Problem *problem = submission->problem;
  CaseList list = problem->make_cases(submission->seed);
  FilePath path = Files_path("%s", folder);
  errno = ENOENT;
  bool written = folder[0] && Files_make_folders(folder);
  for (int i = 0; i < 2 * list.count && written; i++) {
    const Case *own = Problem_case(problem, list, i / 2);
    path = Files_path("%s/%s-%03d.%s", folder, problem->number, i / 2 + 1, i % 2 ? "ans" : "in");
    written = Files_replace(path.text, (long)getpid(), i % 2 ? &own->expected : &own->input);
  }
  Error error;
  Error_set(&error, _("cannot write it: %s"), strerror(errno));
  Problem_free_cases(problem, list);
  return written ? STATUS_ANSWERED : Output_trouble(&error, path.text);
}

/* `name_width` is 0 for a program that is judged alone. */
static Status judge_one(const Options *options, const Submission *submission, int name_width) {
  Report report;
  Error error;
  Meter meter = {.describe = describe};
  Meter_start_interruptible(&meter);
  bool judged = Problem_judge(submission, &meter.progress, &report, &error);
  Meter_stop_interruptible(&meter);
  Buffer text = {0};
  if (!judged)
    Output_trouble(&error, report.program.text);
  else if (options->format == FORMAT_JSON)
    ReportText_json(&report, submission->problem, &text);
  else if (options->format == FORMAT_CSV)
    ReportText_csv(&report, &text);
  else if (name_width > 0)
    ReportText_row(&report, name_width, &text);
  else
    ReportText_whole(&report, submission->problem, &text);
  Status status = !Output_flush(&text) || !judged    ? STATUS_TROUBLE
                  : report.verdict == JUDGE_ACCEPTED ? STATUS_ANSWERED
                                                     : STATUS_NO_ANSWER;
  Buffer_free(&text);
  Report_free(&report);
  return status;
}

static Status judge_all(const Options *options, Submission *submission, const Words *programs) {
  Buffer text = {0};
  if (options->format == FORMAT_CSV)
    ReportText_csv_heading(&text);
  Output_flush(&text);
  int count = submission->program.command ? 1 : programs->count;
  int name_width = 0;
  for (int i = 0; i < count && count > 1; i++)
    name_width = max_int(name_width, ReportText_name_width(programs->words[i]));
  Status status = STATUS_ANSWERED;
  int accepted = 0;
  for (int i = 0; i < count; i++) {
    submission->program.path = programs->words[i];
    Status own = judge_one(options, submission, name_width);
    accepted += own == STATUS_ANSWERED;
    status = Status_worse(status, own);
  }
  if (count > 1 && options->format == FORMAT_JUDGE)
    Buffer_printf(&text, _("%d of %d accepted. Judge one alone to see its failing input.\n"),
                  accepted, count);
  Output_flush(&text);
  Buffer_free(&text);
  return status;
}

/* These come last, where a teacher is looking, since each may be a student left unmarked. */
static void name_skipped(const Words *skipped) {
  Error note;
  Error_set(&note, _("skipped: it is no source file or executable, and holds none"));
  for (int i = 0; i < skipped->count; i++)
    Output_trouble(&note, skipped->words[i]);
}

Status Command_judge(const Options *options) {
  Submission submission = {options->problem, options->program,
                           options->names_seed ? options->seed : 0, options->solver.threads};
  bool is_command = options->after_dashes > 0;
  if (is_command && options->after_dashes < options->argument_count)
    return refuse(_("give either programs or, after --, one command"));
  if (options->argument_count == 0 && !options->export_folder && !options->show)
    return refuse(_(
        "expected a program: a source file, an executable, a folder of them, or -- and a command"));
  Words programs = {0};
  Words skipped = {0};
  Status status =
      options->export_folder ? export_cases(&submission, options->export_folder) : STATUS_ANSWERED;
  for (int i = 0; i < options->argument_count; i++) {
    Error error;
    if (is_command)
      Words_add(&programs, options->arguments[i]);
    else if (!Programs_add(&programs, &skipped, options->arguments[i], &error))
      status = Output_trouble(&error, options->arguments[i]);
  }
  submission.program.command = is_command ? programs.words : NULL;
  submission.program.path = programs.count > 0 ? programs.words[0] : NULL;
  if (options->show && ((programs.count > 1 && !is_command) || options->names_format))
    status = refuse(_("--show takes one program, and no --format"));
  else if (options->show && status == STATUS_ANSWERED)
    status = Command_screen_judging(options, &submission);
  else if (programs.count > 0)
    status = Status_worse(status, judge_all(options, &submission, &programs));
  name_skipped(&skipped);
  Words_free(&programs);
  Words_free(&skipped);
  return status;
}
