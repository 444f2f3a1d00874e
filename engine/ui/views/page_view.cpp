// The simulated page as it was last painted. The learner clicks and types in it.
#include <algorithm>
#include <cmath>
#include <numbers>
#include <string>

#include "base/text.h"
#include "ui/kit/panel.h"
#include "ui/page/controls.h"
#include "ui/page/page_layout.h"
#include "ui/text/rough_width.h"
#include "ui/views/views.h"

namespace loopscope::ui {
namespace {

constexpr Color kPaper = opaque(0xFFFFFF);
constexpr Color kFrost{0xBFD9F2, 0.45F};
constexpr float kNarrowestPage = 280;  // A narrower panel shows the page smaller.
constexpr float kFootHeight = 16;

void drawTurned(Canvas& canvas, const PageBox& box) {
  const float angle = box.turns * 2 * std::numbers::pi_v<float>;
  const Point centre = box.area.centre();
  const Point across = Point{std::cos(angle), std::sin(angle)} * (box.area.width / 2);
  const Point down = Point{-std::sin(angle), std::cos(angle)} * (box.area.height / 2);
  const Point first = centre - across - down;
  const std::initializer_list<Point> corners{first, centre + across - down, centre + across + down,
                                             centre - across + down, first};
  canvas.polygon(corners, box.style.shown(box.look.fill));
  if (box.look.borderWidth > 0) canvas.line(corners, box.style.shown(box.look.border), box.look.borderWidth);
}

void drawText(Canvas& canvas, const PageBox& box) {
  const Color ink = box.style.shown(box.style.color);
  canvas.fill(box.area, box.style.shown(box.look.fill));
  canvas.text(box.area, box.text, box.style.font, ink);
  const bool isStruck = box.style.decoration.starts_with("line-through");
  if (isStruck || box.style.decoration.starts_with("underline")) {
    canvas.fill({box.area.x, box.area.y + box.area.height * (isStruck ? 0.55F : 0.9F), box.area.width, 1},
                ink);
  }
}

void drawBox(Canvas& canvas, const trace::Trace& trace, const PageBox& box) {
  if (box.isText) return drawText(canvas, box);
  BoxStyle look = box.look;
  look.fill = box.style.shown(look.fill);
  look.border = look.borderWidth > 0 ? box.style.shown(look.border) : Color{};
  look.radius = std::clamp(look.radius, 0.0F, std::max(std::min(box.area.width, box.area.height) / 2, 0.0F));
  if (box.turns != 0 && look.radius * 2 < box.area.width) {
    drawTurned(canvas, box);
  } else if (look.fill.alpha > 0 || look.border.alpha > 0) {
    canvas.box(box.area, look);
  }
  drawControl(canvas, trace, *box.element, box.area, box.style);
}

bool isOneCharacter(std::string_view key) {
  std::size_t length = 0;
  text::nextCodePoint(key, length);
  return length == key.size();
}

float scaleAt(float width, Style style) {
  return std::min(width / kNarrowestPage, style.isCompact ? 0.85F : 1.0F);
}

// Of the paint that has the most nodes.
float roughHeight(const trace::Trace& trace) {
  const auto& paints = trace.paints.rows;
  const auto fullest = std::max_element(paints.begin(), paints.end(),
                                        [](trace::Slice a, trace::Slice b) { return a.count < b.count; });
  const auto measure = [](std::string_view text, Font font) {
    return roughWidth(text, font.face) * font.size;
  };
  return layOutPage(trace, static_cast<trace::PaintId>(fullest - paints.begin()), kNarrowestPage, measure)
      .height;
}

class PageView final : public View {
  void load(const trace::Trace& trace) override {
    laidOut_ = {};
    roughHeight_ = roughHeight(trace);
  }

  Need need(const Offer& offer) const override {
    return framed(offer, Framing::Row, [&](const Offer& inside) {
      const float height = std::clamp(roughHeight_ * scaleAt(inside.width, inside.style), 44.0F, 320.0F);
      const Need paper{.least = 40,
                       .enough = std::min(height, 130.0F),
                       .whole = height,
                       .roomy = height + 20,
                       .lacksWidth = std::max(kNarrowestPage * 0.8F - inside.width, 0.0F),
                       .growth = 2};
      return paper.taller(kFootHeight);
    });
  }

  void draw(Scene& scene, Rect area) override {
    const trace::State& state = scene.state();
    const bool isFrozen = state.framesDroppedSincePaint > 0 && !scene.mainThread().running.empty();
    const std::string dropped =
        state.framesDropped > 0 ? scene.say("ui.page.dropped", {{"count", state.framesDropped}}) : "";
    const Hue droppedHue = isFrozen ? Hue::Danger : Hue::Neutral;
    Rect inner =
        drawPanel(scene, area,
                  {.framing = Framing::Row,
                   .badge = scene.hasSideTitles ? "" : dropped,
                   .badgeHue = droppedHue,
                   .isActive = isFrozen || scene.mainThread().phase == trace::Phase::Paint,
                   .look = isFrozen ? PanelLook{"ui.page.frozen", Icon::Screen, Hue::Danger} : PanelLook()});
    Rect foot = inner.cutBottom(kFootHeight);
    foot.y += 2;
    if (scene.hasSideTitles) foot.cutLeft(drawBadge(scene, foot, dropped, droppedHue).width);
    drawFoot(scene, foot);

    scene.canvas.fill(inner, state.painted == 0 ? scene.theme().sunken : kPaper, 3);
    if (state.painted == 0) drawHint(scene, inner, scene.say("ui.page.blank"));
    scene.canvas.pushClip(inner);
    drawPage(scene, inner);
    scene.canvas.popClip();
    if (isFrozen) scene.canvas.fill(inner, kFrost, 3);
    scene.canvas.outline(inner, scene.theme().border, 3);
  }

