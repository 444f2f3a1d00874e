// The places at which the player stops: breakpoints and `debugger`. Folding gives way to them, up to a bound.
#pragma once

#include <cstdint>
#include <vector>

#include "compile/tables.h"

namespace loopscope::runtime {

struct Core;

class Stops {
 public:
  explicit Stops(Core& core);

  // A function's Enter site stands for its first line, and its Leave site for its last.
  bool isAt(compile::SiteId id) { return (id < places_.size() ? places_[id] : addPlacesUpTo(id)).isStop; }

  // Each site has an allowance of its own, so that a frequent one cannot starve a rare one.
  bool admits(compile::SiteId id) const;
  // `effort` is in the units of Variables.
  void charge(compile::SiteId id, std::uint64_t effort);

 private:
  struct Place {
    bool isStop = false;
    std::uint16_t count = 0;
    std::uint32_t effort = 0;
  };

  const Place& addPlacesUpTo(compile::SiteId id);
  bool isStop(const compile::Site& site) const;

  Core* core_;
  std::vector<Place> places_;  // By site.
  std::uint64_t effort_ = 0;
};

}  // namespace loopscope::runtime
