/* The runtime for Tetromino. Beside every register and every number in memory it keeps the log's
 * name for the sum that is there, and moves those names as the instructions move the numbers. So
 * cells stay apart even when their values are equal. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier) */
#endif
#include "runtime.h"

typedef int32_t Name; /* of a sum; the cells are 1 and up */

enum { NONE = 0, OTHER_NUMBER = -1, OUTSIDE = -2 };
enum { STORES_FALSE, STORES_TRUE, STORES_SUM };
enum {
  MOST_CELLS = 500 * 500,
  LANES = 8,         /* names in a register, one for every two bytes */
  FAR_BELOW = -1000, /* such a number can only stand for a place off the grid */
  SURVEY_STEPS = 1000000,
  WIDEST_MARKS = 1024 * 512,
};

typedef struct {
  int32_t value;
  int32_t cell;   /* its name, if it is just one */
  uint32_t print; /* a hash of its cells */
  int32_t site;   /* that made it */
  Name original;  /* if it only works out again what was just compared */
} Sum;

typedef struct {
  bool parses;     /* it stores the grid's numbers in turn... */
  uint8_t skipped; /* ...after this many others */
  bool loads_cells, loads_sums;
} Habits;

/* What the surveys found. */
static struct {
  bool uses_library;      /* to read the cells */
  Address origins[8 + 1]; /* by width: the lowest place that may hold a mark */
  Habits habits[];
} * known;

static int32_t *numbers; /* of the input: two sizes, and the cells */
static int number_count, numbers_read;
static bool has_all_cells, seeks_parser;
static int (*stored_counts)[2]; /* by site: how far it matches the input, with and without sizes */

static Sum *sums;
static Name newest;
static Name names[REGISTERS][LANES];

static inline bool is_memory(int operand) {
  return operand > CONSTANT;
}

static inline int32_t value_of(const Site *site, int operand, Address address) {
  return operand == CONSTANT  ? site->number
         : is_memory(operand) ? (int32_t)peek(address, site->width)
                              : (int32_t)peek((Address)&tilescope_registers[operand], site->width);
}

static inline Name *name_at(int operand, Address address, int lane) {
  return is_memory(operand) ? shadow(address + 2 * (Address)lane) : &names[operand][lane];
}

/* A name that no longer fits the value was left by code that we cannot see. */
static inline Name name_of(const Site *site, int operand, Address address) {
  Name name = operand == CONSTANT || site->width == 1 ? NONE : *name_at(operand, address, 0);
  if (name == NONE || (operand >= XMM0 && operand < REGISTERS))
    return name;
  int32_t value = value_of(site, operand, address);
  return (name == OUTSIDE ? value <= 0 : sums[name].value == value) ? name : NONE;
}

static inline void set_name(int operand, Address address, int width, Name name) {
  if (!is_memory(operand))
    memset(names[operand], 0, sizeof *names);
  for (int lane = 1; is_memory(operand) && lane < width / 2; lane++)
    *name_at(operand, address, lane) = NONE;
  *name_at(operand, address, 0) = name;
}

static inline int32_t cell_of(Name name) {
  return name > 0 ? sums[name].cell : 0;
}

static Name make_sum(int kind, int site, int32_t a, int32_t b, Sum sum) {
  note(kind, site, a, b);
  sum.site = site;
  sums[++newest] = sum;
  return newest;
}

/* Finding the cells. The k-th number that the library reads is the k-th of the input. A program
 * with a parser of its own has a site that stores them all in turn. */

static void note_number_read(Address address) {
  int place = numbers_read++;
  if (place < 2 || place >= number_count)
    return;
  if (peek(address, 2) != numbers[place]) {
    note(LOG_DOUBT, 0, 0, 0);
    return;
  }
  known->uses_library = true;
  has_all_cells = place == number_count - 1;
  *shadow(address) = place - 1;
}

