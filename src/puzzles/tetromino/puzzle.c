#include "puzzles/tetromino/puzzle.h"

#include "base/i18n.h"
#include "text/number.h"

static bool read_grids(Source *source, void *data, Notes *notes, Error *error) {
  Grids *grids = data;
  GridList *list = &grids->list;
  if (!GridList_load(source, list, notes, error))
    return false;
  if (list->count > 1 && GridList_get(list, 0, &grids->first))
    return true;
  bool single = list->count == 1;
  if (single) {
    grids->first = list->items[0];
    list->count = 0;
  }
  GridList_free(list);
  return single || Error_out_of_memory(error);
}

static void free_grids(void *data) {
  Grids *grids = data;
  Grid_free(&grids->first);
  GridList_free(&grids->list);
}

static Phrase describe(const void *data) {
  const Grids *grids = data;
  int count = grids->list.count;
  return count > 1 ? Format_phrase(P_("The first of %s grid", "The first of %s grids", count),
                                   COUNT(count))
                   : Format_phrase(_("A %dx%d grid"), grids->first.rows, grids->first.columns);
}

static bool read_shape(const OptionParser *parser, TetrominoOptions *options) {
  const char *shapes[SHAPE_COUNT];
  for (int shape = 0; shape < SHAPE_COUNT; shape++)
    shapes[shape] = SHAPES[shape].name;
  options->shape = parser->given[OPTION_SHAPE] ? Shape_named(parser->given[OPTION_SHAPE]) : -1;
  return options->shape >= 0 ||
         Option_word(parser, OPTION_SHAPE, shapes, SHAPE_COUNT, &options->shape);
}

static bool read_options(const OptionParser *parser, void *data) {
  const Options *options = parser->options;
  TetrominoOptions *own = data;
  *own = (TetrominoOptions){.resumes = !options->names_seed,
                            .smallest = 1,
                            .largest = 1000,
                            .count = 1,
                            .distinct = parser->given[OPTION_DISTINCT]};
  if (options->puzzle == &TETROMINO_PUZZLE)
    own->size = (Spot){options->rows, options->columns};
  if (!Option_number(parser, OPTION_MIN, -NUMBER_LIMIT, NUMBER_LIMIT, &own->smallest) ||
      !Option_number(parser, OPTION_MAX, -NUMBER_LIMIT, NUMBER_LIMIT, &own->largest) ||
      !Option_number(parser, OPTION_COUNT, 1, 1000000, &own->count))
    return false;
  if (own->smallest > own->largest)
    return Error_set(parser->error, _("--min is %d, above --max, which is %d"), own->smallest,
                     own->largest);
  return read_shape(parser, own);
}

const PuzzleType TETROMINO_PUZZLE = {
    .name = TETROMINO_NAME,
    .noun = "grid",
    .algorithm = "DFS",
    .code = "dfs",
    .data_size = sizeof(Grids),
    .read = read_grids,
    .free_data = free_grids,
    .describe = describe,
    .own_options = OPTION(MIN) | OPTION(MAX) | OPTION(SHAPE) | OPTION(COUNT) | OPTION(DISTINCT),
    .own_formats = FORMAT(PICTURE),
    .least_side = 1,
    .most_side = GRID_MAX_SIDE,
    .options_size = sizeof(TetrominoOptions),
    .read_options = read_options,
    .solve = Grids_solve,
    .generate = Grids_generate,
    .check = Grids_check,
};
