// "Predict first", in the stage's place. The lines are picked one by one, by pointer or by keyboard.
#include <imgui.h>

#include <algorithm>
#include <optional>

#include "app/desktop/kit/text_block.h"
#include "app/desktop/views/screen.h"
#include "base/text.h"

namespace loopscope::app {
namespace {

constexpr float kRowHeight = 34;
constexpr float kWidest = 760;

Rect nextRow(Rect& column) {
  const Rect row = column.cutTop(kRowHeight);
  column.cutTop(ui::kCardGap);
  return row;
}

bool drawLine(Screen& screen, Rect row, const std::string& id, const std::string& line, ui::Hue hue) {
  const Touch touched = screen.widgets.touch(id, row);
  const ui::Swatch& swatch = screen.theme()[hue];
  ui::Canvas canvas = screen.widgets.canvas();
  canvas.box(row, {.fill = swatch.fill,
                   .border = swatch.ink.faded(touched.isHovered ? 1 : 0.4F),
                   .shadow = touched.isHovered ? 6.0F : 0});
  std::string shown = line.empty() ? screen.say("web.exercise.blank") : line;
  std::replace(shown.begin(), shown.end(), '\n', ' ');
  canvas.text(row.inset(12, 0), shown, {ui::Face::Code, 14}, screen.theme().text);
  return touched.isClicked;
}

void drawLists(Screen& screen, model::Prediction& prediction, Rect& column) {
  Widgets& widgets = screen.widgets;
  const ui::Theme& theme = screen.theme();
  const std::vector<std::string>& lines = prediction.posed()->options;
  const std::vector<std::size_t>& picked = prediction.picked();
  Rect pool = column.column(widgets.isMirrored() ? 1 : 0, 2, 24);
  Rect answer = column.column(widgets.isMirrored() ? 0 : 1, 2, 24);
  widgets.canvas().text(pool.cutTop(32), screen.say("web.exercise.pool"), ui::kLabelFont, theme.muted,
                        widgets.start());
  widgets.canvas().text(answer.cutTop(32), screen.say("web.exercise.yours"), ui::kLabelFont, theme.muted,
                        widgets.start());

  // A row's id is its place, so that the keyboard's focus stays put as lines come and go.
  std::optional<std::size_t> toggled;
  for (std::size_t index = 0, place = 0; index < lines.size(); ++index) {
    if (std::find(picked.begin(), picked.end(), index) != picked.end()) continue;
    if (drawLine(screen, nextRow(pool), text::concat("pool", place++), lines[index], ui::Hue::Neutral))
      toggled = index;
  }
  for (std::size_t place = 0; place < lines.size(); ++place) {
    Rect row = nextRow(answer);
    widgets.canvas().text(widgets.cutStart(row, 24), std::to_string(place + 1), ui::kTitleFont, theme.muted,
                          widgets.start());
    if (place >= picked.size()) {
      widgets.canvas().box(row, {.border = theme.muted.faded(0.6F), .isDashed = true});
    } else if (drawLine(screen, row, text::concat("answer", place), lines[picked[place]], ui::Hue::Task)) {
      toggled = picked[place];
    }
  }
  // The second click of a double click finds the next line under the pointer.
  const bool isRepeat = ImGui::IsMouseReleased(ImGuiMouseButton_Left) &&
                        ImGui::GetIO().MouseClickedLastCount[ImGuiMouseButton_Left] > 1;
  if (toggled && !isRepeat) prediction.toggle(*toggled);
  column.cutTop(answer.y - column.y);
}

void drawActions(Screen& screen, model::Prediction& prediction, Rect row) {
  Widgets& widgets = screen.widgets;
  const std::size_t placed = prediction.picked().size();
  const std::size_t total = prediction.posed()->options.size();
  const Button check{
      .label = screen.say("web.exercise.check"), .tone = Tone::Primary, .isDisabled = !prediction.canCheck()};
  if (widgets.buttonAtEnd("check", row, check)) prediction.check(widgets.words());
  if (widgets.buttonAtEnd("skip", row, {.label = screen.say("web.exercise.skip"), .tone = Tone::Outlined})) {
    prediction.setWanted(false);
  }
  widgets.canvas().text(row, screen.say("web.exercise.placed", {{"placed", placed}, {"total", total}}),
                        ui::kBodyFont, screen.theme().muted, widgets.start());
}

}  // namespace

void drawExercise(Screen& screen, Rect area) {
  Widgets& widgets = screen.widgets;
  model::Prediction& prediction = screen.application.prediction();
  const model::LessonGuide& guide = screen.application.guide();
  widgets.panel(area);
  if (prediction.posed() == nullptr) return;
  area = area.centred(std::min(area.width - kGap, kWidest), area.height * 0.94F);
  const Rect actions = area.cutBottom(kButtonHeight + kGap).cutBottom(kButtonHeight).inset(12, 0);

  widgets.scroll("exercise", area, [&](Rect& column) {
    TextBlock(widgets, column.width, {ui::Face::Bold, 20}).add(screen.say("web.exercise.title")).draw(column);
    column.cutTop(6);
    if (prediction.question()) {
      TextBlock(widgets, column.width, {ui::Face::Plain, 15})
          .add(guide.questions()[*prediction.question()].text)
          .draw(column);
      column.cutTop(6);
    }
    TextBlock(widgets, column.width).add(prediction.posed()->hint).draw(column, screen.theme().muted);
    column.cutTop(kGap);
    drawLists(screen, prediction, column);
  });
  drawActions(screen, prediction, actions);
}

}  // namespace loopscope::app
