/* Finding the queue. Boards pass through many containers: the seen set, each board's neighbours,
 * the path at the end. The queue's first board to leave is the start or the goal, with nothing but
 * those in it yet, and it is fed again afterwards. A search may use a new container for each ring,
 * so the choice is of the sites that take boards, and then of the sites that feed those. */
#include <stdlib.h>

#include "base/memory.h"
#include "watch/log/log.h"

enum { GOAL_DIGITS = 123456780, TILES = 9 };

typedef struct {
  int first_take; /* its place in the log, from 1 */
  bool starts_well, is_fed_again, pops, pushes;
} Site;

typedef struct {
  int last_put;
  bool has_others, is_queue; /* others than the start and the goal */
} Container;

typedef struct {
  Log log;
  BoardDigits start;
  Site *sites;
  Container *containers;
} Search;

static bool is_board(int32_t digits) {
  unsigned seen = 0;
  for (int cell = 0; cell < TILES && digits >= 0; cell++, digits /= 10)
    seen |= 1U << digits % 10;
  return digits == 0 && seen == (1U << TILES) - 1;
}

static bool is_root(const Search *search, int32_t digits) {
  return digits == GOAL_DIGITS || digits == (int32_t)search->start;
}

static bool has_container(const LogEntry *entry) {
  bool is_move = entry->kind == LOG_PUT || entry->kind == LOG_TAKE || entry->kind == LOG_LOOK;
  return is_move && entry->a > 0 && entry->a <= LOG_MOST_ENTRIES;
}

static Container *container_of(const Search *search, const LogEntry *entry) {
  return has_container(entry) ? &search->containers[entry->a] : NULL;
}

static void study_sites(const Search *search) {
  for (int i = 0; i < search->log.count; i++) {
    const LogEntry *entry = &search->log.entries[i];
    Container *container = container_of(search, entry);
    Site *site = &search->sites[entry->site];
    if (!container)
      continue;
    if (entry->kind == LOG_PUT) {
      container->last_put = i + 1;
      container->has_others |= !is_root(search, entry->b);
    } else if (!site->first_take) {
      site->first_take = i + 1;
      site->starts_well = is_root(search, entry->b) && !container->has_others;
    } else {
      site->is_fed_again |= container->last_put > site->first_take;
    }
  }
}

typedef enum { BY_REMOVING, BY_LOOKING, BEFORE_FEEDING, WAYS_TO_POP } WayToPop;

static bool choose_pops(const Search *search, WayToPop way) {
  bool has_root[2] = {false, false};
  for (int i = 0; i < search->log.count; i++) {
    const LogEntry *entry = &search->log.entries[i];
    Site *site = &search->sites[entry->site];
    if (site->first_take != i + 1 || !site->starts_well)
      continue;
    bool *has_this = &has_root[entry->b == GOAL_DIGITS];
    if (way == BY_REMOVING)
      site->pops = entry->kind == LOG_TAKE &&
                   (site->is_fed_again || container_of(search, entry)->last_put > i);
    else if (way == BY_LOOKING) /* one site for each root, as the rest only look again */
      site->pops = site->is_fed_again && !*has_this;
    else /* the search ended at its first board */
      site->pops = !has_root[0] && !has_root[1];
    *has_this |= site->pops;
  }
  return has_root[0] || has_root[1];
}

static void choose_pushes(const Search *search) {
  for (int pass = 0; pass < 2; pass++)
    for (int i = 0; i < search->log.count; i++) {
      const LogEntry *entry = &search->log.entries[i];
      Container *container = container_of(search, entry);
      Site *site = &search->sites[entry->site];
      if (container && entry->kind == LOG_PUT)
        site->pushes |= container->is_queue;
      else if (container)
        container->is_queue |= site->pops;
    }
}

/* False if the boards cannot be trusted. */
static bool add_boards(const Search *search, Recording *recording) {
  int32_t popped = 0;
  int echoes = 0;
  bool has_moved = false;
  for (int i = 0; i < search->log.count; i++) {
    const LogEntry *entry = &search->log.entries[i];
    const Site *site = &search->sites[entry->site];
    bool is_put = entry->kind == LOG_PUT;
    if (entry->kind == LOG_DOUBT)
      return false;
    if (!container_of(search, entry) || !(is_put ? site->pushes : site->pops))
      continue;
    if (!is_board(entry->b))
      return false;
    WatchEvent event = Log_event(entry, is_put ? WATCH_PUSH : WATCH_POP);
    event.board = (BoardDigits)entry->b;
    if (!Recording_add(recording, event, NULL))
      break;
    echoes += is_put && entry->b == popped;
    has_moved |= is_put && popped && entry->b != popped;
    popped = is_put ? popped : entry->b;
  }
  /* If each push repeats the last pop, we were reading the items' parents. */
  return has_moved || echoes < 2;
}

static void add_calls(Log log, Recording *recording) {
  for (const LogEntry *entry = log.entries; entry < log.entries + log.count; entry++)
    if ((entry->kind == LOG_CALL || entry->kind == LOG_RETURN) &&
        !Recording_add(recording,
                       Log_event(entry, entry->kind == LOG_CALL ? WATCH_CALL : WATCH_RETURN), NULL))
      return;
}

void Log_find_boards(Log log, Recording *recording) {
  int last_container = 0;
  for (int i = 0; i < log.count; i++)
    last_container = max_int(last_container, has_container(&log.entries[i]) ? log.entries[i].a : 0);
  Search search = {log, recording->board, Memory_new(LOG_MOST_SITES, sizeof(Site)),
                   Memory_new((size_t)last_container + 1, sizeof(Container))};
  study_sites(&search);
  int way = 0;
  while (way < WAYS_TO_POP && !choose_pops(&search, (WayToPop)way))
    way++;
  if (way < WAYS_TO_POP) {
    choose_pushes(&search);
    if (!add_boards(&search, recording) && recording->count > 0)
      recording->recognised = RECOGNISED_LINES;
  } else {
    add_calls(log, recording);
  }
  free(search.sites);
  free(search.containers);
}
