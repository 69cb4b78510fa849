/* The runtime for KLIZA. A board is whatever memory reads as the start or the goal in one of many
 * forms, and from then on whatever else reads as a board in that form.
 *
 * The standard queues name their pushes and pops. Any other queue is found in a survey: it is the
 * place in the code that reads each stored board once, after which that board's neighbours are
 * stored. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier) */
#endif
#include <signal.h>

#include "runtime.h"

typedef int32_t Board; /* nine digits, with 0 for the gap; 0 is no board */

enum { TILES = 9, GOAL = 123456780, SURVEY_START = 152804673, FARTHEST_FIELD = 64 };

/* Forms. */

typedef struct {
  uint8_t width; /* of a tile, or of the one number; 0 for no form */
  uint8_t base;  /* of the number; 0 for an array */
  uint8_t pitch; /* an array's tiles from row to row; for a number, whether it runs backwards */
  int8_t zero;   /* tile n is this plus n */
  bool is_pointed_at;
  uint8_t skip;    /* bytes from where it is pointed at */
  uint8_t row_gap; /* if the rows are each behind a pointer, the bytes between those */
} Form;

/* Those that begin with a pointer are apart, for most memory is not one. */
static Form forms[2][1024];
static int form_counts[2];

static void add_form(Form form) {
  bool has_pointer = form.is_pointed_at || form.row_gap;
  forms[has_pointer][form_counts[has_pointer]++] = form;
}

static void add_reaches(Form form) {
  static const uint8_t row_gaps[] = {8, 24, 32};
  for (int is_pointed_at = 0; is_pointed_at < 2; is_pointed_at++) {
    form.is_pointed_at = is_pointed_at;
    for (form.skip = 0; form.skip <= 24 * is_pointed_at; form.skip += 4)
      add_form(form);
    form.skip = 0;
    for (int i = 0; i < 3 && !form.base && form.pitch == 3; i++) {
      form.row_gap = row_gaps[i];
      add_form(form);
    }
    form.row_gap = 0;
  }
}

static void make_forms(void) {
  static const int8_t zeros[] = {0, '0', -1};
  static const uint8_t bases[] = {10, 9, 16};
  for (int zero = 0; zero < 3; zero++)
    for (uint8_t width = 1; width <= 8; width *= 2) {
      for (uint8_t pitch = 3; pitch <= 5; pitch++)
        add_reaches((Form){.width = width, .pitch = pitch, .zero = zeros[zero]});
      for (int i = 0; i < 6 && width >= 4 && zeros[zero] != '0'; i++)
        add_reaches(
            (Form){.width = width, .base = bases[i / 2], .pitch = i % 2, .zero = zeros[zero]});
    }
}

/* Whatever is not a tile is the gap, and there must be just one. */
static Board read_tiles(const Address *rows, Form form) {
  uint64_t number = form.base ? (uint64_t)peek(rows[0], form.width) : 0;
  unsigned seen = 0;
  Board board = 0;
  for (int cell = 0, power = 1; cell < TILES; cell++, power *= 10) {
    int64_t tile = form.base ? (int64_t)(number % form.base)
                             : peek(rows[cell / 3] + (Address)(cell % 3 * form.width), form.width);
    number /= form.base ? form.base : 1;
    tile = tile > form.zero && tile < form.zero + TILES ? tile - form.zero : 0;
    if (seen >> tile & 1)
      return 0;
    seen |= 1U << tile;
    board = form.base && !form.pitch ? board + (Board)tile * power : board * 10 + (Board)tile;
  }
  /* Above packed tiles there is room for a count. */
  return number == 0 || form.base == 16 ? board : 0;
}

static void *escape[5];
static volatile bool is_probing, has_faulted;

static void on_fault(int number) {
  has_faulted = true;
  if (is_probing)
    __builtin_longjmp(escape, 1);
  sigaction(number, &(struct sigaction){.sa_handler = SIG_DFL}, NULL);
}

static bool follow_pointer(Address *address) {
  *address = *address % 8 ? 0 : (Address)peek(*address, 8);
  return *address >= 1 << 22 && *address < (Address)1 << 47;
}

