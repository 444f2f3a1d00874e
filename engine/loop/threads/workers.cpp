#include "loop/threads/workers.h"

#include <algorithm>

#include "base/text.h"
#include "loop/threads/scheduler.h"

namespace loopscope::loop {
namespace {

double nextWorkOf(const EventLoop& loop) {
  return loop.thread().whyStuck() ? trace::kNever : loop.nextTurnTime();
}

}  // namespace

PortId Workers::create(EventLoop& parent, trace::RangeId site, const LoopFactory& createLoop) {
  if (workers_.size() == machine_->limits().workers) {
    machine_->stop(parent.thread(), trace::Ending::TooManyWorkers,
                   text::concat("Stopped: a run can have at most ", workers_.size(), " workers."), site);
    return 0;
  }
  Thread& thread = machine_->addThread(text::concat("worker ", workers_.size() + 1), parent.thread().now());
  EventLoop& loop = scheduler_->add(createLoop(thread));
  const auto [outside, inside] = scheduler_->ports().entangle(parent, loop, Ports::Delivery::AsTheyArrive);
  workers_.push_back({.loop = &loop, .parent = &parent, .outside = outside, .inside = inside});
  scheduler_->ports().start(outside);
  return outside;
}

// https://html.spec.whatwg.org/multipage/workers.html#run-a-worker
void Workers::start(PortId id, const Script& script) {
  Worker* worker = workerAt(id);
  if (worker == nullptr || worker->hasEnded) return;
  worker->hasScript = true;
  if (script.port != 0) scheduler_->ports().adopt(script.port, *worker->loop);
  Thread& thread = worker->loop->thread();
  Thread& parent = worker->parent->thread();
  machine_->trace().threads[thread.id()].file = machine_->recorder().addFile(script.name, script.text);

  const double start = parent.now() + script.startUpMs;
  thread.at(start, [&thread] { thread.record(trace::Event::ofThreadStart()); });
  const trace::Job job{
      .api = machine_->intern("script"),
      .detail = machine_->intern(script.name),
      .site = machine_->trace().jobs[parent.running()].site,
      .kind = script.chore == trace::Chore::None ? trace::JobKind::Script : trace::JobKind::Event,
      .chore = script.chore};
  const auto runScript = [this, worker, run = script.run] {
    run(*worker->loop, worker->inside);
    scheduler_->ports().start(worker->inside);
  };
  thread.deliver(parent.send(thread, job, runScript), start);
}

void Workers::terminate(PortId id, trace::ThreadEnding ending) {
  scheduler_->ports().close(id, ending == trace::ThreadEnding::Terminate ? "terminate" : "");
  stop(id, ending);
}

void Workers::stop(PortId id, trace::ThreadEnding ending) {
  Worker* worker = workerAt(id);
  if (worker == nullptr) return;
  const double now = worker->parent->thread().now();
  if (worker->hasScript) return terminateAt(*worker, now, ending);
  if (!worker->hasEnded) end(*worker, now, ending);
}

// The worker's clock may be behind that moment, with tasks still to run, or a little past it.
void Workers::terminateAt(Worker& worker, double time, trace::ThreadEnding ending) {
  Thread& thread = worker.loop->thread();
  time = std::max(time, thread.now());
  if (worker.hasEnded || worker.terminatedAt <= time) return;
  worker.terminatedAt = time;
  worker.terminatedBy = ending;
  thread.at(time, [&thread] { thread.halt(); });
}

void Workers::exit(const EventLoop& loop, trace::ThreadEnding ending, int code) {
  Worker& worker = workers_[loop.thread().id() - 1];
  worker.exitCode = code;
  terminateAt(worker, loop.thread().now(), ending);
  loop.thread().halt();
}

std::optional<int> Workers::exitCodeOf(PortId id) {
  const Worker* worker = workerAt(id);
  return worker == nullptr ? std::nullopt : worker->exitCode;
}

void Workers::close(const EventLoop& loop) {
  if (workerOf(loop) != nullptr) workers_[loop.thread().id() - 1].isClosing = true;
}

double Workers::nextTurnTime(const EventLoop& loop) const {
  return std::min(nextWorkOf(loop), terminatedAt(loop));
}

double Workers::terminatedAt(const EventLoop& loop) const {
  const Worker* worker = workerOf(loop);
  return worker == nullptr || worker->hasEnded ? trace::kNever : worker->terminatedAt;
}

bool Workers::mayRunBeside(const EventLoop& loop, const Thread& running) const {
  const Worker* worker = workerOf(loop);
  if (worker == nullptr) return true;
  return !worker->hasEnded && (worker->hasScript || &worker->parent->thread() != &running);
}

void Workers::turn(EventLoop& loop) {
  if (workerOf(loop) == nullptr) return loop.turn();
  Thread& thread = loop.thread();
  Worker& worker = workers_[thread.id() - 1];
  const bool hasWork = nextWorkOf(loop) < worker.terminatedAt;
  if (hasWork) loop.turn();
  if (!hasWork || thread.now() >= worker.terminatedAt) {
    end(worker, std::max(worker.terminatedAt, thread.now()), worker.terminatedBy);
  } else if (worker.isClosing && !thread.halted()) {
    end(worker, thread.now(), trace::ThreadEnding::Close);
  }
  thread.passTimeWhileStuck(thread.now());
}

void Workers::end(Worker& worker, double time, trace::ThreadEnding ending) {
  worker.hasEnded = true;
  worker.loop->thread().end(time, ending);
  scheduler_->ports().closeAllOf(*worker.loop, time);
  worker.loop->releaseResources(time);
  scheduler_->locks().releaseAllOf(worker.loop->thread(), time);
  for (Worker& child : workers_) {
    if (child.parent == worker.loop) terminateAt(child, time, trace::ThreadEnding::WithParent);
  }
}

const Workers::Worker* Workers::workerOf(const EventLoop& loop) const {
  return loop.thread().id() == 0 ? nullptr : &workers_[loop.thread().id() - 1];
}

Workers::Worker* Workers::workerAt(PortId outside) {
  const auto found = std::ranges::find(workers_, outside, &Worker::outside);
  return found == workers_.end() ? nullptr : &*found;
}

}  // namespace loopscope::loop
