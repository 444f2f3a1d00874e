// The parts of the `loopscope` command. docs/command-line.md is its manual.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>

#include "program/program.h"
#include "trace/trace.h"

namespace loopscope::app {

inline constexpr int kExitRefused = 2;
inline constexpr int kExitAtLimit = 3;

enum class Command { Run, Steps, Memory, Orders, Grade, Trace, Export };

struct Request {
  Command command = Command::Run;
  Program program;
  std::filesystem::path file;    ///< As the user wrote it.
  std::filesystem::path markup;  ///< Where the page's HTML is, or would be.
  std::filesystem::path folder;  ///< Where the program's other files are.
  std::filesystem::path output;  ///< Empty for stdout.
  std::string language;
  std::string prediction;  ///< For `grade`, as it was typed.
  bool json = false;
  std::optional<std::size_t> step;  ///< For `memory`. Empty for the last.
  std::uint32_t megabytes = 100;    ///< The most that `steps` writes.
};

struct UsageError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Reads the arguments and the program that they name. Empty once it has answered --help or --version.
/// Throws UsageError, FileError or what cxxopts throws.
std::optional<Request> parseArguments(int argc, const char* const* argv);

/// What stderr should say of how the run ended: the place, the reason, the line and a caret. Empty if the
/// program had all its files and ended by itself.
std::string describeEnding(const Request& request, const trace::Trace& trace);

/// What `grade` prints. Empty if the run was refused, or was stopped before it could show the prediction
/// wrong.
std::optional<std::string> gradePrediction(const Request& request, const trace::Trace& trace);

/// One HTML page that holds the viewer and the program. Throws UsageError or FileError.
std::string exportPage(const Request& request);

}  // namespace loopscope::app
