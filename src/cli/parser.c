#include "cli/parser.h"

#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/clock.h"
#include "base/format.h"
#include "base/i18n.h"
#include "base/memory.h"
#include "base/threads.h"
#include "store/settings.h"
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

static bool scan(Options *line, int argc, char **argv, Error *error) {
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

static bool take_word(Options *line, const char *word) {
  if (line->argument_count == 0 || strcmp(line->arguments[0], word) != 0)
    return false;
  line->arguments++;
  line->argument_count--;
  return true;
}

static bool yields(const Options *line, const CommandRow *command) {
  struct stat status;
  return command->yields_to_file && line->argument_count == 1 && !line->given[OPTION_FORMAT] &&
         !line->given[OPTION_OUTPUT] && !line->given[OPTION_HELP] &&
         stat(command->word, &status) == 0 && !S_ISDIR(status.st_mode);
}

static void take_command(Options *line, const CommandRow *const *commands) {
  while ((*commands)->word && (yields(line, *commands) || !take_word(line, (*commands)->word)))
    commands++;
  line->command = *commands;
  for (int i = 0; i < PUZZLE_COUNT && !line->puzzle && line->command->puzzle_word != PUZZLE_NEVER;
       i++)
    if (take_word(line, PUZZLE_TYPES[i]->name))
      line->puzzle = PUZZLE_TYPES[i];
}

static bool check_arguments(const Options *line, Error *error) {
  const CommandRow *command = line->command;
  bool has_puzzle = line->puzzle || command->puzzle_word != PUZZLE_REQUIRED;
  bool too_many = line->argument_count > command->most;
  if (command->usage && (!has_puzzle || too_many || line->argument_count < command->fewest))
    return Error_set(error, "%s", _(command->usage));
  if (!has_puzzle)
    return Error_set(error, _("expected 'tetromino' or 'kliza' after the command"));
  if (too_many && !command->word && !line->puzzle)
    return Error_set(error, _("unknown command '%s'"), line->arguments[0]);
  if (too_many)
    return Error_set(error, _("unexpected argument '%s'"), line->arguments[command->most]);
  return !command->accepts || command->accepts(line->arguments, error);
}

/* Whether an option or a format may be used with the puzzle: it is that puzzle's own, or nobody's.
 * A bare FILE may turn out to be any puzzle. */
static bool suits(const PuzzleType *puzzle, OptionSet option, unsigned format) {
  bool is_owned = false;
  for (int i = 0; puzzle && i < PUZZLE_COUNT; i++) {
    bool owns = (PUZZLE_TYPES[i]->own_options & option) || (PUZZLE_TYPES[i]->own_formats & format);
    if (owns && PUZZLE_TYPES[i] == puzzle)
      return true;
    is_owned |= owns;
  }
  return !is_owned;
}

bool CommandRow_takes(const CommandRow *command, const PuzzleType *puzzle, OptionName name) {
  return suits(puzzle, (OptionSet)1 << name, 0) && (command->options | OPTION(HELP)) >> name & 1;
}

void CommandRow_formats(const CommandRow *command, const PuzzleType *puzzle,
                        const char *words[FORMATS]) {
  static const char *const names[FORMATS] = {
      [FORMAT_JUDGE] = "judge", [FORMAT_JSON] = "json",           [FORMAT_LENGTH] = "length",
      [FORMAT_MOVES] = "moves", [FORMAT_GAP_MOVES] = "gap-moves", [FORMAT_PICTURE] = "picture",
      [FORMAT_CSV] = "csv"};
  for (int i = 0; i < FORMATS; i++)
    words[i] = command->formats >> i & 1 && suits(puzzle, 0, 1U << i) ? names[i] : NULL;
}

static bool check_options(const Options *line, Error *error) {
  for (OptionName name = 0; name < OPTIONS; name++)
    if (line->given[name] && name != OPTION_THREADS &&
        !CommandRow_takes(line->command, line->puzzle, name))
      return Error_set(error, _("--%s does not apply to this command"), OPTION_TABLE[name].name);
  return true;
}

/* May reorder `argv`. Fails on whatever the command's row does not allow. --help and
 * --version end the reading, and nothing before them is checked. */
static bool read_line(Options *line, const CommandRow *const *commands, int argc, char **argv,
                      Error *error) {
  if (!scan(line, argc, argv, error))
    return false;
  take_command(line, commands);
  return line->given[OPTION_HELP] || line->given[OPTION_VERSION] ||
         (check_arguments(line, error) && check_options(line, error));
}

static bool read_seed(const OptionParser *parser) {
  const char *text = parser->given[OPTION_SEED];
  char *end = NULL;
  errno = 0;
  parser->options->seed = text ? strtoumax(text, &end, 10) : Clock_seed();
  return !text || (text[0] >= '0' && text[0] <= '9' && *end == '\0' && errno == 0) ||
         Option_refuse(parser, OPTION_SEED, _("a whole number from 0"));
}

/* With no puzzle named, an option that only makes one type is enough to ask for it. */
static const PuzzleType *implied_puzzle(const Options *options) {
  for (int i = 0; i < PUZZLE_COUNT; i++)
    for (OptionName name = 0; name < OPTIONS; name++)
      if (options->given[name] && PUZZLE_TYPES[i]->implied_by >> name & 1)
        return PUZZLE_TYPES[i];
  return NULL;
}

static bool read_size(const OptionParser *parser) {
  Options *options = parser->options;
  if (!parser->given[OPTION_SIZE])
    return true;

  const PuzzleType *puzzle = options->puzzle ? options->puzzle : implied_puzzle(options);
  if (!puzzle)
    return Error_set(parser->error, _("--%s does not apply to this command"), "size");
  int low = puzzle->least_side;
  int high = puzzle->most_side;
  return Format_parse_size(parser->given[OPTION_SIZE], low, high, &options->rows,
                           &options->columns) ||
         Option_refuse(parser, OPTION_SIZE,
                       PHRASE(_("ROWSxCOLUMNS, each from %d to %d"), low, high));
}

static bool read_format(const OptionParser *parser) {
  Options *options = parser->options;
  const char *words[FORMATS];
  CommandRow_formats(options->command, options->puzzle, words);
  int format = FORMAT_JUDGE;
  bool read = Option_word(parser, OPTION_FORMAT, words, FORMATS, &format);
  options->format = (OutputFormat)format;
  options->names_format = parser->given[OPTION_FORMAT];
  return read;
}

static bool read_theme(const OptionParser *parser) {
  const char *theme = parser->given[OPTION_THEME];
  parser->options->theme = theme ? Settings_choice_named(SETTING_THEME, theme) : -1;
  return !theme || parser->options->theme >= 0 ||
         Option_refuse(parser, OPTION_THEME, _(OPTION_TABLE[OPTION_THEME].help));
}

static bool read_scene(const OptionParser *parser) {
  enum { LARGEST_SCREEN = 400 };
  Options *options = parser->options;
  const char *step = parser->given[OPTION_STEP];
  const char *screen = parser->given[OPTION_SCREEN];
  options->experiment = parser->given[OPTION_EXPERIMENT];
  options->projector = parser->given[OPTION_PROJECTOR];
  options->output = parser->given[OPTION_OUTPUT];
  options->light = parser->given[OPTION_LIGHT];
  if (!Option_word(parser, OPTION_LANGUAGE, CODE_LANGUAGE_NAMES, CODE_LANGUAGES,
                   &options->language))
    return false;
  options->step = step ? INT64_MAX : -1;
  if (step && strcmp(step, "end") != 0 && !Format_parse(step, 0, INT64_MAX, &options->step))
    return Option_refuse(parser, OPTION_STEP, _("a whole number from 0, or end"));
  Spot *size = &options->screen;
  *size = (Spot){30, 100};
  return !screen ||
         (Format_parse_size(screen, APP_MIN_HEIGHT, LARGEST_SCREEN, &size->column, &size->row) &&
          size->column >= APP_MIN_WIDTH) ||
         Option_refuse(parser, OPTION_SCREEN,
                       PHRASE(_("COLUMNSxROWS, from %dx%d to %dx%d"), APP_MIN_WIDTH, APP_MIN_HEIGHT,
                              LARGEST_SCREEN, LARGEST_SCREEN));
}

static bool read_puzzle_options(const OptionParser *parser) {
  Options *options = parser->options;
  for (int i = 0; i < PUZZLE_COUNT; i++) {
    if (!PUZZLE_TYPES[i]->read_options)
      continue;
    options->own[i] = Memory_new(1, PUZZLE_TYPES[i]->options_size);
    if (!PUZZLE_TYPES[i]->read_options(parser, options->own[i]))
      return false;
  }
  return !options->given[OPTION_SIZE] || options->argument_count == 0 ||
         Error_set(parser->error, _("--%s cannot be used with a FILE"), "size");
}

static bool read_values(const OptionParser *parser) {
  Options *options = parser->options;
  options->view = parser->given[OPTION_VIEW];
  options->zoom = parser->given[OPTION_ZOOM];
  options->names_seed = parser->given[OPTION_SEED];
  options->repeatable = options->names_seed || options->command->repeatable;
  options->makes_puzzle = parser->given[OPTION_SIZE];
  options->play = parser->given[OPTION_PLAY];
  options->ascii = parser->given[OPTION_ASCII];
  options->no_mouse = parser->given[OPTION_NO_MOUSE];
  options->hover = parser->given[OPTION_HOVER];
  options->no_animation = parser->given[OPTION_NO_ANIMATION];
  return read_seed(parser) && read_size(parser) &&
         Option_number(parser, OPTION_THREADS, 1, THREADS_MAX, &options->threads) &&
         read_puzzle_options(parser) && read_format(parser) && read_theme(parser) &&
         Option_word(parser, OPTION_ZOOM, ZOOM_NAMES, ZOOM_COUNT, &(int){0}) &&
         read_scene(parser) &&
         (!options->command->check_options || options->command->check_options(parser));
}

bool Options_parse(Options *options, const CommandRow *const *commands, int argc, char **argv,
                   Error *error) {
  *options = (Options){.own = Memory_new(PUZZLE_COUNT, sizeof(void *))};
  if (!read_line(options, commands, argc, argv, error))
    return false;
  options->help = options->given[OPTION_HELP];
  options->version = options->given[OPTION_VERSION];
  options->after_dashes = min_int(options->after_dashes, options->argument_count);
  if (options->help || options->version)
    return true;
  if (!options->puzzle && options->argument_count == 0)
    options->puzzle = implied_puzzle(options);
  return read_values(&(OptionParser){options, options->given, error});
}

void Options_free(Options *options) {
  for (int i = 0; options->own && i < PUZZLE_COUNT; i++)
    free(options->own[i]);
  free(options->own);
  options->own = NULL;
}
