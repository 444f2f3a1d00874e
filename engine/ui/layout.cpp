#include "ui/layout.h"

#include <algorithm>
#include <cmath>
#include <initializer_list>
#include <optional>
#include <vector>

namespace loopscope::ui {
namespace {

constexpr float kWideFrom = 640;
constexpr float kWidestFrom = 1080;
constexpr float kSmallestZoom = 0.85F;
constexpr float kLargestZoom = 1.5F;
constexpr Point kDesignSize{1000, 700};  // A larger stage zooms in, for the back of the room.

struct Size {
  float least = 0;    // Height.
  float wanted = 0;   // Height.
  float growth = 0;   // Its share of the height that is left over.
  float breadth = 1;  // Its share of a row's width.
};

Size regularSize(Panel panel, const Usage& usage) {
  const auto lanes = static_cast<float>(taskLanes(usage));
  const auto workers = static_cast<float>(workerLanes(usage));
  const auto locks = static_cast<float>(std::clamp<std::size_t>(usage.lockNames, 1, 3));
  switch (panel) {
    case Panel::Stack: return {170, 300, 6, 1};
    case Panel::Loop: return {146, 190, 2, 1.15F};
    case Panel::Apis:
    case Panel::Awaiting: return {100, 150, 2, 1};
    case Panel::Tasks: return {std::max(90.0F, 46 + 32 * lanes), 46 + 58 * lanes, 0, 2};
    case Panel::NextFrame: return {90, 104, 0, 1.25F};
    case Panel::Pool: return {132, 156, 0, 2};
    case Panel::Locks: return {50 + 40 * locks, 46 + 58 * locks, 0, 1.6F};
    case Panel::Workers: return {80 * workers - 6, 96 * workers - 6, 0, 1};
    case Panel::Page: return {150, 220, 2, 1};
    case Panel::Dispatch: return {136, 184, 1, 1};
    case Panel::Promises: return {96, 132, 0.5F, 1};
    case Panel::Timeline:
      return {76 + 22 * workers, (usage.poolStarts.empty() ? 124.0F : 148.0F) + 34 * workers, 0, 1};
    default: return {90, 104, 0, 1};
  }
}

Size compactSize(Panel panel, const Usage& usage) {
  const auto lanes = static_cast<float>(taskLanes(usage));
  const auto workers = static_cast<float>(workerLanes(usage));
  const auto locks = static_cast<float>(std::clamp<std::size_t>(usage.lockNames, 1, 3));
  switch (panel) {
    case Panel::Stack: return {96, 200, 4, 1};
    case Panel::Loop: return {100, 118, 0, 1};
    case Panel::Apis:
    case Panel::Awaiting: return {60, 116, 2, 1};
    case Panel::Tasks: return {30 + 32 * lanes, 30 + 46 * lanes, 1, 2};
    case Panel::Pool: return {94, 122, 0, 2};
    case Panel::Locks: return {34 + 36 * locks, 34 + 44 * locks, 0, 2};
    case Panel::Workers: return {62 * workers - 6, 74 * workers - 6, 0, 1};
    case Panel::Page: return {120, 180, 2, 1};
    case Panel::Dispatch:
    case Panel::Promises: return {110, 130, 1, 1};
    case Panel::Timeline: return {52 + 16 * workers, 68 + 20 * workers, 0, 1};
    default: return {62, 76, 1, 1};
  }
}

// A panel, or a row or a column of blocks.
struct Block {
  Size size;
  std::optional<Panel> panel{};
  std::vector<Block> parts{};
  bool isRow = false;

  bool isEmpty() const { return !panel && parts.empty(); }
};

enum class Arrangement : std::uint8_t { Widest, Wide, Tall, Dense };

class Plan {
 public:
  Plan(const Usage& usage, PanelSet panels, Arrangement arrangement, bool isCompact)
      : usage_(&usage), panels_(panels), isCompact_(isCompact), root_(build(arrangement)) {}

  float least() const { return root_.size.least + 2 * margin(); }
  float wanted() const { return root_.size.wanted + 2 * margin(); }

  Layout layOut(float width, float height, float zoom) const {
    Layout layout{.zoom = zoom, .margin = margin(), .isCompact = isCompact_};
    place(root_, Rect{0, 0, width / zoom, height / zoom}.inset(margin()), layout);
    return layout;
  }

 private:
  float gap() const { return isCompact_ ? 6 : 10; }
  float margin() const { return isCompact_ ? 6 : 10; }

  Block build(Arrangement arrangement) const {
    using P = Panel;
    const Block jobs = row({of(P::NextTicks), of(P::Microtasks)});
    if (arrangement == Arrangement::Widest || arrangement == Arrangement::Wide) {
      // Where three panels would be too narrow side by side, the loop goes under the stack.
      const bool isCrowded =
          arrangement == Arrangement::Wide && panels_.has(P::Apis) && panels_.has(P::Awaiting);
      const Block stack = column({of(P::Stack), isCrowded ? of(P::Loop) : Block{}});
      const Block queues = column({row({isCrowded ? Block{} : of(P::Loop), of(P::Apis), of(P::Awaiting)}),
                                   jobs, row({of(P::Tasks), of(P::NextFrame)}), of(P::Pool), of(P::Locks)});
      return column({row({widened(stack, 1), widened(queues, isCrowded ? 1.7F : 2)}),
                     row({of(P::Page), of(P::Dispatch), of(P::Promises)}), of(P::Workers), of(P::Timeline)});
    }
    if (arrangement == Arrangement::Tall) {
      return column({row({of(P::Stack), of(P::Loop)}), row({of(P::Apis), of(P::Awaiting)}), jobs,
                     of(P::Tasks), of(P::NextFrame), of(P::Page), of(P::Dispatch), of(P::Pool), of(P::Locks),
                     of(P::Workers), of(P::Promises), of(P::Timeline)});
    }
    const Block queues = column({of(P::Apis), of(P::Awaiting), jobs, of(P::Tasks), of(P::NextFrame)});
    return column({row({widened(column({of(P::Stack), of(P::Loop)}), 1), widened(queues, 1.35F)}),
                   row({of(P::Page), of(P::Dispatch), of(P::Promises)}), of(P::Pool), of(P::Locks),
                   of(P::Workers), of(P::Timeline)});
  }