static Board read_unguarded(Address address, Form form) {
  if (form.is_pointed_at && !follow_pointer(&address))
    return 0;
  Address rows[3];
  for (int row = 0; row < 3; row++) {
    rows[row] = address + form.skip +
                (Address)row * (form.row_gap ? form.row_gap : form.pitch * form.width);
    if (form.row_gap && !follow_pointer(&rows[row]))
      return 0;
  }
  return rows[0] % form.width ? 0 : read_tiles(rows, form);
}

/* Any address will do, since a fault leads back here. */
__attribute__((noinline)) static Board read_board(Address address, Form form) {
  Board board = 0;
  has_faulted = false;
  is_probing = true;
  if (!__builtin_setjmp(escape))
    board = read_unguarded(address, form);
  else
    board = 0;
  is_probing = false;
  return board;
}

static bool is_readable(Address address) {
  return read_board(address, (Form){.width = 1}) == 0 && !has_faulted;
}

static int size_of(Form form) {
  return form.is_pointed_at || form.row_gap ? 8
         : form.base                        ? form.width
                                            : (2 * form.pitch + 3) * form.width;
}

/* Whether they differ by no more than a swap. */
static bool is_near(Board one, Board other) {
  int differences = 0;
  for (int cell = 0; cell < TILES && differences <= 2; cell++, one /= 10, other /= 10)
    differences += one % 10 != other % 10;
  return differences <= 2;
}

static Board start_board, last_popped, last_stored;

static bool is_root(Board board) {
  return board == start_board || board == GOAL;
}

/* Where a board lies, seen from some address. */
typedef struct {
  Form form;
  int offset;
} Field;

static bool find_root(Address address, int offset, bool may_point, Field *field) {
  address += (Address)offset;
  Address target = address;
  int kinds = !is_readable(address)                                         ? 0
              : may_point && follow_pointer(&target) && is_readable(target) ? 2
                                                                            : 1;
  for (int has_pointer = 0; has_pointer < kinds; has_pointer++)
    for (const Form *form = forms[has_pointer]; form->width; form++)
      if (is_root(read_board(address, *form))) {
        *field = (Field){*form, offset};
        return true;
      }
  return false;
}

static bool has_popped;

static LogEntry *note_board(int kind, int container, Board board) {
  has_popped |= kind == LOG_TAKE;
  last_popped = kind == LOG_TAKE ? board : last_popped;
  return note(kind, top->site, container, board);
}

/* The standard queues. */

enum { MOST_TYPES = 64, MOST_HOLDERS = 8, MOST_TRIES = 20 };

typedef struct {
  int32_t name;
  int tries;
  Field field;
  Address holders[MOST_HOLDERS]; /* others of the type may hold something else, such as counts */
  int holder_count;
  Address peeked, peeked_element; /* the last one whose next board we saw */
  Board next;
} QueueType;

typedef struct {
  int argument; /* from 1; 0 until it is known */
  Field field;
} Emplacing;

static QueueType types[MOST_TYPES];
static Emplacing *emplacings; /* by site */

static QueueType *type_of(const Site *site) {
  QueueType *type = types;
  while (type->name && type->name != site->number && type < types + MOST_TYPES - 1)
    type++;
  type->name = site->number;
  return type;
}

static Board read_element(QueueType *type, Address element) {
  if (!type->field.form.width && type->tries++ < MOST_TRIES)
    for (int offset = 0;
         offset < FARTHEST_FIELD && !find_root(element, offset, true, &type->field);)
      offset++;
  return type->field.form.width
             ? read_board(element + (Address)type->field.offset, type->field.form)
             : 0;
}

/* The element is not made yet, so the board is among the arguments, in a form of its own. */
static Board read_arguments(const QueueType *type, Emplacing *own) {
  for (int offset = 0; offset < FARTHEST_FIELD && !own->argument; offset++)
    for (int argument = 1; argument <= 4 && !own->argument; argument++) {
      Address address = top->arguments[argument];
      if (!has_popped) {
        own->argument = offset == 0 && find_root(address, offset, true, &own->field) ? argument : 0;
      } else if (type->field.form.width) {
        Board board = read_board(address + (Address)offset, type->field.form);
        if (board && board != last_popped && is_near(board, last_popped))
          *own = (Emplacing){argument, {type->field.form, offset}};
      }
    }
  return own->argument ? read_board(top->arguments[own->argument] + (Address)own->field.offset,
                                    own->field.form)
                       : 0;
}

