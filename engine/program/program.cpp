#include "program/program.h"

#include <set>
#include <utility>

#include "base/text.h"
#include "program/own_folder.h"

namespace loopscope {

std::optional<std::string> resolvePath(std::string_view path, std::string_view from) {
  const std::string_view folder = path.starts_with('/') ? "" : from.substr(0, from.rfind('/') + 1);
  const std::string whole = text::concat(folder, path);
  std::vector<std::string> parts;
  for (const std::string_view part : text::split(whole, '/')) {
    if (part == "..") {
      if (parts.empty()) return std::nullopt;
      parts.pop_back();
    } else if (!part.empty() && part != ".") {
      parts.emplace_back(part);
    }
  }
  return text::join(parts, "/");
}

std::optional<std::string> readFile(const Program& program, const std::string& path) {
  if (const auto found = program.files.find(path); found != program.files.end()) return found->second;
  if (const std::string inner = withoutOwnFolder(program, path); inner != path)
    return readFile(program, inner);
  if (path == program.name && !program.isMarkupOnly) return program.code;
  if (!program.readMissingFile || path.empty() || path.find('\0') != std::string::npos) return std::nullopt;
  return program.readMissingFile(path);
}

bool isModuleName(std::string_view name) {
  return name.ends_with(".mjs") || name.ends_with(".mts");
}

std::vector<std::string> fileNames(const Program& program) {
  std::set<std::string> names;
  if (!program.isMarkupOnly) names.insert(program.name);
  for (const auto& [name, text] : program.files) names.insert(name);
  if (program.listMissingFiles) {
    for (std::string& name : program.listMissingFiles()) names.insert(std::move(name));
  }
  return {names.begin(), names.end()};
}

}  // namespace loopscope
