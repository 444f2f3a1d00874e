#include "loop/threads/cores.h"

#include <algorithm>

namespace loopscope::loop {
namespace {

// docs/workers.md gives these figures.
constexpr double kSliceMs = 4;
constexpr double kSlicesPerDoubling = 500;  // Or an hour's wait would take a million of them.
constexpr double kNoticeableWaitMs = 0.5;
constexpr std::uint32_t kWaitsThatAreSteps = 12;

}  // namespace

Cores::Claim* Cores::freeCore() {
  Claim* found = nullptr;
  for (Claim& core : cores_) {
    if (core.user == nullptr && (found == nullptr || core.since < found->since)) found = &core;
  }
  return found;
}

double Cores::seize(CoreUser& user, double time) {
  Claim* core = freeCore();
  if (core == nullptr) {
    core = &*std::max_element(cores_.rbegin(), cores_.rend(),
                              [](const Claim& left, const Claim& right) { return left.since < right.since; });
    ready_.push_front(preempt(*core, time));
  }
  *core = {&user, std::max(time, core->since)};
  return core->since;
}

void Cores::request(CoreUser& user, double time) {
  ready_.push_back({&user, time});
  if (Claim* core = freeCore()) grantToNext(*core);
}

void Cores::release(const CoreUser& user, double time) {
  const auto isUsers = [&](const Claim& claim) { return claim.user == &user; };
  if (const auto wait = std::ranges::find_if(ready_, isUsers); wait != ready_.end()) {
    recordWait(*wait, time);
    ready_.erase(wait);
  } else if (const auto core = std::ranges::find_if(cores_, isUsers); core != cores_.end()) {
    *core = {nullptr, std::max(time, core->since)};
    if (hasQueue()) grantToNext(*core);
  }
}

bool Cores::isClaimedBy(const CoreUser& user) const {
  const auto isUsers = [&](const Claim& claim) { return claim.user == &user; };
  return std::ranges::any_of(cores_, isUsers) || std::ranges::any_of(ready_, isUsers);
}

double Cores::nextTurnTime() const {
  if (!hasQueue()) return trace::kNever;
  const double slice = kSliceMs * (1 + slices_ / kSlicesPerDoubling);
  return std::max(std::ranges::min(cores_, {}, &Claim::since).since + slice, ready_.front().since);
}

void Cores::turn() {
  Claim& core = *std::ranges::min_element(cores_, {}, &Claim::since);
  ready_.push_back(preempt(core, nextTurnTime()));
  ++slices_;
  grantToNext(core);
}

Cores::Claim Cores::preempt(Claim& core, double time) {
  const Claim wait{core.user, core.user->pause(std::max(time, core.since))};
  core = {nullptr, wait.since};
  return wait;
}

void Cores::grantToNext(Claim& core) {
  const Claim wait = ready_.front();
  ready_.pop_front();
  core = {wait.user, std::max(core.since, wait.since)};
  recordWait(wait, core.since);
  wait.user->resume(wait.since, core.since);
}

// Only now is it known whether the wait was long enough to tell of.
void Cores::recordWait(const Claim& wait, double until) {
  if (until - wait.since < kNoticeableWaitMs) return;
  const bool isStep = ++recordedWaits_ <= kWaitsThatAreSteps;
  const auto record = [&](trace::EventKind kind, double time) {
    machine_->recorder().record(
        trace::Event::ofJob(kind, wait.user->poolWork_).on(wait.user->thread_, time).asStep(isStep));
  };
  record(trace::EventKind::CoreWait, wait.since);
  record(trace::EventKind::CoreTake, until);
}

}  // namespace loopscope::loop
