/* Finding the pieces. The log's additions say which cells each sum holds, and a piece is a sum that
 * is compared with the best so far. Two kinds of comparison are not that: pruning, whose site
 * sometimes compares a sum with an estimate in it; and choosing among parts of a piece, whose sums
 * never meet a whole one. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "watch/log/log.h"
#include "watch/log/marks.h"

enum { MOST_TERMS = 12 << 20, OUTSIDE = WATCH_MOST_SIDE * WATCH_MOST_SIDE, LONGEST_CHAIN = 64 };

/* A cell's number or OUTSIDE; or the complement of one, if it was subtracted. */
typedef int32_t Term;

typedef struct {
  int32_t first_term;
  int32_t scored_at; /* the comparison that shows it, by its place in the log from 1 */
  int32_t leader;    /* towards the one that stands for all the sums it was compared with; or 0 */
  int32_t sequel;    /* of a leader: the sum that adds to their winner after it was returned */
  uint16_t count;
  uint16_t inherited; /* of a sequel: how many of its terms, which come first, are that winner's */
  uint8_t comparisons;
  bool is_inexact : 1, has_minus : 1, is_scaled : 1, is_returned : 1, is_scored : 1, is_shown : 1;
} Sum;

typedef struct {
  int leader;  /* as for sums, from 1 */
  int largest; /* of a leader: the most terms in a sum of theirs */
  bool prunes, recurses;
} Site;

typedef struct {
  Log log;
  const Grid *grid;
  Sum *sums; /* the first three are LOG_OUTSIDE, LOG_CONSTANT and LOG_ZERO */
  Term *terms;
  Site *sites;
  int sum_count, term_count, least_piece;
  int begin; /* the place in the log of the first addition or recursive call */
  size_t sum_capacity, term_capacity;
  bool doubts_cells, doubts_pieces;
} Study;

static Sum *sum_of(const Study *study, int32_t number) {
  bool is_known = number >= LOG_OUTSIDE && number < study->sum_count + LOG_OUTSIDE;
  return &study->sums[(is_known ? number : LOG_CONSTANT) - LOG_OUTSIDE];
}

static Sum *leader_of(const Study *study, Sum *sum) {
  for (; sum->leader; sum = &study->sums[sum->leader])
    if (study->sums[sum->leader].leader)
      sum->leader = study->sums[sum->leader].leader;
  return sum;
}

static Site *site_leader(const Study *study, int32_t number) {
  Site *site = &study->sites[number];
  while (site->leader)
    site = &study->sites[site->leader - 1];
  return site;
}

/* Makes room for one more sum, of up to so many terms. */
static bool reserve(Study *study, int terms) {
  return study->term_count + terms <= MOST_TERMS &&
         Memory_reserve(&study->sums, &study->sum_capacity, (size_t)study->sum_count + 1,
                        sizeof(Sum)) &&
         Memory_reserve(&study->terms, &study->term_capacity,
                        (size_t)study->term_count + (size_t)terms + 1, sizeof(Term));
}

static bool make_single(Study *study, Term term) {
  if (!reserve(study, 1))
    return false;
  study->sums[study->sum_count++] = (Sum){.first_term = study->term_count, .count = 1};
  study->terms[study->term_count++] = term;
  return true;
}

static void add_term(Sum *sum, Term *terms, Term term) {
  for (int i = term < 0 || sum->has_minus ? sum->count - 1 : -1; i >= 0; i--)
    if (terms[i] == ~term) {
      memmove(&terms[i], &terms[i + 1], (size_t)(--sum->count - i) * sizeof *terms);
      return;
    }
  terms[sum->count++] = term;
}

/* A search may return the best of what lies ahead, and add its own cell on the way back. Whatever
 * is added to that winner would have been added to its rivals, and so completes their pieces too.
 */
static void note_sequel(const Study *study, Sum *winner, Sum *made) {
  Sum *leader = leader_of(study, winner);
  if (leader->sequel || (winner->comparisons == 0 && winner->inherited == 0))
    return;
  leader->sequel = (int32_t)(made - study->sums);
  made->inherited = winner->count;
}

