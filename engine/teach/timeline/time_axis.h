// Where each event lies along the timeline.
//
// True time would not do: a script that takes 20 microseconds would vanish beside a one-second timer. So
// every step gets the same room, busy time adds room in proportion, and an idle gap by its logarithm.
#pragma once

#include <cstddef>
#include <vector>

#include "teach/timeline/tracks.h"

namespace loopscope::teach {

// A step is 1 long. The trace must outlive the axis.
class TimeAxis {
 public:
  explicit TimeAxis(const trace::Trace& trace);

  double length() const { return positions_.back(); }
  double positionOf(EventIndex event) const { return positions_[event]; }

  // Where a clock stands that has run on from that step towards the next.
  double positionOfClock(std::size_t step, double time) const;

  double timeAt(double position) const;
  std::size_t nearestStep(double position) const;

  // Where neither a thread nor the pool was working.
  const Row& idleGaps() const { return idleGaps_; }

 private:
  const trace::Trace* trace_;
  Row idleGaps_;
  std::vector<float> positions_;
};

}  // namespace loopscope::teach
