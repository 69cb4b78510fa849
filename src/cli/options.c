#include "cli/options.h"

#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <string.h>
#include <time.h>

#include "base/clock.h"
#include "base/i18n.h"
#include "base/threads.h"
#include "store/settings.h"
#include "text/number.h"

/* Where an option makes sense. A bare FILE may turn out to be either puzzle. */
enum {
  SHOW_GRID = 1 << 0,
  SHOW_BOARD = 1 << 1,
  SOLVE_GRID = 1 << 2,
  SOLVE_BOARD = 1 << 3,
  GEN_GRID = 1 << 4,
  GEN_BOARD = 1 << 5,
  CHECK_BOARD = 1 << 7,
  SHOW = SHOW_GRID | SHOW_BOARD,
  NEW_BOARD = SHOW_BOARD | GEN_BOARD,
  ANYWHERE = 0xFF,
};

typedef enum {
  OPTION_VIEW,
  OPTION_PLAY,
  OPTION_RESUME,
  OPTION_THEME,
  OPTION_ASCII,
  OPTION_NO_MOUSE,
  OPTION_NO_ANIMATION,
  OPTION_SEED,
  OPTION_SIZE,
  OPTION_DIFFICULTY,
  OPTION_DISTANCE,
  OPTION_DAILY,
  OPTION_COUNT,
  OPTION_MIN,
  OPTION_MAX,
  OPTION_SHAPE,
  OPTION_FORMAT,
  OPTION_GOAL,
  OPTION_OPTIMAL,
  OPTION_THREADS,
  OPTION_HELP,
  OPTION_VERSION,
  OPTIONS,
} OptionName;

static const struct {
  const char *heading, *name, *value;
  int places;
  const char *help;
} TABLE[OPTIONS] = {
    {N_("On screen:"), "view", "VIEW", SHOW,
     N_("tetromino: search, shapes, result or play;\nkliza: play, solution, bfs, review or "
        "records")},
    {NULL, "play", NULL, SHOW, N_("start the search or replay running")},
    {NULL, "resume", NULL, SHOW_BOARD, N_("continue the saved game")},
    {NULL, "theme", "THEME", SHOW, N_("standard or high-contrast")},
    {NULL, "ascii", NULL, SHOW, N_("draw with ASCII characters only")},
    {NULL, "no-mouse", NULL, SHOW, N_("leave the mouse to the terminal")},
    {NULL, "no-animation", NULL, SHOW, N_("move tiles without gliding")},
    {N_("New puzzles:"), "seed", "N", SHOW | GEN_GRID | GEN_BOARD,
     N_("make the same puzzle every time")},
    {NULL, "size", "ROWSxCOLUMNS", SHOW | GEN_GRID | GEN_BOARD,
     N_("boards from 2x2 to 100x100, grids to 10000x10000")},
    {NULL, "difficulty", "LEVEL", NEW_BOARD, N_("random, easy, medium or hard")},
    {NULL, "distance", "N", NEW_BOARD, N_("a board exactly N moves from the goal")},
    {NULL, "daily", NULL, NEW_BOARD, N_("the board of the day (UTC)")},
    {NULL, "count", "N", GEN_BOARD, N_("write N boards")},
    {NULL, "min", "N", GEN_GRID, N_("the smallest value in a grid (default 1)")},
    {NULL, "max", "N", GEN_GRID, N_("the largest value in a grid (default 1000)")},
    {NULL, "shape", "SHAPE", GEN_GRID, N_("the only winner, as letter and turn: I0, T90, L270")},
    {N_("Solving:"), "format", "FORMAT", SOLVE_GRID | SOLVE_BOARD | CHECK_BOARD,
     N_("judge (the default) or json; for grids also picture;\nfor boards also length, moves or "
        "gap-moves")},
    {NULL, "goal", "GOAL", NEW_BOARD | SOLVE_BOARD | CHECK_BOARD,
     N_("standard, blank-first, snail, or a board")},
    {NULL, "optimal", NULL, SHOW_BOARD | SOLVE_BOARD | CHECK_BOARD,
     N_("search until the answer is proved shortest")},
    {NULL, "threads", "N", ANYWHERE, N_("use N threads (default: all cores)")},
    {"", "help", NULL, ANYWHERE, N_("show this help and exit")},
    {NULL, "version", NULL, ANYWHERE, N_("show the version and exit")},
};

