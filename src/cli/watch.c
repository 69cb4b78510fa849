/* watch: records a user's own program, and shows or prints what it did. */
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "addons/watch.h"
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

/* `file` may be NULL. */
static Status read_request(const Options *options, const char *program, const char *file,
                           WatchRequest *request) {
  Error error;
  request->races = options->view;
  if (options->view && strcmp(options->view, "race") != 0)
    Option_refuse(&(OptionParser){.given = options->given, .error = &error}, OPTION_VIEW, "race");
  else if (Submission_read(options, &request->submission, &error)) {
    request->submission.program.path = program;
    return !file || load_input(file, request->submission.problem, request->recording)
               ? STATUS_ANSWERED
               : STATUS_TROUBLE;
  }
  return Output_trouble(&error, PACKAGE);
}

static Status watch(const Options *options) {
  Recording recording = {0};
  WatchRequest request = {.recording = &recording};
  Status status =
      read_request(options, options->arguments[0],
                   options->argument_count > 1 ? options->arguments[1] : NULL, &request);
  if (status == STATUS_ANSWERED && !options->names_format && isatty(STDOUT_FILENO))
    status = Command_screen_addon(options, &WATCH_ADDON, &request);
  else if (status == STATUS_ANSWERED &&
           (status = record(&request.submission, &recording)) == STATUS_ANSWERED)
    print_events(&recording);
  Recording_free(&recording);
  return status;
}

/* These choose our own search, or make a puzzle for it. */
static bool suits_a_program(const Options *options, Error *error) {
  const OptionSet ours = OPTION(EXPERIMENT) | OPTION(LANGUAGE) | OPTION(SIZE) | OPTION(DIFFICULTY) |
                         OPTION(DISTANCE) | OPTION(DAILY) | OPTION(GOAL) | OPTION(OPTIMAL);
  for (OptionName name = 0; name < OPTIONS; name++)
    if (options->given[name] && ours >> name & 1)
      return Error_set(error, _("--%s and --%s cannot be used together"), "program",
                       OPTION_TABLE[name].name);
  return options->puzzle ||
         Error_set(error, _("expected 'tetromino' or 'kliza' after the command"));
}

Status Command_with_program(const Options *options,
                            Status (*film)(const Options *options, const Addon *addon,
                                           const void *request)) {
  Error error;
  if (!suits_a_program(options, &error))
    return Output_trouble(&error, PACKAGE);
  Recording recording = {0};
  WatchRequest request = {.recording = &recording, .is_recorded = true};
  Status status =
      read_request(options, options->given[OPTION_PROGRAM],
                   options->argument_count > 0 ? options->arguments[0] : NULL, &request);
  if (status == STATUS_ANSWERED)
    status = record(&request.submission, &recording);
  if (status == STATUS_ANSWERED)
    status = film(options, &WATCH_ADDON, &request);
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
    .options = OPTION(FORMAT) | RECORDING_OPTIONS | OPTION(THREADS) | OPTION(VIEW) | OPTION(ZOOM) |
               OPTION(STEP) | OPTION(PLAY) | OPTION(PROJECTOR) | OPTION(THEME) | OPTION(ASCII) |
               OPTION(NO_MOUSE),
    .formats = FORMAT(JSON),
    .needs_locale = true,
    .yields_to_file = true,
    .check_options = Submission_check_options,
    .run = watch};
