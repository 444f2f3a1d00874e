#include "app/cli/check_hand_ins.h"

#include <algorithm>
#include <array>
#include <set>
#include <string_view>
#include <utility>

#include "app/files/program_files.h"
#include "base/text.h"
#include "teach/lessons/translation.h"
#include "teach/words/catalogue.h"

namespace loopscope::app {
namespace {

using Path = std::filesystem::path;

constexpr std::array<std::string_view, 8> kScriptExtensions{".js",  ".mjs", ".cjs", ".ts",
                                                            ".mts", ".cts", ".jsx", ".tsx"};

bool isScriptName(const Path& file) {
  return std::ranges::find(kScriptExtensions, file.extension().string()) != kScriptExtensions.end();
}

bool isRealFolder(const Path& path) {
  std::error_code error;
  return is_directory(symlink_status(path, error));
}

Path realPath(const Path& path) {
  std::error_code error;
  return weakly_canonical(absolute(path), error);
}

/// Both paths are real ones.
bool liesIn(const Path& path, const Path& place) {
  return std::mismatch(place.begin(), place.end(), path.begin(), path.end()).first == place.end();
}

/// Sorted, and without the hidden ones and those that archives and package managers add.
std::vector<Path> entriesOf(const Path& folder) {
  std::vector<Path> entries;
  std::error_code error;
  for (const auto& entry : std::filesystem::directory_iterator(folder, error)) {
    const std::string name = entry.path().filename().string();
    if (!name.starts_with('.') && name != "__MACOSX" && name != "node_modules")
      entries.push_back(entry.path());
  }
  if (error) throw FileError(text::concat("cannot read ", folder.string(), ": ", error.message()));
  std::ranges::sort(entries);
  return entries;
}

/// The lesson's own program, whether or not it exists.
Path starterOf(const Path& lesson) {
  std::error_code error;
  for (const std::string_view extension : kScriptExtensions) {
    if (Path file = Path(lesson).replace_extension(extension); exists(file, error)) return file;
  }
  return Path(lesson).replace_extension(".js");
}

Path mainFileIn(const Path& folder, const Path& lesson) {
  std::vector<Path> scripts = entriesOf(folder);
  std::erase_if(scripts, [](const Path& entry) { return !isScriptName(entry) || isRealFolder(entry); });
  for (const Path& stem : {lesson.stem(), Path("main"), Path("index"), Path("solution")}) {
    const auto named = std::ranges::find(scripts, stem, &Path::stem);
    if (named != scripts.end()) return *named;
  }
  if (scripts.size() == 1) return scripts.front();
  throw FileError(scripts.empty() ? "this folder holds no script"
                                  : text::concat("this folder holds several scripts, and none is named ",
                                                 starterOf(lesson).filename().string(), " or main.js"));
}

/// Lets the program read `folder` too, but nothing in the `closed` places. What it could read before wins.
void addFolder(Program& program, const Path& folder, const std::vector<Path>& closed) {
  Program added;
  giveFolder(added, folder);
  const auto isClosed = [folder, closed](const std::string& name) {
    const Path file = realPath(folder / name);
    return std::ranges::any_of(closed, [&](const Path& place) { return liesIn(file, place); });
  };
  program.readMissingFile = [first = program.readMissingFile, then = added.readMissingFile,
                             isClosed](const std::string& name) {
    std::optional<std::string> found = first ? first(name) : std::nullopt;
    return found || isClosed(name) ? found : then(name);
  };
  program.listMissingFiles = [first = program.listMissingFiles, then = added.listMissingFiles, isClosed] {
    std::vector<std::string> names = then();
    std::erase_if(names, isClosed);
    for (std::string& name : first ? first() : std::vector<std::string>()) names.push_back(std::move(name));
    return names;
  };
}

/// The lesson and its translations, which all hold the answer.
std::vector<Path> textsOf(const Path& lesson) {
  std::vector<Path> texts{realPath(lesson)};
  for (const teach::Language& language : teach::languages())
    texts.push_back(realPath(teach::translationName(lesson.string(), language.tag)));
  return texts;
}

/// The solution in the place of the lesson's own program, whose name the markup may use.
Program inPlaceOfStarter(const Path& file, const Path& lesson, std::vector<Path> closed) {
  const Path starter = starterOf(lesson);
  Program program;
  program.code = readText(file);
  const bool isPlain = !isScriptName(file) || file.extension() == ".js" || file.extension() == ".mjs";
  program.name = (isPlain ? starter : Path(starter).replace_extension(file.extension())).filename().string();
  program.isModule = isModuleName(file.string()) || isModuleName(program.name);
  std::error_code error;
  if (is_regular_file(markupOf(lesson), error)) program.html = readText(markupOf(lesson));
  if (program.html.ends_with(kExportMark)) program.html.clear();
  for (Path& each : textsOf(lesson)) closed.push_back(std::move(each));
  addFolder(program, folderOf(lesson), closed);
  return program;
}

}  // namespace

std::vector<Path> listHandIns(const Path& folder, const Path& lesson) {
  std::vector<Path> handIns = entriesOf(folder);
  const Path realLesson = realPath(lesson);
  const Path starter = realPath(starterOf(lesson));
  std::erase_if(handIns, [&](const Path& entry) {
    std::error_code error;
    if (!is_directory(entry, error))
      return !isScriptName(entry) || (!is_symlink(entry, error) && realPath(entry) == starter);
    return entry.extension() == ".files" || (isRealFolder(entry) && liesIn(realLesson, realPath(entry)));
  });
  return handIns;
}

Program loadSolution(const Path& file, const Path& lesson) {
  Program program = inPlaceOfStarter(file, lesson, {});
  addFolder(program, folderOf(file), textsOf(lesson));
  return program;
}

Program loadHandIn(const Path& handIn, const std::vector<Path>& all, const Path& lesson) {
  const bool isFolder = isRealFolder(handIn);
  const Path file = isFolder ? mainFileIn(handIn, lesson) : handIn;
  std::error_code error;
  // A link could lead to another's work, and a pipe would never end.
  if (!is_regular_file(symlink_status(file, error)))
    throw FileError(text::concat(file.filename().string(), " is a link or a device, not a file"));

  // The lesson's folder may well hold the hand-ins.
  std::vector<Path> closed;
  for (const Path& each : all) {
    const Path place = realPath(each.parent_path()) / each.filename();
    closed.insert(closed.end(), {place, Path(place).replace_extension(".files")});
  }
  if (const Path folder = realPath(handIn.parent_path()); !liesIn(realPath(lesson), folder))
    closed = {folder};
  Program program = inPlaceOfStarter(file, lesson, std::move(closed));
  const Path own = isFolder ? folderOf(file) : Path(file).replace_extension(".files");
  if (isRealFolder(own)) addFolder(program, own, {});
  return program;
}

}  // namespace loopscope::app
