#include "cli/options.h"

#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

#include "base/clock.h"
#include "base/format.h"
#include "base/i18n.h"
#include "base/threads.h"
#include "kliza/human_method/stages.h"
#include "store/settings.h"
#include "text/number.h"
#include "ui/app.h"
#include "ui/timeline/pace.h"

/* getopt's code for the first option: above those of all letters. */
enum { FIRST_CODE = 256 };

static bool refuse_option(int code, const char *argument, Error *error) {
  if (optopt == 'o')
    optopt = FIRST_CODE + OPTION_OUTPUT;
  if (optopt < FIRST_CODE)
    return Error_set(error, _("unknown or ambiguous option '%s'"),
                     optopt ? PHRASE("-%c", optopt) : argument);
  const char *name = OPTION_TABLE[optopt - FIRST_CODE].name;
  return code == ':' ? Error_set(error, _("--%s needs a value"), name)
                     : Error_set(error, _("--%s takes no value"), name);
}

static bool scan(CommandLine *line, int argc, char **argv, Error *error) {
  /* Abbreviations that scripts may use, and that later options would have made ambiguous. */
  struct option long_options[OPTIONS + 7] = {
      [OPTIONS] = {"p", no_argument, NULL, FIRST_CODE + OPTION_PLAY},
      {"h", no_argument, NULL, FIRST_CODE + OPTION_HELP},
      {"o", no_argument, NULL, FIRST_CODE + OPTION_OPTIMAL},
      {"dis", required_argument, NULL, FIRST_CODE + OPTION_DISTANCE},
      {"dist", required_argument, NULL, FIRST_CODE + OPTION_DISTANCE},
      {"sh", required_argument, NULL, FIRST_CODE + OPTION_SHAPE}};
  for (int i = 0; i < OPTIONS; i++)
    long_options[i] = (struct option){OPTION_TABLE[i].name,
                                      OPTION_TABLE[i].value ? required_argument : no_argument, NULL,
                                      FIRST_CODE + i};
  /* The leading dash hands over the other arguments in order, whatever POSIXLY_CORRECT says. An
   * answer may be negative, so a digit is an option that takes the rest of its word. */
  static const char letters[] = "-:ho:0::1::2::3::4::5::6::7::8::9::";
  line->arguments = argv + 1;
  for (int code; (code = getopt_long(argc, argv, letters, long_options, NULL)) != -1;) {
    if (code == 'h' || code == FIRST_CODE + OPTION_HELP || code == FIRST_CODE + OPTION_VERSION) {
      line->given[code == 'h' ? OPTION_HELP : code - FIRST_CODE] = "";
      return true;
    }
    if (is_digit(code))
      line->arguments[line->argument_count++] = argv[optind - 1];
    else if (code == 1)
      line->arguments[line->argument_count++] = optarg;
    else if (code == 'o')
      line->given[OPTION_OUTPUT] = optarg;
    else if (code < FIRST_CODE)
      return refuse_option(code, argv[optind - 1], error);
    else
      line->given[code - FIRST_CODE] = optarg ? optarg : "";
  }
  line->after_dashes = argc - optind;
  while (optind < argc)
    line->arguments[line->argument_count++] = argv[optind++];
  return true;
}

static bool take_word(CommandLine *line, const char *word) {
  if (line->argument_count == 0 || strcmp(line->arguments[0], word) != 0)
    return false;
  line->arguments++;
  line->argument_count--;
  return true;
}

static bool yields(const CommandLine *line, const CommandRow *command) {
  struct stat status;
  return command->yields_to_file && line->argument_count == 1 && !line->given[OPTION_FORMAT] &&
         !line->given[OPTION_OUTPUT] && !line->given[OPTION_HELP] &&
         stat(command->word, &status) == 0 && !S_ISDIR(status.st_mode);
}

static void take_command(CommandLine *line, const CommandRow *commands) {
  const CommandRow *command = commands;
  while (command->word && (yields(line, command) || !take_word(line, command->word)))
    command++;
  line->command = command;
  line->kind = (command->puzzles & FOR_BOARDS) && take_word(line, "kliza")     ? PUZZLE_BOARDS
               : (command->puzzles & FOR_GRID) && take_word(line, "tetromino") ? PUZZLE_GRID
                                                                               : PUZZLE_ANY;
}

