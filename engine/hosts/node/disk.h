// The files that `fs` sees, on every thread: a copy in memory of the program's own. Nothing reaches a real
// disk.
#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "program/program.h"

namespace loopscope::hosts::node {

// Paths are absolute and normalised. js/modules/fs/memory-disk.js has the rules and their errors.
class Disk {
 public:
  // A file keeps its number, and its bytes, when it is renamed or removed.
  using Entry = std::uint32_t;
  static constexpr Entry kNothing = 0;
  static constexpr Entry kFolder = 1;

  explicit Disk(const Program& program) : program_(&program) {}

  Entry find(const std::string& path);
  void put(const std::string& path, Entry entry) { entries_[path] = entry; }
  // The names in it, sorted.
  std::vector<std::string> list(const std::string& folder);

  Entry createFile();
  std::string& bytesOf(Entry file) { return files_.at(file); }

 private:
  void listProgram();

  const Program* program_;
  std::map<std::string, Entry> entries_{{"/", kFolder}, {"/tmp", kFolder}, {"/app", kFolder}};
  std::deque<std::string> files_ = std::deque<std::string>(kFolder + 1);
  std::optional<std::vector<std::string>> programPaths_;
};

}  // namespace loopscope::hosts::node
