#include <string.h>

#include "modes/tetromino/match.h"
#include "screens/driver.h"
#include "ui/profile.h"

#define FOLDER ".local/state/tilescope"

static void play_round(int entry) {
  TETROMINO(running)->match.piece = TETROMINO(running)->analysis->ranking.entries[entry];
  press("\r\r");
}

static SavedMatches saved(void) {
  SavedMatches matches = {0};
  SavedMatches_load(&matches, NULL);
  return matches;
}

TEST(match_cells_make_a_piece_exactly_when_they_are_one_of_the_shapes) {
  enum { SIDE = 5, CELLS = SIDE * SIDE };
  int32_t values[CELLS];
  for (int i = 0; i < CELLS; i++)
    values[i] = 1 << i;
  Grid grid = {SIDE, SIDE, values};
  int64_t pieces = 0;
  for (int choice = 0; choice < CELLS * CELLS * CELLS * CELLS; choice++) {
    Picking picking = {0};
    int32_t sum = 0;
    for (int i = 0, rest = choice; i < PIECE_CELLS; i++, rest /= CELLS) {
      picking.cursor = (Spot){rest % CELLS / SIDE, rest % SIDE};
      sum ^= values[rest % CELLS];
      Picking_toggle(&picking);
    }
    Placement piece;
    if (!Picking_piece(&picking, &grid, &piece))
      continue;
    pieces++;
    assert_int_equal(piece.sum, sum);
    assert_true(Grid_place(&grid, piece.shape, piece.corner, &piece));
    assert_int_equal(piece.sum, sum);
  }
  for (int shape = 0; shape < SHAPE_COUNT; shape++)
    pieces -= 24 * Shape_placements(shape, SIDE, SIDE);
  assert_int_equal(pieces, 0);
}

TEST(match_cells_are_picked_by_click_or_key) {
  launch_grid("3 3\n11 12 13\n14 15 16\n17 18 19\n");
  resize(60, 14);
  press(BACK_TAB "p\r");
  see("Pick 4 more cells");
  click_on("19");
  press(LEFT " " UP " ");
  click_on("11");
  press("\r");
  see("not joined");
  assert_readable();
  click_on("16");
  see("A piece has four cells");
  click_on("11");
  see("Pick 1 more cell,");
  click_on("16");
  see("Your sum is 68");
  press("\r");
  see("Your 68 ranks 3 of 36");
}

TEST(match_is_the_same_after_quitting_in_every_round) {
  int32_t sums[MATCH_ROUNDS];
  start("tetromino --view play");
  for (int round = 0; round < MATCH_ROUNDS; round++) {
    sums[round] = TETROMINO(running)->analysis->ranking.entries[0].sum;
    play_round(0);
  }
  Driver_start_afresh();
  start("tetromino --view play");
  for (int round = 0; round < MATCH_ROUNDS; round++) {
    if (round == 4)
      press("\ty");
    if (round > 0) {
      start("--seed 99");
      click_on("Resume your match");
    }
    assert_int_equal(TETROMINO(running)->analysis->ranking.entries[0].sum, sums[round]);
    play_round(0);
  }
  see("900 of 1,000 points");
  see("5 1 +0 ");
  see("10 1 +100");
  assert_readable();
  resize(40, 12);
  see("5 #1 +0 10 #1 +100");
  press(ESC);
  resize(80, 24);
  see("+100 points. Game over");
  start("");
  see_no("Resume your match");
  assert_int_equal(Profile_all_records(running)->best_score, 900);
  assert_int_equal(Profile_all_records(running)->score_count, 1);
}

TEST(match_of_each_running_copy_is_on_disk_before_it_quits) {
  start("tetromino --view play");
  play_round(0);
  App *first = running;
  running = NULL;
  start("");
  click_on("Resume your match");
  play_round(0);
  App *second = running;
  running = first;
  play_round(20);
  play_round(0);
  SavedMatches matches = saved();
  assert_int_equal(matches.count, 2);
  assert_int_equal(matches.cards[0].played, 3);
  assert_int_equal(Scorecard_total(&matches.cards[1]), 200);
  SavedMatches_free(&matches);
  stop();
  running = second;
}

TEST(match_file_cut_short_anywhere_is_kept_and_not_used) {
  static const char whole[] = "tilescope matches 2\nmatch -5 seen 2 1 100 2 70 end";
  for (int length = 0; length <= (int)strlen(whole); length++) {
    Driver_start_afresh();
    Phrase text = Format_phrase("%.*s", length, whole);
    assert_true(Files_make_folders(FOLDER));
    write_file(FOLDER "/matches.txt", text.text);
    start("");
    bool is_whole = whole[length] == '\0';
    assert_int_equal(shows("A damaged file was kept"), !is_whole);
    click_on("Beat the search");
    see(is_whole ? "score 170" : "round 1 of");
    play_round(0);
    if (!is_whole)
      assert_file(FOLDER "/matches.txt", text.text);
  }
}

TEST(match_in_memory_waits_for_the_daily_grid_and_moves_nothing_at_home) {
  in_memory = true;
  start("");
  Spot samples = place_of("More");
  click_on("Beat the search");
  play_round(0);
  press(ESC);
  assert_true(Spot_equal(samples, place_of("More")));
  click_on("More");
  click_on("Grid of the day");
  press("\r\r\r");
  see("round 2 of 10");
  assert_false(Files_is_regular(FOLDER "/matches.txt"));
}

SUITE(MATCH_SUITE, SCREEN_TEST(match_cells_make_a_piece_exactly_when_they_are_one_of_the_shapes),
      SCREEN_TEST(match_cells_are_picked_by_click_or_key),
      SCREEN_TEST(match_is_the_same_after_quitting_in_every_round),
      SCREEN_TEST(match_of_each_running_copy_is_on_disk_before_it_quits),
      SCREEN_TEST(match_file_cut_short_anywhere_is_kept_and_not_used),
      SCREEN_TEST(match_in_memory_waits_for_the_daily_grid_and_moves_nothing_at_home));
