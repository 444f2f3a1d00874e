// A course as plain pages, which need no script: for search engines, and for reading.
#pragma once

#include "tutor/course/package.h"

namespace loopscope::tutor {

// lessons.html and read/ID.html, and the same as lessons.LANGUAGE.html and read/ID.LANGUAGE.html for what is
// translated. They hold no answer and no check's code.
SiteFiles lessonPages(const WholeCourse& course);

}  // namespace loopscope::tutor
