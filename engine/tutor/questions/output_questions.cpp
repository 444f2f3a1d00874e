// The three ways to ask what a program prints: order it, type it, or choose it.

#include <algorithm>
#include <iterator>
#include <utility>

#include "base/text.h"
#include "teach/orders/orders.h"
#include "teach/predict/typed_lines.h"
#include "tutor/beliefs/belief.h"
#include "tutor/questions/kinds.h"
#include "tutor/questions/near_misses.h"
#include "tutor/questions/shuffler.h"

namespace loopscope::tutor::questions {
namespace {

using teach::QuestionKind;

constexpr std::size_t kMostTiles = teach::kMostAskedLines + 12;
constexpr std::size_t kFewestOutputs = 3;
constexpr std::size_t kUsualOutputs = 4;
constexpr std::size_t kMostOutputs = 5;  // Unless the teacher writes more.

// The learner waits for this search. Marking has a wider one of its own.
constexpr teach::SearchBound kQuickSearch{.runs = 40, .interleavings = 150};
constexpr std::size_t kMostSearchesForOutputs = 8;

Output askedPart(Output output) {
  if (output.size() > teach::kMostAskedLines) output.resize(teach::kMostAskedLines);
  return output;
}

// As a multiset: it has each line as often as the one of the two that has it more often.
Output unionOf(const Output& sorted, Output more) {
  std::ranges::sort(more);
  Output both;
  std::ranges::set_union(sorted, more, std::back_inserter(both));
  return both;
}

Output linesOf(const Output& output) {
  return teach::typedLines(text::join(output, "\n"));
}

bool isFilled(const std::string& line) {
  return !line.empty();
}

class OutputQuestion {
 public:
  explicit OutputQuestion(const Setting& setting)
      : setting_(setting),
        words_(setting.context.words),
        printed_(trace::output(setting.trace)),
        truth_(askedPart(printed_)),
        shuffler_(setting.program.code) {
    const QuestionKind kind = setting.question.kind;
    posed_.kind = kind;
    if (linesOf(truth_).empty()) {
      posed_.refusal = words_.text("ask.refusal.printsNothing");
      return;
    }
    if (kind != QuestionKind::Type) findOtherOutputs();
    if (kind == QuestionKind::Choose && offerOutputs()) return;
    if (kind != QuestionKind::Type && offerTiles()) return;
    word(QuestionKind::Type, AnswerForm::Text, "ask.hint.type");
  }

  const Posed& posed() const { return posed_; }

  Output answerOf(const Asking& asking) const {
    if (posed_.kind == QuestionKind::Order) return pickedOf(posed_.options, asking, posed_.form);
    if (posed_.kind == QuestionKind::Choose) {
      const std::vector<Output> picked = pickedOf(outputs_, asking, posed_.form);
      return picked.empty() ? Output() : picked.front();
    }
    return read(asking.typed);
  }

 private:
  void findOtherOutputs() {
    const trace::Trace& usual = setting_.trace;
    const teach::Orders orders = teach::findOrders(
        setting_.context.runnerOf(setting_.program), words_, kQuickSearch,
        teach::isSummaryEnough(usual) ? std::optional(teach::summaryOf(usual)) : std::nullopt);
    knowsAllLegal_ = orders.complete;
    for (const teach::Order& order : orders.orders) legal_.push_back(askedPart(order.output));
    Program program = setting_.program;
    program.choices.clear();
    for (BelievedOutput& believed : believedOutputs(setting_.context, program, printed_)) {
      if (Output asked = askedPart(std::move(believed.lines)); asked != truth_)
        believed_.push_back(std::move(asked));
    }
  }

  // Nobody can see how many blank lines an output starts with, and whoever types on past the lines that are
  // asked for is not wrong for that.
  Output read(std::string_view typed) const {
    const Output truth = linesOf(truth_);
    const Output given = teach::typedLines(typed);
    Output lines(truth.begin(), std::ranges::find_if(truth, isFilled));
    lines.insert(lines.end(), std::ranges::find_if(given, isFilled), given.end());
    if (printed_.size() > truth_.size() && lines.size() > truth.size()) lines.resize(truth.size());
    return lines;
  }

  void word(QuestionKind kind, AnswerForm form, std::string_view hint) {
    posed_.kind = kind;
    posed_.form = form;
    posed_.prompt = words_.text(text::concat("ask.prompt.", enums::name(kind)));
    posed_.hint = words_.text(hint);
    if (printed_.size() > truth_.size()) {
      const bool isByLine = text::join(truth_, "").find('\n') == std::string::npos;
      posed_.hint = words_.join(
          posed_.hint,
          words_.text(isByLine ? "ask.hint.firstLines" : "ask.hint.firstCalls", {{"number", truth_.size()}}));
    }
  }

