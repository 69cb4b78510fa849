/* Tetromino as the shell sees it: its entries on the home screen, its header and its own keys. */
#include "base/i18n.h"
#include "gfx/widgets.h"
#include "modes/tetromino/draw/grid_picture.h"
#include "modes/tetromino/experiments.h"
#include "modes/tetromino/match.h"
#include "modes/tetromino/new_grid.h"
#include "modes/tetromino/views/editor.h"
#include "modes/tetromino/views/play.h"
#include "modes/tetromino/views/result.h"
#include "modes/tetromino/views/search.h"
#include "modes/tetromino/views/shapes.h"
#include "puzzles/tetromino/puzzle.h"
#include "ui/app.h"
#include "ui/daily.h"
#include "ui/profile.h"
#include "ui/scene.h"

static void return_to_grid(App *app) {
  bool is_played = TETROMINO(app)->match.round > 0 || TETROMINO(app)->daily.is_open;
  Scene_open(app, (Scene){.mode = TETROMINO_NAME, .view = is_played ? "play" : NULL});
}

static void open_large_grid(App *app) {
  NewGrid_random(app, (Spot){500, 500});
}

static void watch(App *app) {
  const ShippedPuzzle *first = Library_first(&app->library, &TETROMINO_PUZZLE);
  Scene_open(app, (Scene){.mode = TETROMINO_NAME,
                          .origin = first ? FROM_LIBRARY : FROM_CURRENT,
                          .text = first ? first->file : NULL,
                          .start_at.playing = true});
}

static void list_grid_home(const App *app, HomeSection section, HomeEntries *list) {
  static const HomeEntry entries[] = {
      {.title = N_("Watch the search"),
       .about = N_("Watch a depth-first search find the four joined cells with the largest sum, "
                   "one call at a time (Baekjoon 14500)."),
       .open = watch,
       .shortcut = 1},
      {.title = N_("Beat the search"),
       .about = N_("Race a depth-first search to the best piece, in ten rounds that grow harder."),
       .open = NewGrid_resume}};
  HomeEntry daily = {.title = N_("Grid of the day"),
                     .about = N_("One grid a day, the same for everyone, and one try."),
                     .open = NewGrid_daily,
                     .is_done = Daily_is_done(app, DAILY_GRID)};
  static const HomeEntry large = {
      .title = N_("500x500, random"),
      .about = N_("The judge's largest size: 36 million steps, and you can jump to any of them."),
      .open = open_large_grid};
  static const HomeEntry back = {.title = N_("Back to your grid"),
                                 .about = N_("Return to the grid that you had open."),
                                 .open = return_to_grid};
  static const HomeEntry resume = {.title = N_("Resume your match"),
                                   .about = N_("Pick up your unfinished match, with its score."),
                                   .open = NewGrid_resume};
  for (int i = 0; section == HOME_MAIN && i < LENGTH(entries); i++)
    HomeEntries_add(list, entries[i]);
  if (section == HOME_MAIN)
    HomeEntries_add(list, daily);
  if (section == HOME_SAMPLES)
    HomeEntries_add(list, large);
  if (section == HOME_RETURN && TETROMINO(app)->analysis)
    HomeEntries_add(list, back);
  else if (section == HOME_RETURN && Match_waiting(app))
    HomeEntries_add(list, resume);
}

/* A small grid also shows its winner. */
static void preview_home(const App *app, Frame *frame, Rect area, const Puzzle *puzzle) {
  enum { MOST_CELLS_SEARCHED = 2000 };
  (void)app;
  if (!puzzle->data || area.width < 6 || area.height < 2)
    return;
  const Grid *grid = &Puzzle_grids(puzzle)->first;
  GridPicture picture = {.grid = grid, .bare = true, .margin = 2};
  Grid_range(grid, &picture.smallest, &picture.largest);
  Trace trace = {0};
  if (Grid_size(grid) <= MOST_CELLS_SEARCHED && Trace_build(&trace, grid, RULES_CORRECT, NULL) &&
      trace.end.best.sum != NO_SUM) {
    picture.best = &trace.end.best;
    picture.focus = Placement_cell(picture.best, 1);
  }
  GridPicture_draw(frame, area, &picture, NULL);
  Trace_free(&trace);
}

static void draw_score(Canvas *canvas, Rect row, const Score *score, int best) {
  Widget_date(canvas, &row, score->when);
  Text_right(canvas, Rect_cut_left(&row, 8), ROLE_STRONG, COUNT(score->points));
  Rect_cut_left(&row, 2);
  if (score->points == best && best > 0)
    Text_left(canvas, row, ROLE_GOOD, _("best score"));
  else if (score->is_interim)
    Text_left(canvas, row, ROLE_FAINT, _("best at the time"));
}

static int count_matches(const App *app) {
  return Profile_records(app)->score_count;
}

static void draw_matches(const App *app, Frame *frame, Rect area, int chosen) {
  enum { WIDEST_MATCHES = 56 };
  const Records *records = Profile_records(app);
  int count = records->score_count;
  area = Rect_centre(area, WIDEST_MATCHES, area.height);
  Frame_panel(frame, "matches");
  Widget_heading(&frame->canvas, &area, _("YOUR TETROMINO MATCHES"));
  for (int nth = Widget_scroll(chosen, count, area.height); nth < count && area.height > 0; nth++) {
    Rect row = Rect_cut_top(&area, 1);
    Frame_hotspot(frame, row, ACTION_PICK, nth);
    draw_score(&frame->canvas, Widget_list_row(&frame->canvas, row, nth == chosen),
               &records->scores[count - 1 - nth], records->best_score);
  }
  if (count == 0)
    Frame_say(frame, ROLE_PLAIN, "%s", _("No Tetromino match finished yet."));
  else
    Frame_say(frame, ROLE_PLAIN, _("Newest first. Your best score is %s."),
              COUNT(records->best_score));
}

