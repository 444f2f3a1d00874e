#include <doctest/doctest.h>

#include "using.h"

namespace loopscope::model {
namespace {

constexpr const char* kDebugged = R"(function add(a, b) {
  const sum = a + b;
  return sum;
}
const twice = (x) => x * 2;
function never() {
  console.log('never');
}
console.log(add(1, 2), twice(twice(1)));
Promise.resolve()
  .then(() => {
    add(3, 4);
  });
let hit = 0;
for (let i = 0; i < 1000; i++) {
  if (i === 70)
    hit = i;
}
console.log(hit);)";

struct Debugging : Using {
  Debugging() { open(kDebugged); }

  // The top frame and the kind of step, at each stop.
  std::string stopsOn(std::uint32_t line) {
    session.setBreakpoints({{"main.js", line}});
    application.perform(Action::Restart);
    application.perform(Action::Continue);
    settle();
    std::vector<std::string> stops;
    for (; player.step() < player.lastStep(); application.perform(Action::Continue)) {
      const trace::Event& event = player.replay().event();
      stops.push_back(
          text::concat(enums::name(event.kind), ' ', player.trace().ranges[player.replay().position()].line));
    }
    return text::join(stops, ", ");
  }
};

TEST_CASE_FIXTURE(Debugging, "a function's first line stops inside it, and its last as it returns") {
  CHECK(stopsOn(1) == "statement 2, statement 2");
  CHECK(stopsOn(4) == "return 9, return 12");
}

TEST_CASE_FIXTURE(Debugging, "a line stops once each time that it runs, however many calls it makes") {
  CHECK(stopsOn(9) == "statement 9");
  CHECK(stopsOn(5) == "statement 5, statement 5, statement 5");
}

TEST_CASE_FIXTURE(Debugging,
                  "a later line of a statement stops at its call, and in the callback that it opens") {
  CHECK(stopsOn(11) == "call 11, statement 12");
}

TEST_CASE_FIXTURE(Debugging,
                  "a line inside a folded loop stops, and the player keeps its place for the new run") {
  player.seek(stepOfLog(player.trace(), "70"));
  session.setBreakpoints({{"main.js", 17}});
  CHECK(session.unreachedBreakpoints().empty());
  settle();
  CHECK(player.step() == stepOfLog(player.trace(), "70"));
  CHECK(session.unreachedBreakpoints().empty());
  CHECK(stopsOn(17) == "statement 17");
}

TEST_CASE_FIXTURE(Debugging, "a breakpoint that never stops the run is known as such") {
  session.setBreakpoints({{"main.js", 2}, {"main.js", 7}, {"main.js", 4'000'000'000}, {"gone.js", 1}});
  settle();
  CHECK(session.unreachedBreakpoints() ==
        std::set<Breakpoint>{{"main.js", 7}, {"main.js", 4'000'000'000}, {"gone.js", 1}});
}

}  // namespace
}  // namespace loopscope::model
