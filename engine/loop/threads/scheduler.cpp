#include "loop/threads/scheduler.h"

#include <algorithm>
#include <memory>
#include <utility>

#include "base/text.h"

namespace loopscope::loop {

namespace {

constexpr double kWorkerStartUpMs = 2;

}  // namespace

// Threads take whole turns, earliest first, so that none runs ahead of a message meant for it.
void Scheduler::run(std::unique_ptr<EventLoop> main) {
  loops_.push_back(std::move(main));
  while (!machine_->stopped()) {
    EventLoop* earliest = nullptr;
    double time = locks_.nextTurnTime();
    for (const std::unique_ptr<EventLoop>& loop : loops_) {
      if (const double next = nextTurnTime(*loop); next < time) {
        earliest = loop.get();
        time = next;
      }
    }
    const Thread* setAside = machine_->earliestSetAside();
    if (setAside != nullptr && time > setAside->now()) return;
    if (time == trace::kNever) return stopIfAWorkerIsStuck();
    for (const Worker& worker : workers_) worker.loop->thread().passTimeWhileStuck(time);
    if (earliest == nullptr) {
      locks_.turn();
    } else {
      turn(*earliest);
    }
  }
}

// Nothing is left that could terminate it.
void Scheduler::stopIfAWorkerIsStuck() {
  const auto stuck = std::find_if(workers_.begin(), workers_.end(), [](const Worker& worker) {
    return worker.loop->thread().whyStuck().has_value();
  });
  if (stuck == workers_.end()) return;
  double end = 0;
  for (const std::unique_ptr<EventLoop>& loop : loops_) end = std::max(end, loop->thread().now() + kStuckMs);
  for (const Worker& worker : workers_) worker.loop->thread().passTimeWhileStuck(end);
  machine_->stop(stuck->loop->thread(), *stuck->loop->thread().whyStuck());
}

double Scheduler::nextTurnTime(const EventLoop& loop) {
  const Worker* worker = workerOf(loop);
  const double time = loop.thread().whyStuck() ? trace::kNever : loop.nextTurnTime();
  return worker == nullptr || worker->hasEnded ? time : std::min(time, worker->terminatedAt);
}

double Scheduler::nextTurnOfOthers(const EventLoop& loop) {
  double time = trace::kNever;
  for (const std::unique_ptr<EventLoop>& other : loops_) {
    if (other.get() != &loop) time = std::min(time, nextTurnTime(*other));
  }
  return time;
}

void Scheduler::turn(EventLoop& loop) {
  if (Worker* worker = workerOf(loop)) {
    turnWorker(*worker);
  } else {
    loop.turn();
  }
  ++turnCount_;
}

void Scheduler::turnWorker(Worker& worker) {
  EventLoop& loop = *worker.loop;
  const double start = loop.thread().whyStuck() ? trace::kNever : loop.nextTurnTime();
  if (start < worker.terminatedAt) {
    watchLead(worker, start);
    loop.turn();
  }
  if (start >= worker.terminatedAt || loop.thread().now() >= worker.terminatedAt) {
    end(worker, worker.terminatedAt, worker.terminatedBy);
  } else if (worker.isClosing && !loop.thread().halted()) {
    end(worker, loop.thread().now(), trace::ThreadEnding::Close);
  }
  loop.thread().passTimeWhileStuck(loop.thread().now());
}

// A task that runs far past another thread's turn may be waiting for that thread to terminate it.
void Scheduler::watchLead(Worker& worker, double since) {
  Thread& thread = worker.loop->thread();
  thread.at(since + machine_->limits().workerLeadMs, [this, &worker, &thread, turn = turnCount_] {
    if (turn != turnCount_ || worker.terminatedAt != trace::kNever || thread.whyStuck()) return;
    if (nextTurnOfOthers(*worker.loop) < thread.now()) return machine_->setAside(thread);
    // Ever more rarely, since a busy-wait can skip hours.
    watchLead(worker, thread.now() * 1.1);
  });
}

PortId Scheduler::createWorker(EventLoop& parent, trace::RangeId site, const LoopFactory& createLoop) {
  if (workers_.size() == machine_->limits().workers) {
    machine_->stop(parent.thread(), trace::Ending::TooManyWorkers,
                   text::concat("Stopped: a run can have at most ", workers_.size(), " workers."), site);
    return 0;
  }
  Thread& thread = machine_->addThread(text::concat("worker ", workers_.size() + 1), parent.thread().now());
  EventLoop& loop = *loops_.emplace_back(createLoop(thread));
  const auto [outside, inside] = ports_.entangle(parent, loop, Ports::Delivery::AsTheyArrive);
  workers_.push_back({.loop = &loop, .parent = &parent, .outside = outside, .inside = inside});
  ports_.start(outside);
  return outside;
}

// https://html.spec.whatwg.org/multipage/workers.html#run-a-worker
void Scheduler::startWorker(PortId id, const WorkerScript& script) {
  const Worker* worker = workerAt(id);
  if (worker == nullptr || worker->hasEnded) return;
  Thread& thread = worker->loop->thread();
  Thread& parent = worker->parent->thread();
  machine_->trace().threads[thread.id()].file = machine_->recorder().addFile(script.name, script.text);

  const double start = parent.now() + kWorkerStartUpMs;
  thread.at(start, [&thread] { thread.record(trace::Event::ofThreadStart()); });
  const trace::Job job{.api = machine_->intern("script"),
                       .detail = machine_->intern(script.name),
                       .site = machine_->trace().jobs[parent.running()].site};
  const auto runScript = [this, worker, run = script.run] {
    run(*worker->loop, worker->inside);
    ports_.start(worker->inside);
  };
  thread.deliver(parent.send(thread, job, runScript), start);
}

void Scheduler::terminateWorker(PortId id, trace::ThreadEnding ending) {
  Worker* worker = workerAt(id);
  if (worker == nullptr) return;
  ports_.close(id, ending == trace::ThreadEnding::Terminate ? "terminate" : "");
  terminateAt(*worker, worker->parent->thread().now(), ending);
}

// The worker's clock may be behind that moment, with tasks still to run, or already past it.
void Scheduler::terminateAt(Worker& worker, double time, trace::ThreadEnding ending) {
  if (worker.hasEnded || worker.terminatedAt <= time) return;
  Thread& thread = worker.loop->thread();
  if (thread.now() >= time) {
    end(worker, time, ending);
  } else if (!thread.halted()) {
    worker.terminatedAt = time;
    worker.terminatedBy = ending;
    thread.at(time, [&thread] { thread.halt(); });
  }
}

void Scheduler::closeWorker(const EventLoop& loop) {
  if (Worker* worker = workerOf(loop)) worker->isClosing = true;
}

void Scheduler::end(Worker& worker, double time, trace::ThreadEnding ending) {
  worker.hasEnded = true;
  worker.loop->thread().end(time, ending);
  ports_.closeAllOf(*worker.loop);
  locks_.releaseAllOf(worker.loop->thread(), time);
  for (Worker& child : workers_) {
    if (child.parent == worker.loop) terminateAt(child, time, trace::ThreadEnding::WithParent);
  }
}

Scheduler::Worker* Scheduler::workerOf(const EventLoop& loop) {
  return loop.thread().id() == 0 ? nullptr : &workers_[loop.thread().id() - 1];
}

Scheduler::Worker* Scheduler::workerAt(PortId outside) {
  const auto found = std::find_if(workers_.begin(), workers_.end(),
                                  [&](const Worker& worker) { return worker.outside == outside; });
  return found == workers_.end() ? nullptr : &*found;
}

}  // namespace loopscope::loop
