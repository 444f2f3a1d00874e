// Shuffles a question's options, the same way on every machine.
#pragma once

#include <cstddef>
#include <cstdint>
#include <random>
#include <string_view>
#include <utility>
#include <vector>

namespace loopscope::tutor::questions {

// std::hash and std::shuffle differ between libraries.
class Shuffler {
 public:
  // Each program has its own seed, so that no place is the usual one for a right answer.
  explicit Shuffler(std::string_view seed) : random_(fnv1a(seed)) {}

  std::size_t below(std::size_t limit) { return random_() % limit; }

  template <typename Item>
  void shuffle(std::vector<Item>& items) {
    for (std::size_t left = items.size(); left > 1; --left) std::swap(items[left - 1], items[below(left)]);
  }

  // Some tiles are a hint however they lie, such as three that are alike. So it gives up in the end.
  template <typename Item, typename Test>
  bool shuffleUntil(std::vector<Item>& items, Test isGood) {
    constexpr int kMostTries = 64;
    for (int tries = 0; tries < kMostTries; ++tries) {
      shuffle(items);
      if (isGood(items)) return true;
    }
    return false;
  }

 private:
  static std::uint32_t fnv1a(std::string_view text) {
    std::uint64_t hash = 2166136261U;
    for (const unsigned char byte : text) hash = ((hash ^ byte) * 16777619U) & UINT32_MAX;
    return static_cast<std::uint32_t>(hash);
  }

  std::mt19937 random_;
};

// Whether reading the tiles from left to right, and skipping some, gives the answer.
template <typename Item>
bool spellsOut(const std::vector<Item>& tiles, const std::vector<Item>& answer) {
  std::size_t found = 0;
  for (const Item& tile : tiles) {
    if (found < answer.size() && tile == answer[found]) ++found;
  }
  return found == answer.size();
}

}  // namespace loopscope::tutor::questions
