#include "program/written_inputs.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "base/text.h"
#include "program/header_words.h"

namespace loopscope::header {
namespace {

constexpr double kLongestGestureMs = 60'000;
constexpr int kLargestWindow = 4000;

using Parts = std::pair<std::string_view, std::string_view>;

std::optional<Input> inputIf(bool isSound, InputKind kind, Parts parts) {
  if (!isSound) return std::nullopt;
  return Input{kind, 0, std::string(parts.first), std::string(parts.second)};
}

// What stands before the last word, and that word. One in quotes may hold spaces.
Parts splitLastWord(std::string_view value) {
  const std::size_t quote = value.starts_with('"') ? 0 : value.find(" \"");
  const std::size_t start = value.find('"', quote) + 1;
  if (value.ends_with('"') && quote != std::string_view::npos && start < value.size())
    return {text::trim(value.substr(0, quote)), value.substr(start, value.size() - start - 1)};
  const std::size_t last = value.rfind(' ') + 1;
  return {text::trim(value.substr(0, last)), value.substr(last)};
}

// What stands before "to", and what after.
Parts splitAtTo(std::string_view value) {
  if (value.starts_with("to ")) return {{}, text::trim(value.substr(3))};
  const std::size_t to = value.find(" to ");
  if (to == std::string_view::npos) return {value, {}};
  return {text::trim(value.substr(0, to)), text::trim(value.substr(to + 4))};
}

// "120", or "0,120".
bool isDistance(std::string_view word) {
  const std::vector<std::string_view> parts = text::split(word, ',');
  return parts.size() <= 2 && std::ranges::all_of(parts, [](auto part) {
           return text::parseNumber(text::trim(part)).has_value();
         });
}

}  // namespace

std::optional<Way> readWay(std::string_view text) {
  const std::size_t over = text.rfind(" over ");
  Way way{std::string(text::trim(text.substr(0, over))), std::nullopt};
  if (over != std::string_view::npos) {
    way.ms = parseTime(text::trim(text.substr(over + 6)));
    if (!way.ms || *way.ms > kLongestGestureMs) return std::nullopt;
  }
  return way.to.empty() ? std::nullopt : std::optional(way);
}

std::optional<Input> readClick(std::string_view value) {
  return inputIf(!value.empty(), InputKind::Click, {value, {}});
}

std::optional<Input> readDoubleClick(std::string_view value) {
  return inputIf(!value.empty(), InputKind::DoubleClick, {value, {}});
}

std::optional<Input> readMove(std::string_view value) {
  const Parts parts = splitAtTo(value);
  return inputIf(parts.second.empty() ? !value.empty() : readWay(parts.second).has_value(), InputKind::Move,
                 parts);
}

std::optional<Input> readDrag(std::string_view value) {
  const Parts parts = splitAtTo(value);
  return inputIf(!parts.first.empty() && readWay(parts.second), InputKind::Drag, parts);
}

std::optional<Input> readScroll(std::string_view value) {
  const Parts parts = splitAtTo(value);
  const std::optional<Way> way = readWay(parts.second);
  return inputIf(way && isDistance(way->to), InputKind::Scroll, parts);
}

std::optional<Input> readWheel(std::string_view value) {
  const Parts parts = splitLastWord(value);
  return inputIf(isDistance(parts.second), InputKind::Wheel, parts);
}

std::optional<Input> readResize(std::string_view value) {
  const std::string size = readWay(value).value_or(Way()).to;
  const std::vector<std::string_view> sides = text::split(size, 'x');
  const auto isSide = [](auto side) { return parseWhole(text::trim(side), 1, kLargestWindow).has_value(); };
  return inputIf(sides.size() == 2 && std::ranges::all_of(sides, isSide), InputKind::Resize, {{}, value});
}

std::optional<Input> readTyping(std::string_view value) {
  const Parts parts = splitLastWord(value);
  return inputIf(!parts.first.empty() || value.starts_with('"'), InputKind::Type, parts);
}

// A selector that has lost its key is a mistake, and no key's name.
std::optional<Input> readKey(std::string_view value) {
  const Parts parts = splitLastWord(value);
  const bool isSelector = parts.first.empty() && value.size() > 1 && (value[0] == '#' || value[0] == '.');
  return inputIf(!value.empty() && !isSelector, InputKind::Key, parts);
}

std::optional<Input> readTab(std::string_view value) {
  return inputIf(value == "hidden" || value == "visible",
                 value == "hidden" ? InputKind::Hide : InputKind::Show, {});
}

std::optional<Input> readMessage(std::string_view value) {
  const Parts parts = splitLastWord(value);
  if (value.ends_with('"')) return inputIf(!parts.first.empty(), InputKind::Message, parts);
  return inputIf(!parts.first.empty() && parts.second == "close", InputKind::Disconnect, {parts.first, {}});
}

std::optional<Input> readRequest(std::string_view value) {
  return inputIf(value.find('/') != std::string_view::npos, InputKind::Request, {{}, value});
}

std::optional<Input> readStdin(std::string_view value) {
  if (value == "end") return inputIf(true, InputKind::EndOfInput, {});
  const bool isQuoted = value.size() > 1 && value.starts_with('"') && value.ends_with('"');
  return inputIf(true, InputKind::Line, {{}, isQuoted ? value.substr(1, value.size() - 2) : value});
}

}  // namespace loopscope::header