/* The place in the input of a value that is the next one for this site, or else 0. */
static int match_number(int number, int skipped, int32_t value) {
  int *count = &stored_counts[number][skipped / 2];
  int place = 2 - skipped + *count;
  if (*count < 0 || place == number_count)
    return 0;
  if (value == numbers[place]) {
    ++*count;
    return place;
  }
  /* A number may be built where it lies, a digit at a time. */
  int32_t whole = numbers[place];
  if (value != whole / 10 && value != whole / 100 && value != whole / 1000)
    *count = -1;
  return 0;
}

static void note_parsing(const Site *site, int number, Address address, int32_t value) {
  Habits *habits = &known->habits[number];
  for (int skipped = 0; skipped <= 2; skipped += 2) {
    if (!seeks_parser && (!habits->parses || habits->skipped != skipped))
      continue;
    int place = match_number(number, skipped, value);
    if (place >= 2 && !seeks_parser)
      set_name(site->to, address, site->width, place - 1);
    if (place == number_count - 1) {
      has_all_cells = true;
      *habits = seeks_parser ? (Habits){.parses = true, .skipped = (uint8_t)skipped} : *habits;
    }
  }
}

/* Stores that may be marks. */

static struct {
  Address container, index, result;
} indexings[2]; /* the last calls of operator[], the latest first */

static int wipe_count;

static int state_of(Name name, int64_t value) {
  return name > 0 ? STORES_SUM : value ? STORES_TRUE : STORES_FALSE;
}

static void note_container_store(int number, int change) {
  bool has_rows = indexings[0].container == indexings[1].result;
  Address index = indexings[0].index + (has_rows ? indexings[1].index * LOG_ROW_STRIDE : 0);
  int container = 1 + (int)(indexings[has_rows].container / 8 % (LOG_MOST_ENTRIES / 2));
  note(LOG_STORE, number, (int32_t)index, container * 16 + change);
}

/* A plain array has no known start, so places count from the lowest that the survey saw change. */
static void note_store(const Site *site, int number, Address address) {
  Name name = name_of(site, site->from, address);
  if (site->from != CONSTANT && site->width > 1 && !cell_of(name))
    return;
  int old = state_of(name_of(site, ELEMENT, address), peek(address, site->width));
  int new = state_of(name, value_of(site, site->from, address));
  Address *origin = &known->origins[site->width];
  if (address == indexings[0].result) {
    note_container_store(number, old * 4 + new);
  } else if (is_surveying) {
    if (old != new &&new != STORES_SUM && (!*origin || address < *origin))
      *origin = address;
  } else if ((address - *origin) / site->width < WIDEST_MARKS) {
    int container = LOG_MOST_ENTRIES / 2 + wipe_count * 4 + __builtin_ctz(site->width) + 1;
    note(LOG_STORE, number, (int32_t)((address - *origin) / site->width),
         container * 16 + old * 4 + new);
  }
}

static void fill(Address start, size_t bytes) {
  for (int width = 1; width <= 8; width *= 2)
    wipe_count += known->origins[width] - start < bytes;
  for (size_t at = 0; at < bytes; at += 2)
    if (*shadow(start + at))
      *shadow(start + at) = NONE;
}

static void copy(Address to, Address from, size_t bytes) {
  for (size_t done = 0; done + 1 < bytes; done += 2) {
    size_t at = to < from ? done : bytes - 2 - done;
    if (*shadow(to + at) != *shadow(from + at))
      *shadow(to + at) = *shadow(from + at);
  }
}

/* Arithmetic. */

/* The name of an operand, which is a read if the user's code takes a cell out of an array. What
 * such a site finds in place of a cell is the grid's border. */
