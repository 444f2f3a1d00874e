// The files that must go along when a program leaves its folder.
#pragma once

#include <filesystem>

#include "program/program.h"
#include "trace/trace.h"

namespace loopscope::app {

struct NeededFiles {
  decltype(Program::files) files;
  trace::Trace trace;  ///< Of the run that found them.
};

/// All of a NAME.files/. Any other folder may hold anything, so only what the program reads or names goes
/// along; naming matters because a click on the page can lead to further reads. The program has been given
/// `folder`. Throws FileError.
NeededFiles findNeededFiles(const Program& program, const std::filesystem::path& folder);

}  // namespace loopscope::app
