/* judge: runs programs on a problem's cases and reports on each. */
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "addons/judge.h"
#include "base/i18n.h"
#include "cli/commands.h"
#include "cli/judge.h"
#include "cli/kattis.h"
#include "command/output.h"
#include "judge/class/marking.h"
#include "judge/excerpt.h"
#include "judge/find_programs.h"
#include "judge/report_text.h"
#include "watch/record.h"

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
    written = Files_save(path.text, i % 2 ? &own->expected : &own->input);
  }
  Error error;
  Error_set(&error, _("cannot write it: %s"), strerror(errno));
  Problem_free_cases(problem, list);
  return written ? STATUS_ANSWERED : Output_trouble(&error, path.text);
}

/* The command can be pasted into a shell, so a name with any other sign in it is quoted. */
static void offer_watching(const Options *options, const char *path, Buffer *text) {
  Buffer_printf(text, "%s " PACKAGE " watch %s", _("Watch it go wrong:"), options->puzzle->name);
  for (OptionName name = 0; name < OPTIONS; name++)
    if (options->given[name] && RECORDING_OPTIONS >> name & 1)
      Buffer_printf(text, " --%s%s%s", OPTION_TABLE[name].name, options->given[name][0] ? " " : "",
                    options->given[name]);
  bool is_plain =
      !path[strspn(path, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-./")];
  Buffer_add_text(text, is_plain ? " " : " '");
  for (size_t length; *path; path += length + (path[length] != '\0')) {
    length = strcspn(path, "'");
    Excerpt_printable(text, path, length, INT32_MAX);
    Buffer_add_text(text, path[length] ? "'\\''" : "");
  }
  Buffer_add_text(text, is_plain ? "\n" : "'\n");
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
  if (judged && options->format == FORMAT_JUDGE && name_width == 0 && report.input.length > 0 &&
      !submission->program.command && Recording_can_trace(submission->program.path))
    offer_watching(options, submission->program.path, &text);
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

/* What was unpacked must be gone before a signal ends the program. */
static void stop_meter(Meter *meter, Marking *marking) {
  if (Progress_cancelled(&meter->progress))
    Marking_free(marking);
  Meter_stop_interruptible(meter);
}

static Status mark_class(const Options *options, const Submission *submission) {
  if (options->argument_count != 1 || options->names_format || options->given[OPTION_SHOW] ||
      options->given[OPTION_EXPORT])
    return refuse(_("--report takes one folder or zip, and no --format, --show or --export"));
  Marking marking = {.submission = *submission,
                     .names_problem = options->given[OPTION_PROBLEM],
                     .source = options->arguments[0],
                     .out = options->given[OPTION_REPORT]};
  Error error;
  Meter meter = {.describe = describe};
  Meter_start_interruptible(&meter);
  bool goes_on = Marking_start(&marking, &meter.progress, &error);
  stop_meter(&meter, &marking);
  int name_width = 0;
  for (int i = 0; i < marking.roster.count; i++)
    name_width = max_int(name_width, ReportText_name_width(marking.marks[i].student.text));
  Buffer text = {0};
  Status status = STATUS_ANSWERED;
  int accepted = 0;
  for (int i = 0; goes_on && i < marking.roster.count; i++) {
    meter = (Meter){.describe = describe};
    Meter_start_interruptible(&meter);
    goes_on = Marking_mark(&marking, i, &meter.progress, &error);
    stop_meter(&meter, &marking);
    const Mark *mark = &marking.marks[i];
    ReportText_cells(mark->student.text, name_width, _(mark->verdict), mark->finding.text, &text);
    Output_flush(&text);
    accepted += Mark_is_accepted(mark);
    status = Status_worse(status, mark->lack == LACK_NOT_JUDGED ? STATUS_TROUBLE
                                  : Mark_is_accepted(mark)      ? STATUS_ANSWERED
                                                                : STATUS_NO_ANSWER);
  }
  if (goes_on && Marking_finish(&marking, &error)) {
    Phrase total = Format_phrase(_("%d of %d accepted. Open %s"), accepted, marking.roster.count,
                                 marking.subject.text);
    Excerpt_printable(&text, total.text, strlen(total.text), INT32_MAX);
    Buffer_add_char(&text, '\n');
    Output_flush(&text);
  } else {
    status = Output_trouble(&error, marking.subject.text);
  }
  Buffer_free(&text);
  Marking_free(&marking);
  return status;
}

/* These come last, where a teacher is looking, since each may be a student left unmarked. */
static void name_skipped(const Words *skipped) {
  Error note;
  Error_set(&note, _("skipped: it is no source file or executable, and holds none"));
  for (int i = 0; i < skipped->count; i++)
    Output_trouble(&note, skipped->words[i]);
}

static bool read_time_limit(const OptionParser *parser, Micros *limit) {
  enum { LONGEST = 3600 };
  const char *text = parser->given[OPTION_TIME_LIMIT];
  char *end = NULL;
  double seconds = text ? strtod(text, &end) : 0;
  if (text && (*end || !(seconds >= 0.01 && seconds <= (double)LONGEST)))
    return Option_refuse(parser, OPTION_TIME_LIMIT, PHRASE(_("seconds, from 0.01 to %d"), LONGEST));
  *limit = (Micros)(seconds * (double)SECOND);
  return true;
}

bool Submission_read(const Options *options, Submission *submission, Error *error) {
  const OptionParser parser = {.given = options->given, .error = error};
  *submission =
      (Submission){.problem = Problem_find(options->puzzle, options->given[OPTION_PROBLEM]),
                   .program.sandboxed = options->given[OPTION_SANDBOX],
                   .program.uses_pypy = options->given[OPTION_PYPY],
                   .seed = options->names_seed ? options->seed : 0,
                   .threads = options->threads};
  if (!Problem_find(options->puzzle, NULL))
    return Error_set(error, _("this puzzle has no problem to judge"));
  const char *numbers[PROBLEM_COUNT];
  for (int i = 0; i < PROBLEM_COUNT; i++)
    numbers[i] = PROBLEMS[i].puzzle == options->puzzle ? PROBLEMS[i].number : NULL;
  return Option_word(&parser, OPTION_PROBLEM, numbers, PROBLEM_COUNT, &(int){0}) &&
         read_time_limit(&parser, &submission->program.time_limit) &&
         Option_number(&parser, OPTION_MEMORY_LIMIT, 1, 1 << 20, &submission->program.megabytes);
}

bool Submission_check_options(const OptionParser *parser) {
  Submission submission;
  return Submission_read(parser->options, &submission, parser->error);
}

static Status judge(const Options *options) {
  Submission submission;
  Error complaint;
  if (!Submission_read(options, &submission, &complaint))
    return Output_trouble(&complaint, PACKAGE);
  if (options->given[OPTION_REPORT])
    return mark_class(options, &submission);
  const char *export_folder = options->given[OPTION_EXPORT];
  bool show = options->given[OPTION_SHOW];
  bool is_command = options->after_dashes > 0;
  if (is_command && options->after_dashes < options->argument_count)
    return refuse(_("give either programs or, after --, one command"));
  if (options->argument_count == 0 && !export_folder && !options->given[OPTION_KATTIS] && !show)
    return refuse(_(
        "expected a program: a source file, an executable, a folder of them, or -- and a command"));
  Words programs = {0};
  Words skipped = {0};
  Status status = export_folder ? export_cases(&submission, export_folder) : STATUS_ANSWERED;
  if (options->given[OPTION_KATTIS])
    status = Status_worse(
        status, Kattis_export(submission.problem, submission.seed, options->given[OPTION_KATTIS]));
  for (int i = 0; i < options->argument_count; i++) {
    Error error;
    if (is_command)
      Words_add(&programs, options->arguments[i]);
    else if (!Programs_add(&programs, &skipped, options->arguments[i], &error))
      status = Output_trouble(&error, options->arguments[i]);
  }
  submission.program.command = is_command ? programs.words : NULL;
  submission.program.path = programs.count > 0 ? programs.words[0] : NULL;
  if (show && ((programs.count > 1 && !is_command) || options->names_format))
    status = refuse(_("--show takes one program, and no --format"));
  else if (show && status == STATUS_ANSWERED)
    status = Command_screen_addon(options, &JUDGE_ADDON, &submission);
  else if (programs.count > 0)
    status = Status_worse(status, judge_all(options, &submission, &programs));
  name_skipped(&skipped);
  Words_free(&programs);
  Words_free(&skipped);
  return status;
}

const CommandRow JUDGE_COMMAND = {
    .word = "judge",
    .synopsis = "judge tetromino|kliza [OPTION]... PROGRAM...\njudge tetromino|kliza [OPTION]... "
                "-- COMMAND [ARGUMENT]...",
    .about = N_("Run your program, and show the smallest input that breaks it.\nPROGRAM is a "
                "source file, an executable, or a folder of them to mark.\nIt runs with your "
                "rights, unless you give --sandbox."),
    .example = "judge tetromino mine.py --show",
    .most = INT_MAX,
    .options = OPTION(FORMAT) | OPTION(SEED) | OPTION(PROBLEM) | OPTION(SHOW) | OPTION(TIME_LIMIT) |
               OPTION(MEMORY_LIMIT) | OPTION(SANDBOX) | OPTION(PYPY) | OPTION(REPORT) |
               OPTION(EXPORT) | OPTION(KATTIS) | OPTION(THREADS) | OPTION(THEME) | OPTION(ASCII) |
               OPTION(NO_MOUSE) | OPTION(NO_ANIMATION),
    .formats = FORMAT(JUDGE) | FORMAT(JSON) | FORMAT(CSV),
    .needs_locale = true,
    .yields_to_file = true,
    .check_options = Submission_check_options,
    .run = judge};
