/* Beat the search: place one piece, then see how it ranks. */
#include <stdlib.h>

#include "base/i18n.h"
#include "base/memory.h"
#include "gfx/widgets.h"
#include "modes/tetromino/draw/grid_picture.h"
#include "modes/tetromino/draw/piece_cards.h"
#include "tetromino/generate.h"
#include "ui/dialogs/menu.h"
#include "ui/jobs.h"
#include "ui/profile.h"

enum { ROUNDS = 10, FULL_POINTS = 100 };

static void deal(App *app, int round, int score) {
  Grid grid;
  Analysis *analysis = Generate_round(&grid, round, &app->rng) ? Analysis_new(&grid, NULL) : NULL;
  if (!analysis) {
    App_notify_no_memory(app);
    return;
  }
  Tetromino_adopt(app, analysis, PHRASE(_("round %d of %d"), round, ROUNDS));
  app->tetromino->challenge.round = round;
  app->tetromino->challenge.score = score;
  App_show(app, &TETROMINO_MODE, &CHALLENGE_VIEW);
}

void Challenge_start(App *app) {
  deal(app, 1, 0);
}

static bool is_playable(const App *app) {
  return app->tetromino->analysis->ranking.placements > 0;
}

/* Slides the piece back onto the grid if need be; a shape that fits nowhere is refused. */
static bool place(App *app, int shape, Spot corner) {
  const Grid *grid = &app->tetromino->analysis->grid;
  corner = (Spot){clamp_int(corner.row, 0, grid->rows - SHAPES[shape].rows),
                  clamp_int(corner.column, 0, grid->columns - SHAPES[shape].columns)};
  app->tetromino->camera.panned = false;
  return Grid_place(grid, shape, corner, &app->tetromino->challenge.piece);
}

static int first_shape_of(int piece) {
  int shape = 0;
  while ((int)SHAPES[shape].piece != piece)
    shape++;
  return shape;
}

static void take_piece(App *app, int piece) {
  Spot corner = app->tetromino->challenge.piece.corner;
  if (!place(app, first_shape_of(piece), corner) &&
      !place(app, Shape_turned(first_shape_of(piece)), corner))
    App_notify(app, ROLE_WARNING, _("That piece does not fit this grid."));
}

typedef struct {
  const Grid *grid;
  int32_t sum;
  int64_t rank;
} Commit;

static void rank_piece(void *context, Progress *progress) {
  Commit *commit = context;
  commit->rank = Ranking_rank_of(commit->grid, commit->sum, progress);
}

static void score_piece(App *app, void *context, bool cancelled) {
  Challenge *challenge = &app->tetromino->challenge;
  challenge->committed = !cancelled;
  challenge->rank = cancelled ? 0 : ((Commit *)context)->rank;
  free(context);
  if (cancelled || challenge->round == 0 || challenge->peeked)
    return;
  challenge->points =
      challenge->rank == 1 ? FULL_POINTS : (int)max_i64(FULL_POINTS - 20 - 5 * challenge->rank, 0);
  challenge->score += challenge->points;
  if (challenge->score <= Profile_all_records(app)->best_score)
    return;
  Buffer line = {0};
  Records_write_score(challenge->score, app->seconds, &line);
  Profile_add_record(app, &line);
}

static const JobKind RANK = {rank_piece, score_piece, N_("Running the search")};

void Challenge_cancel(App *app) {
  Jobs_cancel(app, &RANK);
}

static void commit(App *app) {
  Commit *request = Memory_new(1, sizeof *request);
  *request = (Commit){&app->tetromino->analysis->grid, app->tetromino->challenge.piece.sum, 0};
  Jobs_start(app, &RANK, request);
}

bool Challenge_is_under_way(const App *app) {
  const Challenge *challenge = &app->tetromino->challenge;
  int finished = challenge->round - !challenge->committed;
  return finished > 0 && finished < ROUNDS;
}

