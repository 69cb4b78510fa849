/* Lessons that users write. */
#include <string.h>
#include <sys/stat.h>

#include "screens/driver.h"
#include "ui/scene.h"
#include "ui/timeline/predict.h"
#include "ui/timeline/transport.h"

TEST(manuals_example_lesson_asks_and_leads_to_the_judge) {
  Buffer manual = {0};
  assert_true(Files_read(SOURCE_FOLDER "/docs/teaching.md", 1 << 20, &manual));
  char *example = strstr(manual.bytes, "```lesson\n") + strlen("```lesson\n");
  *strstr(example, "```") = '\0';
  write_file("week1.txt", example);
  Buffer_free(&manual);
  start("week1.txt");
  see("The path has three cells");
  see("step 3/");
  press("\r");
  see("say where it goes next");
  see("Enter question");
  press("\r");
  assert_true(Predict_is_asking(running));
  press(RIGHT);
  see("Right!");
  see("Space go on with the lesson");
  press("\r");
  see("the second time");
  assert_int_equal(Transport_player(running)->position, Transport_player(running)->ticks[1]);
  press("\r");
  see("BFS solves this board");
  press("\r");
  assert_null(running->mode);
  see("25140");
}

TEST(finished_lesson_leads_to_the_list_and_the_next) {
  start("");
  press(DOWN DOWN DOWN DOWN "\r\r");
  const Lesson *first = running->lesson.lesson;
  for (int keys = 0; keys < 20 && running->lesson.lesson; keys++)
    press(Predict_is_asking(running) ? DOWN : "\r");
  see("[Lessons]");
  press("\r");
  assert_ptr_equal(running->lesson.lesson, first + 1);
}

TEST(own_lesson_finds_puzzles_beside_it_and_shows_text_as_written) {
  mkdir("class", 0700);
  write_file("class/warm-up.txt", "1 4\n71 72 73 74\n");
  write_file("class/one.txt",
             "\xEF\xBB\xBFtitle 첫 수업\r\npuzzle\twarm-up.txt\r\ntext 100%s %n\r\n"
             "milestone\xC2\xA0"
             "9\r\ntext\xE3\x80\x80Too far\r\n");
  start("class/one.txt");
  see("첫 수업");
  see("100%s %n");
  see("1x4");
  press("\r");
  see("one.txt:4:1: there is no milestone 9; the last here is 1");
}

TEST(race_in_a_lesson_plays_under_its_text_and_pages_turn) {
  write_file("race.txt", "title T\npuzzle t-wins.txt\ntext First\nview race\nexperiment no-t\n"
                         "text Who wins?\nview search\ntext Last\n");
  start("race.txt");
  press("\r");
  see("Who wins?");
  see("CHANGED");
  assert_true(Transport_player(running)->playing);
  press(" ");
  assert_false(Transport_player(running)->playing);
  press("\r");
  see("Last");
  assert_int_equal(running->overlay_count, 0);
  press("\x7f");
  see("Who wins?");
  press(ESC);
  assert_null(running->lesson.lesson);
}

static void assert_refused(const char *lesson, const char *complaint) {
  write_file("bad.txt", lesson);
  start("");
  Scene_open(running, (Scene){.origin = FROM_LESSON, .text = "bad.txt"});
  resize(120, 24);
  see(complaint);
  assert_null(running->mode);
}

#define GOOD_PAGE "title T\npuzzle ties.txt\ntext Fine\n"

TEST(every_mistake_in_a_lesson_is_reported_by_line) {
  static const char *const cases[][2] = {
      {"txet A", "4:1: unknown key 'txet'"},
      {"view bfs", "4:1: invalid value 'bfs' for 'view'"},
      {"zoom far", "4:1: invalid value 'far' for 'zoom'"},
      {"experiment stack", "4:1: invalid value 'stack' for 'experiment'"},
      {"panels code cod", "4:1: invalid value 'cod' for 'panels'"},
      {"puzzle gone.txt", "4:1: there is no puzzle file"},
      {"grid broken.txt", "4:1: broken.txt:3:"},
      {"grid\n 2 2\n 1 2\n 3 4x4y", "7:"},
      {"grid", "4:1: expected a file's name"},
      {"step 3 4", "4:1: a step is"},
      {"milestone 0", "4:1: a milestone is"},
      {"view play\npredict", "5:1: the view 'play' has nothing"},
      {"view race\npredict", "5:1: the view 'race' has nothing"},
      {"predict no", "4:1: 'predict' takes nothing"},
      {"title U", "4:1: a lesson has one title"},
      {"text", "4:1: 'text' needs"},
      {"text \xBC\xF6", "4:1: this is not UTF-8"},
  };
  write_file("broken.txt", "2 2\n1 2\n3 4x4y\n");
  for (int i = 0; i < LENGTH(cases); i++)
    assert_refused(PHRASE(GOOD_PAGE "%s\ntext B\n", cases[i][0]),
                   PHRASE("bad.txt:%s", cases[i][1]));
  assert_refused("", "bad.txt:1:1: expected a 'text'");
  assert_refused("title T\ntext A\n", "bad.txt:2:1: this page has no puzzle");
  assert_refused(GOOD_PAGE "step 2\n", "bad.txt:4:1: expected a 'text'");
  Buffer pages = {0};
  Buffer_add_text(&pages, GOOD_PAGE);
  for (int i = 0; i < LESSON_MOST_PAGES; i++)
    Buffer_add_text(&pages, "text More\n");
  assert_refused(pages.bytes, "bad.txt:67:1: a lesson can have at most 64");
  Buffer_free(&pages);
}

SUITE(LESSON_SUITE, SCREEN_TEST(manuals_example_lesson_asks_and_leads_to_the_judge),
      SCREEN_TEST(finished_lesson_leads_to_the_list_and_the_next),
      SCREEN_TEST(own_lesson_finds_puzzles_beside_it_and_shows_text_as_written),
      SCREEN_TEST(race_in_a_lesson_plays_under_its_text_and_pages_turn),
      SCREEN_TEST(every_mistake_in_a_lesson_is_reported_by_line));
