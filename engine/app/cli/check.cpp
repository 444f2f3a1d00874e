// `loopscope check`: a lesson's checks on one solution, or on a folder of hand-ins.

#include <algorithm>
#include <cstdio>
#include <cxxopts.hpp>
#include <utility>

#include "app/cli/check_hand_ins.h"
#include "app/cli/cli.h"
#include "app/cli/own_commands.h"
#include "app/files/program_files.h"
#include "base/json.h"
#include "base/text.h"
#include "hosts/simulate.h"
#include "teach/lessons/translation.h"
#include "tutor/checks/checks.h"

namespace loopscope::app {
namespace {

struct MarkedWork {
  std::string name;
  tutor::CheckReport report;

  std::size_t passes() const {
    return static_cast<std::size_t>(std::ranges::count(report.checks, true, &tutor::CheckResult::passed));
  }
  bool hasPassed() const { return passes() == report.checks.size(); }
};

class Marker {
 public:
  Marker(std::filesystem::path lesson, const teach::Catalogue& words)
      : file_(std::move(lesson)), lesson_(teach::parseLesson(readText(file_))), words_(words) {
    if (lesson_.error)
      throw FileError(text::concat(file_.string(), ':', lesson_.error.line, ": ", lesson_.error.message));
    if (lesson_.checks.empty()) {
      throw FileError(text::concat(file_.string(),
                                   " has no checks. A check is a section \"## Check: TITLE\", ",
                                   "in a lesson that starts with <!-- loopscope lesson 3 -->"));
    }
    translate();
  }

  MarkedWork markSolution(const std::filesystem::path& file) const {
    return {file.string(), unlessBroken(check(loadSolution(file, file_)))};
  }

  std::vector<MarkedWork> markFolder(const std::filesystem::path& folder) const {
    const std::vector<std::filesystem::path> handIns = listHandIns(folder, file_);
    if (handIns.empty())
      throw FileError(text::concat(folder.string(), " holds no script and no subfolder to check"));
    std::vector<MarkedWork> marked;
    for (const std::filesystem::path& handIn : handIns) {
      tutor::CheckReport report;
      try {
        report = check(loadHandIn(handIn, handIns, file_));
      } catch (const std::exception& error) {
        report = allFailed(error.what());
      }
      // Only if the lesson is broken without this hand-in too does that stop the others.
      if (!report.error.empty()) {
        unlessBroken(check({}));
        report = allFailed(report.error);
      }
      marked.push_back({handIn.filename().string(), std::move(report)});
    }
    return marked;
  }

 private:
  void translate() {
    const std::string file = teach::translationName(file_.string(), words_.language());
    if (words_.language() == lesson_.language || !std::filesystem::is_regular_file(file)) return;
    teach::Merged<teach::Lesson> merged =
        teach::mergeTranslation(lesson_, readBytes(file), words_.language());
    lesson_ = std::move(merged.text);
    if (!merged.mismatches.empty())
      std::fprintf(stderr,
                   "%s does not match its original, so it is not used. `loopscope stamp --check` says why.\n",
                   file.c_str());
  }

  tutor::CheckReport check(const Program& program) const {
    return tutor::runChecks({hosts::simulate, words_}, program, lesson_);
  }

  tutor::CheckReport unlessBroken(tutor::CheckReport report) const {
    if (!report.error.empty()) throw FileError(text::concat(file_.string(), ": ", report.error));
    return report;
  }

  tutor::CheckReport allFailed(const std::string& reason) const {
    tutor::CheckReport report{.summary = reason};
    for (const teach::CheckText& each : lesson_.checks)
      report.checks.push_back({.title = each.title, .reason = reason});
    return report;
  }

