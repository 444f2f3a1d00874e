#include "ui/diagram/tabs.h"

#include <algorithm>
#include <string>
#include <vector>

#include "ui/kit/controls.h"
#include "ui/kit/panel_looks.h"
#include "ui/kit/tip.h"
#include "ui/kit/two_names.h"

namespace loopscope::ui {
namespace {

constexpr Font kTabFont{Face::Bold, 11.5F};
constexpr float kTabGap = 4;
constexpr float kAroundTitle = 32;

struct Tab {
  Panel panel = Panel::Variables;  // Which stands for the way back.
  PanelLook look;
  bool isOn = false;
};

bool drawTab(Scene& scene, Rect area, const Tab& tab) {
  const Theme& theme = scene.theme();
  const bool isWayBack = tab.panel == Panel::Variables;
  const std::string title = scene.say(tab.look.titleKey);
  const ControlUse use = scene.controls.add(scene, {ControlKind::Tab, tab.panel}, area);
  if (use.isPointedAt && !isWayBack && !scene.input.isTouch)
    scene.tip.show(area, {{scene.say(tab.isOn ? "ui.stage.hide" : "ui.stage.show", {{"panel", title}})}});

  const Swatch swatch = isWayBack ? Swatch{theme.onAccent, theme.accent} : theme[tab.look.hue];
  scene.canvas.box(area, {.fill = tab.isOn || isWayBack ? swatch.fill : theme.panel,
                          .border = isWayBack                     ? theme.accent
                                    : tab.isOn || use.isPointedAt ? swatch.ink
                                                                  : theme.path,
                          .radius = area.height / 2});
  area = area.inset(7, 0);
  const TwoNames names(scene, tab.look.titleKey, kTabFont);
  if (area.width + 14 >= names.stackedWidth() + kAroundTitle - 1)
    drawIcon(scene.canvas, tab.look.icon, area.cutLeft(16).cutLeft(12).centre(), 11, swatch.ink);
  names.draw(area, isWayBack ? swatch.ink : theme.text, isWayBack ? swatch.ink : theme.muted, Align::Centre);
  return use.isUsed;
}

}  // namespace

std::optional<Panel> drawTabs(Scene& scene, const Layout& layout) {
  if (layout.tabStrip.isEmpty()) return std::nullopt;
  std::vector<Tab> tabs;
  if (layout.filling) tabs.push_back({.look = {"ui.stage.back", Icon::Shrink}});
  for (const Panel panel : enums::kAll<Panel>) {
    if (layout.isTab(panel))
      tabs.push_back({panel, lookOf(panel, scene.trace().setup.host), layout.shows(panel)});
  }

  bool isOneLine = true;
  const auto widthOf = [&](const Tab& tab) {
    const TwoNames names(scene, tab.look.titleKey, kTabFont);
    return (isOneLine ? names.lineWidth() : names.stackedWidth()) + kAroundTitle;
  };
  Rect strip = layout.tabStrip;
  const auto shareThatFits = [&] {
    float wanted = 0;
    for (const Tab& tab : tabs) wanted += widthOf(tab);
    return (strip.width - kTabGap * static_cast<float>(tabs.size() - 1)) / wanted;
  };
  isOneLine = shareThatFits() >= 1;
  const float squeeze = std::min(shareThatFits(), 1.0F);

  std::optional<Panel> used;
  for (const Tab& tab : tabs) {
    const bool isUsed = drawTab(scene, strip.cutLeft(widthOf(tab) * squeeze), tab);
    strip.cutLeft(kTabGap);
    if (isUsed && tab.panel == Panel::Variables) scene.needs.togglesFilling = layout.filling;
    if (isUsed && tab.panel != Panel::Variables) used = tab.panel;
  }
  return used;
}

}  // namespace loopscope::ui