static bool check_arguments(const CommandLine *line, Error *error) {
  const CommandRow *command = line->command;
  bool has_puzzle = command->puzzles & 1U << line->kind;
  bool too_many = line->argument_count > command->most;
  if (command->usage && (!has_puzzle || too_many || line->argument_count < command->fewest))
    return Error_set(error, "%s", _(command->usage));
  if (!has_puzzle)
    return Error_set(error, _("expected 'tetromino' or 'kliza' after the command"));
  if (too_many && !command->word && line->kind == PUZZLE_ANY)
    return Error_set(error, _("unknown command '%s'"), line->arguments[0]);
  if (too_many)
    return Error_set(error, _("unexpected argument '%s'"), line->arguments[command->most]);
  return !command->accepts || command->accepts(line->arguments, error);
}

/* Whether something made for `puzzle` may serve `kind`. A bare FILE may turn out to be either. */
static bool suits(PuzzleKind puzzle, PuzzleKind kind) {
  return puzzle == PUZZLE_ANY || kind == PUZZLE_ANY || puzzle == kind;
}

bool CommandLine_takes(const CommandRow *command, PuzzleKind kind, OptionName name) {
  return (command->options | OPTION(HELP)) >> name & 1 && suits(OPTION_TABLE[name].puzzle, kind);
}

void CommandLine_formats(const CommandRow *command, PuzzleKind kind, const char *words[FORMATS]) {
  static const struct {
    const char *word;
    PuzzleKind puzzle;
  } formats[FORMATS] = {
      [FORMAT_JUDGE] = {"judge", PUZZLE_ANY},
      [FORMAT_JSON] = {"json", PUZZLE_ANY},
      [FORMAT_LENGTH] = {"length", PUZZLE_BOARDS},
      [FORMAT_MOVES] = {"moves", PUZZLE_BOARDS},
      [FORMAT_GAP_MOVES] = {"gap-moves", PUZZLE_BOARDS},
      [FORMAT_PICTURE] = {"picture", PUZZLE_GRID},
      [FORMAT_CSV] = {"csv", PUZZLE_ANY},
  };
  for (int i = 0; i < FORMATS; i++)
    words[i] = command->formats >> i & 1 && suits(formats[i].puzzle, kind) ? formats[i].word : NULL;
}

static bool check_options(const CommandLine *line, Error *error) {
  for (OptionName name = 0; name < OPTIONS; name++)
    if (line->given[name] && name != OPTION_THREADS &&
        !CommandLine_takes(line->command, line->kind, name))
      return Error_set(error, _("--%s does not apply to this command"), OPTION_TABLE[name].name);
  return true;
}

/* May reorder `argv`. Fails on whatever the command's row does not allow. --help and
 * --version end the reading, and nothing before them is checked. */
static bool read_line(CommandLine *line, const CommandRow *commands, int argc, char **argv,
                      Error *error) {
  *line = (CommandLine){0};
  if (!scan(line, argc, argv, error))
    return false;
  take_command(line, commands);
  return line->given[OPTION_HELP] || line->given[OPTION_VERSION] ||
         (check_arguments(line, error) && check_options(line, error));
}

typedef struct {
  Options *options;
  const char *const *given; /* as in CommandLine */
  Error *error;
} Parser;

static bool refuse_value(const Parser *parser, OptionName name, const char *expected) {
  return Error_set(parser->error, _("invalid value '%s' for --%s; expected %s"),
                   parser->given[name], OPTION_TABLE[name].name, expected);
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
    Format_add_to_list(&expected, words[i]);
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
                      PHRASE("%s (%s)", _(OPTION_TABLE[OPTION_GOAL].help), cause.message));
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
                       OPTION_TABLE[sources[i]].name);
    chosen = OPTION_TABLE[sources[i]].name;
  }
  if (!chosen && parser->given[OPTION_SIZE])
    chosen = OPTION_TABLE[OPTION_SIZE].name;
  if (chosen && parser->options->argument_count > 0)
    return Error_set(parser->error, _("--%s cannot be used with a FILE"), chosen);
  Scramble *scramble = &parser->options->scramble;
  scramble->seed_matters = parser->given[OPTION_SEED];
  int kind = parser->given[OPTION_DAILY]      ? SCRAMBLE_DAILY
             : parser->given[OPTION_DISTANCE] ? SCRAMBLE_DISTANCE
                                              : SCRAMBLE_RANDOM;
  bool read = read_word(parser, OPTION_DIFFICULTY, levels, LENGTH(levels), &kind) &&
              read_number(parser, OPTION_DISTANCE, 0, 1000000, &scramble->distance);
  scramble->kind = (ScrambleKind)kind;
  scramble->day = time(NULL) / SECONDS_A_DAY;
  return read;
}

