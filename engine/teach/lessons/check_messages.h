// Reads the block in which a translation gives the messages of its original's checks.
#pragma once

#include <vector>

#include "teach/lessons/lesson.h"

namespace loopscope::teach {

// From the blocks named "messages". It adds a mistake for each pair that it leaves out.
std::vector<CheckMessage> readCheckMessages(const Prose& section, std::vector<FileError>& mistakes);

}  // namespace loopscope::teach
