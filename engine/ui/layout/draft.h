// One way to lay the panels out, and how well it serves them.
#pragma once

#include <vector>

#include "ui/layout/layout.h"

namespace loopscope::ui {

// What is decided before anything is measured.
struct Shape {
  Style style;
  float zoom = 1;
  std::vector<Panel> tabs{};               // The panels outside the diagram, the most wanted first.
  std::size_t shownTabs = 0;               // How many of those are shown.
  decltype(Arrangement::shares) shares{};  // With none for Divider::Beside, all go below the diagram.
};

class Draft {
 public:
  Draft(const LayoutRequest& request, const Shape& shape);

  void fillStage(float width, float height);  // Its size before the zoom.
  void fillDiagram(Rect area);

  const Layout& layout() const { return layout_; }

  // What the learner loses by folds and cut texts, in about the pixels that are lacking.
  float loss() const { return loss_; }
  bool fits() const { return fits_; }

 private:
  // Panels of one width, one above the other.
  struct Column {
    std::vector<Panel> panels{};
    std::vector<Need> needs{};
    float x = 0;
    float width = 0;
    float gap = 0;
    std::size_t channelAt = 0;  // If not 0, the panel above which the channel runs.
    float foot = 0;             // What it leaves free below its last panel.
  };
  using Row = std::vector<Column>;

  float shareOf(Divider divider) const { return shape_->shares[static_cast<std::size_t>(divider)]; }
  Column columnOf(std::vector<Panel> panels, Rect area, float gap) const;
  Row diagramRow(Rect area) const;
  std::vector<Row> rowsBelow(const std::vector<Panel>& panels, Rect area) const;
  Need needOf(const Row& row) const;
  float channelIn(const Column& column) const { return column.channelAt > 0 ? layout_.channel() : 0; }
  void place(const Row& row, float y, float height);
  void placeDiagram(const Row& row, Rect area);
  bool fillWithTabsUnderQueues(Rect area);
  void judge(Panel panel, const Need& need, float height);

  const LayoutRequest* request_;
  const Shape* shape_;
  Layout layout_;
  float loss_ = 0;
  bool fits_ = true;
};

inline constexpr float kTabStripHeight = 21;

}  // namespace loopscope::ui
