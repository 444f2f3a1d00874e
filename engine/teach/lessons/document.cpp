#include "teach/lessons/document.h"

#include <charconv>
#include <utility>

#include "base/text.h"

namespace loopscope::teach {
namespace {

Document failure(std::string message, unsigned line) {
  return {{}, {}, {std::move(message), line}};
}

// Editors and slides put no-break spaces where their user typed plain ones.
std::string withPlainSpaces(std::string_view source) {
  std::string plain;
  for (std::size_t offset = 0; offset < source.size();) {
    const char32_t codePoint = text::nextCodePoint(source, offset);
    text::appendCodePoint(plain, codePoint == U'\u00A0' ? U' ' : codePoint);
  }
  return plain;
}

// The comments are one paragraph, unless a blank line parts them. Gives what they hold before a stamp.
Block takeComments(Prose& blocks) {
  Block comments{.runs = {{}}};
  std::string& written = comments.runs.front().text;
  while (!blocks.empty()) {
    const std::string next = blocks.front().text();
    if (!next.starts_with(kStampStart) && !(written.empty() && next.starts_with(kVersionStart))) break;
    if (written.empty()) comments.line = blocks.front().line;
    written += next;
    blocks.erase(blocks.begin());
  }
  if (const std::size_t stamp = written.find(kStampStart); stamp != std::string::npos) {
    const std::size_t end = written.find(kCommentEnd, stamp);
    written.erase(stamp, end == std::string::npos ? end : end + kCommentEnd.size() - stamp);
  }
  return comments;
}

// By the first bytes of its letters. A Han character says about as much as three others.
std::string_view guessLanguage(const Prose& blocks) {
  int han = 0;
  int arabic = 0;
  int other = 0;
  for (const Block& block : blocks) {
    for (const TextRun& run : block.runs) {
      if (run.isCode || block.kind == BlockKind::Code) continue;
      for (const unsigned char byte : run.text) {
        if (byte >= 0xE4 && byte <= 0xE9) han += 3;
        if (byte >= 0xD8 && byte <= 0xDB) ++arabic;
        if ((byte >= 'a' && byte <= 'z') || (byte >= 0xC3 && byte < 0xD8)) ++other;
      }
    }
  }
  if (arabic > other) return "fa";
  return han > other ? "zh-Hant" : "en";
}

}  // namespace

Document readDocument(std::string_view source, std::string_view kind, unsigned newest, unsigned partsSince) {
  if (const auto offset = text::findInvalidUtf8(source)) {
    const auto line = text::split(source.substr(0, *offset), '\n').size();
    return failure("The file is not UTF-8. Save it as UTF-8.", static_cast<unsigned>(line));
  }
  takeStart(source, kUtf8Mark);
  Prose blocks = parseMarkdown(withPlainSpaces(source));

  unsigned version = 1;
  const Block comments = takeComments(blocks);
  if (const std::string_view mark = text::trim(comments.runs.front().text); !mark.empty()) {
    const auto markOf = [&](unsigned number) {
      return text::concat("<!-- loopscope ", kind, ' ', number, " -->");
    };
    while (version <= newest && mark != markOf(version)) ++version;
    if (version > newest) {
      const std::string expected = markOf(newest);
      return failure(text::concat("This loopscope reads a ", kind, " that starts with \"", expected,
                                  "\", not \"", text::ellipsize(mark, 2 * expected.size()), "\"."),
                     comments.line);
    }
  }
  if (blocks.empty() || !isHeading(blocks.front(), 1)) {
    return failure(text::concat("A ", kind, " starts with its title, as in \"# My title\"."),
                   blocks.empty() ? 1 : blocks.front().line);
  }
  const std::string_view language = guessLanguage(blocks);
  std::string title = blocks.front().text();
  blocks.erase(blocks.begin());
  for (const Block& block : blocks) {
    if (isHeading(block, 1) && (partsSince == 0 || version < partsSince)) {
      return failure(text::concat("A ", kind, " has one title. Start a section with \"##\"."), block.line);
    }
  }
  return {std::move(title), std::move(blocks), {}, version, language};
}

bool takeStart(std::string_view& text, std::string_view start) {
  if (!text.starts_with(start)) return false;
  text.remove_prefix(start.size());
  return true;
}

unsigned takeNumber(std::string_view& text) {
  unsigned number = 0;
  text.remove_prefix(std::from_chars(text.data(), text.data() + text.size(), number).ptr - text.data());
  return number;
}

}  // namespace loopscope::teach
