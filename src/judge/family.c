#include "judge/family.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "store/files.h"

int Family_children(pid_t parent, pid_t *children, int room) {
  DIR *threads = opendir(Files_path("/proc/%d/task", (int)parent).text);
  if (!threads)
    return 0;
  int count = 0;
  Buffer list = {0};
  for (const struct dirent *thread; (thread = readdir(threads));)
    if (is_digit(thread->d_name[0]))
      Files_read(Files_path("/proc/%d/task/%s/children", (int)parent, thread->d_name).text, 1 << 16,
                 &list);
  closedir(threads);
  char *end;
  for (const char *at = Buffer_text(&list);
       count < room && (children[count] = (pid_t)strtol(at, &end, 10)) > 0; at = end)
    count++;
  Buffer_free(&list);
  return count;
}

static void add_use(pid_t member, FamilyUse *use) {
  /* The fields as proc(5) numbers them. The name, which is the second, may hold anything. */
  enum { STATE = 3, FIRST_TIME = 14, LAST_TIME = 17, RESIDENT_PAGES = 24 };
  Buffer line = {0};
  Files_read(Files_path("/proc/%d/stat", (int)member).text, 1024, &line);
  const char *at = strrchr(Buffer_text(&line), ')');
  for (int field = STATE; at && (at = strchr(at + 1, ' ')); field++) {
    if (field >= FIRST_TIME && field <= LAST_TIME)
      use->cpu += strtoll(at, NULL, 10) * SECOND / sysconf(_SC_CLK_TCK);
    if (field == RESIDENT_PAGES)
      use->resident_bytes += strtoll(at, NULL, 10) * sysconf(_SC_PAGESIZE);
  }
  Buffer_free(&line);
}

FamilyUse Family_use(pid_t head) {
  pid_t members[256] = {head};
  FamilyUse use = {0};
  for (int next = 0, count = 1; next < count; next++) {
    add_use(members[next], &use);
    count += Family_children(members[next], members + count, LENGTH(members) - count);
  }
  return use;
}
