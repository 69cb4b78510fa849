#include <inttypes.h>
#include <string.h>

#include "base/i18n.h"
#include "base/threads.h"
#include "cli/solve.h"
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

static void print_answer(const Stream *maximum, OutputFormat format) {
  Buffer text = {0};
  if (format == FORMAT_JUDGE) {
    Buffer_add_number(&text, maximum->sum);
    Buffer_add_char(&text, '\n');
  } else {
    Placement winner = Stream_winner(maximum);
    if (format == FORMAT_JSON)
      write_json(&winner, &text);
    else
      write_picture(maximum, &winner, &text);
  }
  Output_flush(&text);
  Buffer_free(&text);
}

static Status solve_file(const Options *options, const char *path) {
  const char *name = Puzzle_source_name(path);
  Error error;
  Source source;
  if (!Source_open(&source, path, NULL, &error))
    return Output_trouble(&error, name);
  Reader reader;
  Reader_init(&reader, &source);
  Stream maximum;
  bool shares = (options->solver.threads ? options->solver.threads : Threads_available()) > 1;
  bool read = Maximum_read(&maximum, &reader, shares ? MAXIMUM_WORTH_SHARING : INT64_MAX, &error);
  Reader_free(&reader);
  Source_close(&source);
  Status status = !read                   ? STATUS_TROUBLE
                  : maximum.sum == NO_SUM ? STATUS_NO_ANSWER
                                          : STATUS_ANSWERED;
  if (status == STATUS_NO_ANSWER)
    Error_set(&error, _("no tetromino fits a %dx%d grid"), maximum.rows, maximum.band.columns);
  if (status == STATUS_ANSWERED)
    print_answer(&maximum, options->format);
  else
    Output_trouble(&error, name);
  Stream_free(&maximum);
  return status;
}

Status Solve_grids(const Options *options) {
  Status status = options->argument_count ? STATUS_ANSWERED : solve_file(options, "-");
  for (int i = 0; i < options->argument_count; i++)
    status = Status_worse(status, solve_file(options, options->arguments[i]));
  return status;
}
