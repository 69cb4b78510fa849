#include "shell/judge_task.h"

#include "base/i18n.h"
#include "base/utf8.h"
#include "gfx/widgets.h"

static void draw_problems(Frame *frame, Rect row, const Problem *chosen) {
  int width = 0;
  for (int i = 0; i < PROBLEM_COUNT; i++)
    width += Utf8_width(PHRASE("[%s %s] ", PROBLEMS[i].number, _(PROBLEMS[i].title)));
  bool has_room = width <= row.width + 1;
  for (int i = 0; i < PROBLEM_COUNT; i++) {
    bool is_chosen = chosen == &PROBLEMS[i];
    Rect start = row;
    Phrase name = has_room || is_chosen
                      ? Format_phrase("%s %s", PROBLEMS[i].number, _(PROBLEMS[i].title))
                      : Format_phrase("%s", PROBLEMS[i].number);
    Text_span(&frame->canvas, &row, is_chosen ? ROLE_SELECTED : ROLE_FAINT,
              PHRASE(is_chosen ? "[%s]" : " %s ", name.text));
    Frame_hotspot(frame, Rect_cut_left(&start, row.x - start.x), ACTION_PICK, i);
    Rect_cut_left(&row, has_room);
  }
}

void JudgeTask_draw(Frame *frame, Rect body, const Problem *problem) {
  enum { WIDEST = 100, TALLEST = 26, SAMPLE_FROM = 70, SAMPLE_WIDTH = 16 };
  Canvas *canvas = &frame->canvas;
  body = Rect_centre(body, WIDEST, TALLEST);
  int gap = body.height >= 16;
  draw_problems(frame, Rect_cut_top(&body, 1), problem);
  Rect_cut_top(&body, gap);
  if (body.width >= SAMPLE_FROM) {
    Rect sample = Rect_cut_right(&body, SAMPLE_WIDTH);
    Rect_cut_right(&body, 3);
    Frame_panel(frame, "sample");
    Widget_heading(canvas, &sample, _("SAMPLE INPUT"));
    Text_lines(canvas, &sample, ROLE_PLAIN, problem->sample_input);
    Rect_cut_top(&sample, 1);
    Widget_heading(canvas, &sample, _("SAMPLE OUTPUT"));
    Text_lines(canvas, &sample, ROLE_PLAIN, problem->sample_output);
  }
  Text_wrap(canvas, &body, ROLE_STRONG, _(problem->task));
  const char *const parts[][2] = {{_("INPUT"), _(problem->input)},
                                  {_("OUTPUT"), _(problem->output)}};
  for (int i = 0; i < LENGTH(parts); i++) {
    Rect_cut_top(&body, gap);
    if (gap)
      Widget_heading(canvas, &body, parts[i][0]);
    Text_wrap(canvas, &body, ROLE_PLAIN, parts[i][1]);
  }
  Rect_cut_top(&body, gap);
  Text_wrap(canvas, &body, ROLE_FAINT,
            PHRASE(_("Its limits on Baekjoon: %d s and %s MB."), problem->seconds,
                   COUNT(problem->megabytes)));
  Frame_say(frame, ROLE_PLAIN, "%s",
            _("Write it in C, C++, Python, Java, JavaScript or Rust. Your program runs on this "
              "computer, with your own rights."));
}
