#include "app/desktop/workspace/file_commands.h"

#include "app/files/program_files.h"
#include "base/text.h"

namespace loopscope::app {

namespace fs = std::filesystem;

std::string titleOf(const Workspace& workspace) {
  if (!workspace.file().empty()) return workspace.file().filename().string();
  return workspace.courseProgram().empty() ? workspace.documents().front().name()
                                           : fs::path(workspace.courseProgram()).filename().string();
}

std::string FileCommands::say(std::string_view key, teach::Arguments arguments) const {
  return application_->words().text(key, arguments);
}

fs::path FileCommands::suggestion(const fs::path& name) const {
  const fs::path& file = files_->workspace().file();
  std::error_code error;
  return (file.empty() ? fs::current_path(error) : file.parent_path()) / name;
}

void FileCommands::leaveProgram(const std::function<void()>& then) {
  if (!files_->workspace().isEdited()) return then();
  dialog_->ask({.title = say("desktop.unsaved", {{"name", titleOf(files_->workspace())}}),
                .text = say("desktop.unsaved.hint"),
                .choices = {{say("desktop.save"), [this, then](const auto&) { save(then); }},
                            {say("desktop.discard"), [then](const auto&) { then(); }}}});
}

void FileCommands::replace(const std::vector<fs::path>& existing, const std::function<void()>& write) {
  if (existing.empty()) return write();
  std::vector<std::string> names;
  for (const fs::path& path : existing) names.push_back(path.filename().string());
  dialog_->ask({.title = say("desktop.exists", {{"name", text::join(names, ", ")}}),
                .choices = {{say("desktop.replace"), [write](const auto&) { write(); }}}});
}

void FileCommands::startNew() {
  leaveProgram([this] { files_->open({}); });
}

void FileCommands::open() {
  const auto take = [this](const std::string& file) {
    Workspace::fromFile(file);  // Fails now, while the name can still be mended.
    open(file);
  };
  dialog_->ask({.title = say("desktop.open.title"),
                .field = Question::Field::Path,
                .answer = suggestion("").string(),
                .choices = {{say("desktop.open"), take}}});
}

void FileCommands::open(const fs::path& file) {
  leaveProgram([this, file] { files_->attempt([&] { files_->open(Workspace::fromFile(file)); }); });
}

void FileCommands::openLesson(const std::string& name) {
  leaveProgram([this, name] { files_->attempt([&] { files_->open(Workspace::fromLesson(name)); }); });
}

void FileCommands::openPuzzle(const std::string& id, const std::string& code) {
  leaveProgram([this, id, code] { files_->open(Workspace::fromPuzzle(id, code)); });
}

void FileCommands::save(const std::function<void()>& then) {
  if (files_->workspace().file().empty()) return saveAs(then);
  if (files_->attempt([this] { files_->workspace().save(); }) && then) then();
}

void FileCommands::saveAs(const std::function<void()>& then) {
  const auto take = [this, then](const std::string& file) {
    replace(files_->workspace().inTheWayOf(file), [this, then, file] {
      files_->workspace().saveAs(file);
      files_->reopen();
      if (then) then();
    });
  };
  dialog_->ask({.title = say("desktop.saveAs"),
                .field = Question::Field::Path,
                .answer = suggestion(titleOf(files_->workspace())).string(),
                .choices = {{say("desktop.save"), take}}});
}

void FileCommands::addFile(const std::function<void(std::size_t tab)>& then) {
  const auto take = [this, then](const std::string& name) {
    const std::optional<std::size_t> tab = files_->workspace().addFile(name);
    if (!tab) throw FileError(say("web.problem.fileName"));
    then(*tab);
  };
  dialog_->ask({.title = say("web.file.add"),
                .text = say("web.file.hint"),
                .field = Question::Field::Name,
                .answer = "worker.js",
                .choices = {{say("web.file.add"), take}}});
}

void FileCommands::savePicture() {
  const auto take = [this](const std::string& file) {
    std::error_code error;
    replace(fs::exists(file, error) ? std::vector<fs::path>{file} : std::vector<fs::path>(),
            [this, file] { pictureFile_ = file; });
  };
  const std::string stem = fs::path(titleOf(files_->workspace())).stem().string();
  dialog_->ask(
      {.title = say("desktop.picture"),
       .field = Question::Field::Path,
       .answer = suggestion(text::concat(stem, '-', application_->player().step() + 1, ".png")).string(),
       .choices = {{say("desktop.save"), take}}});
}

void FileCommands::quit() {
  leaveProgram([this] { hasQuit_ = true; });
}

}  // namespace loopscope::app
