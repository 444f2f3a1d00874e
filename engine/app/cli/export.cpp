#include "app/cli/cli.h"
#include "app/files/built_site.h"
#include "app/files/needed_files.h"
#include "app/files/program_files.h"
#include "base/embedded.h"
#include "base/json.h"
#include "base/text.h"
#include "program/program_json.h"

namespace loopscope::app {
namespace {

namespace fs = std::filesystem;

/// Stands once in the site's export.html, where the program goes.
constexpr std::string_view kPlaceholder = "\"__LOOPSCOPE_PROGRAM__\"";

std::string programJson(Program program, const NeededFiles& needed) {
  program.files = needed.files;
  std::string fields = toJson(program);
  if (needed.trace.libraryPacks.empty()) return fields;
  json::Writer texts;
  texts.beginObject();
  for (const trace::TextId id : needed.trace.libraryPacks) {
    const std::string_view pack = needed.trace.text(id);
    texts.field(pack, embedded::file(pack));
  }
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
  const fs::path source = findBuiltSite("export") / "export.html";
  std::string page = readText(source);
  const size_t place = page.find(kPlaceholder);
  if (place == std::string::npos) throw FileError(source.string() + " has no place for a program");

  const NeededFiles needed = findNeededFiles(program, request.folder);
  for (const auto& [name, contents] : needed.files) {
    if (text::findInvalidUtf8(contents)) {
      throw FileError(
          text::concat((request.folder / name).string(), " is not UTF-8 text, so a page cannot hold it"));
    }
    std::fprintf(stderr, "Including %s\n", name.c_str());
  }
  page.replace(place, kPlaceholder.size(), safeInsideScript(programJson(program, needed)));
  return page.append(kExportMark);
}

}  // namespace loopscope::app
