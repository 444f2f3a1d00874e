#include "tutor/search/search.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "base/text.h"

namespace loopscope::tutor {
namespace {

// All the others together stay under one field's points.
constexpr int kPointsOfField = 100;
constexpr int kPointsOfWordStart = 25;
constexpr int kPointsOfWordEnd = 25;
constexpr int kPointsOfTypedSpelling = 15;
constexpr int kMostPointsOfMentions = 30;

// A lesson that speaks of an API is more about it than one that only calls it.
constexpr int kPointsOfMentionInProse = 3;

// 0 if the text lacks the term.
int pointsOfBestMatch(const FoldedText& text, const SearchTerm& term) {
  int best = 0;
  for (const std::u32string& spelling : term) {
    for (std::size_t at = 0; (at = findWordStart(text, spelling, at)) != std::u32string::npos; ++at) {
      best = std::max(best, 1 + (text.edges[at] == WordEdge::Outer ? kPointsOfWordStart : 0) +
                                (text.edges[at + spelling.size()] == WordEdge::Outer ? kPointsOfWordEnd : 0) +
                                (&spelling == &term.front() ? kPointsOfTypedSpelling : 0));
    }
  }
  return best;
}

// The words side by side, as in "task queue".
SearchTerm phraseOf(std::span<const SearchTerm> terms) {
  std::u32string phrase;
  for (const SearchTerm& term : terms) phrase += (phrase.empty() ? U"" : U" ") + term.front();
  return {phrase};
}

}  // namespace

void LessonSearch::Entry::add(Field field, bool isOriginal, std::string_view text) {
  if (!text.empty()) passages.push_back({field, isOriginal, std::string(text), foldText(text)});
}

void LessonSearch::Entry::add(const LessonWords& words, bool isOriginal) {
  add(Field::Title, isOriginal, words.title);
  add(Field::Title, isOriginal, words.heading);
  add(Field::Chapter, isOriginal, words.chapter);
  add(Field::Goal, isOriginal, words.goal);
  for (const std::string& paragraph : words.text) add(Field::Text, isOriginal, paragraph);
  for (const std::string& paragraph : words.hidden) add(Field::Hidden, isOriginal, paragraph);
}

int LessonSearch::Entry::score(const SearchTerm& term) const {
  int best = 0;
  int mentions = 0;
  for (const Passage& passage : passages) {
    const int points = pointsOfBestMatch(passage.folded, term);
    if (points == 0) continue;
    best = std::max(best, static_cast<int>(passage.field) * kPointsOfField + points);
    mentions += passage.field == Field::Code ? 1 : kPointsOfMentionInProse;
  }
  return best + std::min(mentions, kMostPointsOfMentions);
}

// The one with most of the words that the hit's title lacks. If none has any, that is the goal.
const LessonSearch::Passage* LessonSearch::Entry::passageToQuote(std::span<const SearchTerm> terms) const {
  const FoldedText title = foldText(hit.title);
  const auto merit = [&](const Passage& passage) {
    const auto isNews = [&](const SearchTerm& term) {
      return pointsOfBestMatch(title, term) == 0 && pointsOfBestMatch(passage.folded, term) > 0;
    };
    const auto news = std::ranges::count_if(terms, isNews);
    const bool hasPhrase = news > 0 && pointsOfBestMatch(passage.folded, phraseOf(terms)) > 0;
    return std::tuple(news, hasPhrase, !passage.isOriginal, passage.field == Field::Goal,
                      passage.field == Field::Text);
  };
  const Passage* best = nullptr;
  for (const Passage& passage : passages) {
    const bool isQuotable =
        passage.field != Field::Hidden && passage.field != Field::Chapter && passage.text != hit.title;
    if (isQuotable && (best == nullptr || merit(passage) > merit(*best))) best = &passage;
  }
  return best;
}

SearchHit LessonSearch::Entry::describe(std::span<const SearchTerm> terms) const {
  SearchHit described = hit;
  if (const Passage* quoted = passageToQuote(terms)) {
    described.excerpt = excerptOf(quoted->text, quoted->folded, terms);
    described.excerpt.isCode = quoted->field == Field::Code;
    if (described.excerpt.isCode) described.excerpt.isRightToLeft = false;
  }
  described.isInAnswer =
      std::ranges::any_of(terms, [&](const SearchTerm& term) { return score(term) < kPointsOfField; });
  return described;
}

LessonSearch::LessonSearch(const SearchIndex& index) {
  for (const IndexedLesson& lesson : index.lessons) {
    Entry& entry = entries_.emplace_back();
    entry.hit = {.id = lesson.id, .title = lesson.words.title, .chapter = lesson.words.chapter};
    entry.add(lesson.words, false);
    if (lesson.original) entry.add(*lesson.original, true);
    for (const std::string& source : lesson.code) {
      for (const std::string_view line : text::split(source, '\n'))
        entry.add(Field::Code, false, text::trim(line));
    }
  }
}

bool LessonSearch::isKnown(const std::u32string& start) const {
  return std::ranges::any_of(entries_, [&](const Entry& entry) {
    return std::ranges::any_of(entry.passages, [&](const Passage& passage) {
      return findWordStart(passage.folded, start) != std::u32string::npos;
    });
  });
}

SearchResult LessonSearch::find(std::string_view query) const {
  const std::vector<SearchTerm> terms =
      readQuery(query, [this](const std::u32string& start) { return isKnown(start); });
  if (terms.empty()) return {};

  std::vector<std::pair<int, const Entry*>> ranked;
  for (const Entry& entry : entries_) {
    int total = 0;
    const bool hasAll = std::ranges::all_of(terms, [&](const SearchTerm& term) {
      const int points = entry.score(term);
      total += points;
      return points > 0;
    });
    if (!hasAll) continue;
    if (terms.size() > 1) total += entry.score(phraseOf(terms));
    ranked.emplace_back(-total, &entry);
  }
  std::ranges::sort(ranked);

  SearchResult result;
  for (const auto& [points, entry] : ranked) result.hits.push_back(entry->describe(terms));
  return result;
}

}  // namespace loopscope::tutor
