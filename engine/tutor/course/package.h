// A course as the files that a site holds of it. With them the site is a SCORM 1.2 package too.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "program/program.h"
#include "teach/lessons/lesson.h"

namespace loopscope::tutor {

using SiteFiles = std::map<std::string, std::string, std::less<>>;  // Their bytes, by path.

template <typename Text>
using ByLanguage = std::map<std::string, Text, std::less<>>;

template <typename Text>
const Text& translationOr(const Text& original, const ByLanguage<Text>& translations,
                          std::string_view language) {
  const auto found = translations.find(language);
  return found == translations.end() ? original : found->second;
}

inline constexpr std::string_view kCourseIndex = "course.md";
inline constexpr std::string_view kWelcomeProgram = "welcome.js";  // The site's own, among the lessons.

inline constexpr std::string_view kLessonsFolder = "lessons/";
inline constexpr std::string_view kServiceWorker = "offline.js";
inline constexpr std::string_view kScormPage = "scorm.html";
inline constexpr std::string_view kScormManifest = "imsmanifest.xml";
inline constexpr std::string_view kScormOutline = "scorm.json";

struct CourseLesson {
  std::string id;
  std::string programFile;  // Both from the course's folder.
  std::string textFile;
  teach::Lesson lesson;
  Program program;
  bool isWhole = true;                     // All its files could be read.
  ByLanguage<teach::Lesson> translations;  // Merged with the original, and only those that match it.
};

struct WholeCourse {
  std::vector<CourseLesson> lessons;
  SiteFiles pictures;
  SiteFiles linkedFiles;
  teach::Course contents;
  ByLanguage<teach::Course> translations;
};

// Where a lesson is packed with its program, from the site's lessons/.
std::string packedName(std::string_view id);

// Where all the translations into one language are packed, from the same folder.
std::string translationsName(std::string_view language);

// The built site's service worker lists all the other files, in its first line. Throws json::Error if this
// script has no such line.
std::vector<std::string> filesBesideCourse(std::string_view serviceWorker);

// lessons/, the manifest, the outline, and the service worker with this course in place of any other.
SiteFiles packCourse(const WholeCourse& course, std::string_view serviceWorker);

// The site's index.html or scorm.html, as the page of a teacher's course.
std::string pageOfCourse(std::string page, std::string_view title);

}  // namespace loopscope::tutor
