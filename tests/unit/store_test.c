#include <stdlib.h>
#include <string.h>

#include "base/rng.h"
#include "store/daily_log.h"
#include "store/recent.h"
#include "store/records.h"
#include "store/saved_game.h"
#include "store/saved_match.h"
#include "store/settings.h"
#include "suite.h"
#include "unit/reference.h"

/* Without its first line. */
static Buffer fixture_of(int version, const char *name) {
  Buffer whole = {0};
  Buffer body = {0};
  assert_true(
      Files_read(Files_path(SOURCE_FOLDER "/tests/fixtures/version-%d/%s.txt", version, name).text,
                 SIZE_MAX, &whole));
  Buffer_add_text(&body, strchr(whole.bytes, '\n') + 1);
  Buffer_free(&whole);
  return body;
}

static Buffer fixture(const char *name) {
  return fixture_of(1, name);
}

TEST(version_1_game_opens_whole) {
  static Game game;
  Buffer body = fixture("game");
  assert_true(SavedGame_parse(body.bytes, &game));
  Board expected = Reference_board("1X3/425/786");
  assert_true(Board_equal(&game.now, &expected) && game.milliseconds == 4250 && !game.assisted);
  assert_true(Game_redo(&game) && !Game_redo(&game) && Game_undo(&game) && Game_undo(&game) &&
              Game_undo(&game) && game.cursor == 0);
  Buffer_free(&body);
  Game_free(&game);
}

TEST(version_2_daily_log_and_matches_open_whole) {
  Buffer body = fixture_of(2, "daily");
  DailyStatus grid = DailyLog_status(body.bytes, &(DailyPuzzle){DAILY_GRID, 20811, {"grid"}});
  assert_true(grid.finished && grid.result.count == 1 && grid.result.measure == 500 &&
              grid.streak == 2 && grid.damaged_lines == 0);
  Buffer_free(&body);
  body = fixture_of(2, "matches");
  assert_true(SAVED_MATCHES.accepts(body.bytes));
  Buffer_free(&body);
}

TEST(game_cut_short_anywhere_is_refused) {
  Buffer whole = fixture("game");
  for (size_t length = 0; length + 1 < whole.length; length++)
    assert_false(SAVED_GAME.accepts(Format_phrase("%.*s", (int)length, whole.bytes).text));
  Buffer_free(&whole);
}

TEST(version_1_records_settings_and_recent_files_open_whole) {
  static Game game;
  Buffer body = fixture("records");
  Records records = {0};
  Records_add_lines(&records, &body);
  assert_true(records.count == 4 && records.damaged_lines == 0 && records.best_score == 370);
  for (int i = 0; i < records.count; i++)
    assert_true(Records_game(&records, i, &game));
  RecordSummary summary = RecordSummary_of(&records, (Category){GOAL_STANDARD, 3, 3});
  assert_true(summary.played == 2 && summary.counted == 1 && summary.at_par == 1 &&
              summary.best == 6840);
  Records_free(&records);
  Game_free(&game);
  Buffer_free(&body);

  body = fixture("settings");
  Settings settings;
  assert_true(Settings_parse(body.bytes, &settings));
  assert_memory_equal(settings.values,
                      ((int[]){LANGUAGE_ENGLISH, THEME_CONTRAST, ARROWS_MOVE_GAP, ANIMATION_OFF}),
                      4 * sizeof(int));
  Buffer_free(&body);

  body = fixture("recent");
  Recent recent;
  assert_true(Recent_parse(body.bytes, &recent) && recent.count == 2);
  assert_string_equal(recent.paths[0].text, "/course/week 3/grid.csv");
  Buffer_free(&body);
}

TEST(averages_drop_the_best_the_worst_and_the_assisted) {
  Records records = {0};
  Buffer lines = {0};
  for (int i = 1; i <= 13; i++)
    Buffer_printf(&lines, "solve 1 3 3 %d 1 1 unassisted 123/45X/786 standard U\n", i * i * 100);
  Buffer_add_text(&lines, "solve 1 3 3 5 1 1 assisted 123/45X/786 standard U\nsolve 1 3 3 5 3 1 "
                          "unassisted 123/45X/786 standard DU");
  Records_add_lines(&records, &lines);
  RecordSummary summary = RecordSummary_of(&records, (Category){GOAL_STANDARD, 3, 3});
  assert_int_equal(records.damaged_lines, 1);
  assert_int_equal(summary.best, 100);
  assert_int_equal(summary.averages[0].current, (100 + 121 + 144) * 100 / 3);
  assert_int_equal(summary.averages[1].current, 6450);
  assert_int_equal(
      RecordSummary_of(&records, ((Category){GOAL_STANDARD, 4, 4})).averages[0].current, -1);
  Buffer_clear(&lines);
  Buffer_add_text(&lines, "solve 1 3 3 30000 12 12 unassisted 123/45X/786 standard UDUDUDUDUDUD");
  Records_add_lines(&records, &lines);
  assert_int_equal(RecordSummary_of(&records, ((Category){GOAL_STANDARD, 3, 3})).best, 30000);
  Records_free(&records);
  Buffer_free(&lines);
}

TEST(games_of_either_version_are_written_as_they_were_read) {
  static Game game;
  for (int version = 1; version <= 2; version++) {
    Buffer body = fixture_of(version, "game");
    Buffer written = {0};
    assert_true(SavedGame_parse(Format_phrase("%s", body.bytes).text, &game));
    assert_int_equal(game.made_at[3], version == 1 ? 0 : 2200);
    SavedGame_write(&game, &written);
    assert_string_equal(written.bytes, body.bytes);
    Buffer_free(&written);
    Buffer_free(&body);
  }
  static const char *const wrong[] = {
      "",       "0,0,1",    "0,0,1,1,1",  "0,0,-1,1",
      "0,0,,1", "0,0,1,1x", "0,0,4250,1", "0,0,1,99999999999999999999"};
  for (int i = 0; i < LENGTH(wrong); i++)
    assert_false(SavedGame_read_times(&game, wrong[i]));
  Game_free(&game);
}

