// The words of the stories. A theme's deeds have no natural order, so the story does not tell the answer.
#pragma once

#include <span>
#include <string_view>

namespace loopscope::tutor::puzzles {

// Each field lists entries between commas. A verb that is not regular is written "chop/chopping/chopped".
struct Theme {
  std::string_view goals;    // "make soup": what several deeds are part of.
  std::string_view deeds;    // "boil water"
  std::string_view remarks;  // "doorbell rings": what simply happens.
  std::string_view mishaps;  // "out of salt"
  std::string_view lists;    // A verb, an item, its plural, and three of them.
  std::string_view sources;  // What sends events, and two of its events.
  std::string_view pages;    // An element, its child, and a button in that.
  std::string_view tallies;  // What is counted or numbered, and its plural.
};

std::span<const Theme> themes();

}  // namespace loopscope::tutor::puzzles
