// The menu from which practice starts, and the bar above a puzzle's code.
#include <imgui.h>

#include <vector>

#include "app/desktop/views/screen.h"
#include "base/enums.h"
#include "base/text.h"

namespace loopscope::app {
namespace {

constexpr float kLeastIdWidth = 130;

// Unlike a menu's items, these leave it open.
void drawTopics(Screen& screen, Rect& column) {
  Widgets& widgets = screen.widgets;
  PuzzleCommands& puzzles = screen.puzzles;
  Rect row;
  for (const tutor::Topic topic : enums::kAll<tutor::Topic>) {
    if (row.isEmpty()) row = column.cutTop(kButtonHeight).inset(4, 0);
    const std::string key = text::concat("practice.topic.", enums::name(topic));
    const Button look{.label = screen.say(key),
                      .tone = topic == puzzles.topic() ? Tone::Chosen : Tone::Outlined};
    if (widgets.button(key, widgets.cutStart(row, (column.width - 8) / 2).inset(2), look))
      puzzles.choose(topic, puzzles.level());
  }
}

void drawLevels(Screen& screen, Rect& column) {
  std::vector<Segment> levels;
  for (int level = 1; level <= tutor::kHighestLevel; ++level)
    levels.push_back({text::concat("level", level), std::to_string(level), level == screen.puzzles.level()});
  if (const auto clicked = screen.widgets.segments(column.cutTop(kButtonHeight).inset(6, 0), levels))
    screen.puzzles.choose(screen.puzzles.topic(), static_cast<int>(*clicked) + 1);
}

}  // namespace

Button nextPuzzleButton(const Screen& screen) {
  const bool isWaiting = screen.application.practice().isWaiting();
  const bool isPractising = !screen.workspace().puzzle().empty();
  return {.label = screen.say(isWaiting      ? "practice.making"
                              : isPractising ? "practice.next"
                                             : "practice.start"),
          .tip = "Ctrl+R",
          .tone = Tone::Primary,
          .isDisabled = isWaiting};
}

void drawPracticeMenu(Screen& screen, Rect& column) {
  Widgets& widgets = screen.widgets;
  widgets.menuHeading(column, screen.say("practice.topic"));
  drawTopics(screen, column);
  widgets.menuHeading(column, screen.say("practice.level"));
  drawLevels(screen, column);
  column.cutTop(kGap);
  if (widgets.button("practice.start", column.cutTop(kButtonHeight).inset(6, 0), nextPuzzleButton(screen))) {
    screen.puzzles.next();
    ImGui::CloseCurrentPopup();
  }
  column.cutTop(6);
  if (widgets.menuItem("practice.open", column, screen.say("desktop.puzzle.open"))) screen.puzzles.askForId();
}

void drawPuzzleBar(Screen& screen, Rect box) {
  Widgets& widgets = screen.widgets;
  const std::string& id = screen.workspace().puzzle();
  widgets.panel(box);
  box = box.inset(7);
  Button next = nextPuzzleButton(screen);
  next.tone = Tone::Outlined;
  if (box.width - widgets.widthOf(next) < kLeastIdWidth)
    next = {.icon = widgets.isMirrored() ? ui::Icon::Back : ui::Icon::Forward, .tip = next.label};
  if (widgets.buttonAtEnd("practice.next", box, next)) screen.puzzles.next();
  if (widgets.touch("puzzle", box, screen.say("desktop.puzzle.copy")).isClicked)
    ImGui::SetClipboardText(id.c_str());
  widgets.canvas().text(box.inset(6, 0), id, {ui::Face::BoldCode, 13}, screen.theme().text, widgets.start());
}

}  // namespace loopscope::app
