// An exercise's checks with their results, and the sign over a check's run.
#include <imgui.h>

#include <algorithm>

#include "app/desktop/views/screen.h"
#include "base/text.h"

namespace loopscope::app {
namespace {

using ui::Hue;

constexpr ui::Font kFont{ui::Face::Plain, 13.5F};
constexpr float kMarkWidth = 24;
constexpr float kPadding = 4;

// Without a result it is only listed. Returns its place.
Rect drawCheck(Screen& screen, Rect& column, std::size_t index, const std::string& title,
               const tutor::CheckResult* result) {
  Widgets& widgets = screen.widgets;
  const ui::Theme& theme = screen.theme();
  model::CheckList& checks = screen.application.checks();
  const float width = column.width - kMarkWidth - kPadding;
  const bool hasFailed = result != nullptr && !result->passed;
  TextBlock heading(widgets, width, {hasFailed ? ui::Face::Bold : ui::Face::Plain, kFont.size});
  TextBlock reason(widgets, width, kFont);
  heading.add(title);
  if (result != nullptr) reason.add(result->reason);
  const Rect place = column.cutTop(heading.height() + reason.height() + 2 * kPadding);

  const bool canOpen = result != nullptr && !checks.isStale();
  const Touch touched =
      canOpen ? widgets.touch(text::concat("check", index), place, screen.say("coding.show")) : Touch();
  if (touched.isClicked) widgets.afterFrame([&checks, index] { checks.show(index); });
  const Hue hue = hasFailed ? Hue::Danger : Hue::Render;
  if (checks.shown() == index || touched.isHovered)
    widgets.canvas().fill(place, checks.shown() == index ? theme[hue].fill : theme.sunken, 6);

  Rect row = place.inset(0, kPadding);
  const Progress progress = result == nullptr ? Progress::Untried
                            : hasFailed       ? Progress::Failed
                                              : Progress::Passed;
  drawProgress(screen, widgets.cutStart(row, kMarkWidth).cutTop(20).centre(), progress, checks.isStale());
  widgets.cutEnd(row, kPadding);
  const ui::Color ink = checks.isStale() ? theme.muted : theme.text;
  heading.draw(row, ink);
  reason.draw(row, ink);
  return place;
}

}  // namespace

void ChecksPane::draw(Screen& screen, Rect& column) {
  const ui::Theme& theme = screen.theme();
  const model::CheckList& checks = screen.application.checks();
  const std::optional<tutor::CheckReport>& report = checks.report();
  const float top = column.y;
  if (!report) {
    drawSentence(screen, column, screen.say(checks.isRunning() ? "coding.running" : "coding.notRun"),
                 theme.muted);
  } else if (!report->error.empty()) {
    drawSentence(screen, column, report->error, theme[Hue::Danger].ink);
  } else if (checks.isStale()) {
    drawSentence(screen, column, screen.say("coding.stale"), theme[Hue::Timer].ink);
  } else {
    const bool isPassed = std::ranges::all_of(report->checks, &tutor::CheckResult::passed);
    drawSentence(screen, column, report->summary, theme[isPassed ? Hue::Render : Hue::Danger].ink,
                 ui::kTitleFont);
  }

  const std::vector<teach::CheckText>& listed = screen.application.guide().lesson()->checks;
  for (std::size_t index = 0; index < listed.size(); ++index) {
    const bool hasResult = report && index < report->checks.size();
    const Rect place =
        drawCheck(screen, column, index, listed[index].title, hasResult ? &report->checks[index] : nullptr);
    if (checks.shown() != index || revealed_ == index) continue;
    const float overhang = place.bottom() + 2 * kGap - top - ImGui::GetWindowHeight();
    if (overhang > ImGui::GetScrollY()) ImGui::SetScrollY(std::min(overhang, place.y - top));
  }
  revealed_ = checks.shown();
}

void drawCheckSign(Screen& screen, Rect& area) {
  const model::CheckList& checks = screen.application.checks();
  if (!checks.shown()) return;
  Widgets& widgets = screen.widgets;
  const tutor::CheckResult& check = checks.report()->checks[*checks.shown()];
  Button back{.label = screen.say("coding.leave"), .tone = Tone::Outlined};
  if (widgets.widthOf(back) > area.width / 3)
    back = {.icon = ui::Icon::Cross, .tip = back.label, .tone = Tone::Outlined};
  TextBlock sentence(widgets, area.width - widgets.widthOf(back) - 3 * kGap, {ui::Face::Plain, 13});
  sentence.add(screen.say("coding.shown", {{"title", teach::Translated{check.title}}}));

  Rect box = area.cutTop(std::max(sentence.height(), 28.0F) + 2 * kPadding);
  area.cutTop(6);
  const ui::Swatch& swatch = screen.theme()[check.passed ? Hue::Render : Hue::Danger];
  widgets.canvas().box(box,
                       {.fill = swatch.fill, .border = swatch.ink.faded(0.4F), .radius = ui::kPanelRadius});
  widgets.cutStart(box, kGap);
  widgets.cutEnd(box, 6);
  if (widgets.button("leaveCheck",
                     widgets.cutEnd(box, widgets.widthOf(back)).centred(widgets.widthOf(back), 28), back))
    widgets.afterFrame([&screen] { screen.session().leaveCheck(); });
  widgets.cutEnd(box, 2 * kGap - 6);
  box = box.centred(box.width, sentence.height());
  sentence.draw(box);
}

}  // namespace loopscope::app
