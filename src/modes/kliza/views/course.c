#include "modes/kliza/views/course.h"

#include "base/i18n.h"
#include "gfx/widgets.h"
#include "kliza/human_method/advice.h"
#include "modes/kliza/attempt.h"
#include "modes/kliza/draw/main_board.h"
#include "modes/kliza/tutor.h"
#include "ui/profile.h"

enum { SIDE = 4, EASY_AFTER = 2 };

/* The stages are those of a 4x4 by rows. A level's drills start at each of `firsts` in turn. */
static const struct {
  const char *title;
  int firsts[4], first_count;
  int last; /* -1 for the one that it starts at */
} LEVELS[] = {{N_("One tile"), {0, 1, 3, 4}, 4, -1},
              {N_("A row's end"), {2, 5}, 2, -1},
              {N_("The last two rows"), {6}, 1, 8},
              {N_("A whole board"), {0}, 1, 8}};

typedef struct {
  Game game;
  Tutor tutor;
  HumanMethod method;
  int level; /* -1 for drills of one stage */
  int last_stage;
  int drills;     /* of this level */
  int easy_run;   /* drills in a row, done alone and without many moves to spare */
  int fair_moves; /* the method's, for this drill */
  bool is_guided, is_done;
  Rng rng;
} Course;

#define COURSE(app) VIEW_STATE(app, &COURSE_VIEW, Course)

/* The first drill of each kind is guided, and so is the one after a struggle. */
static void deal(Course *course, bool struggled) {
  Game *game = &course->game;
  int first = course->last_stage;
  if (course->level >= 0) {
    first = LEVELS[course->level].firsts[course->drills % LEVELS[course->level].first_count];
    course->last_stage = max_int(first, LEVELS[course->level].last);
  }
  Tutor_start(&course->tutor, &game->goal, course->method);
  course->tutor.first = first;
  course->tutor.last = course->last_stage;
  const HumanPlan *plan = &course->tutor.plan;
  bool stuck = plan->stages[first].count == 2 && course->drills % 2 == 1;
  Board board;
  course->fair_moves =
      Drill_make(&board, &game->goal, plan, first, course->last_stage, stuck, &course->rng);
  Game_begin(game, &board, &game->goal);
  course->is_guided = struggled || course->drills == 0 || (stuck && course->drills == 1);
  course->is_done = false;
}

static void begin_level(Course *course, int level) {
  course->level = level;
  course->drills = course->easy_run = 0;
  deal(course, false);
}

static Course *open_on(App *app, const Board *goal, HumanMethod method) {
  Attempt_pause(app);
  App_push(app, &COURSE_VIEW);
  Course *course = COURSE(app);
  Game_begin(&course->game, goal, goal);
  course->method = method;
  course->rng = (Rng){Rng_next(&app->rng)};
  return course;
}

void Course_drill(App *app, const Board *goal, HumanMethod method, int stage) {
  Course *course = open_on(app, goal, method);
  course->last_stage = stage;
  begin_level(course, -1);
}

static void destroy(App *app) {
  Tutor_stop(&COURSE(app)->tutor);
  Game_free(&COURSE(app)->game);
}

static bool was_roundabout(const Course *course) {
  return course->game.cursor > 2 * course->fair_moves + 4;
}

static bool has_next_level(const Course *course) {
  return course->level >= 0 && course->level + 1 < LENGTH(LEVELS);
}

static void go_on(Course *course) {
  course->drills++;
  if (course->easy_run >= EASY_AFTER && has_next_level(course))
    begin_level(course, course->level + 1);
  else
    deal(course, course->is_done && !course->is_guided && was_roundabout(course));
}

void Course_open(App *app) {
  Board goal;
  Goal_make(&goal, GOAL_STANDARD, SIDE, SIDE);
  Course *course = open_on(app, &goal, HUMAN_ROWS);
  course->level = min_int(Profile_bookmark(app, "course:level"), LENGTH(LEVELS) - 1);
  course->easy_run = min_int(Profile_bookmark(app, "course:alone"), EASY_AFTER);
  /* Whoever has done a drill alone needs no guided one. */
  course->drills = course->easy_run > 0 ? 1 : -1;
  go_on(course);
}

static void act(App *app, Command command) {
  Course *course = COURSE(app);
  Move move;
  int run = MainBoard_tiles_to_slide(app, &course->game.now, command, &move);
  if (run > 0 && !course->is_done)
    Game_slide(&course->game, move, run, false);
  else if (command.action == ACTION_UNDO)
    (command.argument > 0 ? Game_redo : Game_undo)(&course->game);
  else if (command.action == ACTION_HINT)
    course->is_guided = true;
  else if (command.action == ACTION_LEVEL)
    begin_level(course, wrap_int(course->level + (int)command.argument, LENGTH(LEVELS)));
  else if (command.action == ACTION_ACCEPT || command.action == ACTION_NEW)
    go_on(course);
}

