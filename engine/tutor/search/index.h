// All that a search can find of a course, in one language. A site keeps it as JSON, by tutor/wire.h.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace loopscope::tutor {

struct WholeCourse;

// A question's choices and a check's code are in none of these.
struct LessonWords {
  std::string title;    // As the course lists it.
  std::string heading;  // The lesson's own, if that differs.
  std::string chapter;
  std::string goal;
  std::vector<std::string> text;    // The paragraphs that a learner sees before answering.
  std::vector<std::string> hidden;  // Notes and answers, which can be found but are never quoted.

  static void fields(auto& self, auto visit) {
    visit("title", self.title);
    visit("heading", self.heading);
    visit("chapter", self.chapter);
    visit("goal", self.goal);
    visit("text", self.text);
    visit("hidden", self.hidden);
  }
};

struct IndexedLesson {
  std::string id;
  LessonWords words;
  std::optional<LessonWords> original;  // If `words` are a translation.
  std::vector<std::string> code;        // Its scripts and its markup.

  static void fields(auto& self, auto visit) {
    visit("id", self.id);
    visit("words", self.words);
    visit("original", self.original);
    visit("code", self.code);
  }
};

struct SearchIndex {
  unsigned version = 1;
  std::vector<IndexedLesson> lessons;  // In the order of the course.

  static void fields(auto& self, auto visit) {
    visit("version", self.version);
    visit("lessons", self.lessons);
  }
};

// What is not translated into that language is taken as it is.
SearchIndex indexCourse(const WholeCourse& course, std::string_view language);

}  // namespace loopscope::tutor
