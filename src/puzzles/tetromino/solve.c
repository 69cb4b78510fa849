/* solve: the largest sum of each grid, found as the text streams by. */
#include <inttypes.h>
#include <stdio.h>

#include "base/i18n.h"
#include "base/threads.h"
#include "puzzles/tetromino/puzzle.h"
#include "tetromino/answer/maximum.h"

static void write_json(const Placement *winner, Buffer *text) {
  Buffer_printf(text, "{\"sum\":%" PRId32 ",\"shape\":\"%s\",\"cells\":[", winner->sum,
                SHAPES[winner->shape].name);
  for (int i = 0; i < PIECE_CELLS; i++) {
    Spot cell = Placement_cell(winner, i);
    Buffer_printf(text, "%s[%d,%d]", i ? "," : "", cell.row, cell.column);
  }
  Buffer_add_text(text, "]}\n");
}

static int32_t value_at(const Stream *maximum, Spot spot) {
  return *Grid_cell(&maximum->band, (Spot){spot.row - maximum->band_top, spot.column});
}

static void end_line(Buffer *text) {
  while (text->bytes[text->length - 1] == ' ')
    text->length--;
  Buffer_add_char(text, '\n');
}

static void write_picture(const Stream *maximum, const Placement *winner, Buffer *text) {
  enum { AROUND = 2 };
  const Shape *shape = &SHAPES[winner->shape];
  Spot first = {max_int(winner->corner.row - AROUND, 0),
                max_int(winner->corner.column - AROUND, 0)};
  Spot end = {min_int(winner->corner.row + shape->rows + AROUND, maximum->rows),
              min_int(winner->corner.column + shape->columns + AROUND, maximum->band.columns)};
  int margin = Format_digits(end.row - 1);
  int width = Format_digits(end.column - 1);
  for (int row = first.row; row < end.row; row++)
    for (int column = first.column; column < end.column; column++)
      width = max_int(width, Format_digits(value_at(maximum, (Spot){row, column})));

  Buffer_printf(text, "%s:", shape->name);
  for (int i = 0; i < PIECE_CELLS; i++)
    Buffer_printf(text, "%s %" PRId32, i ? " +" : "", value_at(maximum, Placement_cell(winner, i)));
  Buffer_printf(text, " = %" PRId32 "\n%*s |", winner->sum, margin, "");
  for (int column = first.column; column < end.column; column++)
    Buffer_printf(text, " %*d ", width, column);
  end_line(text);
  for (int i = -margin - 1; i <= (end.column - first.column) * (width + 2); i++)
    Buffer_add_char(text, i == 0 ? '+' : '-');
  end_line(text);
  for (int row = first.row; row < end.row; row++) {
    Buffer_printf(text, "%*d |", margin, row);
    for (int column = first.column; column < end.column; column++) {
      Spot spot = {row, column};
      Buffer_printf(text, Placement_covers(winner, spot) ? "[%*" PRId32 "]" : " %*" PRId32 " ",
                    width, value_at(maximum, spot));
    }
    end_line(text);
  }
}

static void write_answer(const Stream *maximum, OutputFormat format, Buffer *text) {
  if (format == FORMAT_JUDGE) {
    Buffer_add_number(text, maximum->sum);
    Buffer_add_char(text, '\n');
    return;
  }
  Placement winner = Stream_winner(maximum);
  if (format == FORMAT_JSON) {
    write_json(&winner, text);
    return;
  }
  if (text->length > 0)
    Buffer_add_char(text, '\n');
  write_picture(maximum, &winner, text);
}

static Status answer_next(GridReader *grids, const Options *options, const char *name, Buffer *text,
                          Buffer *remarks) {
  bool shares = (options->threads ? options->threads : Threads_available()) > 1;
  Stream maximum;
  Error error;
  Status status = STATUS_ANSWERED;
  if (!Maximum_next(&maximum, grids, shares ? MAXIMUM_WORTH_SHARING : INT64_MAX, &error)) {
    status = Output_trouble(&error, name);
  } else if (maximum.sum == NO_SUM) {
    int line = grids->count > 1 || grids->has_more ? grids->line : 0;
    Error_at(&error, line, 1, _("no tetromino fits a %dx%d grid"), maximum.rows,
             maximum.band.columns);
    Buffer_printf(remarks, "%s\n", Error_describe(&error, name).text);
    status = STATUS_NO_ANSWER;
  } else {
    write_answer(&maximum, options->format, text);
  }
  Stream_free(&maximum);
  return status;
}

/* The answers wait for the end of the file, so that one that is refused prints none. */
static Status solve_file(const Options *options, const char *path) {
  const char *name = Puzzle_source_name(path);
  Error error;
  Source source;
  if (!Source_open(&source, path, NULL, &error))
    return Output_trouble(&error, name);
  Reader reader;
  Reader_init(&reader, &source);
  GridReader grids = {.reader = &reader};
  Buffer text = {0};
  Buffer remarks = {0};
  Status status = answer_next(&grids, options, name, &text, &remarks);
  while (status != STATUS_TROUBLE && grids.has_more)
    status = Status_worse(status, answer_next(&grids, options, name, &text, &remarks));
  if (status != STATUS_TROUBLE) {
    Output_notes(&reader.notes, name);
    fputs(Buffer_text(&remarks), stderr);
    Output_flush(&text);
  }
  Buffer_free(&remarks);
  Buffer_free(&text);
  Reader_free(&reader);
  Source_close(&source);
  return status;
}

Status Grids_solve(const Options *options) {
  Status status = options->argument_count ? STATUS_ANSWERED : solve_file(options, "-");
  for (int i = 0; i < options->argument_count; i++)
    status = Status_worse(status, solve_file(options, options->arguments[i]));
  return status;
}
