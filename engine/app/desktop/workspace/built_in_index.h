// The built-in course, as the search reads it.
#pragma once

#include <string>

#include "tutor/search/index.h"

namespace loopscope::app {

tutor::SearchIndex builtInIndex(const std::string& language);

}  // namespace loopscope::app
