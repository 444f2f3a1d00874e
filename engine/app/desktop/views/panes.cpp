#include "app/desktop/views/panes.h"

#include <imgui.h>
#include <imgui_internal.h>

#include <algorithm>
#include <cmath>

namespace loopscope::app {
namespace {

using Side = Divider::Side;

constexpr float kUsualType = 14;
constexpr float kLeastType = 12;

// A pane is "kept" at that size however a divider is dragged.
constexpr float kGoodStageWidth = 600;
constexpr float kLeastStageWidth = 420;
constexpr float kKeptStageWidth = 280;
constexpr float kLeastCodeWidth = 300;
constexpr float kKeptCodeWidth = 230;
constexpr float kKeptCodeHeight = 90;
constexpr float kGoodDrawerHeight = 160;
constexpr float kLeastDrawerHeight = 100;
constexpr float kKeptDrawerHeight = 66;
constexpr float kLeastLessonWidth = 240;
constexpr float kMostLessonWidth = 340;
constexpr float kKeptLessonWidth = 190;
constexpr float kLeastLessonHeight = kLessonHeaderHeight + 64;

constexpr float kLessonBesideFromWidth = 1160;
constexpr float kLessonAboveFromHeight = 680;
constexpr float kLessonFitsFromHeight = 560;
constexpr float kKeyStep = 16;

class Planner {
 public:
  explicit Planner(const PaneDemand& demand) : demand_(demand), room_(demand.room) {}

  PanePlan plan() {
    const bool wantsText = demand_.lesson == LessonText::Open || demand_.lesson == LessonText::OpenIfRoom;
    const bool isBeside =
        wantsText && room_.width >= kLessonBesideFromWidth && room_.height < kLessonAboveFromHeight;
    if (isBeside) placeLessonBeside();
    Rect side = cutSide();
    plan_.stage = room_;
    if (!isBeside && demand_.lesson != LessonText::NoLesson) placeLessonAbove(side, wantsText);
    fitTypeToHeight(side.height - kGap - kGoodDrawerHeight);
    if (demand_.hasDrawer) placeDrawer(side);
    plan_.code = side;
    return plan_;
  }

 private:
  float codeWidth(float typeSize) const { return demand_.codeSize(typeSize).x; }

  float largestTypeIn(float width) const {
    float size = kUsualType;
    while (size > kLeastType && codeWidth(size) > width) --size;
    return size;
  }

  // Smaller type is worth it only if it then shows the whole program.
  void fitTypeToHeight(float height) {
    if (demand_.codeSize(kLeastType).y > height) return;
    while (demand_.codeSize(plan_.typeSize).y > height) --plan_.typeSize;
  }

  // Cuts a pane off `from`, as large as the learner has made it or else as `wanted`, and the gap beside it.
  Rect cut(Divider divider, Rect& from, float wanted, float kept, float keptForRest) {
    const bool isUpright = divider.side == Side::Right;
    divider.whole = isUpright ? demand_.room.width : demand_.room.height;
    const auto share = static_cast<float>(demand_.shares.*divider.share);
    const float most = (isUpright ? from.width : from.height) - kGap - keptForRest;
    const float size = std::round(std::max(std::min(share > 0 ? share * divider.whole : wanted, most), kept));
    const auto cutOff = isUpright                     ? &Rect::cutLeft
                        : divider.side == Side::Below ? &Rect::cutTop
                                                      : &Rect::cutBottom;
    divider.pane = (from.*cutOff)(size);
    (from.*cutOff)(kGap);
    plan_.dividers.push_back(divider);
    return divider.pane;
  }

  void placeLessonBeside() {
    const float stage = demand_.hasWideText ? kLeastStageWidth : kGoodStageWidth;
    const float spare = room_.width - codeWidth(kUsualType) - stage - 2 * kGap;
    plan_.lesson = cut({.id = "lessonDivider", .share = &PaneShares::lessonWidth}, room_,
                       std::clamp(spare, kLeastLessonWidth, kMostLessonWidth), kKeptLessonWidth,
                       kKeptCodeWidth + kGap + kKeptStageWidth);
  }

  Rect cutSide() {
    const float needed = codeWidth(largestTypeIn(room_.width - kGap - kGoodStageWidth));
    const float most = room_.width - kGap - std::min(kLeastStageWidth, room_.width / 2);
    const float wanted = std::min(std::max({needed, kLeastCodeWidth, 0.3F * room_.width}), most);
    const Rect side = cut({.id = "codeDivider", .share = &PaneShares::codeWidth}, room_, std::ceil(wanted),
                          kKeptCodeWidth, kKeptStageWidth);
    plan_.typeSize = largestTypeIn(side.width);
    return side;
  }

