#include "modes/tetromino/views/challenge.h"

#include "base/i18n.h"
#include "gfx/banner.h"
#include "gfx/widgets.h"
#include "modes/tetromino/draw/grid_picture.h"
#include "modes/tetromino/draw/narration.h"
#include "modes/tetromino/draw/piece_cards.h"
#include "modes/tetromino/match.h"
#include "modes/tetromino/new_grid.h"
#include "modes/tetromino/views/cell_picker.h"
#include "modes/tetromino/views/scorecard.h"
#include "ui/profile.h"
#include "ui/scene.h"

static bool is_playable(const App *app) {
  return TETROMINO(app)->analysis->ranking.placements > 0;
}

static int first_shape_of(int piece) {
  int shape = 0;
  while ((int)SHAPES[shape].piece != piece)
    shape++;
  return shape;
}

static void take_piece(App *app, int piece) {
  Spot corner = TETROMINO(app)->match.piece.corner;
  if (!Match_place(app, first_shape_of(piece), corner) &&
      !Match_place(app, Shape_turned(first_shape_of(piece)), corner))
    App_notify(app, ROLE_WARNING, _("That piece does not fit this grid."));
}

static void watch(App *app) {
  enum { SECONDS_TO_THE_WINNER = 8 };
  Player *player = &TETROMINO(app)->player;
  Tetromino_use_rules(app, RULES_CORRECT);
  player->speed = 0;
  for (int before = -1; player->speed != before &&
                        Player_steps_a_second(player) * SECONDS_TO_THE_WINNER < player->length;) {
    before = player->speed;
    Player_change_speed(player, 1);
  }
  Scene_open(app, (Scene){.mode = TETROMINO_NAME, .view = "search", .cue.playing = true});
}

static bool is_picking(const App *app) {
  const Match *match = &TETROMINO(app)->match;
  return match->picking.is_on && !match->committed && is_playable(app);
}

static void go_on(App *app) {
  const Match *match = &TETROMINO(app)->match;
  if (match->round == MATCH_ROUNDS)
    App_push(app, &SCORECARD_VIEW);
  else if (match->round > 0)
    NewGrid_continue(app, &match->card);
  else if (Match_waiting(app))
    NewGrid_continue(app, Match_waiting(app));
  else
    NewGrid_new_match(app);
}

static void offer(const App *app, Offers *offers) {
  const Match *match = &TETROMINO(app)->match;
  if (match->committed) {
    Offers_add_to_footer(offers, ACTION_ACCEPT,
                         match->round == MATCH_ROUNDS ? N_("scorecard")
                         : match->round > 0           ? N_("next round")
                         : Match_waiting(app)         ? N_("your match")
                                                      : N_("new game"));
    Offers_add_to_footer(offers, ACTION_WATCH, NULL);
  } else if (is_picking(app)) {
    CellPicker_offer(offers);
  } else if (is_playable(app)) {
    Offers_add_to_footer(offers, ACTION_MOVE_PIECE, NULL);
    Offers_add_to_footer(offers, ACTION_PIECE, NULL);
    Offers_add_to_footer(offers, ACTION_TURN, NULL);
    Offers_add_to_footer(offers, ACTION_MIRROR, NULL);
    Offers_add_to_footer(offers, ACTION_ACCEPT, N_("commit"));
    Offers_add_to_footer(offers, ACTION_CELLS, NULL);
  }
  if (match->committed && (match->round == 0 || match->round == MATCH_ROUNDS))
    Offers_add(offers, ACTION_NEW);
  Offers_add_to_footer(offers, ACTION_NEW, N_("new game"));
}

