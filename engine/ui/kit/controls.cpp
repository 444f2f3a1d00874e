#include "ui/kit/controls.h"

#include <algorithm>
#include <cstddef>
#include <string>

namespace loopscope::ui {
namespace {

constexpr float kFingerReach = 7;

// These only show more when they are pointed at, so a click on one is for the card that holds it.
bool isPassive(ControlKind kind) {
  return kind == ControlKind::Variable || kind == ControlKind::Detail;
}

template <typename Accepts>
std::optional<ControlId> smallestOf(std::span<const Control> controls, Accepts accepts) {
  const Control* best = nullptr;
  const auto sizeOf = [](const Control& control) { return control.area.width * control.area.height; };
  for (const Control& control : controls) {
    if (accepts(control) && (best == nullptr || sizeOf(control) < sizeOf(*best))) best = &control;
  }
  return best == nullptr ? std::nullopt : std::optional(best->id);
}

}  // namespace

void Controls::cover(Rect area) {
  cover_ = area;
  coveredCount_ = controls_.size();
}

std::span<const Control> Controls::reachableAt(Point point) const {
  return std::span(controls_).subspan(cover_.contains(point) ? coveredCount_ : 0);
}

std::optional<ControlId> Controls::innermostAt(Point point) const {
  return smallestOf(reachableAt(point), [&](const Control& control) { return control.area.contains(point); });
}

void Controls::moveFocus(int by) {
  std::vector<ControlId> order;
  for (const Panel panel : enums::kAll<Panel>) {
    for (const Control& control : controls_) {
      if (control.id.panel == panel) order.push_back(control.id);
    }
  }
  if (order.empty()) return;
  const auto count = static_cast<std::ptrdiff_t>(order.size());
  const std::ptrdiff_t now = std::find(order.begin(), order.end(), focus_) - order.begin();
  focus_ = order[static_cast<std::size_t>(now == count && by > 0 ? 0 : (now + by + count) % count)];
}

void Controls::beginFrame(const Input& input, bool takesKeys) {
  hovered_ = input.isTouch ? std::nullopt : innermostAt(input.pointer);
  used_.reset();
  if (input.wasPressed) focus_ = tapped_ = std::nullopt;
  if (input.wasClicked) {
    const auto within = [&](float reach) {
      return smallestOf(reachableAt(input.pressedAt), [&](const Control& control) {
        const bool isSmall = control.id.kind == ControlKind::Fold || control.id.kind == ControlKind::Tab;
        return !isPassive(control.id.kind) &&
               control.area.inset(isSmall ? -reach : 0).contains(input.pressedAt);
      });
    };
    used_ = within(input.isTouch ? kFingerReach : 0);
    // A mark of the glossary is smaller than its neighbours, so a finger reaches it only where it misses
    // them.
    if (input.isTouch && !used_) {
      used_ = smallestOf(reachableAt(input.pressedAt), [&](const Control& control) {
        return control.id.kind == ControlKind::Glossary &&
               control.area.inset(-kFingerReach).contains(input.pressedAt);
      });
    }
    if (input.isTouch) tapped_ = innermostAt(input.pressedAt);
  }
  for (const std::string& key : input.keys) {
    if (!takesKeys) break;
    if (key == "ArrowDown" || key == "ArrowUp") moveFocus(key == "ArrowDown" ? 1 : -1);
    if (key == "Enter") used_ = focus_;
    if (key == "Escape") focus_.reset();
  }
  controls_.clear();
  cover({});
}

ControlUse Controls::add(Scene& scene, ControlId id, Rect area) {
  controls_.push_back({id, area});
  if (hovered_ == id && !isPassive(id.kind)) scene.needs.cursor = Cursor::Hand;
  const std::optional<ControlId> pointedAt = focus_ ? focus_ : tapped_ ? tapped_ : hovered_;
  scene.needs.anotherFrame |= used_ == id;
  return {.isUsed = used_ == id, .isPointedAt = pointedAt == id, .hasKeys = focus_ == id};
}

void Controls::forgetTap() {
  tapped_.reset();
}

void Controls::endFrame(Scene& scene) {
  std::vector<std::string_view>& shortcuts = scene.needs.shortcuts;
  shortcuts.insert(shortcuts.end(), {"ArrowDown", "ArrowUp"});
  // What lies under a mouse that has not moved may have changed with the step.
  scene.needs.anotherFrame |= !scene.input.isTouch && hovered_ != innermostAt(scene.input.pointer);

  const auto focused = std::find_if(controls_.begin(), controls_.end(),
                                    [&](const Control& control) { return control.id == focus_; });
  if (focused == controls_.end()) return focus_.reset();
  shortcuts.insert(shortcuts.end(), {"Enter", "Escape"});
  scene.canvas.box(focused->area.inset(-2), {.border = scene.theme().accent, .borderWidth = 2});
}

}  // namespace loopscope::ui
