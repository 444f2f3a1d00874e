// The words that are shown of a hit, with those that matched marked.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tutor/search/query.h"

namespace loopscope::tutor {

// Around code in a right-to-left paragraph, whose brackets would otherwise change sides.
inline constexpr std::string_view kIsolateStart = "\xE2\x81\xA6";
inline constexpr std::string_view kIsolateEnd = "\xE2\x81\xA9";

struct ExcerptPiece {
  std::string text;
  bool isMatch = false;

  static void fields(auto& self, auto visit) {
    visit("text", self.text);
    visit("isMatch", self.isMatch);
  }
};

struct Excerpt {
  std::vector<ExcerptPiece> pieces;
  bool isCode = false;
  bool isRightToLeft = false;

  std::string text() const;

  static void fields(auto& self, auto visit) {
    visit("pieces", self.pieces);
    visit("isCode", self.isCode);
    visit("isRightToLeft", self.isRightToLeft);
  }
};

// About a line of the text, around its first match. "…" stands where it was cut.
Excerpt excerptOf(std::string_view text, const FoldedText& folded, std::span<const SearchTerm> terms);

}  // namespace loopscope::tutor
