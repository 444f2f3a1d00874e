// NAME.fa.md beside NAME.md: the same parts in other words. docs/translating.md gives the format.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "teach/lessons/lesson.h"

namespace loopscope::teach {

// "a/timer.md" and "fa" give "a/timer.fa.md".
std::string translationName(std::string_view original, std::string_view language);

// The lines of its errors are the translation's.
template <typename Text>
struct Merged {
  // The original with the translation's words. If there is a mismatch, it is the original alone.
  Text text;
  std::vector<FileError> mismatches;

  // These do not keep the translation from being used.
  FileError staleness;  // The original has changed since the stamp.
  std::vector<FileError> remarks;
};

// The original must be sound. What is asked, which answer is right and how it is checked all stay its own.
Merged<Lesson> mergeTranslation(const Lesson& original, std::string_view markdown, std::string_view language);
Merged<Course> mergeTranslation(const Course& original, std::string_view markdown, std::string_view language);

// In the translation's words if there is one that matches.
Lesson parseLesson(std::string_view markdown, std::string_view translation, std::string_view language);

}  // namespace loopscope::teach
