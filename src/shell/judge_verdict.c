#include "shell/judge_verdict.h"

#include "base/i18n.h"
#include "gfx/banner.h"
#include "gfx/widgets.h"
#include "judge/excerpt.h"
#include "judge/report_text.h"

static void draw_excerpt(Canvas *canvas, Rect area, const char *title, const Buffer *source,
                         bool from_end) {
  Buffer text = {0};
  Widget_heading(canvas, &area, title);
  Excerpt_lines(source, area.height, from_end, area.width, &text);
  Text_lines(canvas, &area, ROLE_PLAIN, Buffer_text(&text));
  Buffer_free(&text);
}

static void draw_paragraph(Canvas *canvas, Rect *area, Role role, const char *text) {
  if (text[0])
    Text_wrap(canvas, area, role, text);
}

static void draw_answers(Canvas *canvas, Rect row, const Report *report) {
  Text_span(canvas, &row, ROLE_GOOD,
            PHRASE("%s   ", PHRASE(_("Right answer: %s"), Excerpt_answer(&report->expected).text)));
  Text_span(canvas, &row, ROLE_BAD,
            PHRASE(_("Its answer: %s"), Excerpt_answer(&report->output).text));
}

static void draw_crash(Frame *frame, Rect body, const Report *report) {
  enum { INPUT_WIDTH = 22, BOTH_FROM = 58 };
  Rect input = body;
  if (report->errors.length > 0) {
    input = Rect_cut_right(&body, body.width >= BOTH_FROM ? INPUT_WIDTH : 0);
    Rect_cut_right(&body, input.width > 0 ? 2 : 0);
    Frame_panel(frame, "errors");
    draw_excerpt(&frame->canvas, body, _("STANDARD ERROR"), &report->errors, true);
  }
  if (input.width > 0)
    draw_excerpt(&frame->canvas, input, _("INPUT"), &report->input, false);
}

static void draw_failure(Frame *frame, Rect body, const Report *report, const Mode *mode,
                         int step) {
  Canvas *canvas = &frame->canvas;
  const Finding *finding = &report->finding;
  draw_paragraph(canvas, &body, ROLE_STRONG, finding->seen.text);
  if (finding->cause)
    Text_wrap(canvas, &body, ROLE_PLAIN, PHRASE(_("Likely cause: %s"), finding->cause));
  draw_paragraph(canvas, &body, ROLE_PLAIN, report->ending.text);
  Rect_cut_top(&body, body.height >= 20);
  if (!report->ending.text[0] || report->output.length > 0)
    draw_answers(canvas, Rect_cut_top(&body, 1), report);
  Rect_cut_top(&body, body.height >= 12);
  if (!JudgeVerdict_has_picture(report)) {
    draw_crash(frame, body, report);
  } else if (body.height >= 4) {
    if (report->errors.length > 0 && body.height >= 12) {
      Frame_panel(frame, "errors");
      draw_excerpt(canvas, Rect_cut_bottom(&body, clamp_int(body.height / 4, 3, 8)),
                   _("STANDARD ERROR"), &report->errors, true);
    }
    mode->draw_evidence(frame, body, report, step);
  }
  if (report->experiment > 0)
    Frame_say(frame, ROLE_PLAIN,
              _("Enter shows the experiment \"%s\", which gets this input wrong too."),
              _(mode->experiments->list[report->experiment].title));
  else
    Frame_say(frame, ROLE_PLAIN, "%s", _("Enter shows the correct search on this input."));
}

static void draw_success(Frame *frame, Rect body, const Report *report, const Problem *problem) {
  Rect middle = Rect_centre(body, 64, 12);
  if (middle.height == 12)
    Banner_or_text(&frame->canvas, Rect_cut_top(&middle, 7), ROLE_GOOD, "ACCEPTED", 8);
  Text_wrap(&frame->canvas, &middle, ROLE_PLAIN, ReportText_coverage(report, problem).text);
  Frame_say(frame, ROLE_GOOD, "%s", _("No case broke it."));
}

void JudgeVerdict_draw(Frame *frame, Rect body, const Report *report, const Problem *problem,
                       const Mode *mode, int step) {
  Canvas *canvas = &frame->canvas;
  Rect row = Rect_cut_top(&body, 1);
  Text_span(canvas, &row, report->ruling == RULING_ACCEPTED ? ROLE_SUCCESS : ROLE_FAILURE,
            PHRASE(" %s ", _(RULING_NAMES[report->ruling])));
  Rect_cut_left(&row, 1);
  Rect_cut_right(&row, Text_right(canvas, row, ROLE_FAINT, problem->number) + 1);
  Text_tail(canvas, row, ROLE_STRONG, report->program.text);
  Rect_cut_top(&body, body.height >= 24);
  draw_paragraph(canvas, &body, ROLE_BAD, Report_error(report).text);
  if (report->ruling == RULING_ACCEPTED) {
    draw_success(frame, body, report, problem);
  } else if (report->ruling == RULING_COMPILE_ERROR) {
    Rect_cut_top(&body, body.height >= 12);
    draw_excerpt(canvas, body, _("THE COMPILER SAYS"), &report->errors, false);
    Frame_say(frame, ROLE_PLAIN, "%s", _("Mend the file, save it, and press r."));
  } else {
    draw_failure(frame, body, report, mode, step);
  }
}
