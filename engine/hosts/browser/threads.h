// The page and its workers: who takes the next turn, and when a worker starts and ends.
#pragma once

#include <cstdint>
#include <deque>
#include <span>
#include <string_view>

#include "hosts/browser/agent.h"
#include "hosts/browser/lock_manager.h"
#include "hosts/browser/ports.h"

namespace loopscope::hosts::browser {

class Threads {
 public:
  explicit Threads(Browser& browser) : browser_(&browser), ports_(browser), locks_(browser.machine) {}

  // Returns when no thread has anything left to do, or the run has stopped.
  void run();

  Ports& ports() { return ports_; }
  LockManager& locks() { return locks_; }

  // A worker is known by the port of its Worker object. Returns 0 past the limit, which stops the run.
  PortId createWorker(Agent& parent);
  void startWorker(PortId worker, const runtime::Source& script, std::string_view name);
  void terminateWorker(PortId worker);

  // close(): the worker ends after the present task.
  void closeWorker(const Agent& agent);

 private:
  struct Worker {
    Agent* agent = nullptr;
    Agent* parent = nullptr;
    PortId outside = 0;
    PortId inside = 0;
    double terminatedAt = trace::kNever;
    bool isClosing = false;
    bool hasEnded = false;
  };

  Worker* workerOf(const Agent& agent);
  Worker* workerAt(PortId outside);
  double nextTurnTime(const Agent& agent);
  double nextTurnOfOthers(const Agent& agent);
  void turn(Agent& agent);
  void turnWorker(Worker& worker);
  void watchLead(Worker& worker, double since);
  void terminateAt(Worker& worker, double time);
  void end(Worker& worker, double time, std::string_view api);

  Browser* browser_;
  Ports ports_;
  LockManager locks_;
  std::deque<Worker> workers_;
  std::uint64_t turnCount_ = 0;
};

// For the page and for workers. js/threads/natives.js describes each.
std::span<const runtime::Native> threadNatives();

}  // namespace loopscope::hosts::browser
