// The two files that make a site a SCORM 1.2 package. web/src/scorm/ is the part that reports.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tutor/course/package.h"

namespace loopscope::tutor {

// imsmanifest.xml, for one SCO that is made of these files.
std::string scormManifest(std::string_view title, std::vector<std::string> files);

// {lessons: [{id, questions}]}, with each question as a score event names it: "1", "checks" or "challenge".
std::string scormOutline(const WholeCourse& course);

// Text that stays text inside an element of XML or HTML.
std::string asMarkup(std::string_view plain);

}  // namespace loopscope::tutor
