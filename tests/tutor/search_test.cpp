#include "tutor/search/search.h"

#include <doctest/doctest.h>

#include <algorithm>

#include "base/text.h"
#include "teach/support.h"
#include "tutor/course/search_index.h"
#include "tutor/search/requests.h"
#include "tutor/wire.h"

namespace loopscope::tutor {
namespace {

struct SearchedLesson {
  std::string title;
  std::string text{};  // What follows its title.
  std::string code{};
};

// Their ids are a, b, c and so on.
WholeCourse searchedCourse(const std::vector<SearchedLesson>& lessons) {
  WholeCourse course;
  std::string listing = "# Course\n\n## Basics\n\n";
  for (const SearchedLesson& lesson : lessons) {
    CourseLesson& entry = course.lessons.emplace_back();
    entry.id = std::string(1, static_cast<char>('a' + course.lessons.size() - 1));
    entry.lesson = teach::parseLesson(
        text::concat("<!-- loopscope lesson 3 -->\n# ", lesson.title, "\n\n", lesson.text));
    entry.program.code = lesson.code;
    listing += text::concat("1. [", lesson.title, "](", entry.id, ".js)\n");
  }
  course.contents = teach::parseCourse(listing);
  return course;
}

LessonSearch searchOf(const std::vector<SearchedLesson>& lessons) {
  return LessonSearch(indexCourse(searchedCourse(lessons), "en"));
}

std::string idsFound(const LessonSearch& search, std::string_view query) {
  std::string ids;
  for (const SearchHit& hit : search.find(query).hits) ids += hit.id;
  return ids;
}

// The best hit's excerpt, with its matches in brackets.
std::string quoteFound(const LessonSearch& search, std::string_view query) {
  const SearchResult result = search.find(query);
  std::string quote;
  for (const ExcerptPiece& piece : result.hits.at(0).excerpt.pieces)
    quote += piece.isMatch ? text::concat('[', piece.text, ']') : piece.text;
  return quote;
}

TEST_CASE("search: the title ranks over the goal, the code, the text and the answer") {
  const LessonSearch search = searchOf({{"One", "## Answer\n\nA lock. A lock."},
                                        {"Two", "A lock.\n\nA lock.\n\nA lock."},
                                        {"Three", "", "takeLocks();"},
                                        {"Four", "Goal: Take a lock."},
                                        {"Locking"},
                                        {"Blocks and clocks"}});
  CHECK(idsFound(search, "lock") == "edcba");
}

TEST_CASE("search: every word must match, in any order, and side by side is best") {
  const LessonSearch search =
      searchOf({{"One", "A queue holds a task."}, {"Two", "The task queue."}, {"Three", "A task."}});
  CHECK(idsFound(search, "task queue") == "ba");
  CHECK(idsFound(search, "  QUEUE,   Task ") == "ab");
  CHECK(idsFound(search, "task que") == "ba");
  CHECK(idsFound(search, "task zebra").empty());
  CHECK(idsFound(search, "basics three") == "c");
}

TEST_CASE("search: an API is found as a program or a reference writes it") {
  const LessonSearch search = searchOf({{"One", "", "Promise.allSettled(jobs);"},
                                        {"Two", "", "// Wait.\n  await Promise.all(jobs).then(show);"},
                                        {"Three", "All of a promise, and then more.", "setTimeout(f);"},
                                        {"Four", "", "process.nextTick(f); jobs.forEach(f);"}});
  CHECK(idsFound(search, "Promise.all") == "ba");
  CHECK(idsFound(search, "promise.all()") == "ba");
  CHECK(quoteFound(search, "Promise.all") == "await [Promise.all](jobs).then(show);");
  CHECK(search.find("Promise.all").hits.at(0).excerpt.isCode);
  CHECK(idsFound(search, "Promise.race").empty());
  CHECK(idsFound(search, ".then") == "b");
  for (const char* query :
       {"settimeout", "SETTIME", "timeout", "set timeout", "window.setTimeout", "ｓｅｔＴｉｍｅｏｕｔ"})
    CHECK_MESSAGE(idsFound(search, query) == "c", query);
  for (const char* query : {"process.nextTick", "nexttick", "Array.prototype.forEach"})
    CHECK_MESSAGE(idsFound(search, query) == "d", query);
}

TEST_CASE("search: a worker's script and the markup are code, and data is not") {
  WholeCourse course = searchedCourse({{"One"}});
  Program& program = course.lessons[0].program;
  program.html = "<dialog></dialog>";
  program.files = {
      {"add.js", "Atomics.wait(cells, 0, 1);"}, {"a.json", "zebra"}, {"node_modules/a.js", "zebra"}};
  const LessonSearch search(indexCourse(course, "en"));
  CHECK(idsFound(search, "Atomics.wait dialog") == "a");
  CHECK(idsFound(search, "zebra").empty());
}

TEST_CASE("search: endings and spaces inside a word do not matter") {
  const LessonSearch search = searchOf({{"The call stack"}, {"A microtask can block"}, {"Microtasks"}});
  CHECK(idsFound(search, "callstack") == "a");
  CHECK(idsFound(search, "microtasks") == "cb");
  CHECK(idsFound(search, "micro-task blocking") == "b");
}

TEST_CASE("search: Chinese needs no spaces") {
  const LessonSearch search = searchOf({{"一", "微任務會先執行，順序不變。"},
                                        {"二", "任務的順序由 `setTimeout` 決定。"},
                                        {"三", "這是函式庫的資料。"}});
  CHECK(idsFound(search, "任務") == "ab");
  CHECK(idsFound(search, "微") == "a");
  CHECK(quoteFound(search, "微任務順序") == "[微任務]會先執行，[順序]不變。");
  CHECK(idsFound(search, "微任務的順序？") == "a");
  CHECK(idsFound(search, "setTimeout順序") == "b");
  CHECK(idsFound(search, "資料庫").empty());
}

TEST_CASE("search: Persian is found however the keyboard spells it") {
  const LessonSearch search =
      searchOf({{"اول", "یک زمان\u200Cسنج با تأخیر ۱۰۰ در حلقهٔ رویداد."}, {"دوم", "صف ریزوظیفه 250"}});
  for (const char* query : {"يك", "زمان\u200Cسنج", "زمانسنج", "زمان سنج", "زمان\u200Cسنج\u200Cها", "تاخير",
                            "100", "١٠٠", "حلقه رویداد", "حلقۀ رویداد", "حلقه\u200Cی رویداد؟"})
    CHECK_MESSAGE(idsFound(search, query) == "a", query);
  for (const char* query : {"۲۵۰", "ریز وظیفه", "صف\u200Cها"})
    CHECK_MESSAGE(idsFound(search, query) == "b", query);
  CHECK(quoteFound(search, "زمانسنج").starts_with("یک [زمان\u200Cسنج] با"));
  CHECK(search.find("صف").hits.at(0).excerpt.isRightToLeft);
}

TEST_CASE("search: an excerpt is cut between words, around its match") {
  std::string filler;
  for (int count = 0; count < 40; ++count) filler += "word ";
  const std::string quote = quoteFound(searchOf({{"One", filler + "needle " + filler}}), "needle");
  CHECK(quote.starts_with("…word "));
  CHECK(quote.ends_with(" word…"));
  CHECK(quote.find("[needle]") < 45);
  CHECK(quote.size() < 125);
  CHECK(quoteFound(searchOf({{"Needle", "Goal: Sew.\n\nA needle."}}), "needle") == "Sew.");
}

TEST_CASE("search: code in a Persian excerpt keeps its direction, even where it is cut") {
  std::string arguments;
  for (int count = 0; count < 40; ++count) arguments += "item, ";
  const LessonSearch search =
      searchOf({{"اول", text::concat("تابع `f(", arguments, "needle, ", arguments, ")` را")}});
  const std::string quote = quoteFound(search, "needle");
  CHECK(quote.starts_with(text::concat("…", kIsolateStart)));
  CHECK(quote.ends_with(text::concat(kIsolateEnd, "…")));
}

TEST_CASE("search: nothing that gives a question away is quoted") {
  const WholeCourse course = searchedCourse({{"One", R"(Goal: Guess.

## Line 1

noted

## Question: choice

Which is asked?

- [x] rightly
- [ ] wrongly

### Answer

explained

## Check: It is titled

```after
checking();
```

## Answer

answered

```js
solving();
```)"}});
  const SearchIndex index = indexCourse(course, "en");
  const LessonSearch search(index);
  for (const char* word : {"rightly", "wrongly", "checking", "solving"})
    CHECK_MESSAGE(toJson(index).find(word) == std::string::npos, word);
  for (const char* word : {"noted", "explained", "answered"}) {
    CHECK(quoteFound(search, word) == "Guess.");
    CHECK(search.find(word).hits.at(0).isInAnswer);
  }
  CHECK(quoteFound(search, "asked") == "Which is [asked]?");
  CHECK_FALSE(search.find("titled").hits.at(0).isInAnswer);
}

TEST_CASE("search: a lesson with a mistake is found by its title alone") {
  const LessonSearch search = searchOf({{"One", "## Question: choice\n\n- [x] rightly\n\n## Line two"}});
  CHECK(idsFound(search, "one") == "a");
  CHECK(idsFound(search, "rightly").empty());
}

TEST_CASE("search: each language has an index, in which English words work too") {
  WholeCourse course = searchedCourse({{"Closures", "A function keeps its scope."}, {"Untranslated"}});
  course.lessons[0].translations.emplace("zh-Hant",
                                         teach::parseLesson("# 閉包\n\n函式（function）會留住作用域。"));
  course.translations.emplace("zh-Hant",
                              teach::parseCourse("# 課\n\n## 基礎\n\n1. [閉包](a.js)\n1. [未譯](b.js)"));
  const SiteFiles files = searchIndexes(course);
  const auto searchIn = [&](const char* language) {
    return LessonSearch(fromJson<SearchIndex>(files.at(searchIndexPath(language))));
  };
  const LessonSearch chinese = searchIn("zh-Hant");
  CHECK(chinese.find("closure").hits.at(0).title == "閉包");
  CHECK(quoteFound(chinese, "function") == "函式（[function]）會留住作用域。");
  CHECK(quoteFound(chinese, "scope") == "A function keeps its [scope].");
  CHECK(idsFound(chinese, "作用域 keeps") == "a");
  CHECK(idsFound(chinese, "untranslated") == "b");
  CHECK(idsFound(searchIn("en"), "閉包").empty());
  CHECK(idsFound(searchIn("fa"), "closures") == "a");
}

TEST_CASE("search: a query without words finds nothing, whatever its bytes") {
  const LessonSearch search = searchOf({{"One", "Goal: (a) . b"}});
  for (const std::string& query : {std::string(), std::string(" .() "), std::string("\xFF\xC3"),
                                   std::string("\u200C"), std::string("window."), std::string(100'000, 'z')})
    CHECK(idsFound(search, query).empty());
}

TEST_CASE("search: an index of version 1 is read") {
  const std::string index = app::readText(teach::sourcePath("tests/tutor/fixtures/search-index-v1.json"));
  const auto result = fromJson<SearchResult>(
      findLessons(text::concat(R"({"query": "第一 基礎 等待 倒數 回呼 timer tick", "index": )", index, '}')));
  CHECK(result.hits.at(0).title == "計時器");
}

TEST_CASE("search: the course has lessons on the APIs that learners ask about") {
  WholeCourse course;
  course.contents = teach::parseCourse(app::readText(teach::sourcePath("examples/course.md")));
  for (const teach::CourseEntry& listed : teach::courseEntries()) {
    CourseLesson& entry = course.lessons.emplace_back();
    entry.id = listed.id;
    entry.lesson = teach::lessonOf(listed);
    entry.program.code = app::readText(teach::sourcePath("examples") / listed.program);
  }
  const LessonSearch search(indexCourse(course, "en"));
  const std::vector<std::pair<std::string, std::string>> expected{
      {"setTimeout", "timer"},           {"queueMicrotask", "real-click"},
      {"Promise.all", "await-together"}, {"process.nextTick", "node-queues"},
      {"Atomics.wait", "deadlock"},      {"await", "await"}};
  for (const auto& pair : expected) {
    const SearchResult result = search.find(pair.first);
    CHECK_MESSAGE(std::ranges::count(result.hits, pair.second, &SearchHit::id) == 1, pair.first);
  }
}

}  // namespace
}  // namespace loopscope::tutor
