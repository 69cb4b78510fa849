/* Long work, in the background. A job's context is the worker's alone until `finish`, which
 * runs on the main thread exactly once, whether or not the job was cancelled. */
#ifndef TILESCOPE_UI_JOBS_H
#define TILESCOPE_UI_JOBS_H

#include "ui/app.h"

typedef struct Job Job;

typedef struct {
  void (*run)(void *context, Progress *progress);
  void (*finish)(App *app, void *context, bool cancelled);
  /* Untranslated. With it, the job is a task: if it takes long enough to notice, a dialog shows its
   * progress and Esc cancels it. A new task cancels the one before. */
  const char *waiting_text;
} JobKind;

void Jobs_start(App *app, const JobKind *kind, void *context);

/* The same for a task, with other words in its dialog. */
void Jobs_start_as(App *app, const JobKind *kind, void *context, const char *waiting_text);

/* Has the task that was just started say how far it is in words, and not as a number. */
void Jobs_describe_task(App *app, Phrase (*describe)(const Progress *progress));

/* Runs a mode's searches as a task, in place of any that is under way. `run` fails if it is
 * cancelled or short of memory, and the user is told of the second. `keep` is told whether it
 * succeeded, and then `context` is freed. */
void Jobs_start_search(App *app, bool (*run)(void *context, Progress *progress),
                       void (*keep)(App *app, void *context, bool succeeded), void *context);
void Jobs_cancel_search(App *app);

/* A job of the kind that is neither finished nor cancelled, or NULL. */
const Job *Jobs_find(const App *app, const JobKind *kind);
const Progress *Job_progress(const Job *job);
Micros Job_started(const Job *job);

/* Both act on every job of the kind, or on all for NULL, and return only when they are finished. */
void Jobs_cancel(App *app, const JobKind *kind);
void Jobs_wait(App *app, const JobKind *kind);

bool Jobs_has_task(const App *app);

/* Gives a task a moment to finish, and finishes the jobs that are done. */
void Jobs_collect(App *app);

#endif
