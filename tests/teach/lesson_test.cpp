#include "teach/lessons/lesson.h"

#include "base/json.h"
#include "teach/support.h"

namespace loopscope::teach {
namespace {

std::string fixture(std::string_view name) {
  return app::readText(sourcePath("tests/teach/fixtures") / name);
}

void checkError(const FileError& error, unsigned line, std::string_view message) {
  CHECK(error.line == line);
  checkSays(error.message, message);
}

TEST_CASE("a version 1 lesson is read") {
  const Lesson lesson = parseLesson(fixture("lesson-v1.md"));
  REQUIRE_FALSE(lesson.error);
  CHECK(lesson.title == "A timer of 0 ms");
  CHECK(lesson.goal.at(0).text() == "See why setTimeout(f, 0) does not run f at once.");
  CHECK(lesson.goal.at(0).runs.at(1).isCode);
  CHECK(lesson.body.at(0).runs.at(1).isStrong);
  CHECK(lesson.body.at(2).kind == BlockKind::Bullet);
  CHECK(lesson.body.at(2).runs.at(1).link == "https://html.spec.whatwg.org/#task-queue");
  CHECK(lesson.notes.at(0).line == 2);
  CHECK(lesson.notes.at(1).file == "worker.js");
  CHECK(lesson.questions.at(0).text.at(0).text() == "Which is printed last?");
  CHECK(lesson.answer.size() == 1);
}

TEST_CASE("a version 1 course is read") {
  const Course course = parseCourse(fixture("course-v1.md"));
  REQUIRE_FALSE(course.error);
  CHECK(course.title == "The event loop");
  CHECK(course.chapters.at(0).introduction.at(0).text() == "One thing at a time.");
  CHECK(course.chapters.at(0).lessons.at(1).title == "Stack overflow");
  CHECK(course.chapters.at(1).lessons.at(0).program == "top-level-await.mjs");
}

TEST_CASE("a version 2 course has parts, and a version 1 course has one title") {
  const Course course = parseCourse(fixture("course-v2.md"));
  REQUIRE_FALSE(course.error);
  REQUIRE(course.parts.size() == 2);
  CHECK(course.introduction.size() == 1);
  CHECK(course.parts[0].title == "The beginner's path");
  CHECK(course.parts[0].introduction.at(0).text() == "Take these in order.");
  CHECK(course.parts[1].firstChapter == 2);
  CHECK(course.chapters.at(2).title == "Modules");
  CHECK(json::Document(toJson(course)).root()["parts"].at(1)["firstChapter"].integer() == 2);

  const std::string start = "<!-- loopscope course 2 -->\n# C\n## One\n1. [A](a.js)\n";
  CHECK(parseCourse(start).parts.empty());
  checkError(parseCourse(start + "# Empty").error, 5, "A part holds chapters");
  checkError(parseCourse(start + "# Empty\n# Next\n## Two").error, 5, "A part holds chapters");
  checkError(parseCourse(start + "# Part\n1. [B](b.js)").error, 6, "belongs to a chapter");
  checkError(parseCourse("<!-- loopscope course 1 -->\n# C\n# Part").error, 3, "one title");
}

TEST_CASE("a version 2 lesson has a challenge, and in version 1 that heading is like any other") {
  const Lesson lesson = parseLesson(fixture("lesson-v2.md"));
  REQUIRE(lesson.challenge);
  CHECK(lesson.challenge->kind == Challenge::Kind::Meet);
  CHECK(lesson.challenge->file == "add.js");
  CHECK(lesson.challenge->lastLine == 4);
  CHECK(lesson.challenge->text.at(0).text() == "Get both workers onto line 4 of add.js at once.");
  const Lesson older = parseLesson("<!-- loopscope lesson 1 -->\n# T\n## Challenge: win\nText");
  CHECK_FALSE(older.error);
  CHECK(older.body.size() == 2);
}

TEST_CASE("a version 3 lesson has questions") {
  const Lesson lesson = parseLesson(fixture("lesson-v3.md"));
  REQUIRE_FALSE(lesson.error);
  const std::vector<Question>& questions = lesson.questions;
  Lines kinds;
  for (const Question& question : questions) kinds.emplace_back(enums::name(question.kind));
  REQUIRE(kinds == Lines{"order", "type", "choose", "stack", "queue", "queue", "next", "own"});
  CHECK(questions[0].text.size() == 1);
  CHECK(questions[0].decoys == Lines{"never", "undefined"});
  CHECK(questions[0].explanation.at(0).text() == "Microtasks go first.");
  CHECK(questions[1].text.size() == 3);
  CHECK(questions[2].decoys == Lines{"timer\nscript"});
  CHECK(questions[3].place.line == 3);
  CHECK(questions[4].queue == "microtask");
  CHECK(questions[4].place.file == "worker.js");
  CHECK(questions[4].place.visit == 2);
  CHECK(questions[5].queue == kAllTaskQueues);
  CHECK(questions[6].place.moment == "0.statement.1//0/3/1/main.js");

  const Question& own = questions[7];
  CHECK(own.text.at(1).text() == "Tick all that are.");
  CHECK(own.choices.at(0).text.at(0).text() == "A then callback");
  CHECK(own.choices.at(0).isRight);
  CHECK_FALSE(own.choices.at(1).isRight);
  CHECK(own.choices.at(2).text.at(1).text() == "queueMicrotask(run);");
}

TEST_CASE("checks are gathered whole, and the page is told neither them nor the right choices") {
  const Lesson lesson = parseLesson(fixture("lesson-v3.md"));
  CHECK(lesson.goal.size() == 1);
  CHECK(lesson.checkSetup.at(0).text() == "Goal: This stays with the checks.");
  CHECK(lesson.checks.at(0).title == "It prints once");
  CHECK(lesson.checks.at(0).blocks.at(1).language == "js");
  const std::string json = toJson(lesson);
  checkSays(json, "A timer");
  for (const char* secret : {"hidden", "stays with", "[x]", "never", "ight"}) {
    CHECK_MESSAGE(json.find(secret) == std::string::npos, std::string(secret));
  }
  CHECK(parseLesson("<!-- loopscope lesson 3 -->\n# T\n## Check: A\nGoal: B").goal.empty());
}

TEST_CASE("in version 2, what version 3 adds is plain text") {
  const Lesson lesson = parseLesson(
      "<!-- loopscope lesson 2 -->\n# T\n## Question: what?\n- [x] a\n## Check: b\n## Checks\n"
      "## Predict\n### Answer\n```decoys\nc\n```");
  REQUIRE_FALSE(lesson.error);
  CHECK(lesson.body.size() == 4);
  CHECK(lesson.body.at(1).text() == "[x] a");
  CHECK(lesson.questions.at(0).text.size() == 2);
}

TEST_CASE("text has pictures, relative links and tables") {
  const Prose body = parseLesson(fixture("lesson-v3.md")).body;
  CHECK(body.at(0).runs.at(0).image == "pictures/loop.png");
  CHECK(body.at(0).runs.at(0).text == "The loop");
  CHECK(body.at(0).runs.at(2).link == "handout.pdf");
  CHECK(body.at(1).kind == BlockKind::TableHead);
  CHECK(body.at(2).kind == BlockKind::TableRow);
  std::vector<unsigned> cells;
  for (const TextRun& run : body.at(2).runs) cells.push_back(run.cell);
  CHECK(cells == std::vector<unsigned>{0, 1, 1, 1, 2});

  for (const std::string address :
       {"a.png", "../a.svg", "https://example.com/a.png", "data:image/png;base64,AA"}) {
    CHECK(parseMarkdown("![](" + address + ")").at(0).runs.at(0).image == address);
  }
  for (const std::string address :
       {"javascript:x", "http://example.com/a", "//example.com/a", "data:text/html,x"}) {
    CHECK(parseMarkdown("![a](" + address + ")").at(0).runs.at(0).image.empty());
  }
}

TEST_CASE("a mistake in a question or a check is named with its line") {
  const auto errorOf = [](const std::string& section) {
    return parseLesson("<!-- loopscope lesson 3 -->\n# T\n## " + section).error;
  };
  checkError(errorOf("Question: essay"), 3, "\"essay\" is not a kind");
  checkError(errorOf("Question"), 3, "has no kind");
  checkError(errorOf("Question: macrotasks at line 3"), 3, "The queues are");
  checkError(errorOf("Question: type at line 3"), 3, "Nothing may follow");
  for (const std::string place :
       {"", " at line 0", " at line x", " at line 3-4", " at line 3, visit 0", " line 3"}) {
    checkError(errorOf("Question: stack" + place), 3, "needs a place");
  }
  checkError(errorOf("Question: next at moment soon"), 3, "not a moment");
  checkError(errorOf("Question: choice\n- [x] a"), 3, "at least two");
  checkError(errorOf("Question: choice\n- [ ] a\n- [ ] b\n## Answer"), 3, "marked as right");
  checkError(errorOf("Question: choice\n- [x] a\n- [ ]"), 5, "no text");
  checkError(errorOf("Question: choose\n- [x] a"), 4, "Items to tick");
  checkError(errorOf("Predict\n### Answer\n### Answer"), 5, "one \"### Answer\"");
  checkError(errorOf("Check:"), 3, "has a title");
  checkError(errorOf("Check: A\n## check: A"), 4, "already a section");
}

TEST_CASE("a byte order mark, CRLF and no-break spaces change nothing") {
  const std::string clean = fixture("lesson-v3.md") + "\n```js\none();\ntwo();\n```\n";
  std::string saved = "\xEF\xBB\xBF";
  for (const char letter : clean)
    saved += letter == '\n' ? "\r\n" : letter == ' ' ? "\u00A0" : std::string(1, letter);
  CHECK(toJson(parseLesson(saved)) == toJson(parseLesson(clean)));
  CHECK(parseLesson(saved).answer.at(1).text() == "one();\ntwo();");
  checkError(parseLesson("\xEF\xBB\xBF# A\r\n\r\n# B\r\n").error, 3, "one title");
}

TEST_CASE("an author's text stays text") {
  const Lesson lesson = parseLesson(
      "# <b>T</b>\n\n<script>alert(1)</script>\n\n[a](javascript:alert(1)) [b](DATA:x) [c](< javascript:x>) "
      "[d](next.html)");
  CHECK(lesson.title == "<b>T</b>");
  CHECK(lesson.body.at(0).text() == "<script>alert(1)</script>");
  for (const TextRun& run : lesson.body.at(1).runs) CHECK(run.link == (run.text == "d" ? "next.html" : ""));
}

TEST_CASE("a mistake in a lesson is named with its line") {
  checkError(parseLesson("").error, 1, "starts with its title");
  checkError(parseLesson("\n\nNo title").error, 3, "starts with its title");
  checkError(parseLesson("<!-- loopscope lesson 4 -->\n# T").error, 1, "lesson 4");
  checkError(parseLesson("<!-- loopscope lesson 2 -->\n# T\n## Challenge: win").error, 3, "deadlock");
  checkError(parseLesson(fixture("course-v1.md")).error, 1, "course 1");
  checkError(parseLesson("# T\n\nCaf\xE9").error, 3, "not UTF-8");
  checkError(parseLesson("# T\n## Lines 2-4\nx").error, 2, "names one line");
  checkError(parseLesson("# T\n## Line 0\nx").error, 2, "names one line");
  checkError(parseLesson("# T\n## Line 99999999999\nx").error, 2, "names one line");
  checkError(parseLesson("# T\n## Line 2\nx\n## Line 2\ny").error, 4, "already a section");
  checkError(parseLesson("# T\n## Predict\nx\n## Predict\ny").error, 4, "already a section");
  CHECK(json::Document(toJson(parseLesson("x"))).root()["error"]["line"].integer() == 1);
  CHECK_FALSE(parseLesson("# T\n## Line by line\nx").error);
}

TEST_CASE("a lesson's address does not depend on its folder, unless another has its name") {
  const Course course =
      parseCourse("# C\n## One\n1. [A](a.js)\n2. [B](x/b.v2.mjs)\n3. [C](x/c.js)\n4. [D](y/c.js)");
  Lines ids;
  for (const CourseEntry& entry : course.chapters.at(0).lessons) ids.push_back(entry.id);
  CHECK(ids == Lines{"a", "b.v2", "x/c", "y/c"});
}

TEST_CASE("a mistake in a course is named with its line") {
  checkError(parseCourse("# C\n\n1. [A](a.js)").error, 3, "belongs to a chapter");
  checkError(parseCourse("# C\n## One\n1. [A](a.js)\n2. [B](a.js)").error, 4, "listed twice");
  for (const char* entry :
       {"A", "[A](a.txt)", "[A](../a.js)", "[A](/a.js)", "[A](https://example.com/a.js)"}) {
    checkError(parseCourse(std::string("# C\n## One\n1. ") + entry).error, 3, "in the course's folder");
  }
}

TEST_CASE("a note appears while the step is on its line") {
  const Lesson lesson = parseLesson(fixture("lesson-v1.md"));
  const trace::Trace trace = run("console.log('one');\nconsole.log('two');");
  trace::Replay replay(trace);
  replay.seek(stepOfLog(trace, "one"));
  CHECK(noteAt(lesson, replay) == nullptr);
  replay.seek(stepOfLog(trace, "two"));
  CHECK(noteAt(lesson, replay) == lesson.notes.data());
}

}  // namespace
}  // namespace loopscope::teach
