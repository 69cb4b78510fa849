#include "command/options.h"

#include <string.h>

#include "base/i18n.h"

const OptionRow OPTION_TABLE[OPTIONS] = {
    {N_("On screen:"), "view", "VIEW",
     N_("tetromino: search, shapes, result or play;\nkliza: play, solution, bfs, review or "
        "records;\neither: race, for an experiment")},
    {NULL, "zoom", "ZOOM", N_("how to see a search: step, tree or map")},
    {NULL, "step", "N", N_("open the search at this step: a number, or end")},
    {NULL, "experiment", "NAME",
     N_("tetromino: no-t, never-unmark, prune or branch;\nkliza: no-seen, stack, both-ends or "
        "a-star")},
    {NULL, "projector", NULL, N_("use the projector layout")},
    {NULL, "play", NULL, N_("start the search or replay running")},
    {NULL, "resume", NULL, N_("continue the saved game")},
    {NULL, "theme", "THEME", N_("standard, high-contrast, dark or light")},
    {NULL, "ascii", NULL, N_("draw with ASCII characters only")},
    {NULL, "no-mouse", NULL, N_("leave the mouse to the terminal")},
    {NULL, "no-animation", NULL, N_("move tiles without gliding")},
    {NULL, "hover", NULL, N_("slide a tile when the pointer enters it")},
    {N_("New puzzles:"), "seed", "N", N_("make the same puzzle every time")},
    {NULL, "size", "ROWSxCOLUMNS", N_("boards from 2x2 to 100x100, grids to 10000x10000")},
    {NULL, "difficulty", "LEVEL", N_("random, easy, medium or hard")},
    {NULL, "distance", "N", N_("a board exactly N moves from the goal")},
    {NULL, "daily", NULL, N_("the board of the day (UTC)")},
    {NULL, "count", "N", N_("write N puzzles")},
    {NULL, "distinct", NULL, N_("write no puzzle twice")},
    {NULL, "min", "N", N_("the smallest value in a grid (default 1)")},
    {NULL, "max", "N", N_("the largest value in a grid (default 1000)")},
    {NULL, "shape", "SHAPE", N_("the only winner, as letter and turn: I0, T90, L270")},
    {N_("Solving:"), "format", "FORMAT",
     N_("how to write it; each command's --help lists its formats")},
    {NULL, "goal", "GOAL", N_("standard, blank-first, snail, or a board")},
    {NULL, "method", "METHOD", N_("solve as a person does: rows or fringe")},
    {NULL, "optimal", NULL, N_("search until the answer is proved shortest")},
    {NULL, "threads", "N", N_("solve and judge on N threads (default: all cores)")},
    {N_("Judging:"), "problem", "NUMBER", N_("14500 for tetromino; 25140 or 1525 for kliza")},
    {NULL, "show", NULL, N_("show the mistake on screen")},
    {NULL, "time-limit", "SECONDS", N_("processor time for each case")},
    {NULL, "memory-limit", "MB", N_("memory for each case")},
    {NULL, "sandbox", NULL, N_("build and run under bubblewrap")},
    {NULL, "pypy", NULL, N_("run Python with pypy3")},
    {NULL, "report", "FOLDER", N_("mark a class: write class.csv and feedback")},
    {NULL, "export", "FOLDER", N_("write the cases as .in and .ans files")},
    {NULL, "kattis", "FOLDER", N_("write the problem as a Kattis package")},
    {N_("Rendering, and code:"), "output", "OUT",
     N_("also -o: .svg, .html, .cast, .txt, .png, .gif or .mp4")},
    {NULL, "screen", "COLUMNSxROWS", N_("the picture's size (default 100x30)")},
    {NULL, "light", NULL, N_("draw on white")},
    {NULL, "program", "PROGRAM", N_("film your own program, as watch shows it")},
    {NULL, "language", "NAME", N_("real code: cpp, python or java")},
    {NULL, "starter", NULL, N_("print a skeleton to fill in and watch")},
    {"", "help", NULL, N_("show this help and exit")},
    {NULL, "version", NULL, N_("show the version and exit")},
};

bool Option_refuse(const OptionParser *parser, OptionName name, const char *expected) {
  return Error_set(parser->error, _("invalid value '%s' for --%s; expected %s"),
                   parser->given[name], OPTION_TABLE[name].name, expected);
}

bool Option_number(const OptionParser *parser, OptionName name, int low, int high, int *value) {
  int64_t number = *value;
  if (parser->given[name] && !Format_parse(parser->given[name], low, high, &number))
    return Option_refuse(parser, name, PHRASE(_("a number from %d to %d"), low, high));
  *value = (int)number;
  return true;
}

bool Option_word(const OptionParser *parser, OptionName name, const char *const *words, int count,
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
  return Option_refuse(parser, name, expected.text);
}
