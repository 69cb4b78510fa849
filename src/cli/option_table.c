#include "cli/option_table.h"

#include "base/format.h"
#include "base/i18n.h"

const OptionRow OPTION_TABLE[OPTIONS] = {
    {N_("On screen:"), "view", "VIEW", PUZZLE_ANY,
     N_("tetromino: search, shapes, result or play;\nkliza: play, solution, bfs, review or "
        "records")},
    {NULL, "zoom", "ZOOM", PUZZLE_ANY, N_("see a search by step, as a tree or as a map")},
    {NULL, "step", "N", PUZZLE_ANY, N_("open the search at step N, or at its end")},
    {NULL, "experiment", "NAME", PUZZLE_ANY, N_("watch a changed search")},
    {NULL, "projector", NULL, PUZZLE_ANY, N_("use the projector layout")},
    {NULL, "play", NULL, PUZZLE_ANY, N_("start the search or replay running")},
    {NULL, "resume", NULL, PUZZLE_BOARDS, N_("continue the saved game")},
    {NULL, "theme", "THEME", PUZZLE_ANY, N_("standard, high-contrast, dark or light")},
    {NULL, "ascii", NULL, PUZZLE_ANY, N_("draw with ASCII characters only")},
    {NULL, "no-mouse", NULL, PUZZLE_ANY, N_("leave the mouse to the terminal")},
    {NULL, "no-animation", NULL, PUZZLE_ANY, N_("move tiles without gliding")},
    {NULL, "hover", NULL, PUZZLE_BOARDS, N_("slide a tile when the pointer enters it")},
    {N_("New puzzles:"), "seed", "N", PUZZLE_ANY, N_("make the same puzzle every time")},
    {NULL, "size", "ROWSxCOLUMNS", PUZZLE_ANY,
     N_("boards from 2x2 to 100x100, grids to 10000x10000")},
    {NULL, "difficulty", "LEVEL", PUZZLE_BOARDS, N_("random, easy, medium or hard")},
    {NULL, "distance", "N", PUZZLE_BOARDS, N_("a board exactly N moves from the goal")},
    {NULL, "daily", NULL, PUZZLE_BOARDS, N_("the board of the day (UTC)")},
    {NULL, "count", "N", PUZZLE_BOARDS, N_("write N boards")},
    {NULL, "distinct", NULL, PUZZLE_BOARDS, N_("write no board twice")},
    {NULL, "min", "N", PUZZLE_GRID, N_("the smallest value in a grid (default 1)")},
    {NULL, "max", "N", PUZZLE_GRID, N_("the largest value in a grid (default 1000)")},
    {NULL, "shape", "SHAPE", PUZZLE_GRID, N_("the only winner, as letter and turn: I0, T90, L270")},
    {N_("Solving:"), "format", "FORMAT", PUZZLE_ANY,
     N_("judge (the default) or json; for grids also picture;\nfor boards also length, moves or "
        "gap-moves; for judge and records, json or csv")},
    {NULL, "goal", "GOAL", PUZZLE_BOARDS, N_("standard, blank-first, snail, or a board")},
    {NULL, "method", "METHOD", PUZZLE_BOARDS, N_("solve as a person does: by rows, or by fringe")},
    {NULL, "optimal", NULL, PUZZLE_BOARDS, N_("search until the answer is proved shortest")},
    {NULL, "threads", "N", PUZZLE_ANY, N_("use N threads (default: all cores)")},
    {N_("Judging:"), "problem", "NUMBER", PUZZLE_ANY,
     N_("14500 for tetromino; 25140 or 1525 for kliza")},
    {NULL, "show", NULL, PUZZLE_ANY, N_("show the mistake on screen")},
    {NULL, "time-limit", "SECONDS", PUZZLE_ANY, N_("processor time for each case")},
    {NULL, "memory-limit", "MB", PUZZLE_ANY, N_("memory for each case")},
    {NULL, "sandbox", NULL, PUZZLE_ANY, N_("build and run under bubblewrap")},
    {NULL, "export", "FOLDER", PUZZLE_ANY, N_("write the cases as .in and .ans files")},
    {N_("Rendering, and code:"), "output", "OUT", PUZZLE_ANY,
     N_("also -o: .svg, .html, .cast, .txt, .png, .gif or .mp4")},
    {NULL, "screen", "COLUMNSxROWS", PUZZLE_ANY, N_("the picture's size (default 100x30)")},
    {NULL, "light", NULL, PUZZLE_ANY, N_("draw on white")},
    {NULL, "language", "NAME", PUZZLE_ANY, N_("cpp, python or java")},
    {"", "help", NULL, PUZZLE_ANY, N_("show this help and exit")},
    {NULL, "version", NULL, PUZZLE_ANY, N_("show the version and exit")},
};

enum { HELP_COLUMN = 24 };

void OptionTable_describe(Buffer *text) {
  for (int i = 0; i < OPTIONS; i++) {
    const OptionRow *row = &OPTION_TABLE[i];
    if (row->heading)
      Buffer_printf(text, row->heading[0] ? "\n%s\n" : "\n%s",
                    row->heading[0] ? _(row->heading) : "");
    Buffer_printf(
        text, "%-*s", HELP_COLUMN,
        PHRASE("  --%s%s%s", row->name, row->value ? "=" : "", row->value ? row->value : ""));
    for (const char *c = _(row->help); *c; c++)
      Buffer_printf(text, "%c%*s", *c, *c == '\n' ? HELP_COLUMN : 0, "");
    Buffer_add_char(text, '\n');
  }
}
