// Node's event loop: libuv's phases, with the nextTick and microtask queues drained after every callback.
#pragma once

#include <functional>
#include <set>

#include "hosts/node/thread_pool.h"
#include "hosts/node/timers.h"
#include "loop/thread.h"
#include "program/program.h"
#include "runtime/realm.h"

namespace loopscope::hosts::node {

class EventLoop {
 public:
  EventLoop(loop::Thread& thread, const Program& program);

  void run();

  // For the natives.
  const Program& program() const { return *program_; }
  loop::Thread& thread() const { return *thread_; }
  Timers& timers() { return timers_; }
  ThreadPool& pool() { return pool_; }
  void startPool();

  // The process lives while a referenced job is still to run. See Timeout.unref().
  void setReferenced(trace::JobId job, bool isReferenced);

  // An `uncaughtException` listener has taken an error.
  void noteRecovery() { hasRecovered_ = true; }

 private:
  bool runMainScript();
  void runTimers();
  void poll();
  void runQueued(trace::Phase phase, trace::Queue queue);
  void runCallback(trace::Queue queue, const std::function<bool()>& hasAnother);
  void processTicksAndRejections();
  void decideWhetherAMillisecondPassed(bool usually);
  bool isAlive();

  loop::Thread* thread_;
  const Program* program_;
  Timers timers_;
  ThreadPool pool_;
  std::set<trace::JobId> referenced_;
  trace::JobId racedTimer_ = 0;
  bool hasRecovered_ = false;
  runtime::Realm realm_;
};

}  // namespace loopscope::hosts::node
