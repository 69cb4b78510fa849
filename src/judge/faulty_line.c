/* Three witnesses. A runtime's report of an exception names its line. C and C++ are built again
 * with AddressSanitizer and UBSan, which name theirs. A program that runs into a limit is run with
 * one of data/samplers, which prints its stack many times a second. */
#include "judge/faulty_line.h"

#include <string.h>

#include "base/i18n.h"
#include "content/embedded.h"
#include "judge/excerpt.h"
#include "judge/machine_speed.h"
#include "judge/source_text.h"
#include "judge/stacks.h"
#include "judge/test_run.h"

/* Kotlin numbers the lines of inlined code from beyond the file's end, and those are refused. */
static FaultyLine line_at(const Build *build, int number, const char *what) {
  enum { MOST_WIDTH = 160 };
  Passage line = SourceText_line(&build->source, number);
  if (!line.at)
    return (FaultyLine){0};
  line = Passage_trimmed(line);
  Buffer text = {0};
  Excerpt_printable(&text, line.at, Passage_length(line), MOST_WIDTH);
  FaultyLine found = {number, build->own_name, Format_phrase("%s", Buffer_text(&text)),
                      Format_phrase("%s", what)};
  Buffer_free(&text);
  return found;
}

static CallStack stack_from(const Build *build, const char *text) {
  return CallStack_read(Passage_of(text, strlen(text)), build->file.text,
                        build->language->stack_ends_innermost);
}

static bool holds_any(const char *text, const char *const *signs) {
  while (*signs && !strstr(text, *signs))
    signs++;
  return *signs;
}

/* The top of a full stack is chance. The call that fills it is to blame. */
static int blamed_line(const Build *build, const CallStack *stack, const char *message) {
  static const char *const overflows[] = {"stack-overflow", "RecursionError", "StackOverflowError",
                                          "call stack size", NULL};
  if (stack->count == 0 || holds_any(message, overflows))
    return CallStack_commonest(stack);
  return stack->lines[build->language->stack_ends_innermost ? stack->count - 1 : 0];
}

FaultyLine FaultyLine_of_complaint(const Build *build, const Buffer *complaints) {
  CallStack stack = stack_from(build, Excerpt_complaint(complaints).text);
  if (stack.count == 0)
    stack = stack_from(build, Buffer_text(complaints));
  return line_at(build, blamed_line(build, &stack, ""), "");
}

static FaultyLine line_of_exception(const Build *build, const Report *report) {
  Phrase message = Excerpt_last_words(&report->errors);
  /* Of a chain of exceptions, Python and Java both print the one that matters last. */
  const char *text = Buffer_text(&report->errors);
  for (const char *at = text; (at = strstr(at, "\nCaused by: ")); at++)
    text = at;
  for (const char *at = text; (at = strstr(at, "\nTraceback ")); at++)
    text = at;
  CallStack stack = stack_from(build, text);
  return line_at(build, message.text[0] ? blamed_line(build, &stack, message.text) : 0, "");
}

static FaultyLine line_of_samples(const Build *build, const RunResult *run, JudgeVerdict verdict) {
  Whereabouts place = Whereabouts_of(Buffer_text(&run->errors), build->file.text);
  int loop = place.first ? SourceText_loop_around(&build->source, place.first, place.last) : 0;
  const char *what =
      place.is_deep ? _("This call recurses very deeply.")
      : verdict == JUDGE_MEMORY_LIMIT
          ? (loop ? _("Its memory grows while it is in this loop.") : _("Its memory grows here."))
          : (loop ? _("It spends its time in this loop.") : _("It spends its time here."));
  return line_at(build, loop ? loop : place.line, what);
}

/* By the name that AddressSanitizer gives each. Only undefined behaviour is worth a warning: the
 * others may be the sanitizer's own doing, since it needs more memory and stack. */
static const struct {
  const char *name, *words;
  bool is_undefined;
} SANITIZER_FAULTS[] = {
    {"heap-use-after-free", N_("It uses memory that it has freed."), true},
    {"double-free", N_("It frees the same memory twice."), true},
    {"attempting free", N_("It frees memory that it did not allocate in that way."), true},
    {"alloc-dealloc-mismatch", N_("It frees memory that it did not allocate in that way."), true},
    {"stack-use-after", N_("It uses a local variable that no longer exists."), true},
    {"buffer-overflow", N_("It goes outside an array."), true},
    {"buffer-underflow", N_("It goes outside an array."), true},
    {"SEGV", N_("It uses an address that is not its own."), true},
    {"FPE", N_("It divides by zero."), true},
    {"stack-overflow", N_("Its stack is full: recursion without end, or a huge local array."),
     false},
    {"allocation size", N_("It asks for more memory than there is."), false},
    {"out of memory", N_("It asks for more memory than there is."), false},
    {"", NULL, false},
};

