// Gathers the sentences of one "Why?". They are in strings/why.*.json.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "teach/history.h"
#include "teach/why/causes.h"
#include "teach/words/wording.h"

namespace loopscope::teach {

class Explainer {
 public:
  Explainer(const trace::Trace& trace, const Catalogue& words)
      : trace_(trace), words_(words), name_(trace, words), history_(trace) {}

  Explanation ofJob(trace::JobId id);
  Explanation ofStep(std::size_t step);
  Explanation ofFrame(trace::FrameId id);
  Explanation ofAccess(trace::AccessId id);
  Explanation ofRequest(trace::RequestId id);

 private:
  // A stretch of a wait in a queue: one task, a run of microtasks or of ticks, or all the rest.
  struct Stretch {
    trace::JobId first = 0;
    std::size_t count = 0;
    double ms = 0;
    std::optional<trace::Queue> drained;  // For such a run.
  };

  // explain_job.cpp
  std::string originKey(trace::JobId id) const;
  void tellOrigin(trace::JobId id);
  void tellReadiness(trace::JobId id);
  std::string_view readinessKey(trace::JobId id) const;
  std::vector<Stretch> stretchesOf(trace::JobId id, EventIndex from, EventIndex to) const;
  Translated describe(const Stretch& stretch) const;
  void tellWait(trace::JobId id);
  void tellFate(trace::JobId id);
  void tellInteraction(trace::JobId id);

  // causes.cpp
  void tellListener(trace::FrameId call, trace::JobId named);
  void tellListenersBelow(trace::FrameId innermost);
  void tellEndOfCall(trace::FrameId id);

  // explain_page.cpp
  void tellChangeBefore(EventIndex event);
  void tellForcedWork(trace::FrameId id);
  Explanation ofRendering(EventIndex now);

  // explain_shared.cpp
  Explanation ofDeadlock();
  void tellLossBefore(EventIndex event);
  template <typename Test>
  EventIndex accessBefore(EventIndex event, Test fits) const;

  // explain_request.cpp
  trace::RequestId requestOf(trace::JobId id) const;  // The one that it reads, or that waits for it.
  void tellHoldUps(trace::RequestId id, EventIndex from, EventIndex to);

  // explain_error.cpp
  void tellUncaught(EventIndex report);
  void tellRejection(trace::PromiseId reported);
  trace::PromiseId firstToReject(trace::PromiseId id) const;
  EventIndex throwBefore(EventIndex event) const;

  void tell(EventIndex event, std::string sentence, trace::JobId named = 0) {
    result_.causes.push_back({std::move(sentence), stepOf(trace_, event), named});
  }
  Argument at(EventIndex event) const { return name_.duration("time", history_.time(event)); }

  const trace::Trace& trace_;
  const Catalogue& words_;
  Wording name_;
  History history_;
  Explanation result_;
};

}  // namespace loopscope::teach
