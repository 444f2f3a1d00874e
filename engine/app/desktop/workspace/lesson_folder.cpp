#include "app/desktop/workspace/lesson_folder.h"

#include <array>
#include <charconv>

#include "app/files/program_files.h"
#include "base/embedded.h"

namespace loopscope::app {
namespace {

namespace fs = std::filesystem;

// Markup comes last, since it may be only the page of a script beside it.
constexpr std::array kProgramExtensions{".js", ".mjs", ".cjs", ".ts", ".mts", ".jsx", ".tsx", ".html"};

// Nothing for an address with a scheme, a host or a root.
std::optional<fs::path> relativePathOf(std::string_view address) {
  address = address.substr(0, address.find_first_of("?#"));
  std::string path;
  while (!address.empty()) {
    unsigned char byte = 0;
    const bool isEscape = address.size() >= 3 && address.front() == '%' &&
                          std::from_chars(&address[1], &address[2] + 1, byte, 16).ptr == &address[2] + 1;
    path += isEscape ? static_cast<char>(byte) : address.front();
    address.remove_prefix(isEscape ? 3 : 1);
  }
  const bool hasScheme = path.find(':') < path.find('/');
  if (path.empty() || path.front() == '/' || hasScheme || path.find('\0') != std::string::npos) return {};
  return fs::path(path).lexically_normal();
}

std::optional<std::string_view> findInCourse(const fs::path& file) {
  return embedded::find("examples/" + file.generic_string());
}

}  // namespace

std::optional<std::string> LessonFolder::read(std::string_view address) const {
  const std::optional<fs::path> file = relativePathOf(address);
  if (!file || *file->begin() == "..") return {};
  if (isBuiltIn) return std::optional<std::string>(findInCourse(path / *file));
  Program reader;
  giveFolder(reader, path);
  try {
    return reader.readMissingFile(file->string());
  } catch (const FileError&) {
    return {};
  }
}

std::optional<fs::path> LessonFolder::findLesson(std::string_view address) const {
  const std::optional<fs::path> relative = relativePathOf(address);
  if (!relative) return {};
  const fs::path named = (path / *relative).lexically_normal();
  const auto sibling = [&](const char* extension) { return fs::path(named).replace_extension(extension); };
  const auto exists = [&](const fs::path& file) {
    std::error_code error;
    return isBuiltIn ? findInCourse(file).has_value() : fs::is_regular_file(file, error);
  };
  if (!exists(sibling(".md"))) return {};
  for (const char* extension : kProgramExtensions) {
    const bool isMeant = named.extension() == ".md" || named.extension() == extension;
    if (isMeant && exists(sibling(extension))) return sibling(extension);
  }
  return {};
}

}  // namespace loopscope::app
