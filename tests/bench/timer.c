/* Runs a command and prints its seconds and peak kilobytes on standard error. Timing from a small
 * parent keeps an interpreter's cost and memory out of the figures. */
#include <fcntl.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include <spawn.h>

static double seconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

int main(int argc, char **argv, char **environment) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
  pid_t child;
  int status;
  double start = seconds();
  if (argc < 2 || posix_spawnp(&child, argv[1], &actions, NULL, argv + 1, environment) != 0 ||
      waitpid(child, &status, 0) < 0)
    return 2;
  double taken = seconds() - start;
  struct rusage usage;
  getrusage(RUSAGE_CHILDREN, &usage);
  fprintf(stderr, "%.6f %ld\n", taken, usage.ru_maxrss);
  return status != 0;
}
