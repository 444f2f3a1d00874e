#include "app/desktop/kit/dialog.h"

#include <imgui.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <exception>
#include <tuple>
#include <utility>

#include "app/desktop/kit/text_block.h"

namespace loopscope::app {
namespace {

namespace fs = std::filesystem;

constexpr const char* kPopup = "dialog";
constexpr float kWidth = 560;
constexpr float kRowHeight = 26;

}  // namespace

void Dialog::ask(Question question) {
  question_ = std::move(question);
  error_.clear();
  listed_.reset();
  wantsFocus_ = true;
}

void Dialog::draw(Widgets& widgets) {
  if (question_ && !ImGui::IsPopupOpen(kPopup)) ImGui::OpenPopup(kPopup);
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const float width = std::min(kWidth, screen.x - 2 * kGap);
  ImGui::SetNextWindowPos(screen / 2, ImGuiCond_Always, {0.5F, 0.5F});
  ImGui::SetNextWindowSizeConstraints({width, 0}, {width, screen.y});
  constexpr ImGuiWindowFlags kFlags = ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                                      ImGuiWindowFlags_NoMove | ImGuiWindowFlags_AlwaysAutoResize;
  if (!ImGui::BeginPopupModal(kPopup, nullptr, kFlags)) return;
  if (question_) widgets.sheet(20, [&](Rect& column) { drawContent(widgets, column); });
  if (!question_) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
}

void Dialog::drawContent(Widgets& widgets, Rect& column) {
  const ui::Theme& theme = widgets.theme();
  TextBlock(widgets, column.width, {ui::Face::Bold, 17}).add(question_->title).draw(column);
  column.cutTop(6);
  TextBlock(widgets, column.width).add(question_->text).draw(column, theme.muted);
  column.cutTop(kGap);

  bool isConfirmed = false;
  if (question_->field != Question::Field::None) {
    isConfirmed = drawField(widgets, column.cutTop(kButtonHeight));
    column.cutTop(kGap);
  } else {
    isConfirmed = ImGui::IsKeyPressed(ImGuiKey_Enter, false) && !ImGui::GetIO().NavVisible && !wantsFocus_;
    wantsFocus_ = false;
  }
  if (question_->field == Question::Field::Path) {
    isConfirmed |= drawFolder(widgets, column.cutTop(std::min(280.0F, ImGui::GetIO().DisplaySize.y / 2.5F)));
    column.cutTop(kGap);
  }
  TextBlock(widgets, column.width)
      .add(widgets.words().translate(error_))
      .draw(column, theme[ui::Hue::Danger].ink);
  column.cutTop(6);

  Rect row = column.cutTop(kButtonHeight);
  std::optional<Question::Choice> chosen;
  for (std::size_t i = 0; i < question_->choices.size(); ++i) {
    const Button look{.label = question_->choices[i].label, .tone = i == 0 ? Tone::Primary : Tone::Outlined};
    const bool isClicked = widgets.buttonAtEnd("choice" + std::to_string(i), row, look);
    if (isClicked || (i == 0 && isConfirmed)) chosen = question_->choices[i];
  }
  const bool isCancelled = widgets.buttonAtEnd("cancel", row, {.label = widgets.say("desktop.cancel")});
  if (isCancelled || ImGui::IsKeyPressed(ImGuiKey_Escape)) {
    question_.reset();
  } else if (chosen) {
    choose(*chosen);
  }
}

bool Dialog::drawField(Widgets& widgets, Rect area) {
  widgets.canvas().box(area, {.fill = widgets.theme().sunken, .border = widgets.theme().accent});
  ImGui::SetCursorScreenPos({area.x, area.y});
  ImGui::SetNextItemWidth(area.width);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {10, (area.height - ImGui::GetFontSize()) / 2});
  if (std::exchange(wantsFocus_, false)) ImGui::SetKeyboardFocusHere();
  const bool isEntered = ImGui::InputText(
      "##answer", &question_->answer, ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_ElideLeft);
  ImGui::PopStyleVar();
  return isEntered;
}

void Dialog::list(const fs::path& folder) {
  listed_ = folder;
  entries_.clear();
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder.empty() ? "." : folder, error)) {
    const std::string name = entry.path().filename().string();
    if (!name.starts_with('.')) entries_.push_back({name, entry.is_directory(error)});
  }
  std::sort(entries_.begin(), entries_.end(), [](const Entry& a, const Entry& b) {
    return std::tie(b.isFolder, a.name) < std::tie(a.isFolder, b.name);
  });
  entries_.insert(entries_.begin(), {"..", true});
}

// The folder of the path in the field. True on a double click on a file.
bool Dialog::drawFolder(Widgets& widgets, Rect area) {
  const fs::path path = question_->answer;
  if (listed_ != path.parent_path()) list(path.parent_path());
  const ui::Theme& theme = widgets.theme();
  widgets.canvas().box(area, {.border = theme.border});

  bool isConfirmed = false;
  widgets.scroll(listed_->empty() ? "." : listed_->c_str(), area.inset(1), [&](Rect& column) {
    for (const Entry& entry : entries_) {
      Rect row = column.cutTop(kRowHeight);
      const Touch touched = widgets.touch("entry:" + entry.name, row);
      if (!ImGui::IsItemVisible()) continue;
      ui::Canvas canvas = widgets.canvas();
      const bool isChosen = !entry.isFolder && path.filename() == entry.name;
      if (touched.isHovered || isChosen)
        canvas.fill(row, theme[isChosen ? ui::Hue::Task : ui::Hue::Neutral].fill, 6);
      drawIcon(canvas, entry.isFolder ? ui::Icon::Folder : ui::Icon::Script, row.cutLeft(30).centre(), 13,
               entry.isFolder ? theme.accent : theme.muted);
      canvas.text(row, entry.name, ui::kBodyFont, theme.text);
      isConfirmed |= isChosen && touched.isHovered && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
      if (!touched.isClicked) continue;
      const fs::path picked = *listed_ / entry.name;
      question_->answer = (entry.isFolder ? picked / path.filename() : picked).lexically_normal().string();
    }
  });
  return isConfirmed;
}

// The action may ask the next question.
void Dialog::choose(const Question::Choice& choice) {
  Question asked = *std::exchange(question_, std::nullopt);
  try {
    choice.action(asked.answer);
  } catch (const std::exception& error) {
    ask(std::move(asked));
    error_ = error.what();
  }
}

}  // namespace loopscope::app
