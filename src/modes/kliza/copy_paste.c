#include "modes/kliza/copy_paste.h"

#include <stdlib.h>
#include <string.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "gfx/text.h"
#include "kliza/goal.h"
#include "kliza/text/answer_reader.h"
#include "kliza/text/notation.h"
#include "modes/kliza/attempt.h"
#include "modes/kliza/daily.h"
#include "modes/kliza/new_board.h"
#include "modes/kliza/state.h"
#include "modes/kliza/views/review.h"
#include "puzzles/kliza/puzzle.h"
#include "ui/clipboard.h"
#include "ui/dialogs/menu.h"
#include "ui/scene.h"

#define NO_MOVES "-"

void SolveText_write(const Game *game, int count, Buffer *text) {
  Buffer_add_text(text, "board ");
  Notation_board(&game->start, text);
  Buffer_add_text(text, "\ngoal ");
  GoalKind kind = Goal_kind_of(&game->goal);
  if (kind == GOAL_CUSTOM)
    Notation_board(&game->goal, text);
  else
    Buffer_add_text(text, Goal_name(kind));
  Buffer_add_text(text, count > 0 ? "\nmoves " : "\nmoves " NO_MOVES);
  Notation_tile_moves(&(Path){.moves = game->moves.moves, .length = count}, text);
  Buffer_add_char(text, '\n');
}

/* Cuts the text short before the first line that opens with a label, and gives what follows the
 * label. That has no `at` if there is no such line. */
static Passage cut_at(Passage *text, const char *label) {
  size_t length = strlen(label);
  for (Passage rest = *text; rest.at < rest.end;) {
    Passage line = Passage_trimmed(Passage_take_line(&rest));
    if (Passage_length(line) > length && memcmp(line.at, label, length) == 0) {
      Passage value = {line.at + length, text->end, line.line};
      text->end = line.at;
      return value;
    }
  }
  return (Passage){0};
}

bool SolveText_is_one(Passage text) {
  return cut_at(&text, "moves ").at && cut_at(&text, "board ").at && Passage_is_blank(text);
}

static void join_lines(Passage value, Buffer *joined) {
  while (value.at < value.end) {
    Passage line = Passage_trimmed(Passage_take_line(&value));
    Buffer_add(joined, line.at, Passage_length(line));
  }
}

static bool read_board(const Buffer *text, Board *board, Error *error) {
  Puzzle puzzle;
  if (!Puzzle_parse(&puzzle, Buffer_text(text), text->length, read_as(&KLIZA_PUZZLE), error))
    return false;
  bool single = BoardList_only(Puzzle_boards(&puzzle), board, error);
  Puzzle_free(&puzzle);
  return single;
}

/* With `start`, the value is that board's goal. */
static bool read_value(Passage value, const Board *start, Board *board, Error *error) {
  Buffer joined = {0};
  join_lines(value, &joined);
  GoalChoice choice = {.kind = value.at ? Goal_named(Buffer_text(&joined)) : GOAL_STANDARD};
  bool read = start ? (choice.kind != GOAL_CUSTOM || read_board(&joined, &choice.custom, error)) &&
                          Goal_resolve(board, &choice, start->rows, start->columns, error)
                    : read_board(&joined, board, error);
  Buffer_free(&joined);
  if (!read) {
    error->line = value.line;
    error->column = 1;
  }
  return read;
}

bool SolveText_read(Passage text, Board *start, Board *goal, Passage *moves, Error *error) {
  *moves = cut_at(&text, "moves ");
  Passage bare = Passage_trimmed(*moves);
  if (Passage_length(bare) == 1 && *bare.at == *NO_MOVES)
    moves->end = moves->at;
  Passage goal_value = cut_at(&text, "goal ");
  return read_value(cut_at(&text, "board "), NULL, start, error) &&
         read_value(goal_value, start, goal, error);
}

/* Terminals drop a request that is too long, and do not say so. */
enum { LONGEST_COPY = 400000, WIDEST = 120 };

typedef struct {
  Buffer text;
  bool lacks_moves;
  int scroll;
} Copy;

#define COPY(app) VIEW_STATE(app, &COPY_VIEW, Copy)

static void enter(App *app) {
  Copy *copy = COPY(app);
  const Game *game = &KLIZA(app)->game;
  SolveText_write(game, game->cursor, &copy->text);
  copy->lacks_moves = copy->text.length > LONGEST_COPY;
  if (copy->lacks_moves) {
    Buffer_clear(&copy->text);
    SolveText_write(game, 0, &copy->text);
  }
  Clipboard_copy(app, Buffer_text(&copy->text));
}

static void destroy(App *app) {
  Buffer_free(&COPY(app)->text);
}

static void offer(const App *app, Offers *offers) {
  (void)app;
  Offers_add_to_footer(offers, ACTION_BACK, N_("close"));
  Offers_add_to_footer(offers, ACTION_NEW, NULL);
  Offers_add(offers, ACTION_ACCEPT);
  Offers_add(offers, ACTION_COPY);
  Offers_add(offers, ACTION_CHOOSE);
  Offers_add(offers, ACTION_PAGE);
}

