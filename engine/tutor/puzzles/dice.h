// Random numbers that are the same with every compiler and on every platform, as those of <random> are not.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace loopscope::tutor::puzzles {

// SplitMix64. Roll at most once in an expression: compilers evaluate operands in different orders.
class Dice {
 public:
  explicit Dice(std::uint64_t seed) : state_(seed) {}

  std::size_t below(std::size_t count) {
    std::uint64_t bits = state_ += 0x9E3779B97F4A7C15U;
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
    return static_cast<std::size_t>((bits ^ (bits >> 31U)) % std::uint64_t{count});
  }

  bool oneIn(std::size_t count) { return below(count) == 0; }

  template <typename T>
  T pick(const std::vector<T>& items) {
    return items[below(items.size())];
  }

  // Picks one, and removes it.
  template <typename T>
  T take(std::vector<T>& items) {
    std::swap(items[below(items.size())], items.back());
    T item = std::move(items.back());
    items.pop_back();
    return item;
  }

 private:
  std::uint64_t state_;
};

}  // namespace loopscope::tutor::puzzles
