// Opening, saving and quitting, with the questions that keep edits and files from being lost.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "app/desktop/kit/dialog.h"
#include "app/desktop/workspace/open_files.h"

namespace loopscope::app {

class FileCommands {
 public:
  FileCommands(model::Application& application, OpenFiles& files, Dialog& dialog)
      : application_(&application), files_(&files), dialog_(&dialog) {}

  void startNew();
  void open();
  void open(const std::filesystem::path& file);
  void openLesson(const std::string& name);
  void openPuzzle(const std::string& id, const std::string& code);
  void save(const std::function<void()>& then = {});
  void saveAs(const std::function<void()>& then = {});
  void addFile(const std::function<void(std::size_t tab)>& then);

  // The window does the rest of these two.
  void savePicture();
  std::optional<std::filesystem::path> takePictureFile() { return std::exchange(pictureFile_, std::nullopt); }
  void quit();
  bool hasQuit() const { return hasQuit_; }

 private:
  std::string say(std::string_view key, teach::Arguments arguments = {}) const;
  std::filesystem::path suggestion(const std::filesystem::path& name) const;
  void leaveProgram(const std::function<void()>& then);
  void replace(const std::vector<std::filesystem::path>& existing, const std::function<void()>& write);

  model::Application* application_;
  OpenFiles* files_;
  Dialog* dialog_;
  std::optional<std::filesystem::path> pictureFile_;
  bool hasQuit_ = false;
};

// The name of the main file.
std::string titleOf(const Workspace& workspace);

}  // namespace loopscope::app
