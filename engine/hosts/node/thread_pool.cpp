#include "hosts/node/thread_pool.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <utility>

#include "loop/machine.h"

namespace loopscope::hosts::node {

using trace::JobId;

namespace {

constexpr int kLargestSetting = 16;
constexpr std::size_t kLibuvsLargestSize = 1024;

// Long enough for the rival's remaining trips to pass through the loop.
constexpr double kOvertakingMarginMs = 1;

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
  trips_[id] = trip;
  line_.push_back(id);
  fillFreeThreads();
  return id;
}

void ThreadPool::fillFreeThreads() {
  for (std::size_t slot = 0; slot < working_.size() && !line_.empty(); ++slot) {
    if (working_[slot] != 0) continue;
    const JobId id = working_[slot] = line_.front();
    line_.pop_front();
    thread_->record(trace::Event::ofPoolTake(id, static_cast<std::uint32_t>(slot)));
    finishAt(slot, thread_->now() + trips_[id].duration);
  }
}

void ThreadPool::finishAt(std::size_t slot, double time) {
  // This alarm is set first, so it rings before the job's own and can still postpone it.
  thread_->at(time, [this, slot] { finish(slot); });
  thread_->reschedule(working_[slot], time);
}

void ThreadPool::finish(std::size_t slot) {
  const JobId id = working_[slot];
  if (const JobId rival = rivalOf(id); rival != 0) {
    loop::Machine& machine = thread_->machine();
    const std::array options{id, rival};
    if (machine.policy().choose(trace::ChoiceKind::AnswerOrder, thread_->id(), thread_->now(), options) ==
        1) {
      overtakenBy_[id].push_back(machine.trace().jobs[rival].card);
      finishAt(slot, expectedEnd(rival) + kOvertakingMarginMs);
      return;
    }
  }
  working_[slot] = 0;
  trips_.erase(id);
  overtakenBy_.erase(id);
  thread_->enqueue(id);
  fillFreeThreads();
}

double ThreadPool::expectedEnd(JobId id) const {
  const auto trip = trips_.find(id);
  return thread_->machine().trace().jobs[id].due + (trip == trips_.end() ? 0 : trip->second.laterTrips);
}

// What could just as well finish before this job's operation does: other pool work, or a timer.
JobId ThreadPool::rivalOf(JobId id) {
  if (trips_[id].laterTrips > 0) return 0;
  const trace::Table<trace::Job>& jobs = thread_->machine().trace().jobs;
  std::vector<JobId> candidates = working_;
  candidates.push_back(thread_->nextScheduled(trace::Queue::Timer));

  const auto hasOvertaken = [&](JobId winner, JobId loser) {
    const std::vector<JobId>& cards = overtakenBy_[loser];
    return std::find(cards.begin(), cards.end(), jobs[winner].card) != cards.end();
  };
  JobId rival = 0;
  for (const JobId other : candidates) {
    if (other == 0 || other == id || hasOvertaken(other, id) || hasOvertaken(id, other)) continue;
    const bool isClose = expectedEnd(other) - thread_->now() <= loop::kRaceWindowMs;
    if (isClose && (rival == 0 || expectedEnd(other) < expectedEnd(rival))) rival = other;
  }
  return rival;
}

}  // namespace loopscope::hosts::node
