#include "modes/tetromino/match.h"

#include <stdlib.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "ui/jobs.h"
#include "ui/profile.h"

enum { SECOND_POINTS = 70, POINTS_A_RANK = 5 };

static const Opponent PLODDER = {
    N_("Plodder"), N_("A plain DFS. From each cell in turn, it tries every piece."), RULES_CORRECT};
static const Opponent SCATTERBRAIN = {
    N_("Scatterbrain"),
    N_("A quicker DFS that forgets the T shapes. If only a T is best, it never gets there."),
    RULES_NO_T};
static const Opponent PRUNER = {
    N_("Pruner"), N_("The fastest DFS. It drops a path as soon as that path cannot win."),
    RULES_PRUNE};

/* The grids grow, so each round sweeps more cells a second than the one before. */
static const struct {
  const Opponent *opponent;
  int seconds;
} ROUNDS[MATCH_ROUNDS] = {
    {&PLODDER, 50},      {&PLODDER, 55}, {&PLODDER, 60}, {&SCATTERBRAIN, 60}, {&SCATTERBRAIN, 62},
    {&SCATTERBRAIN, 65}, {&PRUNER, 70},  {&PRUNER, 68},  {&PRUNER, 80},       {&PRUNER, 76}};

const Opponent *Match_opponent(const Match *match) {
  return match->round > 0 ? ROUNDS[match->round - 1].opponent : &PLODDER;
}

/* The sweep gathers speed, so a best piece in the very first cells still leaves time to find it.
 * Its pace depends on the size of the grid alone, and so tells nothing of the values. */
static double cells_swept_by(const Match *match, Micros elapsed) {
  double part = (double)min_i64(elapsed, match->sweep_time) / (double)match->sweep_time;
  return part * part * (double)Grid_size(match->opponent.grid);
}

static Micros time_to_sweep(const Match *match, int64_t cells) {
  Micros low = 0;
  for (Micros high = match->sweep_time; low < high;) {
    Micros middle = low + (high - low) / 2;
    if (cells_swept_by(match, middle) >= (double)cells)
      high = middle;
    else
      low = middle + 1;
  }
  return low;
}

int64_t Match_cells_swept(const Match *match) {
  return (int64_t)cells_swept_by(match, match->elapsed);
}

static void find_deadline(Match *match, const Analysis *analysis) {
  int64_t fewest = INT64_MAX;
  for (int i = 0; i < analysis->ranking.ties_kept; i++) {
    const Placement *best = &analysis->ranking.entries[i];
    int64_t cells = Grid_cell(&analysis->grid, Placement_cell(best, PIECE_CELLS - 1)) -
                    analysis->grid.values + 1;
    if (cells < fewest && (match->opponent.rules != RULES_NO_T || best->shape < FIRST_T_SHAPE)) {
      fewest = cells;
      match->first_swept = i;
    }
  }
  match->deadline = fewest == INT64_MAX ? NEVER : time_to_sweep(match, fewest);
}

void Match_begin_round(App *app, const Scorecard *card, uint64_t next_seed) {
  enum { SECONDS_BESIDES_ONE_A_CELL = 30 };
  const Analysis *analysis = TETROMINO(app)->analysis;
  Match *match = &TETROMINO(app)->match;
  *match = (Match){.next_seed = next_seed,
                   .without_clock = match->without_clock,
                   .picks.cursor = {analysis->grid.rows / 2, analysis->grid.columns / 2}};
  if (card) {
    match->card = *card;
    match->round = card->played + 1;
    match->peeked = card->looked;
  }
  match->sweep_time = SECOND * (card ? ROUNDS[card->played].seconds
                                     : SECONDS_BESIDES_ONE_A_CELL + Grid_size(&analysis->grid));
  Search_begin(&match->opening, &analysis->grid, Match_opponent(match)->rules, NULL);
  match->opponent = match->opening;
  find_deadline(match, analysis);
}

static void finish_start_cell(Search *search) {
  while (Search_step(search) && !Search_between_cells(search)) {
  }
}

