#include "ui/jobs.h"

#include <stdlib.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "base/worker.h"
#include "gfx/widgets.h"

/* A task that ends within this is over before a dialog could be read. */
enum { PATIENCE_MS = 40 };

struct Job {
  const JobKind *kind;
  void *context;
  const char *waiting_text;
  Phrase (*describe)(const Progress *progress); /* may be NULL */
  Worker *worker;
  Micros started;
  bool waited_for;
  Job *next;
};

static const View WAITING_VIEW;

static Job *current_task(const App *app) {
  Job *job = app->jobs;
  while (job && !job->kind->waiting_text)
    job = job->next;
  return job;
}

bool Jobs_has_task(const App *app) {
  return current_task(app) != NULL;
}

void Jobs_start(App *app, const JobKind *kind, void *context) {
  Jobs_start_as(app, kind, context, kind->waiting_text);
}

void Jobs_start_as(App *app, const JobKind *kind, void *context, const char *waiting_text) {
  if (kind->waiting_text && current_task(app))
    Jobs_cancel(app, current_task(app)->kind);
  Job *job = Memory_new(1, sizeof *job);
  *job = (Job){.kind = kind,
               .context = context,
               .waiting_text = waiting_text,
               .started = app->now,
               .next = app->jobs};
  app->jobs = job;
  job->worker = Worker_start(kind->run, context, app->wake);
}

void Jobs_describe_task(App *app, Phrase (*describe)(const Progress *progress)) {
  current_task(app)->describe = describe;
}

const Job *Jobs_find(const App *app, const JobKind *kind) {
  const Job *job = app->jobs;
  while (job && job->kind != kind)
    job = job->next;
  return job;
}

const Progress *Job_progress(const Job *job) {
  return Worker_progress(job->worker);
}
Micros Job_started(const Job *job) {
  return job->started;
}

static void finish(App *app, Job *job) {
  Job **link = &app->jobs;
  while (*link != job)
    link = &(*link)->next;
  *link = job->next;
  bool cancelled = Job_progress(job)->cancelled;
  Worker_finish(job->worker);
  if (job->kind->waiting_text)
    App_close(app, &WAITING_VIEW);
  job->kind->finish(app, job->context, cancelled);
  free(job);
}

/* Finishing one job may start or end others, so each pass looks afresh. */
static void finish_all(App *app, const JobKind *kind, bool cancel, bool only_if_done) {
  for (Job *job = app->jobs; job;) {
    if ((kind && job->kind != kind) || (only_if_done && !Worker_is_done(job->worker))) {
      job = job->next;
      continue;
    }
    if (cancel)
      Worker_cancel(job->worker);
    finish(app, job);
    job = app->jobs;
  }
}

void Jobs_cancel(App *app, const JobKind *kind) {
  finish_all(app, kind, true, false);
}
void Jobs_wait(App *app, const JobKind *kind) {
  finish_all(app, kind, false, false);
}

void Jobs_collect(App *app) {
  finish_all(app, NULL, false, true);
  for (Job *task; (task = current_task(app)) && !task->waited_for;) {
    Worker_wait_for(task->worker, PATIENCE_MS);
    task->waited_for = true;
    finish_all(app, NULL, false, true);
  }
  if (current_task(app) && !App_is_open(app, &WAITING_VIEW))
    App_push(app, &WAITING_VIEW);
}

typedef struct {
  bool (*run)(void *context, Progress *progress);
  void (*keep)(App *app, void *context, bool succeeded);
  void *context;
  bool succeeded;
} SearchJob;

static void run_search(void *context, Progress *progress) {
  SearchJob *search = context;
  search->succeeded = search->run(search->context, progress);
}

static void finish_search(App *app, void *context, bool cancelled) {
  SearchJob *search = context;
  search->keep(app, search->context, search->succeeded && !cancelled);
  if (!search->succeeded && !cancelled)
    App_notify_no_memory(app);
  free(search->context);
  free(search);
}

static const JobKind SEARCH = {run_search, finish_search, N_("Running the search")};

void Jobs_start_search(App *app, bool (*run)(void *context, Progress *progress),
                       void (*keep)(App *app, void *context, bool succeeded), void *context) {
  SearchJob *search = Memory_new(1, sizeof *search);
  *search = (SearchJob){.run = run, .keep = keep, .context = context};
  Jobs_start(app, &SEARCH, search);
}

void Jobs_cancel_search(App *app) {
  Jobs_cancel(app, &SEARCH);
}

static void draw_waiting(const App *app, Frame *frame, Rect body) {
  const Job *task = current_task(app);
  Rect inside = Widget_dialog(&frame->canvas, body, 44, 2, _(task->waiting_text));
  int64_t done = Job_progress(task)->done;
  int64_t total = Job_progress(task)->total;
  if (task->describe)
    Text_line(&frame->canvas, &inside, ROLE_PLAIN, task->describe(Job_progress(task)).text);
  if (total > 0 || !task->describe)
    Widget_bar(&frame->canvas, Rect_cut_top(&inside, 1), total ? done : 0, total ? total - done : 1,
               max_i64(total, 1), ROLE_ACCENT);
  if (!task->describe)
    Text_right(&frame->canvas, inside, ROLE_PLAIN,
               total ? PHRASE("%d%%", (int)min_i64(100 * done / total, 100)) : COUNT(done));
  Frame_redraw_at(frame, app->now + 100 * MILLISECOND);
}

static void offer_waiting(const App *app, Offers *offers) {
  (void)app;
  Offers_add_to_footer(offers, ACTION_BACK, N_("cancel"));
}

static void cancel_task(App *app) {
  if (current_task(app))
    Jobs_cancel(app, current_task(app)->kind);
}

static Phrase say_waiting(const App *app) {
  return Format_phrase("%s", _(current_task(app)->waiting_text));
}

static const View WAITING_VIEW = {
    .spoken = say_waiting, .destroy = cancel_task, .offer = offer_waiting, .draw = draw_waiting};