static Name load(const Site *site, int number, int operand, Address address) {
  Name name = name_of(site, operand, address);
  if (operand != ELEMENT || !site->line || site->width == 1)
    return name;
  Habits *habits = &known->habits[number];
  int32_t cell = cell_of(name);
  /* min() returns the address of a variable, which is no place on the grid. */
  bool is_read = cell && (name == cell || address < stack_pointer());
  if (is_surveying) {
    habits->loads_cells |= is_read;
    habits->loads_sums |= name > 0 && !cell;
  }
  if (is_read)
    return make_sum(LOG_READ, number, cell - 1, 0, sums[cell]);
  bool is_border = name == NONE && habits->loads_cells && !habits->loads_sums &&
                   value_of(site, operand, address) <= 0;
  return is_border ? OUTSIDE : name;
}

static LogEntry *last_call, *last_return;
static Name returned;

static void move(const Site *site, int number, Address address) {
  Name name = load(site, number, site->from, address);
  if (site->is_prologue && site->line && last_call && name > last_call->a)
    last_call->a = name;
  if (site->to == ELEMENT && site->line && has_all_cells && site->width <= 8)
    note_store(site, number, address);
  Name moved[LANES] = {name};
  if (site->from != CONSTANT && site->width >= 8)
    for (int lane = 0; lane < site->width / 2; lane++)
      moved[lane] = lane == 0 && name ? name : *name_at(site->from, address, lane);
  if (!is_memory(site->to))
    memcpy(names[site->to], moved, sizeof moved);
  for (int lane = 0; is_memory(site->to) && lane * 2 < site->result_width; lane++)
    *name_at(site->to, address, lane) = moved[lane];
  if (is_memory(site->to) && site->from != CONSTANT && site->width > 1 &&
      (seeks_parser || known->habits[number].parses))
    note_parsing(site, number, address, value_of(site, site->from, address));
}

static Name as_term(Name name, int32_t value) {
  return name ? name : value == 0 ? NONE : value <= FAR_BELOW ? OUTSIDE : OTHER_NUMBER;
}

static uint32_t print_of(Name name) {
  return name > 0 ? sums[name].print : 0;
}

static Name last_winner;
static int last_contest_line;

static Name add(int kind, int number, Name left, Name right, int32_t value) {
  uint32_t print =
      kind == LOG_ADD ? print_of(left) + print_of(right) : print_of(left) - print_of(right);
  Sum sum = {.value = value, .print = print};
  /* As in `if (a + b > best) best = a + b`, or a MAX macro. */
  const Sum *winner = &sums[last_winner];
  if (last_winner && print == winner->print && value == winner->value && number != winner->site &&
      (unsigned)(top->line - last_contest_line) <= 2)
    sum.original = last_winner;
  /* The older first, whichever the compiler chose, so that a path keeps its order. */
  bool turns = kind == LOG_ADD && right > 0 && right < left;
  return make_sum(kind, number, turns ? right : left, turns ? left : right, sum);
}

static Name multiply(int number, Name name, int32_t factor, int32_t product) {
  if (name <= 0 || factor == 0)
    return factor ? name : NONE;
  Sum sum = {.value = product, .print = sums[name].print};
  return factor == 1    ? make_sum(LOG_SCALE, number, name, 0, sum)
         : factor == -1 ? add(LOG_SUBTRACT, number, NONE, name, product)
                        : add(LOG_ADD, number, name, OTHER_NUMBER, product);
}

static void calculate(const Site *site, int number, Address address) {
  Name left = load(site, number, site->with, address);
  Name right = load(site, number, site->from, address);
  Name result = NONE;
  if (left || right) {
    int32_t a = value_of(site, site->with, address);
    int32_t b = value_of(site, site->from, address);
    int32_t product = (int32_t)((uint32_t)a * (uint32_t)b);
    bool adds = site->operation == OP_ADD;
    int32_t value = (int32_t)(adds ? (uint32_t)a + (uint32_t)b : (uint32_t)a - (uint32_t)b);
    if (site->operation == OP_MULTIPLY && !(left && right))
      result = left ? multiply(number, left, b, product) : multiply(number, right, a, product);
    else if ((!adds && site->operation != OP_SUBTRACT) || site->with == site->from)
      result = left > 0 || right > 0 ? OTHER_NUMBER : NONE;
    else if (!as_term(right, b) || (adds && !as_term(left, a)))
      result = left ? left : right;
    else
      result =
          add(adds ? LOG_ADD : LOG_SUBTRACT, number, as_term(left, a), as_term(right, b), value);
  }
  /* An estimate keeps no name, and so spoils whatever it is added to, unless it is 0. */
  set_name(site->to, address, site->result_width, result == OTHER_NUMBER ? NONE : result);
}