static Phrase rest_of_line(const char *text) {
  enum { MOST_WIDTH = 160 };
  Buffer printable = {0};
  Excerpt_printable(&printable, text, strcspn(text, "\n"), MOST_WIDTH);
  Phrase line = Format_phrase("%s", Buffer_text(&printable));
  Buffer_free(&printable);
  return line;
}

/* UBSan lets the program go on. A `line` other than 0 chooses among its reports. */
static FaultyLine line_of_ubsan(const Build *build, const char *errors, int line) {
  static const char MARK[] = ": runtime error: ";
  for (const char *at = errors; (at = strstr(at, MARK)); at++) {
    const char *start = at;
    while (start > errors && start[-1] != '\n')
      start--;
    CallStack stack = stack_from(build, start);
    if (stack.count > 0 && (line == 0 || stack.lines[0] == line))
      return line_at(build, stack.lines[0],
                     PHRASE(_("Undefined behaviour: %s"), rest_of_line(at + strlen(MARK)).text));
  }
  return (FaultyLine){0};
}

/* The C++ library's own checks end in abort(), after a line that names the function. */
static const char *fault_in_container(const char *errors) {
  const char *failed = strstr(errors, ": Assertion '");
  return !failed ? NULL
         : strstr(rest_of_line(failed).text, "empty()")
             ? _("It takes an element from an empty container.")
             : _("It goes outside an array.");
}

static FaultyLine line_of_asan(const Build *build, const char *errors, bool wants_undefined) {
  const char *start = strstr(errors, "ERROR: AddressSanitizer: ");
  if (!start)
    return (FaultyLine){0};
  Phrase heading = rest_of_line(start);
  int kind = 0;
  while (!strstr(heading.text, SANITIZER_FAULTS[kind].name))
    kind++;
  const char *in_container = fault_in_container(errors);
  if (wants_undefined && !SANITIZER_FAULTS[kind].is_undefined && !in_container)
    return (FaultyLine){0};
  /* Later paragraphs have the stacks that allocated and freed the memory. */
  const char *end = strstr(start, "\n\n");
  CallStack stack = CallStack_read(Passage_of(start, end ? (size_t)(end - start) : strlen(start)),
                                   build->file.text, false);
  int line = blamed_line(build, &stack, heading.text);
  FaultyLine precise = line > 0 ? line_of_ubsan(build, errors, line) : (FaultyLine){0};
  const char *words = SANITIZER_FAULTS[kind].words;
  return precise.number ? precise
                        : line_at(build, line,
                                  in_container ? in_container
                                  : words      ? _(words)
                                               : "");
}

static ExtraFile sampler_for(const Build *build) {
  const char *text = Embedded_text(PHRASE("samplers/%s", build->language->sampler));
  return (ExtraFile){build->language->sampler, text, strlen(text)};
}

/* A sampler ends the run itself when it has enough. */
static Limits limits_for_looking(const Build *build, int seconds) {
  Micros cpu = seconds * SECOND * MachineSpeed_allowance() / 100;
  return (Limits){.cpu = cpu,
                  .wall = cpu + SECOND,
                  .memory = build->limits.memory + (256 << 20),
                  .output = 64 << 20,
                  .errors = 1 << 20};
}

#define STACKS_IN_BRIEF "stack_trace_format='#%n %s:%l':print_summary=0:color=never"

