// `loopscope stamp`: holds translations to their originals, and writes the originals' fingerprints into them.

#include "teach/lessons/stamp.h"

#include <cstdio>
#include <cxxopts.hpp>
#include <optional>
#include <set>
#include <type_traits>

#include "app/cli/cli.h"
#include "app/cli/own_commands.h"
#include "app/files/program_files.h"
#include "base/text.h"
#include "teach/lessons/translation.h"
#include "teach/words/catalogue.h"
#include "tutor/checks/messages.h"
#include "tutor/course/package.h"

namespace loopscope::app {
namespace {

/// NAME.md, if this is NAME.LANGUAGE.md and that exists.
std::optional<std::filesystem::path> originalOf(const std::filesystem::path& file) {
  for (const teach::Language& language : teach::languages()) {
    if (!file.string().ends_with(text::concat('.', language.tag, ".md"))) continue;
    std::filesystem::path original = file;
    if (is_regular_file(original.replace_extension().replace_extension(".md"))) return original;
  }
  return std::nullopt;
}

std::set<std::filesystem::path> listTranslations(const std::vector<std::string>& given) {
  std::set<std::filesystem::path> files;
  for (const std::string& name : given) {
    if (!std::filesystem::exists(name)) throw FileError(name + " does not exist");
    if (!std::filesystem::is_directory(name)) {
      if (!originalOf(name)) throw FileError(name + " is not a translation, as NAME.fa.md beside NAME.md is");
      files.insert(name);
      continue;
    }
    for (std::filesystem::recursive_directory_iterator entry(name), end; entry != end; ++entry) {
      const std::string last = entry->path().filename().string();
      if (last.starts_with('.') || last.ends_with(".files") || last == "node_modules") {
        entry.disable_recursion_pending();
      } else if (entry->is_regular_file() && originalOf(entry->path())) {
        files.insert(entry->path());
      }
    }
  }
  return files;
}

class Stamper {
 public:
  explicit Stamper(bool writes) : writes_(writes) {}

  void examine(const std::filesystem::path& file) {
    const std::filesystem::path source = originalOf(file).value_or("");
    const std::string markdown = readBytes(source);
    const teach::Course course = teach::parseCourse(markdown);
    const bool isCourse = source.filename() == tutor::kCourseIndex || (!course.error && listsLessons(course));
    isCourse ? examine(file, source, course) : examine(file, source, teach::parseLesson(markdown));
  }

  std::size_t findings() const { return findings_; }
  std::size_t stamped() const { return stamped_; }

 private:
  static bool listsLessons(const teach::Course& course) {
    return !course.chapters.empty() && !course.chapters.back().lessons.empty();
  }

  template <typename Text>
  void examine(const std::filesystem::path& file, const std::filesystem::path& source, const Text& original) {
    if (original.error) return print(source, {original.error});
    const std::string markdown = readBytes(file);
    const teach::Merged<Text> merged = teach::mergeTranslation(original, markdown, "");
    if (merged.staleness && !writes_) print(file, {merged.staleness});
    print(file, merged.mismatches);
    print(file, merged.remarks);
    if (!merged.mismatches.empty()) return;
    if constexpr (std::is_same_v<Text, teach::Lesson>) print(file, tutor::findMissingMessages(merged.text));

    const std::string current = teach::withStamp(markdown, teach::fingerprintOf(original.source));
    if (!writes_ || current == markdown) return;
    writeText(file, current);
    ++stamped_;
  }

  void print(const std::filesystem::path& file, const std::vector<teach::FileError>& errors) {
    for (const teach::FileError& error : errors) {
      const std::string line = error.line == 0 ? "" : text::concat(':', error.line);
      std::puts(text::concat(file.string(), line, ": ", error.message).c_str());
    }
    findings_ += errors.size();
  }

  bool writes_;
  std::size_t findings_ = 0;
  std::size_t stamped_ = 0;
};

cxxopts::Options describeStampOptions() {
  cxxopts::Options options("loopscope stamp",
                           "Compare translations, such as timer.fa.md, with their originals. Mark those that "
                           "match as up to date.\n"
                           "Exit status: 0 nothing to report, 1 something was reported, 2 wrong usage.\n");
  options.set_width(100).custom_help("FILE|FOLDER... [--check]");
  options.add_options("", {
                              {"check", "Write nothing, and also list those whose original has changed"},
                              {"h,help", "Print this help"},
                          });
  return options;
}

}  // namespace

int stampTranslations(int argc, const char* const* argv) {
  cxxopts::Options options = describeStampOptions();
  const cxxopts::ParseResult flags = options.parse(argc, argv);
  if (flags.count("help") != 0) return std::fputs(options.help().c_str(), stdout) < 0 ? kExitRefused : 0;
  if (flags.unmatched().empty())
    throw UsageError("stamp takes translations or their folder, as in: loopscope stamp timer.fa.md");
  const bool writes = !flags["check"].as<bool>();
  const std::set<std::filesystem::path> files = listTranslations(flags.unmatched());
  Stamper stamper(writes);
  for (const std::filesystem::path& file : files) stamper.examine(file);
  std::puts(text::concat("Compared ", files.size(), files.size() == 1 ? " translation" : " translations",
                         writes ? text::concat(", and stamped ", stamper.stamped()) : "")
                .c_str());
  return stamper.findings() == 0 ? 0 : 1;
}

}  // namespace loopscope::app
