// The programs that `loopscope check` is given: a learner's file or folder, with the lesson's markup and
// files.
#pragma once

#include <filesystem>
#include <vector>

#include "program/program.h"

namespace loopscope::app {

/// The scripts and subfolders of `folder`, sorted, without what is hidden or is the lesson's own.
std::vector<std::filesystem::path> listHandIns(const std::filesystem::path& folder,
                                               const std::filesystem::path& lesson);

/// A solution that is checked alone. It has its own files, as for `run`. Throws FileError.
Program loadSolution(const std::filesystem::path& file, const std::filesystem::path& lesson);

/// One of `all`, none of whose other files it can read. Throws FileError.
Program loadHandIn(const std::filesystem::path& handIn, const std::vector<std::filesystem::path>& all,
                   const std::filesystem::path& lesson);

}  // namespace loopscope::app