static bool read_format(const Parser *parser) {
  Options *options = parser->options;
  const char *words[FORMATS];
  CommandLine_formats(options->command, options->kind, words);
  int format = FORMAT_JUDGE;
  bool read = read_word(parser, OPTION_FORMAT, words, FORMATS, &format);
  options->format = (OutputFormat)format;
  options->names_format = parser->given[OPTION_FORMAT];
  return read;
}

static bool read_theme(const Parser *parser) {
  const char *theme = parser->given[OPTION_THEME];
  parser->options->theme = theme ? Settings_choice_named(SETTING_THEME, theme) : -1;
  return !theme || parser->options->theme >= 0 ||
         refuse_value(parser, OPTION_THEME, _(OPTION_TABLE[OPTION_THEME].help));
}

static bool read_shape(const Parser *parser) {
  Options *options = parser->options;
  const char *shapes[SHAPE_COUNT];
  for (int shape = 0; shape < SHAPE_COUNT; shape++)
    shapes[shape] = SHAPES[shape].name;
  options->shape = parser->given[OPTION_SHAPE] ? Shape_named(parser->given[OPTION_SHAPE]) : -1;
  return options->shape >= 0 ||
         read_word(parser, OPTION_SHAPE, shapes, SHAPE_COUNT, &options->shape);
}

static bool read_method(const Parser *parser) {
  Options *options = parser->options;
  options->method = -1;
  if (parser->given[OPTION_METHOD] && parser->given[OPTION_OPTIMAL])
    return Error_set(parser->error, "%s",
                     _("--method does not give a shortest answer, so it cannot go with --optimal"));
  if (parser->given[OPTION_METHOD] && strcmp(parser->given[OPTION_METHOD], "fringes") == 0) {
    options->method = HUMAN_FRINGE;
    return true;
  }
  return read_word(parser, OPTION_METHOD, HUMAN_METHOD_NAMES, HUMAN_METHODS, &options->method);
}

static bool read_time_limit(const Parser *parser) {
  enum { LONGEST = 3600 };
  const char *text = parser->given[OPTION_TIME_LIMIT];
  char *end = NULL;
  double seconds = text ? strtod(text, &end) : 0;
  if (text && (*end || !(seconds >= 0.01 && seconds <= (double)LONGEST)))
    return refuse_value(parser, OPTION_TIME_LIMIT, PHRASE(_("seconds, from 0.01 to %d"), LONGEST));
  parser->options->program.time_limit = (Micros)(seconds * (double)SECOND);
  return true;
}

static bool read_judging(const Parser *parser) {
  Options *options = parser->options;
  if (!(options->command->options & OPTION(PROBLEM)))
    return true;
  const char *numbers[PROBLEM_COUNT];
  for (int i = 0; i < PROBLEM_COUNT; i++)
    numbers[i] = PROBLEMS[i].kind == options->kind ? PROBLEMS[i].number : NULL;
  options->problem = Problem_find(options->kind, parser->given[OPTION_PROBLEM]);
  options->show = parser->given[OPTION_SHOW];
  options->program.sandboxed = parser->given[OPTION_SANDBOX];
  options->export_folder = parser->given[OPTION_EXPORT];
  return read_word(parser, OPTION_PROBLEM, numbers, PROBLEM_COUNT, &(int){0}) &&
         read_time_limit(parser) &&
         read_number(parser, OPTION_MEMORY_LIMIT, 1, 1 << 20, &options->program.megabytes);
}

