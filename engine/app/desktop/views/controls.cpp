// The narration and the player's controls, along the foot of the window.
#include <imgui.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "app/desktop/kit/text_block.h"
#include "app/desktop/views/keys.h"
#include "base/text.h"
#include "teach/narration/narration.h"

namespace loopscope::app {
namespace {

using model::Action;
using ui::Icon;

constexpr float kPlayWidth = 104;
constexpr float kLeftForScrubber = 240;  // And its counter.

constexpr std::array kDebuggerActions{
    std::pair{Action::Over, Icon::StepOver}, std::pair{Action::Out, Icon::StepOut},
    std::pair{Action::ContinueBack, Icon::BackToBreakpoint}, std::pair{Action::Continue, Icon::ToBreakpoint}};

// It is as large as fits.
void drawNarration(Screen& screen, Rect area) {
  if (!screen.session().showsRun()) return;
  const std::string sentence = screen.isPredicting()
                                   ? screen.say("web.exercise.locked")
                                   : teach::narrate(screen.player().replay(), screen.widgets.words());
  const teach::Prose prose{{.runs = {{.text = sentence}}}};  // Its backticks are the learner's own.
  for (float size = area.height > 50 ? 17 : 14;; --size) {
    TextBlock block(screen.widgets, area.width, {ui::Face::Plain, size});
    if (block.add(prose).height() > area.height && size > 10) continue;
    area = area.centred(area.width, block.height());
    return block.draw(area);
  }
}

void drawAction(Screen& screen, Rect area, Action action, Button look) {
  look.tip = text::concat(labelOf(screen, action), " (", model::keysOf(action), ")");
  look.isDisabled = screen.isPredicting();
  if (screen.widgets.button(std::string(enums::name(action)), area, look)) screen.application.perform(action);
}

void drawScrubber(Screen& screen, Rect area) {
  constexpr float kKnobRadius = 8;
  model::Player& player = screen.player();
  const Rect track = area.centred(area.width - 2 * kKnobRadius, 6);
  const auto last = static_cast<double>(player.lastStep());
  if (screen.widgets.touch("scrubber", area).isHeld && ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
    const float share = std::clamp((ImGui::GetMousePos().x - track.x) / track.width, 0.0F, 1.0F);
    player.seek(static_cast<std::size_t>(std::round(share * last)));
  }
  const float done =
      track.width * static_cast<float>(static_cast<double>(player.step()) / std::max(last, 1.0));
  const ui::Theme& theme = screen.theme();
  ui::Canvas canvas = screen.widgets.canvas();
  canvas.fill(track, theme.border, 3);
  canvas.fill(Rect(track).cutLeft(done), theme.accent, 3);
  canvas.box(
      Rect{track.x + done, track.centre().y, 0, 0}.inset(-kKnobRadius),
      {.fill = theme.panel, .border = theme.accent, .radius = kKnobRadius, .borderWidth = 3, .shadow = 3});
}

void drawSpeed(Screen& screen, Rect area) {
  const auto nameOf = [](double speed) { return text::concat(speed, "×"); };
  const Button look{
      .label = nameOf(screen.settings.speed), .tip = screen.say("web.speed"), .opensMenu = true};
  screen.widgets.menu("speed", screen.widgets.button("speed", area, look), 120, [&](Rect& column) {
    for (const double speed : model::kSpeeds) {
      const bool isChosen = speed == screen.settings.speed;
      if (screen.widgets.menuItem(nameOf(speed), column, nameOf(speed), "", isChosen))
        screen.application.setSpeed(speed);
    }
  });
}

// The buttons say what they do, so where they have no room for that, they are a menu.
void drawDebugger(Screen& screen, Rect& row) {
  Widgets& widgets = screen.widgets;
  const auto lookOf = [&](Action action, Icon icon) {
    return Button{.label = screen.say(text::concat("web.debugger.", enums::name(action))), .icon = icon};
  };
  float width = 0;
  for (const auto& [action, icon] : kDebuggerActions) width += widgets.widthOf(lookOf(action, icon));
  if (row.width - width >= kLeftForScrubber) {
    for (const auto& [action, icon] : kDebuggerActions) {
      drawAction(screen, row.cutLeft(widgets.widthOf(lookOf(action, icon))), action, lookOf(action, icon));
    }
    return;
  }
  const Button look{
      .label = screen.say("web.debugger"), .isDisabled = screen.isPredicting(), .opensMenu = true};
  const bool opens = widgets.button("debugger", row.cutLeft(widgets.widthOf(look)), look);
  widgets.menu("debugger", opens, 340, [&](Rect& column) {
    for (const auto& [action, icon] : kDebuggerActions) {
      if (widgets.menuItem(std::string(enums::name(action)), column, labelOf(screen, action),
                           model::keysOf(action)))
        screen.application.perform(action);
    }
  });
}

// Time runs from the left in every language.
void drawTransport(Screen& screen, Rect row) {
  const model::Player& player = screen.player();
  const auto next = [&](Action action, Icon icon) {
    drawAction(screen, row.cutLeft(36), action, {.icon = icon});
  };
  next(Action::Restart, Icon::SkipBack);
  next(Action::Back, Icon::Back);
  drawAction(screen, row.cutLeft(kPlayWidth).inset(4, 0), Action::Toggle,
             {.label = screen.say(player.isPlaying() ? "web.pause" : "web.play"),
              .icon = player.isPlaying() ? Icon::Pause : Icon::Play,
              .tone = Tone::Primary});
  next(Action::Forward, Icon::Forward);
  next(Action::NextJob, Icon::SkipForward);
  screen.widgets.canvas().fill(row.cutLeft(13).centred(1, 20), screen.theme().border);

  drawSpeed(screen, row.cutRight(80));
  drawDebugger(screen, row);
  if (screen.isPredicting()) return;  // Even the run's length could hint at the answer.
  ui::Canvas canvas = screen.widgets.canvas();
  const std::string total = std::to_string(player.lastStep() + 1);
  const Rect counter = row.cutRight(canvas.measure(text::concat(total, " / ", total), ui::kCodeFont) + kGap);
  canvas.text(counter, text::concat(player.step() + 1, " / ", total), ui::kCodeFont, screen.theme().muted,
              ui::Align::Centre);
  if (row.width > 5 * kGap) drawScrubber(screen, row.inset(kGap, 0));
}

}  // namespace

void drawControls(Screen& screen, Rect& area) {
  const float narrationHeight = area.height > 620 ? 54 : 42;
  Rect box = area.cutBottom(narrationHeight + kButtonHeight + 12);
  screen.widgets.panel(box);
  box.cutBottom(8);
  drawTransport(screen, box.cutBottom(kButtonHeight).inset(kGap, 0));
  drawNarration(screen, box.cutBottom(narrationHeight).inset(18, 0));
}

}  // namespace loopscope::app
