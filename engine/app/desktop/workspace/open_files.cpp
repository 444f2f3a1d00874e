#include "app/desktop/workspace/open_files.h"

#include <algorithm>
#include <exception>
#include <utility>

namespace loopscope::app {
namespace {

constexpr double kRereadIntervalMs = 400;

}  // namespace

void OpenFiles::open(Workspace workspace, std::size_t step, std::optional<trace::Host> host) {
  workspace_ = std::move(workspace);
  knownTexts_ = texts();
  knownLanguage_ = application_->words().language();
  problem_.clear();
  ++opening_;
  Program program = workspace_.program();
  program.host = host;
  application_->open({.program = std::move(program),
                      .place = model::atStep(step),
                      .lesson = workspace_.lessonIn(knownLanguage_),
                      .predictsFirst = !workspace_.puzzle().empty(),
                      .puzzle = workspace_.puzzle()});
}

void OpenFiles::reopen() {
  knownTexts_ = texts();
  ++opening_;
  application_->session().relocate(workspace_.program());
}

bool OpenFiles::update() {
  const bool isReworded = followLanguage();
  const bool hasReread = reread();
  const bool isEdited = noteEdits();
  noteRun();
  application_->session().setBreakpoints(breakpoints());
  return isReworded || hasReread || isEdited;
}

bool OpenFiles::followLanguage() {
  const std::string& language = application_->words().language();
  if (std::exchange(knownLanguage_, language) == language) return false;
  std::optional<teach::Lesson> lesson = workspace_.lessonIn(language);
  // After a Save as, the file may have found another lesson beside it than the one that is open.
  const std::optional<teach::Lesson>& open = application_->guide().lesson();
  if (!lesson || !open || lesson->source != open->source) return false;
  application_->guide().reword(std::move(*lesson));
  return true;
}

bool OpenFiles::reread() {
  if (millisecondsUntilUpdate() > 0) return false;
  rereadAt_ = model::realTimeMs() + kRereadIntervalMs;
  const auto conflicts = [this] {
    const auto& tabs = workspace_.documents();
    return std::count_if(tabs.begin(), tabs.end(), [](const Document& tab) { return tab.hasConflict(); });
  };
  const auto before = conflicts();
  return !attempt([this] { workspace_.rereadChangedFiles(); }) || conflicts() != before;
}

bool OpenFiles::noteEdits() {
  const auto& tabs = workspace_.documents();
  const auto isSame = [](const Document& tab, const std::string& text) { return tab.text() == text; };
  if (std::equal(tabs.begin(), tabs.end(), knownTexts_.begin(), knownTexts_.end(), isSame)) return false;
  knownTexts_ = texts();
  application_->session().edit(workspace_.program());
  return true;
}

// The tabs that this opens are no edit.
void OpenFiles::noteRun() {
  const model::Session& session = application_->session();
  if (std::exchange(knownRun_, session.runNumber()) == session.runNumber()) return;
  workspace_.noteRun(session.player().trace(), engine_->filesRead());
  for (const Document& tab : workspace_.documents()) {
    if (tab.role() == Document::Role::File && !tab.isEdited())
      application_->guide().noteOwnFile(tab.name(), tab.text());
  }
  knownTexts_ = texts();
}

std::vector<std::string> OpenFiles::texts() const {
  std::vector<std::string> all;
  for (const Document& document : workspace_.documents()) all.push_back(document.text());
  return all;
}

std::set<Breakpoint> OpenFiles::breakpoints() const {
  std::set<Breakpoint> all;
  for (const Document& document : workspace_.documents()) {
    for (const std::uint32_t line : document.breakpoints()) all.insert({document.fileInTrace(), line});
  }
  return all;
}

bool OpenFiles::attempt(const std::function<void()>& action) {
  try {
    action();
    return true;
  } catch (const std::exception& error) {
    problem_ = error.what();
    return false;
  }
}

}  // namespace loopscope::app
