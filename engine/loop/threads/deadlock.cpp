#include "loop/threads/deadlock.h"

#include <algorithm>
#include <cstddef>
#include <vector>

namespace loopscope::loop {
namespace {

using trace::DeadlockLink;
using trace::Ending;

// One who waits, and who holds what it waits for. Each is known by its thread, or by its job.
struct Edge {
  std::uint32_t from = 0;
  std::uint32_t to = 0;
  DeadlockLink link;
};

// Breadth first from each edge, so the circle is a shortest one through the first waiter that has any.
std::vector<DeadlockLink> findCircle(const std::vector<Edge>& edges) {
  for (std::size_t first = 0; first < edges.size(); ++first) {
    std::vector<std::vector<std::size_t>> paths{{first}};
    std::vector<bool> isSeen(edges.size());
    for (std::size_t at = 0; at < paths.size(); ++at) {
      const std::vector<std::size_t> path = paths[at];
      const std::uint32_t end = edges[path.back()].to;
      if (end == edges[first].from) {
        std::vector<DeadlockLink> circle;
        circle.reserve(path.size());
        for (const std::size_t edge : path) circle.push_back(edges[edge].link);
        return circle;
      }
      for (std::size_t next = first + 1; next < edges.size(); ++next) {
        if (isSeen[next] || edges[next].from != end) continue;
        isSeen[next] = true;
        paths.emplace_back(path).push_back(next);
      }
    }
  }
  return {};
}

std::vector<Edge> edgesOf(const std::vector<SharedMemory::Blocked>& blocked) {
  std::vector<Edge> edges;
  for (const SharedMemory::Blocked& each : blocked) {
    if (!each.holder) continue;
    edges.push_back(
        {each.thread, *each.holder, {.cell = each.cell, .range = each.site, .thread = each.thread}});
  }
  std::ranges::stable_sort(edges, {}, &Edge::from);
  return edges;
}

bool descendsFrom(const trace::Trace& trace, trace::JobId job, trace::JobId ancestor) {
  while (job > ancestor) job = trace.jobs[job].cause;
  return job == ancestor;
}

// A holder is taken to wait for the requests that its callback has made.
std::vector<Edge> edgesOf(Machine& machine, const LockManager& locks) {
  const trace::Trace& trace = machine.trace();
  std::vector<Edge> edges;
  for (const LockManager::Request& wanted : locks.requests()) {
    if (wanted.isHeld) continue;
    for (const LockManager::Request& asker : locks.requests()) {
      if (!asker.isHeld || !descendsFrom(trace, wanted.job, asker.job)) continue;
      for (const LockManager::Request& holder : locks.requests()) {
        if (!holder.isHeld || holder.name != wanted.name) continue;
        edges.push_back({asker.job,
                         holder.job,
                         {.lockName = machine.intern(wanted.name),
                          .holder = asker.job,
                          .range = trace.jobs[wanted.job].site,
                          .thread = asker.thread->id()}});
      }
    }
  }
  std::ranges::stable_sort(edges, {}, &Edge::from);
  return edges;
}

}  // namespace

std::optional<Standstill> findStandstill(Machine& machine, const SharedMemory& memory,
                                         const LockManager& locks) {
  trace::Trace& trace = machine.trace();
  const std::vector<SharedMemory::Blocked> blocked = memory.blocked();
  trace.circle = findCircle(edgesOf(blocked));
  if (trace.circle.empty()) trace.circle = findCircle(edgesOf(machine, locks));

  const auto main = std::ranges::find(blocked, trace::ThreadId{0}, &SharedMemory::Blocked::thread);
  trace.outcome.isMainBlocked = main != blocked.end() ? 1 : 0;
  if (!trace.circle.empty()) {
    const DeadlockLink& first = trace.circle.front();
    return Standstill{first.thread,
                      {.ending = Ending::Deadlock, .message = "A deadlock.", .range = first.range}};
  }
  const auto stuck =
      main != blocked.end() ? main : std::ranges::find(blocked, true, &SharedMemory::Blocked::spins);
  if (stuck == blocked.end()) return std::nullopt;
  return Standstill{
      stuck->thread,
      {.ending = Ending::EndlessLoop,
       .message = "This waits for shared memory to change, and no thread is left that would change it.",
       .range = stuck->site,
       .culprit = trace::Culprit::SharedWait}};
}

}  // namespace loopscope::loop
