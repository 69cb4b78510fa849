/* solve: a shortest solution of each board, or the one that a person would find. */
#include <stdlib.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "kliza/human_method/advice.h"
#include "kliza/solve/two_way_bfs.h"
#include "kliza/text/notation.h"
#include "puzzles/kliza/puzzle.h"

typedef struct {
  const Options *options;
  Solver *solver;
  Solution solution;
  Board board, goal;
  HumanPlan plan; /* empty unless a person's method is asked for */
  int *stage_ends;
  Buffer text;
} Run;

static Phrase describe_search(const Progress *progress, Micros spent) {
  return Format_phrase(P_("At least %d move. Boards a second: %s",
                          "At least %d moves. Boards a second: %s", progress->bound),
                       progress->bound,
                       COUNT(progress->done * 1000 / max_i64(spent / MILLISECOND, 1)));
}

SolveStatus Meter_solve(Solver *solver, const Board *board, const Board *goal, Solution *solution) {
  Meter meter = {.describe = describe_search};
  if (Board_cells(board) > TWO_WAY_BFS_MOST_CELLS)
    Meter_start(&meter);
  SolveStatus status =
      Solver_solve(solver, board, goal, solution, meter.is_shown ? &meter.progress : NULL);
  Meter_stop(&meter);
  return status;
}

static void write_stages(Run *run) {
  Buffer *text = &run->text;
  Buffer_add_text(text, ",\"stages\":[");
  for (int i = 0; i < run->plan.count; i++) {
    const HumanStage *stage = &run->plan.stages[i];
    int first = i > 0 ? run->stage_ends[i - 1] : 0;
    Buffer_add_text(text, i > 0 ? ",{\"tiles\":[" : "{\"tiles\":[");
    for (int j = 0; j < stage->count; j++)
      Buffer_printf(text, j > 0 ? ",%d" : "%d", stage->tiles[j]);
    Buffer_printf(text, "],\"start\":%d,\"length\":%d}", first, run->stage_ends[i] - first);
  }
  Buffer_add_char(text, ']');
}

static SolveStatus solve_by_hand(Run *run) {
  if (!Board_solvable(&run->board, &run->goal))
    return SOLVE_UNSOLVABLE;
  Homes homes;
  Board_homes(&run->goal, &homes);
  run->solution.lower_bound = Board_manhattan(&run->board, &homes);
  run->solution.path.length = 0;
  Advice_solve(&run->plan, &run->board, &run->solution.path, run->stage_ends);
  return SOLVE_DONE;
}

static bool set_goal(Run *run, Error *error) {
  const Options *options = run->options;
  if (!Goal_resolve(&run->goal, &KlizaOptions_of(options)->goal, run->board.rows,
                    run->board.columns, error))
    return false;
  if (KlizaOptions_of(options)->method < 0)
    return true;
  if (!HumanPlan_make(&run->plan, &run->goal, (HumanMethod)KlizaOptions_of(options)->method)) {
    run->goal.rows = 0;
    return Error_set(error, "%s", HumanPlan_refusal());
  }
  free(run->stage_ends);
  run->stage_ends = Memory_new((size_t)run->plan.count, sizeof *run->stage_ends);
  return true;
}

static void write_solution(Run *run) {
  Buffer *text = &run->text;
  const Path *path = &run->solution.path;
  switch (run->options->format) {
  case FORMAT_JSON:
    Buffer_printf(text, "{\"length\":%d,\"tiles\":[", path->length);
    Notation_tiles(&run->board, path, ',', text);
    Buffer_add_text(text, "],\"moves\":\"");
    Notation_tile_moves(path, text);
    Buffer_printf(text, "\",\"optimal\":%s,\"lower_bound\":%d,\"solvable\":true",
                  Solution_is_shortest(&run->solution) ? "true" : "false",
                  run->solution.lower_bound);
    if (run->plan.count > 0)
      write_stages(run);
    Buffer_add_char(text, '}');
    break;
  case FORMAT_MOVES: Notation_tile_moves(path, text); break;
  case FORMAT_GAP_MOVES: Notation_gap_moves(path, text); break;
  default:
    Buffer_add_number(text, path->length);
    if (run->options->format == FORMAT_LENGTH || path->length == 0)
      break;
    Buffer_add_char(text, '\n');
    Notation_tiles(&run->board, path, ' ', text);
  }
  Buffer_add_char(text, '\n');
}

