#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

static void *required(void *block) {
  if (!block) {
    fputs("tilescope: out of memory\n", stderr);
    abort();
  }
  return block;
}

void *Memory_new(size_t count, size_t size) {
  return required(calloc(count ? count : 1, size));
}

void *Memory_resize(void *block, size_t count, size_t size) {
  return required(count > SIZE_MAX / size ? NULL : realloc(block, (count ? count : 1) * size));
}

char *Memory_copy_string(const char *text) {
  return required(strdup(text));
}

#ifdef __linux__
enum { HUGE_PAGE = 2 << 20 };

static size_t whole_pages(size_t bytes) {
  return (bytes + HUGE_PAGE - 1) / HUGE_PAGE * HUGE_PAGE;
}

/* Filling a large array otherwise takes longer in page faults than in anything else. */
static void prefer_huge_pages(char *block, size_t bytes) {
  if (bytes < (size_t)4 * HUGE_PAGE)
    return;
  size_t before = (uintptr_t)block % (size_t)sysconf(_SC_PAGESIZE);
  madvise(block - before, before + bytes, MADV_HUGEPAGE);
}

void *Memory_new_table(size_t bytes) {
  if (bytes < HUGE_PAGE / 4) {
    /* One call for all the pages costs far less than a fault for each. */
    void *small = mmap(NULL, bytes + 1, PROT_READ | PROT_WRITE,
                       MAP_PRIVATE | MAP_ANONYMOUS | MAP_POPULATE, -1, 0);
    return small == MAP_FAILED ? NULL : small;
  }
  size_t size = whole_pages(bytes);
  char *block =
      mmap(NULL, size + HUGE_PAGE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (block == MAP_FAILED)
    return NULL;
  size_t slack = (HUGE_PAGE - (uintptr_t)block % HUGE_PAGE) % HUGE_PAGE;
  if (slack > 0)
    munmap(block, slack);
  munmap(block + slack + size, HUGE_PAGE - slack);
  madvise(block + slack, size, MADV_HUGEPAGE);
  return block + slack;
}

void Memory_free_table(void *table, size_t bytes) {
  if (table)
    munmap(table, bytes < HUGE_PAGE / 4 ? bytes + 1 : whole_pages(bytes));
}
#else
static void prefer_huge_pages(const char *block, size_t bytes) {
  (void)block;
  (void)bytes;
}

void *Memory_new_table(size_t bytes) {
  return calloc(bytes + 1, 1);
}

void Memory_free_table(void *table, size_t bytes) {
  (void)bytes;
  free(table);
}
#endif

bool Memory_reserve(void *array_address, size_t *capacity, size_t needed, size_t size) {
  if (needed <= *capacity)
    return true;
  size_t grown = needed > 2 * *capacity + 16 ? needed : 2 * *capacity + 16;
  void *array;
  memcpy(&array, array_address, sizeof array);
  array = grown > SIZE_MAX / size ? NULL : realloc(array, grown * size);
  if (!array)
    return false;
  prefer_huge_pages(array, grown * size);
  memcpy(array_address, &array, sizeof array);
  *capacity = grown;
  return true;
}

size_t Memory_ceiling(void) {
  static const char *const container_limits[] = {"/sys/fs/cgroup/memory.max",
                                                 "/sys/fs/cgroup/memory/memory.limit_in_bytes"};
  uint64_t ceiling = SIZE_MAX;
#ifdef _SC_PHYS_PAGES
  long pages = sysconf(_SC_PHYS_PAGES);
  if (pages > 0)
    ceiling = (uint64_t)pages * (uint64_t)sysconf(_SC_PAGESIZE);
#endif
  for (int i = 0; i < LENGTH(container_limits); i++) {
    FILE *file = fopen(container_limits[i], "r");
    if (!file)
      continue;
    char line[32];
    uint64_t limit = fgets(line, sizeof line, file) ? strtoull(line, NULL, 10) : 0;
    if (limit > 0 && limit < ceiling)
      ceiling = limit;
    fclose(file);
  }
  return ceiling > SIZE_MAX ? SIZE_MAX : (size_t)ceiling;
}
