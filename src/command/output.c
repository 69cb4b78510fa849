#include "command/output.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/i18n.h"
#include "base/utf8.h"
#include "store/files.h"

enum { REFRESH_MS = 400 };

static void *show_progress(void *context) {
  Meter *meter = context;
  struct pollfd stop = {.fd = meter->stop[0], .events = POLLIN};
  Micros start = Clock_now();
  int width = 0;
  while (poll(&stop, 1, REFRESH_MS) == 0) {
    Phrase line = meter->describe(&meter->progress, Clock_now() - start);
    fprintf(stderr, "\r%s%*s", line.text, max_int(width - Utf8_width(line.text), 0), "");
    width = max_int(width, Utf8_width(line.text));
  }
  if (width > 0)
    fprintf(stderr, "\r%*s\r", width, "");
  return NULL;
}

void Meter_start(Meter *meter) {
  if (!isatty(STDERR_FILENO) || pipe(meter->stop) != 0)
    return;
  meter->is_shown = Threads_start(&meter->thread, show_progress, meter);
  for (int i = 0; i < 2 && !meter->is_shown; i++)
    close(meter->stop[i]);
}

void Meter_stop(Meter *meter) {
  if (!meter->is_shown)
    return;
  close(meter->stop[1]);
  pthread_join(meter->thread, NULL);
  close(meter->stop[0]);
  meter->is_shown = false;
}

static Progress *interruptible;
static volatile sig_atomic_t interrupted;

static void interrupt(int number) {
  interrupted = number;
  interruptible->cancelled = true;
}

static void handle_interruptions(void (*handler)(int)) {
  static const int numbers[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
  for (int i = 0; i < LENGTH(numbers); i++) {
    /* What is ignored, as under nohup, stays so. */
    struct sigaction before;
    if (sigaction(numbers[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
      sigaction(numbers[i], &(struct sigaction){.sa_handler = handler}, NULL);
  }
}

void Meter_start_interruptible(Meter *meter) {
  interruptible = &meter->progress;
  handle_interruptions(interrupt);
  Meter_start(meter);
}

void Meter_stop_interruptible(Meter *meter) {
  Meter_stop(meter);
  handle_interruptions(SIG_DFL);
  interruptible = NULL;
  if (interrupted)
    raise(interrupted);
}

static int write_failure;

bool Output_flush(Buffer *text) {
  if (!write_failure && !Files_write(STDOUT_FILENO, text))
    write_failure = errno;
  Buffer_clear(text);
  return !write_failure;
}

bool Output_flush_if_large(Buffer *text) {
  return text->length < 1 << 16 ? !write_failure : Output_flush(text);
}

Status Output_finish(Status status) {
  if (!write_failure)
    return status;
  Error error;
  Error_set(&error, _("cannot write to standard output: %s"), strerror(write_failure));
  return Output_trouble(&error, PACKAGE);
}

Status Output_trouble(const Error *error, const char *name) {
  fprintf(stderr, "%s\n", Error_describe(error, name).text);
  return STATUS_TROUBLE;
}

void Output_notes(const Notes *notes, const char *name) {
  for (int i = 0; i < notes->count; i++)
    Output_trouble(&notes->items[i], name);
}
