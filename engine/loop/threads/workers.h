// When a worker starts and ends, under either host.
#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <string_view>

#include "loop/event_loop.h"
#include "loop/threads/ports.h"

namespace loopscope::loop {

class Scheduler;

class Workers {
 public:
  using LoopFactory = std::function<std::unique_ptr<EventLoop>(Thread& thread)>;

  struct Script {
    std::string_view name;
    std::string_view text;
    // The worker's first job. `port` is its end of the line to its parent.
    std::function<void(EventLoop& worker, PortId port)> run;
    double startUpMs = 0;
    trace::Chore chore = trace::Chore::None;  // For a job that only prepares the script's own.
    PortId port = 0;                          // A detached one, which is the worker's from the start.
  };

  Workers(Machine& machine, Scheduler& scheduler) : machine_(&machine), scheduler_(&scheduler) {}

  // A worker is known by its parent's end of their line. Past the limit, this stops the run at `site` and
  // returns 0.
  PortId create(EventLoop& parent, trace::RangeId site, const LoopFactory& createLoop);
  void start(PortId worker, const Script& script);
  // Its parent gets none of the messages that are on their way.
  void terminate(PortId worker, trace::ThreadEnding ending);
  // Its parent still gets them.
  void stop(PortId worker, trace::ThreadEnding ending);
  // The worker ends itself on the spot.
  void exit(const EventLoop& loop, trace::ThreadEnding ending, int code);
  // Empty unless it has.
  std::optional<int> exitCodeOf(PortId worker);
  // The worker ends itself, after its present turn.
  void close(const EventLoop& loop);

  // These take the main thread's loop too.
  double nextTurnTime(const EventLoop& loop) const;
  double terminatedAt(const EventLoop& loop) const;
  // Whether it may do something without more help from `running`.
  bool mayRunBeside(const EventLoop& loop, const Thread& running) const;
  void turn(EventLoop& loop);

 private:
  struct Worker {
    EventLoop* loop = nullptr;
    EventLoop* parent = nullptr;
    PortId outside = 0;
    PortId inside = 0;
    double terminatedAt = trace::kNever;
    trace::ThreadEnding terminatedBy = trace::ThreadEnding::Terminate;
    std::optional<int> exitCode{};
    bool hasScript = false;
    bool isClosing = false;
    bool hasEnded = false;
  };

  const Worker* workerOf(const EventLoop& loop) const;
  Worker* workerAt(PortId outside);
  static void terminateAt(Worker& worker, double time, trace::ThreadEnding ending);
  void end(Worker& worker, double time, trace::ThreadEnding ending);

  Machine* machine_;
  Scheduler* scheduler_;
  std::deque<Worker> workers_;
};

}  // namespace loopscope::loop
