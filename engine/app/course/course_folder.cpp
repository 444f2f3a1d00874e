#include "app/course/course_folder.h"

#include <algorithm>
#include <optional>
#include <set>
#include <utility>

#include "app/course/course_translations.h"
#include "app/files/program_files.h"
#include "base/text.h"
#include "teach/words/catalogue.h"
#include "tutor/course/addresses.h"

namespace loopscope::app {
namespace {

namespace fs = std::filesystem;
using tutor::kCourseIndex;

/// Where a file is asked for.
struct Mention {
  std::string_view file;
  unsigned line = 0;
};

std::string withEnding(const std::string& file, std::string_view ending) {
  return text::concat(std::string_view(file).substr(0, file.rfind('.')), ending);
}

/// Without what a system leaves in folders, such as .DS_Store. A link to a folder is listed, not followed.
std::set<std::string> visibleFilesUnder(const fs::path& folder) {
  std::set<std::string> names;
  for (fs::recursive_directory_iterator entry(folder), end; entry != end; ++entry) {
    if (entry->path().filename().string().starts_with('.')) {
      entry.disable_recursion_pending();
    } else if (!is_directory(symlink_status(entry->path()))) {
      names.insert(entry->path().lexically_relative(folder).generic_string());
    }
  }
  return names;
}

class CourseReader {
 public:
  explicit CourseReader(const fs::path& folder) : read_{folder} {
    for (const teach::Language& language : teach::languages())
      ownNames_.insert(tutor::translationsName(language.tag));
  }

  CourseFolder read() {
    tutor::WholeCourse& whole = read_.course;
    if (const auto problem = problemWith(std::string(kCourseIndex))) {
      throw FileError(text::concat((read_.path / kCourseIndex).string(), *problem));
    }
    whole.contents = teach::parseCourse(readText(read_.path / kCourseIndex));
    const teach::Course& course = whole.contents;
    if (course.error) report({kCourseIndex, course.error.line}, course.error.message);

    for (const teach::Chapter& chapter : course.chapters) {
      for (const teach::CourseEntry& entry : chapter.lessons) readLesson(entry);
    }
    if (lessonFiles_.empty() && !course.error) {
      report({kCourseIndex, 1}, "The course has no lesson. List one as in \"1. [Timers](timers.js)\".");
    }
    for (const tutor::Reference& reference : tutor::referencesIn(course, course.source)) {
      follow(reference, kCourseIndex);
    }
    for (const tutor::CourseLesson& entry : whole.lessons) {
      for (const tutor::Reference& reference : tutor::referencesIn(entry.lesson)) {
        follow(reference, entry.textFile);
      }
    }
    readTranslations(read_);
    return std::move(read_);
  }

 private:
  void report(Mention mention, std::string_view message) {
    read_.mistakes.push_back(read_.describe(mention.file, mention.line, message));
  }

  [[nodiscard]] bool isThere(const std::string& file) const {
    std::error_code error;
    return exists(symlink_status(read_.path / file, error));
  }

  /// As the end of a sentence about the file.
  [[nodiscard]] std::optional<std::string_view> problemWith(const std::string& file) const {
    if (findInside(read_.path, file)) return {};
    std::error_code error;
    const fs::file_status status = fs::status(read_.path / file, error);
    if (!exists(status)) return " does not exist.";
    return is_regular_file(status) ? " is reached by a symbolic link that leaves the course's folder."
                                   : " is not a file.";
  }

  template <typename Read>
  std::optional<std::string> readWith(Read read, const std::string& file, Mention mention) {
    if (const auto problem = problemWith(file)) {
      report(mention, text::concat(file, *problem));
      return {};
    }
    try {
      return read(read_.path / file);
    } catch (const FileError& error) {
      read_.mistakes.emplace_back(error.what());
      return {};
    }
  }

  std::optional<std::string> textOf(const std::string& file, Mention mention,
                                    ByteOrderMark mark = ByteOrderMark::Drop) {
    return readWith([mark](const fs::path& path) { return readText(path, mark); }, file, mention);
  }

