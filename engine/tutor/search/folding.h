// Text as a search compares it: without case, and with one spelling for what keyboards type in several.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace loopscope::tutor {

// What lies between two characters.
enum class WordEdge : std::uint8_t {
  None,
  Inner,  // Between the parts of `setTimeout`, or of a Persian word with a zero-width non-joiner.
  Outer,
};

struct FoldedText {
  std::u32string characters;

  // Each has an item for every character, and one for the end.
  std::vector<std::uint32_t> offsets;  // In bytes, in the text that was folded.
  std::vector<WordEdge> edges;         // In front of the character.
};

FoldedText foldText(std::string_view text);

// These take a folded character.
bool isWordCharacter(char32_t character);
bool isUnspaced(char32_t character);  // Of a script such as Chinese, in which any character may start a word.

bool hasRightToLeftScript(std::string_view text);

}  // namespace loopscope::tutor
