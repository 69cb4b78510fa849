#include "modes/kliza/draw/slips_panel.h"

#include "base/i18n.h"
#include "gfx/widgets.h"

static void draw_chart(Frame *frame, Rect area, const Slips *slips, const Game *game) {
  Canvas *canvas = &frame->canvas;
  int farthest = 1;
  for (int at = 0; at < slips->known; at++)
    farthest = max_int(farthest, slips->lower[at]);
  Rect marks = Rect_cut_bottom(&area, 1);
  Rect axis = Rect_cut_left(&area, farthest < 100 ? 3 : 6);
  Text_right(canvas, axis, ROLE_FAINT, PHRASE("%d ", farthest));
  Text_right(canvas, Rect_cut_bottom(&axis, 1), ROLE_FAINT, "0 ");
  int positions = game->moves.length + 1;
  int width = clamp_int(area.width / positions, 1, 4);
  int columns = min_int(positions, area.width);
  for (int column = 0; column < columns; column++) {
    int first = (int)((int64_t)column * positions / columns);
    int end = (int)((int64_t)(column + 1) * positions / columns);
    bool slipped = false;
    for (int at = first; at < end; at++)
      slipped |= Slips_has(slips, at);
    bool current = game->cursor >= first && game->cursor < end;
    Rect bar = {area.x + column * width, area.y, width, area.height};
    Frame_hotspot(frame, bar, ACTION_PICK, first);
    if (first < slips->known)
      Widget_column(canvas, bar, slips->lower[first], farthest,
                    slipped   ? ROLE_BAD
                    : current ? ROLE_MOVING
                              : ROLE_ACCENT);
    if (slipped || current)
      Text_centre(canvas, (Rect){bar.x, marks.y, width, 1}, current ? ROLE_PATH : ROLE_BAD,
                  !slipped               ? "↑"
                  : current && width > 1 ? "↑?"
                                         : "?");
  }
}

static const char *name_of_slips(const Game *game, bool had_help, bool exact) {
  if (Game_moves_by(game, 0, game->moves.length, MOVER_UNKNOWN) > 0)
    return exact ? _("detours (?), 2 moves each") : _("detours (?) that are certain");
  return !exact     ? _("slips (?) that are certain")
         : had_help ? _("slips (?) of your own")
                    : _("slips (?), 2 moves each");
}

void SlipsPanel_draw(Frame *frame, Rect side, const Slips *slips, const Game *game) {
  Canvas *canvas = &frame->canvas;
  side = Rect_centre(side, side.width, 28);
  Frame_panel(frame, "figures");
  Distance par = slips->par;
  Widget_heading(canvas, &side, game->assisted ? _("THIS SOLVE (assisted)") : _("THIS SOLVE"));
  Widget_fact(canvas, &side, _("moves / fewest"), ROLE_STRONG,
              PHRASE("%s / %s", COUNT(game->moves.length), Distance_text(par).text));
  Widget_fact(canvas, &side, _("time"), ROLE_PLAIN, Format_duration(game->milliseconds, true).text);
  bool exact = Board_cells(&game->start) <= SOLVER_EXACT_CELLS;
  bool had_help = Game_moves_by(game, 0, game->moves.length, MOVER_HELP) > 0;
  /* With par known, so is their number, long before each of them is found. */
  int count = exact && Distance_is_exact(par) && !had_help ? (game->moves.length - par.lower) / 2
              : slips->known > game->moves.length          ? slips->count
                                                           : -1;
  Widget_fact(canvas, &side, name_of_slips(game, had_help, exact),
              count < 0   ? ROLE_FAINT
              : count > 0 ? ROLE_BAD
                          : ROLE_GOOD,
              count < 0 ? "…" : COUNT(count));
  Rect_cut_top(&side, side.height > 8);
  if (side.height < 4)
    return;
  Frame_panel(frame, "chart");
  Widget_heading(canvas, &side, exact ? _("MOVES TO GO") : _("MOVES TO GO, AT LEAST"));
  draw_chart(frame, side, slips, game);
}

static bool has_slip_after(const Slips *slips, int move) {
  while (++move < slips->known)
    if (Slips_has(slips, move))
      return true;
  return false;
}

/* Only a move that is known to be the player's own is called theirs. */
static void say_played(Frame *frame, const Slips *slips, int at, int tile, Move move,
                       bool is_best) {
  static const char *const deeds[] = {[MOVER_PLAYER] = N_("You slid %d %s."),
                                      [MOVER_HELP] = N_("The help chose to slide %d %s."),
                                      [MOVER_UNKNOWN] = N_("Tile %d slid %s.")};
  Mover mover = slips->game->made_by[at];
  bool is_slip = Slips_has(slips, at);
  const char *remark =
      is_slip && mover == MOVER_PLAYER
          ? _("That slip costs 2 moves. Can you find the better move? Press i to see it.")
      : is_slip                   ? _("That detour adds 2 moves. Press i to see a better move.")
      : is_best                   ? _("No move was better.")
      : has_slip_after(slips, at) ? _("Press ↓ for the next mark.")
                                  : "";
  Frame_say(frame,
            !is_slip                ? is_best ? ROLE_GOOD : ROLE_PLAIN
            : mover == MOVER_PLAYER ? ROLE_BAD
                                    : ROLE_WARNING,
            "%s %s %s", PHRASE(_(deeds[mover]), tile, Move_word(move)),
            PHRASE(_("Moves to go: from %s to %s."), Distance_text(Slips_distance(slips, at)).text,
                   Distance_text(Slips_distance(slips, at + 1)).text),
            remark);
}

void SlipsPanel_say(const App *app, Frame *frame, const Slips *slips, const Game *game,
                    const Distance *best, BoardPicture *picture) {
  int at = game->cursor;
  if (at == game->moves.length) {
    Frame_say(frame, ROLE_GOOD, "%s", _("Solved. Press Enter to play this board again."));
    return;
  }
  Move played = game->moves.moves[at];
  bool is_known = at + 1 < slips->known;
  bool has_best = best && Distance_has_move(*best);
  bool was_as_good =
      has_best && Distance_is_exact(*best) && is_known && slips->upper[at + 1] < best->lower;
  bool has_better = has_best && !was_as_good && best->next != played;
  Move move = has_better ? best->next : played;
  BoardPicture_point(picture, move,
                     has_better             ? ROLE_SUCCESS
                     : Slips_has(slips, at) ? ROLE_FAILURE
                                            : ROLE_PATH);
  int tile = game->now.tiles[picture->lit];
  if (has_better)
    Frame_say(frame, ROLE_GOOD,
              _("Better: slide %d %s, which leaves %s to go. Press Enter to retry."), tile,
              Move_word(move),
              Distance_text(Distance_between(best->lower - 1, best->upper - 1)).text);
  else if (is_known && (!best || has_best))
    say_played(frame, slips, at, tile, move, has_best);
  else if (!Hints_say(app, frame))
    Frame_say(frame, ROLE_PLAIN, "%s", _("Solving…"));
}
