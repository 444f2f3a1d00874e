#include "teach/lessons/translation.h"

#include "teach/lessons/stamp.h"
#include "teach/support.h"
#include "tutor/checks/messages.h"

namespace loopscope::teach::translation_test {

constexpr const char* kOriginal = R"(<!-- loopscope lesson 3 -->
# A timer

Goal: See `f` wait.

Show: memory

Read [the next](next.md) after `a` and `b`.

```js
f();
```

## Line 2

It is due.

## Question: order

What is printed?

```decoys
never
```

## Question: choice

- [ ] A microtask
- [x] A task

## Check: It waits

```after
check.that(calls.some((call) => call.name === 'a, b'), `It ran at ${times.join(', ')} ms.`);
check.that(false, kind === 'early' ? 'It is early.' : 'It\'s late.');
```

## Answer

Last.
)";

constexpr const char* kChinese = R"(<!-- loopscope lesson 3 -->
<!-- translated from 00000000 by a model -->
# 計時器

Goal: 看 `f` 等待。

Show: memory

`b` 和 `a` 之後，請讀[下一課](next.md)。

```js
f();
```

## Line 2

時間到了。

## Question: order

會印出什麼？

## Question: choice

- [ ] 微任務
- [x] 任務

## Checks

```messages
It ran at {times} ms.
它在 {times} 毫秒時執行。

It is early.
太早了。
```

## Check: 它會等待

## Answer

最後。
)";

std::string replaced(std::string text, std::string_view old, std::string_view replacement) {
  REQUIRE(text.find(old) != std::string::npos);
  return text.replace(text.find(old), old.size(), replacement);
}

Merged<Lesson> merge(std::string_view translation) {
  return mergeTranslation(parseLesson(kOriginal), translation, "zh-Hant");
}

TEST_CASE("a translation gives the words, and its original all else") {
  const Merged<Lesson> merged = merge(kChinese);
  REQUIRE(merged.mismatches.empty());
  const Lesson& lesson = merged.text;
  CHECK(lesson.title == "計時器");
  CHECK(lesson.language == "zh-Hant");
  CHECK(lesson.isByModel);
  CHECK(lesson.source == kOriginal);
  CHECK(lesson.notes.at(0).text.at(0).text() == "時間到了。");
  CHECK(lesson.questions.at(0).decoys == Lines{"never"});
  CHECK(lesson.questions.at(1).choices.at(1).text.at(0).text() == "任務");
  CHECK(lesson.checks.at(0).title == "它會等待");
  CHECK(lesson.checks.at(0).blocks.at(0).language == "after");
  CHECK(lesson.checkSetup.empty());
  CHECK(lesson.messages.at(1).translation == "太早了。");
  // The page reads a translation that matches by itself.
  CHECK(toJson(lesson) == toJson(parseLesson(kChinese)));

  CHECK_FALSE(merge(replaced(kChinese, " by a model", "")).text.isByModel);
  const Merged<Lesson> unstamped =
      merge(replaced(kChinese, "<!-- translated from 00000000 by a model -->", ""));
  CHECK(unstamped.text.title == "計時器");
  CHECK_FALSE(unstamped.staleness);
}

TEST_CASE("each way in which a translation differs is reported with its line, and the original stays") {
  struct Slip {
    const char* right;
    const char* wrong;
    unsigned line;
    const char* message;
  };
  for (const Slip& slip : std::initializer_list<Slip>{
           {"lesson 3", "lesson 2", 1, "of version 2"},
           {"00000000", "0000", 2, "This comment is"},
           {"Goal: 看 `f` 等待。", "", 1, "\"Goal:\" is 0 here, and 1"},
           {"`b` 和", "b 和", 9, "lacks the code `b`, which line 8 of the original has"},
           {"`b` 和", "`b` 和 `c`", 9, "has the code `c`"},
           {"[下一課](next.md)", "下一課", 9, "lacks a link to next.md"},
           {"`b` 和", "- `b` 和", 9, "This is an item of a list"},
           {"f();", "g();", 12, "This code differs"},
           {"Line 2", "Line 3", 15, "where the original has \"## Line 2\""},
           {"Line 2", "Line two 2\n# 二", 16, "one title"},
           {"時間到了。", "時間\n\n到了。", 17, "is 2 here, and 1"},
           {"Question: order", "Question: type", 19, "differs from that at line 18"},
           {"## Question: order\n\n會印出什麼？", "", 1, "questions is 1 here, and 2"},
           {"- [ ] 微任務", "- [x] 微任務", 25, "marks this choice with [ ]"},
           {"- [ ] 微任務", "- [ ] 微任務\n- [ ] 畫格", 23, "choices is 3 here"},
           {"它在 {times}", "它在 {time}", 31, "the same {gaps}"},
           {"太早了。\n", "", 34, "two lines"},
           {"## Check: 它會等待", "", 1, "checks is 0 here"},
           {"## Answer", "## Challenge: deadlock\n## Answer", 1, "challenges is 1 here"},
       }) {
    INFO(std::string(slip.message));
    const Merged<Lesson> merged = merge(replaced(kChinese, slip.right, slip.wrong));
    REQUIRE(merged.mismatches.size() == 1);
    CHECK(merged.mismatches[0].line == slip.line);
    checkSays(merged.mismatches[0].message, slip.message);
    CHECK(toJson(merged.text) == toJson(parseLesson(kOriginal)));
    CHECK(merged.text.translation.empty());
  }
}

