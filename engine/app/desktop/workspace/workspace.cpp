#include "app/desktop/workspace/workspace.h"

#include <algorithm>
#include <utility>

#include "app/files/program_files.h"
#include "base/embedded.h"
#include "base/text.h"
#include "model/languages.h"
#include "teach/lessons/translation.h"
#include "teach/words/catalogue.h"
#include "tutor/course/addresses.h"

namespace loopscope::app {
namespace {

namespace fs = std::filesystem;
using Role = Document::Role;

constexpr std::size_t kMostTabs = 16;
constexpr std::size_t kLargestTabBytes = std::size_t{1} << 20U;

bool isEditable(std::string_view contents) {
  return contents.size() <= kLargestTabBytes && !text::findInvalidUtf8(contents) &&
         contents.find('\0') == std::string_view::npos;
}

// Any other Markdown file may lie beside a program, so one that is no lesson is passed over.
std::optional<teach::Lesson> lessonFrom(std::string_view markdown) {
  teach::Lesson lesson = teach::parseLesson(markdown);
  if (!lesson.error) return lesson;
  if (markdown.find("<!-- loopscope") == std::string_view::npos) return std::nullopt;
  const std::string mistake = text::concat("Line ", lesson.error.line, ": ", lesson.error.message);
  return teach::Lesson{.title = "The lesson has a mistake", .goal = {{.runs = {{.text = mistake}}}}};
}

teach::Lesson translateMistake(teach::Lesson notice, const teach::Catalogue& words) {
  notice.title = words.translate(notice.title);
  std::string& mistake = notice.goal.front().runs.front().text;
  mistake = words.translate(mistake);
  return notice;
}

void saveCreatingFolders(Document& document, const fs::path& file) {
  std::error_code error;  // Writing then fails, and names the cause.
  if (document.role() == Role::File) fs::create_directories(file.parent_path(), error);
  document.save(file);
}

bool needsFile(const Document& document) {
  return document.role() != Role::Made && (document.role() != Role::Markup || !document.text().empty());
}

}  // namespace

Workspace::Workspace() : Workspace(Program()) {}

Workspace::Workspace(Program stored) : stored_(std::move(stored)) {
  documents_.emplace_back(Role::Script, stored_.name, stored_.code);
  documents_.emplace_back(Role::Markup, "HTML", stored_.html);
}

Workspace Workspace::fromFile(const fs::path& file) {
  Workspace workspace(loadProgram(file, ByteOrderMark::Keep));
  if (workspace.stored_.code.find('\0') != std::string::npos) throw FileError(file.string() + " is not text");
  workspace.file_ = fs::absolute(file);
  if (isHtmlFile(file)) workspace.documents_.pop_front();
  if (folderOf(file).extension() == ".files") {
    for (const std::string& name : fileNames(workspace.stored_)) workspace.openStoredFile(name);
  }
  std::error_code error;
  const fs::path markdown = fs::path(file).replace_extension(".md");
  if (fs::is_regular_file(markdown, error)) workspace.lesson_ = lessonFrom(readText(markdown));
  workspace.lessonFolder_ = {.path = workspace.file_.parent_path(), .isBuiltIn = false};
  workspace.readTranslations(file);
  return workspace;
}

Workspace Workspace::fromLesson(std::string_view name) {
  const std::optional<teach::CourseEntry> entry = findBuiltInLesson(name);
  if (!entry) throw FileError(text::concat("there is no lesson named ", name));

  const fs::path main = entry->program;
  Program stored;
  stored.html = builtInFile(markupOf(main));
  stored.isMarkupOnly = isHtmlFile(main);
  if (!isHtmlFile(main)) {
    stored.name = main.filename().string();
    stored.code = builtInFile(main);
    stored.isModule = isModuleName(stored.name);
  }
  Workspace workspace(std::move(stored));
  if (isHtmlFile(main)) workspace.documents_.pop_front();
  const std::string folder =
      text::concat("examples/", fs::path(main).replace_extension(".files").generic_string(), "/");
  for (const std::string_view file : embedded::list(folder)) {
    workspace.documents_.emplace_back(Role::File, std::string(file.substr(folder.size())),
                                      embedded::file(file));
  }
  workspace.courseProgram_ = entry->program;
  workspace.lesson_ = lessonFrom(builtInFile(fs::path(main).replace_extension(".md")));
  workspace.lessonFolder_ = {.path = main.parent_path()};
  workspace.readTranslations(main);
  return workspace;
}

Workspace Workspace::fromPuzzle(std::string id, std::string code) {
  Program stored;
  stored.code = std::move(code);
  Workspace workspace(std::move(stored));
  workspace.puzzle_ = std::move(id);
  return workspace;
}

Workspace Workspace::welcome() {
  Program stored;
  stored.code = builtInFile("welcome.js");
  Workspace workspace(std::move(stored));
  workspace.isWelcome_ = true;
  return workspace;
}

void Workspace::readTranslations(const fs::path& program) {
  if (!lesson_ || lesson_->source.empty()) return;
  for (const teach::Language& language : teach::languages()) {
    const std::string name = teach::translationName(program.filename().string(), language.tag);
    if (language.tag == lesson_->language) continue;
    if (auto markdown = lessonFolder_.read(tutor::addressOfPath(name)))
      translations_.emplace(language.tag, std::move(*markdown));
  }
}

std::optional<teach::Lesson> Workspace::lessonIn(const std::string& language) const {
  if (lesson_ && lesson_->source.empty()) return translateMistake(*lesson_, model::catalogueOf(language));
  const auto found = translations_.find(language);
  if (!lesson_ || found == translations_.end()) return lesson_;
  return teach::mergeTranslation(*lesson_, found->second, language).text;
}

std::optional<std::size_t> Workspace::tabOf(std::string_view fileInTrace) const {
  std::optional<std::size_t> markup;
  for (std::size_t tab = 0; tab < documents_.size(); ++tab) {
    if (documents_[tab].name() == fileInTrace) return tab;
    if (documents_[tab].role() == Role::Markup) markup = tab;
  }
  return isHtmlFile(fileInTrace) ? markup : std::nullopt;
}

bool Workspace::isEdited() const {
  return std::any_of(documents_.begin(), documents_.end(),
                     [](const Document& tab) { return tab.isEdited(); });
}

void Workspace::openStoredFile(const std::string& name) {
  if (tabOf(name) || documents_.size() >= kMostTabs) return;
  const std::optional<std::string> contents = readFile(stored_, name);
  if (contents && isEditable(*contents)) documents_.emplace_back(Role::File, name, *contents);
}

std::optional<std::size_t> Workspace::addFile(std::string_view name) {
  const std::optional<std::string> path = resolvePath(text::trim(name));
  if (!path || path->empty() || isHtmlFile(*path)) return std::nullopt;
  openStoredFile(*path);
  if (!tabOf(*path) && !readFile(stored_, *path)) documents_.emplace_back(Role::File, *path, "");
  return tabOf(*path);
}

void Workspace::noteRun(const trace::Trace& trace, const std::vector<std::string>& filesRead) {
  for (const std::string& name : filesRead) openStoredFile(name);

  const auto sourceOf = [&](const Document& document) {
    return std::any_of(trace.files.rows.begin(), trace.files.rows.end(), [&](const trace::SourceFile& file) {
      return trace.text(file.name) == document.name() && trace.text(file.text) == document.text();
    });
  };
  std::erase_if(documents_, [&](const Document& tab) { return tab.role() == Role::Made && !sourceOf(tab); });
  for (const trace::SourceFile& file : trace.files.rows) {
    const std::string_view name = trace.text(file.name);
    if (file.text == 0 || tabOf(name) || documents_.size() >= kMostTabs) continue;
    documents_.emplace_back(Role::Made, std::string(name), trace.text(file.text));
  }
}

Program Workspace::program() const {
  Program program = stored_;
  for (const Document& document : documents_) {
    if (document.role() == Role::Script) program.code = document.text();
    if (document.role() == Role::Markup) program.html = document.text();
    if (document.role() == Role::File) program.files[document.name()] = document.text();
  }
  return program;
}

// A copy gets a folder of its own for its files, so that it cannot replace those of another program.
fs::path Workspace::pathOf(const Document& document, const fs::path& main, bool isCopy) const {
  if (document.role() == Role::Script) return main;
  if (document.role() == Role::Markup) return markupOf(main);
  return (isCopy ? fs::path(main).replace_extension(".files") : folderOf(main)) / document.name();
}

void Workspace::save() {
  for (Document& document : documents_) {
    if (document.isEdited()) saveCreatingFolders(document, pathOf(document, file_, false));
  }
}

std::vector<fs::path> Workspace::inTheWayOf(const fs::path& file) const {
  std::vector<fs::path> existing;
  std::error_code error;
  for (const Document& document : documents_) {
    const fs::path path = pathOf(document, file, true);
    if (needsFile(document) && fs::exists(path, error)) existing.push_back(path);
  }
  return existing;
}

void Workspace::saveAs(const fs::path& file) {
  if (isHtmlFile(file) != (documents_.front().role() == Role::Markup)) {
    throw FileError(text::concat("cannot write ", file.string(), ": its name must end in ",
                                 isHtmlFile(file) ? ".js, .mjs, .ts, .jsx or .tsx" : ".html"));
  }
  // Saved as copies, so that a failure halfway leaves the edits marked as unsaved.
  for (Document document : documents_) {
    if (needsFile(document) || isHtmlFile(file)) saveCreatingFolders(document, pathOf(document, file, true));
  }
  Workspace saved = fromFile(file);
  if (!saved.lesson_) {
    saved.lesson_ = std::move(lesson_);
    saved.translations_ = std::move(translations_);
    saved.lessonFolder_ = std::move(lessonFolder_);
  }
  *this = std::move(saved);
}

void Workspace::rereadChangedFiles() {
  if (file_.empty()) return;
  std::vector<fs::file_time_type> times;
  std::error_code error;
  for (const Document& document : documents_) {
    times.push_back(fs::last_write_time(pathOf(document, file_, false), error));
  }
  // Some editors save by moving the file away first.
  if (!fs::exists(file_, error) || times == std::exchange(writeTimes_, times)) return;

  const Program stored = loadProgram(file_, ByteOrderMark::Keep);
  for (Document& document : documents_) {
    if (document.role() == Role::Script) document.noteStored(stored.code);
    if (document.role() == Role::Markup) document.noteStored(stored.html);
    if (document.role() != Role::File) continue;
    const std::optional<std::string> contents = readFile(stored, document.name());
    if (contents && isEditable(*contents)) document.noteStored(*contents);
  }
}

}  // namespace loopscope::app
