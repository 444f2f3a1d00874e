// Where each event lies along the timeline.
//
// In true time, a script that takes 20 microseconds vanishes beside a one-second timer. So there is another
// scale, on which every step gets the same room, busy time adds room in proportion, and an idle gap by its
// logarithm.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "teach/timeline/tracks.h"

namespace loopscope::teach {

enum class TimeScale : std::uint8_t {
  Steps,     // A step is 1 long.
  TrueTime,  // A millisecond is.
};

struct Tick {
  double position = 0;
  std::string label;
};

// The trace must outlive the axis.
class TimeAxis {
 public:
  explicit TimeAxis(const trace::Trace& trace, TimeScale scale = TimeScale::Steps);

  TimeScale scale() const { return scale_; }
  double length() const { return positions_.back(); }
  double positionOf(EventIndex event) const { return positions_[event]; }

  // Where a clock stands that has run on from that step towards the next.
  double positionOfClock(std::size_t step, double time) const;

  double timeAt(double position) const;
  std::size_t nearestStep(double position) const;

  // Marks for a ruler, about `pitch` apart or more. No two have the same label.
  std::vector<Tick> ticks(double from, double to, double pitch) const;

  // Where neither a thread nor the pool was working.
  const Row& idleGaps() const { return idleGaps_; }

 private:
  void spreadSteps();

  const trace::Trace* trace_;
  TimeScale scale_;
  Row idleGaps_;
  std::vector<double> positions_;
  std::vector<EventIndex> jobStarts_;
};

// "0.08 ms", "90 ms", "1.5 s": three digits at most, or as many more as `resolution` asks for.
std::string briefTime(double ms, double resolution = trace::kNever);

}  // namespace loopscope::teach