/* Whether the container being called has ever had a board, this one included. */
static bool holds_boards(QueueType *type, Board board) {
  for (int i = 0; i < MOST_HOLDERS; i++)
    if (type->holders[i] == top->arguments[0])
      return true;
  if (board)
    type->holders[type->holder_count++ % MOST_HOLDERS] = top->arguments[0];
  return board;
}

/* All containers of one type count as one, since a search may swap this ring's for the next's. */
static void watch_standard_queue(const Site *site, int number) {
  QueueType *type = type_of(site);
  int container = (int)(type - types) + 1;
  bool is_before = site->operation == OP_CALL;
  if (is_before && (site->callee == CALLS_PUSH || site->callee == CALLS_EMPLACE)) {
    Board board = site->callee == CALLS_PUSH ? read_element(type, top->arguments[1])
                                             : read_arguments(type, &emplacings[number]);
    if (holds_boards(type, board))
      note_board(LOG_PUT, container, board);
  } else if (!is_before && site->callee == CALLS_PEEK) {
    Address element = tilescope_registers[RAX];
    Board board = read_element(type, element);
    /* Only the first look counts: the program may change the element before it pops. */
    if (holds_boards(type, board) && type->peeked_element != element) {
      type->peeked = top->arguments[0];
      type->peeked_element = element;
      type->next = board;
    }
  } else if (is_before && site->callee == CALLS_POP && holds_boards(type, 0)) {
    note_board(LOG_TAKE, container, type->peeked == top->arguments[0] ? type->next : 0);
    type->peeked = type->peeked_element = 0;
  }
}

/* Queues of the program's own making. */

enum {
  MOST_PLACES = 1 << 13,
  MOST_STEPS = 100000,
  SURVEYED_STORES = 150,
  EARLY_STEPS = 40,
  MOST_SLOTS = 1 << 22
};

/* A site together with its callers, since one helper may copy boards both in and out. */
typedef struct {
  uint32_t key;
  int tries, misses, stores;
  Field field;     /* of what it stores, or of what it is handed */
  Address address; /* of the last board that it read */
  Board board;
  bool pushes, pops;
} Place;

/* Memory that holds a board. The shadow of its bytes has its number. */
typedef struct {
  Address address;
  Form form;
  Board board;
  int step; /* that stored it */
} Slot;

typedef struct {
  Address address;
  Board board;
  int place;
  int source; /* of a read: the step that stored the board, or 0 if that is not known */
  bool is_store, is_append, is_taken;
} Step;

static struct {
  bool has_standard_queue, has_own_queue;
  bool builds_in_place; /* a board may be stored at the tail and then not be kept */
  int step_count;
  Place places[MOST_PLACES];
  Step steps[MOST_STEPS];
} * known;

static bool *is_chosen; /* by site */
static Slot *slots;
static int slot_count;
static Form found_forms[16];
static int found_form_count;

static Place *present_place(int number) {
  uint32_t key = (uint32_t)number;
  for (const Frame *frame = top - 1; frame > frames && frame >= top - 2; frame--)
    key += (uint32_t)frame->site * (frame == top - 1 ? 40503U : 2654435761U) << 16;
  key++;
  Place *place = &known->places[(key * 2654435761U >> 8) % (MOST_PLACES / 2)];
  while (place->key && place->key != key && place < known->places + MOST_PLACES - 1)
    place++;
  place->key = key;
  return place;
}

static int add_step(Place *place, Step step) {
  if (known->step_count == MOST_STEPS - 1 ||
      (step.is_store && ++place->stores > SURVEYED_STORES * 9))
    leave_at_once();
  step.place = (int)(place - known->places);
  known->steps[++known->step_count] = step;
  return known->step_count;
}

/* Windows across two neighbouring boards often hold nine different tiles too. */
static bool is_expected(Board board) {
  if (!board)
    return false;
  if (is_root(board) || is_near(board, last_popped) || is_near(board, last_stored))
    return true;
  for (int i = known->step_count; is_surveying && i > 0; i--)
    if (is_near(board, known->steps[i].board))
      return true;
  return false;
}

