// Splits source text into the spans that the editor colours. It must cope with half-typed code, so it knows
// tokens and nothing of the grammar.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace loopscope::app {

enum class TokenKind : std::uint8_t { Plain, Comment, Keyword, String, Number, Call };

// It runs from the end of the one before.
struct Token {
  std::size_t end = 0;
  TokenKind kind = TokenKind::Plain;
};

std::vector<Token> scriptTokens(std::string_view source);
std::vector<Token> markupTokens(std::string_view source);

}  // namespace loopscope::app
