/* KLIZA mode: the game that its views share, and how a board gets into it. */
#ifndef TILESCOPE_MODES_KLIZA_STATE_H
#define TILESCOPE_MODES_KLIZA_STATE_H

#include "kliza/game.h"
#include "kliza/trace/trace.h"
#include "modes/kliza/draw/board_picture.h"
#include "modes/kliza/hints.h"

enum { MOVES_WORTH_KEEPING = 10 };

/* What belongs to one attempt at a board, beside its moves. */
typedef struct {
  bool solvable;
  bool recorded; /* it has been solved once, so its clock has stopped for good */
  bool best_time;
  bool replayed; /* moves have been made since */
  bool saved;    /* it is the game in the saved file */
  bool paused, clock_running;
  Micros clock_read_at, saved_at;
  bool hinted; /* for the position on screen */
  int typed;   /* the digits so far of a tile's number */
  Micros typed_at;
} Attempt;

typedef struct {
  bool ready;
  Board start, now;
  Path path;
  int lower_bound;
  int at;       /* the moves that `now` has made */
  Phrase guess; /* what Predict's last wrong answer would have left, or empty */
  Player player;
} Replay;

typedef struct {
  Board start, goal;
  Method method;
  BoardTrace runs[METHOD_COUNT]; /* one that has not been run has no pops */
  Player player;
} Explored;

typedef struct {
  Game game;
  int *lower, *upper; /* the distance after each number of moves */
  int known;          /* how many of those are worked out */
  bool from_records;
  int64_t revealed; /* the position whose better move is shown, or -1 */
  Player player;
} Review;

typedef struct Kliza {
  Game game;
  Attempt attempt;
  Game shelved; /* the saved game, while another is on screen */
  bool has_shelved;
  bool coach;
  uint64_t known[256]; /* hashes of the boards lately helped with or solved, as a ring */
  int known_count;

  GoalChoice goal;
  Scramble scramble;
  Phrase recipe;   /* the options that deal this board, for one too large to write out; or empty */
  Word daily_date; /* empty unless this is a board of the day */
  FilePath path;   /* where to suggest saving it */
  BoardList list;
  int list_index;

  Hints *hints;
  Stage stage;
  Replay replay;
  Explored explored;
  Review review;
  int record_chosen;
  Spot record_size;
} Kliza;

extern const Mode KLIZA_MODE;
extern const View PLAY_VIEW, SOLUTION_VIEW, BFS_VIEW, REVIEW_VIEW, RECORDS_VIEW, BOARD_EDITOR_VIEW;

void Kliza_init(App *app);
void Kliza_free(App *app);

/* Puts a board on the table. The saved game stays as it is until the first move. */
void Kliza_begin(App *app, const Board *start, const Board *goal);

/* Whenever this board comes back, its solve will count as assisted. */
void Kliza_note_known(App *app, const Game *game);

/* Takes the list over and begins its first board; fails if the goal is of another size. */
bool Kliza_adopt_list(App *app, BoardList *list, bool standard_goal, Error *error);

/* The game that the home screen can offer to continue, or NULL. */
const Game *Kliza_unfinished(const App *app);

/* False if there is no such game. */
bool Kliza_resume(App *app, const View *view);

/* For a board that the player has just opened: a long saved game on it goes on, lest one stray key
 * replace it. */
void Kliza_resume_if_same(App *app);

/* Solution and BFS stay up for another board; the other views give way to Play. */
const View *Kliza_view_for_new_board(const App *app);

/* Where the Solution and BFS views start: the position on the table, or its start once solved. */
const Board *Kliza_position(const App *app);

/* Draws the board and the reason, and returns true, if it is unsolvable. */
bool Kliza_explain_if_unsolvable(App *app, Rect body);

/* Cuts the board's place off the left of the body, leaving room for panels if there is any. */
Rect Kliza_board_area(const App *app, Rect *body, const Board *board);

/* Replays a path from a board. */
void Solution_show(App *app, const Board *start, const Path *path, int lower_bound);

/* Reviews a game other than the one on the table. */
void Review_show(App *app, const Game *game);

#endif
