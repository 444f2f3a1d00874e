#include "app/desktop/arguments.h"

#include <algorithm>
#include <cstdio>
#include <cxxopts.hpp>
#include <stdexcept>
#include <vector>

#include "base/text.h"
#include "teach/words/catalogue.h"

namespace loopscope::app {
namespace {

std::string oneOf(const cxxopts::ParseResult& flags, const std::string& name,
                  const std::vector<std::string>& allowed) {
  std::string value = flags[name].as<std::string>();
  if (std::find(allowed.begin(), allowed.end(), value) != allowed.end()) return value;
  throw std::invalid_argument(text::concat("--", name, " takes one of ", text::join(allowed, ", ")));
}

void readSize(const std::string& size, Launch& launch) {
  const std::vector<std::string_view> parts = text::split(size, 'x');
  const double width = text::parseNumber(parts.front()).value_or(0);
  const double height = text::parseNumber(parts.back()).value_or(0);
  if (parts.size() != 2 || width < 640 || height < 440 || std::max(width, height) > 8000) {
    throw std::invalid_argument("--size takes WIDTHxHEIGHT, from 640x440 to 8000x8000");
  }
  launch.width = static_cast<int>(width);
  launch.height = static_cast<int>(height);
}

cxxopts::Options describeFlags() {
  const auto word = [] { return cxxopts::value<std::string>(); };
  cxxopts::Options options("loopscope-desktop", "Watch the JavaScript event loop run your program.");
  options.add_options("", {{"file", "", word()},
                           {"lesson", "Open a lesson of the course", word(), "NAME"},
                           {"host", "Run as in a browser or in Node", word(), "browser|node"},
                           {"step", "Start at this step, counted from 0", cxxopts::value<std::size_t>(), "N"},
                           {"theme", "Colours", word(), "light|dark"},
                           {"lang", "Language", word(), "en|zh-Hant|fa"},
                           {"projector", "Large type"},
                           {"memory", "Show the Memory panel"},
                           {"size", "The window's size (1440x900)", word(), "WxH"},
                           {"png", "Save a picture of the window, and exit", word(), "FILE"},
                           {"h,help", "Show this help"},
                           {"version", "Show the version"}});
  options.parse_positional("file");
  options.positional_help("[FILE]");
  return options;
}

}  // namespace

std::optional<Launch> parseLaunch(int argc, const char* const* argv, const Settings& settings) {
  cxxopts::Options options = describeFlags();
  const cxxopts::ParseResult flags = options.parse(argc, argv);
  const auto has = [&](const char* name) { return flags.count(name) > 0; };
  if (has("help") || has("version")) {
    std::fputs(has("help") ? options.help().c_str() : "loopscope-desktop " LOOPSCOPE_VERSION "\n", stdout);
    return std::nullopt;
  }
  if (!flags.unmatched().empty() || (has("file") && has("lesson"))) {
    throw std::invalid_argument("name one file or one lesson");
  }

  Launch launch{.settings = settings};
  std::vector<std::string> languages;
  for (const teach::Language& language : teach::languages()) languages.emplace_back(language.tag);
  if (has("file")) launch.file = flags["file"].as<std::string>();
  if (has("png")) launch.picture = flags["png"].as<std::string>();
  if (has("lesson")) launch.lesson = flags["lesson"].as<std::string>();
  if (has("step")) launch.step = flags["step"].as<std::size_t>();
  if (has("size")) readSize(flags["size"].as<std::string>(), launch);
  if (has("host")) launch.host = enums::named<trace::Host>(oneOf(flags, "host", {"browser", "node"}));
  if (has("theme")) launch.settings.isDark = oneOf(flags, "theme", {"light", "dark"}) == "dark";
  if (has("lang")) launch.settings.language = oneOf(flags, "lang", languages);
  if (has("projector")) launch.settings.isProjector = flags["projector"].as<bool>();
  if (has("memory")) launch.settings.showsMemory = flags["memory"].as<bool>();
  return launch;
}

Workspace firstWorkspace(const Launch& launch) {
  if (!launch.file.empty()) return Workspace::fromFile(launch.file);
  if (!launch.lesson.empty()) return Workspace::fromLesson(launch.lesson);
  return launch.settings.hasSeenWelcome ? Workspace::fromLesson(builtInLessons().at(0).program)
                                        : Workspace::welcome();
}

}  // namespace loopscope::app