enum { FIRST_CODE = 256, HELP_COLUMN = 24 };

void Options_describe(Buffer *text) {
  for (int i = 0; i < OPTIONS; i++) {
    if (TABLE[i].heading)
      Buffer_printf(text, TABLE[i].heading[0] ? "\n%s\n" : "\n%s",
                    TABLE[i].heading[0] ? _(TABLE[i].heading) : "");
    Buffer_printf(text, "%-*s", HELP_COLUMN,
                  PHRASE("  --%s%s%s", TABLE[i].name, TABLE[i].value ? "=" : "",
                         TABLE[i].value ? TABLE[i].value : ""));
    for (const char *c = _(TABLE[i].help); *c; c++)
      Buffer_printf(text, "%c%*s", *c, *c == '\n' ? HELP_COLUMN : 0, "");
    Buffer_add_char(text, '\n');
  }
}

typedef struct {
  Options *options;
  const char *given[OPTIONS]; /* each option's value, "" for a flag, or NULL */
  Error *error;
} Parser;

static bool refuse_value(const Parser *parser, OptionName name, const char *expected) {
  return Error_set(parser->error, _("invalid value '%s' for --%s; expected %s"),
                   parser->given[name], TABLE[name].name, expected);
}

/* These two leave `value` as it is if the option was not given. */
static bool read_number(const Parser *parser, OptionName name, int low, int high, int *value) {
  int64_t number = *value;
  if (parser->given[name] && !Format_parse(parser->given[name], low, high, &number))
    return refuse_value(parser, name, PHRASE(_("a number from %d to %d"), low, high));
  *value = (int)number;
  return true;
}

/* A NULL among the words only holds a place. */
static bool read_word(const Parser *parser, OptionName name, const char *const *words, int count,
                      int *value) {
  if (!parser->given[name])
    return true;
  Phrase expected = {""};
  for (int i = 0; i < count; i++) {
    if (!words[i])
      continue;
    *value = i;
    if (strcmp(words[i], parser->given[name]) == 0)
      return true;
    expected = Format_phrase("%s%s%s", expected.text, expected.text[0] ? ", " : "", words[i]);
  }
  return refuse_value(parser, name, expected.text);
}

static bool read_seed(const Parser *parser) {
  const char *text = parser->given[OPTION_SEED];
  char *end = NULL;
  errno = 0;
  parser->options->seed = text ? strtoumax(text, &end, 10) : Clock_seed();
  return !text || (text[0] >= '0' && text[0] <= '9' && *end == '\0' && errno == 0) ||
         refuse_value(parser, OPTION_SEED, _("a whole number from 0"));
}

static bool read_size(const Parser *parser) {
  Options *options = parser->options;
  if (!parser->given[OPTION_SIZE])
    return true;

  int low = options->kind == PUZZLE_GRID ? 1 : BOARD_MIN_SIDE;
  int high = options->kind == PUZZLE_GRID ? GRID_MAX_SIDE : BOARD_MAX_SIDE;
  return Format_parse_size(parser->given[OPTION_SIZE], low, high, &options->rows,
                           &options->columns) ||
         refuse_value(parser, OPTION_SIZE,
                      PHRASE(_("ROWSxCOLUMNS, each from %d to %d"), low, high));
}

static bool read_goal(const Parser *parser) {
  const char *text = parser->given[OPTION_GOAL];
  GoalChoice *goal = &parser->options->goal;
  goal->kind = text ? Goal_named(text) : GOAL_STANDARD;
  Error cause;
  if (goal->kind != GOAL_CUSTOM || Puzzle_load_board(&goal->custom, text, &cause))
    return true;
  return refuse_value(parser, OPTION_GOAL,
                      PHRASE("%s (%s)", _(TABLE[OPTION_GOAL].help), cause.message));
}