  void drawFoot(Scene& scene, Rect area) const {
    if (const std::uint32_t changes = scene.state().unpaintedChanges; changes > 0) {
      drawBadge(scene, area, scene.say("ui.page.pending", {{"count", changes}}), Hue::Timer, Align::Centre);
    } else if (scene.state().painted != 0) {
      drawHint(scene, area, scene.say(typingInto_.empty() ? "ui.page.hint" : "ui.page.typing"));
    }
  }

  void drawPage(Scene& scene, Rect area) {
    const float scale = scaleAt(area.width, scene.style());
    if (scale <= 0) return;
    const Rect window{0, 0, area.width / scale, area.height / scale};
    layOut(scene, scale, window.width);
    scroll(scene, area, std::max(picture_.height - window.height, 0.0F));

    const Point origin{area.x, area.y - scrolled_ * scale};
    Canvas canvas = scene.canvas.transformed(origin, scale);
    if (!picture_.boxes.empty()) {
      // The body's background covers the whole window.
      scene.canvas.fill(area, picture_.boxes.front().look.fill, 3);
    }
    for (const PageBox& box : picture_.boxes) {
      if (box.area.bottom() < scrolled_ || box.area.y > scrolled_ + window.height) continue;
      drawBox(canvas, scene.trace(), box);
    }
    markUnpainted(scene, canvas);
    if (picture_.height > window.height + 8) drawScrollBar(scene, area, window.height);
    takeInput(scene, area, [&](Point at) { return (at - origin) * (1 / scale); });
  }

  void layOut(Scene& scene, float scale, float width) {
    Canvas canvas = scene.canvas.transformed({}, scale);
    // Text is measured in whole device pixels, so its width changes a little with the zoom.
    const Measures now{scene.state().painted, width, canvas.measure("mm", TextStyle{}.font)};
    if (laidOut_ == now) return;
    laidOut_ = now;
    picture_ = layOutPage(scene.trace(), now.paint, width,
                          [&](std::string_view text, Font font) { return canvas.measure(text, font); });
  }

  void scroll(Scene& scene, Rect area, float most) {
    if (most > 0 && scene.input.hovers(area)) {
      scene.needs.wheel = scene.needs.scrollsDown = true;
      scrolled_ += scene.input.wheel.y;
    }
    scrolled_ = std::clamp(scrolled_, 0.0F, most);
  }

  void drawScrollBar(Scene& scene, Rect area, float shown) const {
    const float unit = area.height / picture_.height;
    scene.canvas.fill({area.right() - 5, area.y + scrolled_ * unit, 3, shown * unit}, {0x000000, 0.35F},
                      1.5F);
  }

  void markUnpainted(const Scene& scene, Canvas& canvas) const {
    const Color ink = kLightTheme[Hue::Timer].ink;
    for (const trace::NodeId node : scene.state().unpainted) {
      const auto box = std::find_if(picture_.boxes.begin(), picture_.boxes.end(),
                                    [&](const PageBox& each) { return each.element->id == node; });
      if (box == picture_.boxes.end()) continue;
      canvas.box(box->area.inset(-3), {.border = ink, .radius = 4, .borderWidth = 2, .isDashed = true});
    }
  }

  template <typename ToPage>
  void takeInput(Scene& scene, Rect area, ToPage toPage) {
    const Input& input = scene.input;
    const trace::Trace& trace = scene.trace();
    const auto elementAt = [&](Point at) -> const trace::PageNode* {
      if (!area.contains(at) || picture_.boxes.empty()) return nullptr;
      const PageBox* box = picture_.boxAt(toPage(at));
      return (box != nullptr ? *box : picture_.boxes.front()).element;
    };
    const auto takesText = [&](const trace::PageNode& element) {
      const std::optional<FormControl> control = controlOf(trace, element);
      return control == FormControl::Field || control == FormControl::TextArea;
    };

    if (const trace::PageNode* hovered = elementAt(input.pointer)) {
      scene.needs.cursor = takesText(*hovered) ? Cursor::Text : Cursor::Hand;
    }
    if (input.wasClicked) {
      typingInto_.clear();
      if (const trace::PageNode* pressed = elementAt(input.pressedAt)) {
        scene.player.giveInput(InputKind::Click, trace.text(pressed->selector));
        const std::optional<FormControl> control = controlOf(trace, *pressed);
        const bool takesKeys =
            takesText(*pressed) || control == FormControl::List || control == FormControl::Bar;
        if (takesKeys) typingInto_ = trace.text(pressed->selector);
      }
    }
    for (const std::string& key : input.keys) type(scene, key);
    scene.needs.keys |= !typingInto_.empty();
  }

  void type(Scene& scene, const std::string& key) {
    if (key == "Escape") typingInto_.clear();
    if (typingInto_.empty()) return;
    if (isOneCharacter(key)) {
      scene.player.giveInput(InputKind::Type, typingInto_, key);
    } else if (key == "Enter" || key == "Backspace" || key.starts_with("Arrow")) {
      scene.player.giveInput(InputKind::Key, typingInto_, key);
    }
  }

  struct Measures {
    trace::PaintId paint = 0;
    float width = 0;
    float textWidth = 0;

    bool operator==(const Measures&) const = default;
  };

  PagePicture picture_;
  Measures laidOut_;
  float roughHeight_ = 0;
  float scrolled_ = 0;
  std::string typingInto_;  // A selector. It outlasts the new run that each key causes.
};

}  // namespace

std::unique_ptr<View> makePageView() {
  return std::make_unique<PageView>();
}

}  // namespace loopscope::ui
