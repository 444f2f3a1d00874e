// A course on disk: course.md, the lessons that it lists, and what they refer to.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "tutor/course/package.h"

namespace loopscope::app {

struct CourseFolder {
  std::filesystem::path path;  ///< As the user wrote it.
  tutor::WholeCourse course;
  std::vector<std::string> mistakes;  ///< Each as "FILE:LINE: what is wrong".
  std::vector<std::string> remarks;   ///< The same, for what does not keep it from being published.

  /// The path by which the user knows a file of the folder.
  [[nodiscard]] std::string nameOf(std::string_view file) const;

  /// "FILE:LINE: message". Line 0 is left out.
  [[nodiscard]] std::string describe(std::string_view file, unsigned line, std::string_view message) const;
};

/// A user may name the folder, or its course.md.
std::filesystem::path courseFolderOf(const std::filesystem::path& argument);

/// Reads nothing outside the folder, and goes on after a mistake. Throws FileError if there is no course.md.
CourseFolder readCourseFolder(const std::filesystem::path& folder);

}  // namespace loopscope::app
