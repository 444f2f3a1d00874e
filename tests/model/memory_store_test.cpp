#include "model/memory_store.h"

#include <doctest/doctest.h>

#include "model/using.h"

namespace loopscope::model {
namespace {

constexpr const char* kFillsAList =
    "const list = []; for (let i = 0; i < 6; i++) setTimeout(() => list.push(i));";

TEST_CASE("memory costs nothing until a view asks for it") {
  Using app;
  app.open(kFillsAList);
  CHECK(app.engine.runsForMemory == 0);
}

TEST_CASE("the last picture stays while the next is on its way") {
  Using app;
  app.open(kFillsAList);
  MemoryStore& memory = app.application.memory();
  CHECK(memory.picture() == nullptr);
  CHECK(memory.isWaiting());
  app.settle();
  REQUIRE(memory.picture() != nullptr);

  app.player.seek(app.player.lastStep());
  CHECK(memory.picture()->step == 0);
  REQUIRE(app.engine.answerOne());
  CHECK(app.application.update());
  CHECK(memory.picture()->step == app.player.lastStep());
}

TEST_CASE("playing finds each picture ready, after few runs") {
  Using app;
  app.open(kFillsAList);
  MemoryStore& memory = app.application.memory();
  memory.picture();
  for (std::size_t step = 0; step <= app.player.lastStep(); ++step) {
    app.settle();
    app.player.seek(step);
    CHECK(memory.picture()->step == step);
  }
  CHECK(app.engine.runsForMemory > 1);
  CHECK(app.engine.runsForMemory <= app.player.lastStep() / 20);
}

TEST_CASE("a new run forgets the memory of the old one, and its failure") {
  Using app;
  app.open(kFillsAList);
  MemoryStore& memory = app.application.memory();
  app.engine.fails = true;
  memory.picture();
  app.settle();
  CHECK(memory.hasFailed());
  CHECK(memory.picture() == nullptr);
  CHECK_FALSE(memory.isWaiting());

  app.engine.fails = false;
  app.open("console.log({a: {b: 1}});");
  const auto place = trace::ValuePlace::ofLog(app.player.trace().steps[app.session.console().at(0).step]);
  CHECK(memory.open(place) == nullptr);
  app.settle();
  REQUIRE(memory.open(place) != nullptr);
  // What is inside has come along.
  const trace::OpenedValue* logged =
      memory.open(place.inside(memory.open(place)->node.slots.at(0).value.target));
  REQUIRE(logged != nullptr);
  CHECK(logged->node.slots.at(0).value.text == "{b: 1}");

  app.open("console.log({c: 2});");
  CHECK(memory.open(place) == nullptr);
}

}  // namespace
}  // namespace loopscope::model
