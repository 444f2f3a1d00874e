// The numbers and words that header comments are made of.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace loopscope::header {

// Without any separate "ms".
std::vector<std::string_view> words(std::string_view value);

std::optional<int> parseWhole(std::string_view word, int least, int most);

// "200" or "200ms".
std::optional<double> parseTime(std::string_view word);

// "20", "20 repeat 5" or "20 repeat 5 every 10". Empty if it is none of them.
std::vector<double> parseTimes(std::string_view value);

}  // namespace loopscope::header
