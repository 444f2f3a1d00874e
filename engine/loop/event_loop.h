// What a host's event loop is to the rest of the run. It never runs by itself: the Scheduler gives it turns.
#pragma once

#include <cstdint>
#include <string>

#include "loop/thread.h"

namespace loopscope::loop {

using PortId = std::uint32_t;

class EventLoop {
 public:
  explicit EventLoop(Thread& thread) : thread_(&thread) {}
  virtual ~EventLoop() = default;
  EventLoop(const EventLoop&) = delete;
  EventLoop& operator=(const EventLoop&) = delete;

  Thread& thread() const { return *thread_; }

  // When it will next have something to do, as far as it knows now, or trace::kNever.
  virtual double nextTurnTime() const = 0;

  // Sleeps until then, and runs up to the next point at which it would look for news from other threads.
  virtual void turn() = 0;

  // The job that it would start with if its turn came now, or 0.
  virtual trace::JobId nextQueuedJob() const = 0;

  // The body of a job that Ports has queued on this thread.
  virtual void receiveMessage(PortId port, const std::string& payload) = 0;

  // A worker's thread has ended at that time.
  virtual void releaseResources(double /*time*/) {}

 protected:
  Thread* thread_;
};

}  // namespace loopscope::loop
