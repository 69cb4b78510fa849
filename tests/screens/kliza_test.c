#include <string.h>

#include "kliza/text/notation.h"
#include "modes/kliza/attempt.h"
#include "modes/kliza/experiments.h"
#include "screens/driver.h"
#include "shell/program.h"
#include "ui/jobs.h"

#define WARM_UP "413/725/X86"

static void assert_position(const char *expected) {
  Buffer text = {0};
  Notation_board(&KLIZA(running)->game.now, &text);
  assert_string_equal(Buffer_text(&text), expected);
  Buffer_free(&text);
}

TEST(tiles_move_by_arrow_letter_number_and_click) {
  launch_board(WARM_UP);
  see(WARM_UP);
  press(LEFT);
  assert_position("413/725/8X6");
  press("ljwㅁ");
  assert_position("413/725/8X6");
  press("1");
  assert_position("4X3/715/826");
  press("5");
  see("Tile 5 is in neither");
  press("u");
  assert_position("413/725/8X6");
  press("U");
  click(3, 3);
  assert_position("X43/715/826");
  press(FLIP_ARROWS RIGHT);
  assert_position("4X3/715/826");
  press("r");
  assert_position(WARM_UP);
}

TEST(a_tile_glides_and_then_the_screen_rests) {
  launch_board(WARM_UP);
  assert_int_equal(Program_draw(running), NEVER);
  const Cell *left_edge = Canvas_cell(&running->frame.canvas, 3, 16);
  press(LEFT);
  assert_int_equal(left_edge->paper, ROLE_PLAIN);
  assert_int_equal(Program_draw(running), running->now);
  pass_time(100);
  assert_int_equal(left_edge->paper, ROLE_TILE + 2);
  press(" ");
  assert_int_equal(Program_draw(running), NEVER);
}

TEST(clock_starts_at_the_first_move_and_pausing_hides_the_board) {
  launch_board(WARM_UP);
  pass_time(5000);
  press("4");
  pass_time(2000);
  press(" ");
  for (int at = 0; at < 34 * 17; at++)
    assert_int_not_equal(Canvas_cell(&running->frame.canvas, at % 34, 2 + at / 34)->ink,
                         ROLE_STRONG);
  see_no(WARM_UP);
  pass_time(9000);
  press("1 1256");
  see("✓ Solved!");
  see("Solved in 6 moves and 2.00 s. No way is shorter.");
  see("That is your best time!");
  press("#");
  see("solves at par 1/1");
}

TEST(any_help_makes_a_solve_assisted) {
  static const char *const helps[] = {"i", "iv", "\ty" BACK_TAB, "ir", "in" PASTE(WARM_UP)};
  for (int i = 0; i < LENGTH(helps); i++) {
    launch_board(WARM_UP);
    press(helps[i]);
    if (i == 0)
      see("Slide 7 down");
    if (i == 1)
      see("moves to go 6");
    press("41256");
    see("so it sets no record");
    see_no("best time");
  }
}

TEST(solution_replays_and_can_be_taken_over) {
  launch_board(WARM_UP);
  press("\ty");
  see("SHORTEST SOLUTION: 6 moves");
  see("[7↓] 4↓ 1← 2↑ 5← 6↑");
  see_no("closer");
  resize(80, 30);
  see("7↓ 5 to go closer");
  see("8← 7 to go farther");
  press(RIGHT RIGHT RIGHT);
  see("Next: slide 2 up");
  press("\r\r");
  assert_position("1X3/425/786");
  press("\t");
  see("SHORTEST SOLUTION: 3 moves");
}

TEST(predict_accepts_every_shortest_move) {
  int right = 0;
  static const char *const arrows[] = {UP, DOWN, LEFT, RIGHT};
  for (int i = 0; i < 4; i++) {
    launch_board("123/4X8/765");
    press("\typ");
    see("The moves are hidden");
    press(arrows[i]);
    right += shows("✓ Right!");
    press("p" END);
    assert_true(Board_equal(&KLIZA(running)->glide.shown, &KLIZA(running)->game.goal));
    see("Solved in 6 moves");
  }
  assert_int_equal(right, 2);
}

