/* watch: records a user's own program, and shows or prints what it did. */
#include <stdio.h>

#include "base/i18n.h"
#include "cli/commands.h"
#include "cli/judge.h"
#include "judge/excerpt.h"
#include "watch/record.h"

enum { COMPLAINT_LINES = 20, COMPLAINT_WIDTH = 200 };

static Phrase describe(const Progress *progress, Micros spent) {
  (void)progress;
  (void)spent;
  return Format_phrase("%s", _("Recording"));
}

static bool load_input(const char *argument, const Problem *problem, Recording *recording) {
  Puzzle puzzle = {0};
  Error error;
  bool is_loaded = Puzzle_load(&puzzle, argument, read_as(problem->puzzle), NULL, &error) &&
                   Recording_set_input(recording, problem, &puzzle, &error);
  if (is_loaded)
    Output_notes(&puzzle.notes, Puzzle_source_name(argument));
  else
    Output_trouble(&error, Puzzle_source_name(argument));
  Puzzle_free(&puzzle);
  return is_loaded;
}

static Status record(const Submission *submission, Recording *recording) {
  Buffer text = {0};
  Buffer complaints = {0};
  Error error;
  Meter meter = {.describe = describe};
  Meter_start_interruptible(&meter);
  BuildResult result = Recording_make(recording, submission, &meter.progress, &complaints, &error);
  Meter_stop_interruptible(&meter);
  if (result == BUILD_DOES_NOT_COMPILE) {
    Error_set(&error, _("it does not compile"));
    Excerpt_lines(&complaints, COMPLAINT_LINES, false, COMPLAINT_WIDTH, &text);
  }
  if (result != BUILD_READY)
    Output_trouble(&error, Puzzle_source_name(submission->program.path));
  fputs(Buffer_text(&text), stderr);
  Buffer_free(&text);
  Buffer_free(&complaints);
  return result == BUILD_READY              ? STATUS_ANSWERED
         : result == BUILD_DOES_NOT_COMPILE ? STATUS_NO_ANSWER
                                            : STATUS_TROUBLE;
}

static void print_events(const Recording *recording) {
  Buffer text = {0};
  for (int i = -1; i <= recording->count && Output_flush_if_large(&text); i++)
    Recording_write_line(recording, i, &text);
  Output_flush(&text);
  Buffer_free(&text);
}

static Status watch(const Options *options) {
  Submission submission;
  Error error;
  if (!Submission_read(options, &submission, &error))
    return Output_trouble(&error, PACKAGE);
  submission.program.path = options->arguments[0];
  Recording recording = {0};
  Status status = options->argument_count == 1 ||
                          load_input(options->arguments[1], submission.problem, &recording)
                      ? record(&submission, &recording)
                      : STATUS_TROUBLE;
  if (status == STATUS_ANSWERED)
    print_events(&recording);
  Recording_free(&recording);
  return status;
}

const CommandRow WATCH_COMMAND = {
    .word = "watch",
    .synopsis = "watch tetromino|kliza [OPTION]... PROGRAM [FILE]",
    .about = N_("Watch your own Python, C, C++ or Java program search, unchanged.\nWithout FILE, "
                "it gets a small input that it fails, or a sample."),
    .example = "watch kliza mine.py 413/725/X86",
    .fewest = 1,
    .most = 2,
    .usage = N_("expected 'watch tetromino PROGRAM [FILE]' or 'watch kliza PROGRAM [FILE]'"),
    .options = OPTION(FORMAT) | OPTION(PROBLEM) | OPTION(TIME_LIMIT) | OPTION(MEMORY_LIMIT) |
               OPTION(SANDBOX) | OPTION(THREADS),
    .formats = FORMAT(JSON),
    .needs_locale = true,
    .yields_to_file = true,
    .check_options = Submission_check_options,
    .run = watch};
