#include "app/desktop/editor/syntax.h"

#include <algorithm>
#include <cctype>

#include "base/text.h"

namespace loopscope::app {
namespace {

constexpr std::string_view kKeywords =
    " async await break case catch class const continue debugger default delete do else export extends false"
    " finally for from function if import in instanceof let new null of return static super switch this throw"
    " true try typeof undefined var void while yield ";

bool isWordByte(char byte) {
  const auto code = static_cast<unsigned char>(byte);
  return std::isalnum(code) != 0 || byte == '_' || byte == '$' || code >= 0x80;
}

std::size_t endOfWord(std::string_view source, std::size_t at) {
  while (at < source.size() && isWordByte(source[at])) ++at;
  return at;
}

std::size_t after(std::string_view source, std::string_view closing, std::size_t from) {
  const std::size_t found = source.find(closing, from);
  return found == std::string_view::npos ? source.size() : found + closing.size();
}

// Only a template goes on past the end of its line.
std::size_t endOfString(std::string_view source, std::size_t at) {
  const char quote = source[at];
  for (++at; at < source.size() && source[at] != quote; ++at) {
    if (source[at] == '\n' && quote != '`') return at;
    if (source[at] == '\\') ++at;
  }
  return std::min(at + 1, source.size());
}

Token nextScriptToken(std::string_view source, std::size_t at) {
  const std::string_view rest = source.substr(at);
  if (rest.starts_with("//")) return {after(source, "\n", at), TokenKind::Comment};
  if (rest.starts_with("/*")) return {after(source, "*/", at + 2), TokenKind::Comment};
  if (rest[0] == '"' || rest[0] == '\'' || rest[0] == '`')
    return {endOfString(source, at), TokenKind::String};
  if (!isWordByte(rest[0])) return {at + 1, TokenKind::Plain};

  const std::size_t end = endOfWord(source, at);
  if (rest[0] >= '0' && rest[0] <= '9') return {end, TokenKind::Number};
  const bool isProperty = at > 0 && source[at - 1] == '.';
  if (!isProperty &&
      kKeywords.find(text::concat(' ', rest.substr(0, end - at), ' ')) != std::string_view::npos) {
    return {end, TokenKind::Keyword};
  }
  return {end, source.substr(end).starts_with('(') ? TokenKind::Call : TokenKind::Plain};
}

void add(std::vector<Token>& tokens, Token token) {
  if (!tokens.empty() && tokens.back().kind == token.kind) tokens.pop_back();
  tokens.push_back(token);
}

void addScript(std::vector<Token>& tokens, std::string_view source, std::size_t at) {
  for (; at < source.size(); at = tokens.back().end) add(tokens, nextScriptToken(source, at));
}

void addTag(std::vector<Token>& tokens, std::string_view source, std::size_t at) {
  add(tokens, {endOfWord(source, at + (source.substr(at).starts_with("</") ? 2 : 1)), TokenKind::Keyword});
  for (at = tokens.back().end; at < source.size(); at = tokens.back().end) {
    if (source[at] == '>') return add(tokens, {at + 1, TokenKind::Keyword});
    const bool isQuoted = source[at] == '"' || source[at] == '\'';
    add(tokens,
        isQuoted ? Token{endOfString(source, at), TokenKind::String} : Token{at + 1, TokenKind::Call});
  }
}

}  // namespace

std::vector<Token> scriptTokens(std::string_view source) {
  std::vector<Token> tokens;
  addScript(tokens, source, 0);
  return tokens;
}

std::vector<Token> markupTokens(std::string_view source) {
  std::vector<Token> tokens;
  for (std::size_t at = 0; at < source.size(); at = tokens.back().end) {
    const std::string_view rest = source.substr(at);
    if (rest.starts_with("<!--")) {
      add(tokens, {after(source, "-->", at), TokenKind::Comment});
    } else if (rest.starts_with('<')) {
      addTag(tokens, source, at);
      if (rest.starts_with("<script"))
        addScript(tokens, source.substr(0, source.find("</script", at)), tokens.back().end);
    } else {
      add(tokens, {std::min(source.find('<', at), source.size()), TokenKind::Plain});
    }
  }
  return tokens;
}

}  // namespace loopscope::app
