// Simple layout for a painted page: blocks, lines of text, rows, and boxes that are moved.
#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "trace/trace.h"
#include "ui/page/page_style.h"

namespace loopscope::ui {

// An element's box, or one line's share of a text.
struct PageBox {
  Rect area;
  const trace::PageNode* element = nullptr;  // For a text, its parent.
  TextStyle style;
  std::string text{};
  BoxStyle look{.radius = 0, .borderWidth = 0};
  float turns = 0;
  bool isText = false;
};

struct PagePicture {
  std::vector<PageBox> boxes;  // Back to front.
  float height = 0;

  // The frontmost visible box there, if any.
  const PageBox* boxAt(Point point) const;
};

using MeasureText = std::function<float(std::string_view text, Font font)>;

PagePicture layOutPage(const trace::Trace& trace, trace::PaintId paint, float width,
                       const MeasureText& measure);

}  // namespace loopscope::ui
