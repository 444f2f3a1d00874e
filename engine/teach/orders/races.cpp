#include "teach/orders/races.h"

#include <algorithm>
#include <unordered_map>
#include <utility>

namespace loopscope::teach {
namespace {

using trace::EventKind;
using trace::SharedAccess;
using Operation = trace::SharedOperation;

constexpr std::size_t kMostAccesses = 1000;

// For each thread, how many of its accesses are known to have happened.
using VectorClock = std::vector<std::uint32_t>;

void join(VectorClock& clock, const VectorClock& other) {
  for (std::size_t thread = 0; thread < other.size(); ++thread)
    clock[thread] = std::max(clock[thread], other[thread]);
}

// The finaliser of SplitMix64.
std::uint64_t mix(std::uint64_t hash, std::uint64_t value) {
  hash += value + 0x9E3779B97F4A7C15U;
  hash = (hash ^ (hash >> 30U)) * 0xBF58476D1CE4E5B9U;
  hash = (hash ^ (hash >> 27U)) * 0x94D049BB133111EBU;
  return hash ^ (hash >> 31U);
}

bool usesWaiters(const SharedAccess& access) {
  return access.operation >= Operation::Wait && access.operation <= Operation::Notify;
}

bool conflict(const SharedAccess& first, const SharedAccess& second) {
  const bool notifies = first.operation == Operation::Notify || second.operation == Operation::Notify;
  return notifies ? usesWaiters(first) && usesWaiters(second) : first.isWrite != 0 || second.isWrite != 0;
}

class RaceFinder {
 public:
  explicit RaceFinder(const trace::Trace& trace)
      : trace_(trace),
        clocks_(trace.threads.size(), VectorClock(trace.threads.size())),
        ofLocks_(trace.threads.size()),
        pasts_(trace.choices.size() + 1) {}

  Interleaving find() {
    found_.isWhole = trace_.outcome.hasUnlistedAccesses == 0;
    for (const trace::Event& event : trace_.events) note(event);
    keyChoices();
    return std::move(found_);
  }

 private:
  struct Seen {
    const SharedAccess* access;
    double time;
    VectorClock clock;
  };

  void note(const trace::Event& event) {
    VectorClock& clock = clocks_[event.thread];
    const trace::Job& job = trace_.jobs[event.job()];
    if (event.is(EventKind::Wait) && job.thread != event.thread) sent_[event.job()] = clock;
    if (event.is(EventKind::LockRelease)) join(ofLocks_, clock);
    if (event.is(EventKind::Start)) {
      if (job.kind == trace::JobKind::Lock) join(clock, ofLocks_);
      if (const auto sent = sent_.extract(event.job())) join(clock, sent.mapped());
    }
    if (event.is(EventKind::SharedAccess)) noteAccess(trace_.accesses[event.access()], event.time);
  }

  void noteAccess(const SharedAccess& access, double time) {
    VectorClock& clock = clocks_[access.thread];
    if (access.operation == Operation::Wake) {
      const auto waker = std::find_if(seen_.rbegin(), seen_.rend(), [&](const Seen& each) {
        return each.access->thread == access.other && overlap(*each.access, access);
      });
      if (waker != seen_.rend()) join(clock, waker->clock);
    }
    if (access.switchPoint == 0 || access.switchPoint >= pasts_.size()) return;
    if (seen_.size() == kMostAccesses) {
      found_.isWhole = false;
      return;
    }
    for (auto earlier = seen_.rbegin(); earlier != seen_.rend(); ++earlier) {
      const SharedAccess& rival = *earlier->access;
      const bool isOrdered = clock[rival.thread] >= earlier->clock[rival.thread];
      if (isOrdered || !overlap(rival, access) || !conflict(rival, access)) continue;
      if (time - earlier->time <= trace::kRaceWindowMs)
        found_.races.push_back({{rival.switchPoint - 1, static_cast<std::uint16_t>(access.thread + 1)}});
      join(clock, earlier->clock);
    }
    ++clock[access.thread];
    if (!seen_.empty() && seen_.back().access->thread != access.thread) ++found_.switches;
    seen_.push_back({&access, time, clock});
    std::uint64_t hash = access.thread;
    for (std::size_t thread = 0; thread < clock.size(); ++thread) {
      if (clock[thread] != 0) hash = mix(mix(hash, thread), clock[thread]);
    }
    pasts_[access.switchPoint] = hash;
  }

  bool overlap(const SharedAccess& first, const SharedAccess& second) const {
    return trace_.cells[first.cell].overlaps(trace_.cells[second.cell]);
  }

  // A past's key is a sum, so that the order of its parts does not count.
  void keyChoices() {
    std::vector<std::uint32_t> madeBy(trace_.threads.size());
    for (std::size_t index = 0; index < trace_.choices.size(); ++index) {
      const trace::Choice& choice = trace_.choices[index];
      pasts_[index + 1] += pasts_[index];
      if (choice.kind == trace::ChoiceKind::NextThread) continue;
      const std::uint64_t place = mix(mix(~0ULL, choice.thread), ++madeBy[choice.thread % madeBy.size()]);
      for (std::uint16_t option = 1; option < choice.optionCount; ++option)
        found_.others.push_back({{index, option}, mix(pasts_[index], mix(place, option))});
      if (choice.taken != 0) pasts_[index + 1] += mix(place, choice.taken);
    }
    for (KeyedBranch& race : found_.races) race.key = mix(pasts_[race.branch.choice], race.branch.option);
    for (const Seen& each : seen_)
      found_.takenKeys.push_back(mix(pasts_[each.access->switchPoint - 1], each.access->thread + 1));
  }

  const trace::Trace& trace_;
  std::vector<VectorClock> clocks_;
  VectorClock ofLocks_;
  std::unordered_map<trace::JobId, VectorClock> sent_;
  std::vector<Seen> seen_;
  std::vector<std::uint64_t> pasts_;  // Before each choice.
  Interleaving found_;
};

}  // namespace

Interleaving interleavingOf(const trace::Trace& trace) {
  return RaceFinder(trace).find();
}

}  // namespace loopscope::teach
