// The part of ImGui::NewFrame() and ImGui::Render() that a draw list needs.
#include <imgui.h>
#include <imgui_internal.h>

#include "ui/gl/frame.h"

namespace loopscope::ui::frame {

void begin() {
  ImGuiContext& context = *ImGui::GetCurrentContext();
  ImFontAtlas& atlas = *context.IO.Fonts;
  ImFontAtlasUpdateNewFrame(&atlas, ++context.FrameCount, true);

  ImDrawListSharedData& shared = context.DrawListSharedData;
  shared.FontAtlas = &atlas;
  ImFontAtlasUpdateDrawListsSharedData(&atlas);
  shared.ClipRectFullscreen = {0, 0, context.IO.DisplaySize.x, context.IO.DisplaySize.y};
  shared.CurveTessellationTol = context.Style.CurveTessellationTol;
  shared.SetCircleTessellationMaxError(context.Style.CircleTessellationMaxError);
  shared.InitialFlags = ImDrawListFlags_AntiAliasedLines | ImDrawListFlags_AntiAliasedLinesUseTex |
                        ImDrawListFlags_AntiAliasedFill;

  ImDrawList& list = drawList();
  list._ResetForNewFrame();
  list.PushTexture(atlas.TexRef);
  list.PushClipRectFullScreen();
}

ImDrawList& drawList() {
  static ImDrawList list(ImGui::GetDrawListSharedData());
  return list;
}

void end() {
  const ImGuiIO& io = ImGui::GetIO();
  // The backend frees the textures of this list that have one user, which is how a lost context gets new
  // ones.
  ImVector<ImTextureData*>& textures = ImGui::GetPlatformIO().Textures;
  textures = io.Fonts->TexList;
  for (ImTextureData* texture : textures) texture->RefCount = 1;

  ImDrawData& data = drawData();
  data.Clear();
  data.Valid = true;
  data.DisplaySize = io.DisplaySize;
  data.FramebufferScale = io.DisplayFramebufferScale;
  data.Textures = &textures;
  data.AddDrawList(&drawList());
}

ImDrawData& drawData() {
  static ImDrawData data;
  return data;
}

}  // namespace loopscope::ui::frame
