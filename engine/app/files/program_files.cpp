#include "app/files/program_files.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>
#include <vector>

#include "base/text.h"

namespace loopscope::app {
namespace {

namespace fs = std::filesystem;

constexpr size_t kLargestFileMegabytes = 64;
constexpr size_t kMostListed = 1000;

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

[[noreturn]] void throwReadError(const fs::path& path) {
  const char* cause = std::strerror(errno);
  throw FileError(text::concat("cannot read ", path.string(), ": ", cause));
}

std::string readAll(std::FILE* file, const fs::path& name) {
  std::string bytes;
  std::array<char, 16384> chunk{};
  while (const size_t size = std::fread(chunk.data(), 1, chunk.size(), file)) {
    bytes.append(chunk.data(), size);
    if (bytes.size() > kLargestFileMegabytes << 20U) {
      throw FileError(text::concat(name.string(), " is larger than ", kLargestFileMegabytes, " MB"));
    }
  }
  if (std::ferror(file) != 0) throwReadError(name);
  return bytes;
}

File openToRead(const fs::path& path) {
  File file(std::fopen(path.string().c_str(), "rb"), std::fclose);
  if (!file) throwReadError(path);
  return file;
}

/// Both paths are canonical.
bool isInside(const fs::path& path, const fs::path& folder) {
  return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first == folder.end();
}

/// Level by level, so that a huge subfolder cannot crowd out the files beside the program.
std::vector<std::string> listFiles(const fs::path& root) {
  std::vector<std::string> names;
  std::vector<fs::path> folders(1);
  for (size_t next = 0; next < std::min(folders.size(), kMostListed) && names.size() < kMostListed; ++next) {
    std::vector<fs::path> entries;
    std::error_code error;
    for (const fs::directory_entry& entry : fs::directory_iterator(root / folders[next], error)) {
      entries.push_back(folders[next] / entry.path().filename());
    }
    std::sort(entries.begin(), entries.end());
    for (const fs::path& entry : entries) {
      if (fs::is_directory(fs::symlink_status(root / entry, error))) {
        folders.push_back(entry);
      } else if (findInside(root, entry)) {
        names.push_back(entry.generic_string());
      }
    }
  }
  return names;
}

fs::path parentOf(const fs::path& file) {
  return file.has_parent_path() ? file.parent_path() : ".";
}

}  // namespace

std::optional<fs::path> findInside(const fs::path& folder, const fs::path& name) {
  std::error_code error;
  const fs::path root = fs::canonical(folder, error);
  if (error) return {};
  fs::path file = fs::canonical(root / name, error);
  if (error || !isInside(file, root) || !fs::is_regular_file(file, error)) return {};
  return file;
}

std::string readBytes(const fs::path& file) {
  return readAll(openToRead(file).get(), file);
}

std::string readText(const fs::path& file, ByteOrderMark mark) {
  return readText(openToRead(file).get(), file, mark);
}

std::string readText(std::FILE* stream, const fs::path& file, ByteOrderMark mark) {
  std::string bytes = readAll(stream, file);
  if (const auto offset = text::findInvalidUtf8(bytes)) {
    const auto line = std::count(bytes.data(), bytes.data() + *offset, '\n') + 1;
    throw FileError(text::concat(file.string(), ':', line,
                                 ": this file is not UTF-8 text. Save it again with the encoding UTF-8."));
  }
  if (mark == ByteOrderMark::Drop && bytes.starts_with(kByteOrderMark)) bytes.erase(0, kByteOrderMark.size());
  return bytes;
}

bool isHtmlFile(const fs::path& file) {
  const fs::path extension = file.extension();
  return extension == ".html" || extension == ".htm" || extension == ".HTML" || extension == ".HTM";
}

fs::path markupOf(const fs::path& file) {
  return isHtmlFile(file) ? file : fs::path(file).replace_extension(".html");
}

fs::path folderOf(const fs::path& file) {
  fs::path own = fs::path(file).replace_extension(".files");
  std::error_code error;
  // A link could lead anywhere, so only a real folder counts.
  return fs::is_directory(fs::symlink_status(own, error)) ? own : parentOf(file);
}

void giveFolder(Program& program, const fs::path& folder) {
  program.readMissingFile = [folder](const std::string& name) -> std::optional<std::string> {
    if (name.find('\0') != std::string::npos) return {};
    const auto file = findInside(folder, name);
    if (!file) return {};
    return readBytes(*file);
  };
  program.listMissingFiles = [folder] { return listFiles(folder); };
}

Program loadProgram(const fs::path& file, ByteOrderMark mark) {
  Program program;
  if (isHtmlFile(file)) {
    program.html = readText(file, mark);
    program.isMarkupOnly = true;
  } else {
    program.name = file.filename().string();
    program.code = readText(file, mark);
    program.isModule = isModuleName(program.name);
    const fs::path markup = markupOf(file);
    if (findInside(parentOf(file), markup.filename())) program.html = readText(markup, mark);
    // `export NAME.js -o NAME.html` leaves a page there that is not this program's markup.
    if (program.html.ends_with(kExportMark)) program.html.clear();
  }
  giveFolder(program, folderOf(file));
  return program;
}

}  // namespace loopscope::app
