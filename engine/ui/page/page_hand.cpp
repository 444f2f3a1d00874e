#include "ui/page/page_hand.h"

#include <cmath>
#include <utility>

#include "base/text.h"

namespace loopscope::ui {
namespace {

using trace::BoxFlag;
using trace::BoxKind;
using trace::Interest;
using trace::PlacedBox;

constexpr std::string_view kOutside = "-1,-1";

std::string spelled(Point point) {
  return text::concat(std::lround(point.x), ',', std::lround(point.y));
}

bool isOneCharacter(std::string_view key) {
  std::size_t length = 0;
  text::nextCodePoint(key, length);
  return length == key.size();
}

// A button's text is a box of its own.
const PlacedBox* controlOf(const PageWindow& window, const PlacedBox* hit) {
  const PlacedBox* holder = hit != nullptr && hit->box->tag == 0 ? window.find(hit->box->container) : hit;
  return holder != nullptr && holder->box->isControl() && !holder->box->has(BoxFlag::Disabled) ? holder
                                                                                               : nullptr;
}

BoxKind controlAt(const PageWindow& window, Point point) {
  const PlacedBox* control = controlOf(window, window.boxAt(point));
  return control == nullptr ? BoxKind::Plain : control->box->kind;
}

bool takesText(BoxKind kind) {
  return kind == BoxKind::Field || kind == BoxKind::TextArea;
}

// A control is named, so that the click still finds it after an edit has moved it.
std::string placeOfClick(const trace::Trace& trace, const PageWindow& window, Point point) {
  const PlacedBox* hit = window.boxAt(point);
  const Point inPage = window.toPage(point);
  if (hit == nullptr || hit->box->selector == 0) return spelled(inPage);
  const std::string_view selector = trace.text(hit->box->selector);
  const PlacedBox* control = controlOf(window, hit);
  if (control != nullptr && control->box->kind != BoxKind::Slider) return std::string(selector);
  if (hit->box->tag == 0) return spelled(inPage);
  return text::concat(selector, ' ', spelled(inPage - Point{hit->bounds().x, hit->bounds().y}));
}

// Which ways the boxes under the pointer can still scroll.
void noteScrollRoom(const PageWindow& window, const PlacedBox* hit, ViewNeeds& needs) {
  for (std::size_t left = window.boxes.size(); hit != nullptr && left > 0; --left) {
    const trace::PageBox& box = *hit->box;
    if (box.has(BoxFlag::Scrolls)) {
      needs.wheelUp |= box.scroll.y > 0;
      needs.wheelDown |= box.scroll.y + box.area.height < box.scroll.height - 0.5F;
      needs.wheel |= box.scroll.width > box.area.width;
    }
    hit = box.container == 0 ? nullptr : window.find(box.container);
  }
}

}  // namespace

void PageHand::take(Scene& scene, const PageWindow& window, Point wheel) {
  if (window.boxes.empty()) return;
  if (options_.isOpen()) return options_.draw(scene, window);

  const Input& input = scene.input;
  if (window.boxAt(input.pointer) != nullptr)
    scene.needs.cursor = takesText(controlAt(window, input.pointer)) ? Cursor::Text : Cursor::Hand;
  if (input.wasPressed) {
    const BoxKind control = controlAt(window, input.pressedAt);
    const bool wantsKeys = takesText(control) || control == BoxKind::List || control == BoxKind::Slider ||
                           scene.trace().setup.has(Interest::Keys);
    hasKeys_ = window.area.contains(input.pressedAt) && (hasKeys_ || wantsKeys);
    takePress(scene, window);
  }
  if (input.wasClicked && !isPressing_) takeClick(scene, window);
  takeMove(scene, window);
  takeWheel(scene, window, wheel);
  takeKeys(scene);
}

// A finger that drags a box cannot scroll, so it does that only on a page that does not scroll there.
void PageHand::takePress(Scene& scene, const PageWindow& window) {
  const Input& input = scene.input;
  const PlacedBox* hit = window.boxAt(input.pressedAt);
  const BoxKind control = controlAt(window, input.pressedAt);
  ViewNeeds room;
  noteScrollRoom(window, hit, room);
  const bool scrolls = input.isTouch && (room.wheelUp || room.wheelDown);
  const bool isHeard = scene.trace().setup.has(Interest::Presses) && !scrolls && control != BoxKind::List;
  if (hit == nullptr || !input.isDown || !(isHeard || control == BoxKind::Slider)) return;
  isPressing_ = true;
  lastPlace_ = spelled(window.toPage(input.pressedAt));
  scene.player.giveInput(InputKind::Press, *lastPlace_);
}

void PageHand::takeClick(Scene& scene, const PageWindow& window) {
  const Point point = scene.input.pressedAt;
  const PlacedBox* hit = window.boxAt(point);
  if (hit == nullptr) return;
  if (controlAt(window, point) == BoxKind::List) {
    options_.open(hit->box->id);
    scene.needs.anotherFrame = true;
  } else {
    scene.player.giveInput(InputKind::Click, placeOfClick(scene.trace(), window, point));
  }
}

// A pointer that only crosses the panel must not take the learner away from a step.
void PageHand::takeMove(Scene& scene, const PageWindow& window) {
  const Input& input = scene.input;
  model::Player& player = scene.player;
  const bool isOver = window.boxAt(input.pointer) != nullptr;
  const bool hasLeftStage = input.pointer.x < 0;
  const std::string place = isOver || (isPressing_ && !hasLeftStage) ? spelled(window.toPage(input.pointer))
                                                                     : std::string(kOutside);
  scene.needs.drags |= isPressing_;
  if (isPressing_ && !input.isDown) {
    isPressing_ = false;
    if (place != lastPlace_ && !hasLeftStage) player.giveInput(InputKind::Move, place);
    lastPlace_ = place;
    return player.giveInput(InputKind::Release, {});
  }

  const Point before = std::exchange(seenAt_, input.pointer);
  const bool hasMoved = before.x != input.pointer.x || before.y != input.pointer.y;
  const bool hovers = scene.trace().setup.has(Interest::Hover) && !input.isTouch && !input.isDown;
  const bool begins = isOver && hasMoved && player.step() == player.lastStep();
  if (!isPressing_ && !(hovers && (lastPlace_ || begins))) return lastPlace_.reset();
  if (place == lastPlace_) return;
  scene.needs.anotherFrame = true;
  if (player.awaitsInput()) return;
  player.giveInput(InputKind::Move, place);
  lastPlace_ = place == kOutside ? std::nullopt : std::optional(place);
}

void PageHand::takeWheel(Scene& scene, const PageWindow& window, Point wheel) {
  const Input& input = scene.input;
  const PlacedBox* hit = window.boxAt(input.pointer);
  if (hit == nullptr) {
    unsentWheel_ = {};
    return;
  }
  noteScrollRoom(window, hit, scene.needs);
  scene.needs.wheel |= scene.trace().setup.has(Interest::Wheel);
  if (!input.wheelZooms) unsentWheel_ = unsentWheel_ + wheel * (input.isTouch ? 1 / window.scale : 1);
  if (std::hypot(unsentWheel_.x, unsentWheel_.y) < 1) return;
  scene.needs.anotherFrame = true;
  if (scene.player.awaitsInput()) return;
  scene.player.giveInput(InputKind::Wheel, spelled(window.toPage(input.pointer)),
                         spelled(std::exchange(unsentWheel_, {})));
}

void PageHand::takeKeys(Scene& scene) {
  for (const std::string& key : scene.input.keys) {
    if (!hasKeys_) break;
    if (key == "Escape") hasKeys_ = false;
    if (hasKeys_ || scene.trace().setup.has(Interest::Keys))
      scene.player.giveInput(isOneCharacter(key) ? InputKind::Type : InputKind::Key, {}, key);
  }
  scene.needs.keys |= hasKeys_;
}

}  // namespace loopscope::ui
