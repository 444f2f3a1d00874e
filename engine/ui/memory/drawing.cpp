#include "ui/memory/drawing.h"

#include <algorithm>
#include <cmath>

#include "ui/kit/card.h"
#include "ui/memory/box_shape.h"

namespace loopscope::ui {
namespace {

using trace::NodeKind;

constexpr float kBoxRadius = 6;
constexpr float kGarbageOpacity = 0.5F;
constexpr Font kIndexFont{Face::Code, 9};

Hue hueOfBox(const MemoryBox& box) {
  if (box.isUnreachable) return Hue::Neutral;
  if (trace::isScope(box.kind)) return Hue::Task;
  switch (box.kind) {
    case NodeKind::Function:
    case NodeKind::Class:
    case NodeKind::Generator: return Hue::Render;
    case NodeKind::Promise:
      return box.status == trace::PromiseStatus::Rejected ? Hue::Danger : Hue::Microtask;
    case NodeKind::Closed: return Hue::Neutral;
    default: return Hue::Network;
  }
}

class BoxPainter {
 public:
  BoxPainter(const Scene& scene, Canvas& canvas, const MemoryBox& box)
      : scene_(scene), theme_(scene.theme()), canvas_(canvas), box_(box) {
    if (box.job != 0) card_ = waitingCard(scene, box.job);
    if (box.frame != 0) card_ = frameCard(scene, box.frame);
    swatch_ = theme_[card_ ? card_->hue : hueOfBox(box)];
  }

  std::vector<std::size_t> draw(Rect area, Emphasis emphasis) {
    if (box_.isNew) canvas_.fill(area.inset(-3), theme_.highlight, kBoxRadius + 3);
    canvas_.fill(area, box_.title.empty() ? theme_.panel : swatch_.fill, kBoxRadius);
    if (!box_.title.empty()) {
      Rect body = area;
      drawHead(body.cutTop(kBoxHeadHeight).inset(kBoxPadding, 0));
      canvas_.fill(body, theme_.panel, kBoxRadius);
      canvas_.fill(body.cutTop(kBoxRadius), theme_.panel);
    }
    std::vector<std::size_t> cut;
    for (std::size_t i = 0; i < box_.rows.size(); ++i) {
      const MemoryRow& row = box_.rows[i];
      const Rect place = rowArea(box_, area, i);
      if (row.isChanged) canvas_.fill(place.inset(1.5F, 0.5F), theme_.highlight, 3);
      if (row.name.empty() && row.kind != RowKind::Value && !row.points()) {
        canvas_.text(place, row.text, kBoxWordFont, shade(row.isFold() ? theme_.accent : theme_.muted),
                     Align::Centre);
      } else if (i < box_.cellCount) {
        drawCell(place, row, place.x > area.x);
      } else if (!drawRow(place.inset(kBoxPadding, 0), row)) {
        cut.push_back(i);
      }
    }
    const bool isLit = emphasis == Emphasis::Lit;
    canvas_.box(area, {.border = swatch_.ink.faded(isLit || box_.isNew ? 1 : 0.6F),
                       .radius = kBoxRadius,
                       .borderWidth = isLit ? 2.0F : 1.0F,
                       .isDashed = box_.isUnreachable || box_.title.empty()});
    return cut;
  }

 private:
  Color shade(Color color) const { return color.faded(box_.isUnreachable ? kGarbageOpacity : 1); }

  void drawHead(Rect head) {
    if (card_)
      drawIcon(canvas_, card_->icon, head.cutLeft(kCardIconRoom).cutLeft(12).centre(), 12, swatch_.ink);
    const bool isOurWord =
        !card_ && (box_.kind == NodeKind::GlobalScope || box_.kind == NodeKind::BlockScope);
    const Font font{isOurWord ? Face::Bold : Face::BoldCode, kBoxTitleFont.size};
    head.cutLeft(canvas_.text(head, box_.title, font, shade(theme_.text)) + 4);
    const std::string& aside = card_ && box_.aside.empty() ? card_->aside : box_.aside;
    if (canvas_.measure(aside, kBoxWordFont) <= head.width)
      canvas_.text(head, aside, kBoxWordFont, shade(swatch_.ink), Align::Right);
  }

  void drawCell(Rect cell, const MemoryRow& row, bool hasNeighbour) {
    if (hasNeighbour) canvas_.fill({cell.x, cell.y + 3, 1, cell.height - 5}, theme_.border);
    cell.cutTop(2);
    canvas_.text(cell.cutTop(10), row.name, kIndexFont, shade(theme_.muted), Align::Centre);
    canvas_.text(cell, row.text, valueFont(row), shade(theme_.text), Align::Centre);
  }

  static Font valueFont(const MemoryRow& row) {
    if (row.kind == RowKind::Note) return kBoxWordFont;
    return {row.isChanged ? Face::BoldCode : Face::Code, kBoxCodeFont.size};
  }

