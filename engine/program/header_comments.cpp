#include "program/header_comments.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <string_view>
#include <vector>

#include "base/text.h"

namespace loopscope {
namespace {

constexpr double kLongestTimeMs = 24 * 60 * 60 * 1000;
constexpr int kLargestPool = 16;
constexpr int kMostCores = 64;
constexpr int kMostRepeats = 1000;

// Text pasted from a slide or saved by Notepad holds spaces that only look like spaces.
std::string withPlainSpaces(std::string_view line) {
  std::string plain;
  for (std::size_t offset = 0; offset < line.size();) {
    const char32_t character = text::nextCodePoint(line, offset);
    const bool isSpace = character == '\t' || character == 0xA0 || character == 0x202F || character == 0xFEFF;
    text::appendCodePoint(plain, isSpace ? U' ' : character);
  }
  return plain;
}

// "200" or "200ms". A separate "ms" is dropped by words().
std::optional<double> parseTime(std::string_view word) {
  if (word.ends_with("ms")) word.remove_suffix(2);
  const std::optional<double> time = text::parseNumber(text::trim(word));
  return time && *time >= 0 && *time <= kLongestTimeMs ? time : std::nullopt;
}

std::optional<int> parseWhole(std::string_view word, int least, int most) {
  const std::optional<double> number = text::parseNumber(word);
  if (!number || *number < least || *number > most || std::floor(*number) != *number) return std::nullopt;
  return static_cast<int>(*number);
}

std::vector<std::string_view> words(std::string_view value) {
  std::vector<std::string_view> found = text::split(value, ' ');
  std::erase_if(found, [](std::string_view word) { return word.empty() || word == "ms"; });
  return found;
}

bool readHost(std::string_view value, Program& program) {
  const auto host = enums::named<trace::Host>(value);
  if (!program.host) program.host = host;
  return host.has_value();
}

bool readPool(std::string_view value, Program& program) {
  const std::optional<int> size = parseWhole(value, 1, kLargestPool);
  if (size && !program.poolSize) program.poolSize = size;
  return size.has_value();
}

bool readCores(std::string_view value, Program& program) {
  const std::optional<int> count = parseWhole(value, 1, kMostCores);
  if (count) program.cores = static_cast<std::uint32_t>(*count);
  return count.has_value();
}

template <InputKind kKind>
bool readInput(std::string_view value, Program& program) {
  const std::size_t at = value.rfind('@');
  if (at == std::string_view::npos) return false;
  const std::optional<double> time = parseTime(value.substr(at + 1));
  std::string_view target = text::trim(value.substr(0, at));
  std::string_view typed;
  if (kKind != InputKind::Click) {
    const bool isQuoted = target.size() > 1 && target.ends_with('"');
    const std::size_t gap = isQuoted ? target.find(" \"") : target.rfind(' ');
    if (gap == std::string_view::npos || (isQuoted && gap + 3 > target.size())) return false;
    typed = isQuoted ? target.substr(gap + 2, target.size() - gap - 3) : target.substr(gap + 1);
    target = text::trim(target.substr(0, gap));
  }
  if (!time || target.empty()) return false;
  program.inputs.push_back({kKind, *time, std::string(target), std::string(typed)});
  return true;
}

// "20", "20 repeat 5" or "20 repeat 5 every 10".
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

bool readRequest(std::string_view value, Program& program) {
  const std::size_t at = value.rfind('@');
  const std::string_view line = text::trim(value.substr(0, at));
  if (at == std::string_view::npos || line.find('/') == std::string_view::npos) return false;
  const std::vector<double> times = parseTimes(value.substr(at + 1));
  for (const double time : times) program.inputs.push_back({InputKind::Request, time, {}, std::string(line)});
  return !times.empty();
}

bool readStdin(std::string_view value, Program& program) {
  const std::size_t at = value.rfind('@');
  if (at == std::string_view::npos) return false;
  std::string_view line = text::trim(value.substr(0, at));
  const InputKind kind = line == "end" ? InputKind::EndOfInput : InputKind::Line;
  if (line.size() > 1 && line.starts_with('"') && line.ends_with('"')) line = line.substr(1, line.size() - 2);
  const std::vector<double> times = parseTimes(value.substr(at + 1));
  for (const double time : times)
    program.inputs.push_back({kind, time, {}, std::string(kind == InputKind::Line ? line : "")});
  return !times.empty();
}

bool readNetwork(std::string_view value, Program& program) {
  const std::vector<std::string_view> parts = words(value);
  if (parts.size() < 2) return false;
  NetworkRule rule;
  rule.url = parts.front();
  for (std::size_t index = 1; index < parts.size(); ++index) {
    const std::string_view setting = parts[index];
    const std::string_view argument = index + 1 < parts.size() ? parts[index + 1] : "";
    if (setting == "fail") {
      rule.fails = true;
      continue;
    }
    if (setting == "latency" && parseTime(argument)) {
      rule.latency = parseTime(argument);
    } else if (setting == "status" && parseWhole(argument, 200, 599)) {
      rule.status = parseWhole(argument, 200, 599);
    } else {
      return false;
    }
    ++index;
  }
  program.network.push_back(rule);
  return true;
}

bool readCost(std::string_view value, Program& program) {
  const std::vector<std::string_view> parts = words(value);
  if (parts.empty() || parts.size() > 2) return false;
  const std::optional<double> time = parseTime(parts.back());
  if (time) program.costs.push_back({std::string(parts.size() == 2 ? parts.front() : ""), *time});
  return time.has_value();
}

struct Setting {
  std::string_view key;
  bool (*read)(std::string_view value, Program& program);
  std::string_view example;
  // Ordinary comments also start with some keys ("type: module", "cost: O(n)"). Such a comment counts
  // as a setting only if it holds one of these characters.
  std::string_view telltale;
};

constexpr std::array<Setting, 10> kSettings = {{
    {"host", readHost, "node, or // host: browser", ""},
    {"pool", readPool, "4 (from 1 to 16 threads)", ""},
    {"cores", readCores, "2 (from 1 to 64)", "0123456789"},
    {"click", readInput<InputKind::Click>, "#button @ 200", ""},
    {"type", readInput<InputKind::Type>, "#name \"Ada\" @ 200", "@"},
    {"key", readInput<InputKind::Key>, "#name Enter @ 200", "@"},
    {"request", readRequest, "GET /slow @ 10, or with a repeat of up to 1000, @ 10 repeat 20 every 5", "@"},
    {"stdin", readStdin, "\"Ada\" @ 100, or // stdin: end @ 200", "@"},
    {"network", readNetwork, "data.json latency 300 status 404, or // network: data.json fail", ""},
    {"cost", readCost, "slowSquare 100 ms", "0123456789"},
}};

// Returns the setting that the comment gets wrong, if any.
const Setting* applyComment(std::string_view comment, Program& program) {
  const std::size_t colon = comment.find(':');
  if (colon == std::string_view::npos) return nullptr;
  const std::string_view key = text::trim(comment.substr(0, colon));
  const std::string_view value = text::trim(comment.substr(colon + 1));
  for (const Setting& setting : kSettings) {
    if (key != setting.key || setting.read(value, program)) continue;
    const bool isMeant =
        setting.telltale.empty() || value.find_first_of(setting.telltale) != std::string::npos;
    if (isMeant) return &setting;
  }
  return nullptr;
}

}  // namespace

std::optional<HeaderError> applyHeaderComments(Program& program) {
  trace::Range range{.line = 1, .column = 1};
  std::string_view rest = program.code;
  while (!rest.empty()) {
    const std::string_view rawLine = rest.substr(0, rest.find_first_of("\r\n"));
    const std::uint32_t breakSize = rest.substr(rawLine.size()).starts_with("\r\n") ? 2 : 1;
    rest.remove_prefix(std::min(rest.size(), rawLine.size() + breakSize));
    range.end = range.begin + static_cast<std::uint32_t>(text::utf16Length(rawLine));

    const std::string plain = withPlainSpaces(rawLine);
    const std::string_view line = text::trim(plain);
    if (line.starts_with("//")) {
      if (const Setting* wrong = applyComment(line.substr(2), program)) {
        return HeaderError{
            text::concat("This \"", wrong->key, "\" header comment cannot be read. Write it as // ",
                         wrong->key, ": ", wrong->example),
            range};
      }
    } else if (!line.empty() && !line.starts_with("#!")) {
      break;
    }
    range.begin = range.end + breakSize;
    ++range.line;
  }
  return std::nullopt;
}

}  // namespace loopscope