static Status answer(Run *run, const char *name, int line) {
  Error note;
  Status status = STATUS_ANSWERED;
  bool by_hand = run->plan.count > 0;
  SolveStatus solved = by_hand ? solve_by_hand(run)
                               : Meter_solve(run->solver, &run->board, &run->goal, &run->solution);
  if (solved == SOLVE_DONE) {
    write_solution(run);
    if (by_hand || Solution_is_shortest(&run->solution))
      return status;
    Error_at(&note, line, 1,
             P_("this answer of %d move is not proved shortest; the lower bound is %d (--optimal "
                "searches for the proof)",
                "this answer of %d moves is not proved shortest; the lower bound is %d (--optimal "
                "searches for the proof)",
                run->solution.path.length),
             run->solution.path.length, run->solution.lower_bound);
  } else {
    Buffer_add_text(&run->text, run->options->format == FORMAT_JSON
                                    ? "{\"length\":-1,\"tiles\":[],\"moves\":\"\",\"optimal\":"
                                      "false,\"lower_bound\":-1,\"solvable\":false}\n"
                                    : "-1\n");
    Error_at(&note, line, 1, _("this board is unsolvable. %s %s"),
             Goal_explain_unsolvable(&run->board, &run->goal).text,
             Goal_suggest_others(&run->board).text);
    status = STATUS_NO_ANSWER;
  }
  Output_flush(&run->text);
  Output_trouble(&note, name);
  return status;
}

static Status solve_list(Run *run, const BoardList *list, const char *name) {
  Status status = STATUS_ANSWERED;
  for (int i = 0; i < list->count; i++) {
    BoardList_get(list, i, &run->board);
    Error error;
    if (!Board_same_size(&run->board, &run->goal) && !set_goal(run, &error)) {
      error.line = list->entries[i].line;
      error.column = 1;
      return Output_trouble(&error, name);
    }
    Solver_expect(run->solver, list->count - 1 - i);
    status = Status_worse(status, answer(run, name, list->entries[i].line));
    /* Slow answers are shown as they come. */
    if (!(Board_cells(&run->board) > TWO_WAY_BFS_MOST_CELLS ? Output_flush
                                                            : Output_flush_if_large)(&run->text))
      break;
  }
  return status;
}

static Status solve_file(Run *run, const char *argument) {
  Puzzle puzzle;
  Error error;
  if (!Puzzle_load(&puzzle, argument, read_as(&KLIZA_PUZZLE), NULL, &error))
    return Output_trouble(&error, Puzzle_source_name(argument));
  Output_notes(&puzzle.notes, Puzzle_source_name(argument));
  Status status = solve_list(run, Puzzle_boards(&puzzle), Puzzle_source_name(argument));
  Puzzle_free(&puzzle);
  Output_flush(&run->text);
  return status;
}

Status Boards_solve(const Options *options) {
  Run run = {.options = options, .solver = Solver_new(KlizaOptions_of(options)->solver)};
  Status status = options->argument_count ? STATUS_ANSWERED : solve_file(&run, "-");
  for (int i = 0; i < options->argument_count; i++)
    status = Status_worse(status, solve_file(&run, options->arguments[i]));
  Solver_free(run.solver);
  HumanPlan_free(&run.plan);
  free(run.stage_ends);
  Path_free(&run.solution.path);
  Buffer_free(&run.text);
  return status;
}
