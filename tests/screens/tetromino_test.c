#include "modes/tetromino/state.h"
#include "screens/driver.h"

#define T_GRID "4 4\n1 2 1 2\n8 9 7 1\n2 8 1 3\n1 3 2 1\n"

TEST(grid_code_stack_and_sentence_agree_at_each_step) {
  launch_grid(T_GRID);
  see("PAUSED");
  see("step 0/");
  see("Press Space");
  press(RIGHT RIGHT);
  see("Go right and mark (0,1). The sum is 3");
  see("► mark(n); dfs(");
  see("► 2 (0,1) 3");
  see("1 (0,0) 1 × × ● ·");
  assert_int_equal(role_of("1 → 2"), ROLE_PATH);
  press(RIGHT RIGHT RIGHT);
  see("1 + 2 + 1 + 2 = 6, the best so far");
  see("► if depth == 4");
  assert_int_equal(role_of("I0 1 + 2 + 1 + 2"), ROLE_BEST);
  press(RIGHT);
  see("unmark (0,3)");
  see("► unmark(n)");
  press(LEFT LEFT PAGE_UP PAGE_DOWN);
  see("step 4/");
}

TEST(t_phase_looks_different_and_the_end_shows_the_winner) {
  launch_grid(T_GRID);
  assert_int_equal(cells_with(ROLE_T_CHECK), 0);
  press(":385\r");
  see("T CHECK: THE STACK IS EMPTY");
  see("New best! 8 + 9 + 7 + 8 = 32 beats 28");
  assert_int_equal(role_of("8 9 7"), ROLE_T_CHECK);
  press(END);
  see("WINNER");
  see("The winner is T0: 8 + 9 + 7 + 8 = 32");
  see("(1,0) (1,1) (1,2) (2,1)");
  assert_int_equal(role_of("8 9 7"), ROLE_BEST);
}

TEST(timeline_plays_jumps_and_scrubs) {
  launch_grid(T_GRID);
  press(" ");
  pass_time(7000);
  see("PLAYING");
  see("step 5/");
  press("+++ " HOME DOWN);
  see("8/s");
  see("step 5/");
  press(END UP);
  see("step 385/");
  press(HOME RIGHT "o");
  see("Every path from (0,0) is done");
  Spot bar = place_of("PAUSED");
  click(bar.column + 12, bar.row);
  int64_t clicked = TETROMINO(running)->player.position;
  assert_in_range(clicked, 40, 120);
  press("\033[<32;80;2M");
  see("WINNER");
  press(":x\r");
  see("Type a number");
}

TEST(shapes_view_names_each_shape_and_never_credits_the_dfs_with_a_t) {
  launch_grid(T_GRID);
  press("\t:5\r");
  assert_int_equal(role_of("►I0"), ROLE_PATH);
  press(END);
  for (int shape = 0; shape < SHAPE_COUNT; shape++) {
    /* Every heading has an O too. */
    if (SHAPES[shape].piece == PIECE_O)
      continue;
    Spot name = place_of(SHAPES[shape].name);
    assert_int_equal(name.column % 15, place_of("I0 ").column % 15);
    assert_int_equal(name.row > place_of("AND NEVER THESE 4").row, shape >= FIRST_T_SHAPE);
  }
  see("×72");
  assert_int_equal(Canvas_cell(screen(), place_of("32 ").column, place_of("32 ").row)->ink,
                   ROLE_SOUGHT);
}

TEST(result_view_steps_through_ties_and_runners_up) {
  launch_grid("1 6\n1 1 1 1 1 0\n");
  press("\r");
  see("It is the first met of 2 placements");
  see("(0,0) (0,1) (0,2) (0,3)");
  press(RIGHT);
  see("number 2 of the 2");
  press(DOWN);
  see("A runner-up, I0: 1 + 1 + 1 + 0 = 3, is 1 short");
}

TEST(experiments_are_raced_and_can_be_stepped_through) {
  launch_grid(T_GRID);
  press("x");
  see("PLAYING");
  press(DOWN);
  see("They first differ here. The correct search tries a T, which sticks out; the changed");
  press(END);
  see("✓ 32 │ CHANGED largest sum ✗ 28");
  see("Wrong: it answers 28, but a T makes 32");
  press(BACK_TAB END);
  see("✓ 32 │ CHANGED largest sum ✓ 32");
  press(BACK_TAB BACK_TAB "\r:6\r");
  see("Never unmark");
  see("but leave (0,3) marked");
  press(ESC ":6\r");
  see("Backtrack: step back and unmark");
}

