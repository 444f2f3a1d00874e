// What the relative addresses in a lesson's text lead to, on disk or in the built-in course.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace loopscope::app {

struct LessonFolder {
  std::filesystem::path path;  // Of a built-in lesson, from the course's own folder.
  bool isBuiltIn = true;

  // Nothing for an address that leaves the folder, even by a symbolic link.
  std::optional<std::string> read(std::string_view address) const;

  // The program of the lesson that the address names by its text or by its program. It may be in any folder.
  std::optional<std::filesystem::path> findLesson(std::string_view address) const;
};

}  // namespace loopscope::app