static bool combine(Study *study, const LogEntry *entry) {
  if (!reserve(study, 2 * WATCH_MOST_CELLS_EACH))
    return false;
  Sum *left = sum_of(study, entry->a);
  Sum *right = sum_of(study, entry->kind == LOG_SCALE ? LOG_ZERO : entry->b);
  if (entry->kind == LOG_ADD && right->is_returned) {
    right = left;
    left = sum_of(study, entry->b);
  }
  Sum *sum = &study->sums[study->sum_count++];
  *sum = (Sum){.first_term = study->term_count,
               .count = left->count,
               .is_inexact = left->is_inexact || right->is_inexact,
               .has_minus = left->has_minus,
               .is_scaled = left->is_scaled || right->is_scaled || entry->kind == LOG_SCALE};
  Term *terms = &study->terms[sum->first_term];
  memcpy(terms, &study->terms[left->first_term], left->count * sizeof *terms);
  for (int i = 0; i < right->count; i++) {
    Term term = study->terms[right->first_term + i];
    add_term(sum, terms, entry->kind == LOG_SUBTRACT ? ~term : term);
  }
  sum->has_minus = false;
  for (int i = 0; i < sum->count; i++)
    sum->has_minus |= terms[i] < 0;
  sum->is_inexact |= sum->count > WATCH_MOST_CELLS_EACH;
  if (sum->is_inexact)
    sum->count = (uint16_t)min_int(sum->count, PIECE_CELLS);
  study->term_count += sum->count;
  if (entry->kind == LOG_ADD && left->is_returned && !sum->is_inexact && !sum->has_minus)
    note_sequel(study, left, sum);
  return true;
}

static bool is_estimate(const Sum *sum) {
  return sum->count > 0 && (sum->is_inexact || sum->has_minus);
}

static void note_comparison(Study *study, const LogEntry *entry) {
  Sum *pair[] = {sum_of(study, entry->a), sum_of(study, entry->b)};
  for (int i = 0; i < 2; i++) {
    pair[i]->comparisons = (uint8_t)min_int(pair[i]->comparisons + 1, UINT8_MAX);
    study->sites[entry->site].prunes |= is_estimate(pair[i]);
    /* An estimate that lasts is being kept as the best, so it was a piece that we misread. */
    study->doubts_pieces |= is_estimate(pair[i]) && pair[i]->count > 1 && pair[i]->comparisons > 4;
  }
  Sum *first = leader_of(study, pair[0]);
  Sum *second = leader_of(study, pair[1]);
  if (first != second && min_int(entry->a, entry->b) > Grid_size(study->grid) && !first->sequel &&
      !second->sequel)
    second->leader = (int32_t)(first - study->sums);
}

/* Builds the sums, and returns how much of the log there was room for. */
static int build_sums(Study *study) {
  bool fits = make_single(study, OUTSIDE) && make_single(study, 0) && make_single(study, 0);
  if (fits) {
    *sum_of(study, LOG_CONSTANT) = (Sum){.is_inexact = true};
    *sum_of(study, LOG_ZERO) = (Sum){0};
  }
  for (int cell = 0; fits && cell < Grid_size(study->grid); cell++)
    fits = make_single(study, cell);
  int *open_calls = Memory_new(LOG_MOST_SITES, sizeof *open_calls);
  int done = 0;
  for (; fits && done < study->log.count; done += fits) {
    const LogEntry *entry = &study->log.entries[done];
    Site *site = &study->sites[entry->site];
    switch (entry->kind) {
    case LOG_DOUBT: *(entry->a ? &study->doubts_pieces : &study->doubts_cells) = true; break;
    case LOG_CALL: site->recurses |= open_calls[entry->site]++ > 0; break;
    case LOG_RETURN:
      open_calls[entry->site]--;
      sum_of(study, entry->a)->is_returned |= site->recurses && entry->a > Grid_size(study->grid);
      break;
    case LOG_READ:
      fits = entry->a >= 0 && entry->a < Grid_size(study->grid) && make_single(study, entry->a);
      break;
    case LOG_ADD:
    case LOG_SUBTRACT:
    case LOG_SCALE: fits = combine(study, entry); break;
    case LOG_COMPARE: note_comparison(study, entry); break;
    default: break;
    }
    if (!study->begin && (entry->kind == LOG_ADD || site->recurses))
      study->begin = done;
  }
  free(open_calls);
  return done;
}

