// Where each panel goes, given what it needs and the room that there is.
//
//   Stack → waiting places ┐   panels      The diagram is the same in every program. The other
//     ↑                    │   beside      panels go beside it or below it, and those that do not
//   Loop  ←     queues    ←┘               fit are tabs along the foot.
//   panels below
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

#include "ui/kit/geometry.h"
#include "ui/kit/need.h"
#include "ui/layout/arrangement.h"

namespace loopscope::ui {

// From the top down.
inline constexpr std::array kWaitingPlaces{Panel::Apis, Panel::Pool, Panel::Locks, Panel::Awaiting};
inline constexpr std::array kQueues{Panel::NextTicks, Panel::Microtasks, Panel::Tasks, Panel::NextFrame};

inline constexpr float kStageMargin = 4;  // For the panels' shadows.

struct DividerPlace {
  Rect grip;     // Empty if there is no such divider.
  Rect divided;  // The room of which it sets a share.
};

// In logical pixels.
struct Layout {
  std::array<Rect, kPanelCount> places{};  // Empty for a panel that is not shown.
  std::array<DividerPlace, enums::kCount<Divider>> dividers{};
  Rect diagram;
  Rect tabStrip;            // Empty while need alone shows every panel.
  std::vector<Panel> tabs;  // All that are not in the diagram, shown or not.
  std::optional<Panel> filling;
  Style style;
  float zoom = 1;  // Below 1 if the picture had to shrink to fit.

  Rect placeOf(Panel panel) const { return places[static_cast<std::size_t>(panel)]; }
  bool shows(Panel panel) const { return !placeOf(panel).isEmpty(); }
  bool isTab(Panel panel) const { return std::find(tabs.begin(), tabs.end(), panel) != tabs.end(); }
  bool showsInDiagram(Panel panel) const { return shows(panel) && !isTab(panel) && !filling; }
  const DividerPlace& placeOf(Divider divider) const { return dividers[static_cast<std::size_t>(divider)]; }

  float gap() const { return style.isCompact ? 5 : 7; }
  // These hold the paths: between the columns, above the loop, and to the right of the queues.
  float gutter() const { return style.isCompact ? 20 : 30; }
  float loopGap() const { return style.isCompact ? 14 : 22; }
  float rail() const { return style.isCompact ? 12 : 18; }
  float channel() const { return style.isCompact ? 4 : 6; }  // More gap, between waiting and ready.
};

struct LayoutRequest {
  PanelSet panels;
  std::function<Need(Panel panel, Style style, float width)> needOf;
  Arrangement arrangement{};
  bool prefersPromises = false;  // To the timeline, if only one fits.
  bool isAboutStayingAlive = false;
  bool hasRequests = false;
};

Layout arrange(const LayoutRequest& request, float width, float height);

// For another run, with every panel outside the diagram where it was `before`.
Layout rearrangeDiagram(const LayoutRequest& request, const Layout& before);

}  // namespace loopscope::ui
