// libuv's pool: a few threads and one waiting line, for file and crypto work.
#pragma once

#include <cstddef>
#include <deque>
#include <map>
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

  static constexpr int kDefaultSize = 4;

  ThreadPool(loop::Thread& loopThread, int size) : thread_(&loopThread) { resize(size); }

  // As with UV_THREADPOOL_SIZE, this has no effect once the pool has been used.
  void resize(int size);

  // The job waits for a free thread, holds it for the trip, and then enters the poll phase's queue.
  trace::JobId submit(trace::Job job, Trip trip, loop::Action action);

 private:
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
