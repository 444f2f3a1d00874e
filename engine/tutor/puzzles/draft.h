// Writes a candidate for a puzzle from the grammar and a theme. Nothing is run here.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tutor/puzzles/dice.h"
#include "tutor/puzzles/grammar/grammar.h"
#include "tutor/puzzles/puzzles.h"

namespace loopscope::tutor::puzzles {

struct Range {
  std::size_t least = 0;
  std::size_t most = 0;

  bool holds(std::size_t count) const { return count >= least && count <= most; }
};

// What a level allows.
struct Size {
  Range scenes;
  Range asides;
  std::size_t nestings = 0;
  Range lines;
  Range printed;
};

const Size& sizeOf(int level);
Rules rulesOf(Topic topic);

struct Draft {
  std::string code;
  std::vector<const Rule*> rules;  // Those that wrote it.

  bool plants(std::string_view belief) const;
};

// Empty if what the dice gave does not fit the level.
std::optional<Draft> writeDraft(Topic topic, int level, Dice& dice);

// Whether any rule of the topic, up to that level, is meant to catch the belief.
bool canPlant(Topic topic, int level, std::string_view belief);

}  // namespace loopscope::tutor::puzzles
