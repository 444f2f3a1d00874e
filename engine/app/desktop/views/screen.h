// The parts of the window around the stage, and what each is given to draw with.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "app/desktop/editor/editor.h"
#include "app/desktop/kit/text_block.h"
#include "app/desktop/kit/widgets.h"
#include "app/desktop/settings.h"
#include "app/desktop/views/glossary_sheet.h"
#include "app/desktop/views/panes.h"
#include "app/desktop/workspace/file_commands.h"
#include "app/desktop/workspace/open_files.h"
#include "app/desktop/workspace/puzzle_commands.h"
#include "model/application.h"
#include "ui/stage.h"

namespace loopscope::app {

struct Screen {
  Widgets& widgets;
  model::Application& application;
  ui::Stage& stage;
  OpenFiles& files;
  FileCommands& commands;
  PuzzleCommands& puzzles;
  TermLinks& links;
  GlossarySheet& glossary;
  Settings& settings;

  const ui::Theme& theme() const { return widgets.theme(); }
  Workspace& workspace() const { return files.workspace(); }
  model::Session& session() const { return application.session(); }
  model::Player& player() const { return application.player(); }
  const trace::Trace& trace() const { return player().trace(); }
  bool isPredicting() const { return application.prediction().isOpen(); }
  bool showsRun() const { return !isPredicting() && session().showsRun(); }
  std::string say(std::string_view key, teach::Arguments arguments = {}) const {
    return widgets.say(key, arguments);
  }
};

class LessonMenu;

void drawToolbar(Screen& screen, LessonMenu& lessonMenu, Rect area);
void drawPuzzleBar(Screen& screen, Rect box);

Button nextPuzzleButton(const Screen& screen);

// The mark beside a question or a check.
enum class Progress : std::uint8_t { Untried, Failed, Passed };
void drawProgress(Screen& screen, ui::Point centre, Progress progress, bool isStale = false);

// Each of these cuts the room that it needs off the top of `column`.
void drawWelcome(Screen& screen, Rect& column);
void drawCheckSign(Screen& screen, Rect& column);
void drawPracticeMenu(Screen& screen, Rect& column);
void drawResult(Screen& screen, Rect& column);
void drawOrders(Screen& screen, Rect& column);
void drawSentence(Screen& screen, Rect& column, std::string_view sentence, ui::Color color,
                  ui::Font font = {ui::Face::Plain, 13.5F});
void drawProse(Screen& screen, Rect& column, const teach::Prose& prose,
               ui::Font font = {ui::Face::Plain, 13.5F});

// Each of these cuts the room that it needs off the foot of `area`.
void drawControls(Screen& screen, Rect& area);
void drawNotices(Screen& screen, Document& document, Rect& area);

class LessonPane {
 public:
  LessonText wish(const Screen& screen) const;
  static bool hasWideText(const Screen& screen);
  float textHeight() const { return textHeight_; }

  // It shows the text if `box` is taller than the header.
  void draw(Screen& screen, Rect box);

 private:
  float textHeight_ = 0;
  std::optional<bool> isOpen_;  // Until the learner chooses, it is open if there is room.
};

class CodePane {
 public:
  explicit CodePane(Widgets& widgets) : editor_(widgets) {}

  // Typing leaves the measure as it is, or the stage would shift with each letter. A paste does not.
  void measure(const Screen& screen);
  ui::Point sizeAt(float typeSize) const;

  void draw(Screen& screen, Rect area, float typeSize);

 private:
  void followRun(Screen& screen);
  void drawTabs(Screen& screen, Rect bar);
  void drawTabMenu(Screen& screen, Rect& bar);
  Marks marks(Screen& screen) const;

  Editor editor_;
  CodeExtent extent_;
  bool hasNotes_ = false;
  std::size_t knownBytes_ = 0;
  unsigned measuredOpening_ = 0;
  std::size_t tab_ = 0;
  std::size_t firstTab_ = 0;  // Of those in view.
  unsigned knownMoves_ = 0;
  unsigned knownOpening_ = 0;
};

class InputsPane {
 public:
  void draw(Screen& screen, Rect& column);

 private:
  void drawPageFields(Screen& screen, Rect& column);

  std::string request_;
  std::string line_;
  std::string key_;
  std::string written_;
};

class QuestionPane {
 public:
  void draw(Screen& screen, Rect area);
  void close() { focused_.reset(); }

 private:
  struct Asked {
    unsigned opening;
    std::optional<std::size_t> question;
    teach::QuestionKind kind;

    bool operator==(const Asked&) const = default;
  };

  std::optional<Asked> focused_;  // It has been given the keyboard.
};

class ChecksPane {
 public:
  void draw(Screen& screen, Rect& column);

 private:
  std::optional<std::size_t> revealed_;  // It has been scrolled into view.
};

// The console, and the teaching tools that share its place.
class Drawer {
 public:
  void draw(Screen& screen, Rect area);

 private:
  void drawConsole(Screen& screen, Rect& column);

  std::size_t linesShown_ = 0;
  std::optional<float> wantedScroll_;  // For a value that is opened. It may have to wait for the rows.
  InputsPane inputs_;
  ChecksPane checks_;
};

// Passes the pointer and the keys on to the stage.
class StagePane {
 public:
  void draw(Screen& screen, ui::Graphics& graphics, Rect area);
  bool takesKeys(Screen& screen) const;  // Those of the player.

 private:
  bool hasFocus_ = false;
};

}  // namespace loopscope::app
