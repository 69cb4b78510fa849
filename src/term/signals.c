#include "term/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <string.h>
#include <unistd.h>

static int wake_pipe[2] = {-1, -1};
static atomic_int fatal;
static atomic_bool resized, suspend, continued;

static int guarded_terminal;
static const struct termios *guarded_modes;
static const char *_Atomic guarded_reset_codes;

void Signals_wake(void) {
  int cause = errno;
  /* If the pipe is full, the loop is about to wake anyway. */
  ssize_t ignored = write(wake_pipe[1], "", 1);
  (void)ignored;
  errno = cause;
}

static void handle(int number, void (*handler)(int)) {
  struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART | SA_ONSTACK};
  sigemptyset(&action.sa_mask);
  sigaction(number, &action, NULL);
}

void Signals_die(int number) {
  handle(number, SIG_DFL);
  raise(number);
}

static void crash(int number) {
  const char *reset_codes = guarded_reset_codes;
  if (reset_codes) {
    ssize_t ignored = write(STDOUT_FILENO, reset_codes, strlen(reset_codes));
    (void)ignored;
    /* Answers that are on their way are let in, and then thrown away. */
    poll(NULL, 0, 250);
    tcsetattr(guarded_terminal, TCSAFLUSH, guarded_modes);
  }
  Signals_die(number);
}

static void note(int number) {
  if (number == SIGWINCH)
    resized = true;
  else if (number == SIGTSTP)
    suspend = true;
  else if (number == SIGCONT)
    continued = true;
  /* A second SIGQUIT gets through to a main loop that is stuck. */
  else if (number == SIGQUIT && fatal)
    crash(number);
  else
    fatal = number;
  Signals_wake();
}

bool Signals_init(void) {
  static const int noted[] = {SIGINT,  SIGTERM, SIGHUP,   SIGQUIT, SIGUSR1, SIGUSR2,
                              SIGALRM, SIGXCPU, SIGWINCH, SIGTSTP, SIGCONT};
  static const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP};
  /* A stack that has overflowed has no room for a handler. */
  static char spare_stack[1 << 16];
  if (pipe(wake_pipe) != 0)
    return false;
  for (int i = 0; i < 2; i++)
    fcntl(wake_pipe[i], F_SETFL, O_NONBLOCK);
  stack_t current;
  if (sigaltstack(NULL, &current) == 0 && (current.ss_flags & SS_DISABLE))
    sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
  for (int i = 0; i < LENGTH(noted); i++)
    handle(noted[i], note);
  for (int i = 0; i < LENGTH(crashes); i++)
    handle(crashes[i], crash);
  return true;
}

int Signals_descriptor(void) {
  return wake_pipe[0];
}

Signalled Signals_take(void) {
  char drained[64];
  while (read(wake_pipe[0], drained, sizeof drained) == sizeof drained) {
  }
  return (Signalled){fatal, atomic_exchange(&resized, false), atomic_exchange(&suspend, false),
                     atomic_exchange(&continued, false)};
}

void Signals_guard(int terminal, const struct termios *modes, const char *reset_codes) {
  guarded_terminal = terminal;
  guarded_modes = modes;
  guarded_reset_codes = reset_codes;
}

void Signals_suspend(bool whole_group) {
  handle(SIGTSTP, SIG_DFL);
  kill(whole_group ? 0 : getpid(), SIGTSTP);
  handle(SIGTSTP, note);
}