TEST(unsolvable_board_is_explained_and_never_searched) {
  launch_board("123/456/87X");
  for (int i = 0; i < 3; i++) {
    see("UNSOLVABLE");
    see("inversions 1");
    press_in_haste("\t");
    assert_null(running->jobs);
    pass_time(1);
  }
  assert_null(KLIZA(running)->explored->runs[METHOD_BFS].pops);
}

TEST(bfs_view_shows_the_search_and_leads_into_the_replay) {
  start("kliza " WARM_UP " --view bfs");
  press(RIGHT RIGHT);
  see("QUEUE: 1 waiting");
  see("Sliding 7 down gives a new board: it joins the queue");
  see("► queue.append(t)");
  assert_int_equal(role_of("queued"), ROLE_MOVING);
  press(DOWN);
  see("It begins depth 1: 1 move from");
  press(RIGHT RIGHT);
  see("only goes back to a board already seen");
  press("++++++++++ ");
  pass_time(9000);
  see("TRACING BACK A PATH OF LENGTH 6");
  for (int seconds = 0; seconds < 8 && !shows("[Solution]"); seconds++)
    pass_time(1000);
  see("[Solution]");
  see("PLAYING");
}

TEST(board_experiments_are_compared_or_stop_at_their_bound) {
  start("kliza 845/1X2/763 --view bfs");
  press("x" END);
  see("Stopped at the bound of 200,000 boards");
  see("That is the lesson");
  press("\t" END);
  see("✓ 14 │ CHANGED moves ✗");
  press("\t" END);
  see("✓ 14 │ CHANGED moves ✓ 14");
  press("\t\r" RIGHT);
  see("Manhattan distance");
}

TEST(review_marks_slips_and_retries_from_them) {
  launch_board(WARM_UP);
  press("41332"
        "56\r");
  see("moves / fewest 8 / 6");
  see("2 moves each 1");
  press(DOWN);
  see("You slid 3 left. Moves to go: from 3 to 4. That slip");
  press("i");
  see("Better: slide 2 up");
  press("\r\r");
  assert_position("1X3/425/786");
  start("kliza --view records");
  see("8/6");
  press("\r");
  see("moves / fewest 8 / 6");
}

TEST(unfinished_game_outlives_other_puzzles_and_the_program) {
  launch_board(WARM_UP);
  press("41");
  pass_time(3000);
  press("u" PASTE("123/45X/786"));
  launch_board("867/254/3X1");
  start("");
  assert_int_equal(role_of("Continue your game"), ROLE_SELECTED);
  press("\rU");
  assert_position("1X3/425/786");
  press("256");
  see("and 3.00 s");
  start("");
  see_no("Continue");
}

TEST(reopening_a_board_leads_back_to_its_saved_game) {
  launch_board(WARM_UP);
  press(LEFT RIGHT);
  launch_board(WARM_UP);
  see("to continue that one, press Enter");
  assert_int_equal(KLIZA(running)->game.cursor, 0);
  press("\r" LEFT RIGHT LEFT RIGHT LEFT RIGHT LEFT RIGHT);
  assert_int_equal(KLIZA(running)->game.cursor, 10);
  launch_board("867/254/3X1");
  assert_int_equal(KLIZA(running)->game.cursor, 0);
  launch_board(WARM_UP);
  see_no("press Enter");
  assert_int_equal(KLIZA(running)->game.cursor, 10);
  press("ry");
  assert_int_equal(KLIZA(running)->game.cursor, 0);
}

TEST(board_of_the_day_is_named) {
  start("kliza --daily");
  see("daily ");
  press("n");
  see_no("daily");
}

TEST(fifteen_puzzle_has_par_help_and_two_digit_tiles) {
  launch_board("1,2,3,4/5,6,7,8/9,10,11,12/X,13,14,15");
  see("moves 0");
  see("fewest possible 3");
  press("1");
  see("Tile 1_");
  press("4iyv");
  see("Slide 15 left");
  press("15");
  see("Solved in 3 moves");
}

