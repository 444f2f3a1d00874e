// Makes a realm run by the rules of a wrong belief. The rules are in the bundle beliefs.js.
#pragma once

#include <string>

#include "runtime/realm.h"

namespace loopscope::runtime {

// Call it before any of the program is loaded. An unknown id refuses the run.
void believe(Realm& realm, const std::string& belief);

}  // namespace loopscope::runtime
