/* A number alone on its line may be a count, one tile or a whole answer, and a blank line may part
 * answers or be one. So each separator is tried, and the boards judge between them. */
#include "kliza/text/answer_sheet.h"

#include "base/i18n.h"

enum { BOARDS_TRIED = 1000 };

typedef struct {
  Passage text;
  enum { LINE_NONE, LINE_NUMBER, LINE_UNSOLVABLE, LINE_MOVES } kind;
  int32_t number;
  int items;
} Line;

static bool is_comment(Passage line) {
  line = Passage_trimmed(line);
  return line.at < line.end && *line.at == '#';
}

static Passage take_line(Passage *rest) {
  Passage line = Passage_take_line(rest);
  while (is_comment(line))
    line = Passage_take_line(rest);
  return line;
}

static Line take_filled_line(Passage *rest) {
  Line line = {.text = take_line(rest), .kind = LINE_MOVES};
  while (Passage_is_blank(line.text) && rest->at < rest->end)
    line.text = take_line(rest);
  AnswerItems items;
  Error ignored;
  bool read = AnswerItems_read(&items, line.text, &ignored);
  line.items = items.count;
  if (Passage_is_blank(line.text)) {
    line.kind = LINE_NONE;
  } else if (items.negative) {
    line.kind = LINE_UNSOLVABLE;
  } else if (read && AnswerItems_are_one_number(&items)) {
    line.kind = LINE_NUMBER;
    line.number = items.values[0];
  }
  AnswerItems_free(&items);
  return line;
}

/* `rest` is what follows the line, and `listed` how many moves came before it. */
static bool belongs(Separator separator, const Line *line, Passage rest, int32_t count,
                    int64_t listed) {
  if (line->kind == LINE_NONE || line->kind == LINE_UNSOLVABLE)
    return false;
  if (separator == PART_AFTER_COUNT)
    return listed < count;
  return line->kind == LINE_MOVES || (listed == 0 && count > 0 && line->number > 0 &&
                                      take_filled_line(&rest).kind != LINE_MOVES);
}

static Passage take_counted(Passage *rest, Separator separator) {
  Line first = take_filled_line(rest);
  Passage answer = first.text;
  for (int64_t listed = 0; first.kind == LINE_NUMBER;) {
    Passage after = *rest;
    Line line = take_filled_line(&after);
    if (!belongs(separator, &line, after, first.number, listed))
      break;
    listed += line.items;
    answer.end = line.text.end;
    *rest = after;
  }
  return answer;
}

static Passage take_paragraph(Passage *rest) {
  Passage answer = take_line(rest);
  for (Passage line = take_line(rest); !Passage_is_blank(line); line = take_line(rest))
    answer.end = line.end;
  return answer;
}

Passage AnswerSheet_next(AnswerSheet *sheet) {
  Passage *rest = &sheet->rest;
  switch (sheet->separator) {
  case PART_AT_COUNTS:
  case PART_AFTER_COUNT: return take_counted(rest, sheet->separator);
  case PART_FILLED_LINES: return take_filled_line(rest).text;
  case PART_ALL_LINES: return take_line(rest);
  case PART_PARAGRAPHS: return take_paragraph(rest);
  case PART_NOWHERE: break;
  }
  Passage all = *rest;
  rest->at = rest->end;
  return all;
}

typedef struct {
  int sensible;     /* answers that solve their board, if only with a mistake */
  int counted;      /* those that do it under a true count */
  int mismatch;     /* between the numbers of answers and of boards */
  int surplus_line; /* of the first answer too many, or 0 */
} Fit;

static void try_answer(Fit *fit, Passage text, AnswerForm form, const Board *board,
                       const GoalChoice *choice) {
  Board goal;
  Error ignored;
  if (!Goal_resolve(&goal, choice, board->rows, board->columns, &ignored))
    return;
  Answer answer;
  Answer_read(&answer, text, form, board, &goal, &ignored);
  bool solves = Answer_solves(&answer, &goal);
  fit->sensible += solves || answer.mistake != MISTAKE_NONE ||
                   (answer.kind == ANSWER_UNSOLVABLE && !Board_solvable(board, &goal));
  Passage_take_line(&text);
  fit->counted += solves && answer.claimed == answer.path.length && !Passage_is_blank(text);
  Path_free(&answer.path);
}

static bool is_better(Fit a, Fit b) {
  if (a.sensible != b.sensible)
    return a.sensible > b.sensible;
  return a.counted != b.counted ? a.counted > b.counted : a.mismatch < b.mismatch;
}

static Fit fit_of(AnswerSheet sheet, AnswerForm form, const BoardList *boards,
                  const GoalChoice *goal) {
  Fit fit = {0};
  for (int i = 0; i < boards->count; i++) {
    fit.mismatch += sheet.rest.at == sheet.rest.end;
    Passage text = AnswerSheet_next(&sheet);
    Board board;
    BoardList_get(boards, i, &board);
    if (i < BOARDS_TRIED)
      try_answer(&fit, text, form, &board, goal);
  }
  while (sheet.rest.at < sheet.rest.end) {
    Passage text = AnswerSheet_next(&sheet);
    fit.mismatch += !Passage_is_blank(text);
    if (!Passage_is_blank(text) && !fit.surplus_line)
      fit.surplus_line = text.line;
  }
  return fit;
}

bool AnswerSheet_open(AnswerSheet *sheet, Passage text, AnswerForm form, const BoardList *boards,
                      const GoalChoice *goal, Error *error) {
  *sheet = (AnswerSheet){text, PART_NOWHERE};
  if (boards->count == 1)
    return true;
  Fit best = {.sensible = -1};
  for (Separator separator = PART_AT_COUNTS; separator < PART_NOWHERE; separator++) {
    if (form == EXPECT_LENGTH && separator != PART_FILLED_LINES)
      continue;
    Fit fit = fit_of((AnswerSheet){text, separator}, form, boards, goal);
    if (is_better(fit, best)) {
      best = fit;
      sheet->separator = separator;
    }
    if (best.mismatch == 0 && best.sensible == min_int(boards->count, BOARDS_TRIED))
      break;
  }
  return !best.surplus_line ||
         Error_at(error, best.surplus_line, 1, _("this is one answer too many; expected %d"),
                  boards->count);
}
