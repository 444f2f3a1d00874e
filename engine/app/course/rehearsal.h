// What only running a course's programs can tell.
#pragma once

#include <string>
#include <vector>

#include "app/course/course_folder.h"

namespace loopscope::app {

/// Gives a program that has no NAME.files/ the files beside it that it reads or names. Adds a mistake for
/// each question that cannot be asked and for checks that cannot run. The result is what else the teacher
/// should know.
std::vector<std::string> rehearse(CourseFolder& folder);

}  // namespace loopscope::app
