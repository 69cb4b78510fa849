#include "ui/jobs.h"

#include <stdlib.h>
#include <time.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "base/threads.h"
#include "gfx/widgets.h"

/* A task that ends within this is over before a dialog could be read. */
enum { PATIENCE_MS = 40 };

struct Job {
  const JobKind *kind;
  void *context;
  const char *waiting_text;
  Phrase (*describe)(const Progress *progress); /* may be NULL */
  void (*wake)(void);
  Progress progress;
  Micros started;
  pthread_t thread;
  bool has_thread, waited_for;
  pthread_mutex_t mutex;
  pthread_cond_t ended;
  atomic_bool done;
  Job *next;
};

static const View WAITING_VIEW;

static void *work(void *context) {
  Job *job = context;
  job->kind->run(job->context, &job->progress);
  pthread_mutex_lock(&job->mutex);
  job->done = true;
  pthread_cond_signal(&job->ended);
  pthread_mutex_unlock(&job->mutex);
  job->wake();
  return NULL;
}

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
               .wake = app->wake,
               .started = app->now,
               .next = app->jobs};
  pthread_mutex_init(&job->mutex, NULL);
  pthread_cond_init(&job->ended, NULL);
  app->jobs = job;
  job->has_thread = Threads_start(&job->thread, work, job);
  if (!job->has_thread)
    work(job);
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
  return &job->progress;
}
Micros Job_started(const Job *job) {
  return job->started;
}

static void finish(App *app, Job *job) {
  Job **link = &app->jobs;
  while (*link != job)
    link = &(*link)->next;
  *link = job->next;
  if (job->has_thread)
    pthread_join(job->thread, NULL);
  if (job->kind->waiting_text)
    App_close(app, &WAITING_VIEW);
  job->kind->finish(app, job->context, job->progress.cancelled);
  pthread_cond_destroy(&job->ended);
  pthread_mutex_destroy(&job->mutex);
  free(job);
}

/* Finishing one job may start or end others, so each pass looks afresh. */
static void finish_all(App *app, const JobKind *kind, bool cancel, bool only_if_done) {
  for (Job *job = app->jobs; job;) {
    if ((kind && job->kind != kind) || (only_if_done && !job->done)) {
      job = job->next;
      continue;
    }
    if (cancel)
      job->progress.cancelled = true;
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

static void wait_a_moment(Job *job) {
  struct timespec deadline;
  clock_gettime(CLOCK_REALTIME, &deadline);
  deadline.tv_nsec += PATIENCE_MS * 1000000L;
  deadline.tv_sec += deadline.tv_nsec / 1000000000;
  deadline.tv_nsec %= 1000000000;
  pthread_mutex_lock(&job->mutex);
  while (!job->done && pthread_cond_timedwait(&job->ended, &job->mutex, &deadline) == 0) {
  }
  pthread_mutex_unlock(&job->mutex);
  job->waited_for = true;
}

void Jobs_collect(App *app) {
  finish_all(app, NULL, false, true);
  for (Job *task; (task = current_task(app)) && !task->waited_for;) {
    wait_a_moment(task);
    finish_all(app, NULL, false, true);
  }
  if (current_task(app) && !App_is_open(app, &WAITING_VIEW))
    App_push(app, &WAITING_VIEW);
}

static void draw_waiting(const App *app, Frame *frame, Rect body) {
  const Job *task = current_task(app);
  Rect inside = Widget_dialog(&frame->canvas, body, 44, 2, _(task->waiting_text));
  int64_t done = task->progress.done;
  int64_t total = task->progress.total;
  if (task->describe)
    Text_line(&frame->canvas, &inside, ROLE_PLAIN, task->describe(&task->progress).text);
  if (total || !task->describe)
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

static const View WAITING_VIEW = {
    .destroy = cancel_task, .offer = offer_waiting, .draw = draw_waiting};
