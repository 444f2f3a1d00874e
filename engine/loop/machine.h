// What the threads of one run share: the recorder, the policy, the limits and the reason to stop.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <string_view>
#include <vector>

#include "loop/limits.h"
#include "loop/policy.h"
#include "loop/thread.h"
#include "loop/watcher.h"
#include "trace/recorder.h"

namespace loopscope::loop {

// What the runtimes of all threads have used up between them.
struct Usage {
  std::size_t memoryBytes = 0;
  std::uint64_t work = 0;
  std::uint64_t rememberedWork = 0;  // The part of it whose results were known, and so took no real time.
  std::uint64_t reportedWork = 0;    // At the last Limits::onProgress.
  std::size_t outputBytes = 0;
  std::uint32_t outputLines = 0;
  std::size_t stopsInFolds = 0;  // Steps that are there only for a breakpoint or `debugger`.
};

class Machine {
 public:
  explicit Machine(const Limits& limits = {}, std::vector<std::uint16_t> choices = {});
  Machine(const Machine&) = delete;
  Machine& operator=(const Machine&) = delete;

  trace::Recorder& recorder() { return recorder_; }
  trace::Trace& trace() { return recorder_.trace(); }
  trace::TextId intern(std::string_view text) { return recorder_.intern(text); }
  Policy& policy() { return policy_; }
  const Limits& limits() const { return limits_; }
  Usage& usage() { return usage_; }
  Watcher* watcher() const { return watcher_; }
  void setWatcher(Watcher* watcher) { watcher_ = watcher; }

  Thread& mainThread() { return threads_.front(); }
  Thread& threadAt(trace::ThreadId id) { return threads_[id]; }
  Thread& addThread(std::string_view name, double startTime);

  // Ends the run at that thread's present, and halts every thread. The first reason given stands.
  void stop(const Thread& thread, trace::Ending ending, std::string_view message = {},
            trace::RangeId range = 0);
  void stop(const Thread& thread, const StopReason& reason);
  bool stopped() const { return stopped_; }

  trace::Trace finish();

 private:
  friend class Thread;

  enum class Stage : std::uint8_t { Gone, Waiting, Queued };
  struct LiveJob {
    Action action;
    std::uint64_t alarm = 0;  // The sequence number of its alarm, if it is scheduled.
    Stage stage = Stage::Gone;
  };

  LiveJob& live(trace::JobId id);

  trace::Recorder recorder_;
  Limits limits_;
  Policy policy_;
  Usage usage_;
  Watcher* watcher_ = nullptr;
  std::deque<Thread> threads_;
  std::deque<LiveJob> jobs_;  // Parallel to Trace::jobs.
  std::uint32_t tasksRun_ = 0;
  double stopTime_ = trace::kNever;
  trace::ThreadId stopThread_ = 0;
  bool stopped_ = false;
};

}  // namespace loopscope::loop
