#include "hosts/node/disk.h"

#include <set>
#include <string_view>
#include <utility>

namespace loopscope::hosts::node {
namespace {

constexpr std::string_view kProgramFolder = "/app/";

}  // namespace

Disk::Entry Disk::find(const std::string& path) {
  if (!entries_.contains(path) && path.starts_with(kProgramFolder)) {
    if (std::optional<std::string> bytes = readFile(*program_, path.substr(kProgramFolder.size()))) {
      const Entry file = entries_[path] = createFile();
      files_[file] = std::move(*bytes);
    } else {
      listProgram();
    }
  }
  const auto found = entries_.find(path);
  return found == entries_.end() ? kNothing : found->second;
}

// That may walk a real folder, so it waits until it is needed.
void Disk::listProgram() {
  if (programPaths_) return;
  programPaths_.emplace();
  for (const std::string& name : fileNames(*program_)) {
    const std::string& path = programPaths_->emplace_back(std::string(kProgramFolder) + name);
    for (std::size_t end = path.rfind('/'); end > 0; end = path.rfind('/', end - 1))
      entries_.try_emplace(path.substr(0, end), kFolder);
  }
}

std::vector<std::string> Disk::list(const std::string& folder) {
  listProgram();
  const std::string prefix = folder == "/" ? folder : folder + '/';
  std::set<std::string> names;
  const auto consider = [&](const std::string& path) {
    if (path != prefix && path.starts_with(prefix) && path.find('/', prefix.size()) == std::string::npos)
      names.insert(path.substr(prefix.size()));
  };
  for (const std::string& path : programPaths_.value_or(std::vector<std::string>())) consider(path);
  for (const auto& [path, entry] : entries_) consider(path);
  std::erase_if(names, [&](const std::string& name) { return find(prefix + name) == kNothing; });
  return {names.begin(), names.end()};
}

Disk::Entry Disk::createFile() {
  files_.emplace_back();
  return static_cast<Entry>(files_.size() - 1);
}

}  // namespace loopscope::hosts::node