static void follow(App *app, Course *course) {
  Tutor_follow(&course->tutor, &course->game.now);
  MainBoard_follow_to_goal(app, &course->game.now, &course->game.goal);
  if (course->is_done || course->tutor.advice.stage <= course->last_stage)
    return;
  course->is_done = true;
  course->easy_run = course->is_guided || was_roundabout(course) ? 0 : course->easy_run + 1;
}

static void update(App *app) {
  Course *course = COURSE(app);
  follow(app, course);
  if (course->level < 0)
    return;
  Profile_set_bookmark(app, "course:level", course->level);
  Profile_set_bookmark(app, "course:alone", course->easy_run);
}

static void offer(const App *app, Offers *offers) {
  const Course *course = COURSE(app);
  if (course->is_done) {
    Offers_add_to_footer(offers, ACTION_ACCEPT, N_("next drill"));
  } else {
    Offers_add_to_footer(offers, ACTION_SLIDE, NULL);
    Offers_add_to_footer(offers, ACTION_UNDO, NULL);
    if (!course->is_guided)
      Offers_add_to_footer(offers, ACTION_HINT, NULL);
    Offers_add_to_footer(offers, ACTION_NEW, NULL);
  }
  if (course->level >= 0)
    Offers_add_to_footer(offers, ACTION_LEVEL, NULL);
}

static const char *what_next(const Course *course) {
  if (course->is_guided)
    return _("Only drills done alone count. Press Enter for a fresh one.");
  if (was_roundabout(course))
    return _("That was a long way round. Press Enter for one with help.");
  if (course->easy_run < EASY_AFTER)
    return _("You did it alone. Press Enter, and once more will prove it.");
  return has_next_level(course)
             ? _("This is easy for you now. Press Enter for the next level.")
             : _("You have learned it. Press Esc to go back, or Enter for more.");
}

static void draw_levels(Frame *frame, Rect *area, const Course *course) {
  Frame_panel(frame, "levels");
  Widget_heading(&frame->canvas, area, _("THE COURSE"));
  for (int i = 0; i < LENGTH(LEVELS); i++) {
    Rect row = Widget_list_row(&frame->canvas, Rect_cut_top(area, 1), i == course->level);
    Text_left(&frame->canvas, row, ROLE_PLAIN, _(LEVELS[i].title));
  }
  int left = EASY_AFTER - course->easy_run;
  Text_line(&frame->canvas, area, left > 0 ? ROLE_FAINT : ROLE_GOOD,
            left > 0 ? PHRASE(P_("To pass: %d more without help",
                                 "To pass: %d in a row without help", left),
                              left)
                     : _("Passed!"));
  Rect_cut_top(area, 1);
}

static void draw(const App *app, Frame *frame, Rect body) {
  enum { LEVELS_FROM = 18 };
  const Course *course = COURSE(app);
  const Game *game = &course->game;
  BoardPicture picture = MainBoard_picture(app, &game->now, &game->goal);
  picture.clickable = !course->is_done;
  Rect area = MainBoard_area(&frame->canvas, &body, &game->now);
  if (course->level >= 0 && body.width > 0 && body.height >= LEVELS_FROM)
    draw_levels(frame, &body, course);
  if (course->is_done) {
    picture.plan = &course->tutor.plan;
    picture.stage = course->tutor.advice.stage;
    Frame_say(frame, ROLE_GOOD, _("Done in %s; the method takes %d. %s"),
              PHRASE(P_("%d move", "%d moves", game->cursor), game->cursor), course->fair_moves,
              what_next(course));
  } else if (Tutor_has_advice(&course->tutor)) {
    TutorPanel_mark(&course->tutor, &picture, course->is_guided);
    TutorPanel_say(&course->tutor, frame, &game->now, course->is_guided);
    if (body.width > 0)
      TutorPanel_draw(&course->tutor, frame, body, course->is_guided);
  }
  BoardPicture_draw(frame, area, &picture);
}

const View COURSE_VIEW = {
    .title = N_("Learn to solve it"),
    .about = N_("Drills in the way that people solve the puzzle. The help leads the first of each "
                "kind. Do two in a row alone, and the next level begins."),
    .state_size = sizeof(Course),
    .destroy = destroy,
    .act = act,
    .update = update,
    .offer = offer,
    .draw = draw,
    .covers = true};
