#include "suite.h"
#include "ui/timeline/player.h"

static void write_pace(Player *player, int64_t length) {
  Player_reset(player, length);
  for (int64_t tick = 1; tick < length; tick *= 3)
    Player_add_tick(player, tick);
  Pace_add(&player->pace, min_i64(5, length), 3 * SECOND, ZOOM_STEP);
  Pace_accelerate(&player->pace, length / 50, 6 * SECOND, ZOOM_TREE);
  Pace_accelerate(&player->pace, length, 12 * SECOND, ZOOM_MAP);
  Pace_linger(&player->pace, player->ticks, player->tick_count, 0, SECOND / 2, 20 * SECOND);
  Pace_add(&player->pace, length, 2 * SECOND, ZOOM_STEP);
}

TEST(pace_goes_forwards_rests_at_milestones_and_ends_on_time) {
  for (int64_t length = 1; length < 20000000000; length = length * 7 + 1) {
    Player player = {0};
    write_pace(&player, length);
    Player_toggle(&player, 0);
    Micros now = 0;
    Micros rested = 0;
    for (int64_t before = 0; player.playing; before = player.position) {
      Micros next = Player_advance(&player, now);
      assert_true(player.position >= before && next > now);
      Micros passed = next == NEVER ? 0 : max_i64(next - now, FRAME);
      rested += player.position == 729 ? passed : 0;
      now += passed;
    }
    Micros planned = 23 * SECOND + (Micros)player.tick_count * SECOND / 2;
    assert_in_range(now, planned - FRAME, planned + 2 * FRAME);
    assert_true(length <= 729 || rested >= SECOND / 2 - 2 * FRAME);
    assert_true(player.position == length && player.zoom == ZOOM_STEP);
    Player_free(&player);
  }
}

TEST(choosing_a_speed_takes_over_from_the_rate_of_the_moment) {
  for (int64_t step = 0; step < 30000000; step = step * 5 + 2) {
    for (int change = -1; change <= 1; change += 2) {
      Player player = {0};
      write_pace(&player, 36000000);
      Player_seek(&player, step);
      int64_t automatic = Player_steps_a_second(&player);
      Player_change_speed(&player, change);
      int64_t chosen = Player_steps_a_second(&player);
      assert_false(Player_is_automatic(&player));
      assert_true(chosen == 1 || chosen == 7500000 || (chosen - automatic) * change > 0);
      assert_true(chosen <= 5 * automatic && 5 * chosen >= automatic);
      Player_free(&player);
    }
  }
}

TEST(chosen_zoom_stays_and_playing_goes_on_from_a_seek) {
  Player player = {0};
  Player_choose_zoom(&player, ZOOM_TREE);
  write_pace(&player, 1000000);
  Player_seek(&player, 500000);
  Player_toggle(&player, SECOND);
  Player_advance(&player, SECOND + FRAME);
  assert_in_range(player.position, 500000, 510000);
  assert_int_equal(player.zoom, ZOOM_TREE);
  Player_make_automatic(&player, SECOND + FRAME);
  Player_advance(&player, SECOND + 2 * FRAME);
  assert_int_equal(player.zoom, ZOOM_MAP);
  Player_free(&player);
}

SUITE(PACE_SUITE, cmocka_unit_test(pace_goes_forwards_rests_at_milestones_and_ends_on_time),
      cmocka_unit_test(choosing_a_speed_takes_over_from_the_rate_of_the_moment),
      cmocka_unit_test(chosen_zoom_stays_and_playing_goes_on_from_a_seek));
