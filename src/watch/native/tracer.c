/* The C and C++ tracer. The program is compiled to assembly, which gets a hook before each
 * instruction that matters, and is linked with a runtime from data/tracers/native/. */
#include "watch/native/tracer.h"

#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "base/threads.h"
#include "content/embedded.h"
#include "puzzles/kliza/puzzle.h"
#include "watch/log/log.h"
#include "watch/native/assembly.h"
#include "watch/tracer.h"

#if defined __x86_64__ && defined __linux__
static const bool IS_SUPPORTED = true;
#else
static const bool IS_SUPPORTED = false;
#endif

enum { LARGEST_PRODUCT = 64 << 20 };

static ExtraFile file_of(const char *name, const Buffer *contents) {
  return (ExtraFile){name, Buffer_text(contents), contents->length};
}

static ExtraFile runtime_file(const char *name) {
  const char *text = Embedded_text(PHRASE("tracers/native/%s", name));
  return (ExtraFile){name, text, strlen(text)};
}

/* One command of the compiler, and the file named "product" that it makes. */
typedef struct {
  const Build *original;
  const Progress *progress;
  ExtraFile files[3];
  int file_count;
  const char *const *command;
  Buffer product;
  Error error;
  bool is_made;
} Step;

static void *take_step(void *context) {
  Step *step = context;
  BuildChanges changes = {.files = step->files,
                          .file_count = step->file_count,
                          .steps = (const char *const *const[]){step->command, NULL}};
  Build build;
  Buffer complaints = {0};
  BuildResult result =
      Build_again(&build, step->original, &changes, step->progress, &complaints, &step->error);
  step->is_made =
      result == BUILD_READY &&
      Files_read(Files_path("%s/product", build.folder.text).text, LARGEST_PRODUCT, &step->product);
  if (!step->is_made && result != BUILD_FAILED)
    Error_set(&step->error, _("the tracer does not compile here: %.*s"),
              (int)strcspn(Buffer_text(&complaints), "\n"), Buffer_text(&complaints));
  Buffer_free(&complaints);
  Build_free(&build);
  return NULL;
}

/* What follows the directive's name, or NULL if the line is not that directive. */
static const char *past_directive(const char *line, const char *name) {
  line += strspn(line, " \t");
  if (*line != '#')
    return NULL;
  line += 1 + strspn(line + 1, " \t");
  return strncmp(line, name, strlen(name)) == 0
             ? line + strlen(name) + strspn(line + strlen(name), " \t")
             : NULL;
}

/* The user's code must stay as it was written, so its own `#pragma GCC optimize` goes. With
 * `optimises_headers`, only what it includes gets the command's optimisation: unoptimised, a search
 * with std::map takes ten times as long. */
static void prepare_source(const char *source, bool optimises_headers, Buffer *prepared) {
  static const char off[] = "#pragma GCC optimize(\"O0\")\n#pragma clang optimize off\n";
  static const char on[] = "#pragma GCC reset_options\n#pragma clang optimize on\n";
  bool continues = false;
  for (int number = 1; *source; number++) {
    size_t length = strcspn(source, "\n");
    const char *pragma = past_directive(source, "pragma");
    bool includes = optimises_headers && !continues && past_directive(source, "include");
    if (optimises_headers && !continues)
      Buffer_printf(prepared, "%s#line %d\n", includes ? on : number == 1 ? off : "", number);
    if (!pragma || strncmp(pragma, "GCC", 3) != 0)
      Buffer_add(prepared, source, length);
    Buffer_printf(prepared, "\n%s", includes ? off : "");
    size_t end = length - (length > 0 && source[length - 1] == '\r');
    continues = end > 0 && source[end - 1] == '\\';
    source += length + (source[length] != '\0');
  }
  Buffer_add_text(prepared, optimises_headers ? on : "");
}

static bool run_hooked(const TraceJob *job, const Buffer *assembly, const Buffer *runtime,
                       RunResult *outcome) {
  Buffer hooked = {0};
  Buffer_add_text(&hooked, Embedded_text("tracers/native/hook.s"));
  Assembly_add_hooks(Buffer_text(assembly), job->build->file.text, !job->recording->board, &hooked);
  ExtraFile files[] = {file_of("hooked.s", &hooked), file_of("runtime.o", runtime)};
  const char *const link[] = {
      job->build->language->build[0], "-o", "program", "hooked.s", "runtime.o", "-lm", NULL};
  BuildChanges changes = {.files = files,
                          .file_count = LENGTH(files),
                          .steps = (const char *const *const[]){link, NULL}};
  bool is_traced = Log_trace(job, &changes, outcome);
  Buffer_free(&hooked);
  return is_traced;
}

