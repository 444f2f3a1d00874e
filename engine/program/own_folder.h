// On disk, the files of NAME.js may be in a folder NAME.files beside it. A bundler, and an editor that
// follows imports, know them only by that folder's name, so a program may use it.
#pragma once

#include <string>

#include "program/program.h"

namespace loopscope {

// "a.ts" for "NAME.files/a.ts", unless the program has a file of that very path.
std::string withoutOwnFolder(const Program& program, const std::string& path);

}  // namespace loopscope