  std::filesystem::path file_;
  teach::Lesson lesson_;
  const teach::Catalogue& words_;
};

/// Well-formed UTF-8 on one line, without the characters that a terminal would obey.
std::string printable(std::string_view words) {
  std::string shown;
  for (std::size_t offset = 0; offset < words.size();) {
    const char32_t character = text::nextCodePoint(words, offset);
    const bool isControl = character < ' ' || (character >= 0x7F && character < 0xA0);
    text::appendCodePoint(shown, isControl ? U' ' : character);
  }
  return text::fromCesu8(shown);
}

std::string marksAsText(const MarkedWork& work, const teach::Catalogue& words) {
  std::string lines;
  for (const tutor::CheckResult& check : work.report.checks) {
    lines +=
        text::concat(words.text(check.passed ? "check.passed" : "check.failed"), "  ", check.title, '\n');
    if (!check.reason.empty()) lines += text::concat("      ", printable(check.reason), '\n');
  }
  return text::concat(lines, work.report.summary, '\n');
}

/// The harness is left out, since it is the check's code.
void writeMarks(json::Writer& out, const MarkedWork& work) {
  out.beginObject().field("name", work.name).field("passed", work.hasPassed());
  out.field("summary", work.report.summary).key("checks").beginArray();
  for (const tutor::CheckResult& check : work.report.checks) {
    out.beginObject().field("title", check.title).field("passed", check.passed).field("reason", check.reason);
    if (!check.passed && !check.harness.empty())
      out.field("step", check.step).field("choices", check.choices);
    out.endObject();
  }
  out.endArray().endObject();
}

/// RFC 4180. A spreadsheet takes some first characters for a formula, and an apostrophe keeps them text. One
/// that splits at semicolons or tabs would start a cell there, so those are quoted too.
std::string csvCell(std::string_view content) {
  std::string cell = text::fromCesu8(content);
  const std::size_t start = cell.find_first_not_of(" \n");
  if (start != std::string::npos && std::string_view("=+-@\t\r").find(cell[start]) != std::string_view::npos)
    cell.insert(0, "'");
  if (cell.find_first_of("\",;\t\r\n") == std::string::npos) return cell;
  for (std::size_t at = 0; (at = cell.find('"', at)) != std::string::npos; at += 2) cell.insert(at, "\"");
  return text::concat('"', cell, '"');
}

std::string marksAsCsv(const std::vector<MarkedWork>& marked) {
  std::string table = "name,passed,total";
  for (const tutor::CheckResult& check : marked.front().report.checks) table += ',' + csvCell(check.title);
  table += ",reason\r\n";
  for (const MarkedWork& work : marked) {
    const std::vector<tutor::CheckResult>& checks = work.report.checks;
    table += text::concat(csvCell(work.name), ',', work.passes(), ',', checks.size());
    for (const tutor::CheckResult& check : checks) table += check.passed ? ",pass" : ",fail";
    const auto failed = std::ranges::find(checks, false, &tutor::CheckResult::passed);
    table += text::concat(',', failed == checks.end() ? "" : csvCell(printable(failed->reason)), "\r\n");
  }
  return table;
}

std::string marksAsJson(const std::vector<MarkedWork>& marked, bool isList) {
  json::Writer out;
  if (isList) out.beginArray();
  for (const MarkedWork& work : marked) writeMarks(out, work);
  if (isList) out.endArray();
  return out.text() + '\n';
}

cxxopts::Options describeCheckOptions() {
  using cxxopts::value;
  cxxopts::Options options(
      "loopscope check",
      "Run a lesson's checks on a solution. For a folder of hand-ins, print a CSV table.\n"
      "Exit status: 0 all pass, 1 a check fails, 2 wrong usage or a mistake in the lesson.\n");
  options.set_width(100).custom_help("SOLUTION --lesson LESSON.md [OPTION...]");
  options.add_options("", {
                              {"lesson", "The lesson that has the checks", value<std::string>(), "LESSON.md"},
                              {"json", "Print JSON"},
                              {"language", "Of the titles and reasons: en, zh-Hant or fa",
                               value<std::string>()->default_value("en"), "TAG"},
                              {"o,output", "Write to a file instead of stdout", value<std::string>(), "FILE"},
                              {"h,help", "Print this help"},
                          });
  return options;
}

/// -o must not replace what is being checked.
void protectWork(const std::filesystem::path& output, const std::filesystem::path& solution,
                 const std::filesystem::path& lesson) {
  std::error_code error;
  std::vector<std::filesystem::path> read;
  if (is_directory(solution, error)) read = listHandIns(solution, lesson);
  read.insert(read.end(), {solution, lesson, markupOf(lesson)});
  for (const teach::Language& language : teach::languages())
    read.emplace_back(teach::translationName(lesson.string(), language.tag));
  for (const std::filesystem::path& file : read) {
    if (equivalent(output, file, error))
      throw UsageError(text::concat("writing to ", output.string(), " would replace what is checked"));
  }
}

}  // namespace

int checkSolutions(int argc, const char* const* argv) {
  cxxopts::Options options = describeCheckOptions();
  const cxxopts::ParseResult flags = options.parse(argc, argv);
  if (flags.count("help") != 0) return std::fputs(options.help().c_str(), stdout) < 0 ? kExitRefused : 0;
  if (flags.unmatched().size() != 1 || flags.count("lesson") == 0)
    throw UsageError(
        "check takes one file or folder and a lesson, as in: loopscope check main.js --lesson lesson.md");
  const auto& tag = flags["language"].as<std::string>();
  if (std::ranges::count(teach::languages(), tag, &teach::Language::tag) == 0)
    throw UsageError(text::concat("there is no language \"", tag, '"'));
  const std::filesystem::path solution = flags.unmatched().front();
  const std::filesystem::path lesson = flags["lesson"].as<std::string>();
  const std::filesystem::path output = flags.count("output") != 0 ? flags["output"].as<std::string>() : "";
  if (!output.empty()) protectWork(output, solution, lesson);

  const teach::Catalogue words(tag);
  const Marker marker(lesson, words);
  std::error_code error;
  const bool isFolder = is_directory(solution, error);
  const std::vector<MarkedWork> marked =
      isFolder ? marker.markFolder(solution) : std::vector{marker.markSolution(solution)};
  std::string printed;
  if (flags["json"].as<bool>()) {
    printed = marksAsJson(marked, isFolder);
  } else {
    printed = isFolder ? marksAsCsv(marked) : marksAsText(marked.front(), words);
  }
  output.empty() ? void(std::fwrite(printed.data(), 1, printed.size(), stdout)) : writeText(output, printed);
  return std::ranges::all_of(marked, &MarkedWork::hasPassed) ? 0 : 1;
}

}  // namespace loopscope::app
