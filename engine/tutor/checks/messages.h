// The messages that a teacher's checks give through check.that(), in the words of a lesson's translation.
#pragma once

#include <vector>

#include "teach/lessons/lesson.h"
#include "teach/words/catalogue.h"
#include "teach/words/phrasebook.h"

namespace loopscope::tutor {

// It also knows the texts of check.watch(), which such messages quote.
teach::Phrasebook phrasebookOf(const teach::Lesson& lesson, const teach::Catalogue& words);

// A remark for each message that stands in a call of check.that(), and that the translation lacks.
std::vector<teach::FileError> findMissingMessages(const teach::Lesson& translated);

}  // namespace loopscope::tutor
