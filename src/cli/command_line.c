#include "cli/command_line.h"

#include <getopt.h>
#include <string.h>
#include <sys/stat.h>

#include "base/format.h"
#include "base/i18n.h"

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

bool CommandLine_read(CommandLine *line, const CommandRow *commands, int argc, char **argv,
                      Error *error) {
  *line = (CommandLine){0};
  if (!scan(line, argc, argv, error))
    return false;
  take_command(line, commands);
  return line->given[OPTION_HELP] || line->given[OPTION_VERSION] ||
         (check_arguments(line, error) && check_options(line, error));
}
