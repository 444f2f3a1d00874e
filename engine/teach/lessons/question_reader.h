// Reads a "## Question:" section.
#pragma once

#include <string>
#include <string_view>

#include "teach/lessons/lesson.h"

namespace loopscope::teach {

// `heading` is what follows the colon. It gives the mistake, if there is one.
std::string readQuestionHeading(std::string_view heading, Question& question);

// Takes the explanation, the decoys and the choices out of the question's text.
FileError readQuestionText(Question& question);

}  // namespace loopscope::teach