  // The value has the room first, but leaves the name enough to be known by. Returns whether both are whole.
  bool drawRow(Rect place, const MemoryRow& row) {
    const Font nameFont = row.isNamed ? kBoxCodeFont : kBoxWordFont;
    const float nameWidth = canvas_.measure(row.name, nameFont);
    const float valueWidth = row.points() ? 9 : canvas_.measure(row.text, valueFont(row));
    const float room = place.width - kBoxNameGap / 2;
    const Rect value = place.cutRight(std::min(valueWidth, room - std::min(nameWidth, room * 0.45F)));
    place.cutRight(kBoxNameGap / 2);

    const bool isQuiet = !row.isNamed || row.isShadowed || !trace::isScope(box_.kind);
    const Color nameColor = shade(isQuiet && !row.isChanged ? theme_.muted : theme_.text);
    const Rect name = place.cutLeft(canvas_.text(place, row.name, nameFont, nameColor));
    if (row.isShadowed) canvas_.fill(name.centred(name.width + 2, 1), nameColor);
    place.cutLeft(4);
    if (const std::string mark = markOf(row).empty() ? "" : scene_.say(markOf(row));
        canvas_.measure(mark, kBoxWordFont) <= place.width)
      canvas_.text(place, mark, kBoxWordFont, shade(theme_[Hue::Tick].ink));

    if (row.kind == RowKind::FoldedObject) {
      canvas_.box(value.inset(-3, 1.5F), {.fill = theme_.sunken, .border = theme_.path, .radius = 4});
      canvas_.text(value, row.text, valueFont(row), shade(theme_.accent));
    } else if (!row.points()) {
      const bool isFaint = row.kind == RowKind::Note || row.isShadowed;
      canvas_.text(value, row.text, valueFont(row), shade(isFaint ? theme_.muted : theme_.text),
                   Align::Right);
    }
    return nameWidth <= name.width + 0.5F && valueWidth <= value.width + 0.5F;
  }

  const Scene& scene_;
  const Theme& theme_;
  Canvas& canvas_;
  const MemoryBox& box_;
  std::optional<Card> card_;
  Swatch swatch_;
};

void drawDashes(Canvas& canvas, const std::vector<Point>& points, Color color, float width) {
  constexpr float kDash = 5;
  constexpr float kPitch = 8;
  float passed = 0;
  for (std::size_t i = 1; i < points.size(); ++i) {
    const Point along = points[i] - points[i - 1];
    const float length = std::hypot(along.x, along.y);
    if (length <= 0) continue;
    const auto pointAt = [&](float at) {
      return points[i - 1] + along * (std::clamp(at, 0.0F, length) / length);
    };
    const float phase = std::fmod(passed, kPitch);
    for (int dash = 0; static_cast<float>(dash) * kPitch - phase < length; ++dash) {
      const float start = static_cast<float>(dash) * kPitch - phase;
      if (start + kDash > 0) canvas.line({pointAt(start), pointAt(start + kDash)}, color, width);
    }
    passed += length;
  }
}

}  // namespace

std::vector<std::size_t> drawMemoryBox(const Scene& scene, Canvas& canvas, const MemoryBox& box, Rect area,
                                       Emphasis emphasis) {
  return BoxPainter(scene, canvas, box).draw(area, emphasis);
}

void drawUnreachableLabel(const Scene& scene, Canvas& canvas, Rect area) {
  constexpr Font kFont{Face::Bold, 10};
  const std::string label = scene.say("heap.unreachable");
  const Rect pill =
      Rect{area.x, area.bottom() - 3, area.width, 13}.centred(canvas.measure(label, kFont) + 10, 13);
  const Swatch& swatch = scene.theme()[Hue::Danger];
  canvas.fill(pill, swatch.fill, pill.height / 2);
  canvas.text(pill, label, kFont, swatch.ink, Align::Centre);
}

// One to a scope is dashed, since no program can hold it in a variable.
void drawMemoryArrow(Canvas& canvas, const MemoryArrow& arrow, const MemoryBox& from, Emphasis emphasis) {
  const Theme& theme = canvas.theme();
  const MemoryRow& row = from.rows[arrow.row];
  const bool isToScope = row.kind == RowKind::ScopePointer;
  const bool standsOut = emphasis == Emphasis::Lit || (row.isChanged && emphasis == Emphasis::Plain);
  const Color ink = isToScope ? theme.accent : standsOut ? theme.text : theme.muted;
  const Color color = ink.faded(emphasis == Emphasis::Dimmed ? 0.22F : from.isUnreachable ? 0.4F : 1);
  const float width = standsOut ? 2 : 1.3F;

  std::vector<Point> shaft = arrow.points;
  const Point tip = shaft.back();
  const float way = tip.x > shaft[shaft.size() - 2].x ? 1 : -1;
  shaft.back().x -= 5 * way;
  if (isToScope) {
    drawDashes(canvas, shaft, color, width);
  } else {
    canvas.line(shaft, color, width);
  }
  canvas.disc(shaft.front(), 3, color);
  canvas.polygon({tip, tip + Point{-7, 3.8F} * way, tip + Point{-7, -3.8F} * way}, color);
}

}  // namespace loopscope::ui