static Name original_of(Name name) {
  bool is_new_piece = name == newest && top->line != last_contest_line;
  return name > 0 && sums[name].original && !is_new_piece ? sums[name].original : name;
}

static void compare(Name left, Name right, int32_t a, int32_t b) {
  if (left <= 0 && right <= 0)
    return;
  left = original_of(left);
  right = original_of(right);
  note(LOG_COMPARE, top->site, left ? left : OTHER_NUMBER, right ? right : OTHER_NUMBER);
  Name newer = left > right ? left : right;
  last_winner = (newer == left ? a >= b : b >= a) ? newer : NONE;
  last_contest_line = top->line;
}

/* Calls of functions whose code we cannot see. */

enum { MOST_SORTED = 256 };

static Address arguments[6];
static struct {
  Address start, width;
  size_t count;
  Name names[MOST_SORTED];
} sorted;

static void before_call(const Site *site) {
  take_arguments(arguments);
  if (site->line)
    take_arguments(top->arguments);
  if (site->callee == CALLS_MEMSET) {
    fill(arguments[0], arguments[2]);
  } else if (site->callee == CALLS_MEMMOVE) {
    copy(arguments[0], arguments[1], arguments[2]);
  } else if (site->callee == CALLS_QSORT) {
    sorted.start = arguments[0];
    sorted.count = arguments[1] <= MOST_SORTED && arguments[2] >= 4 ? arguments[1] : 0;
    sorted.width = arguments[2];
    for (size_t i = 0; i < sorted.count; i++)
      sorted.names[i] = *shadow(sorted.start + i * sorted.width);
  } else if (site->callee == CALLS_SET_BIT && site->line && has_all_cells) {
    bool old = peek((Address)peek(arguments[0], 8), 8) & peek(arguments[0] + 8, 8);
    note_container_store(top->site, old * 4 + (int)(arguments[1] & 1));
  }
}

/* The names follow their values, and equal values keep their order. */
static void after_qsort(void) {
  for (size_t i = 0; i < sorted.count; i++) {
    Address address = sorted.start + i * sorted.width;
    *shadow(address) = NONE;
    for (Name *name = sorted.names; name < sorted.names + sorted.count && !*shadow(address); name++)
      if (*name > 0 ? sums[*name].value == peek(address, 4) : *name && peek(address, 4) <= 0) {
        *shadow(address) = *name;
        *name = NONE;
      }
  }
}

static Name choose(bool wants_larger) {
  Name left = names[XMM0][0];
  Name right = names[XMM0 + 1][0];
  int32_t a = left > 0 ? sums[left].value : wants_larger ? INT32_MIN : INT32_MAX;
  int32_t b = right > 0 ? sums[right].value : wants_larger ? INT32_MIN : INT32_MAX;
  compare(left, right, a, b);
  return (wants_larger ? b > a : b < a) ? right : left;
}

