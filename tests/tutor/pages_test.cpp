#include "tutor/course/pages.h"

#include <doctest/doctest.h>

namespace loopscope::tutor {
namespace {

constexpr std::string_view kIndexOfPages = R"(<!-- loopscope course 2 -->
# Mine & "yours"

# First steps

## Basics

1. [One](a/one.js)
2. [Two](b/two%20words.js)
)";

constexpr std::string_view kLessonOfPages = R"md(<!-- loopscope lesson 3 -->
# One <script>

Goal: Say "hi" to `<b>`.

See [the next](../b/two%20words.md), [a handout](notes.pdf#page=2), [all](../course.md) and [this](javascript:run).

![A "loop"](loop.png)

| Queue | Rule |
|---|---|
| Tasks | **One** |

3. third
4. fourth

## Line 1

A note.

## Question: choice

Which one?

- [x] Left
- [ ] Right

### Answer

SECRET reason.

## Question: stack at line 1

STEP question.

## Check: It prints

```js
check.that(true, 'SECRET code');
```

## Answer

SECRET answer.
)md";

WholeCourse courseOfPages() {
  WholeCourse course;
  course.contents = teach::parseCourse(kIndexOfPages);
  const auto& listed = course.contents.chapters.at(0).lessons;
  CourseLesson one{listed.at(0).id, "a/one.js", "a/one.md", teach::parseLesson(kLessonOfPages)};
  REQUIRE_MESSAGE(!one.lesson.error, one.lesson.error.message);
  one.program.code = "if (a < b)\n\tlog('</pre>');\n";
  one.program.files = {{"small.js", "tiny();"}, {"data.txt", std::string(6000, 'x')}};
  CourseLesson two{listed.at(1).id, "b/two words.js", "b/two words.md",
                   teach::parseLesson("# Two\n\nPlain.")};
  teach::Lesson persian = teach::parseLesson("# دو\n\nساده است.");
  persian.language = "fa";
  persian.isByModel = true;
  two.translations.emplace("fa", persian);
  course.lessons = {one, two};
  return course;
}

void checkPageHolds(const std::string& page, std::initializer_list<std::string_view> parts) {
  for (const std::string_view part : parts) CHECK_MESSAGE(page.find(part) != std::string::npos, part, page);
}

TEST_CASE("a course has a plain page for its contents, each lesson and each translation") {
  const SiteFiles pages = lessonPages(courseOfPages());
  std::vector<std::string> paths;
  for (const auto& [path, page] : pages) paths.push_back(path);
  CHECK(paths == std::vector<std::string>{"lessons.html", "read/one.html", "read/two words.fa.html",
                                          "read/two words.html"});
  checkPageHolds(pages.at("lessons.html"), {"<h1>Mine &amp; \"yours\"</h1>", "<h2>First steps</h2>",
                                            "<h3>Basics</h3>", R"(<a href="read/two%20words.html">Two</a>)"});
}

TEST_CASE("a plain page keeps the author's words as text, and links within the site") {
  checkPageHolds(lessonPages(courseOfPages()).at("read/one.html"),
                 {
                     "<h1>One &lt;script&gt;</h1>",
                     R"(content="Say &quot;hi&quot; to &lt;b&gt;.")",
                     R"(href="../index.html#lesson=one")",
                     R"(<a href="../read/two%20words.html">the next</a>)",
                     R"(<a href="../lessons/a/notes.pdf#page=2">)",
                     R"(<a href="../lessons.html">all</a> and this.)",
                     R"(<img src="../lessons/a/loop.png" alt="A &quot;loop&quot;")",
                     "<tr><td>Tasks</td><td><strong>One</strong></td></tr></table>",
                     R"(<ol><li value="3">third</li>)",
                     "<span>\tlog('&lt;/pre&gt;');</span></code>",
                     "tiny();",
                     "<li>Left</li>",
                     "<li>It prints</li>",
                     "A note.",
                 });
}

TEST_CASE("a plain page has no answer, no check's code and no long data") {
  const std::string page = lessonPages(courseOfPages()).at("read/one.html");
  for (const std::string_view hidden : {"SECRET", "STEP", "[x]", "xxxx", "javascript:", "<script"}) {
    CHECK_MESSAGE(page.find(hidden) == std::string::npos, hidden);
  }
}

TEST_CASE("a translated page opens the lesson in its language, and links the rest in the original") {
  checkPageHolds(lessonPages(courseOfPages()).at("read/two words.fa.html"),
                 {R"(<html lang="fa" dir="rtl">)", R"(href="../index.html?lang=fa#lesson=two%2520words")",
                  R"(hreflang="en" href="../read/two%20words.html")", R"(href="../read/one.html" rel="prev")",
                  "<footer>"});
}

}  // namespace
}  // namespace loopscope::tutor
