#include "ui/input_collector.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace loopscope::ui {
namespace {

constexpr float kMouseTremor = 4;
constexpr float kFingerTremor = 10;

}  // namespace

void InputCollector::point(Point position, bool isDown, bool isTouch) {
  const bool hasLeft = position.x < 0 && !isDown;
  if (!hasLeft) input_.isTouch = isTouch;
  if (isDown && !input_.isDown) {
    input_.wasPressed = isEngaged_ = true;
    input_.pressedAt = position;
    hasStrayed_ = false;
  }
  const Point moved = position - input_.pressedAt;
  hasStrayed_ |= hasLeft || std::hypot(moved.x, moved.y) > (isTouch ? kFingerTremor : kMouseTremor);
  input_.wasClicked |= input_.isDown && !isDown && !hasStrayed_;
  input_.pointer = position;
  input_.isDown = isDown;
  if (hasLeft) isEngaged_ = false;
}

// A reader who is only scrolling past keeps the wheel, and the swipes that nothing here can use.
bool InputCollector::scroll(Point delta, bool zooms, const ViewNeeds& needs) {
  if (input_.isTouch && needs.drags) return true;
  const bool isIdleSwipe = input_.isTouch && std::abs(delta.y) > std::abs(delta.x) && !needs.scrollsDown;
  const bool scrollsPage = !zooms && (delta.y < 0 ? needs.wheelUp : delta.y > 0 && needs.wheelDown);
  if (!scrollsPage && !(needs.wheel && (zooms || (isEngaged_ && !isIdleSwipe)))) return false;
  input_.wheel = input_.wheel + delta;
  input_.wheelZooms = zooms;
  hasStrayed_ = true;
  return true;
}

bool InputCollector::press(std::string_view key, const ViewNeeds& needs) {
  const bool isShortcut =
      std::find(needs.shortcuts.begin(), needs.shortcuts.end(), key) != needs.shortcuts.end();
  if (!needs.keys && !isShortcut) return false;
  input_.keys.emplace_back(key);
  return true;
}

Input InputCollector::take(float zoom) {
  Input taken = std::exchange(input_, {.pointer = input_.pointer,
                                       .pressedAt = input_.pressedAt,
                                       .isDown = input_.isDown,
                                       .isTouch = input_.isTouch});
  taken.pointer = taken.pointer * (1 / zoom);
  taken.pressedAt = taken.pressedAt * (1 / zoom);
  return taken;
}

}  // namespace loopscope::ui
