// The threads of one run, under either host: who takes the next turn, and when a worker starts and ends.
#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <string_view>
#include <vector>

#include "loop/event_loop.h"
#include "loop/machine.h"
#include "loop/threads/lock_manager.h"
#include "loop/threads/ports.h"

namespace loopscope::loop {

class Scheduler {
 public:
  using LoopFactory = std::function<std::unique_ptr<EventLoop>(Thread& thread)>;

  struct WorkerScript {
    std::string_view name;
    std::string_view text;
    // The worker's first job. `port` is its end of the line to its parent.
    std::function<void(EventLoop& worker, PortId port)> run;
  };

  explicit Scheduler(Machine& machine) : machine_(&machine), ports_(loops_), locks_(machine) {}

  // Returns when no thread has anything left to do, or the run has stopped. The loops live on until the
  // scheduler goes.
  void run(std::unique_ptr<EventLoop> main);

  Ports& ports() { return ports_; }
  LockManager& locks() { return locks_; }

  // A worker is known by its parent's end of their line. Past the limit, this stops the run at `site` and
  // returns 0.
  PortId createWorker(EventLoop& parent, trace::RangeId site, const LoopFactory& createLoop);
  void startWorker(PortId worker, const WorkerScript& script);
  void terminateWorker(PortId worker, trace::ThreadEnding ending);

  // The worker ends itself, after its present turn.
  void closeWorker(const EventLoop& loop);

 private:
  struct Worker {
    EventLoop* loop = nullptr;
    EventLoop* parent = nullptr;
    PortId outside = 0;
    PortId inside = 0;
    double terminatedAt = trace::kNever;
    trace::ThreadEnding terminatedBy = trace::ThreadEnding::Terminate;
    bool isClosing = false;
    bool hasEnded = false;
  };

  Worker* workerOf(const EventLoop& loop);
  Worker* workerAt(PortId outside);
  void stopIfAWorkerIsStuck();
  double nextTurnTime(const EventLoop& loop);
  double nextTurnOfOthers(const EventLoop& loop);
  void turn(EventLoop& loop);
  void turnWorker(Worker& worker);
  void watchLead(Worker& worker, double since);
  void terminateAt(Worker& worker, double time, trace::ThreadEnding ending);
  void end(Worker& worker, double time, trace::ThreadEnding ending);

  Machine* machine_;
  std::vector<std::unique_ptr<EventLoop>> loops_;  // One may be added during any turn.
  Ports ports_;
  LockManager locks_;
  std::deque<Worker> workers_;
  std::uint64_t turnCount_ = 0;
};

}  // namespace loopscope::loop