static void act(App *app, Command command) {
  if (command.action != ACTION_CHOOSE && command.action != ACTION_PAGE) {
    App_close(app, &COPY_VIEW);
    if (command.action == ACTION_NEW)
      NewBoard_again(app);
    return;
  }
  int rows = command.action == ACTION_PAGE ? app->frame.canvas.height / 2 * (int)command.argument
                                           : Towards_rows(command.argument);
  COPY(app)->scroll = clamp_int(COPY(app)->scroll + rows, 0, app->frame.hidden_rows);
}

/* Never within a number, nor before a count: parted from its letter, it would be read as a tile. */
static bool may_break_before(const char *at) {
  return strchr("UDLR\n", at[0]) || strchr(",/", at[-1]);
}

static int row_length(const char *text, int width) {
  int length = 0;
  while (length < width && text[length] != '\n')
    length++;
  int whole = length;
  while (whole > 0 && !may_break_before(&text[whole]))
    whole--;
  return whole > 0 ? whole : length;
}

static const char *next_row(const char *text, int width) {
  text += row_length(text, width);
  return text + (*text == '\n');
}

static void draw(const App *app, Frame *frame, Rect body) {
  const Copy *copy = COPY(app);
  int width = min_int(body.width, WIDEST);
  int rows = 0;
  int widest = 0;
  for (const char *row = Buffer_text(&copy->text); *row; row = next_row(row, width), rows++)
    widest = max_int(widest, row_length(row, width));
  frame->hidden_rows = max_int(rows - body.height, 0);
  int scroll = min_int(copy->scroll, frame->hidden_rows);
  Rect page = Rect_centre(body, widest, min_int(rows, body.height));
  const char *row = Buffer_text(&copy->text);
  for (int i = 0; *row && page.height > 0; i++, row = next_row(row, width))
    if (i >= scroll)
      Text_line(&frame->canvas, &page, ROLE_STRONG, PHRASE("%.*s", row_length(row, width), row));
  Frame_say(frame, copy->lacks_moves ? ROLE_WARNING : ROLE_PLAIN, "%s %s",
            copy->lacks_moves ? _("The moves are too many to copy, so only the board is copied.")
                              : Clipboard_outcome(app),
            scroll < frame->hidden_rows ? _("Press ↓ for more.") : "");
}

const View COPY_VIEW = {.title = N_("Copy"),
                        .state_size = sizeof(Copy),
                        .enter = enter,
                        .destroy = destroy,
                        .offer = offer,
                        .act = act,
                        .draw = draw,
                        .covers = true};

typedef struct {
  Game game;      /* with the pasted moves made */
  int kept;       /* how many moves before those are the player's own */
  Answer answer;  /* the moves as they were read */
  bool has_board; /* the text gave one */
} Replay;

static void discard(void *context) {
  Replay *replay = context;
  Game_free(&replay->game);
  Path_free(&replay->answer.path);
  free(replay);
}

/* Numbers alone are a puzzle. Text that is largely U, D, L and R is moves, even with a typo. */
static bool is_meant_as_moves(Passage text) {
  AnswerItems items;
  Error ignored;
  bool are_directions = AnswerItems_read(&items, text, &ignored) && items.has_directions;
  for (int i = 1; are_directions && i < items.count; i++)
    are_directions = items.values[i] < 0;
  AnswerItems_free(&items);
  size_t letters = 0;
  for (const char *at = text.at; at < text.end; at++)
    letters += *at && strchr("UDLR", *at);
  return are_directions || (letters > 1 && 3 * letters >= Passage_length(Passage_trimmed(text)));
}

static bool is_current_game(const App *app, const Game *game) {
  const Game *current = &KLIZA(app)->game;
  return Board_equal(&game->start, &current->start) && Board_equal(&game->goal, &current->goal);
}

static bool explain(const Replay *replay, Error *error) {
  const Answer *answer = &replay->answer;
  if (answer->kind == ANSWER_UNREADABLE)
    return false;
  if (answer->kind == ANSWER_MISCOUNTED)
    return Error_set(error, _("it opens with %s, which is not the number of its moves, %s"),
                     COUNT(answer->claimed), COUNT(answer->path.length));
  if (answer->kind != ANSWER_ILLEGAL)
    return Error_set(error, "%s", _("there are no moves in it"));
  return Error_set(
      error,
      replay->kept > 0 ? _("move %s (%s) cannot be made, counting from the present position. %s")
                       : _("move %s (%s) cannot be made, counting from the board's start. %s"),
      COUNT(answer->path.length + 1),
      answer->illegal_tile < 0 ? PHRASE("%c", answer->illegal_letter) : COUNT(answer->illegal_tile),
      answer->mistake == MISTAKE_OTHER_LETTERS
          ? _("These letters follow the gap; write the way that each tile goes.")
          : _("No tile can slide that way."));
}

