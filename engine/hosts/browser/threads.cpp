#include "hosts/browser/threads.h"

#include <algorithm>
#include <memory>
#include <string>

#include "base/text.h"

namespace loopscope::hosts::browser {

namespace {

constexpr double kWorkerStartUpMs = 2;

}  // namespace

// Threads take whole turns, earliest first, so that none runs ahead of a message meant for it.
void Threads::run() {
  const loop::Machine& machine = browser_->machine;
  while (!machine.stopped()) {
    Agent* earliest = nullptr;
    double time = locks_.nextTurnTime();
    for (const std::unique_ptr<Agent>& agent : browser_->agents) {
      if (const double next = nextTurnTime(*agent); next < time) {
        earliest = agent.get();
        time = next;
      }
    }
    const loop::Thread* setAside = machine.earliestSetAside();
    if (time == trace::kNever || (setAside != nullptr && time > setAside->now())) return;
    if (earliest == nullptr) {
      locks_.turn();
    } else {
      turn(*earliest);
    }
  }
}

double Threads::nextTurnTime(const Agent& agent) {
  const Worker* worker = workerOf(agent);
  const double time = agent.loop.nextTurnTime();
  return worker == nullptr || worker->hasEnded ? time : std::min(time, worker->terminatedAt);
}

double Threads::nextTurnOfOthers(const Agent& agent) {
  double time = trace::kNever;
  for (const std::unique_ptr<Agent>& other : browser_->agents) {
    if (other.get() != &agent) time = std::min(time, nextTurnTime(*other));
  }
  return time;
}

void Threads::turn(Agent& agent) {
  if (Worker* worker = workerOf(agent)) {
    turnWorker(*worker);
  } else {
    agent.loop.turn();
  }
  ++turnCount_;
}

void Threads::turnWorker(Worker& worker) {
  Agent& agent = *worker.agent;
  const double start = agent.loop.nextTurnTime();
  if (start < worker.terminatedAt) {
    watchLead(worker, start);
    agent.loop.turn();
  }
  if (start >= worker.terminatedAt || agent.thread.now() >= worker.terminatedAt) {
    end(worker, worker.terminatedAt, "terminate");
  } else if (worker.isClosing && !agent.thread.halted()) {
    end(worker, agent.thread.now(), "close");
  }
}

// A task that runs far past another thread's turn may be waiting for that thread to terminate it.
void Threads::watchLead(Worker& worker, double since) {
  loop::Machine& machine = browser_->machine;
  loop::Thread& thread = worker.agent->thread;
  thread.at(since + machine.limits().workerLeadMs, [this, &worker, &machine, &thread, turn = turnCount_] {
    if (turn != turnCount_ || worker.terminatedAt != trace::kNever) return;
    if (nextTurnOfOthers(*worker.agent) < thread.now()) return machine.setAside(thread);
    // Ever more rarely, since a busy-wait can skip hours.
    watchLead(worker, thread.now() * 1.1);
  });
}

PortId Threads::createWorker(Agent& parent) {
  loop::Machine& machine = browser_->machine;
  if (workers_.size() == machine.limits().workers) {
    machine.stop(parent.thread, trace::Ending::TooManyWorkers,
                 text::concat("Stopped: a run can have at most ", workers_.size(), " workers."),
                 parent.realm.site());
    return 0;
  }
  loop::Thread& thread = machine.addThread(text::concat("worker ", workers_.size() + 1), parent.thread.now());
  const std::initializer_list<std::span<const runtime::Native>> natives{threadNatives()};
  Agent& agent =
      *browser_->agents.emplace_back(std::make_unique<Agent>(*browser_, thread, "worker.js", natives));
  const auto [outside, inside] = ports_.entangle(parent, agent, Ports::Pace::AsTheyArrive);
  workers_.push_back({.agent = &agent, .parent = &parent, .outside = outside, .inside = inside});
  ports_.start(outside);
  return outside;
}

// https://html.spec.whatwg.org/multipage/workers.html#run-a-worker
void Threads::startWorker(PortId id, const runtime::Source& script, std::string_view name) {
  const Worker* worker = workerAt(id);
  if (worker == nullptr || worker->hasEnded) return;
  loop::Machine& machine = browser_->machine;
  Agent& agent = *worker->agent;
  machine.trace().threads[agent.thread.id()].file = machine.recorder().addFile(script.name, script.text);

  const double start = worker->parent->thread.now() + kWorkerStartUpMs;
  agent.thread.at(start, [&agent] { agent.thread.record(trace::Event::ofThreadStart()); });
  const trace::Job job{.api = machine.intern("script"),
                       .detail = machine.intern(script.name),
                       .site = machine.trace().jobs[worker->parent->thread.running()].site};
  const auto runScript = [this, &agent, port = worker->inside, script, name = std::string(name)] {
    agent.realm.call("start",
                     {static_cast<double>(port), script.name, name, script.goal == compile::Goal::Module});
    if (const auto unit = agent.realm.load(script)) agent.realm.run(*unit);
    ports_.start(port);
  };
  agent.thread.deliver(worker->parent->thread.send(agent.thread, job, runScript), start);
}

void Threads::terminateWorker(PortId id) {
  Worker* worker = workerAt(id);
  if (worker == nullptr) return;
  ports_.close(id, "terminate");
  terminateAt(*worker, worker->parent->thread.now());
}

// The worker's clock may be behind that moment, with tasks still to run, or already past it.
void Threads::terminateAt(Worker& worker, double time) {
  if (worker.hasEnded || worker.terminatedAt <= time) return;
  loop::Thread& thread = worker.agent->thread;
  if (thread.now() >= time) {
    end(worker, time, "terminate");
  } else if (!thread.halted()) {
    worker.terminatedAt = time;
    thread.at(time, [&thread] { thread.halt(); });
  }
}

void Threads::closeWorker(const Agent& agent) {
  if (Worker* worker = workerOf(agent)) worker->isClosing = true;
}

void Threads::end(Worker& worker, double time, std::string_view api) {
  worker.hasEnded = true;
  worker.agent->thread.end(time, api);
  ports_.closeAllOf(*worker.agent);
  locks_.releaseAllOf(worker.agent->thread, time);
  for (Worker& child : workers_) {
    if (child.parent == worker.agent) terminateAt(child, time);
  }
}

Threads::Worker* Threads::workerOf(const Agent& agent) {
  return agent.thread.id() == 0 ? nullptr : &workers_[agent.thread.id() - 1];
}

Threads::Worker* Threads::workerAt(PortId outside) {
  const auto found = std::find_if(workers_.begin(), workers_.end(),
                                  [&](const Worker& worker) { return worker.outside == outside; });
  return found == workers_.end() ? nullptr : &*found;
}

}  // namespace loopscope::hosts::browser