static bool build_sanitized(Build *sanitized, const Build *build, const Progress *progress) {
  const ExtraFile sampler = sampler_for(build);
  /* Older sanitizers cannot start in a program that is placed at random by a newer Linux. */
  const char *const flags[] = {"-Og",
                               "-g1",
                               "-w",
                               "-fsanitize=address,undefined",
                               "-fno-sanitize=object-size", /* AddressSanitizer says it better */
                               "-fno-omit-frame-pointer",
                               "-no-pie",
                               "-D_GLIBCXX_ASSERTIONS",
                               sampler.name,
                               NULL};
  static const char *const settings[] = {
      "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:quarantine_size_mb=32:"
      "detect_stack_use_after_return=0:print_legend=0:" STACKS_IN_BRIEF,
      "UBSAN_OPTIONS=print_stacktrace=1:" STACKS_IN_BRIEF, NULL};
  Buffer complaints = {0};
  Error error;
  BuildResult result = Build_again(
      sanitized, build,
      &(BuildChanges){.files = &sampler, .file_count = 1, .flags = flags, .environment = settings},
      progress, &complaints, &error);
  Buffer_free(&complaints);
  return result == BUILD_READY;
}

static bool is_stopped(const RunResult *run) {
  return run->ending != ENDED_WELL && run->ending != ENDED_WITH_STATUS;
}

static void *look_for_undefined_behaviour(void *context) {
  LineSearch *search = context;
  const Build *build = search->build;
  Build *sanitized = &search->sanitized;
  search->has_sanitized = build_sanitized(sanitized, build, search->progress);
  sanitized->limits = limits_for_looking(build, 2);
  for (int i = 0; i < SANITIZED_INPUTS && search->has_sanitized && !search->has_failed &&
                  !search->undefined.number && sanitized->limits.cpu > 0;
       i++) {
    RunResult run;
    Build_run(sanitized, search->inputs[i], search->progress, &run);
    search->undefined = line_of_asan(build, Buffer_text(&run.errors), true);
    if (!search->undefined.number)
      search->undefined = line_of_ubsan(build, Buffer_text(&run.errors), 0);
    sanitized->limits.cpu -= is_stopped(&run) ? sanitized->limits.cpu : run.cpu;
    RunResult_free(&run);
  }
  return NULL;
}

static FaultyLine line_in_native_code(LineSearch *search, const Report *report) {
  const Build *build = search->build;
  FaultyLine found = {0};
  bool is_costly = JudgeVerdict_is_costly(report->verdict);
  if (search->has_sanitized) {
    search->sanitized.limits = limits_for_looking(build, 3);
    if (is_costly)
      Words_add(&search->sanitized.environment, "TILESCOPE_SAMPLING=1");
    RunResult run;
    Build_run(&search->sanitized, &report->input, search->progress, &run);
    const char *errors = Buffer_text(&run.errors);
    found = line_of_asan(build, errors, !is_costly && report->verdict != JUDGE_RUNTIME_ERROR);
    if (!found.number && is_costly && is_stopped(&run))
      found = line_of_samples(build, &run, report->verdict);
    if (!found.number)
      found = line_of_ubsan(build, errors, 0);
    RunResult_free(&run);
  } else if (is_costly || report->verdict == JUDGE_RUNTIME_ERROR) {
    found.what = Format_phrase(_("To find the line, '%s' needs AddressSanitizer and UBSan."),
                               build->language->build[0]);
  }
  return found;
}

static FaultyLine line_in_managed_code(const Build *build, const Report *report,
                                       const Progress *progress) {
  FaultyLine found = line_of_exception(build, report);
  if (!JudgeVerdict_is_costly(report->verdict) || !build->language->sampler)
    return found;
  const ExtraFile sampler = sampler_for(build);
  RunResult run;
  Build_run_through(build, &sampler, limits_for_looking(build, 8), &report->input, progress, &run);
  FaultyLine sampled = line_of_samples(build, &run, report->verdict);
  RunResult_free(&run);
  return sampled.number ? sampled : found;
}

void LineSearch_start(LineSearch *search) {
  const SourceLanguage *language = search->build->language;
  search->has_thread = language && language->has_sanitizers &&
                       Threads_start(&search->thread, look_for_undefined_behaviour, search);
}

void LineSearch_finish(LineSearch *search, Report *report) {
  const SourceLanguage *language = search->build->language;
  search->has_failed = !report || report->verdict != JUDGE_ACCEPTED;
  if (search->has_thread)
    pthread_join(search->thread, NULL);
  else if (report && language && language->has_sanitizers)
    look_for_undefined_behaviour(search);
  if (report && language)
    report->line = !search->has_failed ? search->undefined
                   : language->has_sanitizers
                       ? line_in_native_code(search, report)
                       : line_in_managed_code(search->build, report, search->progress);
  Build_free(&search->sanitized);
}
