#include "judge/causes.h"

#include "base/i18n.h"

static const Cause CAUSES[CAUSE_KINDS] = {
    [CAUSE_NAMED_FILE] =
        {"named-file", "tilescope lesson io", false,
         N_("a line left in from testing. A judge gives the input on standard input.")},
    [CAUSE_EXIT_STATUS] = {"exit-status", "tilescope lesson io", false,
                           N_("main returns something other than 0.")},
    [CAUSE_FAILS_AFTERWARDS] =
        {"fails-afterwards", "tilescope lesson io", true,
         N_("it goes on to read more input, or to clean up, and fails there.")},
    [CAUSE_DEBUG_PRINT] = {"debug-print", "tilescope lesson io", true,
                           N_("debugging prints, a prompt, or a print inside a loop. A judge reads "
                              "all of standard output.")},
    [CAUSE_SAME_OUTPUT] = {"same-output", "tilescope lesson io", true,
                           N_("a fixed answer, input that is misread or never used, or a search "
                              "whose result is never found or never kept.")},
    [CAUSE_WRONG_STREAM] = {"wrong-stream", "tilescope lesson io", false,
                            N_("the answer is printed where only errors belong.")},
    [CAUSE_FRACTION] = {"fraction", "tilescope lesson io", false,
                        N_("the answer is kept or printed as a floating-point number.")},
    [CAUSE_AS_CHARACTER] =
        {"as-character", "tilescope lesson io", false,
         N_("a number is written as one character, as write(int) and putchar do.")},
    [CAUSE_INPUT_LAYOUT] =
        {"input-layout", "tilescope lesson io", false,
         N_("it expects the input to be laid out in another way than the problem's.")},
    [CAUSE_WRONG_DEPTH] =
        {"wrong-depth", "tilescope lesson dfs", true,
         N_("a depth that is off, or a cell that is added twice or left out of the sum.")},
    [CAUSE_FIVE_CELLS] = {"five-cells", "tilescope lesson dfs", false,
                          N_("the search goes one cell too deep.")},
    [CAUSE_WRONG_CELL_ADDED] = {"wrong-cell-added", "tilescope lesson dfs", true,
                                N_("a step adds the cell that it leaves, so the start is counted "
                                   "twice; or the extra step that makes a T is not marked.")},
    [CAUSE_SUM_NOT_RESTORED] =
        {"sum-not-restored", "tilescope lesson dfs", false,
         N_("a cell is added to the sum, and not taken off again before the next direction.")},
    [CAUSE_SUM_PILES_UP] =
        {"sum-piles-up", "tilescope lesson dfs", true,
         N_("a sum that is not reset for each piece, sums added where the largest should be kept, "
            "or a search that does not stop at four cells.")},
    [CAUSE_CELL_REUSED] = {"cell-reused", "tilescope lesson unmark", true,
                           N_("a cell that is not marked while the path is on it, often the first; "
                              "or a repeat in a table of shapes.")},
    [CAUSE_START_NOT_MARKED] = {"start-not-marked", "tilescope lesson unmark", false,
                                N_("a cell of the path is not marked, most often the start, so the "
                                   "path can step back on it.")},
    [CAUSE_PATH_NOT_MARKED] =
        {"path-not-marked", "tilescope lesson unmark", true,
         N_("cells on the path are not marked, or the marks are never checked.")},
    [CAUSE_START_STAYS_MARKED] = {"start-stays-marked", "tilescope lesson unmark", false,
                                  N_("the start cell stays marked after its search.")},
    [CAUSE_NEVER_UNMARKS] = {"never-unmarks", "tilescope lesson unmark", false,
                             N_("a cell stays marked after the search has left it.")},
    [CAUSE_UNMARKS_WRONG_CELL] =
        {"unmarks-wrong-cell", "tilescope lesson unmark", false,
         N_("on the way back it unmarks the cell that it is on, and not the one that it marked.")},
    [CAUSE_PATHS_CUT_SHORT] = {"paths-cut-short", "tilescope lesson unmark", true,
                               N_("a cell stays marked after the search has left it, or the "
                                  "directions or shapes after the first few are skipped.")},
    [CAUSE_PATHS_SHARE_MARKS] = {"paths-share-marks", "tilescope lesson unmark", false,
                                 N_("a BFS, whose marks let only one path reach each cell.")},
    [CAUSE_SHARED_MARKS] = {"shared-marks", "tilescope lesson unmark", true,
                            N_("the rows of visited are all one list, as [[False] * m] * n makes "
                               "them; or no step ever changes the row.")},
    [CAUSE_SHARED_ROWS] = {"shared-rows", "tilescope lesson io", false,
                           N_("the rows of the grid are all one list, as [[0] * m] * n makes them, "
                              "so each holds the last row read.")},
    [CAUSE_LEAVES_LOOP] =
        {"leaves-loop", "tilescope lesson bounds", false,
         N_("break or return in the loop over the directions, which skips those that are left.")},
    [CAUSE_ONE_DIRECTION] = {"one-direction", "tilescope lesson dfs", true,
                             N_("only one direction's result counts: a return inside the loop, or "
                                "a result overwritten without being compared.")},
    [CAUSE_ONLY_TS] = {"only-ts", "tilescope lesson dfs", true,
                       N_("the DFS's result is dropped, or it never adds up four cells, so only "
                          "the T check counts.")},
    [CAUSE_NO_T] = {"no-t", "tilescope lesson never-a-t", false,
                    N_("no T is ever scored. A path cannot fork, so a DFS never draws one, and the "
                       "T needs a check of its own.")},
    [CAUSE_T_NEEDS_FOUR] = {"t-needs-four", "tilescope lesson never-a-t", false,
                            N_("the T check asks for all four neighbours, or skips the border, "
                               "where three are enough.")},
    [CAUSE_T_WITH_FOUR] = {"t-with-four", "tilescope lesson never-a-t", false,
                           N_("the T check does not allow for a cell with four neighbours.")},
    [CAUSE_T_IS_PLUS] = {"t-is-plus", "tilescope lesson never-a-t", false,
                         N_("the T check adds all four neighbours, and takes none off.")},
    [CAUSE_T_DROPS_LARGEST] =
        {"t-drops-largest", "tilescope lesson never-a-t", false,
         N_("the T check takes off the largest of four neighbours, and not the smallest.")},
    [CAUSE_T_WITHOUT_CENTRE] = {"t-without-centre", "tilescope lesson never-a-t", false,
                                N_("the T check leaves the centre out of the sum.")},
    [CAUSE_WINDOW] =
        {"window", "tilescope tetromino --view shapes", false,
         N_("it takes any four cells of a 2x3 window, though some of those are not joined.")},
    [CAUSE_EXTRA_SHAPE] =
        {"extra-shape", "tilescope tetromino --view shapes", true,
         N_("an extra shape in a table, or four cells of a window that are not joined.")},
    [CAUSE_MISTYPED_SHAPE] = {"mistyped-shape", "tilescope tetromino --view shapes", false,
                              N_("a shape that is typed wrongly.")},
    [CAUSE_MISSING_SHAPE] = {"missing-shape", "tilescope tetromino --view shapes", true,
                             N_("a shape left out of a table, or typed wrongly.")},
    [CAUSE_MISSING_OR_BLOCKED] = {"missing-or-blocked", "tilescope tetromino --view shapes", true,
                                  N_("a shape left out of a table, or typed wrongly; or in a "
                                     "search, a mark that stays or a loop that ends early.")},
    [CAUSE_MISSING_TURNS] = {"missing-turns", "tilescope tetromino --view shapes", true,
                             N_("a turn, a mirror image or a direction that is never tried.")},
    [CAUSE_WRONG_DIRECTION] =
        {"wrong-direction", "tilescope lesson bounds", false,
         N_("the table of directions or neighbours has a wrong step in it, such as a diagonal.")},
    [CAUSE_INDEX_WRAPS] =
        {"index-wraps", "tilescope lesson bounds", false,
         N_("an index that runs past an edge, such as -1, and comes back on the other side.")},
    [CAUSE_OFF_BY_ONE] = {"off-by-one", "tilescope lesson bounds", false,
                          N_("a loop or a bounds check that is off by one.")},
    [CAUSE_EDGE] = {"edge", "tilescope lesson bounds", true,
                    N_("a loop or a bounds check that is off by one, or that gives up at the first "
                       "cell outside.")},
    [CAUSE_MARGIN] = {"margin", "tilescope lesson bounds", false,
                      N_("the loops stop early to leave room for the longest shape, so shorter "
                         "ones never reach the edge.")},
    [CAUSE_ROWS_AND_COLUMNS] =
        {"rows-and-columns", "tilescope lesson bounds", false,
         N_("rows and columns mixed up, in a loop, an index, a bounds check or the reading.")},
    [CAUSE_BEST_FORGOTTEN] =
        {"best-forgotten", "tilescope lesson dfs", true,
         N_("the best sum is reset inside a loop, or overwritten without being compared.")},
    [CAUSE_KEEPS_SMALLEST] =
        {"keeps-smallest", "tilescope lesson dfs", false,
         N_("the comparison is the wrong way round, so the smallest sum is kept.")},
    [CAUSE_FIRST_START_ONLY] =
        {"first-start-only", "tilescope lesson dfs", false,
         N_("the search starts only from the first cell, or the first row.")},
    [CAUSE_LARGEST_START_ONLY] = {"largest-start-only", "tilescope lesson dfs", false,
                                  N_("starting only from the largest cell.")},
    [CAUSE_GREEDY_STEP] =
        {"greedy-step", "tilescope lesson dfs", false,
         N_("each step takes only the largest neighbour, where it should try them all.")},
    [CAUSE_PRUNING] = {"pruning", "tilescope tetromino --view race --experiment prune", false,
                       N_("pruning that gives up on a path that could still win.")},
    [CAUSE_TIES] = {"ties", "tilescope lesson dfs", true,
                    N_("ties: equal numbers merge in a set, or a path is dropped for being no "
                       "better than an earlier one.")},
    [CAUSE_COMPARED_AS_TEXT] = {"compared-as-text", "tilescope lesson io", false,
                                N_("numbers sorted or compared as text, where 9 comes after 10.")},
    [CAUSE_JOINED_AS_TEXT] = {"joined-as-text", "tilescope lesson io", false,
                              N_("the values are still text, so + joins them.")},
    [CAUSE_LARGE_VALUES] = {"large-values", "tilescope lesson io", true,
                            N_("a type that is too small, a cap that is too low, or only some of a "
                               "number's digits read.")},
    [CAUSE_SHORT_ARRAY] =
        {"short-array", "tilescope lesson io", true,
         N_("an array or a buffer that is too short, or a loop that stops early.")},
    [CAUSE_NO_DEPTH_LIMIT] = {"no-depth-limit", "tilescope lesson dfs-work", true,
                              N_("the search does not return at four cells, or it tries every set "
                                 "of four cells in the grid.")},
    [CAUSE_WORK_GROWS] = {"work-grows", "tilescope lesson dfs-work", true,
                          N_("work on the whole grid inside the loop over its cells: copying it, "
                             "making or clearing visited, or finding its maximum.")},
    [CAUSE_SLOW_STEPS] = {"slow-steps", "tilescope lesson dfs-work", true,
                          N_("too much work for each cell, such as copying lists, clearing an "
                             "array of fixed size, or trying far more paths than are needed.")},
    [CAUSE_BACKWARDS] =
        {"backwards", "tilescope lesson keys", false,
         N_("the parents lead from the goal to the start, so the path has to be reversed.")},
    [CAUSE_RUN_TOGETHER] = {"run-together", "tilescope lesson keys", false,
                            N_("the path is printed as one string.")},
    [CAUSE_POSITIONS] = {"positions", "tilescope lesson keys", false,
                         N_("it notes where the gap went, and not which tile was there.")},
    [CAUSE_DIRECTIONS] = {"directions", "tilescope lesson keys", false,
                          N_("it notes which way each move went, and not which tile moved.")},
    [CAUSE_BOARDS] = {"boards", "tilescope lesson keys", false,
                      N_("it prints each board of the path, and not the tile that moved.")},
    [CAUSE_PRINTS_THE_GAP] = {"prints-the-gap", "tilescope lesson keys", false,
                              N_("it reads the cell after the swap, and not before.")},
    [CAUSE_PRINTS_A_LIST] = {"prints-a-list", "tilescope lesson io", false,
                             N_("a whole list is printed at once.")},
    [CAUSE_CHARACTER_CODES] = {"character-codes", "tilescope lesson io", false,
                               N_("a tile is kept as a character, and printed as a number.")},
    [CAUSE_OUTPUT_ORDER] = {"output-order", "tilescope lesson io", false,
                            N_("the count is not printed first, as the problem asks.")},
    [CAUSE_COUNT_LOW] = {"count-low", "tilescope lesson keys", true,
                         N_("1 is taken off the length of a path that holds only moves, or the "
                            "last move is not counted.")},
    [CAUSE_NO_PATH] =
        {"no-path", "tilescope lesson keys", true,
         N_("the path is never printed, or it was written for the count-only problem, 1525.")},
    [CAUSE_START_PRINTED] = {"start-printed", "tilescope lesson keys", false,
                             N_("the start is printed too, though no move leads to it.")},
    [CAUSE_FIRST_MOVE_LOST] = {"first-move-lost", "tilescope lesson keys", false,
                               N_("tracing the parents back stops one board early.")},
    [CAUSE_LAST_MOVE_LOST] =
        {"last-move-lost", "tilescope lesson keys", false,
         N_("the move that reaches the goal is never noted, or never printed.")},
    [CAUSE_COUNTS_BOARDS] = {"counts-boards", "tilescope lesson keys", false,
                             N_("it counts the boards on the path, and not the moves.")},
    [CAUSE_DEPTH_FROM_1] = {"depth-from-1", "tilescope lesson keys", true,
                            N_("the start has depth 1, or 1 is added to the goal's depth.")},
    [CAUSE_PARENT_DEPTH] = {"parent-depth", "tilescope lesson keys", false,
                            N_("it gives the depth of the board before the goal.")},
    [CAUSE_COUNTS_POPS] =
        {"counts-pops", "tilescope lesson queue", false,
         N_("one counter or one path grows with every board, where each board needs its own.")},
    [CAUSE_NO_COLUMN_CHECK] = {"no-column-check", "tilescope lesson keys", false,
                               N_("moving by 1 in a flat array, without checking the column.")},
    [CAUSE_UNCHECKED_INDEX] = {"unchecked-index", "tilescope lesson bounds", false,
                               N_("an index such as -1 that is not checked.")},
    [CAUSE_MISSING_MOVE] = {"missing-move", "tilescope lesson bounds", true,
                            N_("a direction or a neighbour is left out or mistyped, or a bounds "
                               "check is off by one.")},
    [CAUSE_NOT_SWAPPED_BACK] = {"not-swapped-back", "tilescope lesson keys", false,
                                N_("a move changes the board itself, which is not copied or "
                                   "swapped back before the next direction.")},
    [CAUSE_LEADING_ZERO] = {"leading-zero", "tilescope lesson keys", false,
                            N_("a board with the gap first is mishandled, as when it is kept as a "
                               "number and loses its leading 0.")},
    [CAUSE_SEEN_BY_GAP] =
        {"seen-by-gap", "tilescope lesson seen", false,
         N_("it notes where the gap has been, and not which boards it has seen.")},
    [CAUSE_WRONG_GOAL] =
        {"wrong-goal", "tilescope lesson keys", true,
         N_("the goal is typed in another order, or the board is read in another.")},
    [CAUSE_GOAL_NEVER_MET] = {"goal-never-met", "tilescope lesson keys", true,
                              N_("the test for the goal is never true (X against 0, text against "
                                 "numbers, == on objects), new boards are made wrongly or never "
                                 "queued, or a test of parity is reversed.")},
    [CAUSE_NOT_BY_DEPTH] =
        {"not-by-depth", "tilescope lesson queue", true,
         N_(
             "boards are not taken in order of depth, as with a stack, a DFS or an estimate that "
             "is "
             "too high; or a move is left out, or a board wrongly taken as seen.")},
    [CAUSE_SOLVED_BOARD] =
        {"solved-board", "tilescope lesson keys", true,
         N_("only new boards are compared with the goal, or an empty path is not allowed for.")},
    [CAUSE_UNSOLVABLE] =
        {"unsolvable", "tilescope lesson parity", true,
         N_("the -1 is missing for when the queue runs empty, or a test of parity is wrong.")},
    [CAUSE_WRONG_PARITY] =
        {"wrong-parity", "tilescope lesson parity", false,
         N_("the test of parity counts the gap or its row, which on a 3x3 board it must not.")},
    [CAUSE_SEARCH_CAPPED] = {"search-capped", "tilescope lesson bfs-work", true,
                             N_("a limit on the depth, or a queue or a table that is too small or "
                                "fills up with boards seen before.")},
    [CAUSE_NO_SEEN_SET] = {"no-seen-set", "tilescope kliza --view race --experiment no-seen", false,
                           N_("boards that were seen before are queued again.")},
    [CAUSE_SLOW_LOOKUP] = {"slow-lookup", "tilescope lesson keys", true,
                           N_("seen boards are kept in a list, or the queue is slow to pop; or a "
                              "depth-first search meets the same boards again and again.")},
    [CAUSE_SLOW_BOARDS] =
        {"slow-boards", "tilescope lesson bfs-work", true,
         N_("too much work for each board, such as a deep copy of it or of its whole path.")},
    [CAUSE_LARGE_BOARDS] = {"large-boards", "tilescope lesson bfs-work", true,
                            N_("each board is stored in a large form, or with its whole path.")},
    [CAUSE_FOR_1525] = {"for-1525", "tilescope lesson io", false,
                        N_("it was written for problem 1525. Judge it with --problem 1525.")},
    [CAUSE_FOR_25140] = {"for-25140", "tilescope lesson io", false,
                         N_("it was written for problem 25140. Judge it with --problem 25140.")},
    [CAUSE_GAP_SYMBOL] = {"gap-symbol", "tilescope lesson io", false,
                          N_("it looks for the wrong symbol for the gap.")},
};

const Cause *Cause_of(CauseKind kind) {
  return kind == CAUSE_NONE ? NULL : &CAUSES[kind];
}

Phrase Cause_text(const Cause *cause) {
  return Format_phrase(cause->is_list ? _("Usual causes: %s") : _("Likely cause: %s"),
                       _(cause->text));
}
