// A lesson's title and text, above the code.
#include <algorithm>
#include <vector>

#include "app/desktop/kit/text_block.h"
#include "app/desktop/views/screen.h"
#include "base/text.h"

namespace loopscope::app {
namespace {

using ui::Icon;

constexpr ui::Font kFont{ui::Face::Plain, 13.5F};
constexpr ui::Font kTitleFont{ui::Face::Bold, 15};

// Returns the lesson's number, or 0 outside the course.
std::size_t drawCourseButtons(Screen& screen, Rect& header) {
  const std::vector<teach::CourseEntry> course = builtInLessons();
  const auto here = std::find_if(course.begin(), course.end(), [&](const teach::CourseEntry& entry) {
    return entry.program == screen.workspace().courseProgram();
  });
  if (here == course.end()) return 0;

  Widgets& widgets = screen.widgets;
  const auto turn = [&](const char* key, bool isOnward) {
    const bool isAtEnd = isOnward ? here + 1 == course.end() : here == course.begin();
    const Icon icon = isOnward != widgets.isMirrored() ? Icon::Forward : Icon::Back;
    if (widgets.button(key, widgets.cutEnd(header, 30),
                       {.icon = icon, .tip = screen.say(key), .isDisabled = isAtEnd})) {
      screen.commands.openLesson((isOnward ? here + 1 : here - 1)->program);
    }
  };
  turn("web.lesson.forward", true);
  turn("web.lesson.back", false);
  return static_cast<std::size_t>(here - course.begin()) + 1;
}

}  // namespace

LessonText LessonPane::wish(const Screen& screen) const {
  if (!screen.application.guide().lesson()) return LessonText::NoLesson;
  return !isOpen_ ? LessonText::OpenIfRoom : *isOpen_ ? LessonText::Open : LessonText::Closed;
}

void LessonPane::draw(Screen& screen, Rect box) {
  if (!screen.application.guide().lesson()) return;
  const teach::Lesson lesson = *screen.application.guide().lesson();  // A button here may open another.
  Widgets& widgets = screen.widgets;
  const bool isShown = box.height > kLessonHeaderHeight;
  widgets.panel(box);

  Rect header = box.cutTop(kLessonHeaderHeight).inset(6, 0);
  const std::size_t number = drawCourseButtons(screen, header);
  if (widgets.touch("lesson", header, screen.say("web.lesson.toggle")).isClicked) isOpen_ = !isShown;
  ui::Canvas canvas = widgets.canvas();
  const Icon closed = widgets.isMirrored() ? Icon::Back : Icon::Forward;
  drawIcon(canvas, isShown ? Icon::Down : closed, widgets.cutStart(header, 26).centre(), 11,
           screen.theme().muted);
  const std::string title = number == 0 ? lesson.title : text::concat(number, ". ", lesson.title);
  // A column may be too narrow for the title, which then heads the text.
  const bool isTitleBelow = isShown && canvas.measure(title, kTitleFont) > header.width;
  const std::string heading = !isTitleBelow ? title
                              : number == 0 ? ""
                                            : screen.say("desktop.lesson", {{"number", number}});
  canvas.text(header, heading, kTitleFont, screen.theme().text, widgets.start());
  if (!isShown) return;

  const Rect foot = box.cutBottom(6);
  const std::string id = text::concat("lesson", screen.files.opening());
  textHeight_ = foot.height + widgets.scroll(id.c_str(), box.inset(2, 0), [&](Rect& column) {
    if (isTitleBelow) drawSentence(screen, column, lesson.title, screen.theme().text, kTitleFont);
    drawText(screen, lesson, column);
  });
}

void LessonPane::drawText(Screen& screen, const teach::Lesson& lesson, Rect& column) {
  Widgets& widgets = screen.widgets;
  model::LessonGuide& guide = screen.application.guide();
  TextBlock(widgets, column.width, kFont).add(lesson.goal).draw(column, screen.theme().accent);
  const auto section = [&](const std::string& heading, const teach::Prose& prose) {
    if (prose.empty()) return;
    column.cutTop(7);
    TextBlock(widgets, column.width, ui::kLabelFont).add(heading).draw(column, screen.theme().muted);
    TextBlock(widgets, column.width, kFont).add(prose).draw(column);
  };
  section("", lesson.body);
  column.cutTop(4);
  if (guide.questions().empty()) {
    if (!lesson.questions.empty())
      drawSentence(screen, column, screen.say("web.lesson.edited"), screen.theme().muted);
    return;
  }
  if (lesson.challenge) {
    section(screen.say("web.lesson.challenge"), lesson.challenge->text);
    drawSentence(screen, column, screen.say("web.lesson.challengeHint"), screen.theme().muted);
  }
  for (const auto& question : lesson.questions) section(screen.say("web.lesson.question"), question.text);
  if (guide.answer() == model::AnswerState::Offered) {
    Rect row = column.cutTop(kButtonHeight).cutBottom(28);
    const Button reveal{.label = screen.say("web.lesson.showAnswer"), .tone = Tone::Outlined};
    if (widgets.buttonAtStart("showAnswer", row, reveal)) guide.showAnswer();
  } else if (guide.answer() == model::AnswerState::Shown) {
    section(screen.say("web.lesson.answer"), lesson.answer);
    if (guide.fit() == model::LessonFit::OtherSetup)
      drawSentence(screen, column, screen.say("web.lesson.otherSetup"), screen.theme().muted);
  }
}

}  // namespace loopscope::app
