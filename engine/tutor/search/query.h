// What a reader has typed, as the words that a lesson must all have.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "tutor/search/folding.h"

namespace loopscope::tutor {

// Its folded spellings, of which any will do. The first is the one that was typed.
using SearchTerm = std::vector<std::u32string>;

// Whether any lesson has a word that starts so. It decides where words without spaces are parted.
using Vocabulary = std::function<bool(const std::u32string& start)>;

std::vector<SearchTerm> readQuery(std::string_view query, const Vocabulary& isKnown);

// The first place from `from` on at which a word, or a part of one, starts so. Otherwise npos.
std::size_t findWordStart(const FoldedText& text, const std::u32string& start, std::size_t from = 0);

}  // namespace loopscope::tutor
