#include "loop/threads/lock_manager.h"

#include <algorithm>
#include <cstdint>
#include <utility>

namespace loopscope::loop {

using trace::EventKind;
using trace::JobId;

namespace {

// Chromium keeps its locks in the browser process, so an answer is never immediate.
constexpr double kLockRoundTripMs = 0.5;

}  // namespace

void LockManager::request(Request request) {
  const double time = request.thread->now();
  calls_.emplace(time, [this, request = std::move(request)] { enter(request); });
}

void LockManager::release(const Thread& thread, JobId job) {
  calls_.emplace(thread.now(), [this, job] { leave(job); });
}

void LockManager::releaseAllOf(const Thread& thread, double time) {
  calls_.emplace(time, [this, &thread] {
    for (const Request& request : std::vector(requests_)) {
      if (request.thread == &thread) leave(request.job);
    }
  });
}

void LockManager::turn() {
  const auto call = calls_.extract(calls_.begin());
  now_ = call.key();
  call.mapped()();
  grantWhatIsFree();
}

void LockManager::enter(const Request& request) {
  if (!request.thread->isWaiting(request.job)) return;
  if (request.onlyIfAvailable && !isGrantable(request)) {
    request.thread->deliver(request.job, now_ + kLockRoundTripMs);
    return;
  }
  requests_.push_back(request);
  record(EventKind::LockRequest, request);
}

void LockManager::leave(JobId job) {
  const auto request = std::find_if(requests_.begin(), requests_.end(),
                                    [&](const Request& other) { return other.job == job; });
  if (request == requests_.end()) return;
  record(EventKind::LockRelease, *request);
  requests_.erase(request);
}

// Nobody jumps the line: only a shared request passes, and only other shared ones that hold the lock.
bool LockManager::isGrantable(const Request& request) const {
  for (const Request& earlier : requests_) {
    if (earlier.job == request.job) break;
    if (earlier.name == request.name && !(earlier.isHeld && earlier.isShared && request.isShared))
      return false;
  }
  return true;
}

void LockManager::grantWhatIsFree() {
  for (Request& request : requests_) {
    if (request.isHeld || !isGrantable(request)) continue;
    request.isHeld = true;
    record(EventKind::LockGrant, request);
    request.thread->deliver(request.job, now_ + kLockRoundTripMs);
  }
}

bool LockManager::isHeld(JobId job) const {
  return std::any_of(requests_.begin(), requests_.end(),
                     [&](const Request& request) { return request.job == job && request.isHeld; });
}

void LockManager::record(EventKind kind, const Request& request) {
  machine_->recorder().record(
      trace::Event::ofLock(kind, request.job, machine_->intern(request.name), request.isShared)
          .on(request.thread->id(), now_));
}

}  // namespace loopscope::loop
