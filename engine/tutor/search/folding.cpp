#include "tutor/search/folding.h"

#include "base/text.h"

namespace loopscope::tutor {
namespace {

constexpr char32_t kNonJoiner = 0x200C;

constexpr bool isBetween(char32_t character, char32_t first, char32_t last) {
  return character >= first && character <= last;
}

// Arabic's vowel signs and its stretching stroke, and the marks of joining and direction.
bool isIgnorable(char32_t character) {
  return isBetween(character, 0x064B, 0x065F) || character == 0x0670 || character == 0x0640 ||
         isBetween(character, 0x200B, 0x200F) || isBetween(character, 0x2066, 0x2069);
}

// Latin-1, Greek and Cyrillic.
char32_t withoutCase(char32_t character) {
  const bool isCapital = isBetween(character, 'A', 'Z') ||
                         (isBetween(character, 0xC0, 0xDE) && character != U'×') ||
                         isBetween(character, 0x0391, 0x03A9) || isBetween(character, 0x0410, 0x042F);
  if (isCapital) return character + 0x20;
  return isBetween(character, 0x0400, 0x040F) ? character + 0x50 : character;
}

char32_t usualSpelling(char32_t character) {
  if (character < 0x80) return character < ' ' ? U' ' : character;
  if (isBetween(character, 0xFF01, 0xFF5E)) return character - 0xFF01 + '!';  // Full-width ASCII.
  if (isBetween(character, 0x0660, 0x0669)) return character - 0x0660 + '0';  // Arabic digits.
  if (isBetween(character, 0x06F0, 0x06F9)) return character - 0x06F0 + '0';  // Persian digits.
  switch (character) {
    case U'ي':
    case U'ى':
    case U'ئ': return U'ی';
    case U'ك': return U'ک';
    case U'ة':
    case U'ۀ': return U'ه';
    case U'آ':
    case U'أ':
    case U'إ': return U'ا';
    case U'ؤ': return U'و';
    case U'’': return '\'';
    case U'\u00A0':
    case U'\u3000': return ' ';
    default: return character;
  }
}

WordEdge edgeBetween(char32_t before, char32_t after, bool isUnjoined) {
  if (!isWordCharacter(before) || !isWordCharacter(after) || isUnspaced(before) || isUnspaced(after))
    return WordEdge::Outer;
  // As where a Persian ending follows a Latin name.
  if ((before < 0x80 && after >= 0x0600) || (before >= 0x0600 && after < 0x80)) return WordEdge::Outer;
  const bool isHump = !isBetween(before, 'A', 'Z') && isBetween(after, 'A', 'Z');
  return isUnjoined || isHump || before == '_' || after == '_' ? WordEdge::Inner : WordEdge::None;
}

}  // namespace

bool isUnspaced(char32_t character) {
  return isBetween(character, 0x3040, 0x9FFF) || isBetween(character, 0xF900, 0xFAFF) ||
         isBetween(character, 0x20000, 0x3FFFF);
}

bool isWordCharacter(char32_t character) {
  if (character < 0x80) {
    return isBetween(character | 0x20U, 'a', 'z') || isBetween(character, '0', '9') || character == '_';
  }
  const bool isArabicPunctuation =
      isBetween(character, 0x0600, 0x061F) || isBetween(character, 0x066A, 0x066D);
  return character >= 0xC0 && !isArabicPunctuation && !isBetween(character, 0x2000, 0x303F) &&
         !isBetween(character, 0xFE00, 0xFE6F) && !isBetween(character, 0xFFFD, 0x1FFFF);
}

bool hasRightToLeftScript(std::string_view text) {
  for (std::size_t offset = 0; offset < text.size();) {
    if (isBetween(text::nextCodePoint(text, offset), 0x0590, 0x06FF)) return true;
  }
  return false;
}

FoldedText foldText(std::string_view text) {
  FoldedText folded;
  folded.characters.reserve(text.size());
  folded.offsets.reserve(text.size() + 1);
  folded.edges.reserve(text.size() + 1);
  char32_t previous = ' ';
  bool isUnjoined = false;
  for (std::size_t offset = 0; offset < text.size();) {
    const auto start = static_cast<std::uint32_t>(offset);
    const char32_t character = usualSpelling(text::nextCodePoint(text, offset));
    if (isIgnorable(character)) {
      isUnjoined |= character == kNonJoiner;
      continue;
    }
    folded.characters += withoutCase(character);
    folded.offsets.push_back(start);
    folded.edges.push_back(edgeBetween(previous, character, isUnjoined));
    previous = character;
    isUnjoined = false;
  }
  folded.offsets.push_back(static_cast<std::uint32_t>(text.size()));
  folded.edges.push_back(WordEdge::Outer);
  return folded;
}

}  // namespace loopscope::tutor
