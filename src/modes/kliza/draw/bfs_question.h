/* Predict's questions about a search, in words and as boards. */
#ifndef TILESCOPE_MODES_KLIZA_DRAW_BFS_QUESTION_H
#define TILESCOPE_MODES_KLIZA_DRAW_BFS_QUESTION_H

#include "kliza/trace/quiz.h"
#include "modes/kliza/draw/bfs_moment.h"
#include "ui/timeline/timeline.h"

void BfsQuestion_word(const Quiz *quiz, const BoardTrace *run, Question *question);

/* What it takes to answer; a step later, the answer too. */
void BfsQuestion_draw(const BfsMoment *shown, const Quiz *quiz, Rect area);

#endif
