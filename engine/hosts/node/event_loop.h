// Node's event loop: libuv's phases, with the nextTick and microtask queues drained after every callback.
#pragma once

#include <cstdint>
#include <set>

#include "hosts/common/agent.h"
#include "hosts/node/pool_answers.h"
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
  PoolAnswers& answers() { return answers_; }
  void startPool();

  // The process lives while a referenced job is still to run. See Timeout.unref().
  void setReferenced(trace::JobId job, bool isReferenced);

  // An `uncaughtException` listener has taken an error, which has left the running job.
  void noteRecovery() { hasRecovered_ = true; }

 private:
  enum class Stage : std::uint8_t { Starting, Looping, Revived, Exited };

  void start();
  void iterate();
  void exitUnlessRevived();
  void runMainScript();
  void runTimers(double headStart = 0);
  void poll();
  void runImmediates();
  void runQueued(trace::Queue queue);
  bool runCallback(trace::Queue queue);
  void processTicksAndRejections();
  bool runTicks();
  Timers::Rivals rivalsOfTimers();
  bool maySleep();
  bool isAlive();

  Timers timers_;
  ThreadPool pool_;
  PoolAnswers answers_{*thread_, pool_};
  Spin spin_{*thread_};
  std::set<trace::JobId> referenced_;
  bool hasRecovered_ = false;
  Stage stage_ = Stage::Starting;
};

}  // namespace loopscope::hosts::node
