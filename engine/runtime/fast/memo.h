// The results of a region's pure procedures, each with all that its call counted.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "runtime/fast/region.h"

namespace loopscope::runtime::fast {

class Memo {
 public:
  static constexpr std::size_t kMostArguments = 4;  // With `this`.

  struct Key {
    std::uint64_t procedure = 0;  // Never 0, which is where a region starts.
    std::array<std::uint64_t, kMostArguments> arguments{};

    bool operator==(const Key&) const = default;
  };
  struct Call {
    Key key;
    Value result = 0;
    Tally counts;
    std::int64_t depth = 0;  // How many calls deep it went.
    std::uint32_t generation = 0;
  };

  // None if an argument is an object or a string, whose address may later be another's.
  static std::optional<Key> keyOf(std::uint32_t procedure, std::span<const Value> arguments);
  const Call* find(const Key& key);
  void add(const Call& call) { (slotOf(call.key) = call).generation = generation_; }

  // The results hold only as long as the outer variables that the procedures can read stay as they are.
  void checkInputs(const Region& region, std::span<const Value> registers);
  // It has been asked often, and mostly in vain.
  bool isUseless() const { return misses_ > kMissesToJudge && hits_ < misses_ / 8; }

 private:
  static constexpr std::uint64_t kMissesToJudge = 50'000;

  Call& slotOf(const Key& key);

  std::vector<Call> calls_;
  std::vector<std::uint64_t> inputs_;
  std::uint32_t generation_ = 0;
  std::uint64_t hits_ = 0;
  std::uint64_t misses_ = 0;
};

}  // namespace loopscope::runtime::fast
