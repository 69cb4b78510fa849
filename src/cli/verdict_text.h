/* Verdicts in words, each a line without its ending. Scripts read them, so they are not translated.
 */
#ifndef TILESCOPE_CLI_VERDICT_TEXT_H
#define TILESCOPE_CLI_VERDICT_TEXT_H

#include "kliza/verdict.h"
#include "tetromino/verdict.h"

void VerdictText_board(const AnswerVerdict *verdict, AnswerForm form, Buffer *text);

/* `answer` is the one that was judged. `winner` is read only if a piece fits. */
void VerdictText_grid(SumVerdict verdict, const GridAnswer *answer, const Placement *winner,
                      Buffer *text);

#endif