static void act(App *app, Command command) {
  const Match *match = &TETROMINO(app)->match;
  Placement piece = match->piece;
  int argument = (int)command.argument;
  int columns = TETROMINO(app)->analysis->grid.columns;
  Spot handle = SHAPES[piece.shape].cells[1];
  app->camera.panned = false;
  if (is_picking(app) && CellPicker_act(app, command))
    return;
  switch (command.action) {
  case ACTION_CELLS: CellPicker_switch(app); break;
  case ACTION_MOVE_PIECE:
    Match_place(app, piece.shape,
                (Spot){piece.corner.row + Towards_rows(argument),
                       piece.corner.column + Towards_columns(argument)});
    break;
  case ACTION_PICK:
    Match_place(app, piece.shape,
                (Spot){argument / columns - handle.row, argument % columns - handle.column});
    break;
  case ACTION_MIRROR: Match_place(app, Shape_mirrored(piece.shape), piece.corner); break;
  case ACTION_PIECE:
    take_piece(app, argument < 0 ? ((int)SHAPES[piece.shape].piece + 1) % PIECE_COUNT : argument);
    break;
  case ACTION_TURN:
    for (int i = 0; i < argument; i++)
      piece.shape = Shape_turned(piece.shape);
    if (!Match_place(app, piece.shape, piece.corner))
      Match_place(app, Shape_turned(piece.shape), piece.corner);
    break;
  case ACTION_WATCH: watch(app); break;
  case ACTION_NEW: NewGrid_new_match(app); break;
  default:
    if (match->committed)
      go_on(app);
    else
      Match_commit(app);
  }
}

static void draw_palette(const App *app, Frame *frame, Rect *area) {
  Canvas *canvas = &frame->canvas;
  Widget_heading(canvas, area, _("PIECES"));
  int width = area->width / PIECE_COUNT;
  Rect palette = Rect_cut_top(area, !Canvas_has_pixels(canvas) ? 1 : width >= 8 ? 5 : 3);
  for (int piece = 0; piece < PIECE_COUNT; piece++) {
    Rect slot = Rect_cut_left(&palette, width);
    Frame_hotspot(frame, slot, ACTION_PIECE, piece);
    bool held = piece == (int)SHAPES[TETROMINO(app)->match.piece.shape].piece;
    Text_centre(canvas, Rect_cut_bottom(&slot, 1), held ? ROLE_SELECTED : ROLE_PLAIN,
                Canvas_has_pixels(canvas)
                    ? PHRASE(held ? "[%d]" : "%d", piece + 1)
                    : PHRASE(held ? "[%d:%c]" : "%d:%c", piece + 1, Piece_letter((Piece)piece)));
    int shape = first_shape_of(piece);
    PieceCard_shape(canvas, slot, width >= 8 && piece == PIECE_I ? Shape_turned(shape) : shape,
                    Shape_role(shape), PIECE_CELLS);
  }
  Rect line = Rect_cut_top(area, 1);
  Frame_hotspot(frame, line, ACTION_CELLS, 0);
  Text_centre(canvas, line, ROLE_FAINT, _("or press p, and pick four cells"));
}

/* A player needs no names or coordinates: the piece is there on the grid. */
static void draw_sum(Frame *frame, Rect area, const char *title, int32_t sum, const char *terms,
                     Role ink) {
  Widget_heading(&frame->canvas, &area, title);
  if (area.height < 4) {
    Text_span(&frame->canvas, &area, ink, PHRASE("%d", sum));
    Text_span(&frame->canvas, &area, ROLE_FAINT, PHRASE(" = %s", terms));
    return;
  }
  Text_centre(&frame->canvas, Rect_cut_bottom(&area, 1), ROLE_FAINT, terms);
  Banner_or_text(&frame->canvas, Rect_inset(area, 0, area.height > 6), ink, PHRASE("%d", sum), 3);
}

static void draw_side(const App *app, Frame *frame, Rect side) {
  Canvas *canvas = &frame->canvas;
  const Match *match = &TETROMINO(app)->match;
  const Ranking *ranking = &TETROMINO(app)->analysis->ranking;
  const Grid *grid = &TETROMINO(app)->analysis->grid;
  const Daily *daily = &TETROMINO(app)->daily;
  side = Rect_centre(side, side.width, 34);
  Rect score = Rect_cut_bottom(&side, side.height >= 12 ? 3 : 0);
  int height = clamp_int((side.height - 3) / 2, 2, 12);
  Frame_panel(frame, score.height > 0 ? "sum score" : "sum");
  Phrase terms = is_picking(app) ? CellPicker_terms(app) : PieceCard_terms(grid, &match->piece);
  draw_sum(frame, Rect_cut_top(&side, height), _("YOUR PIECE"),
           is_picking(app) ? CellPicker_sum(app) : match->piece.sum, terms.text, ROLE_STRONG);
  Rect_cut_top(&side, 1);
  if (match->committed) {
    draw_sum(frame, Rect_cut_top(&side, height), _("THE BEST"), ranking->entries[0].sum,
             PieceCard_terms(grid, &ranking->entries[0]).text, ROLE_SOUGHT);
    Widget_fact(canvas, &side, _("your rank"), ROLE_STRONG,
                PHRASE("%s/%s", COUNT(match->rank), COUNT(ranking->placements)));
  } else if (!is_picking(app)) {
    draw_palette(app, frame, &side);
  }
  if (daily->is_open) {
    Widget_heading(canvas, &score, _("GRID OF THE DAY"));
    Widget_fact(canvas, &score, _("streak"), ROLE_STRONG, COUNT(daily->standing.streak));
    return;
  }
  Widget_heading(canvas, &score,
                 match->round ? PHRASE(_("ROUND %d OF %d"), match->round, MATCH_ROUNDS)
                              : _("PRACTICE"));
  Widget_fact(canvas, &score, _("score"), ROLE_STRONG,
              match->round ? COUNT(Scorecard_total(&match->card)) : "-");
  Widget_fact(canvas, &score, _("best score"), ROLE_PLAIN, COUNT(Profile_records(app)->best_score));
}

