// The machine that regions run on. Generated code knows where its fields are.
#pragma once

#include <array>
#include <cstdint>

#include "runtime/fast/region.h"

namespace loopscope::runtime::fast {

// Code pauses at the first commit past this effort, which is a fraction of a millisecond, or past half of
// the journal. It gives up past the second, and Duktape then runs the outer loop or call by itself.
inline constexpr std::int64_t kEffortPerSlice = 1 << 20;
inline constexpr std::int64_t kMostEffort = 1 << 22;
inline constexpr std::size_t kJournalSize = 1 << 15;

// Where the elements are of the list that one instruction met last. No list moves while a slice is open.
struct LastList {
  std::uint64_t bits = kFailedBits;
  std::uint64_t start = 0;
  std::uint64_t capacity = 0;
};
inline constexpr std::size_t kLastLists = 24;

struct State {
  duk_fast_journal journal{};
  duk_fast_change* journalHalf = nullptr;
  Tally tally;
  std::int64_t depthLeft = 0;
  std::uint32_t coldSite = 0;
  Exit exit = Exit::Failed;  // Generated code leaves it so if a guard fails.

  // As of the last commit.
  duk_fast_change* committedChanges = nullptr;
  Tally committed;
  std::int64_t iterations = 0;
  std::array<Value, kSharedRegisters> kept{};

  std::array<Value, kRegisters> registers{};
  std::array<LastList, kLastLists> lastLists{};  // For generated code.

  [[gnu::always_inline]] void commit(const Region& region) {
    for (const Register written : region.written) kept[written] = registers[written];
    committed = tally;
    committedChanges = journal.next;
  }
  bool isFull() const { return tally.effort > kEffortPerSlice || journal.next > journalHalf; }
};

}  // namespace loopscope::runtime::fast
