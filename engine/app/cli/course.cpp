#include <cstdio>
#include <cxxopts.hpp>

#include "app/cli/cli.h"
#include "app/cli/own_commands.h"
#include "app/course/course_folder.h"
#include "app/course/publish.h"
#include "app/course/rehearsal.h"
#include "app/files/built_site.h"
#include "app/files/program_files.h"
#include "base/json.h"
#include "base/text.h"
#include "tutor/course/pages.h"

namespace loopscope::app {
namespace {

namespace fs = std::filesystem;

cxxopts::Options describeCourseOptions() {
  cxxopts::Options options("loopscope course",
                           "Check the lessons that FOLDER/course.md lists, and make a site of them.\n");
  options.set_width(100).custom_help("FOLDER -o SITE [--scorm]").positional_help("");
  options.add_options("", {
                              {"o,output", "The site's folder, or with --scorm the zip file",
                               cxxopts::value<std::string>(), "SITE"},
                              {"scorm", "Write a SCORM 1.2 package, for an LMS"},
                              {"h,help", "Print this help"},
                          });
  return options;
}

tutor::SiteFiles siteOfCourse(const tutor::WholeCourse& course, const fs::path& built) {
  const std::string serviceWorker = readText(built / tutor::kServiceWorker);
  try {
    tutor::SiteFiles files = tutor::packCourse(course, serviceWorker);
    for (const std::string& path : tutor::filesBesideCourse(serviceWorker)) {
      const bool isPage = path == "index.html" || path == tutor::kScormPage;
      const std::string bytes = readBytes(built / path);
      files.emplace(path, isPage ? tutor::pageOfCourse(bytes, course.contents.title) : bytes);
    }
    return files;
  } catch (const json::Error& error) {
    throw FileError(text::concat((built / tutor::kServiceWorker).string(),
                                 " is not of this version of loopscope: ", error.what()));
  }
}

void printLines(const std::vector<std::string>& lines) {
  for (const std::string& line : lines) std::fprintf(stderr, "%s\n", line.c_str());
}

}  // namespace

int writeCourse(int argc, const char* const* argv) {
  cxxopts::Options options = describeCourseOptions();
  const cxxopts::ParseResult given = options.parse(argc, argv);
  if (given.count("help") != 0) {
    std::fputs(options.help().c_str(), stdout);
    return 0;
  }
  if (given.unmatched().size() != 1) throw UsageError("course takes one folder, which holds course.md");
  const fs::path output = given.count("output") != 0 ? given["output"].as<std::string>() : "";
  if (output.empty()) throw UsageError("course needs -o, with the site's folder or the zip file");
  const bool isScorm = given["scorm"].as<bool>();
  if (!isScorm && output.extension() == ".zip") throw UsageError("a zip file needs --scorm");

  CourseFolder folder = readCourseFolder(courseFolderOf(given.unmatched().front()));
  if (findInside(output, absolute(folder.path / tutor::kCourseIndex))) {
    throw FileError(output.string() + " holds the course itself. Name another folder for the site.");
  }
  printLines(rehearse(folder));
  printLines(folder.remarks);
  printLines(folder.mistakes);
  if (const size_t count = folder.mistakes.size(); count > 0) {
    throw FileError(text::concat(count, count == 1 ? " mistake" : " mistakes", ", so nothing was written"));
  }

  tutor::SiteFiles files = siteOfCourse(folder.course, findBuiltSite("course"));
  if (!isScorm) files.merge(tutor::lessonPages(folder.course));
  isScorm ? publishZip(files, output) : publishFolder(files, output);
  const size_t count = folder.course.lessons.size();
  std::printf("Wrote %zu %s to %s\n", count, count == 1 ? "lesson" : "lessons", output.c_str());
  return 0;
}

}  // namespace loopscope::app
