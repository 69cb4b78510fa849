#include "cli/commands.h"

#include <limits.h>

#include "base/i18n.h"

const CommandRow COMMANDS[] = {
    {.word = "solve",
     .puzzles = FOR_GRID | FOR_BOARDS,
     .most = INT_MAX,
     .options = OPTION(FORMAT) | OPTION(GOAL) | OPTION(METHOD) | OPTION(OPTIMAL),
     .formats = FORMAT(JUDGE) | FORMAT(JSON) | FORMAT(LENGTH) | FORMAT(MOVES) | FORMAT(GAP_MOVES) |
                FORMAT(PICTURE),
     .run = Command_solve},
    {.word = "gen",
     .puzzles = FOR_GRID | FOR_BOARDS,
     .options = OPTION(SEED) | OPTION(SIZE) | OPTION(DIFFICULTY) | OPTION(DISTANCE) |
                OPTION(DAILY) | OPTION(COUNT) | OPTION(DISTINCT) | OPTION(GOAL) | OPTION(MIN) |
                OPTION(MAX) | OPTION(SHAPE),
     .run = Command_gen},
    {.word = "check",
     .puzzles = FOR_GRID | FOR_BOARDS,
     .fewest = 2,
     .most = 2,
     .usage = N_("expected 'check tetromino GRID ANSWER' or 'check kliza BOARD ANSWER'"),
     .options = OPTION(FORMAT) | OPTION(GOAL) | OPTION(OPTIMAL),
     .formats = FORMAT(JUDGE) | FORMAT(LENGTH) | FORMAT(MOVES) | FORMAT(GAP_MOVES),
     .accepts = Command_check_accepts,
     .run = Command_check},
    {.word = "judge",
     .puzzles = FOR_GRID | FOR_BOARDS,
     .most = INT_MAX,
     .options = OPTION(FORMAT) | OPTION(SEED) | OPTION(PROBLEM) | OPTION(SHOW) |
                OPTION(TIME_LIMIT) | OPTION(MEMORY_LIMIT) | OPTION(SANDBOX) | OPTION(EXPORT) |
                OPTION(THEME) | OPTION(ASCII) | OPTION(NO_MOUSE) | OPTION(NO_ANIMATION),
     .formats = FORMAT(JUDGE) | FORMAT(JSON) | FORMAT(CSV),
     .needs_data = true,
     .yields_to_file = true,
     .run = Command_judge},
    {.word = "records",
     .puzzles = FOR_ANY,
     .options = OPTION(FORMAT),
     .formats = FORMAT(JSON) | FORMAT(CSV),
     .yields_to_file = true,
     .run = Command_records},
    {.word = "render",
     .puzzles = FOR_GRID | FOR_BOARDS | FOR_ANY,
     .most = 1,
     .options = OPTION(VIEW) | OPTION(ZOOM) | OPTION(STEP) | OPTION(EXPERIMENT) |
                OPTION(PROJECTOR) | OPTION(LANGUAGE) | OPTION(THEME) | OPTION(ASCII) |
                OPTION(SEED) | OPTION(SIZE) | OPTION(DIFFICULTY) | OPTION(DISTANCE) |
                OPTION(DAILY) | OPTION(GOAL) | OPTION(OPTIMAL) | OPTION(OUTPUT) | OPTION(SCREEN) |
                OPTION(LIGHT),
     .needs_data = true,
     .yields_to_file = true,
     .run = Command_render},
    {.word = "code",
     .puzzles = FOR_GRID | FOR_BOARDS,
     .options = OPTION(LANGUAGE),
     .needs_data = true,
     .yields_to_file = true,
     .run = Command_code},
    {.word = "lesson",
     .puzzles = FOR_ANY,
     .fewest = 1,
     .most = 1,
     .usage = N_("expected 'lesson FILE'"),
     .options = OPTION(PROJECTOR) | OPTION(LANGUAGE) | OPTION(THEME) | OPTION(ASCII) |
                OPTION(NO_MOUSE) | OPTION(NO_ANIMATION),
     .needs_data = true,
     .yields_to_file = true,
     .run = Command_lesson},
    {.word = NULL, SCREEN_SYNTAX, .needs_data = true, .run = Command_screen},
};
