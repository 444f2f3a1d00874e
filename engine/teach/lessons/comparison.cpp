#include "teach/lessons/comparison.h"

#include <algorithm>
#include <set>
#include <utility>

#include "base/text.h"

namespace loopscope::teach {
namespace {

std::string shapeOf(const Block& block) {
  switch (block.kind) {
    case BlockKind::Paragraph: return "a paragraph";
    case BlockKind::Heading: return text::concat("a heading with ", std::string(block.number, '#'));
    case BlockKind::Bullet: return "an item of a list";
    case BlockKind::Numbered: return "a numbered item";
    case BlockKind::Code: return "a block of code";
    case BlockKind::TableHead: return text::concat("a table of ", block.runs.back().cell + 1, " columns");
    case BlockKind::TableRow: return "a row of a table";
  }
  return {};
}

// What a translation leaves as it is. Its sentences may put these in another order, or repeat one.
std::set<std::string> fixedPartsOf(const Block& block) {
  std::set<std::string> parts;
  for (const TextRun& run : block.runs) {
    if (run.isCode) parts.insert(text::concat("the code `", run.text, '`'));
    if (!run.link.empty()) parts.insert(text::concat("a link to ", run.link));
    if (!run.image.empty()) parts.insert(text::concat("the picture ", text::ellipsize(run.image, 60)));
  }
  return parts;
}

bool showsBoldMarks(const Block& block) {
  return std::ranges::any_of(
      block.runs, [](const TextRun& run) { return !run.isCode && run.text.find("**") != std::string::npos; });
}

}  // namespace

void Comparison::report(unsigned line, std::string message) {
  mismatches.push_back({std::move(message), std::max(line, 1U)});
}

bool Comparison::compareCounts(std::string_view things, std::size_t original, std::size_t translated,
                               unsigned line) {
  if (original == translated) return true;
  report(line, text::concat("The number of ", things, " is ", translated, " here, and ", original,
                            " in the original."));
  return false;
}

bool Comparison::compareBlocks(const Block& original, const Block& translated) {
  const std::size_t earlier = mismatches.size();
  const std::string there = text::concat("line ", original.line, " of the original");
  if (shapeOf(original) != shapeOf(translated)) {
    report(translated.line,
           text::concat("This is ", shapeOf(translated), ", but ", there, " is ", shapeOf(original), '.'));
  } else if (original.kind == BlockKind::Code) {
    if (original.text() != translated.text())
      report(translated.line, text::concat("This code differs from that at ", there, '.'));
  } else {
    const std::set<std::string> wanted = fixedPartsOf(original);
    const std::set<std::string> given = fixedPartsOf(translated);
    for (const std::string& part : wanted) {
      if (!given.contains(part))
        report(translated.line, text::concat("This lacks ", part, ", which ", there, " has."));
    }
    for (const std::string& part : given) {
      if (!wanted.contains(part))
        report(translated.line, text::concat("This has ", part, ", which ", there, " lacks."));
    }
    // Markdown ends bold text after punctuation only before a space, which Chinese does not write.
    if (showsBoldMarks(translated) && !showsBoldMarks(original))
      remarks.push_back({"The marks ** show as text. Put punctuation outside them.", translated.line});
  }
  return mismatches.size() == earlier;
}

void Comparison::takeProse(std::string_view name, Prose& original, const Prose& translated, unsigned line) {
  if (!compareCounts(text::concat("paragraphs, items and blocks in ", name), original.size(),
                     translated.size(), translated.empty() ? line : translated.front().line))
    return;
  for (std::size_t index = 0; index < original.size(); ++index) {
    if (compareBlocks(original[index], translated[index])) original[index].runs = translated[index].runs;
  }
}

}  // namespace loopscope::teach
