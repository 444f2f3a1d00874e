#include "tutor/puzzles/puzzles.h"

#include <algorithm>
#include <optional>
#include <set>
#include <utility>

#include "teach/orders/orders.h"
#include "tutor/beliefs/belief.h"
#include "tutor/puzzles/draft.h"
#include "tutor/puzzles/margins.h"

namespace loopscope::tutor {
namespace {

using puzzles::Draft;

// Most drafts pass, so only an engine that runs nothing gets to the end of these.
constexpr int kMostDrafts = 200;

// For each aim: how many seeds to read, and how many of their drafts to run.
constexpr std::uint32_t kSeedsToRead = 200;
constexpr int kDraftsToRun = 8;

// The endless series of candidates that a topic, a level and a seed stand for.
class Drafts {
 public:
  explicit Drafts(const Puzzle& blank)
      : topic_(blank.topic),
        level_(blank.level),
        dice_(std::uint64_t{blank.seed} << 16U | static_cast<std::uint64_t>(blank.topic) << 8U |
              static_cast<std::uint64_t>(blank.level)) {}

  Draft next() {
    for (;;) {
      if (std::optional<Draft> draft = puzzles::writeDraft(topic_, level_, dice_)) return std::move(*draft);
    }
  }

 private:
  Topic topic_;
  int level_;
  puzzles::Dice dice_;
};

// A page with a listener for clicks stays open when it has nothing left to do.
bool endsCleanly(const trace::Outcome& outcome) {
  const bool isIdle =
      outcome.ending == trace::Ending::AwaitingInput && outcome.awaits == trace::Awaited::PageInput;
  return (outcome.ending == trace::Ending::Finished || isIdle) && outcome.hadUncaught == 0;
}

bool isFairToAsk(const std::vector<std::string>& output, const Draft& draft, int level) {
  // A shared `var` is the one idea that shows as the same line twice.
  const bool areDistinct = std::set(output.begin(), output.end()).size() == output.size();
  return puzzles::sizeOf(level).printed.holds(output.size()) &&
         (areDistinct || draft.plants("var-per-iteration"));
}

// Fills in the puzzle if the draft passes. The checks that take further runs come last.
std::optional<Puzzle> verify(const Context& context, const Draft& draft, Puzzle puzzle) {
  Program program;
  program.code = puzzle.code = draft.code;
  const trace::Trace trace = context.simulate(program);
  puzzle.output = trace::output(trace);
  if (!endsCleanly(trace.outcome) || !isFairToAsk(puzzle.output, draft, puzzle.level)) return {};
  if (!puzzles::hasSafeMargins(trace)) return {};

  const teach::Orders orders = teach::findOrders(context.runnerOf(program), context.words,
                                                 {.runs = 16, .orders = 2}, teach::summaryOf(trace));
  if (!orders.complete || orders.orders.size() != 1) return {};

  for (BelievedOutput& believed : believedOutputs(context, program, puzzle.output))
    puzzle.beliefs.push_back(std::move(believed.belief));
  if (puzzle.beliefs.empty()) return {};
  return puzzle;
}

// Only a seed's first draft is tried: if it passes, it is that seed's puzzle with or without an aim.
std::optional<Puzzle> findAimed(const Context& context, Puzzle blank, const std::string& aim) {
  if (!puzzles::canPlant(blank.topic, blank.level, aim)) return {};
  int runsLeft = kDraftsToRun;
  for (std::uint32_t read = 0; read < kSeedsToRead && runsLeft > 0; ++read, ++blank.seed) {
    const Draft draft = Drafts(blank).next();
    if (!draft.plants(aim)) continue;
    --runsLeft;
    std::optional<Puzzle> puzzle = verify(context, draft, blank);
    if (puzzle && std::ranges::find(puzzle->beliefs, aim) != puzzle->beliefs.end()) return puzzle;
  }
  return {};
}

}  // namespace

Puzzle findPuzzle(const Context& context, const PuzzleWish& wish) {
  Puzzle blank{.topic = wish.topic, .level = std::clamp(wish.level, 1, kHighestLevel), .seed = wish.seed};
  for (const std::string& aim : wish.aims) {
    if (std::optional<Puzzle> puzzle = findAimed(context, blank, aim)) return std::move(*puzzle);
  }
  Drafts drafts(blank);
  for (int count = 0; count < kMostDrafts; ++count) {
    if (std::optional<Puzzle> puzzle = verify(context, drafts.next(), blank)) return std::move(*puzzle);
  }
  return blank;
}

}  // namespace loopscope::tutor
