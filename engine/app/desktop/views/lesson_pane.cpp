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
constexpr float kMarkWidth = 22;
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
      const std::string& program = (isOnward ? here + 1 : here - 1)->program;
      widgets.afterFrame([&screen, program] { screen.commands.openLesson(program); });
    }
  };
  turn("web.lesson.forward", true);
  turn("web.lesson.back", false);
  return static_cast<std::size_t>(here - course.begin()) + 1;
}

void drawHeading(Screen& screen, Rect& column, const char* key) {
  TextBlock(screen.widgets, column.width, ui::kLabelFont)
      .add(screen.say(key))
      .draw(column, screen.theme().muted);
}

Progress progressOf(const model::Scorebook& scores, const std::string& question) {
  if (scores.isPassed(question)) return Progress::Passed;
  const bool isTried = std::ranges::count(scores.standings(), question, &model::Standing::question) > 0;
  return isTried ? Progress::Failed : Progress::Untried;
}

void drawQuestion(Screen& screen, Rect& column, std::size_t index) {
  Widgets& widgets = screen.widgets;
  model::Application& application = screen.application;
  const std::string id = model::LessonGuide::idOfQuestion(index);
  Rect row = column.cutTop(26);
  const Touch touched = widgets.touch("question" + id, row, screen.say("web.lesson.respond"));
  if (touched.isClicked) widgets.afterFrame([&application, index] { application.startPrediction(index); });
  const bool isOpen = screen.isPredicting() && application.prediction().question() == index;
  if (isOpen || touched.isHovered)
    widgets.canvas().fill(row, screen.theme()[isOpen ? ui::Hue::Task : ui::Hue::Neutral].fill, 6);
  drawProgress(screen, widgets.cutStart(row, kMarkWidth).centre(), progressOf(application.scores(), id));
  widgets.canvas().text(row, screen.say("web.lesson.numbered", {{"number", index + 1}}),
                        {ui::Face::Bold, kFont.size}, screen.theme().accent, widgets.start());

  Rect words = column;
  widgets.cutStart(words, kMarkWidth);
  drawProse(screen, words, application.guide().questions()[index].text);
  column.cutTop(words.y - column.y);
}

void drawAnswer(Screen& screen, const teach::Lesson& lesson, Rect& column) {
  model::LessonGuide& guide = screen.application.guide();
  if (guide.answer() == model::AnswerState::Offered) {
    Rect row = column.cutTop(kButtonHeight).cutBottom(28);
    const Button reveal{.label = screen.say("web.lesson.showAnswer"), .tone = Tone::Outlined};
    if (screen.widgets.buttonAtStart("showAnswer", row, reveal)) guide.showAnswer();
  } else if (guide.answer() == model::AnswerState::Shown) {
    drawHeading(screen, column, "web.lesson.answer");
    drawProse(screen, column, lesson.answer);
    if (guide.fit() == model::LessonFit::OtherSetup && lesson.checks.empty())
      drawSentence(screen, column, screen.say("web.lesson.otherSetup"), screen.theme().muted);
  }
}

void drawRemark(Screen& screen, Rect& column, const char* key) {
  drawSentence(screen, column, screen.say(key), screen.theme().muted, {ui::Face::Plain, 12});
}

void drawText(Screen& screen, const teach::Lesson& lesson, Rect& column) {
  const model::LessonGuide& guide = screen.application.guide();
  const bool isEdited = guide.fit() == model::LessonFit::Edited;
  if (!lesson.source.empty() && lesson.language != screen.application.words().language())
    drawRemark(screen, column, "course.untranslated");
  TextBlock(screen.widgets, column.width, kFont)
      .add(lesson.goal, &screen.links)
      .draw(column, screen.theme().accent);
  column.cutTop(7);
  drawProse(screen, column, lesson.body);
  if (isEdited && !lesson.questions.empty() && lesson.checks.empty())
    drawSentence(screen, column, screen.say("web.lesson.edited"), screen.theme().muted);
  if (lesson.challenge && !isEdited) {
    drawHeading(screen, column, "web.lesson.challenge");
    drawProse(screen, column, lesson.challenge->text);
    drawSentence(screen, column, screen.say("web.lesson.challengeHint"), screen.theme().muted);
  }
  for (std::size_t index = 0; index < guide.questions().size(); ++index) drawQuestion(screen, column, index);
  drawAnswer(screen, lesson, column);
  if (!lesson.isByModel) return;
  column.cutTop(7);
  drawRemark(screen, column, "course.byModel");
}

}  // namespace

LessonText LessonPane::wish(const Screen& screen) const {
  if (!screen.workspace().puzzle().empty()) return LessonText::Closed;
  if (!screen.application.guide().lesson()) return LessonText::NoLesson;
  return !isOpen_ ? LessonText::OpenIfRoom : *isOpen_ ? LessonText::Open : LessonText::Closed;
}

bool LessonPane::hasWideText(const Screen& screen) {
  const auto isWide = [](const teach::Block& block) {
    return block.kind == teach::BlockKind::TableHead ||
           std::ranges::any_of(block.runs, [](const teach::TextRun& run) { return !run.image.empty(); });
  };
  const std::optional<teach::Lesson>& lesson = screen.application.guide().lesson();
  return lesson && std::ranges::any_of(lesson->body, isWide);
}

void LessonPane::draw(Screen& screen, Rect box) {
  if (!screen.workspace().puzzle().empty()) return drawPuzzleBar(screen, box);
  if (!screen.application.guide().lesson()) return;
  const teach::Lesson& lesson = *screen.application.guide().lesson();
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

}  // namespace loopscope::app
