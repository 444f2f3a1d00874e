#include "tutor/search/index.h"

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.h"
#include "tutor/course/package.h"
#include "tutor/search/excerpt.h"

namespace loopscope::tutor {
namespace {

// A longer file is a library or data, whose words say nothing about the lesson.
constexpr std::size_t kLargestIndexedFile = 20'000;

std::string paragraphOf(const teach::Block& block) {
  const bool isolatesCode = hasRightToLeftScript(block.text());
  std::string paragraph;
  unsigned cell = 0;
  for (const teach::TextRun& run : block.runs) {
    if (std::exchange(cell, run.cell) != run.cell) paragraph += " · ";
    paragraph += run.isCode && isolatesCode ? text::concat(kIsolateStart, run.text, kIsolateEnd) : run.text;
  }
  std::ranges::replace(paragraph, '\n', ' ');
  return std::string(text::trim(paragraph));
}

void addParagraphs(std::vector<std::string>& paragraphs, const teach::Prose& prose) {
  for (const teach::Block& block : prose) paragraphs.push_back(paragraphOf(block));
}

// The code of an answer is an exercise's solution.
void addExplanation(std::vector<std::string>& paragraphs, const teach::Prose& prose) {
  for (const teach::Block& block : prose) {
    if (block.kind != teach::BlockKind::Code) paragraphs.push_back(paragraphOf(block));
  }
}

LessonWords wordsOfLesson(const teach::Course& contents, std::string_view id, const teach::Lesson& lesson) {
  LessonWords words;
  for (const teach::Chapter& chapter : contents.chapters) {
    const auto listed = std::ranges::find(chapter.lessons, id, &teach::CourseEntry::id);
    if (listed == chapter.lessons.end()) continue;
    words.title = listed->title;
    words.chapter = chapter.title;
  }
  if (lesson.title != words.title) words.heading = lesson.title;
  // In an unsound file, what is to be hidden may not have been told from the rest.
  if (lesson.error) return words;

  if (!lesson.goal.empty()) words.goal = paragraphOf(lesson.goal.front());
  addParagraphs(words.text, lesson.body);
  if (lesson.challenge) addParagraphs(words.text, lesson.challenge->text);
  for (const teach::Question& question : lesson.questions) {
    addParagraphs(words.text, question.text);
    addExplanation(words.hidden, question.explanation);
  }
  for (const teach::CheckText& check : lesson.checks) words.text.push_back(check.title);
  for (const teach::LineNote& note : lesson.notes) addExplanation(words.hidden, note.text);
  addExplanation(words.hidden, lesson.answer);
  return words;
}

bool isOwnSource(std::string_view name) {
  constexpr std::array kEndings{".js",  ".mjs", ".cjs", ".ts",   ".mts",
                                ".cts", ".jsx", ".tsx", ".html", ".css"};
  return name.find("node_modules/") == std::string_view::npos &&
         std::ranges::any_of(kEndings, [&](std::string_view ending) { return name.ends_with(ending); });
}

std::vector<std::string> sourcesOf(const Program& program) {
  std::vector<std::string> sources{program.code, program.html};
  for (const auto& [name, contents] : program.files) {
    if (isOwnSource(name) && contents.size() <= kLargestIndexedFile) sources.push_back(contents);
  }
  std::erase(sources, "");
  return sources;
}

}  // namespace

SearchIndex indexCourse(const WholeCourse& course, std::string_view language) {
  const teach::Course& contents = translationOr(course.contents, course.translations, language);
  SearchIndex index;
  for (const CourseLesson& entry : course.lessons) {
    const teach::Lesson& lesson = translationOr(entry.lesson, entry.translations, language);
    IndexedLesson& indexed = index.lessons.emplace_back();
    indexed.id = entry.id;
    indexed.words = wordsOfLesson(contents, entry.id, lesson);
    if (&lesson != &entry.lesson || &contents != &course.contents)
      indexed.original = wordsOfLesson(course.contents, entry.id, entry.lesson);
    indexed.code = sourcesOf(entry.program);
  }
  return index;
}

}  // namespace loopscope::tutor
