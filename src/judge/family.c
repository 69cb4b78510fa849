#include "judge/family.h"

#include <dirent.h>
#include <stdlib.h>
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

int64_t Family_resident_bytes(pid_t head) {
  pid_t members[256] = {head};
  int64_t pages = 0;
  for (int next = 0, count = 1; next < count; next++) {
    Buffer sizes = {0};
    char *resident = NULL;
    /* The first number is the size of the address space. */
    if (Files_read(Files_path("/proc/%d/statm", (int)members[next]).text, 256, &sizes) &&
        strtoll(Buffer_text(&sizes), &resident, 10) > 0)
      pages += strtoll(resident, NULL, 10);
    Buffer_free(&sizes);
    count += Family_children(members[next], members + count, LENGTH(members) - count);
  }
  return pages * sysconf(_SC_PAGESIZE);
}
