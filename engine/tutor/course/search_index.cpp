#include "tutor/course/search_index.h"

#include "base/text.h"
#include "teach/words/catalogue.h"
#include "tutor/search/index.h"
#include "tutor/wire.h"

namespace loopscope::tutor {

std::string searchIndexPath(std::string_view language) {
  return text::concat(kLessonsFolder, "search-index/", language, ".json");
}

SiteFiles searchIndexes(const WholeCourse& course) {
  SiteFiles files;
  for (const teach::Language& language : teach::languages()) {
    files.emplace(searchIndexPath(language.tag), toJson(indexCourse(course, language.tag)));
  }
  return files;
}

}  // namespace loopscope::tutor
