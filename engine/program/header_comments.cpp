#include "program/header_comments.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.h"
#include "program/header_words.h"
#include "program/written_inputs.h"

namespace loopscope {
namespace {

using header::parseTime;
using header::parseWhole;
using header::words;

constexpr int kLargestPool = 16;
constexpr int kMostCores = 64;
constexpr int kMostChunks = 1000;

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

template <std::optional<Input> (*kRead)(std::string_view)>
bool readInput(std::string_view value, Program& program) {
  const std::size_t at = value.rfind('@');
  std::optional<Input> input = kRead(text::trim(value.substr(0, at)));
  if (at == std::string_view::npos || !input) return false;
  const std::vector<double> times = header::parseTimes(value.substr(at + 1));
  for (const double time : times) {
    input->time = time;
    program.inputs.push_back(*input);
  }
  return !times.empty();
}

// "500,500,200"
template <typename Item, typename Parse>
bool readList(std::string_view list, Parse parse, std::vector<Item>& items) {
  items.clear();
  for (const std::string_view word : text::split(list, ',')) {
    const std::optional<Item> item = parse(word);
    if (!item) return false;
    items.push_back(*item);
  }
  return true;
}

std::optional<int> parseStatus(std::string_view word) {
  return word == "fail" ? NetworkRule::kFails : parseWhole(word, 200, 599);
}

bool readNetworkSetting(std::string_view setting, std::string_view argument, NetworkRule& rule) {
  if (setting == "latency") return readList(argument, parseTime, rule.latencies);
  if (setting == "status") return readList(argument, parseStatus, rule.statuses);
  if (setting == "chunks") return (rule.chunks = parseWhole(argument, 1, kMostChunks)).has_value();
  const std::optional<double> gap = parseTime(argument);
  rule.chunkGap = gap.value_or(0);
  return setting == "every" && gap && rule.chunks;
}

bool readNetwork(std::string_view value, Program& program) {
  std::string tight(value);
  for (std::size_t gap = 0; (gap = tight.find(", ")) != std::string::npos;) tight.erase(gap + 1, 1);
  const std::vector<std::string_view> parts = words(tight);
  if (parts.size() < 2) return false;
  NetworkRule rule;
  rule.url = parts.front();
  for (std::size_t index = 1; index < parts.size(); ++index) {
    const std::string_view setting = parts[index];
    if (setting == "fail" || setting == "echo") {
      (setting == "fail" ? rule.fails : rule.echoes) = true;
    } else if (++index == parts.size() || !readNetworkSetting(setting, parts[index], rule)) {
      return false;
    }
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

constexpr std::string_view kTimed = "@";

constexpr std::array<Setting, 19> kSettings = {{
    {"host", readHost, "node, or // host: browser", ""},
    {"pool", readPool, "4 (from 1 to 16 threads)", ""},
    {"cores", readCores, "2 (from 1 to 64)", "0123456789"},
    {"click", readInput<header::readClick>, "#button @ 200", ""},
    {"dblclick", readInput<header::readDoubleClick>, "#item @ 200", kTimed},
    {"hover", readInput<header::readMove>, "#menu @ 200", kTimed},
    {"move", readInput<header::readMove>, "10,10 to 200,80 over 300 @ 200", kTimed},
    {"drag", readInput<header::readDrag>, "#box to 200,80 over 300 @ 200", kTimed},
    {"scroll", readInput<header::readScroll>, "#list to 500 over 300 @ 200", kTimed},
    {"wheel", readInput<header::readWheel>, "#list 120 @ 200", kTimed},
    {"resize", readInput<header::readResize>, "320x240 @ 200", kTimed},
    {"type", readInput<header::readTyping>, "#name \"Ada\" @ 200", kTimed},
    {"key", readInput<header::readKey>, "#name Enter @ 200", kTimed},
    {"tab", readInput<header::readTab>, "hidden @ 200, or // tab: visible @ 3000", kTimed},
    {"message", readInput<header::readMessage>, "chat \"Hello\" @ 500, or // message: chat close @ 900",
     kTimed},
    {"request", readInput<header::readRequest>,
     "GET /slow @ 10, or with a repeat of up to 1000, @ 10 repeat 20 every 5", kTimed},
    {"stdin", readInput<header::readStdin>, "\"Ada\" @ 100, or // stdin: end @ 200", kTimed},
    {"network", readNetwork,
     "data.json latency 300 status 404, or with status 500,500,200, chunks 3 every 100, fail or echo", ""},
    {"cost", readCost, "slowSquare 100 ms", "0123456789"},
}};

bool isMeant(const Setting& setting, std::string_view value) {
  const std::size_t sign = value.find_last_of(setting.telltale);
  if (sign == std::string_view::npos) return setting.telltale.empty();
  // Unlike that of an address or of "@media", the "@" of a time has no letter after it.
  const char next = sign + 1 < value.size() ? value[sign + 1] : ' ';
  return setting.telltale != kTimed || std::isalpha(static_cast<unsigned char>(next)) == 0;
}

// Returns the setting that the comment gets wrong, if any.
const Setting* applyComment(std::string_view comment, Program& program) {
  const std::size_t colon = comment.find(':');
  if (colon == std::string_view::npos) return nullptr;
  const std::string_view key = text::trim(comment.substr(0, colon));
  const std::string_view value = text::trim(comment.substr(colon + 1));
  for (const Setting& setting : kSettings) {
    if (key != setting.key || setting.read(value, program)) continue;
    if (isMeant(setting, value)) return &setting;
  }
  return nullptr;
}

std::string howToWrite(const Setting& setting) {
  return text::concat("This \"", setting.key, "\" header comment cannot be read. Write it as // ",
                      setting.key, ": ", setting.example);
}

}  // namespace

std::optional<std::string> applySetting(std::string_view comment, Program& program) {
  const std::string plain = withPlainSpaces(comment);
  std::string_view line = text::trim(plain);
  if (line.starts_with("//")) line.remove_prefix(2);
  const std::size_t colon = line.find(':');
  const std::string_view key = text::trim(line.substr(0, colon));
  const auto setting = std::ranges::find(kSettings, key, &Setting::key);
  if (colon == std::string_view::npos || setting == kSettings.end())
    return text::concat('"', text::trim(line), "\" is no header comment. One is like // click: #go @ 200");
  if (key == "host") program.host.reset();
  if (key == "pool") program.poolSize.reset();
  if (setting->read(text::trim(line.substr(colon + 1)), program)) return std::nullopt;
  return howToWrite(*setting);
}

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
      if (const Setting* wrong = applyComment(line.substr(2), program))
        return HeaderError{howToWrite(*wrong), range};
    } else if (!line.empty() && !line.starts_with("#!")) {
      break;
    }
    range.begin = range.end + breakSize;
    ++range.line;
  }
  return std::nullopt;
}

}  // namespace loopscope
