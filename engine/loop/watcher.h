// Sees each event of a run as its thread records it. It must change nothing.
#pragma once

#include "trace/events.h"

namespace loopscope::loop {

class Watcher {
 public:
  virtual ~Watcher() = default;

  virtual void see(const trace::Event& event) = 0;
};

}  // namespace loopscope::loop