static void watch(App *app) {
  enum { SECONDS_TO_THE_WINNER = 8 };
  Player *player = &app->tetromino->player;
  Tetromino_use_rules(app, RULES_CORRECT);
  App_show(app, &TETROMINO_MODE, &SEARCH_VIEW);
  player->speed = 0;
  for (int before = -1; player->speed != before &&
                        Player_steps_a_second(player) * SECONDS_TO_THE_WINNER < player->length;) {
    before = player->speed;
    Player_change_speed(player, 1);
  }
  app->play_when_ready = true;
}

static void offer(App *app, Offers *offers) {
  const Challenge *challenge = &app->tetromino->challenge;
  if (challenge->committed) {
    Offers_add_to_footer(offers, ACTION_ACCEPT,
                         challenge->round > 0 && challenge->round < ROUNDS ? N_("next round")
                                                                           : N_("new game"));
    Offers_add_to_footer(offers, ACTION_WATCH, NULL);
  } else if (is_playable(app)) {
    Offers_add_to_footer(offers, ACTION_MOVE_PIECE, NULL);
    Offers_add_to_footer(offers, ACTION_PIECE, NULL);
    Offers_add_to_footer(offers, ACTION_TURN, NULL);
    Offers_add_to_footer(offers, ACTION_MIRROR, NULL);
    Offers_add_to_footer(offers, ACTION_ACCEPT, N_("commit"));
  }
  Offers_add_to_footer(offers, ACTION_NEW, N_("new game"));
}

static void act(App *app, Command command) {
  const Challenge *challenge = &app->tetromino->challenge;
  Placement piece = challenge->piece;
  int argument = (int)command.argument;
  int columns = app->tetromino->analysis->grid.columns;
  Spot handle = SHAPES[piece.shape].cells[1];
  switch (command.action) {
  case ACTION_MOVE_PIECE:
    place(app, piece.shape,
          (Spot){piece.corner.row + Towards_rows(argument),
                 piece.corner.column + Towards_columns(argument)});
    break;
  case ACTION_PICK:
    place(app, piece.shape,
          (Spot){argument / columns - handle.row, argument % columns - handle.column});
    break;
  case ACTION_MIRROR: place(app, Shape_mirrored(piece.shape), piece.corner); break;
  case ACTION_PIECE:
    take_piece(app, argument < 0 ? ((int)SHAPES[piece.shape].piece + 1) % PIECE_COUNT : argument);
    break;
  case ACTION_TURN:
    for (int i = 0; i < argument; i++)
      piece.shape = Shape_turned(piece.shape);
    if (!place(app, piece.shape, piece.corner))
      place(app, Shape_turned(piece.shape), piece.corner);
    break;
  case ACTION_WATCH: watch(app); break;
  case ACTION_NEW:
    if (Challenge_is_under_way(app))
      Menu_confirm(app, _("Give up the game in progress?"), Challenge_start);
    else
      Challenge_start(app);
    break;
  default:
    if (!challenge->committed)
      commit(app);
    else if (challenge->round > 0 && challenge->round < ROUNDS)
      deal(app, challenge->round + 1, challenge->score);
    else
      Challenge_start(app);
  }
}

static void draw_palette(App *app, Rect *area) {
  Canvas *canvas = &app->canvas;
  Widget_heading(canvas, area, _("PIECES"));
  int width = area->width / PIECE_COUNT;
  Rect palette = Rect_cut_top(area, !Canvas_has_pixels(canvas) ? 1 : width >= 8 ? 5 : 3);
  for (int piece = 0; piece < PIECE_COUNT; piece++) {
    Rect slot = Rect_cut_left(&palette, width);
    App_hotspot(app, slot, ACTION_PIECE, piece);
    bool held = piece == (int)SHAPES[app->tetromino->challenge.piece.shape].piece;
    Text_centre(canvas, Rect_cut_bottom(&slot, 1), held ? ROLE_SELECTED : ROLE_PLAIN,
                Canvas_has_pixels(canvas)
                    ? PHRASE(held ? "[%d]" : "%d", piece + 1)
                    : PHRASE(held ? "[%d:%c]" : "%d:%c", piece + 1, Piece_letter((Piece)piece)));
    int shape = first_shape_of(piece);
    PieceCard_shape(canvas, slot, width >= 8 && piece == PIECE_I ? Shape_turned(shape) : shape,
                    Shape_role(shape), PIECE_CELLS);
  }
}

