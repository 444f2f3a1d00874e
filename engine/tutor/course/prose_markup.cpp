#include "tutor/course/prose_markup.h"

#include "base/text.h"
#include "tutor/course/scorm.h"

namespace loopscope::tutor {
namespace {

using teach::BlockKind;

std::string tagged(std::string_view tag, std::string_view inner) {
  return text::concat('<', tag, '>', inner, "</", tag, '>');
}

std::string runMarkup(const teach::TextRun& run, const Relink& relink) {
  std::string markup = asMarkup(run.text);
  if (const std::string source = run.image.empty() ? "" : relink(run.image); !source.empty()) {
    markup = text::concat("<img src=\"", asAttribute(source), "\" alt=\"", asAttribute(run.text),
                          R"(" referrerpolicy="no-referrer">)");
  }
  if (run.isCode) markup = tagged("code", markup);
  if (run.isStrong) markup = tagged("strong", markup);
  if (run.isEmphasis) markup = tagged("em", markup);
  const std::string target = run.link.empty() ? "" : relink(run.link);
  return target.empty() ? markup : text::concat("<a href=\"", asAttribute(target), "\">", markup, "</a>");
}

std::string runsMarkup(const teach::Block& block, const Relink& relink) {
  std::string markup;
  for (const teach::TextRun& run : block.runs) markup += runMarkup(run, relink);
  return markup;
}

std::string rowMarkup(const teach::Block& row, const Relink& relink) {
  std::vector<std::string> cells(row.runs.back().cell + 1);
  for (const teach::TextRun& run : row.runs) cells[run.cell] += runMarkup(run, relink);
  std::string markup;
  for (const std::string& cell : cells)
    markup += tagged(row.kind == BlockKind::TableHead ? "th" : "td", cell);
  return tagged("tr", markup);
}

std::string blockMarkup(const teach::Block& block, const Relink& relink) {
  switch (block.kind) {
    case BlockKind::Paragraph: return tagged("p", runsMarkup(block, relink));
    case BlockKind::Heading: return tagged(block.number > 2 ? "h3" : "h2", runsMarkup(block, relink));
    case BlockKind::Bullet: return tagged("li", runsMarkup(block, relink));
    case BlockKind::Numbered:
      return text::concat("<li value=\"", block.number, "\">", runsMarkup(block, relink), "</li>");
    case BlockKind::Code: return listingMarkup(block.text());
    case BlockKind::TableHead:
    case BlockKind::TableRow: return rowMarkup(block, relink);
  }
  return {};
}

// The element that holds neighbours of this kind. Empty if they stand alone.
std::string_view holderOf(BlockKind kind) {
  if (kind == BlockKind::Bullet) return "ul";
  if (kind == BlockKind::Numbered) return "ol";
  return kind == BlockKind::TableHead || kind == BlockKind::TableRow ? "table" : "";
}

}  // namespace

std::string proseMarkup(const teach::Prose& prose, const Relink& relink) {
  std::string markup;
  for (auto block = prose.begin(); block != prose.end();) {
    const std::string_view holder = holderOf(block->kind);
    std::string inner = blockMarkup(*block++, relink);
    while (block != prose.end() && holderOf(block->kind) == holder && block->kind != BlockKind::TableHead) {
      inner += text::concat('\n', blockMarkup(*block++, relink));
    }
    markup += text::concat(holder.empty() ? inner : tagged(holder, inner), '\n');
  }
  return markup;
}

std::string wordsMarkup(const teach::Prose& prose, const Relink& relink) {
  std::vector<std::string> blocks;
  for (const teach::Block& block : prose) {
    blocks.push_back(block.kind == BlockKind::Code ? listingMarkup(block.text()) : runsMarkup(block, relink));
  }
  return text::join(blocks, " ");
}

std::string listingMarkup(std::string_view code) {
  if (code.ends_with('\n')) code.remove_suffix(1);
  std::vector<std::string> lines;
  for (const std::string_view line : text::split(code, '\n')) {
    // asMarkup would make each tab a space.
    std::vector<std::string> pieces;
    for (const std::string_view piece : text::split(line, '\t')) pieces.push_back(asMarkup(piece));
    lines.push_back(tagged("span", text::join(pieces, "\t")));
  }
  return text::concat(R"(<pre dir="ltr" tabindex="0"><code>)", text::join(lines, "\n"), "</code></pre>");
}

std::string asAttribute(std::string_view plain) {
  std::string markup;
  for (const char character : asMarkup(plain)) {
    markup += character == '"' ? std::string_view("&quot;") : std::string_view(&character, 1);
  }
  return markup;
}

}  // namespace loopscope::tutor