TEST(version_2_records_and_settings_open_whole) {
  static Game game;
  Buffer body = fixture_of(2, "records");
  Records records = {0};
  Records_add_lines(&records, &body);
  assert_true(records.count == 4 && records.solved == 2 && records.damaged_lines == 0);
  for (int i = records.count - 1; i >= 0; i--) {
    assert_true(Records_game(&records, i, &game));
    assert_int_equal(Game_multi_tile_moves(&game), ((int[]){5, 1, 0, 1})[i]);
    assert_int_equal(records.items[i].multi_tile_moves, Game_multi_tile_moves(&game));
    assert_int_equal(Category_key(records.items[i].category),
                     Category_key(Category_of(&game.goal)));
  }
  assert_memory_equal(game.made_at, ((int64_t[]){0, 0, 1200, 2000, 4000, 5000}),
                      6 * sizeof(int64_t));
  Records_free(&records);
  Game_free(&game);
  Buffer_free(&body);

  body = fixture_of(2, "settings");
  Settings settings;
  assert_true(Settings_parse(body.bytes, &settings) && settings.values[SETTING_HOVER] == HOVER_ON &&
              settings.values[SETTING_TILES] == TILES_BY_FRINGES);
  Buffer_free(&body);
}

TEST(record_cut_short_anywhere_does_not_count) {
  /* Eight moves, as "standard" has eight letters. */
  static const char line[] =
      "solve 1 3 3 900 8 6 unassisted 413/725/X86 standard 0,0,10,10,10,10,10,850 DdLULRLU";
  for (size_t length = 1; length <= strlen(line); length++) {
    Records records = {0};
    Buffer text = {0};
    Buffer_add(&text, line, length);
    Records_add_lines(&records, &text);
    assert_int_equal(records.count, length == strlen(line));
    Records_free(&records);
    Buffer_free(&text);
  }
}

static int compare_times(const void *a, const void *b) {
  return (*(const int64_t *)a > *(const int64_t *)b) - (*(const int64_t *)a < *(const int64_t *)b);
}

static int64_t average_by_sorting(const int64_t *times, int length) {
  int64_t sorted[100];
  memcpy(sorted, times, (size_t)length * sizeof *times);
  qsort(sorted, (size_t)length, sizeof *sorted, compare_times);
  int trim = length == 100 ? 5 : 1;
  if (sorted[length - 1 - trim] == TIME_UNFINISHED)
    return TIME_UNFINISHED;
  int64_t total = 0;
  for (int i = trim; i < length - trim; i++)
    total += sorted[i];
  return total / (length - 2 * trim);
}

TEST(averages_agree_with_sorting_and_ignore_other_sizes_and_goals) {
  enum { GAMES = 300 };
  static const int lengths[] = {5, 12, 100};
  for (uint64_t test_run = 0; test_run < 12; test_run++) {
    Records records = {0};
    int64_t times[GAMES];
    int64_t best[] = {TIME_NONE, TIME_NONE, TIME_NONE};
    for (int count = 1; count <= GAMES; count++) {
      uint64_t dice = Rng_mix(test_run * GAMES + (uint64_t)count);
      bool abandoned = (dice >> 32) % (2 + test_run * test_run) == 0;
      int time = 10 + (test_run % 3 == 0 ? count : (int)(dice % (test_run % 3 == 1 ? 4 : 90000)));
      times[count - 1] = abandoned ? TIME_UNFINISHED : time;
      Buffer lines = {0};
      Buffer_printf(
          &lines,
          "%s 1 3 3 %d 1 0 unassisted b standard U\nsolve 1 3 3 1 1 0 unassisted b snail U\n"
          "solve 1 3 4 1 1 0 unassisted b standard U\nsolve 1 3 3 1 1 0 assisted b standard U",
          abandoned ? "abandoned" : "solve", time);
      Records_add_lines(&records, &lines);
      Buffer_free(&lines);
      RecordSummary summary = RecordSummary_of(&records, (Category){GOAL_STANDARD, 3, 3});
      for (int i = 0; i < AVERAGES; i++) {
        int64_t current = count < lengths[i]
                              ? TIME_NONE
                              : average_by_sorting(times + count - lengths[i], lengths[i]);
        best[i] = best[i] == TIME_NONE ? current : min_i64(best[i], current);
        assert_int_equal(summary.averages[i].current, current);
        assert_int_equal(summary.averages[i].best, best[i]);
      }
    }
    Records_free(&records);
  }
}

SUITE(STORE_SUITE, cmocka_unit_test(version_1_game_opens_whole),
      cmocka_unit_test(version_2_daily_log_and_matches_open_whole),
      cmocka_unit_test(game_cut_short_anywhere_is_refused),
      cmocka_unit_test(version_1_records_settings_and_recent_files_open_whole),
      cmocka_unit_test(averages_drop_the_best_the_worst_and_the_assisted),
      cmocka_unit_test(games_of_either_version_are_written_as_they_were_read),
      cmocka_unit_test(version_2_records_and_settings_open_whole),
      cmocka_unit_test(record_cut_short_anywhere_does_not_count),
      cmocka_unit_test(averages_agree_with_sorting_and_ignore_other_sizes_and_goals));
