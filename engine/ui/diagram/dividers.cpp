#include "ui/diagram/dividers.h"

#include <algorithm>
#include <cmath>
#include <string>

#include "ui/kit/controls.h"
#include "ui/kit/tip.h"

namespace loopscope::ui {
namespace {

constexpr float kLeastShare = 0.05F;
constexpr float kKeyStep = 0.03F;
constexpr float kHandleLength = 26;
constexpr float kLeastDrag = 3;

float shareAt(Point point, Divider divider, const DividerPlace& place) {
  const Rect room = place.divided;
  return divider == Divider::Below ? (point.y - room.y) / room.height : (point.x - room.x) / room.width;
}

// Between the columns it is at the top, clear of the paths.
Rect handleOf(Divider divider, Rect grip) {
  if (divider == Divider::Below) return grip.centred(kHandleLength, 3);
  if (divider == Divider::Beside) return grip.centred(3, kHandleLength);
  return grip.cutTop(kHandleLength / 2).centred(3, kHandleLength / 2);
}

}  // namespace

void Dividers::draw(Scene& scene, const Layout& layout, Arrangement& arrangement) {
  const Input& input = scene.input;
  if (!input.isDown) held_.reset();
  for (const Divider divider : enums::kAll<Divider>) {
    const DividerPlace& place = layout.placeOf(divider);
    if (place.grip.isEmpty()) continue;
    const auto moveTo = [&](float share) {
      arrangement.shareOf(divider) = std::clamp(share, kLeastShare, 1 - kLeastShare);
    };
    const Rect handle = handleOf(divider, place.grip);

    // A finger takes only the handle, so that a swipe elsewhere still scrolls.
    const Rect grip = input.isTouch ? handle.inset(-9) : place.grip;
    if (input.wasPressed && input.isDown && grip.contains(input.pressedAt)) held_ = divider;
    const Point moved = input.pointer - input.pressedAt;
    if (held_ == divider && std::hypot(moved.x, moved.y) > kLeastDrag)
      moveTo(shareAt(input.pointer, divider, place));

    const ControlUse use = scene.controls.add(
        scene, {ControlKind::Divider, Panel::Variables, static_cast<std::uint64_t>(divider)}, grip);
    if (use.isUsed) arrangement.shareOf(divider) = 0;
    if (use.hasKeys) {
      scene.needs.shortcuts.insert(scene.needs.shortcuts.end(), {"ArrowLeft", "ArrowRight"});
      for (const std::string& key : input.keys) {
        const float now = shareAt(place.grip.centre(), divider, place);
        if (key == "ArrowLeft" || key == "ArrowRight")
          moveTo(now + (key == "ArrowLeft" ? -kKeyStep : kKeyStep));
      }
      scene.tip.show(handle, {{scene.say("ui.stage.divider")}});
    }

    const bool isActive = held_ == divider || use.isPointedAt;
    scene.needs.drags |= held_ == divider;
    if (isActive && !use.hasKeys)
      scene.needs.cursor = divider == Divider::Below ? Cursor::UpAndDown : Cursor::Sideways;
    scene.canvas.fill(handle, isActive ? scene.theme().accent : scene.theme().path, 1.5F);
  }
}

}  // namespace loopscope::ui