  void placeLessonAbove(Rect& side, bool wantsText) {
    const bool isAskedFor = demand_.lesson == LessonText::Open;
    if (!wantsText || (!isAskedFor && side.height < kLessonFitsFromHeight)) {
      plan_.lesson = side.cutTop(kLessonHeaderHeight);
      side.cutTop(kGap);
      return;
    }
    const float text = std::min(demand_.lessonHeight, side.height * (isAskedFor ? 0.4F : 0.26F));
    plan_.lesson =
        cut({.id = "lessonDivider", .share = &PaneShares::lessonHeight, .side = Side::Below}, side,
            kLessonHeaderHeight + text, kLeastLessonHeight, kKeptCodeHeight + kGap + kKeptDrawerHeight);
  }

  void placeDrawer(Rect& side) {
    const float share = demand_.showsResult ? 0.54F : demand_.showsTool ? 0.42F : 0.22F;
    const float least = std::max(side.height * share, kLeastDrawerHeight);
    const float spare = side.height - kGap - demand_.codeSize(plan_.typeSize).y;
    plan_.drawer =
        cut({.id = "drawerDivider", .share = &PaneShares::drawerHeight, .side = Side::Above}, side,
            std::max(std::min(spare, side.height * 0.42F), least), kKeptDrawerHeight, kKeptCodeHeight);
  }

  const PaneDemand& demand_;
  Rect room_;
  PanePlan plan_;
};

// How far the arrows move the item that has the focus. They would otherwise move the focus.
float takeArrows(ImGuiKey back, ImGuiKey onward) {
  const ImGuiID id = ImGui::GetItemID();
  const auto count = [&](ImGuiKey key) {
    ImGui::SetKeyOwner(key, id);
    return ImGui::IsKeyPressed(key, ImGuiInputFlags_Repeat, id) ? kKeyStep : 0;
  };
  return count(onward) - count(back);
}

}  // namespace

Rect Divider::strip() const {
  if (side == Side::Right) return {pane.right(), pane.y, kGap, pane.height};
  return {pane.x, side == Side::Below ? pane.bottom() : pane.y - kGap, pane.width, kGap};
}

double Divider::shareAt(ui::Point pointer) const {
  const float reach = side == Side::Right   ? pointer.x - pane.x
                      : side == Side::Below ? pointer.y - pane.y
                                            : pane.bottom() - pointer.y;
  return std::clamp((reach - kGap / 2) / whole, 0.01F, 0.99F);
}

PanePlan planPanes(const PaneDemand& demand) {
  return Planner(demand).plan();
}

void drawDivider(Widgets& widgets, const Divider& divider, PaneShares& shares) {
  const Rect strip = divider.strip();
  const bool isUpright = divider.side == Side::Right;
  const Touch touched = widgets.touch(divider.id, strip);
  const bool isLit = touched.isHovered || touched.isHeld;
  const Rect grip = isUpright ? strip.centred(3, 36) : strip.centred(36, 3);
  widgets.canvas().fill(grip, isLit ? widgets.theme().accent : widgets.theme().muted.faded(0.3F), 1.5F);
  if (isLit) ImGui::SetMouseCursor(isUpright ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);

  double& share = shares.*divider.share;
  const ImGuiIO& io = ImGui::GetIO();
  if (touched.isHeld && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 2)) {
    share = divider.shareAt({io.MousePos.x, io.MousePos.y});
  }
  const bool isEntered = touched.isClicked && !ImGui::IsMouseReleased(ImGuiMouseButton_Left);
  if (isEntered || (touched.isHovered && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left))) share = 0;
  if (ImGui::IsItemFocused() && (io.ConfigFlags & ImGuiConfigFlags_NavEnableKeyboard) != 0) {
    const float step = isUpright ? takeArrows(ImGuiKey_LeftArrow, ImGuiKey_RightArrow)
                                 : takeArrows(ImGuiKey_UpArrow, ImGuiKey_DownArrow);
    if (step != 0) share = divider.shareAt(strip.centre() + ui::Point{step, step});
  }
  if (touched.isHovered && !touched.isHeld && share > 0)
    widgets.tooltip(grip, widgets.say("web.divider.hint"));
}

}  // namespace loopscope::app
