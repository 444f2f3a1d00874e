// The build's tool that puts the built-in course into the site, by the code of `loopscope course`.
//
//   pack_course COURSE SITE

#include <cstdio>
#include <fstream>

#include "app/course/course_folder.h"
#include "app/files/program_files.h"
#include "tutor/course/pages.h"

int main(int argc, char** argv) try {
  using namespace loopscope;
  if (argc != 3) throw app::FileError("usage: pack_course COURSE SITE");
  const app::CourseFolder folder = app::readCourseFolder(argv[1]);
  const std::filesystem::path site = argv[2];
  tutor::SiteFiles files = tutor::packCourse(folder.course, app::readText(site / tutor::kServiceWorker));
  files.merge(tutor::lessonPages(folder.course));
  for (const auto& [path, bytes] : files) {
    create_directories((site / path).parent_path());
    std::ofstream out(site / path, std::ios::binary);
    if (!(out << bytes << std::flush)) throw app::FileError("cannot write " + (site / path).string());
  }
  for (const std::string& mistake : folder.mistakes) std::fprintf(stderr, "%s\n", mistake.c_str());
  return folder.mistakes.empty() ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "pack_course: %s\n", error.what());
  return 1;
}
