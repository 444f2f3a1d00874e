#include "app/desktop/kit/widgets.h"

#include <imgui.h>
#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include <algorithm>

#include "ui/text/imgui_font.h"

namespace loopscope::app {
namespace {

using ui::Align;
using ui::Color;
using ui::Hue;

constexpr ui::Font kButtonFont{ui::Face::Bold, 13.5F};
constexpr float kButtonPadding = 12;
constexpr float kIconSize = 15;
constexpr float kIconRoom = 23;
constexpr float kChevronRoom = 18;
constexpr float kOfferHeight = 28;
constexpr float kFieldLineHeight = 18;
constexpr float kFieldPadding = 8;
constexpr float kEndless = 1e6;

void setColor(ImGuiCol role, Color color) {
  const auto [red, green, blue, alpha] = color.channels();
  ImGui::GetStyle().Colors[role] = {red, green, blue, alpha};
}

// Tells ImGui how far the content reaches, and returns its height.
float fillColumn(ui::Point padding, const Widgets::Content& content) {
  const ImVec2 top = ImGui::GetCursorScreenPos();
  Rect column{top.x + padding.x, top.y + padding.y, ImGui::GetContentRegionAvail().x - 2 * padding.x,
              kEndless};
  content(column);
  ImGui::SetCursorScreenPos({top.x, column.y + padding.y});
  ImGui::Dummy({0, 0});
  return column.y + padding.y - top.y;
}

}  // namespace

Widgets::Widgets(ui::Graphics& graphics, const ui::Options& options)
    : graphics_(&graphics), options_(&options), codeFont_(ui::addPlatformFont(ui::Face::Code)) {
  ImGuiStyle& style = ImGui::GetStyle();
  style.WindowPadding = style.ItemSpacing = {0, 0};
  style.WindowBorderSize = style.PopupBorderSize = style.ChildBorderSize = 0;
  style.WindowMinSize = {1, 1};
  style.ScrollbarSize = 11;
  style.FrameRounding = ui::kCardRadius;
}

void Widgets::beginFrame() {
  places_.clear();
  for (const ImGuiInputEvent& event : ImGui::GetCurrentContext()->InputEventsTrail) {
    if (event.Type == ImGuiInputEventType_Key) usesKeyboard_ = true;
    if (event.Type == ImGuiInputEventType_MouseButton) usesKeyboard_ = false;
  }
  for (const ImGuiCol clear : {ImGuiCol_FrameBg, ImGuiCol_ChildBg, ImGuiCol_PopupBg, ImGuiCol_ScrollbarBg}) {
    setColor(clear, {});
  }
  setColor(ImGuiCol_Text, theme().text);
  setColor(ImGuiCol_InputTextCursor, theme().text);
  setColor(ImGuiCol_TextSelectedBg, theme().accent.faded(0.25F));
  setColor(ImGuiCol_NavCursor, theme().accent);
  setColor(ImGuiCol_ScrollbarGrab, theme().muted.faded(0.3F));
  setColor(ImGuiCol_ScrollbarGrabHovered, theme().muted.faded(0.6F));
  setColor(ImGuiCol_ScrollbarGrabActive, theme().muted);
  setColor(ImGuiCol_ModalWindowDimBg, {theme().shadow.rgb, 0.45F});
}

void Widgets::endFrame() {
  for (const std::function<void()>& action : std::exchange(waiting_, {})) action();
}

void Widgets::focusNext() const {
  ImGui::SetKeyboardFocusHere();
  ImGui::SetNavCursorVisible(usesKeyboard_);
}

Touch Widgets::touch(const std::string& id, Rect area, std::string_view tip) {
  if (area.isEmpty()) return {};
  places_[id] = area;
  ImGui::SetCursorScreenPos({area.x, area.y});
  const bool isClicked =
      ImGui::InvisibleButton(id.c_str(), {area.width, area.height}, ImGuiButtonFlags_EnableNav);
  // Ctrl+Enter is a shortcut of the window's, which ImGui takes for Enter.
  const bool isShortcut = ImGui::GetIO().KeyCtrl && ImGui::IsKeyDown(ImGuiKey_Enter);
  const Touch touch{isClicked && !isShortcut, ImGui::IsItemHovered(), ImGui::IsItemActive()};
  if (touch.isHovered) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  if (touch.isHovered && !touch.isHeld && !tip.empty()) tooltip(area, tip);
  return touch;
}

Rect Widgets::placeOf(std::string_view id) const {
  const auto found = places_.find(id);
  return found == places_.end() ? Rect() : found->second;
}

void Widgets::tooltip(Rect anchor, std::string_view text) const {
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const ImVec2 size{canvas().measure(text, ui::kSmallFont) + 18, 26};
  const float x = std::max(4.0F, std::min(anchor.centre().x - size.x / 2, screen.x - size.x - 4));
  const float y = anchor.y > screen.y / 2 ? anchor.y - size.y - 6 : anchor.bottom() + 6;
  ImGui::SetNextWindowPos({x, y});
  ImGui::SetNextWindowSize(size);
  if (!ImGui::BeginTooltip()) return;
  const Rect area{x, y, size.x, size.y};
  canvas().fill(area, theme().text, 6);
  canvas().text(area, text, ui::kSmallFont, theme().panel, Align::Centre);
  ImGui::EndTooltip();
}

float Widgets::widthOf(const Button& button) const {
  if (button.label.empty()) return kButtonHeight;
  return canvas().measure(button.label, kButtonFont) + 2 * kButtonPadding + (button.icon ? kIconRoom : 0) +
         (button.opensMenu ? kChevronRoom : 0);
}

bool Widgets::button(const std::string& id, Rect area, const Button& button) {
  area = area.centred(area.width, std::min(area.height, kButtonHeight));
  const Touch touched = button.isDisabled ? Touch() : touch(id, area, button.tip);
  const float opacity = button.isDisabled ? 0.4F : 1;
  const bool isPrimary = button.tone == Tone::Primary;
  ui::Canvas pen = canvas();
  if (isPrimary) pen.box(area, {.fill = theme().accent.faded(opacity), .shadow = 3});
  if (button.tone == Tone::Outlined) pen.box(area, {.fill = theme().panel, .border = theme().border});
  if (button.tone == Tone::Chosen) pen.box(area, {.fill = theme()[Hue::Task].fill, .border = theme().accent});
  if (touched.isHovered) pen.box(area, {.fill = theme().text.faded(touched.isHeld ? 0.16F : 0.08F)});

  const Color ink = (isPrimary ? theme().onAccent : theme().text).faded(isPrimary ? 1 : opacity);
  if (button.label.empty()) {
    if (button.icon) drawIcon(pen, *button.icon, area.centre(), kIconSize, ink);
    return touched.isClicked;
  }
  Rect row = area.centred(std::min(area.width, widthOf(button)) - 2 * kButtonPadding, area.height);
  if (button.icon) {
    drawIcon(pen, *button.icon, cutStart(row, kIconSize).centre(), kIconSize,
             isPrimary ? ink : theme().accent.faded(opacity));
    cutStart(row, kIconRoom - kIconSize);
  }
  if (button.opensMenu) drawIcon(pen, ui::Icon::Down, cutEnd(row, 10).centre(), 10, theme().muted);
  pen.text(row, button.label, kButtonFont, ink, start());
  return touched.isClicked;
}

bool Widgets::buttonAtStart(const std::string& id, Rect& row, const Button& look) {
  const Rect area = cutStart(row, widthOf(look));
  cutStart(row, 6);
  return button(id, area, look);
}

bool Widgets::buttonAtEnd(const std::string& id, Rect& row, const Button& look) {
  const Rect area = cutEnd(row, widthOf(look));
  cutEnd(row, 6);
  return button(id, area, look);
}

void Widgets::offer(Rect& column, std::span<const Offer> offers) {
  Rect row;
  for (const Offer& each : offers) {
    if (row.width < widthOf(each.look)) row = column.cutTop(kButtonHeight).cutTop(kOfferHeight);
    if (buttonAtStart(each.id, row, each.look)) afterFrame(each.action);
  }
}

std::optional<std::size_t> Widgets::segments(Rect track, std::span<const Segment> parts,
                                             std::string_view tip) {
  canvas().fill(track, theme().muted.faded(0.13F), ui::kCardRadius);
  track = track.inset(3);
  const float width = track.width / static_cast<float>(parts.size());
  std::optional<std::size_t> clicked;
  for (std::size_t index = 0; index < parts.size(); ++index) {
    const Segment& part = parts[index];
    const Rect place = cutStart(track, width);
    if (touch(part.id, place, tip).isClicked) clicked = index;
    if (part.isOn)
      canvas().box(place, {.fill = theme().panel, .border = theme().accent, .radius = 6, .shadow = 2});
    canvas().text(place, part.label, {ui::Face::Bold, 13}, part.isOn ? theme().accent : theme().text,
                  Align::Centre);
  }
  return clicked;
}

bool Widgets::textArea(const std::string& id, Rect area, std::string& text) {
  places_[id] = area;
  const std::string name = "##" + id;
  const bool hasFocus = ImGui::GetActiveID() == ImGui::GetID(name.c_str());
  // ImGui's own Escape throws away what was typed.
  if (hasFocus && ImGui::IsKeyPressed(ImGuiKey_Escape)) ImGui::ClearActiveID();
  canvas().box(area, {.fill = theme().sunken, .border = hasFocus ? theme().accent : theme().border});
  ImGui::SetCursorScreenPos({area.x, area.y});
  ImGui::PushFont(codeFont_, kFieldLineHeight);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {kFieldPadding, kFieldPadding});
  const bool isEdited = ImGui::InputTextMultiline(name.c_str(), &text, {area.width, area.height});
  ImGui::PopStyleVar();
  ImGui::PopFont();
  return isEdited;
}

