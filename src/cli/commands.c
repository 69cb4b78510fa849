#include "cli/commands.h"

#include <limits.h>

#include "base/i18n.h"

const CommandRow COMMANDS[] = {
    {.word = "solve",
     .synopsis = "solve tetromino|kliza [OPTION]... [FILE]...",
     .about = N_("Print the largest sum, or the fewest moves and the tiles moved.\nA FILE of -, or "
                 "none, is standard input."),
     .example = "solve kliza 413/725/X86",
     .puzzles = FOR_GRID | FOR_BOARDS,
     .most = INT_MAX,
     .options = OPTION(FORMAT) | OPTION(GOAL) | OPTION(METHOD) | OPTION(OPTIMAL) | OPTION(THREADS),
     .formats = FORMAT(JUDGE) | FORMAT(JSON) | FORMAT(LENGTH) | FORMAT(MOVES) | FORMAT(GAP_MOVES) |
                FORMAT(PICTURE),
     .run = Command_solve},
    {.word = "gen",
     .synopsis = "gen tetromino|kliza [OPTION]...",
     .about = N_("Write a new puzzle, as the judge would give it."),
     .example = "gen kliza --size 4x4 --distance 30",
     .puzzles = FOR_GRID | FOR_BOARDS,
     .options = OPTION(SEED) | OPTION(SIZE) | OPTION(DIFFICULTY) | OPTION(DISTANCE) |
                OPTION(DAILY) | OPTION(COUNT) | OPTION(DISTINCT) | OPTION(GOAL) | OPTION(MIN) |
                OPTION(MAX) | OPTION(SHAPE) | OPTION(THREADS),
     .run = Command_gen},
    {.word = "check",
     .synopsis = "check tetromino|kliza [OPTION]... FILE ANSWER",
     .about = N_("Say whether an answer is right, and if not, why.\nANSWER is a file, - for "
                 "standard input, or the answer itself."),
     .example = "check kliza 413/725/X86 D2LULU",
     .puzzles = FOR_GRID | FOR_BOARDS,
     .fewest = 2,
     .most = 2,
     .usage = N_("expected 'check tetromino GRID ANSWER' or 'check kliza BOARD ANSWER'"),
     .options = OPTION(FORMAT) | OPTION(GOAL) | OPTION(OPTIMAL) | OPTION(THREADS),
     .formats = FORMAT(JUDGE) | FORMAT(LENGTH) | FORMAT(MOVES) | FORMAT(GAP_MOVES),
     .accepts = Command_check_accepts,
     .run = Command_check},
    {.word = "judge",
     .synopsis = "judge tetromino|kliza [OPTION]... PROGRAM...\njudge tetromino|kliza [OPTION]... "
                 "-- COMMAND [ARGUMENT]...",
     .about = N_("Run your program, and show the smallest input that breaks it.\nPROGRAM is a "
                 "source file, an executable, or a folder of them to mark.\nIt runs with your "
                 "rights, unless you give --sandbox."),
     .example = "judge tetromino mine.py --show",
     .puzzles = FOR_GRID | FOR_BOARDS,
     .most = INT_MAX,
     .options = OPTION(FORMAT) | OPTION(SEED) | OPTION(PROBLEM) | OPTION(SHOW) |
                OPTION(TIME_LIMIT) | OPTION(MEMORY_LIMIT) | OPTION(SANDBOX) | OPTION(EXPORT) |
                OPTION(THREADS) | OPTION(THEME) | OPTION(ASCII) | OPTION(NO_MOUSE) |
                OPTION(NO_ANIMATION),
     .formats = FORMAT(JUDGE) | FORMAT(JSON) | FORMAT(CSV),
     .needs_locale = true,
     .yields_to_file = true,
     .run = Command_judge},
    {.word = "records",
     .synopsis = "records [--format csv|json]",
     .about = N_("Print your past games."),
     .example = "records --format json",
     .puzzles = FOR_ANY,
     .options = OPTION(FORMAT),
     .formats = FORMAT(JSON) | FORMAT(CSV),
     .yields_to_file = true,
     .run = Command_records},
    {.word = "render",
     .synopsis = "render tetromino|kliza [OPTION]... [FILE] -o OUT",
     .about = N_("Write a search as a picture, a web page or a video.\nThe ending of OUT picks the "
                 "format."),
     .example = "render tetromino --zoom tree -o search.html",
     .puzzles = FOR_GRID | FOR_BOARDS | FOR_ANY,
     .most = 1,
     .options = OPTION(VIEW) | OPTION(ZOOM) | OPTION(STEP) | OPTION(EXPERIMENT) |
                OPTION(PROJECTOR) | OPTION(LANGUAGE) | OPTION(THEME) | OPTION(ASCII) |
                OPTION(SEED) | OPTION(SIZE) | OPTION(DIFFICULTY) | OPTION(DISTANCE) |
                OPTION(DAILY) | OPTION(GOAL) | OPTION(OPTIMAL) | OPTION(OUTPUT) | OPTION(SCREEN) |
                OPTION(LIGHT) | OPTION(THREADS),
     .needs_locale = true,
     .yields_to_file = true,
     .run = Command_render},
    {.word = "code",
     .synopsis = "code tetromino|kliza [--language NAME]",
     .about = N_("Print a complete program for the search that is shown."),
     .example = "code kliza --language python",
     .puzzles = FOR_GRID | FOR_BOARDS,
     .options = OPTION(LANGUAGE),
     .needs_locale = true,
     .yields_to_file = true,
     .run = Command_code},
    {.word = "lesson",
     .synopsis = "lesson [OPTION]... FILE",
     .about = N_("Open a lesson of your own."),
     .example = "lesson week3.txt --projector",
     .puzzles = FOR_ANY,
     .fewest = 1,
     .most = 1,
     .usage = N_("expected 'lesson FILE'"),
     .options = OPTION(PROJECTOR) | OPTION(LANGUAGE) | OPTION(THEME) | OPTION(ASCII) |
                OPTION(NO_MOUSE) | OPTION(NO_ANIMATION),
     .needs_locale = true,
     .yields_to_file = true,
     .run = Command_lesson},
    {
        .word = NULL,
        .synopsis = "[tetromino|kliza] [OPTION]... [FILE]",
        .about = N_("Watch a search, or play a puzzle. With no arguments, open the home screen.\nA "
                    "board such as 845/1X2/763 may stand in place of FILE."),
        .example = "kliza --size 4x4",
        SCREEN_SYNTAX,
        .needs_locale = true,
        .run = Command_screen,
    },
};
