#include <doctest/doctest.h>

#include "model/languages.h"
#include "teach/lessons/translation.h"
#include "using.h"

namespace loopscope::model::translated_test {

constexpr const char* kLesson = R"(<!-- loopscope lesson 3 -->
# Later

## Question: choice

- [ ] A microtask
- [x] A task

## Check: It settles

```after
const result = check.watch(later());
await check.wait(50);
check.that(result.state === 'fulfilled', `The promise was ${result.text}.`);
```
)";

constexpr const char* kChinese = R"(<!-- loopscope lesson 3 -->
# 稍後

## Question: choice

- [ ] 微任務
- [x] 任務

## Checks

```messages
The promise was {result}.
這個 Promise {result}。
```

## Check: 它會有結果
)";

struct Reading : Using {
  Reading() {
    application.open({.program = {.code = "const later = () => new Promise(() => {});\nconsole.log(1);"},
                      .lesson = teach::parseLesson(kLesson)});
    settle();
  }

  // In the page, the catalogue and the translation arrive one after the other.
  void turnToChinese() {
    application.speak(catalogueOf("zh-Hant"));
    settle();
    application.guide().setTranslation(kChinese);
    settle();
  }

  Prediction& prediction = application.prediction();
};

TEST_CASE_FIXTURE(Reading, "a pick outlasts a change of language, and is scored in the original's words") {
  application.startPrediction(0);
  settle();
  prediction.toggle(0);
  turnToChinese();
  CHECK(prediction.posed()->options.at(0) == "微任務");
  CHECK(prediction.picked() == std::vector<std::size_t>{0});

  prediction.check(application.words());
  settle();
  CHECK(prediction.result()->grade.reason.find("微任務") != std::string::npos);
  CHECK(application.scores().latest()->answer == std::vector<std::string>{"A microtask"});

  application.guide().reword(teach::parseLesson(kLesson));
  settle();
  CHECK(prediction.result()->grade.reason.find("A microtask") != std::string::npos);
  CHECK(application.scores().number() == 1);
}

TEST_CASE_FIXTURE(Reading, "a report takes the translation's titles and messages, which is no attempt") {
  application.runChecks();
  settle();
  CHECK(application.checks().report()->checks.at(0).reason == "The promise was still pending.");
  turnToChinese();
  const tutor::CheckResult& check = application.checks().report()->checks.at(0);
  CHECK(check.title == "它會有結果");
  CHECK(check.reason == "這個 Promise 仍在擱置中。");
  CHECK(application.checks().shown() == 0);
  const trace::Trace& trace = application.player().trace();
  CHECK(trace.text(trace.stepEvent(application.player().step()).noteDetail()) == check.reason);
  CHECK(application.scores().number() == 1);
}

}  // namespace loopscope::model::translated_test
