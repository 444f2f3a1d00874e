// What a check reads from a run. A moment is an index into Trace::events.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "trace/trace.h"

namespace loopscope::tutor {

// The step that shows the event: itself, or else the last before it.
std::uint32_t stepShowing(const trace::Trace& trace, std::size_t event);

// A task of the main thread, with the microtasks that followed it.
struct MeasuredTask {
  trace::JobId job = 0;
  std::size_t begin = 0;
  std::size_t end = 0;
  trace::RangeId place = 0;  // Where the learner's code first ran in it.
};

std::vector<MeasuredTask> measureTasks(const trace::Trace& trace);

// A request that the program made with fetch, XMLHttpRequest or Node's http.
struct SentRequest {
  std::size_t sent = 0;
  std::size_t inFlight = 0;  // Itself and those that are not answered or aborted yet.
  trace::TextId label = 0;
};

// Those whose method and URL hold `part`.
std::vector<SentRequest> measureRequests(const trace::Trace& trace, std::string_view part);

// The notes with either key, in their order.
std::vector<std::size_t> findNotes(const trace::Trace& trace, std::string_view key,
                                   std::string_view otherKey = {});

}  // namespace loopscope::tutor
