#include "program/own_folder.h"

namespace loopscope {

std::string withoutOwnFolder(const Program& program, const std::string& path) {
  const std::string folder = program.name.substr(0, program.name.rfind('.')) + ".files/";
  return path.starts_with(folder) && !program.files.contains(path) ? path.substr(folder.size()) : path;
}

}  // namespace loopscope
