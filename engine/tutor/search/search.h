// Finds lessons by word and by API. docs/search.md gives the rules.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tutor/search/excerpt.h"
#include "tutor/search/index.h"

namespace loopscope::tutor {

struct SearchHit {
  std::string id;
  std::string title;
  std::string chapter;
  Excerpt excerpt;
  bool isInAnswer = false;  // A word is only in a note or an answer, so the excerpt cannot show it.

  static void fields(auto& self, auto visit) {
    visit("id", self.id);
    visit("title", self.title);
    visit("chapter", self.chapter);
    visit("excerpt", self.excerpt);
    visit("isInAnswer", self.isInAnswer);
  }
};

struct SearchResult {
  std::vector<SearchHit> hits;  // The best first, and equals in the order of the course.

  static void fields(auto& self, auto visit) { visit("hits", self.hits); }
};

class LessonSearch {
 public:
  explicit LessonSearch(const SearchIndex& index);

  SearchResult find(std::string_view query) const;

 private:
  // A match in a later one ranks over any in an earlier one.
  enum class Field : std::uint8_t { Hidden, Text, Code, Chapter, Goal, Title };

  // A paragraph, a title or a line of code.
  struct Passage {
    Field field = Field::Text;
    bool isOriginal = false;  // Of a lesson that the reader sees translated.
    std::string text;
    FoldedText folded;
  };

  struct Entry {
    SearchHit hit;
    std::vector<Passage> passages;

    void add(Field field, bool isOriginal, std::string_view text);
    void add(const LessonWords& words, bool isOriginal);
    int score(const SearchTerm& term) const;  // 0 if the lesson lacks it.
    const Passage* passageToQuote(std::span<const SearchTerm> terms) const;
    SearchHit describe(std::span<const SearchTerm> terms) const;
  };

  bool isKnown(const std::u32string& start) const;

  std::vector<Entry> entries_;
};

}  // namespace loopscope::tutor
