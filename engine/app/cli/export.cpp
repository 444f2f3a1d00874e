#include <array>
#include <cstdlib>

#include "app/cli/cli.h"
#include "app/files/program_files.h"
#include "base/embedded.h"
#include "base/json.h"
#include "base/text.h"
#include "hosts/simulate.h"
#include "program/program_json.h"

namespace loopscope::app {
namespace {

namespace fs = std::filesystem;
using Files = decltype(Program::files);

/// Stands once in the site's export.html, where the program goes.
constexpr std::string_view kPlaceholder = "\"__LOOPSCOPE_PROGRAM__\"";
constexpr size_t kLongestFileName = 200;

fs::path findTemplate() {
  if (const char* site = std::getenv("LOOPSCOPE_SITE")) return fs::path(site) / "export.html";
  std::error_code error;
  const fs::path above = fs::read_symlink("/proc/self/exe", error).parent_path().parent_path();
  // Installed beside bin/, or built beside native/.
  for (const char* site : {"share/loopscope/site", "site"}) {
    if (exists(above / site / "export.html", error)) return above / site / "export.html";
  }
  throw FileError("export needs the site: run `make web`, or set LOOPSCOPE_SITE to its folder");
}

/// Finds the files that the page must carry. The program's own folder may hold anything, so only what the
/// program reads or names goes along; naming matters because a click on the page can lead to further reads.
class FileCollector {
 public:
  explicit FileCollector(const Program& program) : program_(program) {}

  Files collect(const fs::path& folder) {
    if (folder.extension() == ".files") {
      for (const std::string& name : program_.listMissingFiles()) take(name);
    }
    Program watched = program_;
    watched.readMissingFile = [this](const std::string& name) { return take(name); };
    const trace::Trace trace = hosts::simulate(std::move(watched));
    for (const trace::TextId pack : trace.libraryPacks) packs_.emplace_back(trace.text(pack));
    takeNamedIn(program_.code, {});
    takeNamedIn(program_.html, {});
    return files_;
  }

  /// Those of the libraries that the run has loaded.
  [[nodiscard]] const std::vector<std::string>& packs() const { return packs_; }

 private:
  std::optional<std::string> take(const std::string& name) {
    if (const auto known = files_.find(name); known != files_.end()) return known->second;
    std::optional<std::string> contents = program_.readMissingFile(name);
    if (contents) {
      files_.emplace(name, *contents);
      if (name.ends_with("js")) takeNamedIn(*contents, name);
    }
    return contents;
  }

  void takeNamedIn(std::string_view source, std::string_view sourceName) {
    for (const char quote : {'"', '\'', '`'}) {
      for (const std::string_view quoted : text::split(source, quote)) {
        if (quoted.size() > kLongestFileName) continue;
        const auto name = resolvePath(quoted, sourceName);
        if (name && (*name != program_.name || program_.isMarkupOnly)) take(*name);
      }
    }
  }

  const Program& program_;
  Files files_;
  std::vector<std::string> packs_;
};

std::string programJson(Program program, const Files& files, const std::vector<std::string>& packs) {
  program.files = {files.begin(), files.end()};
  std::string fields = toJson(program);
  if (packs.empty()) return fields;
  json::Writer texts;
  texts.beginObject();
  for (const std::string& pack : packs) texts.field(pack, embedded::file(pack));
  texts.endObject();
  return fields.insert(1, text::concat("\"packs\":", texts.text(), ","));
}

/// With no "<" left, nothing in the JSON can end the <script> element that holds it.
std::string safeInsideScript(std::string_view json) {
  std::string safe;
  for (const char byte : json) safe += byte == '<' ? "\\u003c" : std::string_view(&byte, 1);
  return safe;
}

}  // namespace

std::string exportPage(const Request& request) {
  const Program& program = request.program;
  if (!program.network.empty() || !program.costs.empty()) {
    throw UsageError("a page cannot keep --network or --cost: write them as header comments");
  }
  const fs::path source = findTemplate();
  std::string page = readText(source);
  const size_t place = page.find(kPlaceholder);
  if (place == std::string::npos) throw FileError(source.string() + " has no place for a program");

  FileCollector collector(program);
  const Files files = collector.collect(request.folder);
  for (const auto& [name, contents] : files) {
    if (text::findInvalidUtf8(contents)) {
      throw FileError(
          text::concat((request.folder / name).string(), " is not UTF-8 text, so a page cannot hold it"));
    }
    std::fprintf(stderr, "Including %s\n", name.c_str());
  }
  page.replace(place, kPlaceholder.size(), safeInsideScript(programJson(program, files, collector.packs())));
  return page.append(kExportMark);
}

}  // namespace loopscope::app
