// Hands out a theme's words, so that no name or message of a puzzle is used for two things.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "tutor/puzzles/dice.h"
#include "tutor/puzzles/themes.h"

namespace loopscope::tutor::puzzles {

// The forms of one entry: {"name", "boilWater"}, {"done", "water boiled"}.
using Forms = std::map<std::string_view, std::string>;

class Cast {
 public:
  explicit Cast(const Theme& theme) : theme_(&theme) {}

  // An entry for a role of the grammar, such as "goal". Empty once the theme has no more.
  Forms take(std::string_view role, Dice& dice);

 private:
  const Theme* theme_;
  std::map<std::string_view, std::vector<std::string_view>> unused_;  // By the theme's field.
};

}  // namespace loopscope::tutor::puzzles
