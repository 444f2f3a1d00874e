// Writes a trace. Threads append in any interleaving; finish() merges them by time.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "trace/trace.h"

namespace loopscope::trace {

class Recorder {
 public:
  // For adding rows to the tables.
  Trace& trace() { return trace_; }

  // Equal texts share an id. The empty text is 0.
  TextId intern(std::string_view text);

  // Returns an index into Trace::files. A file of the same name and text is added once.
  std::uint32_t addFile(std::string_view name, std::string_view text);

  void record(const Event& event) {
    trace_.events.push_back(event);
    stepCount_ += event.isStep;
  }
  std::size_t stepCount() const { return stepCount_; }

  // Sorts the events, drops those after `endTime`, and adds the End step.
  Trace finish(ThreadId endThread, double endTime = kNever);

 private:
  void growTextSlots();

  Trace trace_;
  std::vector<TextId> textSlots_ = std::vector<TextId>(256);  // An open-addressed set.
  std::size_t stepCount_ = 0;
};

}  // namespace loopscope::trace
