#include "teach/words/catalogue.h"

#include "teach/support.h"

namespace loopscope::teach {
namespace {

TEST_CASE("placeholders are filled once, so that a program's text stays text") {
  CHECK(Catalogue::english().text("say.log", {{"name", "f()"}, {"text", "{name} {text}"}}) ==
        "f() prints “{name} {text}”.");
}

TEST_CASE("words are capitalised at the start of a sentence, and code is not") {
  const Catalogue& words = Catalogue::english();
  CHECK(words.text("say.log.blank", {{"name", words.phrase("word.script")}}) ==
        "The script prints an empty line.");
  CHECK(words.text("say.log.blank", {{"name", "tick()"}}) == "tick() prints an empty line.");
}

TEST_CASE("a count chooses the plural") {
  CHECK(Catalogue::english().text("why.part.microtasks", {{"count", 1}}) == "1 microtask");
  CHECK(Catalogue::english().text("why.part.microtasks", {{"count", 200000}}) == "200,000 microtasks");
}

TEST_CASE("a duration is as exact as is useful") {
  const Catalogue& words = Catalogue::english();
  CHECK(words.duration(0.0041).text == "0.004 ms");
  CHECK(words.duration(16.667).text == "16.7 ms");
  CHECK(words.duration(1000.2).text == "1000 ms");
  CHECK(words.duration(30'000).text == "30 s");
  CHECK(words.duration(3'600'000).text == "60 min");
}

TEST_CASE("code keeps its direction inside Persian") {
  checkSays(Catalogue("fa").text("say.log.blank", {{"name", "tick()"}}), "\u2066tick()\u2069");
  CHECK(Catalogue("fa").isRightToLeft());
}

TEST_CASE("Chinese has a space beside code, and none among its own words") {
  Catalogue words("zh-Hant");
  words.add(R"({"tight": "於是{who}繼續。", "loose": "於是 {who} 繼續：{who}。"})");
  CHECK(words.text("tight", {{"who", "visit()"}}) == "於是 visit() 繼續。");
  CHECK(words.text("tight", {{"who", words.phrase("word.script")}}) == "於是指令碼繼續。");
  CHECK(words.text("loose", {{"who", "visit()"}}) == "於是 visit() 繼續：visit()。");
  CHECK(words.text("loose", {{"who", words.duration(100)}}) == "於是 100 毫秒繼續：100 毫秒。");
}

TEST_CASE("an unknown language gives English, and an unknown key itself") {
  CHECK(Catalogue("zh-Hant").text("word.script") == "指令碼");
  CHECK(Catalogue("xx").text("word.script") == "the script");
  CHECK(Catalogue("fa").text("no.such.key") == "no.such.key");
}

TEST_CASE("a damaged file of strings changes nothing") {
  Catalogue words("en");
  CHECK_THROWS(words.add(R"({"word.script": "x")"));
  CHECK(words.text("word.script") == "the script");
}

}  // namespace
}  // namespace loopscope::teach
