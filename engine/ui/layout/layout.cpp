// Tries every shape, and keeps the one in which the learner loses least.
#include "ui/layout/layout.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "ui/layout/draft.h"

namespace loopscope::ui {
namespace {

constexpr Point kDesignSize{900, 620};  // A larger stage zooms in, for the back of the room.
constexpr float kLargestZoom = 1.5F;
constexpr std::array kShrinkings{1.0F, 0.9F, 0.8F};
constexpr std::array<Style, 4> kStyles{{{false, false}, {false, true}, {true, false}, {true, true}}};
constexpr std::array kColumnShares{0.38F, 0.34F, 0.42F, 0.3F, 0.47F, 0.26F, 0.53F, 0.22F, 0.6F, 0.68F};
constexpr float kBesideMemory = 0.4F;  // No other panel needs so much width.
constexpr std::array kBesideShares{0.0F, 0.68F, 0.58F, kBesideMemory};
constexpr float kBesideFrom = 560;
constexpr float kWorst = std::numeric_limits<float>::max();

// They leave the diagram, in this order, only if it cannot be drawn with them.
constexpr std::array kSpillable{Panel::Locks, Panel::Pool, Panel::Awaiting, Panel::NextFrame};

float& shareIn(Shape& shape, Divider divider) {
  return shape.shares[static_cast<std::size_t>(divider)];
}

// In the units of Draft::loss(). A page or a worker is the point of its program, and the timeline is not.
float lossByHiding(Panel panel, const LayoutRequest& request) {
  if (request.arrangement.closed.has(panel)) return 0;
  if (request.arrangement.opened == panel) return 5000;
  switch (panel) {
    case Panel::Shared: return 900;
    case Panel::Page: return 480;
    case Panel::Requests: return request.hasRequests ? 900 : 130;
    case Panel::Streams: return 460;
    case Panel::Cores: return 440;
    case Panel::Alive: return request.isAboutStayingAlive ? 120 : 8;
    // The shared memory's panel lists the threads too.
    case Panel::Workers: return request.panels.has(Panel::Shared) ? 70 : 420;
    case Panel::Memory: return 200;  // It then has the whole stage, which is better than a poor share.
    case Panel::Dispatch: return 110;
    case Panel::Promises: return request.prefersPromises ? 34 : 14;
    case Panel::Timeline: return request.prefersPromises ? 14 : 34;
    default: return 260;
  }
}

float lossByShape(const Shape& shape, const LayoutRequest& request, float shrinking) {
  float loss = (shape.style.isCompact ? 30 : 0) + (1 - shrinking) * (1 - shrinking) * 6000;
  loss += std::abs(shape.shares[static_cast<std::size_t>(Divider::Columns)] - kColumnShares[0]) * 25;
  for (std::size_t i = shape.shownTabs; i < shape.tabs.size(); ++i)
    loss += lossByHiding(shape.tabs[i], request);
  return loss;
}

std::vector<Panel> tabsOf(const LayoutRequest& request, const PanelSet& spilled) {
  std::vector<Panel> tabs;
  for (const Panel panel : enums::kAll<Panel>) {
    const bool isOutside = panel == Panel::Workers || (panel >= Panel::Page && panel <= Panel::Timeline);
    if (!request.panels.has(panel) || !(isOutside || spilled.has(panel))) continue;
    const auto lessWanted = std::find_if(tabs.begin(), tabs.end(), [&](Panel other) {
      return lossByHiding(other, request) < lossByHiding(panel, request);
    });
    tabs.insert(lessWanted, panel);
  }
  return tabs;
}

bool hasDiagram(const LayoutRequest& request) {
  return std::any_of(enums::kAll<Panel>.begin(), enums::kAll<Panel>.end(), [&](Panel panel) {
    return request.panels.has(panel) && (panel <= Panel::Stack || panel == Panel::Loop);
  });
}

bool wantsMemory(const LayoutRequest& request) {
  return request.panels.has(Panel::Memory) && !request.arrangement.closed.has(Panel::Memory);
}

class Search {
 public:
  Search(const LayoutRequest& request, float width, float height)
      : request_(request), width_(width), height_(height) {}

  Shape best() {
    PanelSet spilled;
    tryTabs(tabsOf(request_, spilled));
    for (const Panel panel : kSpillable) {
      if (fits_ || !request_.panels.has(panel)) continue;
      spilled.set(panel);
      tryTabs(tabsOf(request_, spilled));
    }
    return best_;
  }

