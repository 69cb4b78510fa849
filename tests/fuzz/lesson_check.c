#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "content/lesson_file.h"
#include "fuzz/checks.h"
#include "puzzles/kliza/puzzle.h"
#include "puzzles/tetromino/puzzle.h"

static bool is_whole(const Lesson *lesson) {
  bool whole = lesson->title && lesson->title[0] && lesson->about && lesson->page_count > 0 &&
               lesson->page_count <= LESSON_MOST_PAGES;
  for (int i = 0; whole && i < lesson->page_count; i++) {
    const LessonPage *page = &lesson->pages[i];
    whole = page->puzzle && page->text && page->text[0] && page->step >= 0 &&
            (page->type == &TETROMINO_PUZZLE || page->type == &KLIZA_PUZZLE);
  }
  return whole;
}

const char *Check_lesson_text(const char *bytes, size_t length) {
  static const ShippedPuzzle shipped[] = {{.file = "ties.txt", .type = &TETROMINO_PUZZLE},
                                          {.file = "warm-up.txt", .type = &KLIZA_PUZZLE}};
  FILE *file = tmpfile();
  if (!file)
    return "there is no room for the lesson's file";
  fwrite(bytes, 1, length, file);
  rewind(file);
  Lesson *lesson = Memory_new(1, sizeof *lesson);
  lesson->is_own = true;
  Error error = {0};
  bool read = LessonFile_read(lesson, Files_path("/dev/fd/%d", fileno(file)).text, shipped,
                              LENGTH(shipped), NULL, &error);
  const char *complaint = read ? (is_whole(lesson) ? NULL : "a lesson was read with a part missing")
                          : error.message[0] ? NULL
                                             : "a lesson was refused without a cause";
  LessonFile_free(lesson);
  free(lesson);
  fclose(file);
  return complaint;
}
