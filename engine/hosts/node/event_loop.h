// Node's event loop: libuv's phases, with the nextTick and microtask queues drained after every callback.
#pragma once

#include <cstdint>
#include <utility>

#include "hosts/node/loop_metrics.h"
#include "hosts/node/pool_answers.h"
#include "hosts/node/process.h"
#include "hosts/node/references.h"
#include "hosts/node/spin.h"
#include "hosts/node/timers.h"

namespace loopscope::hosts::node {

class EventLoop final : public Agent {
 public:
  EventLoop(Process& process, loop::Thread& thread);

  // A turn is the main script, or once round the phases: only the poll phase looks outside the thread.
  void turn() override;
  double nextTurnTime() const override;
  trace::JobId nextQueuedJob() const override;
  void releaseResources(double time) override;

  // For the natives.
  Process& process() { return *process_; }
  Timers& timers() { return timers_; }
  PoolAnswers& answers() { return answers_; }
  Poller& poller() { return *poller_; }
  References& references() { return references_; }
  LoopMetrics& metrics() { return metrics_; }
  void setScript(runtime::Source script) { script_ = std::move(script); }

  // libuv closes the latest handle first, and those that close meanwhile in its next turn.
  trace::JobId closeHandle(trace::Job job, loop::Action action);

  // An `uncaughtException` listener has taken an error, which has left the running job.
  void noteRecovery() { hasRecovered_ = true; }

 private:
  enum class Stage : std::uint8_t { Starting, Looping, Revived, Exited };

  // event_loop.cpp
  void start();
  void startWorker();
  void iterate();
  void exitUnlessRevived();
  void dropUnreadNews();
  void runScript();
  void runTimers(double headStart = 0);
  void runImmediates();
  void runCloseCallbacks();
  bool runQueued(trace::Phase phase, trace::Queue queue);
  void runAndSettle(trace::Queue queue);
  bool runCallback(trace::Queue queue);
  void processTicksAndRejections();
  bool runTicks();
  Timers::Rivals rivalsOfTimers();
  bool isAlive() { return references_.isAnyLeft() && !thread_->halted(); }

  // poll_phase.cpp
  void poll(bool mayBlock);
  bool look();
  bool maySleep();
  void sleep();
  double nextWakeUp() const;
  bool isFoundFirst(trace::JobId socket, trace::JobId wakeUp);
  void runSockets();
  void runRemoteReplies();
  void runMessages();
  void runNext(trace::JobId job);

  Process* process_;
  Poller* poller_;
  runtime::Source script_;
  Timers timers_{*thread_};
  PoolAnswers answers_{*thread_, process_->pool};
  References references_{*thread_};
  LoopMetrics metrics_;
  Spin spin_{*thread_};
  double closeRank_ = 0;
  bool hasRecovered_ = false;
  Stage stage_ = Stage::Starting;
};

}  // namespace loopscope::hosts::node