/* A start cell's steps are spread evenly over the time that the sweep gives that cell. */
static void move_opponent(Match *match) {
  const Grid *grid = match->opening.grid;
  double swept = cells_swept_by(match, match->elapsed);
  while ((int64_t)match->opening.start.row * grid->columns + match->opening.start.column + 1 <
         (int64_t)swept)
    finish_start_cell(&match->opening);
  Search ahead = match->opponent = match->opening;
  finish_start_cell(&ahead);
  double steps = (double)(ahead.work.steps - match->opening.work.steps);
  for (int i = (int)(steps * (swept - (double)(int64_t)swept)); i >= 0; i--)
    Search_step(&match->opponent);
}

bool Picks_has(const Picks *picks, Spot cell) {
  Picks copy = *picks;
  return Picks_drop(&copy, cell);
}

bool Picks_drop(Picks *picks, Spot cell) {
  int before = picks->count;
  picks->count = 0;
  for (int i = 0; i < before; i++)
    if (!Spot_equal(picks->cells[i], cell))
      picks->cells[picks->count++] = picks->cells[i];
  return picks->count < before;
}

void Picks_add(Picks *picks, Spot cell) {
  if (!Picks_drop(picks, cell) && picks->count == PIECE_CELLS)
    Picks_drop(picks, picks->cells[0]);
  picks->cells[picks->count++] = cell;
}

int32_t Picks_sum(const Picks *picks, const Grid *grid) {
  int32_t sum = 0;
  for (int i = 0; i < picks->count; i++)
    sum += *Grid_cell(grid, picks->cells[i]);
  return sum;
}

/* A grid has no triangles, so four cells are joined exactly when three pairs of them touch. */
bool Picks_are_a_piece(const Picks *picks) {
  const Spot *cells = picks->cells;
  int touching = 0;
  for (int i = 0; i < picks->count; i++)
    for (int j = 0; j < i; j++)
      touching += abs(cells[i].row - cells[j].row) + abs(cells[i].column - cells[j].column) == 1;
  return touching >= PIECE_CELLS - 1;
}

int Match_points(int64_t rank) {
  return rank == 1 ? MOST_POINTS_A_ROUND
                   : (int)max_i64(SECOND_POINTS - POINTS_A_RANK * (rank - 2), 0);
}

bool Match_is_under_way(const Match *match) {
  return match->card.played > 0 && match->card.played < MATCH_ROUNDS;
}

bool Match_is_at_stake(const Match *match) {
  return Match_is_under_way(match) || (match->round == 1 && match->phase != ROUND_READY);
}

bool Match_round_counts(const Match *match) {
  return match->round > 0 && !match->peeked && match->phase != ROUND_OVER;
}

static void save(App *app, const Scorecard *old, const Scorecard *fresh) {
  SavedMatches_replace(&TETROMINO(app)->unfinished, old, fresh);
  Buffer change = {0};
  SavedMatches_write_change(old, fresh, &change);
  Profile_save(app, &REPLACE_MATCH, &change);
}

bool Match_refresh(App *app) {
  SavedMatches *saved = &TETROMINO(app)->unfinished;
  Match *match = &TETROMINO(app)->match;
  if (!Profile_is_all_saved(app))
    return true;
  SavedMatches_free(saved);
  SavedMatches_load(saved, NULL);
  if (!Match_is_under_way(match))
    return true;
  for (int i = 0; i < saved->count; i++) {
    const Scorecard *card = &saved->cards[i];
    if (card->seed == match->card.seed && card->played == match->card.played &&
        Scorecard_total(card) == Scorecard_total(&match->card)) {
      match->card = *card;
      match->peeked |= card->looked && match->phase != ROUND_OVER;
      return true;
    }
  }
  match->card = (Scorecard){0};
  match->round = 0;
  TETROMINO(app)->name = Format_phrase("%s", _("practice"));
  App_warn(app, _("That match has been played on, or ended, in another window."));
  return false;
}

