// The one lock manager that all threads of an origin share. https://w3c.github.io/web-locks/
#pragma once

#include <map>
#include <string>
#include <vector>

#include "loop/machine.h"

namespace loopscope::loop {

// It takes turns like a thread, so that it sees requests in order of time, even though the threads that
// make them may be ahead of each other.
class LockManager {
 public:
  struct Request {
    Thread* thread = nullptr;
    trace::JobId job = 0;  // Waits on that thread, and is queued with the answer.
    std::string name;
    bool isShared = false;
    bool onlyIfAvailable = false;
    bool isHeld = false;
  };

  explicit LockManager(Machine& machine) : machine_(&machine) {}

  void request(Request request);

  // Also withdraws a request that is still waiting.
  void release(const Thread& thread, trace::JobId job);
  void releaseAllOf(const Thread& thread, double time);

  bool isHeld(trace::JobId job) const;
  const std::vector<Request>& requests() const { return requests_; }

  double nextTurnTime() const { return calls_.empty() ? trace::kNever : calls_.begin()->first; }
  void turn();

 private:
  void enter(const Request& request);
  void leave(trace::JobId job);
  bool isGrantable(const Request& request) const;
  void grantWhatIsFree();
  void record(trace::EventKind kind, const Request& request);

  Machine* machine_;
  std::multimap<double, Action> calls_;
  std::vector<Request> requests_;  // Holders and waiters, in order of arrival.
  double now_ = 0;
};

}  // namespace loopscope::loop