static const MatchHistory MATCHES = {count_matches, draw_matches};

static const View *const VIEWS[] = {&SEARCH_VIEW, &SHAPES_VIEW, &GRID_PLAY_VIEW, &RESULT_VIEW};

static Phrase daily_name(const DailyPuzzle *puzzle) {
  (void)puzzle;
  return (Phrase){"Tetromino"};
}

static Phrase describe_rank(DailyResult result) {
  if (result.count == RANK_TOO_LATE)
    return Format_phrase("%s", _("too late"));
  return Format_phrase(_("rank %s of %s"), COUNT(result.count), COUNT(result.measure));
}

static const DailyWords DAILY_WORDS = {N_("Grid of the day"), daily_name, describe_rank};

static void create(App *app, const void *given) {
  const TetrominoOptions *options = given;
  Tetromino *session = TETROMINO(app);
  session->player.speed = SPEED_OF_SEARCH;
  session->daily.words = &DAILY_WORDS;
  session->resumes_first = !options || options->resumes;
  if (options)
    session->first_size = options->size;
  Phrase problem = {""};
  if (Profile_is_on_disk(app))
    SavedMatches_load(&session->unfinished, &problem);
  if (problem.text[0])
    App_warn(app, problem.text);
}

static void update(App *app) {
  Tetromino_follow_player(app);
  Today_update(app, &TETROMINO(app)->daily);
}

static void destroy(App *app) {
  Analysis_free(Tetromino_analysis(app));
  GridList_free(&TETROMINO(app)->list);
  SavedMatches_free(&TETROMINO(app)->unfinished);
  Daily_free(&TETROMINO(app)->daily);
  Player_free(&TETROMINO(app)->player);
}

static const char *cost_of_looking(const App *app) {
  return Match_round_counts(&TETROMINO(app)->match)
             ? _("That view shows the answer, so this round would score nothing. Look anyway?")
             : Daily_cost_of_looking(&TETROMINO(app)->daily);
}

static Phrase subject(const App *app, int width) {
  (void)width;
  const Tetromino *session = TETROMINO(app);
  bool experimenting = session->rules != RULES_CORRECT && app->view->timeline;
  Phrase place = session->list.count > 1
                     ? Format_phrase("[%d/%d] ", session->list_index + 1, session->list.count)
                     : (Phrase){""};
  return Format_phrase(
      "%s%dx%d  %s", place.text, session->analysis->grid.rows, session->analysis->grid.columns,
      experimenting ? _(GRID_EXPERIMENTS.list[session->rules].title) : session->name.text);
}

/* A match deals its own grids, and keeps them hidden until they are played. */
static bool write_link(const App *app, const View *view, Link *link) {
  const Tetromino *session = TETROMINO(app);
  if (!session->analysis || Grid_size(&session->analysis->grid) > LINK_LONGEST / 2)
    return false;
  if (view == &GRID_PLAY_VIEW && session->daily.is_open)
    Buffer_add_text(&link->fields[LINK_DAILY], TETROMINO_PUZZLE.noun);
  else if (view != &GRID_PLAY_VIEW || session->match.round == 0)
    Grid_write(&session->analysis->grid, &link->fields[LINK_PUZZLE]);
  return true;
}

static void offer(const App *app, Offers *offers) {
  if (app->view == &SEARCH_VIEW)
    Offers_add(offers, ACTION_RESULT);
  if (TETROMINO(app)->daily.is_open)
    Offers_add_to_footer(offers, ACTION_TODAY, NULL);
  if (TETROMINO(app)->list.count > 1)
    Offers_add_to_footer(offers, ACTION_OTHER_BOARD, N_("grids"));
  if (app->view->timeline && TETROMINO(app)->analysis->ranking.placements > 0)
    Offers_add_to_footer(offers, ACTION_EXPERIMENT, NULL);
  if (Camera_scrolls(&app->camera)) {
    Offers_add_to_footer(offers, ACTION_PAN, NULL);
    Offers_add(offers, ACTION_FOLLOW);
  }
  /* The editor would show a hidden grid, and its copy the answer. */
  if (!cost_of_looking(app))
    Offers_add(offers, ACTION_EDIT);
}

static bool act(App *app, Command command) {
  switch (command.action) {
  case ACTION_TODAY: Today_open(app, &TETROMINO(app)->daily); break;
  case ACTION_RESULT: Scene_open_view(app, RESULT_VIEW.name); break;
  case ACTION_EDIT: App_push(app, &GRID_EDITOR_VIEW); break;
  case ACTION_OTHER_BOARD: NewGrid_turn(app, (int)command.argument); break;
  default: return false;
  }
  return true;
}

const Mode TETROMINO_MODE = {
    .name = TETROMINO_NAME,
    .title = "TETROMINO",
    .topic = N_("depth-first search"),
    .puzzle = &TETROMINO_PUZZLE,
    .views = VIEWS,
    .view_count = LENGTH(VIEWS),
    .state_size = sizeof(Tetromino),
    .create = create,
    .destroy = destroy,
    .update = update,
    .loader = &GRID_LOADER,
    .cost_of_change = NewGrid_cost,
    .cost_of_looking = cost_of_looking,
    .looked = Match_note_peek,
    .subject = subject,
    .write_link = write_link,
    .open_daily = NewGrid_daily,
    .offer = offer,
    .act = act,
    .experiments = &GRID_EXPERIMENTS,
    .list_home = list_grid_home,
    .preview = preview_home,
    .matches = &MATCHES,
};
