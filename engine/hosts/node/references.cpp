#include "hosts/node/references.h"

#include <algorithm>

#include "loop/machine.h"

namespace loopscope::hosts::node {

using trace::JobId;

void References::set(JobId id, bool isReferenced) {
  if (isOver(id)) return;
  const trace::Job& job = thread_->machine().trace().jobs[id];
  areNoteworthy_ = areNoteworthy_ || !isReferenced || job.kind == trace::JobKind::Socket ||
                   job.kind == trace::JobKind::Handle;
  if (isReferenced) {
    referenced_.insert(id);
  } else {
    referenced_.erase(id);
  }
  const bool isFlipped = isReferenced == (job.startsUnreferenced != 0);
  if (isFlipped ? flipped_.insert(id).second : flipped_.erase(id) != 0)
    thread_->record(trace::Event::ofJob(trace::EventKind::Reference, id));
}

bool References::isAnyLeft() {
  while (!referenced_.empty() && isOver(*referenced_.begin())) referenced_.erase(referenced_.begin());
  return !referenced_.empty();
}

trace::Awaited References::awaited() const {
  const trace::Trace& trace = thread_->machine().trace();
  const auto hasOpen = [&](trace::Chore chore) {
    return std::ranges::any_of(referenced_,
                               [&](JobId id) { return !isOver(id) && trace.jobs[id].chore == chore; });
  };
  if (hasOpen(trace::Chore::Accept)) return trace::Awaited::Requests;
  return hasOpen(trace::Chore::Stdin) ? trace::Awaited::Stdin : trace::Awaited::Handle;
}

}  // namespace loopscope::hosts::node
