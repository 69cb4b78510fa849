#include "tetromino/verdict.h"

#include <stdlib.h>

#include "base/format.h"
#include "base/memory.h"
#include "text/number.h"
#include "text/reader.h"

/* A sum may be beyond the limit of a cell, and a wrong one may be anything. */
static bool read_sum(const Row *row, int index, int64_t *sum, Error *error) {
  int32_t value;
  if (Number_read(row, index, &value, error)) {
    *sum = value;
    return true;
  }
  return Format_parse(Field_excerpt(&row->fields[index]).text, INT64_MIN, INT64_MAX, sum);
}

static bool add_row(GridAnswers *list, const Row *row, bool is_plain, Error *error) {
  if (!Memory_reserve(&list->answers, &list->capacity, (size_t)list->count + (size_t)row->count,
                      sizeof(GridAnswer)))
    return Error_out_of_memory(error);
  for (int i = 0; i < row->count; i++) {
    GridAnswer *answer = &list->answers[list->count++];
    answer->place = row->fields[i].place;
    if (!read_sum(row, i, &answer->sum, error))
      return false;
    answer->is_plain = is_plain;
  }
  return true;
}

bool GridAnswers_read(GridAnswers *list, Passage text, Error *error) {
  *list = (GridAnswers){0};
  Source source;
  Source_from_memory(&source, text.at, Passage_length(text));
  Reader reader;
  Reader_init(&reader, &source);
  ReadStatus status = Reader_next(&reader, error);
  bool is_plain = Passage_is_plain_numbers(text);
  while (status == READ_ROW && add_row(list, &reader.row, is_plain, error))
    status = Reader_next(&reader, error);
  Reader_free(&reader);
  Source_close(&source);
  return status == READ_END;
}

void GridAnswers_free(GridAnswers *list) {
  free(list->answers);
  *list = (GridAnswers){0};
}

SumVerdict SumVerdict_of(const GridAnswer *answer, int32_t largest, bool must_be_plain) {
  if (largest == NO_SUM)
    return answer ? SUM_WRONGLY_GIVEN : SUM_RIGHTLY_MISSING;
  if (!answer)
    return SUM_IS_MISSING;
  if (answer->sum != largest)
    return answer->sum < largest ? SUM_IS_TOO_LOW : SUM_IS_TOO_HIGH;
  return must_be_plain && !answer->is_plain ? SUM_BREAKS_LAYOUT : SUM_IS_LARGEST;
}
