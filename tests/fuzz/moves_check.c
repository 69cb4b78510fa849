#include "fuzz/checks.h"
#include "kliza/goal.h"
#include "kliza/text/answer_reader.h"
#include "kliza/text/board_reader.h"
#include "modes/kliza/copy_paste.h"

static bool replays(const Answer *answer, const Board *start) {
  static Board board;
  Board_copy(&board, start);
  for (int i = 0; i < answer->path.length; i++) {
    if (Board_target(&board, answer->path.moves[i]) < 0)
      return false;
    Board_slide(&board, answer->path.moves[i]);
  }
  return answer->kind != ANSWER_MOVES || Board_equal(&board, &answer->end);
}

const char *Check_moves_text(const char *bytes, size_t length) {
  static Board start;
  static Board goal;
  static Answer answer;
  Error error;
  Passage moves = Passage_of(bytes, length);
  if (!SolveText_is_one(moves)) {
    BoardReader_parse("413/725/X86", &start, &error);
    Goal_make(&goal, GOAL_STANDARD, start.rows, start.columns);
  } else if (!SolveText_read(moves, &start, &goal, &moves, &error)) {
    return NULL;
  }
  if (!Board_same_size(&start, &goal))
    return "a pasted board and its goal differ in size";
  bool sound = true;
  for (AnswerForm form = EXPECT_TILE_MOVES; form <= EXPECT_LENGTH; form++) {
    Answer_read(&answer, moves, form, &start, &goal, &error);
    sound &= replays(&answer, &start);
    Path_free(&answer.path);
  }
  return sound ? NULL : "moves were read that do not lead where they are said to";
}
