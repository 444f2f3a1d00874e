// Node's event loop: libuv's phases, with the nextTick and microtask queues drained after every callback.
#pragma once

#include <cstdint>
#include <functional>
#include <set>

#include "hosts/common/agent.h"
#include "hosts/node/spin.h"
#include "hosts/node/thread_pool.h"
#include "hosts/node/timers.h"

namespace loopscope::hosts::node {

class EventLoop final : public Agent {
 public:
  EventLoop(AgentCluster& cluster, loop::Thread& thread);

  // A turn is the main script, or once round the phases: only the poll phase looks outside the thread.
  void turn() override;
  double nextTurnTime() const override;
  trace::JobId nextQueuedJob() const override;

  // For the natives.
  Timers& timers() { return timers_; }
  ThreadPool& pool() { return pool_; }
  void startPool();

  // The process lives while a referenced job is still to run. See Timeout.unref().
  void setReferenced(trace::JobId job, bool isReferenced);

  // An `uncaughtException` listener has taken an error.
  void noteRecovery() { hasRecovered_ = true; }

 private:
  enum class Stage : std::uint8_t { Starting, Looping, Exited };

  void start();
  void iterate();
  void exitUnlessRevived();
  bool runMainScript();
  void runTimers();
  void poll();
  void runQueued(trace::Phase phase, trace::Queue queue);
  void runCallback(trace::Queue queue, const std::function<bool()>& hasAnother);
  void processTicksAndRejections();
  void decideWhetherAMillisecondPassed(bool usually);
  bool isAlive();

  Timers timers_;
  ThreadPool pool_;
  Spin spin_{*thread_};
  std::set<trace::JobId> referenced_;
  trace::JobId racedTimer_ = 0;
  bool hasRecovered_ = false;
  Stage stage_ = Stage::Starting;
};

}  // namespace loopscope::hosts::node
