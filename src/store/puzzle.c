#include "store/puzzle.h"

#include <string.h>
#include <unistd.h>

#include "base/i18n.h"

/* A file's name nearly always has letters other than x; a board with slashes may have one, as a
 * typo. */
static bool looks_like_board(const char *argument) {
  int digits = 0;
  int letters = 0;
  for (const char *c = argument; *c; c++) {
    letters += (*c | 0x20) >= 'a' && (*c | 0x20) <= 'z' && (*c | 0x20) != 'x';
    digits += *c >= '0' && *c <= '9';
  }
  bool is_path =
      argument[0] == '/' || strncmp(argument, "./", 2) == 0 || strncmp(argument, "../", 3) == 0;
  return !is_path && digits >= 3 &&
         (letters == 0 || (letters == 1 && digits >= 7 && strchr(argument, '/')) ||
          strstr(argument, "[["));
}

/* Opens a file, standard input for "-", or else the argument itself if it looks like a board. */
static bool open_source(Source *source, const char *argument, Progress *progress, Error *error) {
  if (!looks_like_board(argument) || access(argument, F_OK) == 0)
    return Source_open(source, argument, progress, error);
  Source_from_memory(source, argument, strlen(argument));
  return true;
}

const char *Puzzle_source_name(const char *argument) {
  return strcmp(argument, "-") == 0 ? "<stdin>" : argument;
}

/* Numbers that make a board are a board, unless they are set out as the judge sets out a grid.
 * Those that nearly make one are a board with a mistake, not a grid. */
static bool is_meant_as_board(const BoardList *boards, PuzzleKind request) {
  bool is_board = boards->count > 0;
  bool board_or_nearly = is_board || (boards->nearly_a_board && !boards->has_two_sides);
  if (request == PUZZLE_RATHER_BOARDS)
    return board_or_nearly;
  if (request == PUZZLE_RATHER_GRID)
    return is_board && (boards->names_gap || (boards->has_zero && !boards->has_two_sides));
  return boards->has_zero ? board_or_nearly : is_board && !boards->has_two_sides;
}

static bool read_grids(Puzzle *puzzle, Source *source, Error *error) {
  GridList *list = &puzzle->grids;
  if (!GridList_load(source, list, &puzzle->notes, error))
    return false;
  if (list->count > 1 && GridList_get(list, 0, &puzzle->grid))
    return true;
  bool single = list->count == 1;
  if (single) {
    puzzle->grid = list->items[0];
    list->count = 0;
  }
  GridList_free(list);
  return single || Error_out_of_memory(error);
}

static bool read_either(Puzzle *puzzle, Source *source, Error *error) {
  Source_keep(source);
  Error board_error;
  const BoardList *boards = &puzzle->boards;
  bool is_board = BoardReader_load(source, &puzzle->boards, &board_error);
  puzzle->could_be_either =
      is_board && !boards->names_gap && (!boards->has_zero || boards->has_two_sides);
  if (is_meant_as_board(boards, puzzle->kind)) {
    Source_release(source);
    puzzle->kind = PUZZLE_BOARDS;
    if (!is_board)
      *error = board_error;
    return is_board;
  }
  Source_rewind(source);
  puzzle->kind = PUZZLE_GRID;
  if (read_grids(puzzle, source, error)) {
    BoardList_free(&puzzle->boards);
    return true;
  }
  if (is_board) {
    /* Written with slashes, say, it can be nothing else. */
    puzzle->kind = PUZZLE_BOARDS;
    puzzle->could_be_either = false;
    return true;
  }
  if (boards->names_gap && !boards->has_two_sides)
    *error = board_error;
  return false;
}

bool Puzzle_read(Puzzle *puzzle, Source *source, PuzzleKind kind, Error *error) {
  *puzzle = (Puzzle){.kind = kind};
  bool read = kind == PUZZLE_GRID     ? read_grids(puzzle, source, error)
              : kind == PUZZLE_BOARDS ? BoardReader_load(source, &puzzle->boards, error)
                                      : read_either(puzzle, source, error);
  if (puzzle->kind == PUZZLE_BOARDS)
    puzzle->notes = puzzle->boards.notes;
  return read;
}

bool Puzzle_load(Puzzle *puzzle, const char *argument, PuzzleKind kind, Progress *progress,
                 Error *error) {
  Source source;
  *puzzle = (Puzzle){0};
  if (!(kind == PUZZLE_GRID ? Source_open : open_source)(&source, argument, progress, error))
    return false;
  bool read = Puzzle_read(puzzle, &source, source.descriptor < 0 ? PUZZLE_BOARDS : kind, error);
  Source_close(&source);
  return read;
}

bool Puzzle_parse(Puzzle *puzzle, const char *text, size_t length, PuzzleKind kind, Error *error) {
  Source source;
  Source_from_memory(&source, text, length);
  bool read = Puzzle_read(puzzle, &source, kind, error);
  Source_close(&source);
  return read;
}

bool Puzzle_load_board(Board *board, const char *argument, Error *error) {
  Puzzle puzzle;
  if (!Puzzle_load(&puzzle, argument, PUZZLE_BOARDS, NULL, error))
    return false;
  bool single = BoardList_only(&puzzle.boards, board, error);
  Puzzle_free(&puzzle);
  return single;
}

void Puzzle_free(Puzzle *puzzle) {
  Grid_free(&puzzle->grid);
  GridList_free(&puzzle->grids);
  BoardList_free(&puzzle->boards);
}