  Block of(Panel panel) const {
    if (!panels_.has(panel)) return {};
    return {isCompact_ ? compactSize(panel, *usage_) : regularSize(panel, *usage_), panel};
  }

  static Block widened(Block block, float breadth) {
    block.size.breadth = breadth;
    return block;
  }

  Block row(std::initializer_list<Block> parts) const { return group(parts, true); }
  Block column(std::initializer_list<Block> parts) const { return group(parts, false); }

  Block group(std::initializer_list<Block> parts, bool isRow) const {
    Block whole{.size = {}, .isRow = isRow};
    for (const Block& part : parts) {
      if (part.isEmpty()) continue;
      const float space = whole.parts.empty() ? 0 : gap();
      Size& size = whole.size;
      size.least = isRow ? std::max(size.least, part.size.least) : size.least + space + part.size.least;
      size.wanted = isRow ? std::max(size.wanted, part.size.wanted) : size.wanted + space + part.size.wanted;
      size.growth = isRow ? std::max(size.growth, part.size.growth) : size.growth + part.size.growth;
      whole.parts.push_back(part);
    }
    return whole.parts.size() == 1 ? whole.parts.front() : whole;
  }

  // From the least to the wanted height all parts grow together. Beyond that, by their growth.
  static float heightIn(const Block& column, const Size& part, float height) {
    const Size& whole = column.size;
    if (height < whole.wanted) {
      return part.least + (part.wanted - part.least) * (height - whole.least) / (whole.wanted - whole.least);
    }
    const float share =
        whole.growth > 0 ? part.growth / whole.growth : 1 / static_cast<float>(column.parts.size());
    return part.wanted + (height - whole.wanted) * share;
  }

  void place(const Block& block, Rect area, Layout& layout) const {
    if (block.panel) layout.places[static_cast<std::size_t>(*block.panel)] = area;
    float breadth = 0;
    for (const Block& part : block.parts) breadth += part.size.breadth;
    const float width = area.width - gap() * (static_cast<float>(block.parts.size()) - 1);
    const float height = area.height;

    for (const Block& part : block.parts) {
      if (block.isRow) {
        place(part, area.cutLeft(width * part.size.breadth / breadth), layout);
        area.cutLeft(gap());
      } else {
        place(part, area.cutTop(heightIn(block, part.size, height)), layout);
        area.cutTop(gap());
      }
    }
  }

  const Usage* usage_;
  PanelSet panels_;
  bool isCompact_;
  Block root_;
};

PanelSet without(const LayoutRequest& request, std::initializer_list<Panel> optional) {
  PanelSet panels = request.panels;
  for (const Panel panel : optional) panels.set(panel, panels.has(panel) && request.keepAll);
  return panels;
}

Arrangement formAt(float width, Arrangement whenNarrow) {
  if (width < kWideFrom) return whenNarrow;
  return width < kWidestFrom ? Arrangement::Wide : Arrangement::Widest;
}

Plan fullestPlan(const LayoutRequest& request, float width) {
  return {request.usage, request.panels, formAt(width, Arrangement::Tall), width < kWideFrom};
}

Plan smallPlan(const LayoutRequest& request, float width, std::initializer_list<Panel> optional) {
  return {request.usage, without(request, optional), formAt(width, Arrangement::Dense), true};
}

Plan smallestPlan(const LayoutRequest& request, float width) {
  return smallPlan(request, width, {Panel::Promises, Panel::Timeline});
}

}  // namespace

std::size_t taskLanes(const Usage& usage) {
  return std::clamp<std::size_t>(usage.taskSources.size(), 1, 3);
}
std::size_t workerLanes(const Usage& usage) {
  return std::min<std::size_t>(usage.workers, 3);
}

Layout arrange(const LayoutRequest& request, float width, float height) {
  const Plan fullest = fullestPlan(request, width);
  if (width >= kWideFrom) {
    const float zoom =
        std::clamp(std::min(width / kDesignSize.x, height / kDesignSize.y), 1.0F, kLargestZoom);
    if (height / zoom >= std::lerp(fullest.least(), fullest.wanted(), 0.3F))
      return fullest.layOut(width, height, zoom);
    const Plan plain(request.usage, without(request, {Panel::Promises}), formAt(width, Arrangement::Wide),
                     false);
    if (height >= plain.least()) return plain.layOut(width, height, std::min(zoom, height / plain.least()));
  } else if (height >= fullest.wanted() - 1) {
    return fullest.layOut(width, height, 1);
  }

  if (const Plan all = smallPlan(request, width, {}); height >= all.least() * 1.15F)
    return all.layOut(width, height, 1);
  if (const Plan most = smallPlan(request, width, {Panel::Promises}); height >= most.least()) {
    return most.layOut(width, height, 1);
  }
  const Plan smallest = smallestPlan(request, width);
  return smallest.layOut(width, height, std::min(1.0F, height / smallest.least()));
}

float leastHeight(const LayoutRequest& request, float width) {
  return smallestPlan(request, width).least() * kSmallestZoom;
}
float wantedHeight(const LayoutRequest& request, float width) {
  return fullestPlan(request, width).wanted();
}

}  // namespace loopscope::ui
