/* Whole showings, played on a clock of the test's own and judged by the sentences that are drawn.
 */
#include <string.h>

#include "base/i18n.h"
#include "base/utf8.h"
#include "modes/kliza/experiments.h"
#include "modes/kliza/state.h"
#include "puzzles/kliza/puzzle.h"
#include "puzzles/tetromino/puzzle.h"
#include "screens/driver.h"
#include "shell/program.h"
#include "ui/jobs.h"
#include "ui/timeline/transport.h"

/* Absent from a build without msgfmt. */
#define KOREAN_CATALOGUE BUILD_FOLDER "/share/locale/ko/LC_MESSAGES/tilescope.mo"

static Buffer script; /* the sentences of the last showing, a line each */

static bool is_playing(void) {
  return Transport_player(running) && Transport_player(running)->playing;
}

/* Brings the showing up to the time, and returns when it next changes. */
typedef Micros Look(App *app);

/* As Program_draw, but for the sentence alone, which is far quicker. */
static Micros hear(App *app) {
  app->update_at = NEVER;
  Transport_advance(app);
  app->frame.sentence = (Phrase){""};
  app->view->timeline->say(app, &app->frame);
  return app->update_at;
}

/* Plays on until it stops or leads into another view, and returns how long that took. Every
 * sentence on the way must stay for 1.5 s, and for a second to each 17 columns. */
static Micros watch(Look *look) {
  const View *view = running->view;
  Micros began = running->now;
  Micros since = began;
  Player_toggle(Transport_player(running), began);
  Micros next = look(running);
  Phrase said = running->frame.sentence;
  Buffer_free(&script);
  while (is_playing() && running->view == view) {
    /* When the program asks to be drawn, but no more often than a busy terminal allows. */
    Micros now = max_i64(next, running->now + (130 + running->now / 1000 % 7 * 20) * MILLISECOND);
    assert_true(now - began < 200 * SECOND);
    Program_set_time(running, now, running->seconds);
    next = look(running);
    if (strcmp(said.text, running->frame.sentence.text) == 0)
      continue;
    Buffer_printf(&script, "%.1f %s\n", (double)(now - since) / SECOND, said.text);
    if (now - since < SECOND * 3 / 2 || (now - since) * 17 < Utf8_width(said.text) * SECOND)
      fail_msg("too quick to read, at the end of:\n%s", Buffer_text(&script));
    said = running->frame.sentence;
    since = now;
  }
  return running->now - began;
}

static void open_view(const char *command_line) {
  in_memory = true;
  start(PHRASE("%s --no-animation", command_line));
}

static void watch_every_experiment(const char *puzzle, const PuzzleType *kind, Micros least) {
  open_view(kind == &TETROMINO_PUZZLE ? PHRASE("tetromino %s --view search", puzzle)
                                      : PHRASE("kliza %s --view bfs", puzzle));
  const View *view = running->view;
  const Experiments *experiments = running->mode->experiments;
  for (int i = 0; i < 2 * experiments->count && Transport_player(running); i++) {
    bool korean = i % 2 && Files_is_regular(KOREAN_CATALOGUE);
    Language_use(korean ? LANGUAGE_KOREAN : LANGUAGE_ENGLISH);
    experiments->use(running, i / 2);
    Jobs_wait(running, NULL);
    Micros length = watch(hear);
    if (length < least || length > 70 * SECOND)
      fail_msg("%s, %s, takes %d s", puzzle, experiments->list[i / 2].name, (int)(length / SECOND));
    assert_true(script.length == 0 || korean == (strstr(Buffer_text(&script), "까요?") != NULL));
    App_show(running, running->mode, view);
  }
}

static int set_up(void **state) {
  Language_init(BUILD_FOLDER "/tilescope");
  return Driver_set_up(state);
}

static int tear_down(void **state) {
  Language_use(LANGUAGE_ENGLISH);
  Buffer_free(&script);
  return Driver_tear_down(state);
}

TEST(showing_of_every_shipped_puzzle_can_be_read) {
  Library library;
  ErrorLine problem;
  assert_true(Library_load(&library, &problem));
  for (int i = 0; i < library.puzzle_count; i++)
    watch_every_experiment(
        Files_path(SOURCE_FOLDER "/data/puzzles/%s", library.puzzles[i].file).text,
        library.puzzles[i].type, 20 * SECOND);
  Library_free(&library);
}

TEST(showing_of_any_size_can_be_read) {
  static const char *const sizes[] = {"1x3", "1x4",   "2x2",   "2x3",
                                      "4x4", "500x1", "60x60", "500x500"};
  for (int i = 0; i < LENGTH(sizes); i++)
    watch_every_experiment(PHRASE("--size %s", sizes[i]), &TETROMINO_PUZZLE, 0);
  static const char *const boards[] = {"123/456/78X", "123/456/7X8", "123/4X6/758", "X3/21"};
  for (int i = 0; i < LENGTH(boards); i++)
    watch_every_experiment(boards[i], &KLIZA_PUZZLE, 0);
}

