// libuv's pool: a few threads and one waiting line, for the file, crypto and zlib work of all a process's
// loops.
#pragma once

#include <cstddef>
#include <deque>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "loop/threads/scheduler.h"

namespace loopscope::hosts::node {

class ThreadPool {
 public:
  // One trip to the pool. An operation may need several: readFile opens, measures, reads and closes.
  struct Trip {
    double duration = 0;
    double laterTrips = 0;       // How long the rest of its operation takes: 0 on the last trip.
    double end = trace::kNever;  // Known while it has a thread, and a core if it needs one.
    bool isExposed = false;      // Other work on the same file can tell when it ends.
    loop::Thread* owner = nullptr;
  };

  ThreadPool(loop::Machine& machine, loop::Scheduler& scheduler, int size);

  // libuv reads UV_THREADPOOL_SIZE once, when the pool gets its first work. Null if that is not set.
  void start(const std::string* sizeVariable);
  bool hasStarted() const { return hasStarted_; }
  std::size_t size() const { return working_.size(); }

  // The job waits for a free thread, holds it for the trip, and then enters the poll phase's queue.
  trace::JobId submit(loop::Thread& owner, trace::Job job, Trip trip, loop::Action action);

  // Those whose jobs have not run yet, oldest first.
  const std::map<trace::JobId, Trip>& trips() const { return trips_; }
  void expose(trace::JobId id) { trips_.at(id).isExposed = true; }
  void forget(trace::JobId id) { trips_.erase(id); }

  // Ends a trip that has a thread now, and makes the later trips of its operation take no time.
  void hurry(trace::JobId id);
  // That worker has ended, and nothing will hear of its work.
  void abandon(const loop::Thread& owner, double time);

 private:
  // A trip that computes, and so needs a core.
  struct Computation final : loop::CoreUser {
    Computation(ThreadPool& itsPool, trace::JobId itsJob, const Trip& trip);
    double pause(double time) override;
    void resume(double pausedAt, double time) override;

    ThreadPool* pool;
    trace::JobId job;
    double left;
  };

  void endAt(trace::JobId id, double end);
  void resize(std::size_t size);
  void fillFreeThreads(double time);
  void finish(trace::JobId id, double time);

  loop::Machine* machine_;
  loop::Scheduler* scheduler_;
  std::map<trace::JobId, Computation> computations_;
  std::vector<trace::JobId> working_;
  bool hasStarted_ = false;
  std::deque<trace::JobId> line_;
  std::map<trace::JobId, Trip> trips_;
  std::set<trace::JobId> hurriedCards_;
};

}  // namespace loopscope::hosts::node