bool Widgets::textField(const std::string& id, Rect area, std::string_view hint, std::string& text) {
  places_[id] = area;
  canvas().box(area, {.fill = theme().sunken, .border = theme().border});
  if (text.empty()) canvas().text(area.inset(kFieldPadding, 0), hint, ui::kSmallFont, theme().muted);
  ImGui::SetCursorScreenPos({area.x, area.y});
  ImGui::SetNextItemWidth(area.width);
  ImGui::PushFont(codeFont_, kFieldLineHeight);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {kFieldPadding, (area.height - kFieldLineHeight) / 2});
  const bool isEntered = ImGui::InputText(("##" + id).c_str(), &text, ImGuiInputTextFlags_EnterReturnsTrue);
  ImGui::PopStyleVar();
  ImGui::PopFont();
  return isEntered;
}

float Widgets::widthOfTab(std::string_view label) const {
  return canvas().measure(label, kButtonFont) + 22;
}

bool Widgets::tab(const std::string& id, Rect area, std::string_view label, bool isSelected) {
  const Touch touched = touch(id, area);
  const Color ink = isSelected || touched.isHovered ? theme().text : theme().muted;
  canvas().text(area.inset(4, 0), label, kButtonFont, ink, Align::Centre);
  if (isSelected) canvas().fill(area.cutBottom(3).inset(6, 0), theme().accent, 1.5F);
  return touched.isClicked;
}

