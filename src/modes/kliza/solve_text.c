#include "modes/kliza/solve_text.h"

#include <string.h>

#include "kliza/goal.h"
#include "kliza/text/notation.h"
#include "store/puzzle.h"

#define NO_MOVES "-"

void SolveText_write(const Game *game, int count, Buffer *text) {
  Buffer_add_text(text, "board ");
  Notation_board(&game->start, text);
  Buffer_add_text(text, "\ngoal ");
  GoalKind kind = Goal_kind_of(&game->goal);
  if (kind == GOAL_CUSTOM)
    Notation_board(&game->goal, text);
  else
    Buffer_add_text(text, Goal_name(kind));
  Buffer_add_text(text, count > 0 ? "\nmoves " : "\nmoves " NO_MOVES);
  Notation_tile_moves(&(Path){.moves = game->moves.moves, .length = count}, text);
  Buffer_add_char(text, '\n');
}

/* Cuts the text short before the first line that opens with a label, and gives what follows the
 * label. That has no `at` if there is no such line. */
static Passage cut_at(Passage *text, const char *label) {
  size_t length = strlen(label);
  for (Passage rest = *text; rest.at < rest.end;) {
    Passage line = Passage_trimmed(Passage_take_line(&rest));
    if (Passage_length(line) > length && memcmp(line.at, label, length) == 0) {
      Passage value = {line.at + length, text->end, line.line};
      text->end = line.at;
      return value;
    }
  }
  return (Passage){0};
}

bool SolveText_is_one(Passage text) {
  return cut_at(&text, "moves ").at && cut_at(&text, "board ").at && Passage_is_blank(text);
}

static void join_lines(Passage value, Buffer *joined) {
  while (value.at < value.end) {
    Passage line = Passage_trimmed(Passage_take_line(&value));
    Buffer_add(joined, line.at, Passage_length(line));
  }
}

static bool read_board(const Buffer *text, Board *board, Error *error) {
  Puzzle puzzle;
  if (!Puzzle_parse(&puzzle, Buffer_text(text), text->length, PUZZLE_BOARDS, error))
    return false;
  bool single = BoardList_only(&puzzle.boards, board, error);
  Puzzle_free(&puzzle);
  return single;
}

/* With `start`, the value is that board's goal. */
static bool read_value(Passage value, const Board *start, Board *board, Error *error) {
  Buffer joined = {0};
  join_lines(value, &joined);
  GoalChoice choice = {.kind = value.at ? Goal_named(Buffer_text(&joined)) : GOAL_STANDARD};
  bool read = start ? (choice.kind != GOAL_CUSTOM || read_board(&joined, &choice.custom, error)) &&
                          Goal_resolve(board, &choice, start->rows, start->columns, error)
                    : read_board(&joined, board, error);
  Buffer_free(&joined);
  if (!read) {
    error->line = value.line;
    error->column = 1;
  }
  return read;
}

bool SolveText_read(Passage text, Board *start, Board *goal, Passage *moves, Error *error) {
  *moves = cut_at(&text, "moves ");
  Passage bare = Passage_trimmed(*moves);
  if (Passage_length(bare) == 1 && *bare.at == *NO_MOVES)
    moves->end = moves->at;
  Passage goal_value = cut_at(&text, "goal ");
  return read_value(cut_at(&text, "board "), NULL, start, error) &&
         read_value(goal_value, start, goal, error);
}
