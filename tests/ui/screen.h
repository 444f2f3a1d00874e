// A stage that draws without a window, with real fonts, and a learner to work it.
#pragma once

#include <imgui.h>

#include <algorithm>
#include <string>
#include <vector>

#include "ui/gl/graphics.h"
#include "ui/stage.h"

namespace loopscope::ui {

class Screen {
 public:
  Screen(trace::Trace trace, Point size) : size(size) {
    stage.options().reducedMotion = true;
    player.load(std::move(trace));
    draw();
  }

  // Of a player that is an application's.
  Screen(model::Player& shown, Point size) : size(size), player(shown) {
    stage.options().reducedMotion = true;
  }

  void drawOnce(float elapsedMs = 16) {
    static Graphics graphics;
    ImGui::GetIO().DisplaySize = {size.x, size.y};
    graphics.beginFrame();
    stage.draw(graphics, {0, 0, size.x, size.y}, 1, elapsedMs);
    graphics.endFrame({});
  }

  // Until it has come to rest.
  void draw() {
    int frames = 0;
    do drawOnce();
    while (stage.needs().anotherFrame && ++frames < 100);
  }

  void seek(std::size_t step) {
    player.seek(step);
    draw();
  }

  // Places are in the layout's logical pixels.
  void point(Point at, bool isDown = false, bool isTouch = false) {
    stage.point(at * stage.zoom(), isDown, isTouch);
    draw();
  }

  void drag(Point from, Point to, bool isTouch = false) {
    point(from, true, isTouch);
    point(to, true, isTouch);
    point(to, false, isTouch);
  }

  void click(Rect area, bool isTouch = false) { drag(area.centre(), area.centre(), isTouch); }

  bool press(std::string_view key) {
    const bool isTaken = stage.press(key);
    draw();
    return isTaken;
  }

  std::vector<Control> controls(ControlKind kind) const {
    std::vector<Control> found = stage.controls().all();
    std::erase_if(found, [&](const Control& control) { return control.id.kind != kind; });
    return found;
  }

  // Empty if there is none.
  Rect control(ControlKind kind, Panel panel) const {
    for (const Control& found : controls(kind)) {
      if (found.id.panel == panel) return found.area;
    }
    return {};
  }

  std::vector<Cards::Placement> cardsIn(Panel panel) const {
    std::vector<Cards::Placement> found = stage.cards().placements();
    std::erase_if(found, [&](const Cards::Placement& card) { return card.station != Cards::Station{panel}; });
    return found;
  }

  std::string tip() const {
    std::string words;
    for (const TipLine& line : stage.tip().lines()) words += line.text + "\n";
    return words;
  }

  const Layout& layout() const { return stage.layout(); }

  Point size;
  model::Player ownPlayer;
  model::Player& player = ownPlayer;
  Stage stage{player};
};

inline constexpr Point kLaptopStage{620, 430};
inline constexpr Point kPhoneStage{382, 262};

}  // namespace loopscope::ui
