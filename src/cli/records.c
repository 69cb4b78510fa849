/* The history of games and matches, oldest first, as CSV or JSON. It only reads. */
#include <inttypes.h>
#include <stdlib.h>
#include <time.h>

#include "base/memory.h"
#include "base/quoting.h"
#include "cli/commands.h"
#include "kliza/text/notation.h"
#include "store/records.h"
#include "store/saved_game.h"

typedef enum {
  FIELD_PUZZLE,
  FIELD_DATE,
  FIELD_RESULT,
  FIELD_ROWS,
  FIELD_COLUMNS,
  FIELD_GOAL,
  FIELD_ASSISTED,
  FIELD_MILLISECONDS,
  FIELD_TILES,
  FIELD_MULTI_TILE_MOVES,
  FIELD_PAR,
  FIELD_PACE,
  FIELD_BOARD,
  FIELD_MOVES,
  FIELD_TIMES,
  FIELD_SCORE,
  FIELDS
} Column;

typedef enum { AS_TEXT, AS_LITERAL, AS_LIST } Form;

static const struct {
  const char *name;
  Form form;
} COLUMNS[FIELDS] = {
    {"puzzle", AS_TEXT},         {"date", AS_TEXT},
    {"result", AS_TEXT},         {"rows", AS_LITERAL},
    {"columns", AS_LITERAL},     {"goal", AS_TEXT},
    {"assisted", AS_LITERAL},    {"milliseconds", AS_LITERAL},
    {"tiles_moved", AS_LITERAL}, {"multi_tile_moves", AS_LITERAL},
    {"par", AS_LITERAL},         {"tiles_per_second", AS_LITERAL},
    {"board", AS_TEXT},          {"moves", AS_TEXT},
    {"move_times", AS_LIST},     {"score", AS_LITERAL},
};

typedef struct {
  bool is_json, has_rows;
  Buffer cells[FIELDS]; /* of the next row; empty where a value is unknown or does not apply */
  Buffer text;
} Table;

static void write_cell(Table *table, Column field) {
  const Buffer *cell = &table->cells[field];
  Form form = COLUMNS[field].form;
  if (table->is_json)
    Buffer_printf(&table->text, "\"%s\":", COLUMNS[field].name);
  if (cell->length == 0)
    Buffer_add_text(&table->text, table->is_json ? "null" : "");
  else if (form == AS_LITERAL)
    Buffer_add_text(&table->text, cell->bytes);
  else if (form == AS_LIST && table->is_json)
    Buffer_printf(&table->text, "[%s]", cell->bytes);
  else
    (table->is_json ? Quoting_json : Quoting_csv)(&table->text, cell->bytes, cell->length);
}

static void write_row(Table *table, const char *puzzle, int64_t seconds, const char *result) {
  char date[32] = "";
  time_t when = (time_t)seconds;
  struct tm universal;
  if (gmtime_r(&when, &universal))
    strftime(date, sizeof date, "%Y-%m-%dT%H:%M:%SZ", &universal);
  Buffer_add_text(&table->cells[FIELD_PUZZLE], puzzle);
  Buffer_add_text(&table->cells[FIELD_DATE], date);
  Buffer_add_text(&table->cells[FIELD_RESULT], result);
  if (table->is_json)
    Buffer_add_text(&table->text, table->has_rows ? ",\n{" : "\n{");
  for (Column field = FIELD_PUZZLE; field < FIELDS; field++) {
    Buffer_add_text(&table->text, field > FIELD_PUZZLE ? "," : "");
    write_cell(table, field);
    Buffer_clear(&table->cells[field]);
  }
  Buffer_add_text(&table->text, table->is_json ? "}" : "\n");
  table->has_rows = true;
}

static void write_game(Table *table, const Record *record, const Game *game) {
  Buffer *cells = table->cells;
  Buffer_add_number(&cells[FIELD_ROWS], game->start.rows);
  Buffer_add_number(&cells[FIELD_COLUMNS], game->start.columns);
  SavedGame_write_goal(&game->goal, &cells[FIELD_GOAL]);
  Buffer_add_text(&cells[FIELD_ASSISTED], game->assisted ? "true" : "false");
  Buffer_add_number(&cells[FIELD_MILLISECONDS], game->milliseconds);
  Buffer_add_number(&cells[FIELD_TILES], game->cursor);
  Buffer_add_number(&cells[FIELD_MULTI_TILE_MOVES], Game_multi_tile_moves(game));
  if (record->par > 0)
    Buffer_add_number(&cells[FIELD_PAR], record->par);
  if (game->milliseconds > 0)
    Buffer_printf(&cells[FIELD_PACE], "%.3f", 1000.0 * game->cursor / (double)game->milliseconds);
  Notation_board(&game->start, &cells[FIELD_BOARD]);
  Notation_tile_moves(&game->moves, &cells[FIELD_MOVES]);
  /* Without spaces, a spreadsheet could take the list for one number. */
  const char *separator = table->is_json ? "," : " ";
  for (int i = 0; i < game->cursor && Game_has_times(game, game->cursor); i++)
    Buffer_printf(&cells[FIELD_TIMES], "%s%" PRId64, i > 0 ? separator : "", game->made_at[i]);
  write_row(table, "kliza", record->when, record->abandoned ? "abandoned" : "solved");
}

static void write_score(Table *table, const Score *score) {
  Buffer_add_number(&table->cells[FIELD_SCORE], score->points);
  write_row(table, "tetromino", score->when, score->is_interim ? "best-so-far" : "finished");
}

/* A game whose moves do not replay is counted among the damaged lines. */
static void write_history(Table *table, Records *records) {
  Game *game = Memory_new(1, sizeof *game);
  int scores = 0;
  for (int i = 0; i < records->count && Output_flush_if_large(&table->text); i++) {
    while (scores < records->score_count && records->scores[scores].when < records->items[i].when)
      write_score(table, &records->scores[scores++]);
    if (Records_game(records, i, game))
      write_game(table, &records->items[i], game);
    else
      records->damaged_lines++;
  }
  while (scores < records->score_count)
    write_score(table, &records->scores[scores++]);
  Game_free(game);
  free(game);
}

static void warn(const char *text) {
  Error error;
  Error_set(&error, "%s", text);
  if (text[0])
    Output_trouble(&error, PACKAGE);
}

Status Command_records(const Options *options) {
  Records records = {0};
  Phrase problem = {""};
  Records_load(&records, &problem);
  Table table = {.is_json = options->format == FORMAT_JSON};
  if (table.is_json)
    Buffer_add_char(&table.text, '[');
  for (int i = 0; i < FIELDS && !table.is_json; i++)
    Buffer_printf(&table.text, "%s%c", COLUMNS[i].name, i + 1 < FIELDS ? ',' : '\n');
  write_history(&table, &records);
  if (table.is_json)
    Buffer_add_text(&table.text, "\n]\n");
  Output_flush(&table.text);
  warn(problem.text);
  warn(Records_shortfall(&records).text);
  Status status = records.incomplete ? STATUS_TROUBLE : STATUS_ANSWERED;
  for (int i = 0; i < FIELDS; i++)
    Buffer_free(&table.cells[i]);
  Buffer_free(&table.text);
  Records_free(&records);
  return status;
}
