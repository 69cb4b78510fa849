#include "judge/process.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "judge/family.h"

enum { CANNOT_START = 127, ERRORS_KEPT = 4096, LOOK_EVERY_MS = 10, HIGHEST_DESCRIPTOR = 255 };

#define MEGABYTE ((rlim_t)1 << 20)

static void limit(int resource, rlim_t value) {
  struct rlimit limits;
  if (getrlimit(resource, &limits) != 0)
    return;
  limits.rlim_max = value < limits.rlim_max ? value : limits.rlim_max;
  limits.rlim_cur = limits.rlim_max;
  setrlimit(resource, &limits);
}

/* In the child of a process that has threads, so only system calls are made. */
static void become(const Invocation *invocation, int output, int errors) {
  setsid();
#ifdef __linux__
  prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
  int input = open(invocation->input, O_RDONLY);
  if (input < 0 || dup2(input, STDIN_FILENO) < 0 || dup2(output, STDOUT_FILENO) < 0 ||
      dup2(invocation->joins_streams ? output : errors, STDERR_FILENO) < 0 ||
      (invocation->folder && chdir(invocation->folder) != 0))
    _exit(CANNOT_START);
  for (int descriptor = STDERR_FILENO + 1; descriptor <= HIGHEST_DESCRIPTOR; descriptor++)
    close(descriptor);
  for (int number = 1; number < NSIG; number++)
    signal(number, SIG_DFL);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, NULL);
  limit(RLIMIT_CPU, (rlim_t)(invocation->limits.cpu / SECOND + 1));
  limit(RLIMIT_CORE, 0);
  limit(RLIMIT_FSIZE, 256 * MEGABYTE);
  /* Judges allow deep recursion. Memory is watched, not capped: runtimes reserve far more than they
   * use. */
  limit(RLIMIT_STACK, 128 * MEGABYTE);
  execve(invocation->arguments[0], invocation->arguments, invocation->environment);
  _exit(CANNOT_START);
}

typedef struct {
  pid_t child;
  struct pollfd pipes[2];
  RunResult *outcome;
} Watch;

/* False if nothing came. */
static bool gather(Watch *watch, int milliseconds) {
  if (poll(watch->pipes, 2, milliseconds) <= 0)
    return false;
  for (int i = 0; i < 2; i++) {
    char chunk[1 << 16];
    ssize_t count = watch->pipes[i].revents ? read(watch->pipes[i].fd, chunk, sizeof chunk) : -1;
    Buffer *kept = i == 0 ? &watch->outcome->output : &watch->outcome->errors;
    if (count > 0)
      Buffer_add(kept, chunk, (size_t)count);
    if (count == 0) {
      close(watch->pipes[i].fd);
      watch->pipes[i].fd = -1;
    }
    if (i == 1 && kept->length > ERRORS_KEPT) {
      memmove(kept->bytes, kept->bytes + kept->length - ERRORS_KEPT, ERRORS_KEPT + 1);
      kept->length = ERRORS_KEPT;
    }
  }
  return true;
}

/* It is not reaped yet, so that its group's number cannot go to another. */
static bool has_exited(pid_t child) {
  siginfo_t details = {0};
  return waitid(P_PID, (id_t)child, &details, WEXITED | WNOHANG | WNOWAIT) != 0 ||
         details.si_pid != 0;
}

/* ENDED_WELL if it ended by itself, however that was. */
static Ending watch_over(Watch *watch, const Limits *limits, const Progress *progress) {
  Micros began = Clock_now();
  Micros looked = began;
  RunResult *outcome = watch->outcome;
  for (long nap = 20000; !has_exited(watch->child);) {
    if (watch->pipes[0].fd >= 0 || watch->pipes[1].fd >= 0) {
      gather(watch, LOOK_EVERY_MS);
    } else {
      nanosleep(&(struct timespec){.tv_nsec = nap}, NULL);
      nap = (long)min_i64(nap * 3 / 2, LOOK_EVERY_MS * 1000000L);
    }
    Micros now = Clock_now();
    if (now - looked >= LOOK_EVERY_MS * MILLISECOND) {
      outcome->memory = max_i64(outcome->memory, Family_resident_bytes(watch->child));
      looked = now;
    }
    if (Progress_cancelled(progress))
      return ENDED_UNRUN;
    if (outcome->output.length > limits->output)
      return ENDED_OVER_OUTPUT;
    if (outcome->memory > limits->memory)
      return ENDED_OVER_MEMORY;
    if (now - began > limits->wall)
      return ENDED_OVER_WALL;
  }
  return ENDED_WELL;
}

