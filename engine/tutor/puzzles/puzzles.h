// Programs made for practice: each has one legal order, which some wrong belief gets wrong.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "tutor/context.h"

namespace loopscope::tutor {

// @scripts
enum class Topic : std::uint8_t { Stack, Timers, Promises, Await, Events, Node };

inline constexpr int kHighestLevel = 5;

struct PuzzleWish {
  Topic topic = Topic::Stack;
  int level = 1;
  std::uint32_t seed = 0;
  std::vector<std::string> aims;  // Beliefs that the learner has shown, the most pressing first.

  static void fields(auto& self, auto visit) {
    visit("topic", self.topic);
    visit("level", self.level);
    visit("seed", self.seed);
    visit("aims", self.aims);
  }
};

struct Puzzle {
  Topic topic = Topic::Stack;
  int level = 1;
  std::uint32_t seed = 0;
  std::string code;  // One script, with a header comment if it is for Node.
  std::vector<std::string> output;
  std::vector<std::string> beliefs;  // Those that get it wrong.

  static void fields(auto& self, auto visit) {
    visit("topic", self.topic);
    visit("level", self.level);
    visit("seed", self.seed);
    visit("code", self.code);
    visit("output", self.output);
    visit("beliefs", self.beliefs);
  }
};

// A topic, a level and a seed give the same puzzle everywhere. With aims it may move on to a later seed,
// whose puzzle one of them gets wrong, so the next wish should start from the result's seed + 1. The code is
// empty only if the engine runs nothing.
Puzzle findPuzzle(const Context& context, const PuzzleWish& wish);

}  // namespace loopscope::tutor
