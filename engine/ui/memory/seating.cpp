#include "ui/memory/seating.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "ui/memory/box_shape.h"

namespace loopscope::ui {
namespace {

constexpr std::size_t kLeastHeapColumns = 2;
constexpr std::size_t kMostHeapColumns = 6;
constexpr float kWiderRoots = 20;  // Their rows have marks.
constexpr float kRootGap = 8;
constexpr float kNestedGap = 2;
constexpr float kNestedIndent = 8;
constexpr float kRoomForLoops = 26;  // An arrow within the last column bulges to its right.

}  // namespace

Seating::Seating(Point room, const teach::Catalogue& words)
    : room_(room),
      words_(&words),
      widestBox_(std::clamp(room.x * 0.31F, 116.0F, 220.0F)),
      gutter_(std::clamp(room.x * 0.07F, 30.0F, 54.0F)),
      widths_(kMostHeapColumns + 1) {}

std::vector<Rect> Seating::stackRoots(const std::vector<MemoryBox>& boxes) const {
  std::vector<Rect> areas;
  float y = kCaptionHeight;
  for (std::size_t i = 0; i < boxes.size() && boxes[i].role != BoxRole::Heap; ++i) {
    const MemoryBox& box = boxes[i];
    if (i > 0) y += box.isNested ? kNestedGap : kRootGap;
    if (i > 0 && box.role == BoxRole::Waiting && boxes[i - 1].role != box.role)
      y += kCaptionHeight - kNestedGap;
    const float indent = box.isNested ? kNestedIndent : 0;
    areas.push_back({indent, y, widths_[0] - indent, heightOf(box, widths_[0])});
    y = areas.back().bottom();
  }
  return areas;
}

void Seating::learn(std::size_t step, const std::vector<MemoryBox>& boxes) {
  const std::vector<Rect> roots = stackRoots(boxes);
  if (!roots.empty()) height_ = std::max(height_, roots.back().bottom());
  for (const MemoryBox& box : boxes) {
    const float width = widthOf(box, widestBox_ + (box.role == BoxRole::Heap ? 0 : kWiderRoots), *words_);
    if (box.role != BoxRole::Heap) {
      widths_[0] = std::max(widths_[0], width + (box.isNested ? kNestedIndent : 0));
      continue;
    }
    Seat& seat = seats_.try_emplace(box.key, Seat{.firstStep = step, .lastStep = step}).first->second;
    seat.firstStep = std::min(seat.firstStep, step);
    seat.lastStep = std::max(seat.lastStep, step);
    seat.size.x = std::max(seat.size.x, width);
    seat.size.y = std::max(seat.size.y, heightOf(box, seat.size.x));

    // It goes where it is at its farthest from the roots, so that most arrows run from left to right.
    const std::size_t column = std::clamp<std::size_t>(box.depth, 1, kMostHeapColumns);
    if (seat.y || column < seat.column) continue;
    const bool isFarther = std::exchange(seat.column, column) < column;
    const auto parent = std::ranges::find(boxes, box.parent, &MemoryBox::key);
    if (parent == boxes.end()) continue;
    const bool isFromRoot = parent->role != BoxRole::Heap;
    const Rect from =
        isFromRoot ? roots[static_cast<std::size_t>(parent - boxes.begin())] : Rect{0, 0, widestBox_, 0};
    const float wish = rowArea(*parent, from, box.parentRow).centre().y - kBoxHeadHeight / 2;
    // A call pushes the roots below it down for a while, and their boxes should not follow.
    if (seat.wish && !isFarther && !(isFromRoot && seat.parent == 0 && wish < *seat.wish)) continue;
    seat.parent = isFromRoot ? 0 : parent->key;
    seat.wish = wish;
  }
}

std::optional<float> Seating::wishOf(const Seat& seat) const {
  if (seat.parent == 0 || !seat.wish) return seat.wish;
  const std::optional<float> top = seats_.at(seat.parent).y;
  return top ? std::optional(*top + *seat.wish) : std::nullopt;
}

// The first from `wish` down.
float Seating::freeTop(const Seat& seat, float wish) const {
  std::vector<Rect> taken;
  for (const auto& [key, other] : seats_) {
    if (other.y && other.column == seat.column && other.meets(seat))
      taken.push_back({0, *other.y, 0, other.size.y});
  }
  std::ranges::sort(taken, {}, &Rect::y);
  float top = std::max(wish, kCaptionHeight);
  for (const Rect& other : taken) {
    if (top + seat.size.y + kBoxGap > other.y) top = std::max(top, other.bottom() + kBoxGap);
  }
  return top;
}

// A further column opens only if it fits. What lies deeper goes down the last, so that the panel scrolls one
// way.
void Seating::chooseColumns() {
  std::size_t last = 0;
  for (std::size_t column = 1; column <= kMostHeapColumns; ++column) {
    float width = 0;
    for (const auto& [key, seat] : seats_) width = std::max(width, seat.column == column ? seat.size.x : 0);
    const bool fits = last + 1 == column && largestSize().x + gutter_ + width <= room_.x / kLeastFittedZoom;
    if (column <= kLeastHeapColumns || widths_[column] > 0 || (fits && width > 0)) last = column;
    widths_[last] = std::max(widths_[last], width);
    for (auto& [key, seat] : seats_) {
      if (seat.column == column) seat.column = last;
    }
  }
}

// In the order of the rows that point to them, so that few arrows cross.
void Seating::seatColumn(std::size_t column) {
  constexpr float kLast = std::numeric_limits<float>::max();
  std::vector<Seat*> standing;
  for (auto& [key, seat] : seats_) {
    if (!seat.y && seat.column == column) standing.push_back(&seat);
  }
  while (!standing.empty()) {
    const auto next =
        std::ranges::min_element(standing, {}, [&](Seat* seat) { return wishOf(*seat).value_or(kLast); });
    Seat& seat = **next;
    float needed = 0;
    for (const Seat* other : standing) needed += other->meets(seat) ? other->size.y + kBoxGap : 0;
    standing.erase(next);
    // A straight arrow is not worth pushing those below out of sight.
    seat.y = freeTop(seat, std::min(wishOf(seat).value_or(0), room_.y - needed));
  }
}

MemoryPlan Seating::place(const std::vector<MemoryBox>& boxes) {
  chooseColumns();
  for (std::size_t column = 1; column <= kMostHeapColumns; ++column) seatColumn(column);
  for (const auto& [key, seat] : seats_) height_ = std::max(height_, seat.y.value_or(0) + seat.size.y);

  MemoryPlan plan{.gutter = gutter_};
  float x = 0;
  for (const float width : widths_) {
    plan.columns.push_back({x, 0, width, 0});
    x += width > 0 ? width + gutter_ : 0;
  }
  for (const Rect& area : stackRoots(boxes)) plan.places.push_back({area, 0});
  std::vector<std::size_t> downwards;
  for (std::size_t i = plan.places.size(); i < boxes.size(); ++i) {
    const Seat& seat = seats_.at(boxes[i].key);
    plan.places.push_back(
        {{plan.columns[seat.column].x, seat.y.value_or(0), seat.size.x, heightOf(boxes[i], seat.size.x)},
         seat.column});
    downwards.push_back(i);
  }

  std::ranges::stable_sort(downwards, {}, [&](std::size_t i) { return plan.places[i].area.y; });
  std::vector<float> floors(widths_.size());
  for (const std::size_t i : downwards) {
    auto& [area, column] = plan.places[i];
    area.y = std::max(area.y, floors[column]);
    floors[column] = area.bottom() + kBoxGap;
  }
  for (const BoxPlace& place : plan.places) {
    plan.size.x = std::max(plan.size.x, plan.columns[place.column].right() + kRoomForLoops);
    plan.size.y = std::max(plan.size.y, place.area.bottom() + kRootGap);
  }
  return plan;
}

Point Seating::largestSize() const {
  float width = kRoomForLoops - gutter_;
  for (const float column : widths_) width += column > 0 ? column + gutter_ : 0;
  return {std::max(width, 1.0F), height_ + kRootGap};
}

}  // namespace loopscope::ui
