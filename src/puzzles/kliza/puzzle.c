#include "puzzles/kliza/puzzle.h"

#include <string.h>
#include <time.h>

#include "base/i18n.h"
#include "kliza/human_method/stages.h"

static bool read_boards(Source *source, void *data, Notes *notes, Error *error) {
  BoardList *boards = data;
  bool read = BoardReader_load(source, boards, error);
  *notes = boards->notes;
  return read;
}

static void free_boards(void *data) {
  BoardList_free(data);
}

static Phrase describe(const void *data) {
  const BoardList *boards = data;
  return boards->count == 1
             ? Format_phrase(_("A %dx%d board"), boards->entries->rows, boards->entries->columns)
             : Format_phrase(P_("The first of %s board", "The first of %s boards", boards->count),
                             COUNT(boards->count));
}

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

/* Numbers that make a board are a board, unless they are set out as the judge sets out a grid.
 * Those that nearly make one are a board with a mistake, not a grid. */
static bool is_meant_as_board(const BoardList *boards, const PuzzleType *likely) {
  bool is_board = boards->count > 0;
  bool board_or_nearly = is_board || (boards->nearly_a_board && !boards->has_two_sides);
  if (likely == &KLIZA_PUZZLE)
    return board_or_nearly;
  if (likely)
    return is_board && (boards->names_gap || (boards->has_zero && !boards->has_two_sides));
  return boards->has_zero ? board_or_nearly : is_board && !boards->has_two_sides;
}

static PuzzleGuess guess(const void *data, bool was_read, const PuzzleType *likely) {
  const BoardList *boards = data;
  return (PuzzleGuess){.is_mine = is_meant_as_board(boards, likely),
                       .is_ambiguous = was_read && !boards->names_gap &&
                                       (!boards->has_zero || boards->has_two_sides),
                       .explains = boards->names_gap && !boards->has_two_sides};
}

static bool load_one_board(Board *board, const char *argument, Error *error) {
  Puzzle puzzle;
  if (!Puzzle_load(&puzzle, argument, read_as(&KLIZA_PUZZLE), NULL, error))
    return false;
  bool single = BoardList_only(Puzzle_boards(&puzzle), board, error);
  Puzzle_free(&puzzle);
  return single;
}

static bool read_goal(const OptionParser *parser, GoalChoice *goal) {
  const char *text = parser->given[OPTION_GOAL];
  goal->kind = text ? Goal_named(text) : GOAL_STANDARD;
  Error cause;
  if (goal->kind != GOAL_CUSTOM || load_one_board(&goal->custom, text, &cause))
    return true;
  return Option_refuse(parser, OPTION_GOAL,
                       PHRASE("%s (%s)", _(OPTION_TABLE[OPTION_GOAL].help), cause.message));
}

static bool read_scramble(const OptionParser *parser, Scramble *scramble) {
  static const char *const levels[] = {"random", "easy", "medium", "hard"};
  static const OptionName sources[] = {OPTION_DIFFICULTY, OPTION_DISTANCE, OPTION_DAILY,
                                       OPTION_RESUME};
  const char *chosen = NULL;
  for (int i = 0; i < LENGTH(sources); i++) {
    if (!parser->given[sources[i]])
      continue;
    if (chosen)
      return Error_set(parser->error, _("--%s and --%s cannot be used together"), chosen,
                       OPTION_TABLE[sources[i]].name);
    chosen = OPTION_TABLE[sources[i]].name;
  }
  if (chosen && parser->options->argument_count > 0)
    return Error_set(parser->error, _("--%s cannot be used with a FILE"), chosen);
  scramble->seed_matters = parser->options->repeatable;
  int kind = parser->given[OPTION_DAILY]      ? SCRAMBLE_DAILY
             : parser->given[OPTION_DISTANCE] ? SCRAMBLE_DISTANCE
                                              : SCRAMBLE_RANDOM;
  bool read = Option_word(parser, OPTION_DIFFICULTY, levels, LENGTH(levels), &kind) &&
              Option_number(parser, OPTION_DISTANCE, 0, 1000000, &scramble->distance);
  scramble->kind = (ScrambleKind)kind;
  scramble->day = time(NULL) / SECONDS_A_DAY;
  return read;
}

static bool read_method(const OptionParser *parser, KlizaOptions *options) {
  options->method = -1;
  if (parser->given[OPTION_METHOD] && parser->given[OPTION_OPTIMAL])
    return Error_set(parser->error, "%s",
                     _("--method does not give a shortest answer, so it cannot go with --optimal"));
  if (parser->given[OPTION_METHOD] && strcmp(parser->given[OPTION_METHOD], "fringes") == 0) {
    options->method = HUMAN_FRINGE;
    return true;
  }
  return Option_word(parser, OPTION_METHOD, HUMAN_METHOD_NAMES, HUMAN_METHODS, &options->method);
}

static bool read_options(const OptionParser *parser, void *data) {
  Options *options = parser->options;
  KlizaOptions *own = data;
  if (options->puzzle == &KLIZA_PUZZLE)
    own->size = (Spot){options->rows, options->columns};
  own->resume = parser->given[OPTION_RESUME];
  own->distinct = parser->given[OPTION_DISTINCT];
  own->solver.must_prove = parser->given[OPTION_OPTIMAL];
  own->solver.threads = own->scramble.threads = options->threads;
  own->count = 1;
  if (!read_goal(parser, &own->goal) || !read_scramble(parser, &own->scramble) ||
      !read_method(parser, own) || !Option_number(parser, OPTION_COUNT, 1, 1000000, &own->count))
    return false;
  options->makes_puzzle |= own->resume || own->scramble.kind != SCRAMBLE_RANDOM;
  /* A seed alone deals a board. */
  options->names_puzzle |=
      own->goal.kind != GOAL_STANDARD ||
      (options->names_seed && (!options->puzzle || options->puzzle == &KLIZA_PUZZLE));
  options->needs_date |= own->scramble.kind == SCRAMBLE_DAILY;
  return true;
}

const PuzzleType KLIZA_PUZZLE = {
    .name = KLIZA_NAME,
    .noun = "board",
    .algorithm = "BFS",
    .code = "bfs",
    .data_size = sizeof(BoardList),
    .read = read_boards,
    .free_data = free_boards,
    .describe = describe,
    .guess = guess,
    .is_written_out = looks_like_board,
    .own_options = OPTION(RESUME) | OPTION(HOVER) | OPTION(DIFFICULTY) | OPTION(DISTANCE) |
                   OPTION(DAILY) | OPTION(COUNT) | OPTION(DISTINCT) | OPTION(GOAL) |
                   OPTION(METHOD) | OPTION(OPTIMAL),
    .own_formats = FORMAT(LENGTH) | FORMAT(MOVES) | FORMAT(GAP_MOVES),
    .implied_by =
        OPTION(RESUME) | OPTION(DAILY) | OPTION(DISTANCE) | OPTION(DIFFICULTY) | OPTION(SIZE),
    .least_side = BOARD_MIN_SIDE,
    .most_side = BOARD_MAX_SIDE,
    .options_size = sizeof(KlizaOptions),
    .read_options = read_options,
    .solve = Boards_solve,
    .generate = Boards_generate,
    .check = Boards_check,
};
