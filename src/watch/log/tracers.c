/* The Python and Java tracers: each runs the program under its runtime, and reads the log. */
#include <stdio.h>
#include <stdlib.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "content/embedded.h"
#include "process/tools.h"
#include "watch/log/log.h"
#include "watch/tracer.h"

enum { RUNTIME_MEMORY = 128 << 20 };

static ExtraFile runtime_file(const char *source, const char *name) {
  const char *text = Embedded_text(PHRASE("tracers/%s", source));
  return (ExtraFile){name, text, strlen(text)};
}

static bool is_sound(const LogEntry *entry) {
  return entry->site >= 0 && entry->site < LOG_MOST_SITES && entry->line >= 0 && entry->depth >= 0;
}

static int read_log(const FilePath *scratch, LogEntry *entries) {
  FILE *file = Build_open_left_file(scratch, ".tilescope-log");
  if (!file)
    return 0;
  int length = (int)fread(entries, sizeof *entries, LOG_MOST_ENTRIES, file);
  fclose(file);
  int count = 0;
  while (count < length && is_sound(&entries[count]))
    count++;
  return count;
}

static void add_events(Log log, const RunResult *outcome, Recording *recording) {
  const LogEntry *last = log.count > 0 ? &log.entries[log.count - 1] : NULL;
  bool has_ended = last && last->kind == LOG_END;
  if (recording->board)
    Log_find_boards(log, recording);
  else
    Log_find_pieces(
        log, outcome->ending == ENDED_WELL && has_ended ? Buffer_text(&outcome->output) : NULL,
        recording);
  if (log.count == LOG_MOST_ENTRIES || (!has_ended && outcome->ending == ENDED_WELL))
    recording->reason = STOP_BOUND;
  if (last && recording->reason != STOP_BOUND)
    recording->last_line = last->line;
}

bool Log_trace(const TraceJob *job, const BuildChanges *changes, RunResult *outcome) {
  Build roomier = *job->build;
  roomier.limits.cpu = job->budget;
  roomier.limits.wall = job->budget * 3 / 2 + SECOND;
  roomier.limits.memory += RUNTIME_MEMORY;
  Build build;
  Buffer complaints = {0};
  BuildResult result =
      Build_again(&build, &roomier, changes, job->progress, &complaints, job->error);
  if (result == BUILD_DOES_NOT_COMPILE)
    Error_set(job->error, _("the tracer does not compile here: %.*s"),
              (int)strcspn(Buffer_text(&complaints), "\n"), Buffer_text(&complaints));
  LogEntry *entries = malloc(LOG_MOST_ENTRIES * sizeof *entries);
  bool is_ready = result == BUILD_READY && (entries || Error_out_of_memory(job->error));
  if (is_ready) {
    FilePath scratch;
    Build_run_keeping(&build, job->input, job->progress, outcome, &scratch);
    add_events((Log){entries, read_log(&scratch, entries)}, outcome, job->recording);
  }
  free(entries);
  Buffer_free(&complaints);
  Build_free(&build);
  return is_ready;
}

bool Tracer_python(const TraceJob *job, RunResult *outcome) {
  ExtraFile runtime = runtime_file("tilescope_tracer.py", "tilescope_tracer.py");
  BuildChanges changes = {
      .files = &runtime,
      .file_count = 1,
      .steps = (const char *const *const[]){NULL},
      .run_flags = (const char *const[]){"./tilescope_tracer.py",
                                         job->recording->board ? "boards" : "cells", NULL}};
  return Log_trace(job, &changes, outcome);
}

bool Tracer_java(const TraceJob *job, RunResult *outcome) {
  const ExtraFile files[] = {
      runtime_file("java/Tracer.java", "tilescope/Tracer.java"),
      runtime_file("java/Frame.java", "tilescope/Frame.java"),
      runtime_file("java/Rewriter.java", "tilescope/Rewriter.java"),
      runtime_file(job->recording->board ? "java/BoardWatcher.java" : "java/CellWatcher.java",
                   "tilescope/Watcher.java")};
  /* The program's main class becomes the argument of ours. */
  Words run = {0};
  for (const char *const *word = job->build->language->run; *word; word++) {
    if (strcmp(*word, "MAIN") == 0)
      Words_add(&run, "tilescope.Tracer");
    Words_add(&run, *word);
  }
  BuildChanges changes = {
      .files = files,
      .file_count = LENGTH(files),
      .flags = (const char *const[]){"-J-XX:+UseSerialGC", "-proc:none", "-nowarn",
                                     "-XDstringConcat=inline", files[0].name, files[1].name,
                                     files[2].name, files[3].name, NULL},
      .run_flags =
          (const char *const[]){"-XX:-PrintWarnings", "-XX:+UnlockDiagnosticVMOptions",
                                "-XX:-BytecodeVerificationRemote", "-XX:TieredStopAtLevel=1", NULL},
      .run = (const char *const *)run.words};
  bool is_traced = Log_trace(job, &changes, outcome);
  Words_free(&run);
  return is_traced;
}
