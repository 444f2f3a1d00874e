#include "teach/words/phrasebook.h"

#include <span>
#include <utility>

#include "teach/words/chinese_spacing.h"

namespace loopscope::teach {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;

// A program's own text can be in a gap, and may repeat a phrase's words so often that the readings are
// countless.
constexpr int kMostTriedGaps = 2000;
constexpr int kDeepestGap = 6;

// A phrase, cut at its first gap. With no gap, it is all `before`.
struct PhraseCut {
  std::string_view before;
  std::string_view gap;
  std::string_view after;

  bool isQuoted() const {
    const bool isPlain = !before.empty() && std::string_view("\"'`").find(before.back()) != kNowhere;
    return isPlain ? after.starts_with(before.back()) : before.ends_with("“");
  }
};

PhraseCut cutAtGap(std::string_view phrase) {
  constexpr std::string_view kLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";
  for (std::size_t open = phrase.find('{'); open != kNowhere; open = phrase.find('{', open + 1)) {
    const std::size_t close = phrase.find_first_not_of(kLetters, open + 1);
    if (close != kNowhere && close > open + 1 && phrase[close] == '}')
      return {phrase.substr(0, open), phrase.substr(open, close + 1 - open), phrase.substr(close + 1)};
  }
  return {.before = phrase};
}

class PhraseSearch {
 public:
  // `known` counts the bytes of the English that phrases account for. With none, `text` is code.
  struct Reading {
    std::string text;
    std::size_t known = 0;
  };

  PhraseSearch(std::span<const Phrasebook::Phrase> phrases, bool isolates)
      : phrases_(phrases), isolates_(isolates) {}

  Reading read(std::string_view english, int depth = 0) {
    Reading best{std::string(english)};
    if (depth > kDeepestGap) return best;
    for (const Phrasebook::Phrase& phrase : phrases_)
      match(phrase.english, english, {phrase.translation, english.size(), depth, &best}, nullptr);
    return best;
  }

 private:
  struct Goal {
    std::string_view translation;
    std::size_t size;  // Of the whole English.
    int depth;
    Reading* best;
  };

  // The gaps that are filled so far, the last one first.
  struct Filled {
    std::string_view gap;
    std::string_view content;
    bool isQuoted;
    const Filled* earlier;
  };

  static const Filled* findGap(const Filled* filled, std::string_view gap) {
    while (filled != nullptr && filled->gap != gap) filled = filled->earlier;
    return filled;
  }

  // Tries every way in which the rest of a phrase fits the rest of the text.
  void match(std::string_view phrase, std::string_view text, const Goal& goal, const Filled* filled) {
    if (!phrase.starts_with('{') && phrase.substr(0, 1) != text.substr(0, 1)) return;
    const PhraseCut cut = cutAtGap(phrase);
    if (!text.starts_with(cut.before)) return;
    text.remove_prefix(cut.before.size());
    if (cut.gap.empty()) {
      if (text.empty()) consider(goal, filled);
      return;
    }
    const Filled* same = findGap(filled, cut.gap);
    const std::string_view next = cutAtGap(cut.after).before;
    std::size_t end = cut.after.empty() ? text.size() : text.find(next);
    for (; end != kNowhere && --triesLeft_ > 0; end = text.find(next, end + 1)) {
      const Filled gap{cut.gap, text.substr(0, end), cut.isQuoted(), filled};
      if (end < goal.size && (same == nullptr || same->content == gap.content))
        match(cut.after, text.substr(end), goal, &gap);
    }
  }

  void consider(const Goal& goal, const Filled* filled) {
    Reading whole{"", goal.size};
    for (const Filled* gap = filled; gap != nullptr; gap = gap->earlier) whole.known -= gap->content.size();
    for (PhraseCut cut{.after = goal.translation}; !cut.after.empty();) {
      cut = cutAtGap(cut.after);
      appendSpaced(whole.text, cut.before);
      const Filled* gap = findGap(filled, cut.gap);
      const std::string_view content = gap == nullptr ? cut.gap : gap->content;
      if (content.empty()) continue;
      const bool isLookedUp = gap != nullptr && !gap->isQuoted;
      const Reading inner = isLookedUp ? read(content, goal.depth + 1) : Reading{std::string(content)};
      whole.known += inner.known;
      const bool isolates = isolates_ && inner.known == 0;
      if (isolates) whole.text += "\u2066";
      appendSpaced(whole.text, inner.text);
      if (isolates) whole.text += "\u2069";
    }
    if (whole.known > goal.best->known) *goal.best = std::move(whole);
  }

  std::span<const Phrasebook::Phrase> phrases_;
  bool isolates_;
  int triesLeft_ = kMostTriedGaps;
};

}  // namespace

void Phrasebook::add(std::string_view english, std::string_view translation) {
  phrases_.push_back({std::string(english), std::string(translation)});
}

std::optional<std::string> Phrasebook::find(std::string_view english) const {
  PhraseSearch::Reading reading = PhraseSearch(phrases_, isRightToLeft_).read(english);
  if (reading.known == 0) return std::nullopt;
  return std::move(reading.text);
}

std::string Phrasebook::translate(std::string_view english) const {
  return PhraseSearch(phrases_, isRightToLeft_).read(english).text;
}

}  // namespace loopscope::teach