static void assert_said_in_order(const char *const *ideas, int count) {
  const char *rest = Buffer_text(&script);
  for (int i = 0; i < count && rest; i++)
    if (!(rest = strstr(rest, ideas[i])))
      fail_msg("\"%s\" is missing from:\n%s", ideas[i], Buffer_text(&script));
}

TEST(showing_tells_each_idea_of_its_search) {
  static const char *const dfs[] = {
      "largest sum?", "Start a path", "until it has four cells", "the best so far",
      "Backtrack",    "New best",     "the next cell",           "No path can draw a T",
      "tree",         "Every cell"};
  open_view("tetromino");
  watch(Program_draw);
  assert_said_in_order(dfs, LENGTH(dfs));
  static const char *const bfs[] = {"shortest way",      "oldest board", "joins the queue",
                                    "already seen",      "Each ring",    "Nearer rings",
                                    "no way is shorter", "its parent",   "this is the solution"};
  open_view("kliza 413/725/X86 --view bfs");
  watch(Program_draw);
  assert_said_in_order(bfs, LENGTH(bfs));
}

TEST(showing_can_be_read_at_any_speed_zoom_and_starting_step) {
  static const char *const searches[] = {"tetromino --size 3", "kliza 413/725/X86 --view bfs",
                                         "kliza 413/725/X86 --view solution"};
  for (int i = 0; i < LENGTH(searches); i++) {
    for (int faster = 0; faster < 8; faster++) {
      open_view(searches[i]);
      Player *player = Transport_player(running);
      Player_change_speed(player, faster + 2);
      watch(Program_draw);
      assert_true(script.length > 0);
    }
    for (int eighth = 0; eighth < 8; eighth++) {
      open_view(searches[i]);
      Player *player = Transport_player(running);
      if (eighth % 2)
        Player_choose_zoom(player, (Zoom)(eighth % ZOOM_COUNT));
      Player_seek(player, player->length * eighth / 8);
      watch(Program_draw);
      if (eighth % 2 && eighth % ZOOM_COUNT != ZOOM_MAP)
        assert_true(!strstr(Buffer_text(&script), " ring") &&
                    !strstr(Buffer_text(&script), "colour"));
    }
  }
}

TEST(showing_in_shapes_speaks_of_no_tree_or_map) {
  open_view("tetromino --view shapes");
  watch(Program_draw);
  assert_non_null(strstr(Buffer_text(&script), "Path after path"));
  assert_true(!strstr(Buffer_text(&script), "tree") && !strstr(Buffer_text(&script), "colour"));
}

TEST(showing_leads_into_the_replay_unless_the_path_is_endless) {
  open_view("kliza 413/725/X86 --view bfs");
  watch(hear);
  assert_string_equal(running->view->name, "solution");
  Program_settle(running);
  assert_true(is_playing() && Transport_player(running)->position == 0);
  open_view("kliza 413/725/X86 --view bfs --experiment stack");
  watch(hear);
  assert_string_equal(running->view->name, "bfs");
}

TEST(showing_leaves_a_sentence_that_was_read_while_paused) {
  start("tetromino");
  see("largest sum?");
  press(" ");
  see("Start a path");
  press("  ");
  assert_int_equal(Transport_player(running)->position, 2);
}

TEST(bfs_view_starts_a_search_that_is_missing) {
  start("kliza 413/725/X86 --view bfs");
  Explored *explored = App_writable(running, KLIZA(running)->explored);
  BoardTrace_free(&explored->runs[METHOD_BFS]);
  Rings_free(&explored->rings[METHOD_BFS]);
  Program_settle(running);
  see("Which is the shortest way");
}

TEST(bfs_view_gives_way_to_play_if_its_search_is_cancelled) {
  start("kliza --size 4 --view bfs");
  Explored *explored = App_writable(running, KLIZA(running)->explored);
  BoardTrace_free(&explored->runs[METHOD_BFS]);
  Rings_free(&explored->rings[METHOD_BFS]);
  running->view->enter(running);
  Jobs_cancel(running, NULL);
  bool finished_first = BoardExperiments_in_use(running);
  Program_settle(running);
  assert_string_equal(running->view->name, finished_first ? "bfs" : "play");
}

#define SHOWING_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

SUITE(SHOWING_SUITE, SHOWING_TEST(showing_of_every_shipped_puzzle_can_be_read),
      SHOWING_TEST(showing_of_any_size_can_be_read),
      SHOWING_TEST(showing_tells_each_idea_of_its_search),
      SHOWING_TEST(showing_can_be_read_at_any_speed_zoom_and_starting_step),
      SHOWING_TEST(showing_in_shapes_speaks_of_no_tree_or_map),
      SHOWING_TEST(showing_leads_into_the_replay_unless_the_path_is_endless),
      SHOWING_TEST(showing_leaves_a_sentence_that_was_read_while_paused),
      SHOWING_TEST(bfs_view_starts_a_search_that_is_missing),
      SHOWING_TEST(bfs_view_gives_way_to_play_if_its_search_is_cancelled));
