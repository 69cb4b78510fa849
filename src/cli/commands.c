#include "cli/commands.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "addons/list.h"
#include "base/i18n.h"

static Status solve(const Options *options) {
  return options->puzzle->solve(options);
}

static Status generate(const Options *options) {
  Buffer text = {0};
  Error error;
  bool made = options->puzzle->generate(options, &text, &error);
  Output_flush(&text);
  Buffer_free(&text);
  return made ? STATUS_ANSWERED : Output_trouble(&error, PACKAGE);
}

static bool has_one_stdin(char *const *arguments, Error *error) {
  return strcmp(arguments[0], "-") != 0 || strcmp(arguments[1], "-") != 0 ||
         Error_set(error, _("the puzzle and ANSWER cannot both be standard input"));
}

static Status check_answer(const Options *options) {
  Check check = {.options = options,
                 .puzzle_name = Puzzle_source_name(options->arguments[0]),
                 .answer_name = Puzzle_source_name(options->arguments[1])};
  Status status = options->puzzle->check(&check);
  if (status != STATUS_TROUBLE)
    Output_flush(&check.verdicts);
  Buffer_free(&check.verdicts);
  free(check.storage);
  return status;
}

static const CommandRow SOLVE_COMMAND = {
    .word = "solve",
    .synopsis = "solve tetromino|kliza [OPTION]... [FILE]...",
    .about = N_("Print the largest sum, or the fewest moves and the tiles moved.\nA FILE of -, or "
                "none, is standard input."),
    .example = "solve kliza 413/725/X86",
    .most = INT_MAX,
    .options = OPTION(FORMAT) | OPTION(GOAL) | OPTION(METHOD) | OPTION(OPTIMAL) | OPTION(THREADS),
    .formats = FORMAT(JUDGE) | FORMAT(JSON) | FORMAT(LENGTH) | FORMAT(MOVES) | FORMAT(GAP_MOVES) |
               FORMAT(PICTURE),
    .run = solve};

static const CommandRow GEN_COMMAND = {
    .word = "gen",
    .synopsis = "gen tetromino|kliza [OPTION]...",
    .about = N_("Write a new puzzle, as the judge would give it."),
    .example = "gen kliza --size 4x4 --distance 30",
    .options = OPTION(SEED) | OPTION(SIZE) | OPTION(DIFFICULTY) | OPTION(DISTANCE) | OPTION(DAILY) |
               OPTION(COUNT) | OPTION(DISTINCT) | OPTION(GOAL) | OPTION(MIN) | OPTION(MAX) |
               OPTION(SHAPE) | OPTION(THREADS),
    .run = generate};

static const CommandRow CHECK_COMMAND = {
    .word = "check",
    .synopsis = "check tetromino|kliza [OPTION]... FILE ANSWER",
    .about = N_("Say whether an answer is right, and if not, why.\nANSWER is a file, - for "
                "standard input, or the answer itself."),
    .example = "check kliza 413/725/X86 D2LULU",
    .fewest = 2,
    .most = 2,
    .usage = N_("expected 'check tetromino GRID ANSWER' or 'check kliza BOARD ANSWER'"),
    .options = OPTION(FORMAT) | OPTION(GOAL) | OPTION(OPTIMAL) | OPTION(THREADS),
    .formats = FORMAT(JUDGE) | FORMAT(LENGTH) | FORMAT(MOVES) | FORMAT(GAP_MOVES),
    .accepts = has_one_stdin,
    .run = check_answer};

static const CommandRow RECORDS_COMMAND = {.word = "records",
                                           .synopsis = "records [--format csv|json]",
                                           .about = N_("Print your past games."),
                                           .example = "records --format json",
                                           .puzzle_word = PUZZLE_NEVER,
                                           .options = OPTION(FORMAT),
                                           .formats = FORMAT(JSON) | FORMAT(CSV),
                                           .yields_to_file = true,
                                           .run = Command_records};

#ifdef WITH_JUDGE
#define PROGRAM_OPTIONS (OPTION(PROGRAM) | RECORDING_OPTIONS)
#else
#define PROGRAM_OPTIONS 0
#endif

