#include "ui/diagram/tabs.h"

#include <algorithm>
#include <string>
#include <vector>

#include "ui/kit/controls.h"
#include "ui/kit/panel_looks.h"
#include "ui/kit/tip.h"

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
  if (area.width + 14 >= scene.canvas.measure(title, kTabFont) + kAroundTitle - 1)
    drawIcon(scene.canvas, tab.look.icon, area.cutLeft(16).cutLeft(12).centre(), 11, swatch.ink);
  scene.canvas.text(area, title, kTabFont, isWayBack ? swatch.ink : theme.text, Align::Centre);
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

  const auto widthOf = [&](const Tab& tab) {
    return scene.canvas.measure(scene.say(tab.look.titleKey), kTabFont) + kAroundTitle;
  };
  float wanted = 0;
  for (const Tab& tab : tabs) wanted += widthOf(tab);
  Rect strip = layout.tabStrip;
  const float squeeze =
      std::min((strip.width - kTabGap * static_cast<float>(tabs.size() - 1)) / wanted, 1.0F);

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
