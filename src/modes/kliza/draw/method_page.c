#include "modes/kliza/draw/method_page.h"

#include "base/i18n.h"
#include "gfx/widgets.h"
#include "modes/kliza/draw/stage.h"
#include "modes/kliza/draw/tutor_panel.h"
#include "modes/kliza/state.h"

/* From this width of the screen, the two boards are of one size. */
enum { TWIN_SCREEN = 110, TWIN_SIDE = 34, GUTTER = 5, CAPTION_ROWS = 2, TUTOR_ROWS = 7 };

static const char *method_name(const Walkthrough *walk) {
  return walk->method == HAND_ROWS ? _("by rows") : _("by rows and columns");
}

static const char *solver_name(const SolutionPlace *solver) {
  return solver && solver->path->length == solver->lower_bound ? _("shortest") : _("the solver");
}

static Phrase length_text(const char *name, const Path *path) {
  return path ? Format_phrase(P_("%s: %s move", "%s: %s moves", path->length), name,
                              COUNT(path->length))
              : Format_phrase("%s: …", name);
}

static Phrase method_length(const Walkthrough *walk) {
  return length_text(method_name(walk), Walkthrough_is_ready(walk) ? &walk->path : NULL);
}

static Phrase solver_length(const SolutionPlace *solver) {
  return length_text(solver_name(solver), solver ? solver->path : NULL);
}

static BoardPicture solver_picture(const App *app, const Walkthrough *walk,
                                   const SolutionPlace *solver, const Glide *glide) {
  BoardPicture picture =
      Stage_picture(app, solver ? solver->now : &walk->start, &KLIZA(app)->game.goal);
  picture.camera = NULL;
  picture.glide = solver ? glide : NULL;
  picture.ticks = true;
  if (solver && solver->at < solver->path->length)
    BoardPicture_point(&picture, solver->path->moves[solver->at], ROLE_PATH);
  return picture;
}

static void draw_tutor(Frame *frame, Rect side, const Walkthrough *walk) {
  if (Tutor_has_advice(&walk->tutor))
    TutorPanel_draw(&walk->tutor, frame, side, true);
}

static void draw_twins(Frame *frame, Rect body, const Walkthrough *walk,
                       const SolutionPlace *solver, const BoardPicture pictures[2]) {
  enum { LEAST_WIDTH = 30, MOST_TUTOR_ROWS = 16 };
  Canvas *canvas = &frame->canvas;
  const Phrase captions[] = {method_length(walk), solver_length(solver)};
  int room = (body.width - TWIN_SIDE) / 2 - GUTTER;
  int width = max_int(BoardPicture_width(canvas, &walk->now, room, body.height - CAPTION_ROWS),
                      LEAST_WIDTH);
  body = Rect_centre(body, 2 * (width + GUTTER) + TWIN_SIDE, body.height);
  Frame_panel(frame, "solver");
  draw_tutor(frame, Rect_centre(Rect_cut_right(&body, TWIN_SIDE), TWIN_SIDE, MOST_TUTOR_ROWS),
             walk);
  Rect_cut_top(&body, CAPTION_ROWS);
  for (int i = 0; i < LENGTH(captions); i++) {
    Rect_cut_right(&body, GUTTER);
    Rect area = Rect_cut_right(&body, width);
    BoardPicture_draw(frame, area, &pictures[i]);
    int top = Rect_centre(area, width, frame->picture.row).y;
    Text_centre(canvas, (Rect){area.x, top - CAPTION_ROWS, width, 1}, ROLE_STRONG,
                captions[i].text);
  }
}

static void draw_side(Frame *frame, Rect side, const Walkthrough *walk, const SolutionPlace *solver,
                      const BoardPicture *picture) {
  Canvas *canvas = &frame->canvas;
  Text_line(canvas, &side, ROLE_STRONG, method_length(walk).text);
  Text_line(canvas, &side, ROLE_PLAIN, solver_length(solver).text);
  Rect size = BoardPicture_miniature_size(picture->board);
  if (side.height >= size.height + 1 + TUTOR_ROWS) {
    Frame_panel(frame, "solver");
    Rect card = Rect_cut_top(&side, size.height);
    BoardPicture_miniature(canvas, Rect_cut_left(&card, size.width), picture);
  }
  Rect_cut_top(&side, side.height > TUTOR_ROWS);
  draw_tutor(frame, side, walk);
}

static void draw_narrow(Frame *frame, Rect body, const Walkthrough *walk,
                        const SolutionPlace *solver, const BoardPicture *picture) {
  const Tutor *tutor = &walk->tutor;
  Text_centre(&frame->canvas, Rect_cut_top(&body, 1), ROLE_STRONG,
              PHRASE("%s %s · %s %s", method_name(walk),
                     Walkthrough_is_ready(walk) ? Format_brief(walk->path.length, 5).text : "…",
                     solver_name(solver),
                     solver ? Format_brief(solver->path->length, 5).text : "…"));
  Text_centre(&frame->canvas, Rect_cut_top(&body, 1), ROLE_MOVING,
              Tutor_has_advice(tutor)
                  ? HandStage_title(&tutor->plan.stages[tutor->advice.stage]).text
                  : "");
  BoardPicture_draw(frame, body, picture);
}

void MethodPage_draw(const App *app, Frame *frame, Rect body, const Walkthrough *walk,
                     const SolutionPlace *solver, const Glide *glide) {
  BoardPicture pictures[] = {Stage_picture(app, &walk->now, &KLIZA(app)->game.goal),
                             solver_picture(app, walk, solver, glide)};
  pictures[0].ticks = true;
  if (Tutor_has_advice(&walk->tutor)) {
    TutorPanel_mark(&walk->tutor, &pictures[0], true);
    TutorPanel_say(&walk->tutor, frame, &walk->now, true);
  } else {
    Frame_say(frame, ROLE_GOOD, P_("Solved in %s move. %s", "Solved in %s moves. %s", walk->at),
              COUNT(walk->at), _("Press v for another way."));
    Frame_headline(frame, "SOLVED");
  }
  Rect side = body;
  Rect area = Stage_area(&frame->canvas, &side, &walk->now);
  if (frame->canvas.width >= TWIN_SCREEN) {
    draw_twins(frame, body, walk, solver, pictures);
  } else if (side.width > 0) {
    BoardPicture_draw(frame, area, &pictures[0]);
    draw_side(frame, side, walk, solver, &pictures[1]);
  } else {
    draw_narrow(frame, body, walk, solver, &pictures[0]);
  }
}
