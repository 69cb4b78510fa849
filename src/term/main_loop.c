#include "term/main_loop.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/select.h>
#include <time.h>
#include <unistd.h>

#include "base/i18n.h"
#include "shell/pointer.h"
#include "term/curses_output.h"
#include "term/escape_decoder.h"
#include "term/frame_pacer.h"
#include "term/signals.h"
#include "ui/profile.h"
#include "ui/timeline/player.h"

typedef struct {
  App *app;
  Screen *screen;
  Decoder decoder;
  Pacer pacer;
  Micros escape_delay, input_at, redraw_at;
  bool keyed;   /* something happened that the screen does not show yet */
  bool blocked; /* a frame is due, but the terminal takes no more bytes */
  bool hung_up;
  int fatal;
} Loop;

enum { CAN_READ = 1, CAN_WRITE = 2, WOKEN = 4 };

/* select, because poll does not work on terminals everywhere. */
static int wait_for(const Loop *loop, int wanted, Micros timeout) {
  int input = Screen_input(loop->screen);
  fd_set reading;
  fd_set writing;
  FD_ZERO(&reading);
  FD_ZERO(&writing);
  if (wanted & CAN_READ)
    FD_SET(input, &reading);
  if (wanted & WOKEN)
    FD_SET(Signals_descriptor(), &reading);
  if (wanted & CAN_WRITE)
    FD_SET(STDOUT_FILENO, &writing);
  timeout = max_i64(timeout, 0);
  struct timeval limit = {(time_t)(timeout / SECOND), (suseconds_t)(timeout % SECOND)};
  if (select(max_int(input, Signals_descriptor()) + 1, &reading, &writing, NULL,
             timeout > NEVER / 2 ? NULL : &limit) < 0)
    return WOKEN;
  return (FD_ISSET(input, &reading) ? CAN_READ : 0) |
         (FD_ISSET(STDOUT_FILENO, &writing) ? CAN_WRITE : 0) |
         (FD_ISSET(Signals_descriptor(), &reading) ? WOKEN : 0);
}

static void read_input(Loop *loop) {
  char bytes[1 << 14];
  ssize_t count = read(Screen_input(loop->screen), bytes, sizeof bytes);
  loop->hung_up = count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN);
  if (count > 0)
    Decoder_feed(&loop->decoder, bytes, (size_t)count);
  loop->input_at = Clock_now();
}

static void count_answers(Loop *loop) {
  for (; loop->decoder.status_reports > 0; loop->decoder.status_reports--)
    Pacer_answered(&loop->pacer, loop->input_at);
}

static void collect_last_answers(Loop *loop) {
  for (;;) {
    /* An answer may have been read already, behind the key that ended the program. */
    for (Event dropped; Decoder_next(&loop->decoder, false, &dropped);) {
    }
    count_answers(loop);
    if (loop->hung_up || Clock_now() >= Pacer_leave_at(&loop->pacer))
      return;
    if (wait_for(loop, CAN_READ, Pacer_leave_at(&loop->pacer) - Clock_now()) & CAN_READ)
      read_input(loop);
  }
}

static void refit(Loop *loop) {
  Screen_fit(loop->screen, &loop->app->frame.canvas);
  loop->keyed = true;
}

static void suspend(Loop *loop, bool whole_group) {
  Screen_report_motion(loop->screen, false);
  collect_last_answers(loop);
  loop->pacer = (Pacer){0};
  Screen_leave(loop->screen);
  Signals_suspend(whole_group);
  /* `kill` continues a stopped job only to end it. Taking the terminal would stop it again. */
  loop->fatal = Signals_take().fatal;
  if (loop->fatal)
    return;
  Screen_enter(loop->screen);
  refit(loop);
}

static void handle_signals(Loop *loop) {
  Signalled signalled = Signals_take();
  if (signalled.fatal)
    loop->fatal = signalled.fatal;
  if (signalled.suspend)
    suspend(loop, false);
  if (loop->fatal)
    return;
  if (signalled.continued)
    Screen_enter(loop->screen);
  if (signalled.resized || signalled.continued)
    refit(loop);
  loop->keyed = true;
}

static Micros give_up_at(const Loop *loop) {
  Micros timeout = Decoder_timeout(&loop->decoder, loop->escape_delay);
  return timeout == NEVER ? NEVER : loop->input_at + timeout;
}

static void handle_events(Loop *loop) {
  bool give_up = Clock_now() >= give_up_at(loop);
  Backdrop backdrop = loop->decoder.backdrop;
  for (Event event;
       !loop->app->quitting && !loop->fatal && Decoder_next(&loop->decoder, give_up, &event);) {
    uint32_t key = event.kind == EVENT_KEY ? event.key : 0;
    Program_set_time(loop->app, Clock_now(), time(NULL));
    if (key == CONTROL('c'))
      loop->fatal = SIGINT;
    else if (key == CONTROL('z'))
      suspend(loop, true);
    else if (key == CONTROL('l'))
      refit(loop);
    else
      Program_handle(loop->app, &event);
    loop->keyed = true;
  }
  if (loop->app->to_terminal.length > 0 && !loop->fatal)
    Screen_request(Buffer_text(&loop->app->to_terminal));
  Buffer_clear(&loop->app->to_terminal);
  loop->keyed |= loop->decoder.backdrop != backdrop;
  count_answers(loop);
}

