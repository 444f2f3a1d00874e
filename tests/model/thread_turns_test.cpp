#include "model/thread_turns.h"

#include <doctest/doctest.h>

#include "model/using.h"
#include "support/sharing.h"
#include "teach/narration/narration.h"

namespace loopscope::model {
namespace {

struct Scheduling : Using {
  void openWith(std::string_view challenge, std::string_view body) {
    application.open({.program = twoWorkers(body),
                      .lesson = teach::parseLesson(text::concat(
                          "<!-- loopscope lesson 2 -->\n# T\n## Challenge: ", challenge, "\nDo it."))});
    settle();
    while (!says("Next is line 2 of w.js")) player.run(Command::Forward);
  }
  bool says(std::string_view words) const {
    return teach::narrate(player.replay()).find(words) != std::string::npos;
  }

  void step(std::optional<trace::ThreadId> thread) {
    player.chooseThread(thread);
    settle();
  }
  void stepUntil(trace::ThreadId thread, std::string_view words) {
    for (int count = 0; count == 0 || !says(words); ++count) {
      REQUIRE(count < 12);
      step(thread);
      INFO(words << " / " << teach::narrate(player.replay()));
      REQUIRE(player.replay().event().thread == thread);
    }
  }
};

TEST_CASE_FIXTURE(Scheduling, "the learner loses an update step by step, and Why? tells how") {
  openWith("print 1", "a[0]++;");
  CHECK(output() == "2");
  CHECK(threadsThatCanGo(player.replay()) == std::vector<trace::ThreadId>{1, 2});
  stepUntil(1, "Worker 1 reads 0");
  stepUntil(2, "Worker 2 writes 1");
  REQUIRE(application.threadMarks().size() == 1);
  CHECK(application.threadMarks()[0].label == "worker 1 · worker 2");
  stepUntil(1, "Worker 1 writes 1 to cell 0, unaware");
  CHECK(output() == "1");

  application.perform(Action::Why);
  const std::vector<teach::Cause>& causes = application.why().explanation()->causes;
  REQUIRE(causes.size() == 4);
  CHECK(causes[0].text.ends_with("worker 1 read 0 from cell 0, and kept that copy."));
  CHECK(causes[1].text.ends_with("worker 2 got in between, and wrote 1 there."));

  CHECK_FALSE(application.guide().isChallengeWon());
  player.run(Command::End);
  CHECK(application.guide().isChallengeWon());
  CHECK(printed(hosts::simulate(session.program())) == "1");

  step(std::nullopt);
  CHECK(output() == "2");
  CHECK(session.program().choices.empty());
}

TEST_CASE_FIXTURE(Scheduling, "a choice leaves the past as it was") {
  openWith("meet on line 4 of w.js", "while (a[1]);\na[1] = 1;\na[0]++;\na[1] = 0;");
  stepUntil(1, "Next is line 3");
  const auto past = [&] {
    std::vector<std::pair<trace::RangeId, double>> statements;
    for (std::size_t step = 0; step <= player.step(); ++step) {
      const trace::Event& event = player.trace().stepEvent(step);
      if (event.is(trace::EventKind::Statement)) statements.emplace_back(event.range, event.time);
    }
    return statements;
  };
  const auto before = past();
  stepUntil(2, "Next is line 4");
  const auto after = past();
  CHECK(std::mismatch(before.begin(), before.end(), after.begin(), after.end()).first == before.end());
  CHECK_FALSE(application.guide().isChallengeWon());
  stepUntil(1, "Next is line 4");
  CHECK(application.guide().isChallengeWon());
}

TEST_CASE_FIXTURE(Scheduling, "a blocked thread cannot be chosen, and a deadlock gets a banner") {
  openWith("deadlock",
           "for (const at of [1 + id, 2 - id])\nwhile (Atomics.exchange(a, at, 1)) Atomics.wait(a, at, 1);"
           "\nfor (const at of [1, 2]) { Atomics.store(a, at, 0); Atomics.notify(a, at); }");
  CHECK_FALSE(banner());
  stepUntil(1, "takes cell 1 from 0 to 1");
  stepUntil(2, "goes to sleep");
  CHECK(threadsThatCanGo(player.replay()) == std::vector<trace::ThreadId>{1});
  REQUIRE(banner());
  CHECK(
      banner()->text.ends_with("Worker 1 waits for cell 2, which worker 2 has set. "
                               "Worker 2 waits for cell 1, which worker 1 has set."));
  player.run(Command::End);
  CHECK(application.guide().isChallengeWon());
}

}  // namespace
}  // namespace loopscope::model
