#include "tutor/puzzles/layout.h"

#include <algorithm>
#include <utility>

#include "base/text.h"

namespace loopscope::tutor::puzzles {
namespace {

constexpr std::size_t kWidestLine = 60;
constexpr std::size_t kDeepestIndent = 6;

// The lines of one statement of the top level, and statements that need no blank line between them.
using Statement = std::vector<std::string>;
using Paragraph = std::vector<Statement>;

// "f(() => {", "  console.log(x);" and "}, 0);" become "f(() => console.log(x), 0);".
void shortenLastCallback(Statement& lines) {
  if (lines.size() < 3) return;
  const std::string_view head = lines[lines.size() - 3];
  const std::string_view body = text::trim(lines[lines.size() - 2]);
  const std::string_view tail = text::trim(lines.back());
  if (!head.ends_with("=> {") || !body.starts_with("console.log(") || !tail.starts_with('}')) return;
  std::string joined =
      text::concat(head.substr(0, head.size() - 1), body.substr(0, body.size() - 1), tail.substr(1));
  if (joined.size() > kWidestLine) return;
  lines.resize(lines.size() - 2);
  lines.back() = std::move(joined);
}

Paragraph statementsOf(std::string_view code, bool prefersBlocks) {
  Paragraph statements;
  for (const std::string_view line : text::split(code, '\n')) {
    if (line.find_first_of(" })]") != 0) statements.emplace_back();
    statements.back().emplace_back(line);
    if (!prefersBlocks) shortenLastCallback(statements.back());
  }
  return statements;
}

// The header with the imports, then the data, then the functions.
std::vector<Paragraph> openingOf(const Script& script) {
  std::vector<Paragraph> paragraphs(3);
  if (script.isForNode) paragraphs[0].push_back({"// host: node"});
  for (const std::string& declaration : script.declarations) {
    for (Statement& statement : statementsOf(declaration, script.prefersBlocks)) {
      const bool isImport = statement.front().find("require(") != std::string::npos;
      Paragraph& paragraph = paragraphs[isImport ? 0 : statement.size() == 1 ? 1 : 2];
      if (std::ranges::find(paragraph, statement) == paragraph.end())
        paragraph.push_back(std::move(statement));
    }
  }
  return paragraphs;
}

}  // namespace

std::string layOut(const Script& script) {
  std::vector<Paragraph> paragraphs = openingOf(script);
  paragraphs.emplace_back();
  for (const std::string& part : script.parts) {
    const Paragraph statements = statementsOf(part, script.prefersBlocks);
    if (statements.size() > 1) paragraphs.emplace_back();
    paragraphs.back().insert(paragraphs.back().end(), statements.begin(), statements.end());
  }

  std::string code;
  bool followsLong = false;
  for (const Paragraph& paragraph : paragraphs) {
    bool isFirst = true;
    for (const Statement& statement : paragraph) {
      const bool isLong = statement.size() > 1;
      if (!code.empty() && (script.isCompact ? followsLong : isFirst || isLong || followsLong)) code += '\n';
      code += text::join(statement, "\n") + '\n';
      isFirst = false;
      followsLong = isLong;
    }
  }
  return code;
}

bool isReadable(std::string_view line) {
  return line.empty() || (line.size() <= kWidestLine && line.find_first_not_of(' ') <= kDeepestIndent);
}

}  // namespace loopscope::tutor::puzzles