typedef struct {
  Step program, runtime;
} Parts;

static bool make_parts(Parts *parts, const Build *original, bool is_for_boards,
                       const Progress *progress) {
  const char *const *own = original->language->build;
  bool optimises_headers = is_for_boards && strcmp(original->language->name, "C++") == 0;
  Buffer source = {0};
  prepare_source(Buffer_text(&original->source), optimises_headers, &source);
  /* A hook uses the stack below the frame. */
  parts->program =
      (Step){.original = original,
             .progress = progress,
             .files = {file_of(original->file.text, &source)},
             .file_count = 1,
             .command = (const char *const[]){
                 own[0], own[1], optimises_headers ? "-O1" : "-O0", "-g1", "-w", "-mno-red-zone",
                 "-fno-omit-frame-pointer", "-fno-stack-protector", "-U_FORTIFY_SOURCE",
                 "-DONLINE_JUDGE", "-DBOJ", "-S", "-o", "product", "SOURCE", NULL}};
  const char *name = is_for_boards ? "boards.c" : "cells.c";
  parts->runtime =
      (Step){.original = original,
             .progress = progress,
             .files = {runtime_file(name), runtime_file("runtime.h"), runtime_file("sites.h")},
             .file_count = 3,
             .command = (const char *const[]){"cc", "-std=gnu11", "-O1", "-U_FORTIFY_SOURCE", "-c",
                                              "-o", "product", name, NULL}};
  pthread_t thread;
  bool is_apart = Threads_start(&thread, take_step, &parts->runtime);
  take_step(&parts->program);
  if (is_apart)
    pthread_join(thread, NULL);
  else
    take_step(&parts->runtime);
  Buffer_free(&source);
  return parts->program.is_made && parts->runtime.is_made;
}

static void free_parts(Parts *parts) {
  Buffer_free(&parts->program.product);
  Buffer_free(&parts->runtime.product);
}

struct HeadStart {
  const Submission *submission;
  const Progress *progress;
  pthread_t thread;
  bool has_ended, is_made;
  Parts parts;
};

static void *run_ahead(void *context) {
  HeadStart *own = context;
  UserProgram program = own->submission->program;
  program.is_only_copied = true;
  Build copy;
  Buffer complaints = {0};
  Error ignored;
  own->is_made =
      Build_prepare(&copy, &program, 1, 1, own->progress, &complaints, &ignored) == BUILD_READY &&
      make_parts(&own->parts, &copy, own->submission->problem->puzzle == &KLIZA_PUZZLE,
                 own->progress);
  Buffer_free(&complaints);
  Build_free(&copy);
  return NULL;
}

HeadStart *HeadStart_begin(const Submission *submission, const Progress *progress) {
  HeadStart *own = Memory_new(1, sizeof *own);
  *own = (HeadStart){.submission = submission, .progress = progress};
  /* A pipe can be read only once. */
  if (IS_SUPPORTED && Files_is_regular(submission->program.path) &&
      Threads_start(&own->thread, run_ahead, own))
    return own;
  free(own);
  return NULL;
}

static bool has_parts(HeadStart *own) {
  if (!own->has_ended)
    pthread_join(own->thread, NULL);
  own->has_ended = true;
  return own->is_made;
}

void HeadStart_free(HeadStart *head_start) {
  if (!head_start)
    return;
  has_parts(head_start);
  free_parts(&head_start->parts);
  free(head_start);
}

bool Tracer_native(const TraceJob *job, RunResult *outcome) {
  if (!IS_SUPPORTED)
    return Error_set(job->error, _("C and C++ can be traced only on x86-64 Linux"));
  if (job->head_start && has_parts(job->head_start))
    return run_hooked(job, &job->head_start->parts.program.product,
                      &job->head_start->parts.runtime.product, outcome);
  /* The plain build may have found that the source needs a later standard. */
  Parts parts;
  bool is_made = make_parts(&parts, job->build, job->recording->board != 0, job->progress);
  *job->error = parts.program.is_made ? parts.runtime.error : parts.program.error;
  bool is_traced =
      is_made && run_hooked(job, &parts.program.product, &parts.runtime.product, outcome);
  free_parts(&parts);
  return is_traced;
}
