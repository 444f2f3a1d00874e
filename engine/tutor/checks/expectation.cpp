#include "tutor/checks/expectation.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <cmath>
#include <string_view>
#include <utility>

#include "base/text.h"

namespace loopscope::tutor {
namespace {

// A sentence as "prints $ # time", with what each $ and # stood for.
struct Wanted {
  std::vector<std::string> words;
  std::vector<std::string> texts;
  std::vector<double> numbers;
};

constexpr std::array<std::pair<std::string_view, std::string_view>, 10> kSameWords{{
    {"once", "1 time"},
    {"twice", "2 time"},
    {"one", "1"},
    {"two", "2"},
    {"three", "3"},
    {"times", "time"},
    {"requests", "request"},
    {"frames", "frame"},
    {"tasks", "task"},
    {"response", "reply"},
}};

void addWord(std::string_view word, Wanted& wanted) {
  const auto same = std::ranges::find(kSameWords, word, &decltype(kSameWords)::value_type::first);
  const bool followsAt = !wanted.words.empty() && wanted.words.back() == "at";
  if (same != kSameWords.end() && !(followsAt && word == "once")) {
    for (const std::string_view part : text::split(same->second, ' ')) addWord(part, wanted);
    return;
  }
  const bool hasUnit = word.size() > 2 && word.ends_with("ms");
  const std::optional<double> number = text::parseNumber(word.substr(0, word.size() - (hasUnit ? 2 : 0)));
  if (number && *number >= 0) {
    wanted.numbers.push_back(*number);
    wanted.words.emplace_back(hasUnit ? "# ms" : "#");
  } else if (!word.empty()) {
    wanted.words.emplace_back(word);
  }
}

void addText(std::string_view quoted, Wanted& wanted) {
  wanted.words.emplace_back("$");
  wanted.texts.emplace_back(quoted);
}

void addWords(std::string_view prose, Wanted& wanted) {
  std::string word;
  const auto endWord = [&] {
    if (word.ends_with('.')) word.pop_back();
    // These two stand for a text and a number.
    addWord(word == "$" || word == "#" ? "?" : word, wanted);
    word.clear();
  };
  for (std::size_t offset = 0; offset < prose.size();) {
    const char32_t character = text::nextCodePoint(prose, offset);
    const std::size_t closing = character == '"' ? prose.find('"', offset) : std::string_view::npos;
    if (closing != std::string_view::npos) {
      endWord();
      addText(prose.substr(offset, closing - offset), wanted);
      offset = closing + 1;
    } else if (character <= ' ' || character == 0xA0 || character == 0x202F) {
      endWord();
    } else {
      text::appendCodePoint(word, character < 0x80 ? std::tolower(static_cast<int>(character)) : character);
    }
  }
  endWord();
}

// What the form's number is.
enum class Amount : std::uint8_t { None, Ms, Exactly, AtMost, AtLeast, Some, Never };

struct Form {
  std::string_view words;
  Expectation::Kind kind;
  Amount amount;
};

constexpr auto kForms = [] {
  using enum Expectation::Kind;
  using enum Amount;
  return std::to_array<Form>({
      {"prints nothing", Output, None},
      {"prints $", Prints, Some},
      {"never prints $", Prints, Never},
      {"does not print $", Prints, Never},
      {"prints $ # time", Prints, Exactly},
      {"prints $ exactly # time", Prints, Exactly},
      {"prints $ at most # time", Prints, AtMost},
      {"prints $ at least # time", Prints, AtLeast},
      {"prints $ before $", PrintsInOrder, None},
      {"prints $ at # ms", PrintsAt, Ms},
      {"prints $ by # ms", PrintsBy, Ms},
      {"prints $ after # ms", PrintsAfter, Ms},
      {"no task over # ms", ShortTasks, Ms},
      {"no dropped frame", NoDroppedFrame, None},
      {"at most # request at once", RequestsAtOnce, AtMost},
      {"at most # request to $ at once", RequestsAtOnce, AtMost},
      {"no request", Requests, Never},
      {"no request to $", Requests, Never},
      {"# request", Requests, Exactly},
      {"# request to $", Requests, Exactly},
      {"exactly # request", Requests, Exactly},
      {"exactly # request to $", Requests, Exactly},
      {"at most # request", Requests, AtMost},
      {"at most # request to $", Requests, AtMost},
      {"at least # request", Requests, AtLeast},
      {"at least # request to $", Requests, AtLeast},
      {"a reply within # ms", Reply, Ms},
      {"a reply to $ within # ms", Reply, Ms},
      {"$ shows $", Shows, None},
      {"$ shows nothing", Shows, None},
      {"in every legal order", EveryOrder, None},
  });
}();

}  // namespace

std::optional<Expectation> readExpectation(const teach::Block& block) {
  constexpr double kMostCounted = 1e9;
  Wanted wanted;
  for (const teach::TextRun& run : block.runs)
    run.isCode&& block.runs.size() > 1 ? addText(run.text, wanted) : addWords(run.text, wanted);
  const auto form = std::ranges::find(kForms, text::join(wanted.words, " "), &Form::words);
  if (form == kForms.end()) return std::nullopt;

  wanted.texts.resize(2);
  Expectation read{
      .kind = form->kind, .subject = wanted.texts[0], .other = wanted.texts[1], .line = block.line};
  const double number = wanted.numbers.empty() ? 0 : wanted.numbers.front();
  if (form->amount == Amount::Ms) {
    read.ms = number;
    return read;
  }
  if (std::floor(number) != number || number > kMostCounted) return std::nullopt;
  const auto count = static_cast<std::size_t>(number);
  if (form->amount == Amount::Some) read.least = 1;
  if (form->amount == Amount::Exactly || form->amount == Amount::AtLeast) read.least = count;
  if (form->amount == Amount::Exactly || form->amount == Amount::AtMost || form->amount == Amount::Never)
    read.most = count;
  return read;
}

}  // namespace loopscope::tutor
