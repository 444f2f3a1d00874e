#include "teach/lessons/document.h"

#include <charconv>
#include <utility>

#include "base/text.h"

namespace loopscope::teach {
namespace {

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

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

}  // namespace

Document readDocument(std::string_view source, std::string_view kind, unsigned newest) {
  if (const auto offset = text::findInvalidUtf8(source)) {
    const auto line = text::split(source.substr(0, *offset), '\n').size();
    return failure("The file is not UTF-8. Save it as UTF-8.", static_cast<unsigned>(line));
  }
  if (source.starts_with(kByteOrderMark)) source.remove_prefix(kByteOrderMark.size());
  Prose blocks = parseMarkdown(withPlainSpaces(source));

  unsigned version = 1;
  if (!blocks.empty() && blocks.front().text().starts_with("<!-- loopscope")) {
    const auto markOf = [&](unsigned number) {
      return text::concat("<!-- loopscope ", kind, ' ', number, " -->");
    };
    while (version <= newest && blocks.front().text() != markOf(version)) ++version;
    if (version > newest) {
      const std::string expected = markOf(newest);
      return failure(
          text::concat("This loopscope reads a ", kind, " that starts with \"", expected, "\", not \"",
                       text::ellipsize(blocks.front().text(), 2 * expected.size()), "\"."),
          blocks.front().line);
    }
    blocks.erase(blocks.begin());
  }
  if (blocks.empty() || !isHeading(blocks.front(), 1)) {
    return failure(text::concat("A ", kind, " starts with its title, as in \"# My title\"."),
                   blocks.empty() ? 1 : blocks.front().line);
  }
  std::string title = blocks.front().text();
  blocks.erase(blocks.begin());
  for (const Block& block : blocks) {
    if (isHeading(block, 1)) {
      return failure(text::concat("A ", kind, " has one title. Start a section with \"##\"."), block.line);
    }
  }
  return {std::move(title), std::move(blocks), {}, version};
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