typedef struct {
  Spot cells[WATCH_MOST_CELLS_EACH];
  int count, outside;
} CellList;

static void add_cells(const Study *study, const Sum *sum, int from, CellList *piece) {
  for (int i = from; i < sum->count && piece->count < WATCH_MOST_CELLS_EACH; i++) {
    Term term = study->terms[sum->first_term + i];
    if (term == OUTSIDE)
      piece->outside++;
    else
      piece->cells[piece->count++] =
          (Spot){term / study->grid->columns, term % study->grid->columns};
  }
}

/* The cells of an exact sum, with those that are added to it on the way back. Returns the last sum
 * of that chain. */
static Sum *complete(const Study *study, Sum *sum, CellList *piece) {
  piece->count = piece->outside = 0;
  add_cells(study, sum, 0, piece);
  for (int i = 0; i < LONGEST_CHAIN && leader_of(study, sum)->sequel; i++) {
    sum = &study->sums[leader_of(study, sum)->sequel];
    add_cells(study, sum, sum->inherited, piece);
  }
  return sum;
}

static void score_at(const Study *study, Sum *sum, int place) {
  CellList piece;
  complete(study, sum, &piece);
  if (piece.count + piece.outside < 2)
    return;
  sum->scored_at = place;
  sum->is_scored = true;
  Site *site = site_leader(study, study->log.entries[place - 1].site);
  site->largest = max_int(site->largest, piece.count + piece.outside);
}

static void join_sites(const Study *study, int32_t one, int32_t other) {
  Site *first = site_leader(study, one);
  Site *second = site_leader(study, other);
  if (first == second)
    return;
  second->leader = (int)(first - study->sites) + 1;
  first->largest = max_int(first->largest, second->largest);
}

static void consider(const Study *study, int place, int32_t own, int32_t rival) {
  const LogEntry *entry = &study->log.entries[place - 1];
  Sum *sum = sum_of(study, own);
  bool prunes = study->sites[entry->site].prunes;
  if (own <= 0 || is_estimate(sum) || sum->inherited)
    return;
  if (sum->is_scored) {
    if (!prunes)
      join_sites(study, study->log.entries[sum->scored_at - 1].site, entry->site);
  } else if (!prunes) {
    score_at(study, sum, place);
  } else if (!sum->scored_at) {
    sum->scored_at = place;
  } else if (rival > own && sum->count >= PIECE_CELLS && !sum->is_scaled) {
    /* It has become the best with no test but the pruning one. */
    score_at(study, sum, sum->scored_at);
  }
}

static void choose_scores(Study *study) {
  for (int i = 0; i < study->log.count; i++) {
    const LogEntry *entry = &study->log.entries[i];
    if (entry->kind == LOG_COMPARE) {
      consider(study, i + 1, entry->a, entry->b);
      consider(study, i + 1, entry->b, entry->a);
    }
  }
  /* A program that never adds up four cells is shown with what it does add. */
  for (int site = 0; site < LOG_MOST_SITES; site++)
    study->least_piece =
        max_int(study->least_piece, min_int(study->sites[site].largest, PIECE_CELLS));
}

static bool is_piece(const Study *study, const Sum *sum) {
  return sum->is_scored &&
         site_leader(study, study->log.entries[sum->scored_at - 1].site)->largest >=
             study->least_piece;
}

/* An answer above every piece must have come from one that we did not see. */
static bool explains(const Study *study, const char *answer) {
  char *end;
  long long printed = strtoll(answer, &end, 10);
  if (end[strspn(end, " \t\r\n")] || printed <= 0)
    return true;
  for (Sum *sum = study->sums; sum < study->sums + study->sum_count; sum++) {
    if (!is_piece(study, sum))
      continue;
    CellList piece;
    complete(study, sum, &piece);
    long long total = 0;
    for (int i = 0; i < piece.count; i++)
      total += *Grid_cell(study->grid, piece.cells[i]);
    if (total >= printed)
      return true;
  }
  return false;
}

