// The files in which a site's search looks.
#pragma once

#include <string>
#include <string_view>

#include "tutor/course/package.h"

namespace loopscope::tutor {

// From the site's root. web/src/menu/search-index.ts asks for it.
std::string searchIndexPath(std::string_view language);

// One for each of the product's languages, whether or not the course is translated into it.
SiteFiles searchIndexes(const WholeCourse& course);

}  // namespace loopscope::tutor
