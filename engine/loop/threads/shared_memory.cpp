#include "loop/threads/shared_memory.h"

#include <algorithm>
#include <cstring>
#include <iterator>

#include "loop/threads/scheduler.h"

namespace loopscope::loop {
namespace {

using Operation = trace::SharedOperation;

// docs/shared-memory.md gives these figures.
constexpr double kPlainAccessMs = 2e-6;
constexpr double kAtomicAccessMs = 8e-6;
constexpr double kWakeUpMs = 0.05;

constexpr unsigned kSmallestStampShift = 2;
constexpr std::size_t kMostStamps = 4096;

std::optional<std::uint64_t> resultOf(Operation operation, std::uint64_t old, std::uint64_t operand,
                                      std::uint64_t expected) {
  switch (operation) {
    case Operation::Write:
    case Operation::Store:
    case Operation::Exchange: return operand;
    case Operation::Add: return old + operand;
    case Operation::Sub: return old - operand;
    case Operation::And: return old & operand;
    case Operation::Or: return old | operand;
    case Operation::Xor: return old ^ operand;
    case Operation::CompareExchange: return old == expected ? std::optional(operand) : std::nullopt;
    default: return std::nullopt;
  }
}

}  // namespace

std::uint32_t SharedMemory::create(std::size_t size) {
  scheduler_->paceMainThread();
  Buffer& buffer = buffers_.emplace_back();
  buffer.storage.resize(size + 1);  // So that even an empty one has an address of its own.
  buffer.size = size;
  buffer.stampShift = kSmallestStampShift;
  while (size >> buffer.stampShift >= kMostStamps) ++buffer.stampShift;
  buffer.stamps.resize((size >> buffer.stampShift) + 1);
  return buffersByAddress_[buffer.storage.data()] = static_cast<std::uint32_t>(buffers_.size());
}

trace::Cell SharedMemory::cellAt(const void* address, trace::CellType type) const {
  const auto* const byte = static_cast<const std::uint8_t*>(address);
  const auto& [start, buffer] = *std::prev(buffersByAddress_.upper_bound(byte));
  return {.buffer = buffer, .offset = static_cast<std::uint32_t>(byte - start), .type = type};
}

std::uint64_t SharedMemory::peek(const trace::Cell& cell) const {
  std::uint64_t bits = 0;
  auto* const bytes = reinterpret_cast<std::uint8_t*>(&bits);
  std::memcpy(bytes, &buffers_[cell.buffer - 1].storage[cell.offset], sizeOf(cell.type));
  if (cell.isBigEndian != 0) std::reverse(bytes, bytes + sizeOf(cell.type));
  return bits;
}

// Other threads may run in here. Returns the switch point.
std::uint32_t SharedMemory::approach(Accessor& by, Operation operation, const trace::Cell& cell,
                                     bool mayWrite) {
  Thread& thread = by.thread();
  const bool isPlain = operation == Operation::Read || operation == Operation::Write;
  thread.spend(isPlain ? kPlainAccessMs : kAtomicAccessMs);
  const std::uint32_t switchPoint =
      log_.willList(by) ? scheduler_->offerSwitch(thread, Scheduler::SwitchPoint::Access, by.site()) : 0;

  Buffer& buffer = buffers_[cell.buffer - 1];
  const std::uint32_t last = (cell.offset + sizeOf(cell.type) - 1) >> buffer.stampShift;
  for (std::uint32_t part = cell.offset >> buffer.stampShift; part <= last; ++part) {
    Stamp& stamp = buffer.stamps[part];
    const double free = mayWrite ? std::max(stamp.read, stamp.written) : stamp.written;
    if (free > thread.now()) thread.catchUp(free);
    (mayWrite ? stamp.written : stamp.read) = std::max(thread.now(), mayWrite ? 0 : stamp.read);
  }
  return switchPoint;
}

std::uint64_t SharedMemory::access(Accessor& by, Operation operation, const trace::Cell& cell,
                                   std::uint64_t operand, std::uint64_t expected) {
  const bool mayWrite = operation != Operation::Read && operation != Operation::Load;
  const std::uint32_t switchPoint = approach(by, operation, cell, mayWrite);
  const std::uint64_t before = peek(cell);
  if (by.thread().halted()) return before;

  const std::uint32_t size = sizeOf(cell.type);
  const std::uint64_t mask = ~std::uint64_t{0} >> (64 - 8 * size);
  const std::optional<std::uint64_t> result = resultOf(operation, before, operand, expected & mask);
  const std::uint64_t after = result.value_or(before) & mask;
  if (after != before) {
    std::uint8_t* const bytes = &buffers_[cell.buffer - 1].storage[cell.offset];
    std::memcpy(bytes, &after, size);
    if (cell.isBigEndian != 0) std::reverse(bytes, bytes + size);
    ++changes_;
    wakeSpinners(by.thread(), cell);
  }
  log_.note(by, cell,
            {.before = before,
             .after = after,
             .switchPoint = switchPoint,
             .operation = operation,
             .isWrite = result.has_value()});
  return before;
}

void SharedMemory::wakeSpinners(const Thread& writer, const trace::Cell& cell) {
  for (Waiter& waiter : waiters_) {
    if (!waiter.spins || waiter.wokenBy || !waiter.cell.overlaps(cell)) continue;
    waiter.wokenBy = writer.id();
    scheduler_->wake(*waiter.thread, writer.now());
  }
}

WaitResult SharedMemory::compare(Accessor& by, Operation operation, const trace::Cell& cell,
                                 std::uint64_t expected, double timeoutMs) {
  const std::uint32_t switchPoint = approach(by, operation, cell, false);
  const std::uint64_t found = peek(cell);
  WaitResult result = timeoutMs > 0 ? WaitResult::Ok : WaitResult::TimedOut;
  if (found != expected || by.thread().halted()) result = WaitResult::NotEqual;
  log_.list(by, cell,
            {.before = found,
             .after = found,
             .switchPoint = switchPoint,
             .count = result == WaitResult::TimedOut ? 1U : 0U,
             .operation = operation,
             .waits = result == WaitResult::Ok});
  return result;
}

WaitResult SharedMemory::wait(Accessor& by, const trace::Cell& cell, std::uint64_t expected,
                              double timeoutMs) {
  const WaitResult result = compare(by, Operation::Wait, cell, expected, timeoutMs);
  if (result != WaitResult::Ok) return result;
  const double until = std::min(by.thread().now() + timeoutMs, trace::kNever);
  waiters_.push_back(
      {.thread = &by.thread(), .cell = cell, .id = log_.idOf(cell), .site = by.site(), .until = until});
  return sleep(by, false, until) ? WaitResult::Ok : WaitResult::TimedOut;
}

void SharedMemory::spin(Accessor& by, std::span<const trace::Cell> cells) {
  for (const trace::Cell& cell : cells) {
    waiters_.push_back(
        {.thread = &by.thread(), .cell = cell, .id = log_.idOf(cell), .site = by.site(), .spins = true});
  }
  const std::uint64_t bits = peek(cells.front());
  log_.list(by, cells.front(), {.before = bits, .after = bits, .operation = Operation::Spin});
  sleep(by, true, trace::kNever);
}

// Returns whether another thread ended it.
bool SharedMemory::sleep(Accessor& by, bool spins, double until) {
  Thread& thread = by.thread();
  scheduler_->block(thread, spins ? Scheduler::Blocking::Spins : Scheduler::Blocking::Sleeps, until);
  const auto isOwn = [&](const Waiter& waiter) { return waiter.thread == &thread && waiter.job == 0; };
  Waiter ended = *std::ranges::find_if(waiters_, isOwn);
  for (const Waiter& waiter : waiters_) {
    if (isOwn(waiter) && waiter.wokenBy) ended = waiter;
  }
  std::erase_if(waiters_, isOwn);
  const std::uint64_t bits = peek(ended.cell);
  log_.list(by, ended.cell,
            {.before = bits,
             .after = bits,
             .count = spins ? 1U : 0U,
             .operation = ended.wokenBy ? Operation::Wake : Operation::TimeOut,
             .other = ended.wokenBy.value_or(0)});
  return ended.wokenBy.has_value();
}

WaitResult SharedMemory::waitAsync(Accessor& by, const trace::Cell& cell, std::uint64_t expected,
                                   double timeoutMs) {
  return compare(by, Operation::WaitAsync, cell, expected, timeoutMs);
}

void SharedMemory::awaitNotice(Thread& thread, const trace::Cell& cell, trace::JobId job) {
  waiters_.push_back({.thread = &thread, .cell = cell, .job = job, .until = machine_->trace().jobs[job].due});
}

WaitResult SharedMemory::endAsyncWait(trace::JobId job) {
  const auto waiter = std::ranges::find(waiters_, job, &Waiter::job);
  const bool isWoken = waiter->wokenBy.has_value();
  waiters_.erase(waiter);
  return isWoken ? WaitResult::Ok : WaitResult::TimedOut;
}

std::uint32_t SharedMemory::notify(Accessor& by, const trace::Cell& cell, double most) {
  const std::uint32_t switchPoint = approach(by, Operation::Notify, cell, true);
  const Thread& thread = by.thread();
  std::vector<Waiter*> woken;
  for (Waiter& waiter : waiters_) {
    const bool isWaiting =
        !waiter.spins && !waiter.wokenBy && !waiter.thread->halted() && waiter.until > thread.now();
    const bool isHere = waiter.cell.buffer == cell.buffer && waiter.cell.offset == cell.offset;
    if (isWaiting && isHere && static_cast<double>(woken.size()) < most && !thread.halted())
      woken.push_back(&waiter);
  }
  const std::uint64_t bits = peek(cell);
  const auto count = static_cast<std::uint32_t>(woken.size());
  log_.note(by, cell,
            {.before = bits,
             .after = bits,
             .switchPoint = switchPoint,
             .count = count,
             .operation = Operation::Notify});
  for (Waiter* waiter : woken) {
    waiter->wokenBy = thread.id();
    const double time = thread.now() + (waiter->thread == &thread ? 0 : kWakeUpMs);
    waiter->job != 0 ? waiter->thread->deliver(waiter->job, time) : scheduler_->wake(*waiter->thread, time);
  }
  return count;
}

std::vector<SharedMemory::Blocked> SharedMemory::blocked() const {
  std::vector<Blocked> found;
  for (const Waiter& waiter : waiters_) {
    if (waiter.job != 0 || waiter.thread->halted()) continue;
    const trace::ThreadId thread = waiter.thread->id();
    found.push_back({thread, waiter.id, waiter.site, log_.holderOf(waiter.id, thread), waiter.spins});
  }
  return found;
}

}  // namespace loopscope::loop
