// The pictures and the other lessons that the open lesson's text refers to.
#pragma once

#include <map>
#include <memory>
#include <string>

#include "app/desktop/kit/text_block.h"
#include "app/desktop/workspace/file_commands.h"

namespace loopscope::app {

class LessonLinks final : public Links {
 public:
  LessonLinks(OpenFiles& files, FileCommands& commands) : files_(&files), commands_(&commands) {}

  // Drops the pictures of a lesson that has been left. No frame that shows them may be under way.
  void update();

  const Picture* pictureAt(const std::string& address) override;
  bool canFollow(const std::string& address) const override;
  void follow(const std::string& address) override;

 private:
  OpenFiles* files_;
  FileCommands* commands_;
  std::map<std::string, std::unique_ptr<Picture>> pictures_;  // Null for one that cannot be shown.
  unsigned knownOpening_ = 0;
};

}  // namespace loopscope::app
