#include "modes/tetromino/match.h"

#include <stdlib.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "ui/jobs.h"
#include "ui/profile.h"

enum { SECOND_POINTS = 70, POINTS_A_RANK = 5 };

static void save(App *app, const Scorecard *old, const Scorecard *fresh) {
  SavedMatches_replace(&TETROMINO(app)->unfinished, old, fresh);
  Buffer change = {0};
  SavedMatches_write_change(old, fresh, &change);
  Profile_save(app, &REPLACE_MATCH, &change);
}

void Match_give_up(App *app) {
  if (Match_is_under_way(&TETROMINO(app)->match))
    save(app, &TETROMINO(app)->match.card, &(Scorecard){0});
}

const Scorecard *Match_waiting(const App *app) {
  const Tetromino *session = TETROMINO(app);
  return session->unfinished.count > 0 && !Match_is_under_way(&session->match)
             ? &session->unfinished.cards[0]
             : NULL;
}

void Match_begin_round(App *app, const Scorecard *card, uint64_t next_seed) {
  Match *match = &TETROMINO(app)->match;
  *match = (Match){.next_seed = next_seed, .picking.is_on = match->picking.is_on};
  if (card) {
    match->card = *card;
    match->round = card->played + 1;
    match->peeked = card->looked;
  }
  int shape = SHAPE_COUNT - 1;
  while (shape >= 0 && !Match_place(app, shape, (Spot){0, 0}))
    shape--;
}

bool Match_place(App *app, int shape, Spot corner) {
  const Grid *grid = &TETROMINO(app)->analysis->grid;
  corner = (Spot){clamp_int(corner.row, 0, grid->rows - SHAPES[shape].rows),
                  clamp_int(corner.column, 0, grid->columns - SHAPES[shape].columns)};
  return Grid_place(grid, shape, corner, &TETROMINO(app)->match.piece);
}

int Match_points(int64_t rank) {
  return rank == 1 ? MOST_POINTS_A_ROUND
                   : (int)max_i64(SECOND_POINTS - POINTS_A_RANK * (rank - 2), 0);
}

bool Match_is_under_way(const Match *match) {
  return match->card.played > 0 && match->card.played < MATCH_ROUNDS;
}

bool Match_round_counts(const Match *match) {
  return match->round > 0 && !match->peeked && !match->committed;
}

void Match_note_peek(App *app) {
  Match *match = &TETROMINO(app)->match;
  Daily_note_look(app, &TETROMINO(app)->daily);
  if (match->committed || match->peeked)
    return;
  Scorecard old = match->card;
  match->peeked = match->card.looked = true;
  if (Match_is_under_way(match))
    save(app, &old, &match->card);
}

typedef struct {
  const Grid *grid;
  int32_t sum;
  int64_t rank;
} Commit;

static void rank_piece(void *context, Progress *progress) {
  Commit *commit = context;
  commit->rank = Ranking_rank_of(commit->grid, commit->sum, progress);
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

static void score_piece(App *app, void *context, bool cancelled) {
  Tetromino *session = TETROMINO(app);
  int64_t rank = ((Commit *)context)->rank;
  free(context);
  if (cancelled)
    return;
  session->match.rank = rank;
  session->match.committed = true;
  if (session->match.round > 0)
    score_round(app);
  Daily_finish(app, &session->daily, (DailyResult){rank, session->analysis->ranking.placements});
}

void Match_commit(App *app) {
  static const JobKind kind = {rank_piece, score_piece, N_("Running the search")};
  Commit *request = Memory_new(1, sizeof *request);
  *request = (Commit){&TETROMINO(app)->analysis->grid, TETROMINO(app)->match.piece.sum, 0};
  Jobs_start(app, &kind, request);
}
