/* gen: writes random boards. */
#include <stdlib.h>

#include "base/i18n.h"
#include "kliza/solve/two_way_bfs.h"
#include "kliza/text/notation.h"
#include "puzzles/dealt.h"
#include "puzzles/kliza/puzzle.h"

static Phrase describe_climb(const Progress *progress, Micros spent) {
  (void)spent;
  return Format_phrase(P_("Looking for a board that far out: now at %d move",
                          "Looking for a board that far out: now at %d moves", progress->bound + 1),
                       progress->bound + 1);
}

static bool make_board(Board *board, const Board *goal, Scramble *scramble, Rng *rng,
                       Error *error) {
  Meter meter = {.describe = describe_climb};
  if (scramble->kind == SCRAMBLE_DISTANCE && Board_cells(goal) > TWO_WAY_BFS_MOST_CELLS)
    Meter_start(&meter);
  bool made = Scramble_make(board, goal, scramble, rng, &meter.progress, error);
  Meter_stop(&meter);
  return made;
}

static bool deal(const KlizaOptions *options, const Board *goal, Scramble *scramble, Rng *rng,
                 Dealt *dealt, Board *board, Error *error) {
  for (int tries = Dealt_tries(dealt); tries > 0; tries--) {
    if (!make_board(board, goal, scramble, rng, error))
      return false;
    if (!options->distinct || Dealt_is_new(dealt, Board_hash(board)))
      return true;
  }
  return Error_set(error,
                   _("--count is %d, but the different boards found of this kind number only %d"),
                   options->count, dealt->count);
}

bool Boards_generate(const Options *options, Buffer *text, Error *error) {
  const KlizaOptions *own = KlizaOptions_of(options);
  Board goal;
  if (!Goal_resolve(&goal, &own->goal, options->rows, options->columns, error))
    return false;
  Rng rng = {options->seed};
  Scramble scramble = own->scramble;
  /* The quick way to a far board knows too few of them for a series. */
  scramble.seed_matters |= own->count > 1;
  Dealt dealt = Dealt_with_room(own->distinct ? own->count : 1);
  bool made = true;
  for (int i = 0; i < own->count && made && Output_flush_if_large(text); i++) {
    Board board;
    made = deal(own, &goal, &scramble, &rng, &dealt, &board, error);
    if (made && i > 0)
      Buffer_add_char(text, '\n');
    if (made)
      Notation_board_rows(&board, text);
  }
  free(dealt.slots);
  return made;
}
