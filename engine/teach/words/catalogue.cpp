#include "teach/words/catalogue.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/embedded.h"
#include "base/json.h"
#include "base/text.h"
#include "teach/words/chinese_spacing.h"

namespace loopscope::teach {
namespace {

constexpr std::array<Language, 3> kLanguages{{{"en", "English"}, {"zh-Hant", "繁體中文"}, {"fa", "فارسی"}}};

constexpr std::string_view kPhrasesArea = "refusal.";

// Unicode's isolates keep "tick()" from being mirrored or reordered inside a right-to-left sentence.
constexpr char32_t kLeftToRightIsolate = 0x2066;
constexpr char32_t kPopIsolate = 0x2069;

const Argument* findArgument(std::span<const Argument> arguments, std::string_view name) {
  const auto found = std::find_if(arguments.begin(), arguments.end(),
                                  [name](const Argument& argument) { return argument.name == name; });
  return found == arguments.end() ? nullptr : &*found;
}

bool startsSentence(std::string_view pattern, std::size_t offset) {
  return pattern.ends_with('.') && (offset == 0 || pattern.substr(0, offset).ends_with(". "));
}

std::string wordsOfArgument(const Argument& argument, bool isolate, bool capitalise) {
  std::string out;
  if (argument.isCode && isolate) text::appendCodePoint(out, kLeftToRightIsolate);
  out += argument.text;
  if (argument.isCode && isolate) text::appendCodePoint(out, kPopIsolate);
  if (capitalise && !argument.keepsCase && out[0] >= 'a' && out[0] <= 'z') out[0] -= 'a' - 'A';
  return out;
}

std::string fill(std::string_view pattern, std::span<const Argument> arguments, const Catalogue& words) {
  std::string out;
  const bool isChinese = words.language() == "zh-Hant";
  const auto add = [&](std::string_view part) {
    isChinese ? appendSpaced(out, part) : text::append(out, part);
  };
  std::size_t done = 0;
  for (auto open = pattern.find('{'); open != std::string_view::npos; open = pattern.find('{', open + 1)) {
    const std::size_t close = pattern.find('}', open);
    if (close == std::string_view::npos) break;
    const Argument* argument = findArgument(arguments, pattern.substr(open + 1, close - open - 1));
    if (argument == nullptr) continue;
    add(pattern.substr(done, open - done));
    add(wordsOfArgument(*argument, words.isRightToLeft(), startsSentence(pattern, open)));
    done = close + 1;
  }
  add(pattern.substr(done));
  return out;
}

std::string rounded(double value, double steps) {
  return text::number(std::round(value * steps) / steps);
}

}  // namespace

std::span<const Language> languages() {
  return kLanguages;
}

std::string Argument::groupDigits(std::int64_t number) {
  std::string digits = std::to_string(number);
  if (number < 10'000) return digits;  // Line 1234 reads better than line 1,234.
  for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, ",");
  return digits;
}

const Catalogue& Catalogue::english() {
  static const Catalogue kEnglish("en");
  return kEnglish;
}

Catalogue::Catalogue(std::string_view language) : language_("en") {
  for (const Language& known : kLanguages) {
    if (known.tag == language) language_ = language;
  }
  phrases_ = Phrasebook(isRightToLeft());
  if (const auto file = embedded::find(text::concat("strings.", language_, ".json"))) add(*file);
}

void Catalogue::add(std::string_view json) {
  const json::Document document(json);
  for (const auto& [key, value] : document.root().members()) {
    if (key.starts_with(kPhrasesArea)) {
      phrases_.add(key.substr(kPhrasesArea.size()), value.string());
    } else {
      texts_[std::string(key)] = value.string();
    }
  }
}

const std::string* Catalogue::find(std::string_view key) const {
  const auto found = texts_.find(key);
  if (found != texts_.end()) return &found->second;
  if (this == &english()) return nullptr;
  const auto fallback = english().texts_.find(key);
  return fallback == english().texts_.end() ? nullptr : &fallback->second;
}

bool Catalogue::has(std::string_view key) const {
  return find(key) != nullptr || find(text::concat(key, ".other")) != nullptr;
}

std::string Catalogue::text(std::string_view key, Arguments arguments) const {
  return text(key, std::span(arguments.begin(), arguments.size()));
}

std::string Catalogue::text(std::string_view key, std::span<const Argument> arguments) const {
  const std::string* pattern = find(key);
  if (const Argument* count = findArgument(arguments, "count"); pattern == nullptr && count != nullptr) {
    pattern = find(text::concat(key, count->text == "1" ? ".one" : ".other"));
  }
  return pattern == nullptr ? std::string(key) : fill(*pattern, arguments, *this);
}

Argument Catalogue::message(std::string_view placeholder, std::string_view english) const {
  const std::optional<std::string> found = phrases_.find(english);
  Argument argument(placeholder, found ? std::string_view(*found) : english);
  argument.isCode = !found;
  return argument;
}

Translated Catalogue::duration(double ms) const {
  if (ms >= 120'000) return phrase("word.minutes", {{"number", rounded(ms / 60'000, 10)}});
  if (ms >= 10'000) return phrase("word.seconds", {{"number", rounded(ms / 1000, 10)}});
  if (ms >= 100) return phrase("word.ms", {{"number", rounded(ms, 1)}});
  return phrase("word.ms", {{"number", rounded(ms, ms >= 1 ? 10 : 1000)}});
}

Translated Catalogue::list(std::span<const std::string> items) const {
  Translated joined{items.empty() ? "" : items.front()};
  for (std::size_t i = 1; i < items.size(); ++i) {
    joined = phrase(i + 1 == items.size() ? "word.list.last" : "word.list.next",
                    {{"first", joined}, {"second", Translated{items[i]}}});
  }
  return joined;
}

std::string Catalogue::join(std::string first, std::string_view second) const {
  if (!first.empty() && !second.empty() && language_ != "zh-Hant") first += ' ';
  return first.append(second);
}

}  // namespace loopscope::teach