static bool read_scramble(const Parser *parser) {
  static const char *const levels[] = {"random", "easy", "medium", "hard"};
  static const OptionName sources[] = {OPTION_DIFFICULTY, OPTION_DISTANCE, OPTION_DAILY,
                                       OPTION_RESUME};
  const char *chosen = NULL;
  for (int i = 0; i < LENGTH(sources); i++) {
    if (!parser->given[sources[i]])
      continue;
    if (chosen)
      return Error_set(parser->error, _("--%s and --%s cannot be used together"), chosen,
                       TABLE[sources[i]].name);
    chosen = TABLE[sources[i]].name;
  }
  if (!chosen && parser->given[OPTION_SIZE])
    chosen = TABLE[OPTION_SIZE].name;
  if (chosen && parser->options->argument_count > 0)
    return Error_set(parser->error, _("--%s cannot be used with a FILE"), chosen);
  Scramble *scramble = &parser->options->scramble;
  int kind = parser->given[OPTION_DAILY]      ? SCRAMBLE_DAILY
             : parser->given[OPTION_DISTANCE] ? SCRAMBLE_DISTANCE
                                              : SCRAMBLE_RANDOM;
  bool read = read_word(parser, OPTION_DIFFICULTY, levels, LENGTH(levels), &kind) &&
              read_number(parser, OPTION_DISTANCE, 0, 1000000, &scramble->distance);
  scramble->kind = (ScrambleKind)kind;
  scramble->day = time(NULL) / SECONDS_A_DAY;
  return read;
}

static bool read_choices(const Parser *parser) {
  static const char *const grid_formats[] = {"judge", "json", [FORMAT_PICTURE] = "picture"};
  static const char *const board_formats[] = {"judge", "json", "length", "moves", "gap-moves"};
  static const char *const answer_formats[] = {"judge", [FORMAT_MOVES] = "moves", "gap-moves"};
  Options *options = parser->options;
  const char *shapes[SHAPE_COUNT];
  for (int shape = 0; shape < SHAPE_COUNT; shape++)
    shapes[shape] = SHAPES[shape].name;
  int format = FORMAT_JUDGE;
  bool read = options->command == COMMAND_CHECK ? read_word(parser, OPTION_FORMAT, answer_formats,
                                                            LENGTH(answer_formats), &format)
              : options->kind == PUZZLE_GRID
                  ? read_word(parser, OPTION_FORMAT, grid_formats, LENGTH(grid_formats), &format)
                  : read_word(parser, OPTION_FORMAT, board_formats, LENGTH(board_formats), &format);
  options->format = (OutputFormat)format;
  const char *theme = parser->given[OPTION_THEME];
  options->theme = theme ? Settings_choice_named(SETTING_THEME, theme) : -1;
  if (theme && options->theme < 0)
    return refuse_value(parser, OPTION_THEME, _(TABLE[OPTION_THEME].help));
  options->shape = parser->given[OPTION_SHAPE] ? Shape_named(parser->given[OPTION_SHAPE]) : -1;
  return read && (options->shape >= 0 ||
                  read_word(parser, OPTION_SHAPE, shapes, SHAPE_COUNT, &options->shape));
}

static bool read_values(const Parser *parser) {
  Options *options = parser->options;
  options->view = parser->given[OPTION_VIEW];
  options->play = parser->given[OPTION_PLAY];
  options->resume = parser->given[OPTION_RESUME];
  options->ascii = parser->given[OPTION_ASCII];
  options->no_mouse = parser->given[OPTION_NO_MOUSE];
  options->no_animation = parser->given[OPTION_NO_ANIMATION];
  options->solver.must_prove = parser->given[OPTION_OPTIMAL];
  if (!read_number(parser, OPTION_MIN, -NUMBER_LIMIT, NUMBER_LIMIT, &options->smallest) ||
      !read_number(parser, OPTION_MAX, -NUMBER_LIMIT, NUMBER_LIMIT, &options->largest))
    return false;
  if (options->smallest > options->largest)
    return Error_set(parser->error, _("--min is %d, above --max, which is %d"), options->smallest,
                     options->largest);
  return read_seed(parser) && read_size(parser) && read_goal(parser) && read_scramble(parser) &&
         read_choices(parser) && read_number(parser, OPTION_COUNT, 1, 1000000, &options->count) &&
         read_number(parser, OPTION_THREADS, 1, THREADS_MAX, &options->solver.threads);
}

static bool take_word(Options *options, const char *word) {
  if (options->argument_count == 0 || strcmp(options->arguments[0], word) != 0)
    return false;
  options->arguments++;
  options->argument_count--;
  return true;
}

