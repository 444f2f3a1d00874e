#include "hosts/node/thread_pool.h"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <utility>

#include "loop/machine.h"

namespace loopscope::hosts::node {

using trace::JobId;

namespace {

constexpr int kLargestSetting = 16;
constexpr std::size_t kLibuvsLargestSize = 1024;

}  // namespace

ThreadPool::ThreadPool(loop::Thread& loopThread, int size) : thread_(&loopThread) {
  resize(static_cast<std::size_t>(std::clamp(size, 1, kLargestSetting)));
}

// libuv takes what is no number for 0, and a negative number for a huge one.
void ThreadPool::start(const std::string* sizeVariable) {
  hasStarted_ = true;
  if (sizeVariable == nullptr) return;
  const auto size = static_cast<std::size_t>(std::strtol(sizeVariable->c_str(), nullptr, 10));
  // The reads of import() may have begun already, and keep their threads.
  while (!working_.empty() && working_.back() == 0) working_.pop_back();
  resize(std::max(working_.size(), std::clamp<std::size_t>(size, 1, kLibuvsLargestSize)));
  thread_->machine().trace().setup.isPoolSetByProgram = 1;
}

void ThreadPool::resize(std::size_t size) {
  working_.resize(size);
  thread_->machine().trace().setup.poolSize = static_cast<std::uint16_t>(size);
}

JobId ThreadPool::submit(trace::Job job, Trip trip, loop::Action action) {
  const JobId id = thread_->hold(job, std::move(action));
  if (hurriedCards_.contains(job.card)) trip.duration = 0;
  trips_[id] = trip;
  line_.push_back(id);
  fillFreeThreads();
  return id;
}

void ThreadPool::hurry(JobId id) {
  if (trips_[id].laterTrips > 0) hurriedCards_.insert(thread_->machine().trace().jobs[id].card);
  if (std::ranges::find(working_, id) == working_.end()) return;
  trips_[id].end = thread_->now();
  thread_->reschedule(id, thread_->now());
  finish(id);
}

void ThreadPool::fillFreeThreads() {
  for (std::size_t slot = 0; slot < working_.size() && !line_.empty(); ++slot) {
    if (working_[slot] != 0) continue;
    const JobId id = working_[slot] = line_.front();
    line_.pop_front();
    thread_->record(trace::Event::ofPoolTake(id, static_cast<std::uint32_t>(slot)));
    const double end = trips_[id].end = thread_->now() + trips_[id].duration;
    thread_->reschedule(id, end);
    if (end > thread_->now()) {
      thread_->at(end, [this, id] { finish(id); });
    } else {
      finish(id);
    }
  }
}

void ThreadPool::finish(JobId id) {
  std::ranges::replace(working_, id, JobId{0});
  fillFreeThreads();
}

}  // namespace loopscope::hosts::node
