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

ThreadPool::Computation::Computation(ThreadPool& itsPool, JobId itsJob, const Trip& trip)
    : CoreUser(trip.owner->id(), itsJob), pool(&itsPool), job(itsJob), left(trip.duration) {}

double ThreadPool::Computation::pause(double time) {
  left = std::max(pool->trips_[job].end - time, 0.0);
  pool->endAt(job, trace::kNever);
  return time;
}

void ThreadPool::Computation::resume(double /*pausedAt*/, double time) {
  pool->endAt(job, time + left);
}

ThreadPool::ThreadPool(loop::Machine& machine, loop::Scheduler& scheduler, int size)
    : machine_(&machine), scheduler_(&scheduler) {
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
  machine_->trace().setup.isPoolSetByProgram = 1;
}

void ThreadPool::resize(std::size_t size) {
  working_.resize(size);
  machine_->trace().setup.poolSize = static_cast<std::uint16_t>(size);
}

JobId ThreadPool::submit(loop::Thread& owner, trace::Job job, Trip trip, loop::Action action) {
  if (owner.id() != 0) scheduler_->paceMainThread();
  const JobId id = owner.hold(job, std::move(action));
  trip.owner = &owner;
  if (hurriedCards_.contains(job.card)) trip.duration = 0;
  trips_[id] = trip;
  line_.push_back(id);
  fillFreeThreads(owner.now());
  return id;
}

void ThreadPool::hurry(JobId id) {
  if (trips_[id].laterTrips > 0) hurriedCards_.insert(machine_->trace().jobs[id].card);
  if (std::ranges::find(working_, id) == working_.end()) return;
  endAt(id, trips_[id].owner->now());
}

void ThreadPool::abandon(const loop::Thread& owner, double time) {
  const auto isOwn = [&](JobId id) { return id != 0 && trips_.at(id).owner == &owner; };
  std::erase_if(line_, isOwn);
  for (const JobId id : std::vector(working_)) {
    if (isOwn(id)) finish(id, time);
  }
  std::erase_if(trips_, [&](const auto& entry) { return entry.second.owner == &owner; });
}

void ThreadPool::fillFreeThreads(double time) {
  for (std::size_t slot = 0; slot < working_.size() && !line_.empty(); ++slot) {
    if (working_[slot] != 0) continue;
    const JobId id = working_[slot] = line_.front();
    line_.pop_front();
    const Trip& trip = trips_[id];
    const double start = std::max(time, trip.owner->now());
    trip.owner->recordAt(trace::Event::ofPoolTake(id, static_cast<std::uint32_t>(slot)), start);
    if (trip.duration < kShortestComputationMs) {
      endAt(id, start + trip.duration);
      continue;
    }
    Computation& computation = computations_.try_emplace(id, *this, id, trip).first->second;
    if (computations_.size() >= scheduler_->cores().count()) scheduler_->paceMainThread();
    scheduler_->cores().request(computation, start);
  }
}

void ThreadPool::endAt(JobId id, double end) {
  loop::Thread& owner = *trips_[id].owner;
  trips_[id].end = end;
  owner.reschedule(id, end);
  if (end <= owner.now()) return finish(id, owner.now());
  owner.at(end, [this, id, end] {
    const auto trip = trips_.find(id);
    if (trip != trips_.end() && trip->second.end == end) finish(id, end);
  });
}

void ThreadPool::finish(JobId id, double time) {
  if (const auto ended = computations_.extract(id)) scheduler_->cores().release(ended.mapped(), time);
  std::ranges::replace(working_, id, JobId{0});
  fillFreeThreads(time);
}

}  // namespace loopscope::hosts::node