static void add_piece(const LogEntry *entry, WatchKind kind, const CellList *piece,
                      Recording *recording) {
  WatchEvent event = Log_event(entry, kind);
  event.cell_count = (uint16_t)piece->count;
  event.outside = (uint8_t)min_int(piece->outside, UINT8_MAX);
  if (piece->count > 0)
    Recording_add(recording, event, piece->cells);
}

static void add_score(const Study *study, Sum *sum, int depth, Recording *recording) {
  if (sum->is_shown || !is_piece(study, sum) || study->doubts_pieces)
    return;
  sum->is_shown = true;
  CellList piece;
  complete(study, sum, &piece);
  LogEntry comparison = study->log.entries[sum->scored_at - 1];
  comparison.depth = depth;
  add_piece(&comparison, WATCH_SCORE, &piece, recording);
}

static void add_scores(const Study *study, const LogEntry *entry, Recording *recording) {
  /* The older sum first, so that max(a, b, c) gives them in the order that they were made. */
  Sum *pair[] = {sum_of(study, min_int(entry->a, entry->b)),
                 sum_of(study, max_int(entry->a, entry->b))};
  for (int i = 0; i < 2; i++)
    if (pair[i]->scored_at == entry - study->log.entries + 1)
      add_score(study, pair[i], entry->depth, recording);
}

/* The running sum that a recursive call is given names its path; unless that is the best so far. */
static void add_path(const Study *study, const LogEntry *call, Recording *recording) {
  const Sum *sum = sum_of(study, call->a);
  if (!study->sites[call->site].recurses || is_estimate(sum) || call->a <= Grid_size(study->grid) ||
      (sum->is_scored && sum->scored_at <= call - study->log.entries))
    return;
  CellList piece;
  piece.count = piece.outside = 0;
  add_cells(study, sum, 0, &piece);
  add_piece(call, WATCH_PATH, &piece, recording);
}

static void add_events(const Study *study, Recording *recording) {
  Marks marks = {0};
  if (!study->doubts_cells)
    Marks_find(&marks, study->log, study->begin, study->grid);
  for (int i = 0; i < study->log.count && recording->reason != STOP_BOUND; i++) {
    const LogEntry *entry = &study->log.entries[i];
    /* A piece that is returned to be compared later is shown while its path is still there. */
    if (entry->kind == LOG_RETURN)
      add_score(study, sum_of(study, entry->a), entry->depth + (entry->depth < INT32_MAX),
                recording);
    if (entry->kind == LOG_CALL || entry->kind == LOG_RETURN)
      Recording_add(recording,
                    Log_event(entry, entry->kind == LOG_CALL ? WATCH_CALL : WATCH_RETURN), NULL);
    if (study->doubts_cells)
      continue;
    if (entry->kind == LOG_CALL) {
      add_path(study, entry, recording);
    } else if (entry->kind == LOG_READ) {
      WatchEvent event = Log_event(entry, WATCH_READ);
      event.cell_count = 1;
      Recording_add(recording, event,
                    &(Spot){entry->a / study->grid->columns, entry->a % study->grid->columns});
    } else if (entry->kind == LOG_STORE) {
      Marks_follow(&marks, entry, recording);
    } else if (entry->kind == LOG_COMPARE) {
      add_scores(study, entry, recording);
    }
  }
  Marks_free(&marks);
}

void Log_find_pieces(Log log, const char *answer, Recording *recording) {
  Study study = {
      .log = log, .grid = &recording->grid, .sites = Memory_new(LOG_MOST_SITES, sizeof(Site))};
  study.log.count = build_sums(&study);
  choose_scores(&study);
  study.doubts_pieces |=
      study.doubts_cells || (answer && study.log.count == log.count && !explains(&study, answer));
  add_events(&study, recording);
  if (study.log.count < log.count)
    recording->reason = STOP_BOUND;
  free(study.sums);
  free(study.terms);
  free(study.sites);
}