static Slot *slot_at(Address address) {
  Slot *slot = &slots[*shadow(address)];
  /* One shadow serves two bytes, which may be of two slots. */
  if (slot > slots && address - slot->address >= (Address)size_of(slot->form))
    slot = &slots[*shadow(address < slot->address ? address - 1 : address + 1)];
  return address - slot->address < (Address)size_of(slot->form) && slot > slots ? slot : NULL;
}

/* Tries the offsets from `first` to `last`. A store of `written` bytes must touch the board. */
static Board find_board(Place *place, Address address, int first, int last, int written,
                        Field *field) {
  int direction = first < last ? 1 : -1;
  bool seeks_forms = is_surveying && place->tries++ < MOST_TRIES && known->step_count < EARLY_STEPS;
  int count = is_surveying ? found_form_count : 1;
  for (int offset = first; offset != last + direction; offset += direction) {
    for (int i = 0; i < count; i++) {
      Form form = is_surveying ? found_forms[i] : place->field.form;
      Board board =
          written && offset + size_of(form) <= 0 ? 0 : read_board(address + (Address)offset, form);
      if (is_expected(board) || (board && !is_surveying && offset == 0 && form.base)) {
        *field = (Field){form, offset};
        return board;
      }
    }
    if (seeks_forms && found_form_count < 16 &&
        find_root(address, offset, !written || offset == 0, field) &&
        (!written || offset + size_of(field->form) > 0)) {
      found_forms[found_form_count++] = field->form;
      return read_board(address + (Address)offset, field->form);
    }
  }
  return 0;
}

/* The last push is open to change until the program turns to another slot. */
static struct {
  LogEntry *entry;
  Address address;
  Form form;
  bool is_open;
} tail;

static void settle_tail(void) {
  Board board = tail.is_open && known->builds_in_place ? read_board(tail.address, tail.form) : 0;
  if (board)
    tail.entry->b = board;
  tail.is_open = false;
}

static void keep_tail(void) {
  settle_tail();
  if (tail.entry)
    tail.entry->kind = LOG_PUT;
  tail.entry = NULL;
}

static void note_push(Address address, Form form, Board board) {
  if (tail.entry && tail.address == address)
    tail.entry->kind = LOG_AT;
  else
    keep_tail();
  tail.entry = note_board(known->builds_in_place ? LOG_AT : LOG_PUT, 1, board);
  tail.address = address;
  tail.form = form;
  tail.is_open = true;
}

static bool is_worth_trying(const Place *place) {
  return is_surveying ? place->misses < 4 * MOST_TRIES || place->field.form.width : place->pushes;
}

/* After `written` bytes were stored at an address; or, with 0, a library was given it. */
static bool watch_store(int number, Address address, int written) {
  Place *place = present_place(number);
  if (!is_worth_trying(place))
    return false;
  Field field;
  Board board = written ? find_board(place, address, written - 1, -(2 * 5 + 3) * 4, written, &field)
                        : find_board(place, address, 0, 32, 0, &field);
  place->misses += !board;
  if (!board)
    return false;
  address += (Address)field.offset;
  Slot *slot = slot_at(address);
  if (slot && slot->address == address && slot->board == board)
    return true;
  if (!slot || slot->address != address)
    slot = &slots[slot_count += slot_count < MOST_SLOTS - 1];
  *slot = (Slot){address, field.form, board, 0};
  for (int at = 0; at < size_of(field.form); at++)
    *shadow(address + (Address)at) = (int32_t)(slot - slots);
  last_stored = board;
  place->field = field;
  if (is_surveying)
    slot->step = add_step(place, (Step){.address = address, .board = board, .is_store = true});
  else
    note_push(address, field.form, board);
  return true;
}

static void watch_append(int number) {
  Place *place = present_place(number);
  Address end = (Address)peek(top->arguments[0] + 8, 8);
  if (!is_worth_trying(place))
    return;
  Board board = is_surveying && !place->field.form.width
                    ? find_board(place, end, -1, -FARTHEST_FIELD, 0, &place->field)
                    : read_board(end + (Address)place->field.offset, place->field.form);
  place->misses += !board;
  if (!is_surveying)
    note_board(LOG_PUT, 1, board);
  else if (board)
    add_step(place, (Step){.address = end + (Address)place->field.offset,
                           .board = board,
                           .is_store = true,
                           .is_append = true});
}