void Match_give_up(App *app) {
  if (Match_refresh(app) && Match_is_under_way(&TETROMINO(app)->match))
    save(app, &TETROMINO(app)->match.card, &(Scorecard){0});
}

const Scorecard *Match_waiting(const App *app) {
  const Tetromino *session = TETROMINO(app);
  return session->unfinished.count > 0 && !Match_is_under_way(&session->match)
             ? &session->unfinished.cards[0]
             : NULL;
}

void Match_note_peek(App *app) {
  Match *match = &TETROMINO(app)->match;
  Daily_note_look(app, &TETROMINO(app)->daily);
  if (!Match_round_counts(match) || !Match_refresh(app))
    return;
  Scorecard old = match->card;
  match->peeked = match->card.looked = true;
  if (Match_is_under_way(match))
    save(app, &old, &match->card);
}

/* The score is written before the match is removed, so that a kill between them loses neither. */
static void score_round(App *app) {
  Match *match = &TETROMINO(app)->match;
  Scorecard *card = &match->card;
  Scorecard old = *card;
  card->rounds[card->played].rank = match->rank;
  card->rounds[card->played++].points = match->peeked ? 0 : Match_points(match->rank);
  card->seed = match->next_seed;
  card->looked = false;
  if (card->played == MATCH_ROUNDS) {
    Buffer line = {0};
    Records_write_score(Scorecard_total(card), app->seconds, &line);
    Profile_add_record(app, &line);
  }
  save(app, &old, card);
}

static void end_round(App *app, int64_t rank) {
  Tetromino *session = TETROMINO(app);
  Match *match = &session->match;
  match->rank = rank;
  if (match->round > 0 && Match_refresh(app))
    score_round(app);
  match->phase = ROUND_OVER;
  app->camera.panned = false;
  match->shown_until = app->now + 1500 * MILLISECOND;
  Daily_finish(app, &session->daily, (DailyResult){rank, session->analysis->ranking.placements});
  /* The streak's dialog would cover the result. */
  session->daily.result_is_due = false;
}

void Match_run(App *app) {
  TETROMINO(app)->match.phase = ROUND_RUNNING;
  TETROMINO(app)->match.ticked_at = app->now;
}

void Match_pause(App *app) {
  if (TETROMINO(app)->match.phase == ROUND_RUNNING)
    TETROMINO(app)->match.phase = ROUND_PAUSED;
}

void Match_tick(App *app) {
  Match *match = &TETROMINO(app)->match;
  /* A longer gap means that the program was suspended. */
  Micros passed = min_i64(app->now - match->ticked_at, SECOND);
  match->ticked_at = app->now;
  if (match->phase != ROUND_RUNNING || Jobs_has_task(app))
    return;
  match->took_time_off |= match->without_clock;
  if (match->without_clock)
    return;
  match->elapsed = min_i64(match->elapsed + passed, match->deadline);
  move_opponent(match);
  if (match->elapsed == match->deadline)
    end_round(app, RANK_TOO_LATE);
}

typedef struct {
  const Grid *grid;
  int32_t sum;
  int64_t rank;
} Claim;

static void rank_claim(void *context, Progress *progress) {
  Claim *claim = context;
  claim->rank = Ranking_rank_of(claim->grid, claim->sum, progress);
}

static void score_claim(App *app, void *context, bool cancelled) {
  if (!cancelled)
    end_round(app, ((Claim *)context)->rank);
  free(context);
}

void Match_claim(App *app) {
  static const JobKind kind = {rank_claim, score_claim, N_("Running the search")};
  const Grid *grid = &TETROMINO(app)->analysis->grid;
  const Picks *picks = &TETROMINO(app)->match.picks;
  if (!Picks_are_a_piece(picks))
    return;
  Claim *claim = Memory_new(1, sizeof *claim);
  *claim = (Claim){grid, Picks_sum(picks, grid), 0};
  Jobs_start(app, &kind, claim);
}
