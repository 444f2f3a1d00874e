// All that is inside the window: its state, and where each part goes.
#pragma once

#include <functional>

#include "app/desktop/engine_thread.h"
#include "app/desktop/views/lesson_menu.h"
#include "app/desktop/views/screen.h"
#include "app/desktop/workspace/lesson_links.h"

namespace loopscope::app {

class Workbench {
 public:
  // `wake` is called from another thread when update() has something to take in.
  Workbench(ui::Graphics& graphics, Settings settings, std::function<void()> wake);

  // True if it needs to be drawn again.
  bool update();
  int millisecondsUntilUpdate() const;
  bool isMoving();

  // Fills the current ImGui window.
  void draw();

  Screen& screen() { return screen_; }
  Rect stageArea() const { return stageArea_; }  // Where the picture was last drawn.
  const PanePlan& panes() const { return panes_; }

 private:
  void applySettings();
  void takeKeys();
  void drawPanes(Rect room);

  ui::Graphics* graphics_;
  Settings settings_;
  EngineThread engine_;
  model::Application application_{engine_};
  OpenFiles openFiles_{application_, engine_};
  ui::Stage stage_{application_.player()};
  Dialog dialog_;
  FileCommands commands_{application_, openFiles_, dialog_};
  PuzzleCommands puzzles_{application_, openFiles_, commands_, dialog_};
  LessonLinks links_{openFiles_, commands_};
  GlossarySheet glossary_;
  TermLinks termLinks_{links_, glossary_};
  Widgets widgets_;
  Screen screen_{widgets_, application_, stage_,    openFiles_, commands_,
                 puzzles_, termLinks_,   glossary_, settings_};
  LessonMenu lessonMenu_;
  LessonPane lesson_;
  CodePane code_{widgets_};
  Drawer drawer_;
  StagePane stagePane_;
  QuestionPane question_;
  Rect stageArea_;
  PanePlan panes_;
  bool isTabbing_ = false;  // The keys move the focus, rather than the player.
};

}  // namespace loopscope::app
