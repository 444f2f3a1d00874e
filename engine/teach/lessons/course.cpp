// Reads the index of a course.

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "base/text.h"
#include "teach/lessons/document.h"
#include "teach/lessons/lesson.h"

namespace loopscope::teach {
namespace {

constexpr unsigned kPartsSince = 2;
constexpr unsigned kCourseVersion = 2;

bool awaitsChapter(const Course& course) {
  return course.chapters.size() == (course.parts.empty() ? 0 : course.parts.back().firstChapter);
}

bool isProgramInFolder(std::string_view path) {
  const auto parts = text::split(path, '/');
  const bool leaves = path.find_first_of(":\\") != std::string_view::npos || parts.front().empty() ||
                      std::find(parts.begin(), parts.end(), "..") != parts.end();
  const auto endsWith = [&](std::string_view ending) { return path.ends_with(ending); };
  return !leaves &&
         std::ranges::any_of(std::array{".js", ".mjs", ".ts", ".mts", ".jsx", ".tsx", ".html"}, endsWith);
}

FileError addEntry(Course& course, const Block& item) {
  if (awaitsChapter(course))
    return {"A lesson belongs to a chapter. Put \"## A chapter\" above it.", item.line};
  const auto link =
      std::find_if(item.runs.begin(), item.runs.end(), [](const TextRun& run) { return !run.link.empty(); });
  if (link == item.runs.end() || !isProgramInFolder(link->link)) {
    return {"A lesson is a link to a program in the course's folder, as in \"1. [Timers](timers.js)\".",
            item.line};
  }
  for (const Chapter& chapter : course.chapters) {
    for (const CourseEntry& entry : chapter.lessons) {
      if (entry.program == link->link) return {text::concat(entry.program, " is listed twice."), item.line};
    }
  }
  course.chapters.back().lessons.push_back({item.text(), link->link, {}, item.line});
  return {};
}

FileError closePart(const Course& course) {
  if (course.parts.empty() || !awaitsChapter(course)) return {};
  return {"A part holds chapters. Put \"## A chapter\" below it.", course.parts.back().line};
}

Prose& openIntroduction(Course& course) {
  if (!awaitsChapter(course)) return course.chapters.back().introduction;
  return course.parts.empty() ? course.introduction : course.parts.back().introduction;
}

std::string_view withoutExtension(std::string_view path) {
  return path.substr(0, path.rfind('.'));
}

std::string_view stemOf(std::string_view path) {
  return withoutExtension(path.substr(path.rfind('/') + 1));
}

void giveIds(Course& course) {
  std::map<std::string_view, unsigned> uses;
  for (const Chapter& chapter : course.chapters) {
    for (const CourseEntry& entry : chapter.lessons) ++uses[stemOf(entry.program)];
  }
  for (Chapter& chapter : course.chapters) {
    for (CourseEntry& entry : chapter.lessons) {
      entry.id = uses[stemOf(entry.program)] == 1 ? stemOf(entry.program) : withoutExtension(entry.program);
    }
  }
}

}  // namespace

Course parseCourse(std::string_view markdown) {
  Document document = readDocument(markdown, "course", kCourseVersion, kPartsSince);
  Course course;
  course.title = std::move(document.title);
  course.error = std::move(document.error);
  course.source = markdown;
  course.version = document.version;
  course.language = document.language;
  for (Block& block : document.blocks) {
    if (isHeading(block, 1)) {
      course.error = closePart(course);
      course.parts.push_back({block.text(), {}, course.chapters.size(), block.line});
    } else if (isHeading(block, 2)) {
      course.chapters.push_back({block.text(), {}, {}, block.line});
    } else if (block.kind == BlockKind::Numbered) {
      course.error = addEntry(course, block);
    } else {
      openIntroduction(course).push_back(std::move(block));
    }
    if (course.error) break;
  }
  if (!course.error) course.error = closePart(course);
  giveIds(course);
  return course;
}

}  // namespace loopscope::teach
