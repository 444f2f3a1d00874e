// Markdown as plain data, so that each screen draws it its own way and no author's text becomes markup.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace loopscope::teach {

struct TextRun {
  std::string text;
  std::string link;   // An http(s) address or a relative path, if this is a link.
  std::string image;  // An address or a relative path, if this is a picture. `text` then describes it.
  unsigned cell = 0;  // In a table's row, from 0. Each cell has at least one run.
  bool isCode = false;
  bool isStrong = false;
  bool isEmphasis = false;
};

// @scripts
enum class BlockKind : std::uint8_t { Paragraph, Heading, Bullet, Numbered, Code, TableHead, TableRow };

struct Block {
  BlockKind kind = BlockKind::Paragraph;
  unsigned number = 0;  // A heading's level, or an item's number.
  unsigned line = 0;    // In the Markdown file, from 1.
  std::vector<TextRun> runs;
  std::string language;          // What follows a code block's opening fence.
  std::optional<bool> isTicked;  // Of an item that starts with "[ ]" or "[x]". That mark is its first run.
  bool isInItem = false;         // It lies inside a list's item, below the item's own text.

  std::string text() const;
};

using Prose = std::vector<Block>;

Prose parseMarkdown(std::string_view markdown);

}  // namespace loopscope::teach
