// The translations that stand beside a course's index and its lessons.
#pragma once

#include "app/course/course_folder.h"

namespace loopscope::app {

/// Gives the course those that match their originals, and adds the mistakes and remarks about them.
void readTranslations(CourseFolder& folder);

}  // namespace loopscope::app
