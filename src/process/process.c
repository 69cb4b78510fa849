/* The guards around a program that may do anything. It gets a session of its own, so that one
 * signal kills its whole process group. Its time and memory, with those of its descendants, are
 * polled, and its output is read as it comes. Resource limits back that up. On Linux this
 * process is a subreaper, so whatever leaves the group becomes its child in the end, and is
 * killed too. */
#include "process/process.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/types.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/threads.h"
#include "process/process_tree.h"

#ifdef __linux__
#include <sys/prctl.h>
#include <sys/syscall.h>
#endif

enum { LOOK_EVERY_MS = 10, HIGHEST_DESCRIPTOR = 1023 };

/* A run ends after so many times its wall limit, whatever it waits for: a disk may never answer. */
enum { MOST_DELAY = 100 };

/* The pipes from a child. The last closes when the program starts, or else brings an errno. */
enum { OUTPUT, ERRORS, EXEC_ERROR, PIPES };

/* The children that are being watched; any other is a stray. */
static pthread_mutex_t children_lock = PTHREAD_MUTEX_INITIALIZER;
static pid_t running_children[2 * THREADS_MAX];

#define MEGABYTE ((rlim_t)1 << 20)

static void limit(uint8_t resource, rlim_t value) {
  struct rlimit limits;
  if (getrlimit(resource, &limits) != 0)
    return;
  limits.rlim_max = value < limits.rlim_max ? value : limits.rlim_max;
  limits.rlim_cur = limits.rlim_max;
  setrlimit(resource, &limits);
}

static void close_from(int first) {
#ifdef SYS_close_range
  if (syscall(SYS_close_range, first, ~0U, 0) == 0)
    return;
#endif
  for (int descriptor = first; descriptor <= HIGHEST_DESCRIPTOR; descriptor++)
    close(descriptor);
}

static void report_errno_and_exit(int exec_error) {
  int cause = errno;
  _exit(write(exec_error, &cause, sizeof cause) < 0);
}

/* In the child of a process that has threads, so only system calls are made. */
static void exec_child(const Invocation *invocation, int pipes[PIPES][2]) {
  const int exec_error = STDERR_FILENO + 1;
  setsid();
#ifdef __linux__
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  /* Its orphans stay in its process tree, and count against its limits, for as long as it lives. */
  prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
  /* Another run may have put a link or a pipe in the file's place. */
  int input = open(invocation->input, O_RDONLY | O_NOFOLLOW | O_NONBLOCK);
  if (input < 0 || fcntl(input, F_SETFL, 0) < 0 || dup2(input, STDIN_FILENO) < 0 ||
      dup2(pipes[OUTPUT][1], STDOUT_FILENO) < 0 ||
      dup2(pipes[invocation->joins_streams ? OUTPUT : ERRORS][1], STDERR_FILENO) < 0 ||
      (invocation->folder && chdir(invocation->folder) != 0) ||
      dup2(pipes[EXEC_ERROR][1], exec_error) < 0 || fcntl(exec_error, F_SETFD, FD_CLOEXEC) < 0)
    report_errno_and_exit(pipes[EXEC_ERROR][1]);
  close_from(exec_error + 1);
  for (int number = 1; number < NSIG; number++)
    signal(number, SIG_DFL);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, NULL);
  limit(RLIMIT_CPU, (rlim_t)(invocation->limits.cpu / SECOND + 1));
  limit(RLIMIT_CORE, 0);
  limit(RLIMIT_FSIZE,
        (rlim_t)(invocation->limits.file ? invocation->limits.file : LARGEST_WRITTEN_FILE));
  /* Judges allow deep recursion. Memory is watched, not capped: runtimes reserve far more than they
   * use. */
  limit(RLIMIT_STACK, 128 * MEGABYTE);
  execve(invocation->arguments[0], invocation->arguments, invocation->environment);
  report_errno_and_exit(exec_error);
}

/* LENGTH(running_children) if it is not there. */
static int index_of_child(pid_t child) {
  int place = 0;
  while (place < LENGTH(running_children) && running_children[place] != child)
    place++;
  return place;
}

static pid_t start(const Invocation *invocation, int pipes[PIPES][2]) {
  pthread_mutex_lock(&children_lock);
  int place = index_of_child(0);
  errno = EAGAIN;
  pid_t child = place < LENGTH(running_children) ? fork() : -1;
  if (child == 0)
    exec_child(invocation, pipes);
  if (child > 0)
    running_children[place] = child;
  pthread_mutex_unlock(&children_lock);
  return child;
}

/* The children of each stray become this process's in turn, so it goes round until none is left. */
static void kill_orphans(pid_t reaped) {
  pthread_mutex_lock(&children_lock);
  running_children[index_of_child(reaped)] = 0;
  for (int count = 1; count > 0;) {
    pid_t children[256];
    int found = ProcessTree_children(getpid(), children, LENGTH(children));
    count = 0;
    for (int i = 0; i < found; i++) {
      pid_t child = children[i];
      if (index_of_child(child) < LENGTH(running_children))
        continue;
      kill(-child, SIGKILL);
      if (kill(child, SIGKILL) == 0)
        children[count++] = child;
    }
    for (int i = 0; i < count; i++)
      waitpid(children[i], NULL, 0);
  }
  pthread_mutex_unlock(&children_lock);
}

