#include "tutor/search/query.h"

#include <algorithm>
#include <array>
#include <optional>

namespace loopscope::tutor {
namespace {

using QueryWords = std::vector<std::u32string>;

constexpr std::size_t kLongestQuery = 100;
constexpr std::size_t kShortestHalf = 3;
constexpr std::u32string_view kChineseParticles = U"的是和與跟及或在了嗎呢";

// A word is also looked for without one of these.
struct WordEnding {
  std::u32string_view letters;
  std::size_t shortestStem;
};
constexpr std::array<WordEnding, 6> kWordEndings{{
    {U"s", 4},
    {U"ing", 4},
    {U"ed", 4},
    {U"ها", 2},
    {U"های", 2},
    {U"ی", 4},
}};

// A dot in front of a name stays, so `Promise.all` and `.then` are each one word.
QueryWords splitQuery(std::u32string_view query) {
  QueryWords words(1);
  for (std::size_t at = 0; at < query.size(); ++at) {
    const char32_t character = query[at];
    const char32_t next = at + 1 < query.size() ? query[at + 1] : U' ';
    const bool isKept =
        isWordCharacter(character) || (character == '.' && next < 0x80 && isWordCharacter(next));
    const bool changesScript =
        !words.back().empty() && isUnspaced(words.back().back()) != isUnspaced(character);
    if (!isKept || changesScript) words.emplace_back();
    if (isKept) words.back() += character;
  }
  std::erase(words, U"");
  return words;
}

bool isChineseParticle(char32_t character) {
  return kChineseParticles.find(character) != std::u32string_view::npos;
}

// Into as few known words as there can be, each of two characters or more: one alone is in too many others.
// Particles are left out where they can be, since a lesson may join the same words in another way.
std::optional<QueryWords> splitUnspaced(const std::u32string& run, const Vocabulary& isKnown) {
  struct Split {
    std::optional<QueryWords> words;
    std::ptrdiff_t cost = 0;
  };
  std::vector<Split> from(run.size() + 1);
  from.back().words.emplace();
  for (std::size_t start = run.size(); start-- > 0;) {
    Split& best = from[start];
    if (isChineseParticle(run[start])) best = from[start + 1];
    for (std::size_t end = start + 2; end <= run.size(); ++end) {
      const std::u32string word = run.substr(start, end - start);
      if (!isKnown(word)) break;
      const std::ptrdiff_t cost = from[end].cost + 1 + 2 * std::ranges::count_if(word, isChineseParticle);
      if (!from[end].words || (best.words && best.cost < cost)) continue;
      best = {from[end].words, cost};
      best.words->insert(best.words->begin(), word);
    }
  }
  return from.front().words;
}

// A reference writes `Array.prototype.forEach` and `window.setTimeout`, and a program does not.
std::optional<std::u32string> withoutOwner(const std::u32string& word) {
  for (const std::u32string_view owner : {U".prototype.", U"window.", U"globalthis."}) {
    if (const std::size_t at = word.find(owner); at != std::u32string::npos)
      return word.substr(at + owner.size());
  }
  return {};
}

SearchTerm spellingsOf(const std::u32string& word, const Vocabulary& isKnown) {
  SearchTerm spellings{word};
  if (isUnspaced(word.front())) return spellings;
  if (word.find('.') != std::u32string::npos) {
    if (const auto name = withoutOwner(word)) spellings.push_back(*name);
    return spellings;
  }
  for (const auto& [ending, shortestStem] : kWordEndings) {
    if (word.size() >= shortestStem + ending.size() && word.ends_with(ending))
      spellings.push_back(word.substr(0, word.size() - ending.size()));
  }
  if (isKnown(word)) return spellings;
  // "callstack"
  for (std::size_t half = kShortestHalf; half + kShortestHalf <= word.size(); ++half) {
    spellings.push_back(std::u32string(word).insert(half, 1, U' '));
  }
  return spellings;
}

}  // namespace

std::vector<SearchTerm> readQuery(std::string_view query, const Vocabulary& isKnown) {
  QueryWords words;
  for (const std::u32string& word : splitQuery(foldText(query).characters.substr(0, kLongestQuery))) {
    const bool needsSplit = isUnspaced(word.front()) && !isKnown(word);
    const QueryWords parts =
        (needsSplit ? splitUnspaced(word, isKnown) : std::nullopt).value_or(QueryWords{word});
    words.insert(words.end(), parts.begin(), parts.end());
  }
  std::vector<SearchTerm> terms;
  for (std::size_t index = 0; index < words.size(); ++index) {
    terms.push_back(spellingsOf(words[index], isKnown));
    if (index == 0) continue;
    // "micro task", and a Persian compound that was typed with a space.
    const std::u32string joined = words[index - 1] + words[index];
    terms[index - 1].push_back(joined);
    terms[index].push_back(joined);
  }
  return terms;
}

std::size_t findWordStart(const FoldedText& text, const std::u32string& start, std::size_t from) {
  std::size_t at = text.characters.find(start, from);
  while (at != std::u32string::npos && text.edges[at] == WordEdge::None)
    at = text.characters.find(start, at + 1);
  return at;
}

}  // namespace loopscope::tutor
