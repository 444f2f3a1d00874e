#include "ui/page/option_list.h"

#include <algorithm>
#include <vector>

#include "ui/page/looks.h"

namespace loopscope::ui {
namespace {

using trace::BoxFlag;

constexpr float kRowHeight = 20;
constexpr float kNarrowestList = 90;

std::vector<const trace::PageBox*> optionsOf(const PageWindow& window, trace::NodeId select) {
  std::vector<const trace::PageBox*> options;
  for (const trace::PlacedBox& placed : window.boxes) {
    if (placed.box->kind == trace::BoxKind::Option && placed.box->container == select)
      options.push_back(placed.box);
  }
  return options;
}

// Below the control, as far as the panel allows.
Rect placeOfList(const PageWindow& window, Rect control, float wantedHeight) {
  const Rect room = window.area;
  const Point corner = window.toPanel({control.x, control.bottom()});
  const float width = std::min(std::max(control.width * window.scale, kNarrowestList), room.width);
  const float height = std::min(wantedHeight, room.height);
  return {std::max(std::min(corner.x, room.right() - width), room.x),
          std::max(std::min(corner.y, room.bottom() - height), room.y), width, height};
}

}  // namespace

void OptionList::open(trace::NodeId select) {
  select_ = select;
  scrolled_ = 0;
}

void OptionList::draw(Scene& scene, const PageWindow& window) {
  const Input& input = scene.input;
  const Theme& theme = scene.theme();
  const trace::PlacedBox* select = window.find(select_);
  const std::vector<const trace::PageBox*> options = optionsOf(window, select_);
  if (select == nullptr || options.empty()) return open(0);

  const float whole = kRowHeight * static_cast<float>(options.size());
  const Rect list = placeOfList(window, rectOf(select->bounds()), whole);
  scene.needs.wheel = scene.needs.scrollsDown = input.hovers(list);
  scrolled_ = std::clamp(scrolled_ + input.wheel.y, 0.0F, whole - list.height);
  scene.canvas.fill(list, theme.panel, 3);
  scene.canvas.pushClip(list);
  Rect rows{list.x, list.y - scrolled_, list.width, whole};
  for (const trace::PageBox* option : options) {
    const Rect row = rows.cutTop(kRowHeight);
    const bool isEnabled = !option->has(BoxFlag::Disabled);
    if (isEnabled && input.hovers(row) && input.hovers(list)) scene.canvas.fill(row, theme.highlight);
    scene.canvas.text(row.inset(6, 0), scene.trace().text(option->text),
                      option->has(BoxFlag::Checked) ? kLabelFont : kSmallFont,
                      isEnabled ? theme.text : theme.muted);
    if (isEnabled && input.clicked(row) && input.clicked(list))
      scene.player.giveInput(InputKind::Click, scene.trace().text(option->selector));
  }
  scene.canvas.popClip();
  scene.canvas.outline(list, theme.accent, 3);

  scene.needs.shortcuts.emplace_back("Escape");
  if (!input.wasClicked && std::ranges::count(input.keys, "Escape") == 0) return;
  open(0);
  scene.needs.anotherFrame = true;
}

}  // namespace loopscope::ui