typedef struct {
  pid_t child;
  struct pollfd pipes[2];
  RunResult *outcome;
  size_t errors_kept;
} Watch;

/* False if nothing came. */
static bool read_pipes(Watch *watch, int milliseconds) {
  if (poll(watch->pipes, 2, milliseconds) <= 0)
    return false;
  for (int i = 0; i < 2; i++) {
    char chunk[1 << 16];
    ssize_t count = watch->pipes[i].revents ? read(watch->pipes[i].fd, chunk, sizeof chunk) : -1;
    Buffer *kept = i == 0 ? &watch->outcome->output : &watch->outcome->errors;
    if (count > 0)
      Buffer_add(kept, chunk, (size_t)count);
    if (count == 0)
      watch->pipes[i].fd = -1;
    if (i == 1 && kept->length > watch->errors_kept) {
      memmove(kept->bytes, kept->bytes + kept->length - watch->errors_kept, watch->errors_kept + 1);
      kept->length = watch->errors_kept;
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
static Ending wait_within_limits(Watch *watch, const Limits *limits, const Progress *progress) {
  Micros asleep = 0;
  Micros elapsed = 0;
  Micros looked = Clock_now();
  RunResult *outcome = watch->outcome;
  for (long nap = 20000; !has_exited(watch->child);) {
    if (watch->pipes[0].fd >= 0 || watch->pipes[1].fd >= 0) {
      read_pipes(watch, LOOK_EVERY_MS);
    } else {
      nanosleep(&(struct timespec){.tv_nsec = nap}, NULL);
      nap = (long)min_i64(nap * 3 / 2, LOOK_EVERY_MS * 1000000L);
    }
    Micros now = Clock_now();
    if (now - looked >= LOOK_EVERY_MS * MILLISECOND) {
      ProcessTreeUse use = ProcessTree_use(watch->child);
      outcome->cpu = max_i64(outcome->cpu, use.cpu);
      outcome->memory = max_i64(outcome->memory, use.resident_bytes);
      /* A long gap means that the judge was suspended, which is not the program's fault. */
      Micros gap = min_i64(now - looked, SECOND / 4);
      elapsed += gap;
      asleep += use.is_awake ? 0 : gap;
      looked = now;
    }
    if (Progress_cancelled(progress))
      return ENDED_UNRUN;
    if (outcome->output.length > limits->output)
      return ENDED_OVER_OUTPUT;
    if (outcome->memory > limits->memory)
      return ENDED_OVER_MEMORY;
    if (outcome->cpu > limits->cpu)
      return ENDED_OVER_CPU;
    if (outcome->cpu + asleep > limits->wall || elapsed / MOST_DELAY > limits->wall)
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
  kill(-watch->child, SIGKILL);
  while (wait4(watch->child, &status, 0, &usage) < 0 && errno == EINTR) {
  }
  kill_orphans(watch->child);
  for (int rounds = 0;
       rounds < 64 && outcome->output.length <= limits->output && read_pipes(watch, 0); rounds++) {
  }
  outcome->cpu =
      max_i64(outcome->cpu, (Micros)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * SECOND +
                                usage.ru_utime.tv_usec + usage.ru_stime.tv_usec);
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
  int pipes[PIPES][2];
  int made = 0;
  while (made < PIPES && pipe(pipes[made]) == 0)
    made++;
  pid_t child = made == PIPES ? start(invocation, pipes) : -1;
  *outcome = (RunResult){.ending = ENDED_UNRUN, .code = errno};
  for (int i = 0; i < made; i++)
    close(pipes[i][1]);
  if (child > 0) {
    Watch watch = {
        child,
        {{.fd = pipes[OUTPUT][0], .events = POLLIN}, {.fd = pipes[ERRORS][0], .events = POLLIN}},
        outcome,
        invocation->limits.errors ? invocation->limits.errors : ERRORS_KEPT};
    int exec_error = 0;
    while (read(pipes[EXEC_ERROR][0], &exec_error, sizeof exec_error) < 0 && errno == EINTR) {
    }
    reap(&watch, &invocation->limits,
         exec_error ? ENDED_UNRUN : wait_within_limits(&watch, &invocation->limits, progress));
    if (outcome->ending == ENDED_UNRUN)
      outcome->code = exec_error ? exec_error : ECANCELED;
  }
  for (int i = 0; i < made; i++)
    close(pipes[i][0]);
}

void RunResult_free(RunResult *outcome) {
  Buffer_free(&outcome->output);
  Buffer_free(&outcome->errors);
}

void Process_adopt_strays(void) {
  /* If whoever started the judge ignores this, every exit status would be thrown away. */
  signal(SIGCHLD, SIG_DFL);
#ifdef __linux__
  prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
}
