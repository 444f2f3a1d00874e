#include "model/player.h"

#include <doctest/doctest.h>

#include "support/running.h"

namespace loopscope::model {
namespace {

constexpr const char* kProgram = R"(function inner() {
  console.log('inner');
}
inner();
setTimeout(function late() {
  debugger;
  console.log('late');
}, 1000);
console.log('end');)";

struct Playing {
  Playing() { player.load(run(kProgram)); }

  unsigned lineAfter(Command command) {
    player.run(command);
    return player.trace().ranges[player.replay().position()].line;
  }
  std::size_t depth() const { return player.state().threads[0].stack.size(); }

  Player player;
};

TEST_CASE_FIXTURE(Playing, "stepping stops at both ends") {
  player.run(Command::Back);
  CHECK(player.step() == 0);
  player.run(Command::End);
  player.run(Command::Forward);
  CHECK(player.step() == player.lastStep());
  player.run(Command::Back);
  CHECK(player.step() == player.lastStep() - 1);
}

TEST_CASE_FIXTURE(Playing, "breakpoints and debugger stop it in both directions") {
  player.setBreakpoints({{"main.js", 2}, {"other.js", 4}});
  CHECK(lineAfter(Command::Continue) == 2);
  CHECK(lineAfter(Command::Continue) == 6);
  player.run(Command::Continue);
  CHECK(player.step() == player.lastStep());
  CHECK(lineAfter(Command::ContinueBack) == 6);
  CHECK(lineAfter(Command::ContinueBack) == 2);
}

TEST_CASE_FIXTURE(Playing, "over skips a call, forwards and backwards, and out leaves one") {
  player.setBreakpoints({{"main.js", 4}});
  player.run(Command::Continue);
  player.setBreakpoints({});
  CHECK(lineAfter(Command::Over) == 5);
  CHECK(lineAfter(Command::OverBack) == 4);
  while (depth() < 2) player.run(Command::Forward);
  player.run(Command::Out);
  CHECK(depth() == 1);
  CHECK(player.step() > stepOfLog(player.trace(), "inner"));
}

TEST_CASE_FIXTURE(Playing, "next job goes to where the next callback starts") {
  player.seek(stepOfLog(player.trace(), "end"));
  player.run(Command::NextJob);
  CHECK(player.trace().label(player.state().threads[0].running.at(0)) == "setTimeout 1000 ms: late");
}

TEST_CASE_FIXTURE(Playing, "playback counts a timer down, and halts at debugger and at the end") {
  player.run(Command::Play);
  bool sawMidWait = false;
  while (player.isPlaying()) {
    player.tick(50);
    sawMidWait = sawMidWait || (player.clock() > 400 && player.clock() < 600);
  }
  CHECK(sawMidWait);
  CHECK(player.trace().ranges[player.replay().position()].line == 6);
  player.run(Command::Play);
  player.tick(1e9);
  CHECK(player.step() == player.lastStep());
  CHECK_FALSE(player.isPlaying());
}

TEST_CASE_FIXTURE(Playing, "input is stamped between this step and the next") {
  player.seek(stepOfLog(player.trace(), "inner"));
  player.giveInput(InputKind::Click, "#go");
  const std::vector<Input> inputs = player.takeInputs();
  REQUIRE(inputs.size() == 1);
  CHECK(inputs[0].time > player.replay().event().time);
  CHECK(inputs[0].time < player.trace().stepEvent(stepOfLog(player.trace(), "end")).time);
}

}  // namespace
}  // namespace loopscope::model