  // Each output that is added can be built whole, so that a learner who holds its belief can show it.
  Output gatherTiles() const {
    Output tiles = unionOf({}, truth_);
    for (const std::vector<Output>* outputs : {&legal_, &believed_}) {
      for (const Output& output : *outputs) {
        if (Output more = unionOf(tiles, output); more.size() <= kMostTiles) tiles = std::move(more);
      }
    }
    // A decoy that looks like a tile is that tile. For Choose, it has several lines.
    Output decoys;
    for (const std::string& line : linesOf(setting_.question.decoys)) {
      const auto alike = std::ranges::find(tiles, line, teach::asSeen);
      if (isFilled(line)) decoys.push_back(alike == tiles.end() ? line : *alike);
    }
    return unionOf(tiles, decoys);
  }

  // False if the tiles would leave nothing to find out.
  bool offerTiles() {
    Output tiles = gatherTiles();
    if (tiles.front() == tiles.back()) return false;
    if (tiles.size() == truth_.size() && believed_.empty() && legal_.size() <= 1) {
      // Where the order is plain to see, the values are the question, and the tiles would show them.
      const LineOrigins origins(setting_.trace);
      const auto isWorkedOut = [&](const std::string& line) { return origins.isWorkedOut(line); };
      if (origins.areAsWritten() && std::ranges::any_of(truth_, isWorkedOut)) return false;
    }
    const auto hidesAll = [&](const Output& shuffled) {
      return std::ranges::none_of(legal_, [&](const Output& order) { return spellsOut(shuffled, order); });
    };
    const auto startsOtherwise = [&](const Output& shuffled) {
      return !std::equal(truth_.begin(), truth_.end(), shuffled.begin());
    };
    if (!shuffler_.shuffleUntil(tiles, hidesAll)) shuffler_.shuffleUntil(tiles, startsOtherwise);
    posed_.options = std::move(tiles);
    word(QuestionKind::Order, AnswerForm::Tiles, "ask.hint.order");
    return true;
  }

  // Adds it to the outputs on offer, unless it is there already or might be right.
  bool offerIfWrong(const Output& output) {
    const auto isAlike = [&](const Output& other) { return linesOf(other) == linesOf(output); };
    if (linesOf(output).empty() || std::ranges::any_of(outputs_, isAlike) ||
        std::ranges::any_of(legal_, isAlike))
      return false;
    if (!knowsAllLegal_) {
      if (++searches_ > kMostSearchesForOutputs) return false;
      if (teach::grade(setting_.context.runnerOf(setting_.program), output, words_).isRight) {
        legal_.push_back(output);
        return false;
      }
    }
    outputs_.push_back(output);
    return true;
  }

  // False if there are too few to choose from.
  bool offerOutputs() {
    outputs_ = {truth_};
    for (const std::string& decoy : setting_.question.decoys) offerIfWrong(read(decoy));
    for (const Output& believed : believed_) {
      if (outputs_.size() < kMostOutputs) offerIfWrong(believed);
    }
    const LineOrigins origins(setting_.trace);
    const auto offer = [&](const Output& miss) { return offerIfWrong(miss); };
    const std::size_t wanted = setting_.question.decoys.empty() ? kUsualOutputs : kFewestOutputs;
    while (outputs_.size() < wanted && std::ranges::any_of(nearMisses(outputs_, origins, shuffler_), offer)) {
    }
    if (outputs_.size() < kFewestOutputs) return false;

    shuffler_.shuffle(outputs_);
    for (const Output& output : outputs_) posed_.options.push_back(text::join(output, "\n"));
    word(QuestionKind::Choose, AnswerForm::OneOf, "ask.hint.single");
    return true;
  }

  Setting setting_;
  const teach::Catalogue& words_;
  Output printed_;
  Output truth_;  // The part of it that is asked for, as are all the others.
  std::vector<Output> legal_;
  std::vector<Output> believed_;
  std::vector<Output> outputs_;  // Those on offer.
  bool knowsAllLegal_ = false;
  std::size_t searches_ = 0;
  Shuffler shuffler_;
  Posed posed_;
};

}  // namespace

Posed poseOutput(const Setting& setting) {
  return OutputQuestion(setting).posed();
}

Marked markOutput(const Setting& setting, const Asking& asking) {
  const OutputQuestion question(setting);
  if (!question.posed().refusal.empty()) return unmarked(question.posed());
  Output answer = question.answerOf(asking);
  Judgement judgement = judge(setting.context, setting.program, answer);
  teach::Grade& grade = judgement.grade;
  if (grade.isRight && grade.choices.empty() && question.posed().kind != QuestionKind::Order) {
    grade.verdict = setting.context.words.text("ask.right.output");
  }
  return {std::move(grade), std::move(answer), std::move(judgement.beliefs), std::move(judgement.avoided)};
}

}  // namespace loopscope::tutor::questions