TEST(predict_asks_reveals_and_keeps_score) {
  launch_grid(T_GRID);
  press("p");
  see("At (0,0) it tries ↑ ← → ↓ in turn. Which way next");
  press(RIGHT);
  see("✓ Right!");
  press(" " BACKSPACE);
  see("✗ Not quite");
  see("1 of 2 right");
  press(ESC);
  see("PAUSED");
}

TEST(large_grid_follows_pans_and_ends_on_the_winner) {
  start("tetromino --size 500x500 --seed 1");
  const Viewport *camera = &running->camera.last;
  see("step 0/36,322,185");
  press("JL");
  assert_true(camera->corner.row > 0 && camera->corner.column > 0);
  press(":18000000\r");
  assert_in_range(camera->corner.row, 235, 250);
  press(END);
  see("= 3940");
  Placement best = Tetromino_search(running)->best;
  Spot first = Placement_cell(&best, 0);
  assert_int_equal(role_of(PHRASE("%d", *Grid_cell(&TETROMINO(running)->analysis->grid, first))),
                   ROLE_BEST);
}

TEST(grid_that_fits_no_piece_says_so_in_every_view) {
  launch_grid("1 3\n1 2 3\n");
  for (int i = 0; i < 4; i++) {
    see("No tetromino fits a 1x3 grid");
    press("\t");
  }
}

TEST(placing_a_piece_is_ranked_and_scored) {
  launch_grid(T_GRID);
  press(BACK_TAB " " LEFT " " UP " " LEFT " " RIGHT RIGHT " ");
  see("Your sum is 32.");
  press("\r");
  see("32 is the largest sum");
  pass_time(1500);
  press("n");
  see("ROUND 1 OF 10");
  claim_piece(0);
  see("+100 points");
  press(" ");
  see("PLAYING");
  press(BACK_TAB "\r");
  see("ROUND 2 OF 10");
  press("\ty" BACK_TAB);
  see("this round scores nothing");
  see("score 100");
}

TEST(every_round_fits_the_screen_and_a_game_outlives_a_visit_home) {
  start("tetromino --view play");
  for (int round = 1; round <= 10; round++) {
    see(PHRASE("round %d of 10", round));
    assert_false(Camera_scrolls(&running->camera));
    press("\ty" BACK_TAB);
    claim_piece(0);
    if (round == 3) {
      assert_int_equal(Scorecard_total(&TETROMINO(running)->match.card), 0);
      press(ESC);
      click_on("Beat the search");
    } else {
      press("\r");
    }
  }
}

TEST(editing_clears_old_results_and_saving_asks_first) {
  launch_grid(T_GRID);
  press(END "e-5 90\r\r");
  see("step 0/");
  press(RIGHT);
  see("nothing scored yet");
  press("e\023\r");
  see("given.txt exists. Overwrite it?");
  press(ESC);
  assert_file("given.txt", T_GRID);
  press("\023\ry");
  assert_file("given.txt", "4 4\n-5 90 1 2\n8 9 7 1\n2 8 1 3\n1 3 2 1\n");
}

TEST(every_speed_moves_at_its_own_rate) {
  for (int faster = 0; faster <= 16; faster++) {
    start("tetromino --size 500x500");
    press("----------------------");
    for (int i = 0; i < faster; i++)
      press("+");
    press(" ");
    const Player *player = &TETROMINO(running)->player;
    int64_t rate = Player_steps_a_second(player);
    pass_time(1000);
    assert_in_range(player->position, rate - rate / 100, rate + rate / 100 + 1);
  }
}

SUITE(TETROMINO_SUITE, SCREEN_TEST(grid_code_stack_and_sentence_agree_at_each_step),
      SCREEN_TEST(t_phase_looks_different_and_the_end_shows_the_winner),
      SCREEN_TEST(timeline_plays_jumps_and_scrubs),
      SCREEN_TEST(shapes_view_names_each_shape_and_never_credits_the_dfs_with_a_t),
      SCREEN_TEST(result_view_steps_through_ties_and_runners_up),
      SCREEN_TEST(experiments_are_raced_and_can_be_stepped_through),
      SCREEN_TEST(predict_asks_reveals_and_keeps_score),
      SCREEN_TEST(large_grid_follows_pans_and_ends_on_the_winner),
      SCREEN_TEST(grid_that_fits_no_piece_says_so_in_every_view),
      SCREEN_TEST(placing_a_piece_is_ranked_and_scored),
      SCREEN_TEST(every_round_fits_the_screen_and_a_game_outlives_a_visit_home),
      SCREEN_TEST(editing_clears_old_results_and_saving_asks_first),
      SCREEN_TEST(every_speed_moves_at_its_own_rate));