static Micros frame_due_at(const Loop *loop) {
  return max_i64(loop->keyed ? 0 : loop->redraw_at, Pacer_ready_at(&loop->pacer, loop->keyed));
}

static void send_frame(Loop *loop) {
  bool was_blocked = loop->blocked;
  loop->blocked = !(wait_for(loop, CAN_WRITE, 0) & CAN_WRITE);
  if (loop->blocked)
    return;
  Micros begun = Clock_now();
  Program_set_time(loop->app, begun, time(NULL));
  loop->redraw_at = Program_draw(loop->app);
  loop->keyed = false;
  Screen_report_motion(loop->screen, Pointer_hovers(loop->app));
  Micros drawn = Clock_now();
  if (!Screen_show(loop->screen, &loop->app->frame.canvas,
                   Profile_theme(loop->app,
                                 (Theme){Screen_palette(loop->screen), loop->decoder.backdrop}))) {
    loop->redraw_at = max_i64(loop->redraw_at, begun + FRAME / 4);
    return;
  }
  Micros finished = Clock_now();
  if (Pacer_sent(&loop->pacer, begun, finished, was_blocked || finished - drawn > 2 * FRAME))
    loop->hung_up |= write(STDOUT_FILENO, PACER_REQUEST, strlen(PACER_REQUEST)) < 0 && errno == EIO;
}

static bool is_running(const Loop *loop) {
  return !loop->app->quitting && !loop->fatal && !loop->hung_up;
}

/* Draws if a frame is due, then sleeps until there is input, a signal, a finished job or a
 * deadline. All waiting events are handled before the next frame, so a burst of keys is drawn
 * once. */
static void run(Loop *loop) {
  refit(loop);
  while (is_running(loop)) {
    if (Clock_now() >= frame_due_at(loop))
      send_frame(loop);
    if (!is_running(loop))
      break;
    Micros deadline = min_i64(loop->blocked ? NEVER : frame_due_at(loop), give_up_at(loop));
    int ready =
        wait_for(loop, CAN_READ | WOKEN | (loop->blocked ? CAN_WRITE : 0), deadline - Clock_now());
    if (ready & WOKEN)
      handle_signals(loop);
    if (ready & CAN_READ)
      read_input(loop);
    handle_events(loop);
  }
  /* First, so that reports on their way are collected too, and do not reach the shell. */
  Screen_report_motion(loop->screen, false);
  collect_last_answers(loop);
}

static Micros escape_delay(void) {
  int64_t milliseconds = 25;
  const char *chosen = getenv("ESCDELAY");
  if (chosen)
    Format_parse(chosen, 0, 10000, &milliseconds);
  return milliseconds * MILLISECOND;
}

/* A puzzle that is being typed at the terminal has to be finished before the screen takes it. */
static void wait_for_typed_puzzle(Loop *loop, const Scene *scene) {
  if (scene->origin != FROM_FILE || strcmp(scene->text, "-") != 0 || !isatty(STDIN_FILENO))
    return;
  while (loop->app->overlay_count > 0 && !loop->fatal && !loop->app->quitting) {
    nanosleep(&(struct timespec){.tv_nsec = 50000000}, NULL);
    loop->fatal = Signals_take().fatal;
    Program_draw(loop->app);
  }
}

bool Terminal_run(Launch *launch, bool ascii, bool with_mouse, bool *is_content,
                  ErrorLine *failure) {
  Error error;
  if (!Signals_init()) {
    Error_set(&error, "%s", strerror(errno));
    *failure = Error_describe(&error, PACKAGE);
    return false;
  }
  /* Exported sizes would freeze the screen at them. They go before any thread reads the
   * environment. */
  unsetenv("LINES");
  unsetenv("COLUMNS");
  launch->wake = Signals_wake;
  Loop loop = {.app = Program_start(launch, Clock_now(), time(NULL)),
               .escape_delay = escape_delay()};
  loop.app->frame.canvas.ascii = ascii;
  if (!launch->addon)
    wait_for_typed_puzzle(&loop, &launch->scene);
  if (is_running(&loop)) {
    loop.screen = Screen_open(with_mouse, &error);
    if (!loop.screen)
      App_fail(loop.app, &error, PACKAGE);
  }
  if (loop.screen) {
    Decoder_learn(&loop.decoder, Screen_capability);
    if (launch->hover && !Screen_has_mouse(loop.screen))
      App_warn(loop.app, with_mouse ? _("This terminal reports no mouse, so --hover does nothing.")
                                    : _("With --no-mouse, --hover does nothing."));
    run(&loop);
    Screen_close(loop.screen);
  }
  *failure = loop.app->failure;
  *is_content = Program_is_content(loop.app);
  Program_set_time(loop.app, Clock_now(), time(NULL));
  Program_end(loop.app);
  Decoder_free(&loop.decoder);
  if (loop.fatal)
    Signals_die(loop.fatal);
  return !failure->text[0];
}
