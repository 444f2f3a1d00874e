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
// TypeScript's are ordinary names too. These are keywords before another word, as in `type Id`.
constexpr std::string_view kModifiers =
    " abstract as asserts declare enum implements infer interface is keyof namespace override private"
    " protected public readonly satisfies type ";
// And these where a type can stand.
constexpr std::string_view kTypeNames = " any bigint boolean never number object string symbol unknown ";

bool isAmong(std::string_view words, std::string_view word) {
  return words.find(text::concat(' ', word, ' ')) != std::string_view::npos;
}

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

// What comes before `at`, without the blanks between.
std::string_view textBefore(std::string_view source, std::size_t at) {
  return source.substr(0, source.substr(0, at).find_last_not_of(" \t\r\n") + 1);
}

bool isKeyword(std::string_view source, std::size_t at, std::size_t end) {
  const std::string_view word = source.substr(at, end - at);
  if (at > 0 && source[at - 1] == '.') return false;
  if (isAmong(kModifiers, word)) {
    return end + 1 < source.size() && source[end] == ' ' &&
           (isWordByte(source[end + 1]) || source[end + 1] == '{');
  }
  if (!isAmong(kTypeNames, word)) return isAmong(kKeywords, word);
  const std::string_view before = textBefore(source, at);
  const std::string_view next = source.substr(end, 2);
  return before.ends_with(':') || before.ends_with(" |") || before.ends_with(" as") ||
         (at > 0 && source[at - 1] == '<') || next.starts_with('>') || next == "[]" ||
         (next == " |" && !source.substr(end).starts_with(" ||"));
}

// A `<` opens a tag where a value may start, unless type parameters follow, as in `<T,>(a: T) => a`.
bool opensElement(std::string_view source, std::size_t at) {
  if (source[at] != '<') return false;
  const std::string_view before = textBefore(source, at);
  const bool expectsValue = before.empty() || before.ends_with("return") || before.ends_with("=>") ||
                            std::string_view("(,=?:&|[{;").find(before.back()) != std::string_view::npos;
  const std::size_t nameEnd = endOfWord(source, at + 1);
  const std::string_view name = source.substr(at + 1, nameEnd - at - 1);
  const std::string_view rest = source.substr(nameEnd);
  if (!expectsValue || rest.starts_with(',') || rest.starts_with(" extends ")) return false;
  // Nothing closes a cast, as in `<number>value`.
  if (rest.starts_with('>')) return rest.find(text::concat("</", name, '>')) != std::string_view::npos;
  return !name.empty() && !rest.starts_with('[') && !rest.starts_with('<');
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
  if (isKeyword(source, at, end)) return {end, TokenKind::Keyword};
  return {end, source.substr(end).starts_with('(') ? TokenKind::Call : TokenKind::Plain};
}

void add(std::vector<Token>& tokens, Token token) {
  if (!tokens.empty() && tokens.back().kind == token.kind) tokens.pop_back();
  tokens.push_back(token);
}

// Where a script's next token stands. JSX nests these in one another.
enum class Place : std::uint8_t { Code, Tag, ClosingTag, Children };

Token startOfTag(std::string_view source, std::size_t at) {
  std::size_t end = at + (source.substr(at).starts_with("</") ? 2 : 1);
  while (end < source.size() && (isWordByte(source[end]) || source[end] == '.' || source[end] == '-')) ++end;
  return {end, TokenKind::Keyword};
}

Token nextInTag(std::string_view source, std::size_t at, std::vector<Place>& places) {
  const bool closesItself = source.substr(at).starts_with("/>");
  if (closesItself || source[at] == '>') {
    if (closesItself || places.back() == Place::ClosingTag) {
      places.pop_back();
    } else {
      places.back() = Place::Children;
    }
    return {at + (closesItself ? 2 : 1), TokenKind::Keyword};
  }
  if (source[at] == '"' || source[at] == '\'') return {endOfString(source, at), TokenKind::String};
  return {at + 1, isWordByte(source[at]) || source[at] == '-' ? TokenKind::Call : TokenKind::Plain};
}

Token nextToken(std::string_view source, std::size_t at, std::vector<Place>& places) {
  const Place place = places.back();
  if (source[at] == '{') {
    places.push_back(Place::Code);
    return {at + 1, TokenKind::Plain};
  }
  if (place == Place::Tag || place == Place::ClosingTag) return nextInTag(source, at, places);
  if (place == Place::Children && source.substr(at).starts_with("</")) {
    places.back() = Place::ClosingTag;
    return startOfTag(source, at);
  }
  if (place == Place::Children ? source[at] == '<' : opensElement(source, at)) {
    places.push_back(Place::Tag);
    return startOfTag(source, at);
  }
  if (place == Place::Children) return {at + 1, TokenKind::Plain};
  if (source[at] == '}' && places.size() > 1) places.pop_back();
  return nextScriptToken(source, at);
}

void addScript(std::vector<Token>& tokens, std::string_view source, std::size_t at) {
  std::vector<Place> places{Place::Code};
  for (; at < source.size(); at = tokens.back().end) add(tokens, nextToken(source, at, places));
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