  std::optional<std::string> resolve(const std::string& address, Mention mention) {
    const std::string path = tutor::pathOfAddress(address);
    std::optional<std::string> file = path.starts_with('/') ? std::nullopt : resolvePath(path, mention.file);
    if (!file) report(mention, text::concat(address, " is outside the course's folder."));
    return file;
  }

  void readLesson(const teach::CourseEntry& listed) {
    const Mention mention{kCourseIndex, tutor::lineOfLink(read_.course.contents.source, listed.program)};
    const std::optional<std::string> file = resolve(listed.program, mention);
    if (!file) return;
    tutor::CourseLesson entry{listed.id, *file, withEnding(*file, ".md")};
    lessonFiles_.insert({entry.programFile, entry.textFile});
    if (!ownNames_.insert(tutor::packedName(entry.id)).second) {
      return report(mention, text::concat("Another lesson has the address \"", entry.id, "\". Rename one."));
    }

    const std::size_t earlier = read_.mistakes.size();
    entry.program = readProgram(*file, mention);
    if (const auto markdown = textOf(entry.textFile, mention)) entry.lesson = teach::parseLesson(*markdown);
    if (const teach::FileError& error = entry.lesson.error)
      report({entry.textFile, error.line}, error.message);
    entry.isWhole = read_.mistakes.size() == earlier;
    read_.course.lessons.push_back(std::move(entry));
  }

  Program readProgram(const std::string& file, Mention mention) {
    Program program;
    program.isMarkupOnly = isHtmlFile(file);
    if (!program.isMarkupOnly) {
      program.name = fs::path(file).filename().string();
      program.code = textOf(file, mention).value_or("");
      program.isModule = isModuleName(program.name);
    }
    if (const std::string markup = markupOf(file).generic_string(); program.isMarkupOnly || isThere(markup)) {
      program.html = textOf(markup, mention).value_or("");
      if (program.html.ends_with(kExportMark)) program.html.clear();
    }

    const std::string own = withEnding(file, ".files");
    if (!isThere(own)) return program;
    if (!is_directory(symlink_status(read_.path / own))) {
      report(mention, text::concat(own, " must be a folder, and not a file or a symbolic link."));
      return program;
    }
    for (const std::string& name : visibleFilesUnder(read_.path / own)) {
      auto contents = textOf(text::concat(own, '/', name), mention, ByteOrderMark::Keep);
      if (contents) program.files.emplace(name, std::move(*contents));
    }
    return program;
  }

  void follow(const tutor::Reference& reference, std::string_view from) {
    const Mention mention{from, reference.line};
    const std::optional<std::string> file = resolve(reference.address, mention);
    // The page opens a lesson itself.
    if (!file || (!reference.isPicture && (lessonFiles_.contains(*file) || *file == kCourseIndex))) return;
    if (ownNames_.contains(*file)) {
      return report(mention,
                    text::concat("The site needs the name ", *file, " for itself. Rename the file."));
    }
    if (auto bytes = readWith(readBytes, *file, mention)) {
      (reference.isPicture ? read_.course.pictures : read_.course.linkedFiles)[*file] = std::move(*bytes);
    }
  }

  CourseFolder read_;
  std::set<std::string> lessonFiles_;
  std::set<std::string> ownNames_{std::string(tutor::kWelcomeProgram)};  // In the site's lessons/.
};

}  // namespace

std::string CourseFolder::nameOf(std::string_view file) const {
  return (path / file).lexically_normal().string();
}

std::string CourseFolder::describe(std::string_view file, unsigned line, std::string_view message) const {
  const std::string name = nameOf(file);
  return line == 0 ? text::concat(name, ": ", message) : text::concat(name, ':', line, ": ", message);
}

fs::path courseFolderOf(const fs::path& argument) {
  if (argument.filename() != kCourseIndex) return argument;
  return argument.has_parent_path() ? argument.parent_path() : ".";
}

CourseFolder readCourseFolder(const fs::path& folder) {
  return CourseReader(folder).read();
}

}  // namespace loopscope::app
