// The variables that are open, on a sheet that lies over the diagram, so that nothing has to move for them.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "model/value_tree.h"
#include "ui/kit/controls.h"
#include "ui/layout/layout.h"

namespace loopscope::ui {

class ValueSheet {
 public:
  // The input as the panels get it: without what is aimed at the sheet.
  Input shield(Input input) const;

  void draw(Scene& scene, const Layout& layout, Rect stage);

  Rect place() const { return place_; }  // Empty while nothing is open.

 private:
  struct Line {
    model::ValueRow row;
    trace::VariableId variable = 0;
    bool isStale = false;
  };

  std::vector<Line> linesOf(Scene& scene, float rowHeight);
  bool drawHead(Scene& scene, Rect head);
  void drawLines(Scene& scene, Rect body, const std::vector<Line>& lines, float rowHeight);

  Rect place_;
  Rect room_;
  float scrolled_ = 0;
  std::optional<float> wantedScroll_;   // It may have to wait for the rows.
  std::vector<std::string> shownKeys_;  // Of the variables.
  std::size_t shownStep_ = 0;
  std::string focusedKey_;
  bool hasKeys_ = false;
  bool isLarge_ = false;
};

}  // namespace loopscope::ui