static void after_call(const Site *site, bool was_unseen) {
  Address result = tilescope_registers[RAX];
  if (site->callee == CALLS_SCANF || site->callee == CALLS_FSCANF) {
    int first = site->callee == CALLS_SCANF ? 1 : 2;
    for (int i = 0; i < (int)result && first + i < 6; i++)
      note_number_read(arguments[first + i]);
  } else if (site->callee == CALLS_EXTRACT) {
    note_number_read(arguments[1]);
  } else if (site->callee == CALLS_QSORT) {
    after_qsort();
  } else if (site->callee == CALLS_INDEX && site->line) {
    indexings[1] = indexings[0];
    indexings[0].container = top->arguments[0];
    indexings[0].index = top->arguments[1];
    indexings[0].result = result;
  }
  if (!was_unseen)
    return;
  bool chooses = site->callee == CALLS_FMAX || site->callee == CALLS_FMIN;
  set_name(XMM0, 0, 8, chooses ? choose(site->callee == CALLS_FMAX) : NONE);
  set_name(RAX, 0, 8, NONE);
  set_name(RDX, 0, 8, NONE);
}

/* A function that returns nothing leaves something in the register too. */
static void note_use_of_result(const Site *site) {
  bool is_used = site->from == RAX || site->with == RAX;
  if (is_used)
    last_return->a = returned;
  if (is_used || site->to == RAX || site->operation == OP_CALL)
    last_return = NULL;
}

static void cross_function(const Site *site, int number) {
  static int last_called;
  if (site->operation == OP_CALL)
    before_call(site);
  else if (site->operation == OP_BACK)
    after_call(site, last_called == number - 1);
  else if (site->line && site->operation == OP_ENTER)
    last_call = note_call();
  else if (site->line)
    last_return = leave_frame(true);
  returned = names[RAX][0];
  last_called = site->operation == OP_CALL ? number : -2;
}

void tilescope_step(int number, Address address) {
  static int steps;
  const Site *site = &tilescope_sites[number];
  const uint64_t *registers = tilescope_registers;
  if (is_surveying && has_all_cells &&
      ++steps > (seeks_parser && !known->uses_library ? 1000 : SURVEY_STEPS))
    leave_at_once();
  if (site->line)
    follow(site, number);
  if (last_return)
    note_use_of_result(site);
  if (site->operation == OP_MOVE) {
    move(site, number, address);
  } else if (site->operation == OP_COMPARE) {
    Name left = load(site, number, site->with, address);
    Name right = load(site, number, site->from, address);
    compare(left, right, value_of(site, site->with, address), value_of(site, site->from, address));
  } else if (site->operation == OP_FILL) {
    fill(registers[RDI], registers[RCX] * site->width);
  } else if (site->operation == OP_COPY) {
    copy(registers[RDI], registers[RSI], registers[RCX] * site->width);
  } else if (site->operation >= OP_ENTER) {
    cross_function(site, number);
  } else {
    calculate(site, number, address);
  }
  seeks_parser = seeks_parser && !known->uses_library;
}

__attribute__((constructor(101))) static void start(void) {
  const char *input = begin();
  size_t site_count = (size_t)tilescope_site_count;
  numbers = reserve((MOST_CELLS + 3) * sizeof *numbers, MAP_PRIVATE);
  for (size_t at = 0; input[at] && number_count < MOST_CELLS + 2; at++)
    if (input[at] >= '0') {
      numbers[number_count] = numbers[number_count] * 10 + input[at] - '0';
      number_count += input[at + 1] < '0';
    }
  sums = reserve((MOST_CELLS + LOG_MOST_ENTRIES + 1) * sizeof *sums, MAP_PRIVATE);
  for (int place = 2; place < number_count; place++) {
    uint32_t spread = (uint32_t)place * 2654435761U;
    newest++;
    sums[newest] = (Sum){.value = numbers[place], .cell = newest, .print = spread * (spread >> 13)};
  }
  stored_counts = reserve(site_count * sizeof *stored_counts, MAP_PRIVATE);
  known = reserve(sizeof *known + site_count * sizeof(Habits), MAP_SHARED);
  seeks_parser = true;
  if (survey(input))
    return;
  seeks_parser = false;
  if (!known->uses_library)
    survey(input);
}
