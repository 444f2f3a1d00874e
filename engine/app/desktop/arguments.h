// The desktop program's command line. docs/desktop.md is its manual.
#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>

#include "app/desktop/settings.h"
#include "app/desktop/workspace/workspace.h"
#include "trace/trace.h"

namespace loopscope::app {

struct Launch {
  Settings settings;
  std::filesystem::path file;
  std::filesystem::path picture;
  std::string lesson;
  std::optional<trace::Host> host;
  std::size_t step = 0;
  int width = 1440;
  int height = 900;
};

// The flags override `settings`. Empty once it has answered --help or --version. Throws if they are wrong.
std::optional<Launch> parseLaunch(int argc, const char* const* argv, const Settings& settings);

// What the flags name. Or else the welcome, and once that has been seen, the first lesson. Throws FileError.
Workspace firstWorkspace(const Launch& launch);

}  // namespace loopscope::app
