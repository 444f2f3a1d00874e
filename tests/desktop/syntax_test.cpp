#include "app/desktop/editor/syntax.h"

#include <doctest/doctest.h>

#include <string>

namespace loopscope::app {
namespace {

/// The spans of that kind, with spaces between.
std::string spansOf(std::string_view source, TokenKind kind) {
  std::string spans;
  std::size_t start = 0;
  for (const Token& token : scriptTokens(source)) {
    if (token.kind == kind)
      spans.append(spans.empty() ? "" : " ").append(source.substr(start, token.end - start));
    start = token.end;
  }
  return spans;
}

TEST_CASE("TypeScript's words are coloured only where they are not names") {
  CHECK(spansOf("type Id = string | Array<number>; enum A {} f(x as any)", TokenKind::Keyword) ==
        "type string number enum as any");
  CHECK(spansOf("f(type, number || string, a.type); type = {type: 1}", TokenKind::Keyword).empty());
}

TEST_CASE("JSX has tags, attributes and plain text, with code in its braces") {
  constexpr std::string_view kView = "f(<p id=\"a\" on={() => <b />}>it's for {new A('b')}</p>, 'c')";
  CHECK(spansOf(kView, TokenKind::Keyword) == "<p <b /> > new </p>");
  CHECK(spansOf(kView, TokenKind::String) == "\"a\" 'b' 'c'");
  CHECK(spansOf("a < b; c = <T,>(d) => <Id>e; 'f'", TokenKind::String) == "'f'");
}

}  // namespace
}  // namespace loopscope::app
