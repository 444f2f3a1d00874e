// The whole picture: the views of a player's run. The page and the desktop program each host one.
#pragma once

#include <array>
#include <memory>
#include <string_view>

#include "ui/kit/cards.h"
#include "ui/kit/view.h"
#include "ui/layout.h"
#include "ui/usage.h"

namespace loopscope::ui {

class Stage {
 public:
  // It shows whatever run the player has. The player must outlive it.
  explicit Stage(model::Player& player);
  ~Stage() { player_->onLoad({}); }
  Stage(const Stage&) = delete;
  Stage& operator=(const Stage&) = delete;

  Options& options() { return options_; }
  const Theme& theme() const { return options_.theme(); }

  // The panels that the run uses or the options ask for. A small stage may leave out the optional ones.
  PanelSet panels() const;
  float leastHeight(float width) const;
  float wantedHeight(float width) const;

  // What it last kept clear on each side, for the panels' shadows.
  float margin() const { return layout_.margin * zoom_; }

  // Where a panel was last drawn, from the stage's corner. Empty if it was not.
  Rect placeOf(Panel panel) const;

  // Input takes effect in the next frame. Positions are from the stage's corner. The wheel and the keys
  // are the host's own unless these return true.
  void point(Point position, bool isDown);
  bool scroll(Point delta, bool zooms);
  bool press(std::string_view key);

  // Draws into the current ImGui window. `unit` is how many of ImGui's units make one of the area's.
  void draw(Graphics& graphics, Rect area, float unit, float elapsedMs);
  const ViewNeeds& needs() const { return needs_; }

 private:
  void takeRun();
  LayoutRequest request() const;
  void drawView(Scene& scene, Panel panel);

  model::Player* player_;
  Options options_;
  Usage usage_;
  Layout layout_;
  Cards cards_;
  std::array<std::unique_ptr<View>, kPanelCount> views_;
  PanelSet loadedViews_;  // A view reads a new run only once it is shown.
  Input input_;
  ViewNeeds needs_;
  float zoom_ = 1;
  bool isEngaged_ = false;  // The pointer has pressed here, and has not left since.
};

}  // namespace loopscope::ui