static const CommandRow RENDER_COMMAND = {
    .word = "render",
    .synopsis = "render tetromino|kliza [OPTION]... [FILE] -o OUT",
    .about = N_("Write a search as a picture, a web page or a video.\nThe ending of OUT picks the "
                "format."),
    .example = "render tetromino --zoom tree -o search.html",
    .puzzle_word = PUZZLE_OPTIONAL,
    .most = 1,
    .options = OPTION(VIEW) | OPTION(ZOOM) | OPTION(STEP) | OPTION(EXPERIMENT) | OPTION(PROJECTOR) |
               OPTION(LANGUAGE) | OPTION(THEME) | OPTION(ASCII) | OPTION(SEED) | OPTION(SIZE) |
               OPTION(DIFFICULTY) | OPTION(DISTANCE) | OPTION(DAILY) | OPTION(GOAL) |
               OPTION(OPTIMAL) | OPTION(OUTPUT) | OPTION(SCREEN) | OPTION(LIGHT) | OPTION(THREADS) |
               PROGRAM_OPTIONS,
    .needs_locale = true,
    .yields_to_file = true,
    .repeatable = true,
    .run = Command_render};

static const CommandRow LINK_COMMAND = {
    .word = "link",
    .synopsis = "link tetromino|kliza [OPTION]... [FILE]",
    .about = N_("Print the link that opens a puzzle or a lesson in the web page.\nA link may stand "
                "in place of FILE, to open it here."),
    .example = "link kliza 413/725/X86 --view bfs --step 12",
    .puzzle_word = PUZZLE_OPTIONAL,
    .most = 1,
    .options = OPTION(VIEW) | OPTION(ZOOM) | OPTION(STEP) | OPTION(EXPERIMENT) | OPTION(SEED) |
               OPTION(SIZE) | OPTION(DIFFICULTY) | OPTION(DISTANCE) | OPTION(DAILY) | OPTION(GOAL) |
               OPTION(THREADS),
    .needs_locale = true,
    .yields_to_file = true,
    .repeatable = true,
    .run = Command_link};

static const CommandRow CODE_COMMAND = {
    .word = "code",
    .synopsis = "code tetromino|kliza [--language NAME]",
    .about = N_("Print a complete program for the search that is shown."),
    .example = "code kliza --language python",
    .options = OPTION(LANGUAGE) | OPTION(STARTER),
    .needs_locale = true,
    .yields_to_file = true,
    .run = Command_code};

static const CommandRow LESSON_COMMAND = {.word = "lesson",
                                          .synopsis = "lesson [OPTION]... FILE",
                                          .about = N_("Open a lesson of your own."),
                                          .example = "lesson week3.txt --projector",
                                          .puzzle_word = PUZZLE_NEVER,
                                          .fewest = 1,
                                          .most = 1,
                                          .usage = N_("expected 'lesson FILE'"),
                                          .options = OPTION(PROJECTOR) | OPTION(LANGUAGE) |
                                                     OPTION(THEME) | OPTION(ASCII) |
                                                     OPTION(NO_MOUSE) | OPTION(NO_ANIMATION),
                                          .needs_locale = true,
                                          .yields_to_file = true,
                                          .run = Command_lesson};

static const CommandRow SCREEN_COMMAND = {
    .word = NULL,
    .synopsis = "[tetromino|kliza] [OPTION]... [FILE]",
    .about = N_("Watch a search, or play a puzzle. With no arguments, open the home screen.\nA "
                "board such as 845/1X2/763 may stand in place of FILE."),
    .example = "kliza --size 4x4",
    SCREEN_SYNTAX,
    .needs_locale = true,
    .run = Command_screen,
};

#define DECLARE(name) extern const CommandRow name##_COMMAND;
#define ADDRESS(name) &name##_COMMAND,
EACH_ADDON(DECLARE)

const CommandRow *const COMMANDS[] = {
    &SOLVE_COMMAND,  &GEN_COMMAND,  &CHECK_COMMAND, EACH_ADDON(ADDRESS) & RECORDS_COMMAND,
    &RENDER_COMMAND, &LINK_COMMAND, &CODE_COMMAND,  &LESSON_COMMAND,
    &SCREEN_COMMAND};
