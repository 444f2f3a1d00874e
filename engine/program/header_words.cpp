#include "program/header_words.h"

#include <cmath>

#include "base/text.h"

namespace loopscope::header {
namespace {

constexpr double kLongestTimeMs = 24 * 60 * 60 * 1000;
constexpr int kMostRepeats = 1000;

}  // namespace

std::vector<std::string_view> words(std::string_view value) {
  std::vector<std::string_view> found = text::split(value, ' ');
  std::erase_if(found, [](std::string_view word) { return word.empty() || word == "ms"; });
  return found;
}

std::optional<int> parseWhole(std::string_view word, int least, int most) {
  const std::optional<double> number = text::parseNumber(word);
  if (!number || *number < least || *number > most || std::floor(*number) != *number) return std::nullopt;
  return static_cast<int>(*number);
}

std::optional<double> parseTime(std::string_view word) {
  if (word.ends_with("ms")) word.remove_suffix(2);
  const std::optional<double> time = text::parseNumber(text::trim(word));
  return time && *time >= 0 && *time <= kLongestTimeMs ? time : std::nullopt;
}

std::vector<double> parseTimes(std::string_view value) {
  const std::vector<std::string_view> parts = words(value);
  const std::size_t size = parts.size();
  if (size % 2 == 0 || size > 5 || (size > 1 && parts[1] != "repeat") || (size > 3 && parts[3] != "every"))
    return {};
  const std::optional<double> first = parseTime(parts[0]);
  const std::optional<int> count = size > 1 ? parseWhole(parts[2], 1, kMostRepeats) : 1;
  const std::optional<double> gap = size > 3 ? parseTime(parts[4]) : 0;
  std::vector<double> times;
  for (int index = 0; first && gap && index < count.value_or(0); ++index)
    times.push_back(*first + index * *gap);
  return times;
}

}  // namespace loopscope::header
