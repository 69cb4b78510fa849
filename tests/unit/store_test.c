#include <string.h>

#include "store/recent.h"
#include "store/records.h"
#include "store/saved_game.h"
#include "store/settings.h"
#include "suite.h"
#include "unit/reference.h"

/* Without its first line. */
static Buffer fixture(const char *name) {
  Buffer whole = {0};
  Buffer body = {0};
  assert_true(Files_read(Files_path(SOURCE_FOLDER "/tests/fixtures/version-1/%s.txt", name).text,
                         SIZE_MAX, &whole));
  Buffer_add_text(&body, strchr(whole.bytes, '\n') + 1);
  Buffer_free(&whole);
  return body;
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
  Standing standing = Records_standing(&records, 3, 3);
  assert_true(standing.played == 2 && standing.counted == 1 && standing.at_par == 1 &&
              standing.best == 6840);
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
  Standing standing = Records_standing(&records, 3, 3);
  assert_int_equal(records.damaged_lines, 1);
  assert_int_equal(standing.best, 100);
  assert_int_equal(standing.average_of_5, (100 + 121 + 144) * 100 / 3);
  assert_int_equal(standing.average_of_12, 6450);
  assert_int_equal(Records_standing(&records, 4, 4).average_of_5, -1);
  Buffer_clear(&lines);
  Buffer_add_text(&lines, "solve 1 3 3 30000 12 12 unassisted 123/45X/786 standard UDUDUDUDUDUD");
  Records_add_lines(&records, &lines);
  assert_int_equal(Records_standing(&records, 3, 3).best, 30000);
  Records_free(&records);
  Buffer_free(&lines);
}

SUITE(STORE_SUITE, cmocka_unit_test(version_1_game_opens_whole),
      cmocka_unit_test(game_cut_short_anywhere_is_refused),
      cmocka_unit_test(version_1_records_settings_and_recent_files_open_whole),
      cmocka_unit_test(averages_drop_the_best_the_worst_and_the_assisted));
