// libuv's pool: a few threads and one waiting line, for file and crypto work.
#pragma once

#include <cstddef>
#include <deque>
#include <map>
#include <string>
#include <vector>

#include "loop/thread.h"

namespace loopscope::hosts::node {

class ThreadPool {
 public:
  // One trip to the pool. An operation may need several: readFile opens, measures, reads and closes.
  struct Trip {
    double duration = 0;
    double laterTrips = 0;  // How long the rest of its operation takes: 0 on the last trip.
  };

  ThreadPool(loop::Thread& loopThread, int size);

  // libuv reads UV_THREADPOOL_SIZE once, when the pool gets its first work. Null if that is not set.
  void start(const std::string* sizeVariable);
  bool hasStarted() const { return hasStarted_; }

  // The job waits for a free thread, holds it for the trip, and then enters the poll phase's queue.
  trace::JobId submit(trace::Job job, Trip trip, loop::Action action);

 private:
  void resize(std::size_t size);
  void fillFreeThreads();
  void finishAt(std::size_t slot, double time);
  void finish(std::size_t slot);
  double expectedEnd(trace::JobId id) const;
  trace::JobId rivalOf(trace::JobId id);

  loop::Thread* thread_;
  std::vector<trace::JobId> working_;
  bool hasStarted_ = false;
  std::deque<trace::JobId> line_;
  std::map<trace::JobId, Trip> trips_;
  std::map<trace::JobId, std::vector<trace::JobId>> overtakenBy_;  // By card.
};

}  // namespace loopscope::hosts::node