 private:
  void tryTabs(const std::vector<Panel>& tabs) {
    const auto open = static_cast<std::size_t>(std::count_if(
        tabs.begin(), tabs.end(), [&](Panel panel) { return !request_.arrangement.closed.has(panel); }));
    const std::size_t fewest = hasDiagram(request_) || tabs.empty() ? 0 : 1;
    const float zoom =
        std::clamp(std::min(width_ / kDesignSize.x, height_ / kDesignSize.y), 1.0F, kLargestZoom);
    for (const float shrinking : kShrinkings) {
      for (const Style style : kStyles) {
        for (std::size_t shown = std::max(open, fewest) + 1; shown-- > fewest;)
          tryShares({style, zoom * shrinking, tabs, shown}, shrinking);
      }
    }
  }

  void tryShares(Shape shape, float shrinking) {
    for (const float beside : kBesideShares) {
      if (beside > 0 && (shape.shownTabs == 0 || width_ < kBesideFrom || !hasDiagram(request_))) return;
      if (beside == kBesideMemory && !wantsMemory(request_)) return;
      shareIn(shape, Divider::Beside) = beside;
      for (const float columns : kColumnShares) {
        shareIn(shape, Divider::Columns) = columns;
        const float loss = lossByShape(shape, request_, shrinking);
        if (fits_ && loss >= loss_) continue;
        Draft draft(request_, shape);
        draft.fillStage(width_, height_);
        if (draft.fits() == fits_ ? loss + draft.loss() >= loss_ : fits_) continue;
        best_ = shape;
        loss_ = loss + draft.loss();
        fits_ = draft.fits();
      }
    }
  }

  const LayoutRequest& request_;
  float width_;
  float height_;
  Shape best_;
  float loss_ = kWorst;
  bool fits_ = false;
};

void fill(Layout& layout, Panel panel, float width, float height) {
  layout = {.tabs = layout.tabs,
            .filling = panel,
            .style = {layout.style.isCompact},
            .zoom = std::max(layout.zoom, 1.0F)};
  Rect area = Rect{0, 0, width / layout.zoom, height / layout.zoom}.inset(kStageMargin);
  layout.tabStrip = area.cutBottom(kTabStripHeight);
  area.cutBottom(layout.gap());
  layout.places[static_cast<std::size_t>(panel)] = area;
}

}  // namespace

// The learner's dividers only move the shape that need has chosen, so that it stays the same under a drag.
Layout arrange(const LayoutRequest& request, float width, float height) {
  const Arrangement& chosen = request.arrangement;
  Shape shape = Search(request, width, height).best();
  for (const Divider divider : enums::kAll<Divider>) {
    const bool exists = divider != Divider::Beside || shareIn(shape, divider) > 0;
    if (exists && chosen.shareOf(divider) > 0) shareIn(shape, divider) = chosen.shareOf(divider);
  }
  Draft draft(request, shape);
  draft.fillStage(width, height);
  Layout layout = draft.layout();
  if (chosen.filling && request.panels.has(*chosen.filling)) {
    fill(layout, *chosen.filling, width, height);
  } else if (wantsMemory(request) && !layout.shows(Panel::Memory)) {
    fill(layout, Panel::Memory, width, height);
  }
  return layout;
}

Layout rearrangeDiagram(const LayoutRequest& request, const Layout& before) {
  PanelSet outside;
  for (const Panel panel : before.tabs) outside.set(panel);
  Layout layout = before;
  layout.tabs = tabsOf(request, outside);
  if (before.filling) return layout;

  Rect area = before.diagram;
  Rect strip = before.tabStrip;
  if (strip.isEmpty() &&
      std::any_of(layout.tabs.begin(), layout.tabs.end(), [&](Panel tab) { return !before.shows(tab); })) {
    strip = area.cutBottom(kTabStripHeight);
    area.cutBottom(before.gap());
  }
  Shape shape{before.style, before.zoom, layout.tabs};
  const DividerPlace& columns = before.placeOf(Divider::Columns);
  if (!columns.grip.isEmpty())
    shareIn(shape, Divider::Columns) = (columns.grip.centre().x - columns.divided.x) / columns.divided.width;
  Draft draft(request, shape);
  draft.fillDiagram(area);

  layout = draft.layout();
  layout.tabStrip = strip;
  layout.dividers = before.dividers;
  for (const Panel tab : layout.tabs) layout.places[static_cast<std::size_t>(tab)] = before.placeOf(tab);
  return layout;
}

}  // namespace loopscope::ui
