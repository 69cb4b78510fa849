#include "process/process_tree.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#ifdef __APPLE__
#include <libproc.h>
#endif

#include "store/files.h"

/* Joins the file of that name of each of its threads. */
static void read_threads(pid_t process, const char *name, Buffer *text) {
  DIR *threads = opendir(Files_path("/proc/%d/task", (int)process).text);
  if (!threads)
    return;
  for (const struct dirent *thread; (thread = readdir(threads));)
    if (is_digit(thread->d_name[0]))
      Files_read(Files_path("/proc/%d/task/%s/%s", (int)process, thread->d_name, name).text,
                 1 << 16, text);
  closedir(threads);
}

int ProcessTree_children(pid_t parent, pid_t *children, int room) {
  Buffer list = {0};
  read_threads(parent, "children", &list);
  int count = 0;
  char *end;
  for (const char *at = Buffer_text(&list);
       count < room && (children[count] = (pid_t)strtol(at, &end, 10)) > 0; at = end)
    count++;
  Buffer_free(&list);
  return count;
}

static bool has_waking_thread(pid_t process) {
#ifdef __APPLE__
  struct proc_taskinfo task;
  return proc_pidinfo(process, PROC_PIDTASKINFO, 0, &task, sizeof task) > 0 &&
         task.pti_numrunning > 0;
#else
  Buffer lines = {0};
  read_threads(process, "stat", &lines);
  bool found = strstr(Buffer_text(&lines), ") R ") || strstr(Buffer_text(&lines), ") D ");
  Buffer_free(&lines);
  return found;
#endif
}

static void add_use(pid_t member, ProcessTreeUse *use) {
  /* The fields as proc(5) numbers them. The name, which is the second, may hold anything. */
  enum { STATE = 3, FIRST_TIME = 14, LAST_TIME = 17, RESIDENT_PAGES = 24 };
  Buffer line = {0};
  Files_read(Files_path("/proc/%d/stat", (int)member).text, 1024, &line);
  const char *at = strrchr(Buffer_text(&line), ')');
  for (int field = STATE; at && (at = strchr(at + 1, ' ')); field++) {
    if (field == STATE && !use->is_awake)
      use->is_awake = at[1] == 'R';
    if (field >= FIRST_TIME && field <= LAST_TIME)
      use->cpu += strtoll(at, NULL, 10) * SECOND / sysconf(_SC_CLK_TCK);
    if (field == RESIDENT_PAGES)
      use->resident_bytes += strtoll(at, NULL, 10) * sysconf(_SC_PAGESIZE);
  }
  use->is_awake = use->is_awake || has_waking_thread(member);
  Buffer_free(&line);
}

ProcessTreeUse ProcessTree_use(pid_t root) {
  pid_t members[256] = {root};
  ProcessTreeUse use = {0};
  for (int next = 0, count = 1; next < count; next++) {
    add_use(members[next], &use);
    count += ProcessTree_children(members[next], members + count, LENGTH(members) - count);
  }
  return use;
}