/* Of two readings that fail, the one that gets farther is likelier to be the one meant. */
static void try_from_position(Replay *replay, const Game *played, Passage moves, Error *error) {
  Answer answer;
  Answer_read(&answer, moves, EXPECT_TILE_MOVES, &played->now, &played->goal, error);
  if (answer.kind != ANSWER_MOVES && replay->answer.kind == ANSWER_ILLEGAL &&
      answer.path.length < replay->answer.path.length) {
    Path_free(&answer.path);
    return;
  }
  Path_free(&replay->answer.path);
  replay->answer = answer;
  replay->kept = played->cursor;
  Game_copy(&replay->game, played);
}

static bool read_replay(const App *app, Replay *replay, Passage text, Error *error) {
  Game *game = &replay->game;
  const Game *past = Review_past_game(app);
  const Game *shown = past ? past : &KLIZA(app)->game;
  if (!replay->has_board)
    Game_begin(game, &shown->start, &shown->goal);
  else if (SolveText_read(text, &game->start, &game->goal, &text, error))
    Game_begin(game, &game->start, &game->goal);
  else
    return false;
  if (Passage_is_blank(text))
    return true;
  const Answer *answer = &replay->answer;
  Answer_read(&replay->answer, text, EXPECT_TILE_MOVES, &game->start, &game->goal, error);
  if (!replay->has_board && !past && shown->cursor > 0 && !Game_is_solved(shown) &&
      !Answer_solves(answer, &game->goal))
    try_from_position(replay, shown, text, error);
  if (answer->kind != ANSWER_MOVES || answer->path.length == 0)
    return explain(replay, error);
  const uint8_t *moves = answer->path.moves;
  for (int i = 0; i < answer->path.length; i++)
    Game_slide(game, moves[i], 1, i > 0 && moves[i] == moves[i - 1]);
  Game_credit(game, replay->kept, game->cursor, MOVER_UNKNOWN);
  game->assisted = true;
  return true;
}

static bool starts_over(const App *app, const Replay *replay) {
  return is_current_game(app, &replay->game) && replay->kept == 0 && !Game_is_solved(&replay->game);
}

static void play_out(App *app, void *context) {
  Replay *replay = context;
  const Game *game = &replay->game;
  int count = game->cursor - replay->kept;
  if (!is_current_game(app, game)) {
    app->lesson = (LessonPlace){0};
    app->camera = (Camera){0};
    Attempt_begin(app, &game->start, &game->goal, &(BoardOrigin){0});
  } else if (starts_over(app, replay)) {
    Attempt_give_up(app);
  }
  Scene_open(app, (Scene){.mode = KLIZA_NAME, .view = "play"});
  if (count > 0 && Game_is_solved(game)) {
    Attempt_note_help(app);
    Review_show(app, game);
    app->start_at = (StartPosition){.step = replay->kept, .playing = true};
  } else if (count > 0) {
    Attempt_repeat(app, game, replay->kept, game->cursor);
    App_notify(
        app, ROLE_STRONG,
        PHRASE(P_("Made %d pasted move. The board is not solved yet; u takes it back.",
                  "Made %d pasted moves. The board is not solved yet; u takes them back.", count),
               count));
  }
  discard(replay);
}

/* A game on another board is kept among the unfinished games, and loses nothing. */
static const char *cost_of(App *app, const Replay *replay) {
  const Game *game = &replay->game;
  if (starts_over(app, replay) && Attempt_is_long(app))
    return Attempt_cost_of_giving_up(app);
  if (game->cursor == 0)
    return NULL;
  if (BoardDaily_is_at_stake(app, game))
    return _("With pasted moves, today's board would not count for your streak. Paste anyway?");
  return Attempt_is_at_stake(app, game)
             ? _("With pasted moves, this solve would set no record. Paste anyway?")
             : NULL;
}

bool PastedMoves_take(App *app, const Event *event) {
  if (event->kind != EVENT_PASTE || !event->text)
    return false;
  Passage text = Passage_of(event->text, event->length);
  bool has_board = SolveText_is_one(text);
  if (!has_board && (app->mode != App_mode_named(app, KLIZA_NAME) || !is_meant_as_moves(text)))
    return false;
  if (app->overlay_count > 0 && App_top(app) != &COPY_VIEW) {
    App_notify(app, ROLE_WARNING, _("Close this with Esc before you paste moves."));
    return true;
  }
  Replay *replay = Memory_new(1, sizeof *replay);
  replay->has_board = has_board;
  Error error;
  if (!read_replay(app, replay, text, &error)) {
    App_notify(app, ROLE_BAD, Error_describe(&error, _("Pasted text")).text);
    discard(replay);
    return true;
  }
  const char *question = cost_of(app, replay);
  if (question) {
    Menu_confirm(app, question,
                 (Consent){.proceed = play_out, .decline = discard, .context = replay});
  } else {
    play_out(app, replay);
  }
  return true;
}
