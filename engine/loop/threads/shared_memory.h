// The bytes of every SharedArrayBuffer, and all that threads do to them. Accesses happen one at a time and
// whole, so the model is sequentially consistent. https://tc39.es/ecma262/#sec-memory-model
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "loop/threads/access_log.h"

namespace loopscope::loop {

class Scheduler;

// @scripts
enum class WaitResult : std::uint8_t { Ok, NotEqual, TimedOut };

class SharedMemory {
 public:
  SharedMemory(Machine& machine, Scheduler& scheduler)
      : machine_(&machine), scheduler_(&scheduler), log_(machine) {}

  // Returns its number. A buffer lasts as long as the run, and its bytes never move.
  std::uint32_t create(std::size_t size);
  std::span<std::uint8_t> bytesOf(std::uint32_t buffer) { return buffers_.at(buffer - 1).bytes(); }
  trace::Cell cellAt(const void* address, trace::CellType type) const;
  bool exists() const { return !buffers_.empty(); }

  // These two are no accesses.
  std::uint64_t peek(const trace::Cell& cell) const;
  std::uint64_t changes() const { return changes_; }

  // A read, a write, or both in one. Returns the bits from before. `operand` is what is written, added and so
  // on.
  std::uint64_t access(Accessor& by, trace::SharedOperation operation, const trace::Cell& cell,
                       std::uint64_t operand = 0, std::uint64_t expected = 0);

  WaitResult wait(Accessor& by, const trace::Cell& cell, std::uint64_t expected, double timeoutMs);
  // If the result is Ok, the caller goes on to awaitNotice(), with a job that waits on its thread.
  WaitResult waitAsync(Accessor& by, const trace::Cell& cell, std::uint64_t expected, double timeoutMs);
  void awaitNotice(Thread& thread, const trace::Cell& cell, trace::JobId job);
  // For that job, once it runs.
  WaitResult endAsyncWait(trace::JobId job);
  std::uint32_t notify(Accessor& by, const trace::Cell& cell, double most);

  // For a loop that cannot end until one of the cells changes. Returns once one has.
  void spin(Accessor& by, std::span<const trace::Cell> cells);

  void listPending() { log_.listPending(); }

  struct Blocked {
    trace::ThreadId thread = 0;
    trace::CellId cell = 0;
    trace::RangeId site = 0;
    std::optional<trace::ThreadId> holder;
    bool spins = false;
  };
  std::vector<Blocked> blocked() const;

 private:
  // Until when a part of a buffer has been read and written. An access that conflicts with those comes no
  // earlier.
  struct Stamp {
    double read = 0;
    double written = 0;
  };
  struct Buffer {
    std::span<std::uint8_t> bytes() { return {storage.data(), size}; }

    std::vector<std::uint8_t> storage;
    std::size_t size = 0;
    unsigned stampShift = 0;
    std::vector<Stamp> stamps;
  };
  struct Waiter {
    Thread* thread = nullptr;
    trace::Cell cell;
    trace::CellId id = 0;
    trace::RangeId site = 0;
    trace::JobId job = 0;  // Set for waitAsync.
    double until = trace::kNever;
    bool spins = false;
    std::optional<trace::ThreadId> wokenBy;
  };

  std::uint32_t approach(Accessor& by, trace::SharedOperation operation, const trace::Cell& cell,
                         bool mayWrite);
  WaitResult compare(Accessor& by, trace::SharedOperation operation, const trace::Cell& cell,
                     std::uint64_t expected, double timeoutMs);
  void wakeSpinners(const Thread& writer, const trace::Cell& cell);
  bool sleep(Accessor& by, bool spins, double until);

  Machine* machine_;
  Scheduler* scheduler_;
  AccessLog log_;
  std::deque<Buffer> buffers_;
  std::map<const std::uint8_t*, std::uint32_t> buffersByAddress_;
  std::vector<Waiter> waiters_;  // In order of arrival.
  std::uint64_t changes_ = 0;
};

}  // namespace loopscope::loop
