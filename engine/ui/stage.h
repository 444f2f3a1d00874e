// The whole picture: the views of a player's run. The page and the desktop program each host one.
#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "ui/diagram/dividers.h"
#include "ui/diagram/value_sheet.h"
#include "ui/input_collector.h"
#include "ui/kit/cards.h"
#include "ui/kit/controls.h"
#include "ui/kit/folds.h"
#include "ui/kit/view.h"
#include "ui/layout/layout.h"
#include "ui/usage/usage.h"

namespace loopscope::model {
class MemoryStore;
}

namespace loopscope::ui {

class Stage {
 public:
  // It shows whatever run the player has. The player must outlive it.
  explicit Stage(model::Player& player);
  ~Stage() { player_->onLoad({}); }
  Stage(const Stage&) = delete;
  Stage& operator=(const Stage&) = delete;

  // Without it there is no Memory panel. It must outlive the stage.
  void readMemoryFrom(model::MemoryStore& store);

  // Without them no variable opens. They must outlive the stage.
  void openValuesIn(model::OpenedValues& values) { values_ = &values; }

  Options& options() { return options_; }
  const Theme& theme() const { return options_.theme(); }

  // The learner changes it on the stage, and the host stores it.
  Arrangement& arrangement() { return arrangement_; }

  // The panels that the run uses or the options ask for. Those that have no room are tabs.
  PanelSet panels();

  // Input takes effect in the next frame. Positions are from the stage's corner. The wheel and the keys
  // are the host's own unless these return true.
  void point(Point position, bool isDown, bool isTouch = false) { input_.point(position, isDown, isTouch); }
  bool scroll(Point delta, bool zooms) { return input_.scroll(delta, zooms, needs_); }
  bool press(std::string_view key) { return input_.press(key, needs_); }

  // Draws into the current ImGui window. `unit` is how many of ImGui's units make one of the area's.
  void draw(Graphics& graphics, Rect area, float unit, float elapsedMs);
  const ViewNeeds& needs() const { return needs_; }

  // What it keeps clear on each side.
  float margin() const { return kStageMargin * options_.scale; }

  // Where a panel was last drawn, from the stage's corner. Empty if it was not.
  Rect placeOf(Panel panel) const;

  // What it last drew. These are in logical pixels, each of which is zoom() of the area's.
  const Layout& layout() const { return layout_; }
  const Cards& cards() const { return cards_; }
  const Controls& controls() const { return controls_; }
  const Tip& tip() const { return tip_; }
  const ValueSheet& valueSheet() const { return valueSheet_; }
  float zoom() const { return options_.scale * layout_.zoom; }

 private:
  // All that the layout follows from, but for the run.
  struct Setting {
    float width = 0;
    float height = 0;
    PanelSet panels;
    Arrangement arrangement;
    const teach::Catalogue* words = nullptr;

    bool operator==(const Setting&) const = default;
  };

  void takeRun();
  void followMemorySwitch();
  const Usage& usage();
  View& viewOf(Panel panel);
  Setting settingAt(float width, float height);
  LayoutRequest requestFor(const Setting& setting);
  void layOut(const Setting& setting);
  void toggleFilling(Panel panel);
  void useTab(Panel panel);

  model::Player* player_;
  model::OpenedValues* values_ = nullptr;
  Options options_;
  Arrangement arrangement_;
  std::optional<Usage> usage_;
  const teach::Catalogue* usageWords_ = nullptr;
  std::array<std::unique_ptr<View>, kPanelCount> views_;
  PanelSet loadedViews_;

  Layout layout_;
  Setting setting_;
  std::vector<std::size_t> sources_;
  bool isRunNew_ = true;
  bool isProgramNew_ = true;
  std::optional<bool> hadMemory_;

  InputCollector input_;
  Cards cards_;
  Controls controls_;
  Folds folds_;
  Dividers dividers_;
  ValueSheet valueSheet_;
  Tip tip_;
  ViewNeeds needs_;
  std::size_t drawnStep_ = 0;
};

}  // namespace loopscope::ui