void Widgets::panel(Rect area) const {
  canvas().box(area,
               {.fill = theme().panel, .border = theme().border, .radius = ui::kPanelRadius, .shadow = 3});
}

float Widgets::scroll(const char* id, Rect area, const Content& content) const {
  if (area.isEmpty()) return 0;
  ImGui::SetCursorScreenPos({area.x, area.y});
  float height = 0;
  if (ImGui::BeginChild(id, {area.width, area.height}, ImGuiChildFlags_NavFlattened,
                        ImGuiWindowFlags_HorizontalScrollbar)) {
    height = fillColumn({12, 6}, content);
  }
  ImGui::EndChild();
  return height;
}

void Widgets::sheet(float padding, const Content& content) const {
  const ImVec2 corner = ImGui::GetWindowPos();
  const ImVec2 size = ImGui::GetWindowSize();
  ImGui::GetWindowDrawList()->PushClipRectFullScreen();
  canvas().box({corner.x, corner.y, size.x, size.y},
               {.fill = theme().panel, .border = theme().border, .radius = ui::kPanelRadius, .shadow = 14});
  ImGui::GetWindowDrawList()->PopClipRect();
  fillColumn({padding, padding}, content);
}

void Widgets::menu(const std::string& id, bool opens, float width, const Content& content) {
  const std::string name = id + ".menu";
  if (opens) ImGui::OpenPopup(name.c_str());
  const Rect anchor = placeOf(id);
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const bool opensUp = anchor.y > screen.y / 2;
  width = std::min(width, screen.x - 2 * kGap);
  const float x = std::clamp(isMirrored() ? anchor.right() - width : anchor.x, kGap, screen.x - width - kGap);
  const float room = (opensUp ? anchor.y : screen.y - anchor.bottom()) - 2 * kGap;
  ImGui::SetNextWindowPos({x, opensUp ? anchor.y - 6 : anchor.bottom() + 6}, ImGuiCond_Always,
                          {0, opensUp ? 1.0F : 0});
  ImGui::SetNextWindowSizeConstraints({width, 0}, {width, room});
  if (!ImGui::BeginPopup(name.c_str(), ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollbar)) return;
  sheet(6, content);
  if (ImGui::IsKeyPressed(ImGuiKey_Escape)) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
}

bool Widgets::menuItem(const std::string& id, Rect& column, std::string_view label, std::string_view hint,
                       bool isChecked) {
  Rect row = column.cutTop(30);
  const Touch touched = touch(id, row);
  ui::Canvas pen = canvas();
  if (touched.isHovered) pen.fill(row, theme()[Hue::Task].fill, 6);
  const Rect mark = cutStart(row, 30);
  if (isChecked) drawIcon(pen, ui::Icon::Check, mark.centre(), 12, theme().accent);
  cutEnd(row, 10);
  cutEnd(row, pen.text(row, hint, ui::kSmallFont, theme().muted, end()) + 6);
  pen.text(row, label, {isChecked ? ui::Face::Bold : ui::Face::Plain, 13.5F}, theme().text, start());
  if (touched.isClicked) ImGui::CloseCurrentPopup();
  return touched.isClicked;
}

void Widgets::menuHeading(Rect& column, std::string_view label) const {
  column.cutTop(6);
  canvas().text(column.cutTop(24).inset(10, 0), label, ui::kLabelFont, theme().muted, start());
}

}  // namespace loopscope::app
