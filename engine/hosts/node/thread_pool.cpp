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
// Shorter trips wait for the disk, or are over at once.
constexpr double kShortestComputationMs = 1;

}  // namespace

ThreadPool::Computation::Computation(ThreadPool& itsPool, JobId itsJob, double duration)
    : CoreUser(itsPool.thread_->id(), itsJob), pool(&itsPool), job(itsJob), left(duration) {}

double ThreadPool::Computation::pause(double time) {
  left = std::max(pool->trips_[job].end - time, 0.0);
  pool->endAt(job, trace::kNever);
  return time;
}

void ThreadPool::Computation::resume(double /*pausedAt*/, double time) {
  pool->endAt(job, time + left);
}

ThreadPool::ThreadPool(loop::Thread& loopThread, loop::Scheduler& scheduler, int size)
    : thread_(&loopThread), scheduler_(&scheduler) {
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
  endAt(id, thread_->now());
}

void ThreadPool::fillFreeThreads() {
  for (std::size_t slot = 0; slot < working_.size() && !line_.empty(); ++slot) {
    if (working_[slot] != 0) continue;
    const JobId id = working_[slot] = line_.front();
    line_.pop_front();
    thread_->record(trace::Event::ofPoolTake(id, static_cast<std::uint32_t>(slot)));
    const double duration = trips_[id].duration;
    if (duration < kShortestComputationMs) {
      endAt(id, thread_->now() + duration);
      continue;
    }
    Computation& computation = computations_.try_emplace(id, *this, id, duration).first->second;
    if (computations_.size() >= scheduler_->cores().count()) scheduler_->paceMainThread();
    scheduler_->cores().request(computation, thread_->now());
  }
}

void ThreadPool::endAt(JobId id, double end) {
  trips_[id].end = end;
  thread_->reschedule(id, end);
  if (end <= thread_->now()) return finish(id);
  thread_->at(end, [this, id, end] {
    const auto trip = trips_.find(id);
    if (trip != trips_.end() && trip->second.end == end) finish(id);
  });
}

void ThreadPool::finish(JobId id) {
  if (const auto ended = computations_.extract(id))
    scheduler_->cores().release(ended.mapped(), thread_->now());
  std::ranges::replace(working_, id, JobId{0});
  fillFreeThreads();
}

}  // namespace loopscope::hosts::node
