#include <doctest/doctest.h>

#include "teach/progress/rules.h"
#include "teach/support.h"

namespace loopscope::teach::progress::tests {
namespace {

constexpr std::string_view kToday = "2026-03-09";

Answer rightOn(std::string subject, Names avoided = {}) {
  return {.question = "1",
          .isRight = true,
          .avoided = std::move(avoided),
          .subject = std::move(subject),
          .day = std::string(kToday)};
}

Answer showing(std::string belief, double time = 0) {
  return {.question = "1", .beliefs = {std::move(belief)}, .subject = "trap", .time = time};
}

Answer inLesson(std::string question, Names needs) {
  Answer answer = rightOn("await");
  answer.question = std::move(question);
  answer.lesson = "await";
  answer.needs = std::move(needs);
  return answer;
}

Record after(std::initializer_list<Answer> answers, Record record = {}) {
  for (const Answer& answer : answers) record = withAnswer(std::move(record), answer);
  return record;
}

std::size_t questionsLeft(const Record& record) {
  return summarize(record, kToday).beliefs.at(0).questionsLeft;
}

std::optional<RecordFault> faultWith(std::string_view fields) {
  const std::string text = R"({"format": "loopscope-progress", )" + std::string(fields) + "}";
  return faultOf(json::Document(text).root());
}

Record stored() {
  const json::Document file(app::readText(sourcePath("tests/tutor/fixtures/progress-v1.json")));
  REQUIRE(!faultOf(file.root()));
  return readRecord(file.root());
}

TEST_CASE("progress of version 1 is read, and written as it was") {
  const Summary summary = summarize(stored(), kToday);
  CHECK(summary.doneLessons == Names{"nested-calls", "zero-delay"});
  REQUIRE(summary.beliefs.size() == 2);
  CHECK(summary.beliefs[0].id == "await-blocks");
  CHECK(summary.beliefs[0].questionsLeft == 1);
  CHECK(summary.beliefs[1].questionsLeft == 0);
  CHECK(summary.topics.at(0).isReadyForMore);
  const std::string written = toJson(stored());
  CHECK(toJson(readRecord(json::Document(written).root())) == written);
}

TEST_CASE("a record that is foreign, newer or damaged is told apart") {
  for (const char* text : {"null", "[]", "7", R"({"version": 1})"})
    CHECK(faultOf(json::Document(text).root()) == RecordFault::Foreign);
  CHECK(!faultWith(R"("version": 1)"));
  CHECK(faultWith(R"("version": 2, "lessons": 7)") == RecordFault::Newer);
  CHECK(faultWith(R"("version": "1")") == RecordFault::Damaged);
  for (const std::string field :
       {R"("lessons": [])", R"("lessons": {"a": true})", R"("lessons": {"a": {"done": 1}})",
        R"("lessons": {"a": {"passed": [1]}})", R"("beliefs": {"a": {"shown": -1}})",
        R"("topics": {"a": {"run": 1e99}})", R"("topics": {"a": {"level": "2"}})",
        R"("days": ["2026-02-30"])", R"("days": ["today"])", R"("days": ["2026-03-02", "2026-03-01"])",
        R"("asked": "a")"}) {
    CAPTURE(field);
    CHECK(faultWith(R"("version": 1, )" + field) == RecordFault::Damaged);
  }
}

TEST_CASE("a lesson is ticked once all that it asks is passed") {
  const Names needs{"1", "2", "checks"};
  Answer edited = inLesson("2", needs);
  edited.isEdited = true;
  Answer checks = inLesson("checks", needs);
  checks.isEdited = true;
  Answer wrong = inLesson("2", needs);
  wrong.isRight = false;

  const Record almost = after({inLesson("1", needs), checks, edited, wrong, inLesson("output", needs)});
  CHECK(almost.lessons.at("await").passed == Names{"1", "checks"});
  CHECK(summarize(almost, kToday).doneLessons.empty());
  CHECK(after({inLesson("2", needs)}, almost).lessons.at("await").isDone);

  CHECK(after({inLesson("output", {})}).lessons.empty());
  CHECK(withLessonPlayed({}, "await", "2026-03-09").lessons.at("await").isDone);
}

TEST_CASE("a streak runs over the end of a month, and lasts through the next day") {
  const Record record = stored();
  CHECK(summarize(record, "2026-03-01").streak == 3);
  CHECK(summarize(record, "2026-03-08").hasWorkedToday);
  CHECK(summarize(record, kToday).streak == 2);
  CHECK(!summarize(record, kToday).hasWorkedToday);
  CHECK(summarize(record, "2026-03-10").streak == 0);
  CHECK(summarize(record, "2026-03-10").longestStreak == 3);
  CHECK(summarize(after({rightOn("a"), rightOn("b")}, record), kToday).streak == 3);
}

TEST_CASE("a belief is overcome by first attempts at two other questions, and can come back") {
  const Names belief{"await-blocks"};
  Answer second = rightOn("b", belief);
  second.attempt = 2;
  // The first of these is the question that showed it, as after a reload.
  const Record held = after({showing(belief[0]), rightOn("trap", belief), second, rightOn("c")});
  CHECK(questionsLeft(held) == 2);
  CHECK(questionsLeft(after({rightOn("d", belief), rightOn("d", belief)}, held)) == 1);
  const Record overcome = after({rightOn("d", belief), rightOn("e", belief)}, held);
  CHECK(questionsLeft(overcome) == 0);
  CHECK(questionsLeft(after({showing(belief[0])}, overcome)) == 2);
  CHECK(after({rightOn("a", belief)}).beliefs.empty());
}

TEST_CASE("three right first attempts in a row at one level lead to the next") {
  int seed = 0;
  const auto puzzle = [&](int level, bool isRight) {
    Answer answer = rightOn(std::to_string(++seed));
    answer.topic = "timers";
    answer.level = level;
    answer.isRight = isRight;
    return answer;
  };
  const auto isReady = [](const Record& record) {
    return summarize(record, kToday).topics.at(0).isReadyForMore;
  };
  const Record two = after({puzzle(2, true), puzzle(2, true)});
  CHECK(!isReady(two));
  CHECK(isReady(after({puzzle(2, true)}, two)));
  CHECK(!isReady(after({puzzle(3, true)}, two)));
  CHECK(!isReady(after({puzzle(2, false), puzzle(2, true)}, two)));
}

TEST_CASE("merging loses nothing, and believes the later showing of a belief") {
  const Record here = after({showing("zero-delay-runs-now", 1.8e12), inLesson("1", {"1"})});
  for (const Record& both : {merged(here, stored()), merged(stored(), here)}) {
    const Summary summary = summarize(both, kToday);
    CHECK(summary.doneLessons == Names{"await", "nested-calls", "zero-delay"});
    CHECK(summary.streak == 3);
    CHECK(summary.beliefs.at(0).id == "zero-delay-runs-now");
    CHECK(questionsLeft(both) == 2);
    CHECK(toJson(merged(merged(both, here), stored())) == toJson(both));
  }
  CHECK(toJson(merged({}, stored())) == toJson(stored()));
}

}  // namespace
}  // namespace loopscope::teach::progress::tests