TEST_CASE("a translation is told of bold marks that show, and of the messages that it lacks") {
  const Merged<Lesson> merged = merge(replaced(kChinese, "最後。", "**最後：**它"));
  CHECK(merged.mismatches.empty());
  CHECK(merged.remarks.at(0).line == 42);
  const std::vector<FileError> missing = tutor::findMissingMessages(merged.text);
  REQUIRE(missing.size() == 1);
  checkSays(missing[0].message, "It's late.");
  CHECK(tutor::findMissingMessages(parseLesson(kOriginal)).size() == 3);
}

TEST_CASE("a translation is stale once its original has changed, and not for how that was saved") {
  const std::string fingerprint = fingerprintOf(kOriginal);
  CHECK(fingerprintOf("a") == "e40c292c");
  CHECK(fingerprintOf("\xEF\xBB\xBF# A\r\n\r\nB\r") == fingerprintOf("# A\n\nB\n"));
  const Merged<Lesson> stale = merge(kChinese);
  CHECK(stale.staleness.line == 2);
  checkSays(stale.staleness.message, fingerprint);
  CHECK(stale.text.title == "計時器");

  const std::string stamped = withStamp(kChinese, fingerprint);
  CHECK(stamped == replaced(kChinese, "00000000", fingerprint));
  CHECK_FALSE(merge(stamped).staleness);
  CHECK(mergeTranslation(parseLesson(replaced(kOriginal, "Last", "First")), stamped, "zh-Hant").staleness);

  CHECK(withStamp("\xEF\xBB\xBF# A\r\n", "12345678") ==
        "\xEF\xBB\xBF<!-- translated from 12345678 -->\r\n# A\r\n");
  CHECK(withStamp("<!-- loopscope course 2 -->\n# A", "12345678") ==
        "<!-- loopscope course 2 -->\n<!-- translated from 12345678 -->\n# A");
  CHECK(parseLesson("<!-- loopscope lesson 3 -->\n\n<!-- translated from 12345678 -->\n\n# A").version == 3);
}

TEST_CASE("an original needs no translation into the language that its script shows") {
  CHECK(parseLesson("# Timers\n\nIn Chinese it is called 計時器, as you may know.").language == "en");
  CHECK(parseLesson("# 計時器\n\nNode 的 `setImmediate(callback)` 不同。").language == "zh-Hant");
  CHECK(parseCourse("# حلقهٔ رویداد در Node").language == "fa");
}

TEST_CASE("the translation of an index lists the same lessons") {
  const Course original =
      parseCourse("<!-- loopscope course 2 -->\n# C\n# P\nIn order.\n## H\n1. [A](a.js)\n2. [B](b.js)");
  const std::string chinese =
      "<!-- loopscope course 2 -->\n# 課\n# 篇\n依序。\n## 章\n1. [甲](a.js)\n2. [乙](b.js)";
  const Course course = mergeTranslation(original, chinese, "zh-Hant").text;
  CHECK(toJson(course) == toJson(parseCourse(chinese)));
  CHECK(course.chapters.at(0).lessons.at(1).id == "b");

  const auto firstOf = [&](std::string_view old, std::string_view replacement) {
    return mergeTranslation(original, replaced(chinese, old, replacement), "zh-Hant").mismatches.at(0);
  };
  CHECK(firstOf("b.js", "c.js").line == 7);
  checkSays(firstOf("b.js", "c.js").message, "lists c.js, where the original lists b.js");
  checkSays(firstOf("\n2. [乙](b.js)", "").message, "lessons in the chapter is 1 here");
  checkSays(firstOf("# 篇\n依序。\n", "").message, "parts is 0 here");
  checkSays(firstOf("2. [乙]", "## 二\n1. [乙]").message, "chapters is 2 here");
}

}  // namespace loopscope::teach::translation_test
