#include "app/files/needed_files.h"

#include "base/text.h"
#include "hosts/simulate.h"

namespace loopscope::app {
namespace {

constexpr size_t kLongestFileName = 200;

class FileCollector {
 public:
  explicit FileCollector(const Program& program) : program_(program) {}

  NeededFiles collect(const std::filesystem::path& folder) {
    if (folder.extension() == ".files") {
      for (const std::string& name : program_.listMissingFiles()) take(name);
    }
    Program watched = program_;
    watched.readMissingFile = [this](const std::string& name) { return take(name); };
    trace::Trace trace = hosts::simulate(std::move(watched));
    takeNamedIn(program_.code, {});
    takeNamedIn(program_.html, {});
    return {std::move(files_), std::move(trace)};
  }

 private:
  std::optional<std::string> take(const std::string& name) {
    if (const auto known = files_.find(name); known != files_.end()) return known->second;
    std::optional<std::string> contents = program_.readMissingFile(name);
    if (contents) {
      files_.emplace(name, *contents);
      if (name.ends_with("js")) takeNamedIn(*contents, name);
    }
    return contents;
  }

  void takeNamedIn(std::string_view source, std::string_view sourceName) {
    for (const char quote : {'"', '\'', '`'}) {
      for (const std::string_view quoted : text::split(source, quote)) {
        if (quoted.size() > kLongestFileName) continue;
        const auto name = resolvePath(quoted, sourceName);
        if (name && (*name != program_.name || program_.isMarkupOnly)) take(*name);
      }
    }
  }

  const Program& program_;
  decltype(Program::files) files_;
};

}  // namespace

NeededFiles findNeededFiles(const Program& program, const std::filesystem::path& folder) {
  return FileCollector(program).collect(folder);
}

}  // namespace loopscope::app
