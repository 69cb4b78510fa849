#include "modes/kliza/draw/play_words.h"

#include "base/i18n.h"
#include "modes/kliza/attempt.h"
#include "modes/kliza/draw/tutor_panel.h"
#include "modes/kliza/tutoring.h"
#include "ui/profile.h"

static const char *note_on_record(const App *app) {
  const Kliza *session = KLIZA(app);
  return session->attempt.is_repeat ? _("You had seen this board before, so it sets no record.")
         : session->game.assisted   ? _("It was assisted, so it sets no record.")
         : Profile_lost_last_record(app)                 ? _("It could not be saved.")
         : session->attempt.outcome == OUTCOME_BEST_TIME ? _("That is your best time!")
                                                         : "";
}

static void say_won(const App *app, Frame *frame, Distance par) {
  const Game *game = &KLIZA(app)->game;
  const char *note = note_on_record(app);
  Frame_headline(frame, "SOLVED");
  Phrase moves = Format_phrase(P_("%d move", "%d moves", game->cursor), game->cursor);
  Word time = Format_duration(game->milliseconds, true);
  if (KLIZA(app)->attempt.outcome == OUTCOME_PRACTICE)
    Frame_say(frame, ROLE_GOOD, _("Solved in %s, as practice."), moves.text);
  else if (game->cursor == par.lower)
    Frame_say(frame, ROLE_GOOD, _("Solved in %s and %s: par, a perfect game. %s"), moves.text,
              time.text, note);
  else
    Frame_say(frame, ROLE_GOOD, "%s %s%s%s",
              PHRASE(_("Solved in %s and %s; par is %s."), moves.text, time.text,
                     Distance_text(par).text),
              note, note[0] ? " " : "", _("Enter shows where moves were lost."));
}

/* For when nothing is happening: what is at stake, or else how to play. */
static void say_idle(const App *app, Frame *frame) {
  const Attempt *attempt = &KLIZA(app)->attempt;
  bool by_gap = Profile_setting(app, SETTING_ARROWS) == ARROWS_MOVE_GAP;
  if (attempt->is_repeat && attempt->stakes == STAKES_CONTEST && attempt->phase != PHASE_SOLVED)
    Frame_say(frame, ROLE_PLAIN, "%s",
              _("You have seen this board before, so it counts as assisted and sets no record. "
                "Press n for a new one."));
  else if (Attempt_can_go_to_saved_game(app))
    Frame_say(
        frame, ROLE_PLAIN, "%s",
        _("Arrows slide the tiles. Your unfinished game is kept; to continue it, press Enter."));
  else
    Frame_say(
        frame, ROLE_PLAIN, "%s %s",
        by_gap
            ? _("Put the tiles in order. Arrows move the gap; or click a tile, or type its number.")
            : _("Put the tiles in order. An arrow pushes a tile into the gap; or click the tile, "
                "or "
                "type its number."),
        Tutoring_is_beginner(app) && !app->lesson.lesson
            ? _("New to this? Press t for a short course.")
            : "");
}

void PlayWords_say(const App *app, Frame *frame, Distance par, Distance hint, int typed) {
  const Kliza *session = KLIZA(app);
  const Board *board = &session->game.now;
  if (session->attempt.phase == PHASE_PAUSED)
    Frame_say(frame, ROLE_STRONG, "%s",
              _("Paused, with the board hidden. Press Space to continue."));
  else if (Attempt_is_won(app))
    say_won(app, frame, par);
  else if (Game_is_solved(&session->game))
    Frame_say(frame, ROLE_GOOD, "%s",
              _("Solved already: this board is the goal. Press n for a new one."));
  else if (typed)
    Frame_say(frame, ROLE_STRONG, _("Tile %d_  Type another digit, or press Enter."), typed);
  else if (Distance_has_move(hint))
    Frame_say(frame, ROLE_STRONG,
              Distance_is_exact(hint) ? _("Hint: slide %d %s. It starts a shortest solution.")
                                      : _("Hint: slide %d %s. It starts the best solution found, "
                                          "which is not proved shortest."),
              board->tiles[Board_target(board, hint.next)], Move_word(hint.next));
  else if (Tutor_has_advice(&session->tutor))
    TutorPanel_say(&session->tutor, frame, board, true);
  else if (Attempt_would_replace_saved_game(app))
    Frame_say(
        frame, ROLE_PLAIN, "%s",
        _("Arrows slide the tiles. A move here replaces your saved game; to continue that one, "
          "press Enter."));
  else if (!Hints_say(app, frame))
    say_idle(app, frame);
}