static const char *stakes(const App *app) {
  const Match *match = &TETROMINO(app)->match;
  const Daily *daily = &TETROMINO(app)->daily;
  if (daily->is_open)
    return daily->standing.finished ? _("Only your first try counted.")
           : daily->standing.looked ? _("You have had help, so this one will not count.")
                                    : _("You have one try.");
  return match->round == 0 ? _("This is practice; n starts a scored game.")
         : match->peeked   ? _("You have seen the search, so this round scores nothing.")
                           : "";
}

static void say(const App *app, Frame *frame) {
  const Match *match = &TETROMINO(app)->match;
  const Ranking *ranking = &TETROMINO(app)->analysis->ranking;
  if (is_picking(app) && CellPicker_say(app, frame))
    return;
  if (!match->committed) {
    Frame_say(frame, ROLE_PLAIN,
              _("Your sum is %d. Beat the search: find the largest, then press Enter. %s"),
              match->piece.sum, stakes(app));
    return;
  }
  Phrase points = {""};
  if (match->round > 0)
    points = Format_phrase(_("+%d points."), match->card.rounds[match->round - 1].points);
  if (match->round == MATCH_ROUNDS)
    points =
        Format_phrase("%s %s", points.text,
                      PHRASE(_("Game over, with a score of %d."), Scorecard_total(&match->card)));
  if (match->rank == 1)
    Frame_say(frame, ROLE_GOOD, _("Perfect! %d is the largest sum of all %s placements. %s"),
              match->piece.sum, COUNT(ranking->placements), points.text);
  else
    Frame_say(frame, ROLE_STRONG, _("Your %d ranks %s of %s. The best, now marked, makes %d. %s"),
              match->piece.sum, COUNT(match->rank), COUNT(ranking->placements),
              ranking->entries[0].sum, points.text);
}

static void draw(const App *app, Frame *frame, Rect body) {
  const Tetromino *session = TETROMINO(app);
  const Match *match = &session->match;
  GridPicture picture = GridPicture_of(session->analysis);
  picture.bare = true;
  if (!Narration_too_small(app, frame)) {
    if (match->committed)
      picture.best = match->rank == 1 ? &match->piece : &session->analysis->ranking.entries[0];
    if (match->rank != 1)
      GridPicture_hold(&picture, &match->piece,
                       match->committed ? ROLE_PATH : Shape_role(match->piece.shape));
    picture.focus = Placement_cell(picture.best ? picture.best : &match->piece, 1);
    if (is_picking(app))
      CellPicker_show(app, &picture);
    picture.clickable = !match->committed;
    if (body.width >= 70) {
      draw_side(app, frame, Rect_cut_right(&body, body.width >= 140 ? 56 : 35));
      Rect_cut_right(&body, 2);
    }
    say(app, frame);
  }
  GridPicture_draw(frame, body, &picture, &app->camera);
}

const View CHALLENGE_VIEW = {
    .name = "play",
    .title = N_("Play"),
    .about = N_("Place one piece where its sum is largest. The best placement earns 100 points, "
                "the second 70, and each rank below that 5 fewer. A game has ten rounds."),
    .enter = Profile_want_records,
    .offer = offer,
    .act = act,
    .draw = draw};