static bool read_scene(const Parser *parser) {
  enum { LARGEST_SCREEN = 400 };
  Options *options = parser->options;
  const char *step = parser->given[OPTION_STEP];
  const char *screen = parser->given[OPTION_SCREEN];
  options->experiment = parser->given[OPTION_EXPERIMENT];
  options->projector = parser->given[OPTION_PROJECTOR];
  options->output = parser->given[OPTION_OUTPUT];
  options->light = parser->given[OPTION_LIGHT];
  int language = CODE_IN_PSEUDOCODE;
  if (!read_word(parser, OPTION_LANGUAGE, CODE_LANGUAGE_NAMES, CODE_LANGUAGES, &language))
    return false;
  options->language = (CodeLanguage)language;
  options->step = step ? INT64_MAX : -1;
  if (step && strcmp(step, "end") != 0 && !Format_parse(step, 0, INT64_MAX, &options->step))
    return refuse_value(parser, OPTION_STEP, _("a whole number from 0, or end"));
  Spot *size = &options->screen;
  *size = (Spot){30, 100};
  return !screen ||
         (Format_parse_size(screen, APP_MIN_HEIGHT, LARGEST_SCREEN, &size->column, &size->row) &&
          size->column >= APP_MIN_WIDTH) ||
         refuse_value(parser, OPTION_SCREEN,
                      PHRASE(_("COLUMNSxROWS, from %dx%d to %dx%d"), APP_MIN_WIDTH, APP_MIN_HEIGHT,
                             LARGEST_SCREEN, LARGEST_SCREEN));
}

static bool read_threads(const Parser *parser) {
  Options *options = parser->options;
  bool read = read_number(parser, OPTION_THREADS, 1, THREADS_MAX, &options->solver.threads);
  options->scramble.threads = options->solver.threads;
  return read;
}

static bool read_values(const Parser *parser) {
  Options *options = parser->options;
  options->view = parser->given[OPTION_VIEW];
  options->zoom = parser->given[OPTION_ZOOM];
  options->names_seed = parser->given[OPTION_SEED];
  options->distinct = parser->given[OPTION_DISTINCT];
  options->play = parser->given[OPTION_PLAY];
  options->resume = parser->given[OPTION_RESUME];
  options->ascii = parser->given[OPTION_ASCII];
  options->no_mouse = parser->given[OPTION_NO_MOUSE];
  options->hover = parser->given[OPTION_HOVER];
  options->no_animation = parser->given[OPTION_NO_ANIMATION];
  options->solver.must_prove = parser->given[OPTION_OPTIMAL];
  if (!read_number(parser, OPTION_MIN, -NUMBER_LIMIT, NUMBER_LIMIT, &options->smallest) ||
      !read_number(parser, OPTION_MAX, -NUMBER_LIMIT, NUMBER_LIMIT, &options->largest))
    return false;
  if (options->smallest > options->largest)
    return Error_set(parser->error, _("--min is %d, above --max, which is %d"), options->smallest,
                     options->largest);
  return read_seed(parser) && read_size(parser) && read_goal(parser) && read_scramble(parser) &&
         read_format(parser) && read_theme(parser) &&
         read_word(parser, OPTION_ZOOM, ZOOM_NAMES, ZOOM_COUNT, &(int){0}) && read_shape(parser) &&
         read_method(parser) && read_scene(parser) && read_judging(parser) &&
         read_number(parser, OPTION_COUNT, 1, 1000000, &options->count) && read_threads(parser);
}

/* An option that only makes a board is enough to ask for one. */
static bool asks_for_board(const CommandLine *line) {
  const char *const *given = line->given;
  return line->kind == PUZZLE_ANY && line->argument_count == 0 &&
         (given[OPTION_RESUME] || given[OPTION_DAILY] || given[OPTION_DISTANCE] ||
          given[OPTION_DIFFICULTY] || given[OPTION_SIZE]);
}

bool Options_parse(Options *options, const CommandRow *commands, int argc, char **argv,
                   Error *error) {
  CommandLine line;
  if (!read_line(&line, commands, argc, argv, error))
    return false;
  *options = (Options){
      .command = line.command,
      .help = line.given[OPTION_HELP],
      .version = line.given[OPTION_VERSION],
      .kind = !line.given[OPTION_HELP] && asks_for_board(&line) ? PUZZLE_BOARDS : line.kind,
      .arguments = line.arguments,
      .argument_count = line.argument_count,
      .after_dashes = min_int(line.after_dashes, line.argument_count),
      .smallest = 1,
      .largest = 1000,
      .count = 1,
  };
  return options->help || options->version || read_values(&(Parser){options, line.given, error});
}
