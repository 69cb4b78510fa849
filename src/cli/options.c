#include "cli/options.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/clock.h"
#include "base/i18n.h"
#include "base/threads.h"
#include "cli/command_line.h"
#include "kliza/hand/plan.h"
#include "store/settings.h"
#include "text/number.h"
#include "ui/app.h"
#include "ui/timeline/pace.h"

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
    options->method = HAND_FRINGE;
    return true;
  }
  return read_word(parser, OPTION_METHOD, HAND_METHOD_NAMES, HAND_METHODS, &options->method);
}

static bool read_time_limit(const Parser *parser) {
  enum { LONGEST = 3600 };
  const char *text = parser->given[OPTION_TIME_LIMIT];
  char *end = NULL;
  double seconds = text ? strtod(text, &end) : 0;
  if (text && (*end || !(seconds >= 0.01 && seconds <= (double)LONGEST)))
    return refuse_value(parser, OPTION_TIME_LIMIT, PHRASE(_("seconds, from 0.01 to %d"), LONGEST));
  parser->options->entry.time_limit = (Micros)(seconds * (double)SECOND);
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
  options->entry.sandboxed = parser->given[OPTION_SANDBOX];
  options->export_folder = parser->given[OPTION_EXPORT];
  return read_word(parser, OPTION_PROBLEM, numbers, PROBLEM_COUNT, &(int){0}) &&
         read_time_limit(parser) &&
         read_number(parser, OPTION_MEMORY_LIMIT, 1, 1 << 20, &options->entry.megabytes);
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
  int language = SAMPLE_NONE;
  if (!read_word(parser, OPTION_LANGUAGE, SAMPLE_NAMES, SAMPLE_LANGUAGES, &language))
    return false;
  options->language = (SampleLanguage)language;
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
  if (!CommandLine_read(&line, commands, argc, argv, error))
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