static void note_read(Place *place, Address address, Board board, int source) {
  if (!board || (place->address == address && place->board == board))
    return;
  place->address = address;
  place->board = board;
  if (is_surveying) {
    add_step(place, (Step){.address = address, .board = board, .source = source});
    return;
  }
  if (tail.address == address)
    keep_tail();
  settle_tail();
  note_board(LOG_TAKE, 1, board);
}

/* The program reads at an address, or hands it to a library that may read a little farther. */
static bool watch_load(int number, Address address, int reach) {
  const Slot *slot = NULL;
  for (int at = 0; at < reach && !slot; at += 4)
    slot = slot_at(address + (Address)at);
  Place *place = slot ? present_place(number) : NULL;
  if (place && (is_surveying || place->pops))
    note_read(place, slot->address, read_board(slot->address, slot->form), slot->step);
  return slot;
}

/* A container returned the address of an element. */
static void watch_look(int number, Address address) {
  Place *place = present_place(number);
  if (is_surveying && place->tries == 0)
    find_board(place, address, 0, FARTHEST_FIELD, 0, &place->field);
  if (!place->field.form.width || !(is_surveying || place->pops))
    return;
  address += (Address)place->field.offset;
  note_read(place, address, read_board(address, place->field.form), 0);
}

/* Choosing the queue from the survey's steps. */

/* The step that stored what `read` found: at that address; or else, if the vector has been copied
 * or has grown, the last to store it before the search moved on. */
static int source_of(const Step *read, bool by_address) {
  if (read->source)
    return read->source;
  int source = 0;
  for (const Step *step = known->steps + 1; step < read; step++) {
    if (!by_address && source && step->place == read->place)
      break;
    bool is_there = step->is_store && step->address - read->address + 32 <= 64;
    if (step->board == read->board && (by_address ? is_there : step->is_append))
      source = (int)(step - known->steps);
  }
  return source;
}

/* How many boards a place pops, if it is a queue's head, or else 0. `feeds` gets what fills it. */
static int try_as_head(int head, bool by_address, bool *feeds) {
  Step *end = known->steps + known->step_count + 1;
  int pops = 0;
  int sourced = 0;
  memset(feeds, 0, MOST_PLACES * sizeof *feeds);
  for (Step *step = known->steps; step < end; step++)
    step->is_taken = false;
  for (const Step *step = known->steps + 1; step < end && pops < SURVEYED_STORES; step++) {
    if (step->place != head || step->is_store)
      continue;
    if (pops++ == 0 && !is_root(step->board))
      return 0;
    Step *source = &known->steps[source_of(step, by_address)];
    if (source == known->steps)
      continue;
    if (source->is_taken && by_address)
      return 0;
    source->is_taken = feeds[source->place] = true;
    sourced++;
  }
  int stores = 0;
  int neighbours = 0;
  int fresh_addresses = 0;
  Address recent[3] = {0};
  Board popped = start_board;
  pops = 0;
  for (const Step *step = known->steps + 1; step < end; step++) {
    if (step->place == head && !step->is_store) {
      popped = step->board;
      pops++;
    } else if (step->is_store && feeds[step->place]) {
      neighbours += is_near(step->board, popped);
      if (step->address != recent[0] && step->address != recent[1] && step->address != recent[2])
        recent[fresh_addresses++ % 3] = step->address;
      stores++;
    }
  }
  bool is_queue = sourced * 2 >= (pops < SURVEYED_STORES ? pops : SURVEYED_STORES) && pops >= 2 &&
                  neighbours * 4 >= stores * 3 && fresh_addresses > 3;
  return is_queue ? pops : 0;
}

static void choose_head(int head, const bool *feeds) {
  known->has_own_queue = known->places[head].pops = true;
  const Step *stored = NULL;
  for (const Step *step = known->steps + 1; step <= known->steps + known->step_count; step++)
    if (step->is_store && feeds[step->place]) {
      known->places[step->place].pushes = true;
      known->builds_in_place |= stored && stored->address == step->address;
      stored = step;
    } else if (step->place == head) {
      stored = NULL;
    }
}

