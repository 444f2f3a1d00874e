// Practice: asks the tutor for puzzles, and opens each in the place of the program that is open.
#pragma once

#include "app/desktop/workspace/file_commands.h"

namespace loopscope::app {

class PuzzleCommands {
 public:
  PuzzleCommands(model::Application& application, OpenFiles& files, FileCommands& commands, Dialog& dialog)
      : application_(&application), files_(&files), commands_(&commands), dialog_(&dialog) {}

  // Those of the next puzzle.
  tutor::Topic topic() const { return topic_; }
  int level() const { return level_; }
  void choose(tutor::Topic topic, int level);

  void next();  // It aims at the beliefs that the learner has shown.
  void askForId();

  // Opens a puzzle that has come. True if there was one.
  bool update();

 private:
  model::Application* application_;
  OpenFiles* files_;
  FileCommands* commands_;
  Dialog* dialog_;
  tutor::Topic topic_ = tutor::Topic::Timers;
  int level_ = 1;
  unsigned knownReply_ = 0;
};

}  // namespace loopscope::app
