// The course that is built into the desktop program. What has no translation comes in its original.
#pragma once

#include <filesystem>
#include <optional>
#include <string_view>
#include <vector>

#include "teach/lessons/lesson.h"

namespace loopscope::app {

// By its path in the course's folder. Empty if there is none.
std::string_view builtInFile(const std::filesystem::path& name);

const teach::Course& builtInCourse(std::string_view language = "en");
// In the order of the course.
std::vector<teach::CourseEntry> builtInLessons(std::string_view language = "en");
// By its address, or by its program with or without the folder and the extension.
std::optional<teach::CourseEntry> findBuiltInLesson(std::string_view name, std::string_view language = "en");

teach::Lesson builtInLesson(const teach::CourseEntry& entry, std::string_view language = "en");

}  // namespace loopscope::app
