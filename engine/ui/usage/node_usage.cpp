#include "ui/usage/node_usage.h"

#include <algorithm>
#include <vector>

#include "trace/alive.h"

namespace loopscope::ui {

using trace::EventKind;

NodeUsage nodeUsageOf(const trace::Trace& trace) {
  NodeUsage usage{.requests = trace.requests.rows.size() - 1, .streams = trace.streams.rows.size() - 1};
  if (trace.setup.host != trace::Host::Node) return usage;
  for (const trace::Request& request : trace.requests.rows)
    usage.longestLatency = std::max(usage.longestLatency, request.ended - request.sent);

  std::vector<bool> isOpen(trace.jobs.rows.size());
  std::size_t open = 0;
  for (const trace::Event& event : trace.events) {
    if (event.job() >= isOpen.size() || !trace::canKeepAlive(trace, event.job())) continue;
    const trace::Job& job = trace.jobs[event.job()];
    usage.isAboutStayingAlive |= event.is(EventKind::Reference) || job.kind == trace::JobKind::Socket ||
                                 job.kind == trace::JobKind::Handle;
    const bool opens = event.is(EventKind::Wait, EventKind::Enqueue);
    if ((!opens && !event.is(EventKind::Start, EventKind::Cancel)) || isOpen[event.job()] == opens) continue;
    isOpen[event.job()] = opens;
    open = opens ? open + 1 : open - 1;
    usage.mostHandles = std::max(usage.mostHandles, open);
  }
  return usage;
}

}  // namespace loopscope::ui
