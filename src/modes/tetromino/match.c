#include "modes/tetromino/match.h"

#include <stdlib.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "ui/jobs.h"
#include "ui/profile.h"

enum { BEST_POINTS = 100, SECOND_POINTS = 70, POINTS_A_RANK = 5 };

void Match_begin_round(App *app, int round, int score) {
  Match *match = &TETROMINO(app)->match;
  *match = (Match){.round = round, .score = score};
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
  return rank == 1 ? BEST_POINTS : (int)max_i64(SECOND_POINTS - POINTS_A_RANK * (rank - 2), 0);
}

bool Match_is_under_way(const Match *match) {
  int finished = match->round - !match->committed;
  return finished > 0 && finished < MATCH_ROUNDS;
}

bool Match_round_counts(const Match *match) {
  return match->round > 0 && !match->peeked && !match->committed;
}

void Match_note_peek(App *app) {
  TETROMINO(app)->match.peeked |= !TETROMINO(app)->match.committed;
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

static void score_piece(App *app, void *context, bool cancelled) {
  Match *match = &TETROMINO(app)->match;
  int64_t rank = ((Commit *)context)->rank;
  free(context);
  if (cancelled)
    return;
  match->points = Match_round_counts(match) ? Match_points(rank) : 0;
  match->score += match->points;
  match->rank = rank;
  match->committed = true;
  if (match->points == 0 || match->score <= Profile_all_records(app)->best_score)
    return;
  Buffer line = {0};
  Records_write_score(match->score, app->seconds, &line);
  Profile_add_record(app, &line);
}

void Match_commit(App *app) {
  static const JobKind kind = {rank_piece, score_piece, N_("Running the search")};
  Commit *request = Memory_new(1, sizeof *request);
  *request = (Commit){&TETROMINO(app)->analysis->grid, TETROMINO(app)->match.piece.sum, 0};
  Jobs_start(app, &kind, request);
}
