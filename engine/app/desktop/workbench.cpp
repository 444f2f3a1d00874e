#include "app/desktop/workbench.h"

#include <imgui.h>
#include <imgui_internal.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "app/desktop/views/keys.h"
#include "model/languages.h"
#include "model/opened_values.h"

namespace loopscope::app {
namespace {

constexpr float kToolbarHeight = 54;
constexpr float kLeastWelcomeWidth = 480;
constexpr float kLeastHeightForIdleControls = 540;  // Below it, a question takes their room.

}  // namespace

Workbench::Workbench(ui::Graphics& graphics, Settings settings, std::function<void()> wake)
    : graphics_(&graphics),
      settings_(std::move(settings)),
      engine_(std::move(wake)),
      widgets_(graphics, stage_.options()) {
  application_.setSpeed(settings_.speed);
  stage_.openValuesIn(application_.values());
  stage_.readMemoryFrom(application_.memory());
  application_.setWantsMemory(settings_.showsMemory);
  ImGui::GetIO().ConfigInputTextCursorBlink = false;  // A blink would need frames while nothing happens.
  ImGui::GetCurrentContext()->ConfigNavWindowingKeyNext = 0;  // Ctrl+Tab is for the file tabs.
  applySettings();
}

void Workbench::applySettings() {
  application_.speak(model::catalogueOf(settings_.language));
  glossary_.speak(application_.words());
  ui::Options& options = stage_.options();
  options.words = &application_.words();
  options.isDark = settings_.isDark;
  options.reducedMotion = settings_.reducedMotion;
  options.showsMemory = application_.showsMemory();
  settings_.showsMemory = application_.wantsMemory();
  settings_.speed = application_.player().speed();
}

bool Workbench::update() {
  applySettings();
  bool hasChanged = openFiles_.update();
  if (!openFiles_.attempt([&] { hasChanged |= engine_.deliver(); })) hasChanged = true;
  hasChanged |= openFiles_.update();  // For the tabs of a run that has just arrived.
  hasChanged |= puzzles_.update();
  return application_.update() || hasChanged;
}

int Workbench::millisecondsUntilUpdate() const {
  const double reread = openFiles_.millisecondsUntilUpdate();
  const double wait = std::min(application_.millisecondsUntilUpdate().value_or(reread), reread);
  return static_cast<int>(std::ceil(std::max(wait, 0.0)));
}

bool Workbench::isMoving() {
  const bool dims = (dialog_.isOpen() || glossary_.isOpen()) && ImGui::GetCurrentContext()->DimBgRatio < 1;
  return dims || (screen_.showsRun() && (application_.player().isPlaying() || stage_.needs().anotherFrame));
}

void Workbench::takeKeys() {
  ImGuiIO& io = ImGui::GetIO();
  const bool isTyping = io.WantTextInput || screen_.stage.needs().keys;
  if (ImGui::IsKeyPressed(ImGuiKey_Tab) && !io.KeyCtrl && !isTyping) isTabbing_ = true;
  if (ImGui::IsKeyPressed(ImGuiKey_Escape) || ImGui::IsMouseClicked(ImGuiMouseButton_Left))
    isTabbing_ = false;
  const bool hasPopup = ImGui::IsPopupOpen(nullptr, ImGuiPopupFlags_AnyPopup);
  const bool isAsking = hasPopup || screen_.isPredicting();
  io.ConfigFlags = isTabbing_ || isAsking ? ImGuiConfigFlags_NavEnableKeyboard : ImGuiConfigFlags_None;
  const bool isConfirmed = ImGui::IsKeyChordPressed(ImGuiMod_Ctrl | ImGuiKey_Enter) && !hasPopup;
  // The answer's field may have the last letters of this frame still to take in.
  if (isConfirmed && isAsking)
    widgets_.afterFrame([this] { application_.prediction().check(application_.words()); });
  if (isAsking) return;

  if (isConfirmed) application_.perform(model::Action::Toggle);
  if (!isTabbing_ && !io.WantTextInput && !stagePane_.takesKeys(screen_)) takePlayerKeys(screen_);
}

void Workbench::draw() {
  const ImGuiIO& io = ImGui::GetIO();
  widgets_.beginFrame();
  links_.update();
  application_.tick(io.DeltaTime * 1000);
  takeKeys();

  Rect area{0, 0, io.DisplaySize.x, io.DisplaySize.y};
  drawToolbar(screen_, lessonMenu_, area.cutTop(kToolbarHeight).inset(kGap, 0));
  area.cutBottom(kGap);
  area = area.inset(kGap, 0);
  if (!screen_.isPredicting() || area.height >= kLeastHeightForIdleControls) {
    drawControls(screen_, area);
    area.cutBottom(kGap);
  }

  const bool isWelcomeOnTop = panes_.stage.width < kLeastWelcomeWidth;
  if (isWelcomeOnTop) drawWelcome(screen_, area);
  drawPanes(area);
  area = panes_.stage;
  if (!isWelcomeOnTop) drawWelcome(screen_, area);
  drawCheckSign(screen_, area);
  if (!screen_.isPredicting()) question_.close();
  if (screen_.isPredicting()) {
    question_.draw(screen_, area);
  } else if (!application_.session().showsRun()) {
    widgets_.panel(area);
  } else {
    stageArea_ = area.inset(-stage_.margin());
    stagePane_.draw(screen_, *graphics_, stageArea_);
  }
  glossary_.draw(screen_);
  dialog_.draw(widgets_);
  widgets_.endFrame();
}

void Workbench::drawPanes(Rect room) {
  code_.measure(screen_);
  panes_ = planPanes(
      {.room = room,
       .codeSize = [&](float typeSize) { return code_.sizeAt(typeSize); },
       .lesson = lesson_.wish(screen_),
       .lessonHeight = lesson_.textHeight(),
       .hasWideText = LessonPane::hasWideText(screen_),
       .hasDrawer = !application_.hidesStep(),
       .showsTool = application_.pane() != model::Pane::Console || !application_.values().lines().empty(),
       .showsResult = application_.pane() == model::Pane::Grade,
       .shares = settings_.shares});
  lesson_.draw(screen_, panes_.lesson);
  code_.draw(screen_, panes_.code, panes_.typeSize);
  if (!panes_.drawer.isEmpty()) drawer_.draw(screen_, panes_.drawer);
  for (const Divider& divider : panes_.dividers) drawDivider(widgets_, divider, settings_.shares);
}

}  // namespace loopscope::app
