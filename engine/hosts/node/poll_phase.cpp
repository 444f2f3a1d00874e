// The poll phase: the loop sleeps until something comes from outside its thread, and then handles what has.
#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "hosts/node/event_loop.h"

namespace loopscope::hosts::node {

using trace::JobId;
using trace::Phase;
using trace::Queue;

namespace {

constexpr double kWakeUpMs = 0.05;    // The kernel wakes a sleeping loop a little late.
constexpr double kQuickTripMs = 0.3;  // Such work is usually done by the time that the loop looks for it.
constexpr int kMessagesInARow = 1000;

constexpr std::array kQueuesThatKeepItAwake{Queue::Io,    Queue::Network, Queue::Message,
                                            Queue::Timer, Queue::Pending, Queue::Close};

}  // namespace

void EventLoop::poll(bool mayBlock) {
  if (thread_->head(Queue::Immediate) != 0) answers_.awaitWorkEndingBy(thread_->now() + kQuickTripMs);
  thread_->enterPhase(Phase::Poll);
  bool hasAnswer = look();
  if (!hasAnswer && mayBlock && maySleep()) {
    sleep();
    hasAnswer = look();
  }
  const JobId socket = poller_->peek();
  const JobId wakeUp = hasAnswer ? thread_->head(Queue::Io) : thread_->head(Queue::Message);
  thread_->enterPhase(Phase::Poll, socket != 0 || wakeUp != 0 || thread_->head(Queue::Network) != 0);

  const bool areSocketsFirst = isFoundFirst(socket, wakeUp);
  if (areSocketsFirst) runSockets();
  for (; hasAnswer; hasAnswer = answers_.chooseNext()) runAndSettle(Queue::Io);
  runMessages();
  runSockets();
  runRemoteReplies();
}

// Returns whether the pool has an answer.
bool EventLoop::look() {
  poller_->look();
  answers_.beginPhase();
  return answers_.chooseNext();
}

// An immediate that is not referenced does not keep the loop awake.
bool EventLoop::maySleep() {
  const auto hasJobs = [&](Queue queue) { return thread_->head(queue) != 0; };
  const auto isReferenced = [&](JobId job) { return references_.has(job); };
  return std::ranges::none_of(kQueuesThatKeepItAwake, hasJobs) &&
         std::ranges::none_of(thread_->queue(Queue::Immediate), isReferenced) &&
         nextWakeUp() < trace::kNever && isAlive();
}

// With other threads about, it is the scheduler that says when the loop may sleep on.
void EventLoop::sleep() {
  const double from = thread_->now();
  do {
    timers_.noteSleep(nextWakeUp());
    thread_->sleepUntil(nextWakeUp() + kWakeUpMs, thread_->nextScheduled());
  } while (thread_->machine().trace().threads.size() == 1 && maySleep());
  metrics_.noteSleep(from, thread_->now());
}

double EventLoop::nextWakeUp() const {
  return std::min(thread_->nextDue(), thread_->id() == 0 ? process_->input.nextTime() : trace::kNever);
}

// The pool and the ports wake the loop through one more descriptor among the sockets.
bool EventLoop::isFoundFirst(JobId socket, JobId wakeUp) {
  if (socket == 0 || wakeUp == 0) return true;
  const trace::Table<trace::Job>& jobs = thread_->machine().trace().jobs;
  const bool isEarlier = jobs[socket].rank <= jobs[wakeUp].rank;
  const bool isFromThisThread = jobs[wakeUp].queue == Queue::Message && jobs[wakeUp].sender == thread_->id();
  if (isFromThisThread || std::abs(jobs[socket].rank - jobs[wakeUp].rank) > loop::kRaceWindowMs)
    return isEarlier;
  const std::array options{isEarlier ? socket : wakeUp, isEarlier ? wakeUp : socket};
  return options[thread_->machine().policy().choose(trace::ChoiceKind::AnswerOrder, thread_->id(),
                                                    thread_->now(), options)] == socket;
}

void EventLoop::runSockets() {
  for (JobId job = poller_->peek(); job != 0 && !thread_->halted(); job = poller_->peek()) runNext(job);
}

// Those of the simulated network, which has no sockets.
void EventLoop::runRemoteReplies() {
  const std::vector batch(thread_->queue(Queue::Network).begin(), thread_->queue(Queue::Network).end());
  for (const JobId job : batch) {
    if (thread_->machine().trace().jobs[job].kind != trace::JobKind::Socket) runNext(job);
  }
}

// Node empties one port after another, and takes what a port is sent meanwhile too.
void EventLoop::runMessages() {
  if (thread_->head(Queue::Message) == 0) return;
  const std::vector batch(thread_->queue(Queue::Message).begin(), thread_->queue(Queue::Message).end());
  loop::Ports& ports = cluster().scheduler.ports();
  for (const loop::PortId port : ports.ownedBy(*this)) {
    for (int count = 0; count < kMessagesInARow && ports.firstQueued(port) != 0; ++count)
      runNext(ports.firstQueued(port));
  }
  for (const JobId job : batch) {
    if (thread_->machine().trace().jobs[job].kind == trace::JobKind::SharedWait) runNext(job);
  }
}

void EventLoop::runNext(JobId job) {
  if (!thread_->isQueued(job) || thread_->halted()) return;
  thread_->promote(job);
  runAndSettle(thread_->machine().trace().jobs[job].queue);
}

}  // namespace loopscope::hosts::node
