// The rows of a trace that tell of memory which threads share.
#pragma once

#include <array>
#include <cstdint>

#include "trace/events.h"

namespace loopscope::trace {

// @scripts
enum class CellType : std::uint8_t {
  Int8,
  Uint8,
  Int16,
  Uint16,
  Int32,
  Uint32,
  Float32,
  Float64,
  BigInt64,
  BigUint64,
};

constexpr std::uint32_t sizeOf(CellType type) {
  constexpr std::array<std::uint8_t, 10> kSizes{1, 1, 2, 2, 4, 4, 4, 8, 8, 8};
  return kSizes[static_cast<std::size_t>(type)];
}

// The number that those bits are in such a cell. A BigInt is rounded.
double numberOf(std::uint64_t bits, CellType type);

// One element of a view of a SharedArrayBuffer.
struct Cell {
  std::uint32_t buffer = 0;  // From 1, in order of creation.
  std::uint32_t offset = 0;  // In bytes.
  CellType type = CellType::Int32;
  std::uint8_t isBigEndian = 0;  // Only a DataView reads it so.
  std::uint16_t padding = 0;

  bool overlaps(const Cell& other) const {
    return buffer == other.buffer && offset < other.offset + sizeOf(other.type) &&
           other.offset < offset + sizeOf(type);
  }
};

// From Load to Notify they are the functions of Atomics. @scripts
enum class SharedOperation : std::uint8_t {
  Read,
  Write,
  Load,
  Store,
  Add,
  Sub,
  And,
  Or,
  Xor,
  Exchange,
  CompareExchange,
  Wait,
  WaitAsync,
  Notify,
  Spin,     // The thread's loop cannot end until the cell changes.
  Wake,     // Ends a Wait or a Spin...
  TimeOut,  // ...as does this.
};

struct SharedAccess {
  std::uint64_t before = 0;  // The cell's bits.
  std::uint64_t after = 0;
  CellId cell = 0;
  std::uint32_t switchPoint = 0;  // One more than the index of the choice just before it, or 0.
  std::uint32_t count = 0;        // How many a Notify woke; how many updates a write's cell has lost so far.
  SharedOperation operation = SharedOperation::Read;
  ThreadId thread = 0;
  ThreadId other = 0;  // Who wrote what is lost, or who ended the wait.
  std::uint8_t isWrite = 0;
  std::uint8_t isHeld = 0;  // A read, after which the thread goes on to write that cell.
  std::uint8_t isLoss = 0;  // That write, if another thread's has come in between.
  std::uint8_t waits = 0;   // A Wait or a WaitAsync found the value that it expected.
  std::array<std::uint8_t, 5> padding{};

  bool blocks() const {
    return operation == SharedOperation::Spin || (operation == SharedOperation::Wait && waits != 0);
  }
  bool unblocks() const {
    return operation == SharedOperation::Wake || operation == SharedOperation::TimeOut;
  }
};

// One who waits in a deadlock: for a cell or a Web Lock, which the next one in the circle holds.
struct DeadlockLink {
  CellId cell = 0;
  TextId lockName = 0;
  JobId holder = 0;   // For Web Locks: the callback that holds one lock and has asked for the next.
  RangeId range = 0;  // Where it waits.
  ThreadId thread = 0;
  std::array<std::uint8_t, 3> padding{};
};

}  // namespace loopscope::trace
