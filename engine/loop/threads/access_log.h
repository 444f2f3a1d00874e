// Writes shared accesses to the trace, and finds the updates that are lost. A hot loop makes millions of
// accesses, so past the first ones only the latest of each cell are listed, before anyone could look.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <unordered_map>
#include <vector>

#include "loop/machine.h"

namespace loopscope::loop {

// The code that makes an access.
class Accessor {
 public:
  virtual ~Accessor() = default;

  virtual Thread& thread() const = 0;
  virtual trace::RangeId site() const = 0;
  virtual bool isStep() const = 0;
  // Its stack must be seen, though it is in a fold.
  virtual void reveal() = 0;
};

class AccessLog {
 public:
  explicit AccessLog(Machine& machine) : machine_(&machine) {}

  bool willList(const Accessor& by) const;
  // Both fill in the row's cell and thread. The first lists it only if willList() says so.
  void note(Accessor& by, const trace::Cell& cell, trace::SharedAccess access);
  void list(Accessor& by, const trace::Cell& cell, trace::SharedAccess access);
  void listPending();

  trace::CellId idOf(const trace::Cell& cell) { return find(cell, true)->id; }
  // Who would have to act for that waiter to go on: the thread that took the cell from 0, or that wrote it
  // last.
  std::optional<trace::ThreadId> holderOf(trace::CellId cell, trace::ThreadId waiter) const;

 private:
  struct Pending {
    trace::SharedAccess access;
    double time = 0;
  };
  // A thread's latest read, which it may go on to overwrite.
  struct Reading {
    trace::JobId job = 0;
    std::uint64_t writes = 0;  // Of the cell, until then.
    std::uint64_t stores = 0;  // Of the thread.
    trace::AccessId row = 0;
  };
  struct History {
    trace::CellId id = 0;
    std::uint64_t writes = 0;
    std::uint32_t losses = 0;
    trace::ThreadId writer = 0;
    trace::ThreadId taker = 0;
    bool isTaken = false;           // It is not 0.
    bool isLocked = false;          // And an exchange made it so.
    std::vector<Reading> readings;  // By thread.
    std::optional<Pending> write;
    std::optional<Pending> read;  // Only one that is later than that.
  };

  History* find(const trace::Cell& cell, bool isNeeded);
  void follow(History& history, const Thread& thread, trace::SharedAccess& access);
  trace::AccessId addRow(History& history, const trace::SharedAccess& access);
  void record(Accessor& by, History& history, const trace::SharedAccess& access);

  Machine* machine_;
  std::deque<History> histories_;  // By id, from 1.
  std::unordered_map<std::uint64_t, History*> byPlace_;
  std::vector<History*> pending_;
  std::vector<std::uint64_t> stores_;  // How often each thread has called Atomics.store.
  std::uint32_t shownLosses_ = 0;
};

}  // namespace loopscope::loop
