/* What cells.c and boards.c share. One of them is linked into the user's program, whose assembly
 * calls it through hook.s, and it keeps the log that src/watch/log/log.h describes.
 *
 * The program may well have a `read` or an `open` of its own, so those are reached by number. */
#ifndef TILESCOPE_TRACERS_NATIVE_RUNTIME_H
#define TILESCOPE_TRACERS_NATIVE_RUNTIME_H

#include <fcntl.h>
#include <stdbool.h>
#include <stddef.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <unistd.h>

#include "sites.h"

enum { LOG_MOST_ENTRIES = 3000000, LOG_MOST_SITES = 1 << 16, LOG_ROW_STRIDE = 4096 };
enum { LOG_END, LOG_AT, LOG_DOUBT, LOG_CALL, LOG_RETURN, LOG_READ, LOG_ADD, LOG_SUBTRACT };
enum { LOG_SCALE = LOG_SUBTRACT + 1, LOG_COMPARE, LOG_STORE, LOG_PUT, LOG_TAKE };

typedef struct {
  int32_t kind, line, depth, site, a, b;
} LogEntry;

typedef uintptr_t Address;

/* A call of one of the user's functions. */
typedef struct {
  Address stack;
  int function;
  int site, line;       /* where it has got to */
  Address arguments[6]; /* of the last call that it made */
  bool called_user;     /* that call was of another of the user's functions */
} Frame;

enum { MOST_FRAMES = 1 << 22, PAGE_BITS = 20, PAGES = 1 << 14, LONGEST_INPUT = 2 << 20 };

extern const Site tilescope_sites[];
extern const int tilescope_site_count;
extern uint64_t tilescope_registers[];
void tilescope_step(int number, Address address);

static LogEntry *entries;
static int entry_count;
static Frame *frames, *top; /* frames[0] stands for whatever called main */
static bool is_surveying;

static void leave_at_once(void) {
  syscall(SYS_exit_group, 0);
}

/* Zeroed, and off the program's heap. A survey's findings must be MAP_SHARED. */
static void *reserve(size_t bytes, int sharing) {
  void *memory =
      mmap(NULL, bytes, PROT_READ | PROT_WRITE, sharing | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (memory == MAP_FAILED)
    leave_at_once();
  return memory;
}

static inline void *pointer(Address address) {
  return (void *)address; /* NOLINT(performance-no-int-to-ptr) */
}

static inline int64_t peek(Address address, int width) {
  const void *at = pointer(address);
  return width == 1   ? *(const int8_t *)at
         : width == 2 ? *(const int16_t *)at
         : width == 4 ? *(const int32_t *)at
                      : *(const int64_t *)at;
}

/* The note that we keep about a pair of the program's bytes. */
static inline int32_t *shadow(Address address) {
  static struct {
    Address page;
    int32_t *notes;
  } pages[PAGES];
  Address page = (address >> PAGE_BITS) + 1;
  size_t place = page % PAGES;
  while (pages[place].page != page && pages[place].page)
    place = (place + 1) % PAGES;
  if (!pages[place].page) {
    pages[place].page = page;
    pages[place].notes = reserve(sizeof(int32_t) << (PAGE_BITS - 1), MAP_PRIVATE);
  }
  return &pages[place].notes[address % (1 << PAGE_BITS) / 2];
}

/* The log is a mapped file that is whole at any moment, since the program may be killed: after the
 * entries come the present line, and a site that cannot be. */
static LogEntry *note(int kind, int site, int32_t a, int32_t b) {
  if (entry_count == LOG_MOST_ENTRIES - 2)
    leave_at_once();
  LogEntry *entry = &entries[entry_count++];
  int depth = top > frames ? (int)(top - frames) - 1 : 0;
  entry[2].site = -1;
  entry[1] = (LogEntry){.kind = LOG_AT, .line = top->line};
  entry[0] = (LogEntry){kind, top->line, depth, site % LOG_MOST_SITES, a, b};
  return entry;
}

static inline Address stack_pointer(void) {
  return tilescope_registers[RSP] + 2 * sizeof(Address);
}

/* Keeps the frames up to date for a site of the user's. An exception may have left several. */
static inline void follow(const Site *site, int number) {
  while (top > frames && top->stack < stack_pointer())
    top--;
  if (site->operation == OP_ENTER) {
    if (top == frames + MOST_FRAMES - 1)
      leave_at_once();
    top->called_user = true;
    top[1] = (Frame){stack_pointer(), site->number, number, top->line, {0}, false};
    top++;
  } else if (site->operation != OP_LEAVE) {
    top->site = number;
    top->line = entries[entry_count].line = site->line;
  }
  if (site->operation == OP_CALL)
    top->called_user = false;
}

static inline void take_arguments(Address *arguments) {
  static const uint8_t order[] = {RDI, RSI, RDX, RCX, R8, R9};
  for (int i = 0; i < 6; i++)
    arguments[i] = tilescope_registers[order[i]];
}

/* Calls and returns are shown at the caller's line, and main's are not shown. */
static LogEntry *note_call(void) {
  return top > frames + 1 ? note(LOG_CALL, top->function, 0, 0) : NULL;
}

static LogEntry *leave_frame(bool is_shown) {
  int function = top->function;
  top -= top > frames;
  return is_shown && top > frames ? note(LOG_RETURN, function, 0, 0) : NULL;
}

/* Opens the log, and returns the program's input without using it up. */
static const char *begin(void) {
  size_t size = LOG_MOST_ENTRIES * sizeof *entries;
  int file = (int)syscall(SYS_openat, AT_FDCWD, ".tilescope-log", O_RDWR | O_CREAT, 0600);
  syscall(SYS_ftruncate, file, size);
  entries = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
  if (entries == MAP_FAILED)
    leave_at_once();
  syscall(SYS_close, file);
  entries[0].kind = LOG_AT;
  entries[1].site = -1;
  top = frames = reserve(MOST_FRAMES * sizeof *frames, MAP_PRIVATE);
  char *input = reserve(LONGEST_INPUT + 1, MAP_PRIVATE);
  syscall(SYS_pread64, STDIN_FILENO, input, LONGEST_INPUT, 0);
  return input;
}

__attribute__((destructor(101))) static void end(void) {
  entries[entry_count].kind = LOG_END;
}

/* A rehearsal of the program in a silent child process, to learn its ways. Like fork it returns
 * twice: with true in the child, and with false once that has ended. */
static bool survey(const char *input) {
  long child = fork();
  if (child != 0) {
    syscall(SYS_wait4, child, NULL, 0, NULL);
    return false;
  }
  is_surveying = true;
  entries = reserve(LOG_MOST_ENTRIES * sizeof *entries, MAP_PRIVATE);
  long file = syscall(SYS_memfd_create, "input", 0);
  syscall(SYS_pwrite64, file, input, strlen(input), 0);
  syscall(SYS_dup3, file, STDIN_FILENO, 0);
  long nowhere = syscall(SYS_openat, AT_FDCWD, "/dev/null", O_WRONLY);
  syscall(SYS_dup3, nowhere, STDOUT_FILENO, 0);
  syscall(SYS_dup3, nowhere, STDERR_FILENO, 0);
  setitimer(ITIMER_VIRTUAL, &(struct itimerval){.it_value = {.tv_sec = 2}}, NULL);
  return true;
}

#endif
