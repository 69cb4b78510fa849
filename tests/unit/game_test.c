#include "kliza/game.h"
#include "suite.h"
#include "unit/reference.h"

enum { EVENTS = 300 };

/* The plain way to undo: keep the board as it stood after each action. */
typedef struct {
  Board boards[EVENTS + 1];
  int moves[EVENTS + 1];
  int at, last;
} History;

static bool slide(History *history, Move move, int count, bool joins_previous) {
  Board board = history->boards[history->at];
  int slid = 0;
  for (; slid < count && Board_target(&board, move) >= 0; slid++)
    Board_slide(&board, move);
  if (slid == 0 || slid < count)
    return false;
  int moves = history->moves[history->at] + count;
  history->at += !joins_previous || history->at == 0;
  history->last = history->at;
  history->boards[history->at] = board;
  history->moves[history->at] = moves;
  return true;
}

static void act_at_random(Game *game, History *history, Rng *rng) {
  int action = Rng_between(rng, 0, 4);
  if (action == 0) {
    assert_int_equal(Game_undo(game), history->at > 0);
    history->at = max_int(history->at - 1, 0);
  } else if (action == 1) {
    assert_int_equal(Game_redo(game), history->at < history->last);
    history->at = min_int(history->at + 1, history->last);
  } else {
    Move move = (Move)Rng_between(rng, MOVE_UP, MOVE_RIGHT);
    int count = Rng_between(rng, 0, 3);
    assert_int_equal(Game_slide(game, move, count, action == 2),
                     slide(history, move, count, action == 2));
  }
}

/* Play goes on in a copy after each action, so a copy must carry the whole history. */
TEST(game_and_its_copies_agree_with_a_list_of_boards) {
  static History history;
  static Game games[2];
  Rng rng = {20};
  for (int i = 0; i < 24; i++) {
    Board goal = Reference_shuffled(&rng, 2 + i % 4, 2 + i % 3);
    history.boards[0] = goal;
    history.at = history.last = 0;
    Game_begin(&games[0], &goal, &goal);
    for (int event = 0; event < EVENTS; event++) {
      Game *game = &games[event % 2];
      act_at_random(game, &history, &rng);
      assert_true(Board_equal(&game->now, &history.boards[history.at]));
      assert_int_equal(game->cursor, history.moves[history.at]);
      assert_int_equal(game->moves.length, history.moves[history.last]);
      assert_int_equal(Game_is_solved(game), Board_equal(&history.boards[history.at], &goal));
      Game_copy(&games[1 - event % 2], game);
    }
  }
  Game_free(&games[0]);
  Game_free(&games[1]);
}

TEST(clock_and_help_follow_a_copy_but_not_a_restart) {
  static Game game;
  static Game copy;
  Board goal = Reference_board("123/456/78X");
  Game_begin(&game, &goal, &goal);
  assert_true(Game_slide(&game, MOVE_LEFT, 2, false));
  game.milliseconds = 1234;
  game.assisted = true;
  Game_copy(&copy, &game);
  assert_true(copy.milliseconds == 1234 && copy.assisted);
  Game_begin(&game, &game.start, &game.goal);
  assert_true(game.milliseconds == 0 && !game.assisted && Game_is_solved(&game));
  assert_false(Game_undo(&game) || Game_redo(&game));
  Game_free(&game);
  Game_free(&copy);
}

SUITE(GAME_SUITE, cmocka_unit_test(game_and_its_copies_agree_with_a_list_of_boards),
      cmocka_unit_test(clock_and_help_follow_a_copy_but_not_a_restart));
