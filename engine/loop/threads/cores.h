// The machine's cores. When more threads want one than there are, the rest wait in a ready queue, and all
// take time slices.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <vector>

#include "loop/machine.h"

namespace loopscope::loop {

// A thread that runs JavaScript, or one of Node's pool.
class CoreUser {
 public:
  CoreUser(trace::ThreadId thread, trace::JobId poolWork) : thread_(thread), poolWork_(poolWork) {}
  virtual ~CoreUser() = default;
  CoreUser(const CoreUser&) = delete;
  CoreUser& operator=(const CoreUser&) = delete;

  // Returns when it did stop: its clock may be a little further on.
  virtual double pause(double time) = 0;
  virtual void resume(double pausedAt, double time) = 0;

 private:
  friend class Cores;

  trace::ThreadId thread_;
  trace::JobId poolWork_;
};

// It takes turns like a thread: each ends a slice.
class Cores {
 public:
  Cores(Machine& machine, std::size_t count) : machine_(&machine), cores_(count) {}

  // A thread that wakes gets a core at once, as under Linux, if need be from the one that took it last.
  // Returns when it can start.
  double seize(CoreUser& user, double time);
  // This one waits its turn. It is resumed once it has a core, which may be now.
  void request(CoreUser& user, double time);
  // Also takes it out of the ready queue.
  void release(const CoreUser& user, double time);
  bool isClaimedBy(const CoreUser& user) const;

  std::size_t count() const { return cores_.size(); }
  bool hasQueue() const { return !ready_.empty(); }

  double nextTurnTime() const;
  void turn();

 private:
  struct Claim {
    CoreUser* user = nullptr;  // Null for a core that is free.
    double since = 0;
  };

  Claim* freeCore();
  Claim preempt(Claim& core, double time);
  void grantToNext(Claim& core);
  void recordWait(const Claim& wait, double until);

  Machine* machine_;
  std::vector<Claim> cores_;
  std::deque<Claim> ready_;
  std::uint32_t slices_ = 0;
  std::uint32_t recordedWaits_ = 0;
};

}  // namespace loopscope::loop
