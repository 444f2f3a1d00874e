#include <doctest/doctest.h>

#include "model/languages.h"
#include "using.h"

namespace loopscope::model::checks_test {

constexpr const char* kStarter = "function later(fn) { fn(); }";
constexpr const char* kSolution = "function later(fn) { setTimeout(fn); }";

constexpr const char* kLesson = R"(<!-- loopscope lesson 3 -->
# Later

## Check: It calls back

```after
let calls = 0;
later(() => calls++);
await check.wait(50);
check.that(calls === 1, 'fn should run once.');
```

## Check: It waits

```after
let calls = 0;
later(() => calls++);
check.that(calls === 0, 'fn ran at once.');
```

## Answer

Use a timer.
)";

struct Coding : Using {
  Coding() {
    application.open({.program = {.code = kStarter}, .lesson = teach::parseLesson(kLesson)});
    settle();
  }

  void check() {
    application.runChecks();
    settle();
  }
  const Score& score() const { return application.scores().latest().value(); }

  CheckList& checks = application.checks();
};

TEST_CASE_FIXTURE(Coding, "a failed check opens its run, which an edit ends") {
  check();
  CHECK(application.pane() == Pane::Checks);
  CHECK(checks.shown() == 1);
  CHECK(player.step() == checks.report()->checks.at(1).step);
  CHECK(score().question == kChecksQuestion);
  CHECK(score().matched == 1);
  CHECK(score().total == 2);
  CHECK_FALSE(score().isEdited);
  CHECK_FALSE(application.prediction().isPossible());

  session.leaveCheck();
  settle();
  CHECK_FALSE(checks.shown());
  CHECK_FALSE(checks.isStale());
  checks.show(1);
  type(kSolution);
  settle();
  CHECK_FALSE(session.showsCheck());
  CHECK(checks.isStale());
  CHECK(application.guide().answer() == AnswerState::Offered);

  check();
  CHECK(score().isRight);
  CHECK(score().attempt == 2);
  CHECK_FALSE(checks.shown());
  CHECK(application.guide().answer() == AnswerState::Shown);
}

TEST_CASE_FIXTURE(Coding, "a report that an edit has overtaken is of the program that was checked") {
  type(kSolution);
  application.runChecks();
  type(kStarter);
  settle();
  CHECK(checks.isStale());
  CHECK(score().isRight);
  CHECK(score().isEdited);
}

TEST_CASE_FIXTURE(Coding, "checks that are stopped, fail to run or belong to the last lesson score nothing") {
  application.runChecks();
  checks.stop();
  settle();
  engine.fails = true;
  check();
  CHECK_FALSE(checks.isRunning());
  engine.fails = false;
  application.runChecks();
  open("console.log(1);");
  CHECK_FALSE(application.hasTab(Pane::Checks));
  CHECK_FALSE(checks.report());
  CHECK(application.scores().number() == 0);
}

TEST_CASE_FIXTURE(Coding, "a report follows the language, which is no attempt") {
  check();
  const std::string summary = checks.report()->summary;
  application.speak(catalogueOf("fa"));
  settle();
  CHECK(checks.report()->summary != summary);
  CHECK(checks.shown() == 1);
  CHECK(application.scores().number() == 1);
}

}  // namespace loopscope::model::checks_test
