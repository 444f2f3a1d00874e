#include <imgui.h>

#include "ui/gl/frame.h"

namespace loopscope::ui::frame {

void begin() {
  ImGui::NewFrame();
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
  ImGui::Begin("loopscope", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoScrollWithMouse);
  ImGui::PopStyleVar(2);
}

ImDrawList& drawList() {
  return *ImGui::GetWindowDrawList();
}

void end() {
  ImGui::End();
  ImGui::Render();
}

ImDrawData& drawData() {
  return *ImGui::GetDrawData();
}

}  // namespace loopscope::ui::frame
