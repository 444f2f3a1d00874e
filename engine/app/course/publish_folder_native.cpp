#include <algorithm>
#include <set>

#include "app/course/publish.h"
#include "app/files/program_files.h"
#include "base/json.h"
#include "base/text.h"

namespace loopscope::app {
namespace {

namespace fs = std::filesystem;
using Paths = std::set<std::string, std::less<>>;

/// {version, files}: those that the next run may replace or delete.
constexpr std::string_view kWrittenList = ".loopscope-site.json";
constexpr int kWrittenListVersion = 1;

Paths readWrittenList(const fs::path& site) {
  const fs::path file = site / kWrittenList;
  if (!exists(symlink_status(file))) {
    // A fresh checkout of the branch that serves the site is as good as empty.
    const auto isGits = [](const fs::directory_entry& entry) { return entry.path().filename() == ".git"; };
    if (!exists(site) || std::all_of(fs::directory_iterator(site), {}, isGits)) return {};
    throw FileError(text::concat(site.string(), " holds files that `loopscope course` did not write. ",
                                 "Name a new or empty folder."));
  }
  try {
    const json::Document document(readText(file));
    if (document.root()["version"].integer() != kWrittenListVersion) throw json::Error("unknown version");
    Paths paths;
    for (const json::Value item : document.root()["files"].items()) {
      const std::string_view path = item.string();
      if (path.empty() || resolvePath(path) != path) throw json::Error("it names what is not in the site");
      paths.emplace(path);
    }
    return paths;
  } catch (const json::Error& error) {
    throw FileError(text::concat("cannot use ", file.string(), ": ", error.what()));
  }
}

void saveWrittenList(const fs::path& site, const Paths& paths) {
  json::Writer out;
  out.beginObject().field("version", kWrittenListVersion).field("files", paths).endObject();
  writeText(site / kWrittenList, out.text() + '\n');
}

/// The first thing on the way to `path`, or at it, that is someone else's. A symbolic link always is.
std::optional<fs::path> findObstacle(const fs::path& site, const fs::path& path, const Paths& written) {
  fs::path reached;
  for (const fs::path& part : path) {
    reached /= part;
    const fs::file_status status = symlink_status(site / reached);
    if (!exists(status) || (is_regular_file(status) && written.contains(reached.generic_string()))) return {};
    if (!is_directory(status)) break;
  }
  return site / reached;
}

void removeWithEmptyFolders(const fs::path& site, fs::path path) {
  std::error_code error;
  while (!path.empty() && fs::remove(site / path, error)) path = path.parent_path();
}

}  // namespace

void publishFolder(const tutor::SiteFiles& files, const fs::path& folder) {
  if (exists(folder) && !is_directory(folder)) throw FileError(folder.string() + " is not a folder");
  const Paths earlier = readWrittenList(folder);
  Paths present;
  for (const auto& [path, bytes] : files) present.insert(path);
  Paths both = earlier;
  both.insert(present.begin(), present.end());
  for (const std::string& path : present) {
    if (const auto obstacle = findObstacle(folder, path, earlier)) {
      throw FileError(text::concat(obstacle->string(),
                                   " is in the site's way, and `loopscope course` did not ",
                                   "write it. Move it, or name another folder."));
    }
  }

  std::error_code error;
  create_directories(folder, error);
  if (error) throw FileError(text::concat("cannot make ", folder.string(), ": ", error.message()));
  // First, so that a run that is interrupted can be repeated.
  saveWrittenList(folder, both);
  for (const std::string& path : earlier) {
    if (!present.contains(path) && !findObstacle(folder, path, earlier)) removeWithEmptyFolders(folder, path);
  }
  for (const auto& [path, bytes] : files) {
    const fs::path file = folder / path;
    // An unchanged file keeps its date, so it need not be uploaded again.
    if (exists(file) && file_size(file) == bytes.size() && readBytes(file) == bytes) continue;
    create_directories(file.parent_path());
    writeText(file, bytes);
  }
  saveWrittenList(folder, present);
}

}  // namespace loopscope::app