/* A search from both ends has a second head, which begins at the other root. */
static void choose_queue(void) {
  static bool feeds[MOST_PLACES];
  static bool was_tried[MOST_PLACES];
  for (int pass = 0; pass < 4; pass++) {
    bool by_address = pass < 2;
    Board root = pass % 2 ? GOAL : start_board;
    int best = 0;
    int most = 0;
    if (pass == 2 && known->has_own_queue)
      break;
    memset(was_tried, 0, sizeof was_tried);
    for (const Step *step = known->steps + 1; step <= known->steps + known->step_count; step++) {
      if (step->is_store || was_tried[step->place])
        continue;
      was_tried[step->place] = true;
      int pops = step->board == root ? try_as_head(step->place, by_address, feeds) : 0;
      best = pops > most ? step->place : best;
      most = pops > most ? pops : most;
    }
    if (most && try_as_head(best, by_address, feeds))
      choose_head(best, feeds);
  }
  for (Place *place = known->places; place < known->places + MOST_PLACES; place++) {
    place->address = 0;
    if (place->pushes || place->pops)
      is_chosen[(place->key - 1) % LOG_MOST_SITES] = true;
  }
}

static void watch_own_queue(const Site *site, int number, Address address) {
  if (site->from == ELEMENT || site->with == ELEMENT)
    watch_load(number, address, 1);
  if (site->operation == OP_CALL && site->callee != CALLS_APPEND &&
      !watch_load(number, top->arguments[1], 32))
    watch_load(number, top->arguments[0], 32);
  if (site->operation != OP_BACK || top->called_user)
    return;
  if (site->callee == CALLS_APPEND)
    watch_append(number);
  else if (site->callee == CALLS_INDEX || site->callee == CALLS_LOOK || site->callee == CALLS_PEEK)
    watch_look(number, tilescope_registers[RAX]);
  else if (!watch_store(number, top->arguments[0], 0) && !has_popped)
    watch_store(number, top->arguments[1], 1); /* the start may be read straight into the queue */
}

void tilescope_step(int number, Address address) {
  /* A hook comes before its instruction, so a store is looked at by the next. */
  static int store;
  static Address stored_at;
  if (stored_at)
    watch_store(store, stored_at, tilescope_sites[store].result_width);
  stored_at = 0;
  const Site *site = &tilescope_sites[number];
  follow(site, number);
  if (site->operation == OP_ENTER && !has_popped)
    note_call();
  else if (site->operation == OP_LEAVE)
    leave_frame(!has_popped);
  else if (site->operation == OP_CALL)
    take_arguments(top->arguments);
  if (site->callee >= CALLS_PUSH && !known->has_own_queue)
    watch_standard_queue(site, number);
  if (is_surveying && has_popped) {
    known->has_standard_queue = true;
    leave_at_once();
  }
  if (!is_surveying && !is_chosen[number % LOG_MOST_SITES])
    return;
  watch_own_queue(site, number, address);
  if (site->to > CONSTANT) {
    store = number;
    stored_at = address;
  }
}

__attribute__((constructor(101))) static void start(void) {
  const char *input = begin();
  char rehearsal[] = "1 5 2\n8 0 4\n6 7 3\n";
  *strchr(rehearsal, '0') = strchr(input, 'X') ? 'X' : '0';
  struct sigaction action = {.sa_handler = on_fault, .sa_flags = SA_NODEFER};
  sigaction(SIGSEGV, &action, NULL);
  sigaction(SIGBUS, &action, NULL);
  make_forms();
  emplacings = reserve((size_t)tilescope_site_count * sizeof *emplacings, MAP_PRIVATE);
  is_chosen = reserve(LOG_MOST_SITES, MAP_PRIVATE);
  slots = reserve(MOST_SLOTS * sizeof *slots, MAP_PRIVATE);
  known = reserve(sizeof *known, MAP_SHARED);
  start_board = SURVEY_START;
  if (survey(rehearsal))
    return;
  if (!known->has_standard_queue)
    choose_queue();
  start_board = 0;
  for (; *input; input++)
    if (*input >= '0')
      start_board = start_board * 10 + (*input == 'X' ? 0 : *input - '0');
}