static bool read_command(const Parser *parser) {
  Options *options = parser->options;
  options->command = take_word(options, "solve")   ? COMMAND_SOLVE
                     : take_word(options, "gen")   ? COMMAND_GEN
                     : take_word(options, "check") ? COMMAND_CHECK
                                                   : COMMAND_SCREEN;
  options->kind = take_word(options, "kliza") ? PUZZLE_BOARDS
                  : options->command != COMMAND_CHECK && take_word(options, "tetromino")
                      ? PUZZLE_GRID
                      : PUZZLE_ANY;
  if (options->command == COMMAND_CHECK &&
      (options->kind != PUZZLE_BOARDS || options->argument_count != 2))
    return Error_set(parser->error, _("expected 'check kliza BOARD ANSWER'"));
  if (options->command == COMMAND_CHECK && strcmp(options->arguments[0], "-") == 0 &&
      strcmp(options->arguments[1], "-") == 0)
    return Error_set(parser->error, _("BOARD and ANSWER cannot both be standard input"));
  if (options->command != COMMAND_SCREEN && options->kind == PUZZLE_ANY)
    return Error_set(parser->error, _("expected 'tetromino' or 'kliza' after the command"));
  int most = options->command == COMMAND_GEN      ? 0
             : options->command == COMMAND_SCREEN ? 1
                                                  : options->argument_count;
  if (options->argument_count > most && options->kind == PUZZLE_ANY)
    return Error_set(parser->error, _("unknown command '%s'"), options->arguments[0]);
  if (options->argument_count > most)
    return Error_set(parser->error, _("unexpected argument '%s'"), options->arguments[most]);
  int place = (options->kind == PUZZLE_GRID     ? SHOW_GRID
               : options->kind == PUZZLE_BOARDS ? SHOW_BOARD
                                                : SHOW)
              << 2 * options->command;
  for (int i = 0; i < OPTIONS; i++)
    if (parser->given[i] && !(TABLE[i].places & place))
      return Error_set(parser->error, _("--%s does not apply to this command"), TABLE[i].name);
  /* An option that only makes a board is enough to ask for one. */
  if (options->kind == PUZZLE_ANY && options->argument_count == 0 &&
      (parser->given[OPTION_RESUME] || parser->given[OPTION_DAILY] ||
       parser->given[OPTION_DISTANCE] || parser->given[OPTION_DIFFICULTY] ||
       parser->given[OPTION_SIZE]))
    options->kind = PUZZLE_BOARDS;
  return true;
}

static bool refuse_option(const Parser *parser, int code, const char *argument) {
  if (optopt < FIRST_CODE)
    return Error_set(parser->error, _("unknown or ambiguous option '%s'"),
                     optopt ? PHRASE("-%c", optopt) : argument);
  const char *name = TABLE[optopt - FIRST_CODE].name;
  return code == ':' ? Error_set(parser->error, _("--%s needs a value"), name)
                     : Error_set(parser->error, _("--%s takes no value"), name);
}

bool Options_parse(Options *options, int argc, char **argv, Error *error) {
  *options = (Options){.smallest = 1, .largest = 1000, .count = 1};
  Parser parser = {.options = options, .error = error};
  struct option long_options[OPTIONS + 1] = {{0}};
  for (int i = 0; i < OPTIONS; i++)
    long_options[i] = (struct option){
        TABLE[i].name, TABLE[i].value ? required_argument : no_argument, NULL, FIRST_CODE + i};
  /* The leading dash hands over the other arguments in order, whatever POSIXLY_CORRECT says. */
  options->arguments = argv + 1;
  for (int code; (code = getopt_long(argc, argv, "-:h1", long_options, NULL)) != -1;) {
    if (code == 'h' || code == FIRST_CODE + OPTION_HELP || code == FIRST_CODE + OPTION_VERSION) {
      options->command = code == FIRST_CODE + OPTION_VERSION ? COMMAND_VERSION : COMMAND_HELP;
      return true;
    }
    /* "-1" is the answer to an unsolvable board. */
    if (code == '1' && strcmp(argv[optind - 1], "-1") == 0)
      options->arguments[options->argument_count++] = argv[optind - 1];
    else if (code == '1')
      return Error_set(error, _("unknown or ambiguous option '%s'"),
                       argv[min_int(optind, argc - 1)]);
    else if (code == 1)
      options->arguments[options->argument_count++] = optarg;
    else if (code < FIRST_CODE)
      return refuse_option(&parser, code, argv[optind - 1]);
    else
      parser.given[code - FIRST_CODE] = optarg ? optarg : "";
  }
  while (optind < argc)
    options->arguments[options->argument_count++] = argv[optind++];
  return read_command(&parser) && read_values(&parser);
}