static void draw_side(App *app, Rect side) {
  Canvas *canvas = &app->canvas;
  const Challenge *challenge = &app->tetromino->challenge;
  const Ranking *ranking = &app->tetromino->analysis->ranking;
  bool tall = side.height >= 30;
  Rect score = Rect_cut_bottom(&side, side.height >= 12 ? 3 : 0);
  PieceCard_card(app, &side, _("YOUR PIECE"), &challenge->piece,
                 tall                ? 13
                 : side.height >= 14 ? 8
                                     : 3);
  Rect_cut_top(&side, 1);
  if (challenge->committed) {
    PieceCard_card(app, &side, _("THE BEST"), &ranking->entries[0], tall ? 13 : 3);
    Widget_fact(canvas, &side, _("your rank"), ROLE_STRONG,
                PHRASE("%s/%s", COUNT(challenge->rank), COUNT(ranking->placements)));
  } else {
    draw_palette(app, &side);
  }
  Widget_heading(canvas, &score,
                 challenge->round ? PHRASE(_("ROUND %d OF %d"), challenge->round, ROUNDS)
                                  : _("PRACTICE"));
  Widget_fact(canvas, &score, _("score"), ROLE_STRONG,
              challenge->round ? COUNT(challenge->score) : "-");
  Widget_fact(canvas, &score, _("best score"), ROLE_PLAIN, COUNT(Profile_records(app)->best_score));
}

static void say(App *app) {
  const Challenge *challenge = &app->tetromino->challenge;
  const Ranking *ranking = &app->tetromino->analysis->ranking;
  if (!challenge->committed) {
    App_say(app, ROLE_PLAIN,
            _("Your sum is %d. Beat the search: find the largest, then press Enter. %s"),
            challenge->piece.sum,
            challenge->round == 0 ? _("This is practice; n starts a scored game.")
            : challenge->peeked   ? _("You have seen the search, so this round scores nothing.")
                                  : "");
    return;
  }
  Phrase points = {""};
  if (challenge->round == ROUNDS)
    points = Format_phrase(_("Game over, with a score of %d."), challenge->score);
  else if (challenge->round > 0)
    points = Format_phrase(_("+%d points."), challenge->points);
  if (challenge->rank == 1)
    App_say(app, ROLE_GOOD, _("Perfect! %d is the largest sum of all %s placements. %s"),
            challenge->piece.sum, COUNT(ranking->placements), points.text);
  else
    App_say(app, ROLE_STRONG, _("Your %d ranks %s of %s. The best, now marked, makes %d. %s"),
            challenge->piece.sum, COUNT(challenge->rank), COUNT(ranking->placements),
            ranking->entries[0].sum, points.text);
}

static void draw(App *app, Rect body) {
  Tetromino *session = app->tetromino;
  const Challenge *challenge = &session->challenge;
  GridPicture picture = GridPicture_of(session->analysis);
  if (!Tetromino_say_if_too_small(app)) {
    if (challenge->committed)
      picture.best =
          challenge->rank == 1 ? &challenge->piece : &session->analysis->ranking.entries[0];
    if (challenge->rank != 1)
      GridPicture_hold(&picture, &challenge->piece,
                       challenge->committed ? ROLE_PATH : Shape_role(challenge->piece.shape));
    picture.focus = Placement_cell(picture.best ? picture.best : &challenge->piece, 1);
    picture.clickable = !challenge->committed;
    if (body.width >= 70) {
      draw_side(app, Rect_cut_right(&body, body.width >= 140 ? 56 : 35));
      Rect_cut_right(&body, 2);
    }
    say(app);
  }
  GridPicture_draw(app, body, &picture, &session->camera);
}

const View CHALLENGE_VIEW = {
    .name = "play",
    .title = N_("Play"),
    .about = N_("Place one piece where its sum is largest. The best placement earns 100 points, "
                "the second 70, and each rank below that 5 fewer. A game has ten rounds."),
    .offer = offer,
    .act = act,
    .draw = draw};
