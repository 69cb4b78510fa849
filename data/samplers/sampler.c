/* Linked into a C or C++ program that is built with AddressSanitizer. It prints the stack after
 * every few milliseconds of processor time, for src/judge/stacks.c, and ends the program when it
 * has enough. */
#include <sanitizer/asan_interface.h>
#include <sanitizer/common_interface_defs.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

enum { SAMPLES = 200, MICROSECONDS = 2000 };

/* One at a time, since printing the first stack takes longer than the wait. */
static void ask_for_sample(void) {
  const struct itimerval once = {{0, 0}, {0, MICROSECONDS}};
  setitimer(ITIMER_PROF, &once, NULL);
}

static void take_sample(int number) {
  static const char heading[] = "\nStack (most recent call first):\n";
  static int taken;
  (void)number;
  if (write(STDERR_FILENO, heading, sizeof heading - 1) < 0 || taken++ == SAMPLES)
    kill(getpid(), SIGKILL);
  __sanitizer_print_stack_trace();
  ask_for_sample();
}

/* AddressSanitizer calls this before its report, which a sample would cut in two. */
void __asan_on_error(void) {
  signal(SIGPROF, SIG_IGN);
}

__attribute__((constructor)) static void start_sampling(void) {
  if (!getenv("TILESCOPE_SAMPLING"))
    return;
  /* The program's own stack may be nearly full. */
  static char room[1 << 20];
  stack_t stack;
  memset(&stack, 0, sizeof stack);
  stack.ss_sp = room;
  stack.ss_size = sizeof room;
  sigaltstack(&stack, NULL);
  struct sigaction action;
  memset(&action, 0, sizeof action);
  action.sa_handler = take_sample;
  action.sa_flags = SA_RESTART | SA_ONSTACK;
  sigaction(SIGPROF, &action, NULL);
  ask_for_sample();
}
