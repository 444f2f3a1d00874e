#include "app/desktop/engine_thread.h"

#include <doctest/doctest.h>

#include <limits>
#include <semaphore>

#include "support/running.h"

namespace loopscope::app {
namespace {

struct Serving {
  // With this allowance it would run for years, so a test that fails to abandon it never ends.
  Program endless() {
    Program program{
        .code = "// host: node\nrequire('./started');\nfor (let n = 0; n < 1e15; n += Math.random());"};
    program.readMissingFile = [this](const std::string& /*name*/) {
      started.release();
      return "";
    };
    program.limits.workPercent = std::numeric_limits<std::uint32_t>::max();
    return program;
  }

  std::string outputOf(const std::string& code) {
    std::optional<std::string> output;
    engine.run({.code = code}, [&](const std::optional<trace::Trace>& trace) { output = printed(*trace); });
    while (!output) {
      woken.acquire();
      engine.deliver();
    }
    return *output;
  }

  std::counting_semaphore<> started{0};
  std::counting_semaphore<> woken{0};
  bool wasAnswered = false;
  EngineThread engine{[this] { woken.release(); }};
};

TEST_CASE_FIXTURE(Serving, "a long run gives way to the next, and is never answered") {
  engine.run(endless(), [this](const auto& /*trace*/) { wasAnswered = true; });
  started.acquire();
  CHECK(outputOf("console.log('next');") == "next");
  CHECK_FALSE(wasAnswered);
}

TEST_CASE_FIXTURE(Serving, "a long run wakes the window with its progress, which goes with the run") {
  engine.run(endless(), [](const auto& /*trace*/) {});
  woken.acquire();
  REQUIRE(engine.progress());
  CHECK(engine.progress()->time > 0);
  engine.cancel(model::RequestKind::Run);
  CHECK_FALSE(engine.progress());
}

TEST_CASE_FIXTURE(Serving, "a run overtakes a search, which starts over, and quitting abandons that") {
  engine.findOrders(endless(), std::nullopt, teach::Catalogue::english(),
                    [this](const auto& /*orders*/) { wasAnswered = true; });
  started.acquire();
  CHECK(outputOf("console.log('run');") == "run");
  started.acquire();
  CHECK_FALSE(wasAnswered);
}

}  // namespace
}  // namespace loopscope::app
