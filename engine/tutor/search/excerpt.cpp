#include "tutor/search/excerpt.h"

#include <algorithm>

namespace loopscope::tutor {
namespace {

// In the widths of Latin letters. A Chinese character takes two.
constexpr std::size_t kExcerptWidth = 110;
constexpr std::size_t kWidthBeforeMatch = 36;

std::size_t widthOfCharacter(char32_t character) {
  return isUnspaced(character) ? 2 : 1;
}

std::vector<bool> matchedCharacters(const FoldedText& folded, std::span<const SearchTerm> terms) {
  std::vector<bool> isMatched(folded.characters.size());
  for (const SearchTerm& term : terms) {
    for (const std::u32string& spelling : term) {
      for (std::size_t at = 0; (at = findWordStart(folded, spelling, at)) != std::u32string::npos; ++at) {
        std::fill_n(isMatched.begin() + static_cast<std::ptrdiff_t>(at), spelling.size(), true);
      }
    }
  }
  return isMatched;
}

bool canCutBefore(const std::u32string& characters, std::size_t at) {
  return at == 0 || at == characters.size() || characters[at - 1] == ' ' || isUnspaced(characters[at]);
}

std::size_t startOfExcerpt(const std::u32string& characters, std::size_t firstMatch) {
  std::size_t widthAfter = 0;
  for (std::size_t at = firstMatch; at < characters.size(); ++at)
    widthAfter += widthOfCharacter(characters[at]);
  const std::size_t room = std::max(kWidthBeforeMatch, kExcerptWidth - std::min(widthAfter, kExcerptWidth));
  std::size_t start = firstMatch;
  for (std::size_t width = 0; start > 0 && width < room;) width += widthOfCharacter(characters[--start]);
  while (start < firstMatch && !canCutBefore(characters, start)) ++start;
  return start;
}

std::size_t endOfExcerpt(const std::u32string& characters, std::size_t start, std::size_t firstMatch) {
  std::size_t most = start;
  for (std::size_t width = 0; most < characters.size() && width <= kExcerptWidth;)
    width += widthOfCharacter(characters[most++]);
  std::size_t end = most;
  while (end > firstMatch && !canCutBefore(characters, end)) --end;
  if (end <= firstMatch) return most;
  return characters[end - 1] == ' ' ? end - 1 : end;
}

bool endsInsideIsolate(std::string_view text) {
  const std::size_t start = text.rfind(kIsolateStart);
  return start != std::string_view::npos && text.find(kIsolateEnd, start) == std::string_view::npos;
}

}  // namespace

std::string Excerpt::text() const {
  std::string whole;
  for (const ExcerptPiece& piece : pieces) whole += piece.text;
  return whole;
}

Excerpt excerptOf(std::string_view text, const FoldedText& folded, std::span<const SearchTerm> terms) {
  const std::vector<bool> isMatched = matchedCharacters(folded, terms);
  const auto found = std::find(isMatched.begin(), isMatched.end(), true);
  const auto firstMatch = found == isMatched.end() ? 0 : static_cast<std::size_t>(found - isMatched.begin());
  const std::size_t start = startOfExcerpt(folded.characters, firstMatch);
  const std::size_t end = endOfExcerpt(folded.characters, start, firstMatch);

  Excerpt excerpt{.isRightToLeft = hasRightToLeftScript(text)};
  const auto add = [&](std::string_view part, bool isMatch) {
    if (excerpt.pieces.empty() || excerpt.pieces.back().isMatch != isMatch)
      excerpt.pieces.push_back({"", isMatch});
    excerpt.pieces.back().text += part;
  };
  if (start > 0) add("…", false);
  if (endsInsideIsolate(text.substr(0, folded.offsets[start]))) add(kIsolateStart, false);
  for (std::size_t at = start; at < end; ++at) {
    add(text.substr(folded.offsets[at], folded.offsets[at + 1] - folded.offsets[at]), isMatched[at]);
  }
  if (endsInsideIsolate(text.substr(0, folded.offsets[end]))) add(kIsolateEnd, false);
  if (end < folded.characters.size()) add("…", false);
  return excerpt;
}

}  // namespace loopscope::tutor
