#include "app/desktop/workbench.h"

#include <imgui.h>
#include <imgui_internal.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "app/desktop/views/keys.h"
#include "model/languages.h"

namespace loopscope::app {
namespace {

constexpr float kToolbarHeight = 54;
constexpr float kLeastSideWidth = 230;
constexpr float kLeastStageWidth = 280;

}  // namespace

Workbench::Workbench(ui::Graphics& graphics, Settings settings, std::function<void()> wake)
    : graphics_(&graphics),
      settings_(std::move(settings)),
      engine_(std::move(wake)),
      widgets_(graphics, stage_.options()) {
  application_.setSpeed(settings_.speed);
  ImGui::GetIO().ConfigInputTextCursorBlink = false;  // A blink would need frames while nothing happens.
  ImGui::GetCurrentContext()->ConfigNavWindowingKeyNext = 0;  // Ctrl+Tab is for the file tabs.
  applySettings();
}

void Workbench::applySettings() {
  application_.speak(model::catalogueOf(settings_.language));
  ui::Options& options = stage_.options();
  options.words = &application_.words();
  options.isDark = settings_.isDark;
  options.reducedMotion = settings_.reducedMotion;
  settings_.speed = application_.player().speed();
}

bool Workbench::update() {
  applySettings();
  bool hasChanged = openFiles_.update();
  if (!openFiles_.attempt([&] { hasChanged |= engine_.deliver(); })) hasChanged = true;
  hasChanged |= openFiles_.update();  // For the tabs of a run that has just arrived.
  return application_.update() || hasChanged;
}

int Workbench::millisecondsUntilUpdate() const {
  const double reread = openFiles_.millisecondsUntilUpdate();
  const double wait = std::min(application_.millisecondsUntilUpdate().value_or(reread), reread);
  return static_cast<int>(std::ceil(std::max(wait, 0.0)));
}

bool Workbench::isMoving() {
  const bool dims = dialog_.isOpen() && ImGui::GetCurrentContext()->DimBgRatio < 1;
  return dims || (screen_.showsRun() && (application_.player().isPlaying() || stage_.needs().anotherFrame));
}

void Workbench::takeKeys() {
  ImGuiIO& io = ImGui::GetIO();
  if (ImGui::IsKeyPressed(ImGuiKey_Tab) && !io.KeyCtrl && !io.WantTextInput) isTabbing_ = true;
  if (ImGui::IsKeyPressed(ImGuiKey_Escape) || ImGui::IsMouseClicked(ImGuiMouseButton_Left))
    isTabbing_ = false;
  const bool isAsking = ImGui::IsPopupOpen(nullptr, ImGuiPopupFlags_AnyPopup) || screen_.isPredicting();
  io.ConfigFlags = isTabbing_ || isAsking ? ImGuiConfigFlags_NavEnableKeyboard : ImGuiConfigFlags_None;
  if (isAsking) return;

  if (ImGui::IsKeyChordPressed(ImGuiMod_Ctrl | ImGuiKey_Enter)) application_.perform(model::Action::Toggle);
  if (!isTabbing_ && !io.WantTextInput && !stagePane_.takesKeys(screen_)) takePlayerKeys(screen_);
}

void Workbench::draw() {
  const ImGuiIO& io = ImGui::GetIO();
  widgets_.beginFrame();
  application_.tick(io.DeltaTime * 1000);
  takeKeys();

  Rect area{0, 0, io.DisplaySize.x, io.DisplaySize.y};
  drawToolbar(screen_, area.cutTop(kToolbarHeight).inset(kGap, 0));
  area.cutBottom(kGap);
  area = area.inset(kGap, 0);
  drawControls(screen_, area);
  area.cutBottom(kGap);

  const float widest = std::max(kLeastSideWidth, area.width - kLeastStageWidth);
  drawSide(area.cutLeft(std::round(std::clamp(area.width * sideShare_, kLeastSideWidth, widest))));
  const Rect splitter = area.cutLeft(kGap);
  drawSplitter(splitter, io.DisplaySize.x - 2 * kGap);
  if (screen_.isPredicting()) {
    drawExercise(screen_, area);
  } else if (!application_.session().showsRun()) {
    widgets_.panel(area);
  } else {
    stageArea_ = area.inset(-stage_.margin());
    stagePane_.draw(screen_, *graphics_, stageArea_);
  }
  dialog_.draw(widgets_);
}

void Workbench::drawSide(Rect area) {
  const float share = application_.pane() == model::Pane::Console ? 0.25F : 0.38F;
  const Rect drawer = area.cutBottom(std::round(std::max(area.height * share, 100.0F)));
  area.cutBottom(kGap);
  lesson_.draw(screen_, area);
  code_.draw(screen_, area);
  drawer_.draw(screen_, drawer);
}

void Workbench::drawSplitter(Rect strip, float wholeWidth) {
  const Touch touched = widgets_.touch("splitter", strip);
  if (!touched.isHovered && !touched.isHeld) return;
  ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
  widgets_.canvas().fill(strip.centred(3, 48), widgets_.theme().accent, 1.5F);
  if (touched.isHeld) sideShare_ = (ImGui::GetMousePos().x - 1.5F * kGap) / wholeWidth;
}

}  // namespace loopscope::app