TEST(long_search_shows_a_range_and_esc_cancels_it) {
  launch_board(WARM_UP);
  press_in_haste(PASTE("1 5 9 13 2 6 10 14 3 7 11 15 4 8 12 0"));
  while (running->overlay_count > 0)
    pass_time(1);
  pass_time(300);
  see("Solving: at least");
  see("+");
  press(ESC);
  see("The search was cancelled");
  assert_null(running->jobs);
}

TEST(board_editor_shows_solvability_as_it_changes) {
  launch_board("123/456/78X");
  press("e");
  see("✓ Solvable");
  press("2");
  see("✗ Unsolvable");
  press("3\023\r");
  assert_file("board.txt", "2 3 1\n4 5 6\n7 8 X\n");
  assert_position("231/456/78X");
}

TEST(keys_pressed_during_a_task_act_when_it_is_done) {
  start("kliza 867/254/3X1 --view bfs");
  press_in_haste("x\t\t\t"
                 "\r");
  press("z");
  assert_int_equal(KLIZA(running)->explored->method, METHOD_A_STAR);
}

TEST(only_a_first_honest_solve_is_praised) {
  launch_board(WARM_UP);
  press("4 e");
  see_no("[Edit]");
  press(" 1256u6");
  see("Solved in 6 moves, as practice");
  launch_board("123/456/78X");
  press("88");
  assert_false(Attempt_is_under_way(running));
}

TEST(predict_on_a_roundabout_path_is_judged_by_the_true_distance) {
  start("kliza " WARM_UP " --view bfs");
  press("x\t\r" END "\r");
  see("Not shortest: 6 moves are enough");
  press("p" LEFT);
  see("✗ Not quite");
  see("Your move, 8 left, would leave 7");
}

TEST(board_can_be_shared_at_any_size) {
  launch_board("1,2,3,4/5,6,7,8/9,10,11,12/X,13,14,15");
  see("BFS 4x4");
  resize(100, 24);
  see("BFS 1,2,3,4/5,6,7,8/9,10,11,12/X,13,14,15");
  start("kliza --size 6x6 --seed 77 --difficulty easy");
  see("--size 6x6 --seed 77 --difficulty easy");
  press(LEFT RIGHT " ");
  see("BFS 6x6");
}

TEST(boards_of_a_file_can_be_paged_through) {
  launch_board("123/45X/786\n1X/32");
  see("[1/2] 123/45X/786");
  press("]");
  see("[2/2] 1X/32");
}

SUITE(KLIZA_SUITE, SCREEN_TEST(tiles_move_by_arrow_letter_number_and_click),
      SCREEN_TEST(a_tile_glides_and_then_the_screen_rests),
      SCREEN_TEST(clock_starts_at_the_first_move_and_pausing_hides_the_board),
      SCREEN_TEST(any_help_makes_a_solve_assisted),
      SCREEN_TEST(solution_replays_and_can_be_taken_over),
      SCREEN_TEST(predict_accepts_every_shortest_move),
      SCREEN_TEST(unsolvable_board_is_explained_and_never_searched),
      SCREEN_TEST(bfs_view_shows_the_search_and_leads_into_the_replay),
      SCREEN_TEST(board_experiments_are_compared_or_stop_at_their_bound),
      SCREEN_TEST(review_marks_slips_and_retries_from_them),
      SCREEN_TEST(unfinished_game_outlives_other_puzzles_and_the_program),
      SCREEN_TEST(reopening_a_board_leads_back_to_its_saved_game),
      SCREEN_TEST(board_of_the_day_is_named),
      SCREEN_TEST(fifteen_puzzle_has_par_help_and_two_digit_tiles),
      SCREEN_TEST(long_search_shows_a_range_and_esc_cancels_it),
      SCREEN_TEST(board_editor_shows_solvability_as_it_changes),
      SCREEN_TEST(keys_pressed_during_a_task_act_when_it_is_done),
      SCREEN_TEST(only_a_first_honest_solve_is_praised),
      SCREEN_TEST(predict_on_a_roundabout_path_is_judged_by_the_true_distance),
      SCREEN_TEST(board_can_be_shared_at_any_size),
      SCREEN_TEST(boards_of_a_file_can_be_paged_through));
