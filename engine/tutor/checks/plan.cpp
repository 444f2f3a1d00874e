#include "tutor/checks/plan.h"

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "program/header_comments.h"

namespace loopscope::tutor {
namespace {

class Planner {
 public:
  explicit Planner(const teach::CheckText& check)
      : plan_{.title = check.title, .line = check.line, .messages = teach::Phrasebook()} {}

  void read(const teach::Block& block) {
    using teach::BlockKind;
    if (block.kind == BlockKind::Code) return readFenced(block);
    // Other text is the teacher's own remark.
    if (std::optional<Expectation> expectation = readExpectation(block)) {
      if (expectation->kind == Expectation::Kind::Shows)
        plan_.harness.selectors.push_back(expectation->subject);
      plan_.expectations.push_back(std::move(*expectation));
    } else if (block.kind == BlockKind::Bullet || block.kind == BlockKind::Numbered) {
      fail(block.line,
           text::concat('"', block.text(),
                        "\" is nothing that a check can ask. It can ask such things as: prints `done`, "
                        "no task over 50 ms, at most 2 requests at once."));
    }
  }

  CheckPlan finish() {
    plan_.codeLines.insert(plan_.codeLines.end(), afterLines_.begin(), afterLines_.end());
    Program program;
    program.harness = toJson(plan_.harness);
    applyHarnessSettings(program);
    for (const Expectation& expectation : plan_.expectations) requireMeans(expectation, program);
    const bool asks = std::ranges::any_of(plan_.expectations, [](const Expectation& expectation) {
      return expectation.kind != Expectation::Kind::EveryOrder;
    });
    if (!asks && plan_.harness.after.empty() && plan_.harness.before.find("check.that") == std::string::npos)
      fail(plan_.line,
           "This check asks nothing. Give it a list of what must hold, or a block of code named after.");
    return std::move(plan_);
  }

 private:
  void readFenced(const teach::Block& block) {
    const std::string content = block.text();
    const std::vector<std::string_view> lines = text::split(content, '\n');
    unsigned line = block.line != 0 ? block.line : plan_.line + 1;
    if (block.language == "output") {
      plan_.expectations.push_back({.lines = {lines.begin(), lines.end()}, .line = line});
    } else if (block.language == "setup") {
      for (const std::string_view setting : lines) addSetting(setting, line++);
    } else if (block.language == "before" || block.language == "after") {
      const bool isBefore = block.language == "before";
      (isBefore ? plan_.harness.before : plan_.harness.after) += content + '\n';
      for (std::size_t count = lines.size(); count > 0; --count)
        (isBefore ? plan_.codeLines : afterLines_).push_back(line++);
    } else {
      fail(line - 1,
           "A block in a check is named setup, before, after or output, right after its three backticks.");
    }
  }

  void addSetting(std::string_view setting, unsigned line) {
    if (text::trim(setting).empty()) return;
    Program unused;
    if (std::optional<std::string> mistake = applySetting(setting, unused)) fail(line, std::move(*mistake));
    plan_.harness.settings.emplace_back(setting);
  }

  // What could never fail, or never pass, is a mistake.
  void requireMeans(const Expectation& expectation, const Program& program) {
    using enum Expectation::Kind;
    const bool isNode = program.host == trace::Host::Node;
    if (isNode && (expectation.kind == Shows || expectation.kind == NoDroppedFrame))
      fail(expectation.line, "This asks about a page, but the check runs in Node.");
    const auto callsForReply = [&](const Input& input) {
      return isNode ? input.kind == InputKind::Request : input.kind < InputKind::Hide;
    };
    if (expectation.kind == Reply && std::ranges::none_of(program.inputs, callsForReply)) {
      fail(expectation.line, text::concat("There is nothing to reply to. Give the check a setup block with ",
                                          isNode ? "// request: GET / @ 10" : "// click: #go @ 200"));
    }
  }

  void fail(unsigned line, std::string message) {
    if (!plan_.error) plan_.error = {std::move(message), line};
  }

  CheckPlan plan_;
  std::vector<unsigned> afterLines_;
};

}  // namespace

bool CheckPlan::wants(Expectation::Kind kind) const {
  return std::ranges::find(expectations, kind, &Expectation::kind) != expectations.end();
}

CheckPlan planCheck(const teach::Prose& shared, const teach::CheckText& check) {
  Planner planner(check);
  for (const teach::Block& block : shared) planner.read(block);
  for (const teach::Block& block : check.blocks) planner.read(block);
  return planner.finish();
}

}  // namespace loopscope::tutor
