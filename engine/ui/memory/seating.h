// Where the boxes of the memory go. The roots stand in the first column, from the top down. Each box of the
// heap gets a seat in a further column, and keeps it for the run. Boxes that are never seen together may
// share one.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <vector>

#include "ui/kit/geometry.h"
#include "ui/memory/boxes.h"

namespace loopscope::ui {

inline constexpr float kCaptionHeight = 17;       // Above each side, and above the waiting jobs.
inline constexpr float kBoxGap = 13;              // Arrows pass through it.
inline constexpr float kLeastFittedZoom = 0.85F;  // Any smaller, and the text is hard to read.

struct BoxPlace {
  Rect area;
  std::size_t column = 0;
};

struct MemoryPlan {
  std::vector<BoxPlace> places;  // One for each box.
  std::vector<Rect> columns;     // Only their `x` and `width` count.
  float gutter = 0;              // Between two columns.
  Point size;
};

class Seating {
 public:
  // `room` is what is seen without scrolling.
  Seating(Point room, const teach::Catalogue& words);

  // The more steps it knows before it first places a box, the better the seat: near what points to it, and
  // with room for the box to grow.
  void learn(std::size_t step, const std::vector<MemoryBox>& boxes);

  // They must have been learnt. Only a box that has outgrown its seat moves others, and only while it is
  // there.
  MemoryPlan place(const std::vector<MemoryBox>& boxes);

  // Of all that has been placed or learnt before that.
  Point largestSize() const;

 private:
  struct Seat {
    std::optional<float> y{};
    std::size_t column = 0;
    Point size{};  // The largest that its box has been.
    std::size_t firstStep = 0;
    std::size_t lastStep = 0;
    BoxKey parent = 0;  // 0 for a root.
    // The top that makes the arrow to it straight, from that of `parent`. Without one it takes what is left.
    std::optional<float> wish{};

    bool meets(const Seat& other) const { return firstStep <= other.lastStep && other.firstStep <= lastStep; }
  };

  std::vector<Rect> stackRoots(const std::vector<MemoryBox>& boxes) const;
  std::optional<float> wishOf(const Seat& seat) const;
  void chooseColumns();
  void seatColumn(std::size_t column);
  float freeTop(const Seat& seat, float wish) const;

  Point room_;
  const teach::Catalogue* words_;
  float widestBox_;
  float gutter_;
  std::map<BoxKey, Seat> seats_;
  std::vector<float> widths_;  // Of the columns.
  float height_ = 0;
};

}  // namespace loopscope::ui