static int64_t peak_bytes(const struct rusage *usage) {
#ifdef __APPLE__
  return usage->ru_maxrss;
#else
  return (int64_t)usage->ru_maxrss * 1024;
#endif
}

static void reap(Watch *watch, const Limits *limits, Ending ending) {
  RunResult *outcome = watch->outcome;
  int status = 0;
  struct rusage usage = {0};
  struct rusage own = {0};
  /* The second is for a child that has not had time to make its group. */
  kill(-watch->child, SIGKILL);
  kill(watch->child, SIGKILL);
  while (wait4(watch->child, &status, 0, &usage) < 0 && errno == EINTR) {
  }
  for (int rounds = 0; rounds < 64 && outcome->output.length <= limits->output && gather(watch, 0);
       rounds++) {
  }
  outcome->cpu = (Micros)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * SECOND +
                 usage.ru_utime.tv_usec + usage.ru_stime.tv_usec;
  /* A child's peak starts at its parent's size, so below that it says nothing. */
  getrusage(RUSAGE_SELF, &own);
  if (peak_bytes(&usage) > peak_bytes(&own))
    outcome->memory = max_i64(outcome->memory, peak_bytes(&usage));
  outcome->code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
  outcome->ending = ending != ENDED_WELL && ending != ENDED_OVER_WALL ? ending
                    : outcome->cpu > limits->cpu                      ? ENDED_OVER_CPU
                    : ending == ENDED_OVER_WALL                       ? ending
                    : outcome->output.length > limits->output         ? ENDED_OVER_OUTPUT
                    : outcome->memory > limits->memory                ? ENDED_OVER_MEMORY
                    : WIFSIGNALED(status)                             ? ENDED_BY_SIGNAL
                    : outcome->code != 0                              ? ENDED_WITH_STATUS
                                                                      : ENDED_WELL;
}

void Process_run(const Invocation *invocation, const Progress *progress, RunResult *outcome) {
  int output[2] = {-1, -1};
  int errors[2] = {-1, -1};
  pid_t child = pipe(output) == 0 && pipe(errors) == 0 ? fork() : -1;
  if (child == 0)
    become(invocation, output[1], errors[1]);
  *outcome = (RunResult){.ending = ENDED_UNRUN, .code = errno};
  Watch watch = {
      child, {{.fd = output[0], .events = POLLIN}, {.fd = errors[0], .events = POLLIN}}, outcome};
  const int writing_ends[] = {output[1], errors[1]};
  for (int i = 0; i < 2; i++)
    if (writing_ends[i] >= 0)
      close(writing_ends[i]);
  if (child > 0)
    reap(&watch, &invocation->limits, watch_over(&watch, &invocation->limits, progress));
  for (int i = 0; i < 2; i++)
    if (watch.pipes[i].fd >= 0)
      close(watch.pipes[i].fd);
}

void RunResult_free(RunResult *outcome) {
  Buffer_free(&outcome->output);
  Buffer_free(&outcome->errors);
}

void Process_adopt_strays(void) {
#ifdef __linux__
  prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
}

/* The children of each stray become this process's in turn, so it goes round until none is left. */
void Process_end_strays(void) {
  pid_t strays[256];
  for (int count; (count = Family_children(getpid(), strays, LENGTH(strays))) > 0;) {
    for (int i = 0; i < count; i++) {
      kill(-strays[i], SIGKILL);
      kill(strays[i], SIGKILL);
    }
    for (int i = 0; i < count; i++)
      waitpid(strays[i], NULL, 0);
  }
}
