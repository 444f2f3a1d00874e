// The commands that do not take one program, and so read their own arguments. Each is given them from its
// own name on, and returns the exit status. They throw as parseArguments does.
#pragma once

#include <array>
#include <string_view>

namespace loopscope::app {

int checkSolutions(int argc, const char* const* argv);
int printPuzzle(int argc, const char* const* argv);
int writeCourse(int argc, const char* const* argv);
int stampTranslations(int argc, const char* const* argv);
int searchLessons(int argc, const char* const* argv);

struct OwnCommand {
  std::string_view name;
  int (*run)(int argc, const char* const* argv);
  std::string_view summary;
};

inline constexpr std::array<OwnCommand, 5> kOwnCommands = {{
    {"check", checkSolutions, "Run a lesson's checks on a solution, or on a folder of them"},
    {"puzzle", printPuzzle, "Print a program to practise on"},
    {"course", writeCourse, "Make a site or a SCORM package of a folder of lessons"},
    {"stamp", stampTranslations,
     "Compare translated lessons with their originals, and mark them as up to date"},
    {"search", searchLessons, "Find lessons by word or by API"},
}};

}  // namespace loopscope::app
