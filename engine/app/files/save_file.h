// The one way in which the programs write a file.
#pragma once

#include <cstdio>
#include <filesystem>
#include <functional>
#include <stdexcept>
#include <string_view>

namespace loopscope::app {

/// Its message names the file and the cause, and is meant for the user.
struct FileError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Writes beside the file and then renames, so that a failure leaves the old file whole and nothing else
/// behind. The file keeps its permissions, and a symbolic link to it stays one. A device, a pipe or
/// /dev/stdout is written directly. Throws FileError.
void saveFile(const std::filesystem::path& file, const std::function<void(std::FILE*)>& write);

/// The same, for contents that are at hand.
void writeText(const std::filesystem::path& file, std::string_view contents);

}  // namespace loopscope::app
