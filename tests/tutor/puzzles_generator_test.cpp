// The generator's parts. tests/cli/puzzles.test.mjs sweeps whole puzzles, and runs some in real engines.
#include <doctest/doctest.h>

#include <algorithm>
#include <set>

#include "support/running.h"
#include "tutor/beliefs/belief.h"
#include "tutor/puzzles/draft.h"
#include "tutor/puzzles/margins.h"
#include "tutor/puzzles/puzzles.h"

namespace loopscope::tutor::puzzles::puzzles_test {
namespace {

struct CountingContext : Context {
  CountingContext() {
    simulate = [this](const Program& program) {
      ++runs;
      return hosts::simulate(program);
    };
  }

  int runs = 0;
};

bool isSafe(const std::string& code) {
  return hasSafeMargins(run(code));
}

bool isSafeInNode(const std::string& code) {
  return hasSafeMargins(runInNode(code));
}

TEST_CASE("puzzles: the dice give SplitMix64's numbers") {
  Dice dice(0);
  CHECK(dice.below(1'000'000) == 0xE220A8397B1DCDAFU % 1'000'000);
  CHECK(dice.below(1'000'000) == 0x6E789E6AA1B965F4U % 1'000'000);
}

TEST_CASE("puzzles: every rule gets into some draft, and traps only beliefs that exist") {
  for (const Topic topic : enums::kAll<Topic>) {
    std::set<const Rule*> unused;
    for (const Rule& rule : rulesOf(topic)) {
      unused.insert(&rule);
      for (const std::string_view trap : text::split(rule.traps, ' '))
        CHECK((trap.empty() || std::ranges::count(beliefs(), trap, &Belief::id) == 1));
    }
    Dice dice(1);
    for (int count = 0; count < 5000 && !unused.empty(); ++count) {
      for (const Rule* rule : writeDraft(topic, count % kHighestLevel + 1, dice).value_or(Draft()).rules)
        unused.erase(rule);
    }
    for (const Rule* rule : unused) FAIL_CHECK(std::string(rule->text));
  }
}

TEST_CASE("puzzles: timers need a rule or a margin between them") {
  const std::string f = "function f() {}\n";
  CHECK(isSafe(f + "setTimeout(f, 0); setTimeout(f, 0); setTimeout(f, 1);"));
  CHECK(isSafe(f + "setTimeout(f, 100); setTimeout(f, 0);"));
  CHECK_FALSE(isSafe(f + "setTimeout(f, 1); setTimeout(f, 0);"));
  CHECK_FALSE(isSafe(f + "setTimeout(f, 50); setTimeout(f, 0);"));
  CHECK(isSafe(f + "setTimeout(f, 300); setTimeout(() => setTimeout(f, 100), 100);"));
  CHECK_FALSE(isSafe(f + "setTimeout(f, 230); setTimeout(() => setTimeout(f, 100), 100);"));
  CHECK_FALSE(isSafe(f + "const id = setTimeout(f, 130); setTimeout(clearTimeout, 100, id);"));
  CHECK(isSafe(f + "const id = setInterval(f, 200); setTimeout(clearInterval, 300, id);"));
  CHECK_FALSE(isSafe(f + "const id = setInterval(f, 200); setTimeout(clearInterval, 430, id);"));
}

TEST_CASE("puzzles: an overdue timer is not safe from a new one of 0 ms") {
  CHECK_FALSE(
      isSafe("function f() {}\nsetTimeout(f, 1); while (performance.now() < 120); setTimeout(f, 0);"));
}

TEST_CASE("puzzles: an immediate is safe from a timeout only inside a timer") {
  const std::string both = "function f() {}\nfunction both() { setTimeout(f, 0); setImmediate(f); }\n";
  CHECK(isSafeInNode(both + "setTimeout(both, 0);"));
  CHECK_FALSE(isSafeInNode(both + "both();"));
  CHECK_FALSE(isSafeInNode(both + "setImmediate(both);"));
  CHECK_FALSE(isSafeInNode(both + "setTimeout(f, 100); setImmediate(f);"));
}

TEST_CASE("puzzles: an aim moves on to a seed that gives the same puzzle alone") {
  CountingContext context;
  const Puzzle aimed = findPuzzle(
      context, {Topic::Await, 1, 4294967295U, {"promises-before-ticks", "nonsense", "foreach-awaits"}});
  const int aimedRuns = std::exchange(context.runs, 0);
  CHECK(std::ranges::count(aimed.beliefs, "foreach-awaits") == 1);
  CHECK(findPuzzle(context, {Topic::Await, 1, aimed.seed}).code == aimed.code);
  CHECK(aimedRuns == context.runs);
}

TEST_CASE("puzzles: a level out of range is the nearest one") {
  const CountingContext context;
  CHECK(findPuzzle(context, {Topic::Promises, -3, 1}).level == 1);
}

TEST_CASE("puzzles: an engine that runs nothing gives no puzzle, and no endless search") {
  const trace::Trace empty = run("");
  CHECK(findPuzzle({[&](const Program&) { return empty; }}, {}).code.empty());
}

}  // namespace
}  // namespace loopscope::tutor::puzzles::puzzles_test
