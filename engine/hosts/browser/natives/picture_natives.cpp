#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "hosts/browser/natives/natives.h"
#include "hosts/browser/page/page.h"

namespace loopscope::runtime {
namespace {

// A program can give a box any size, and what is drawn must still be a number.
float lengthAt(JsValue list, std::size_t position) {
  constexpr double kLongest = 1e8;
  const auto length = list.element(position).as<double>();
  return length > -kLongest ? static_cast<float>(std::min(length, kLongest)) : 0;
}

}  // namespace

template <>
hosts::browser::Picture& provide<hosts::browser::Picture>(duk_context* ctx) {
  return provide<hosts::browser::Page>(ctx).picture;
}

// Both are arrays of numbers.
template <>
struct Convert<trace::Area> {
  static trace::Area read(JsValue list) {
    return {lengthAt(list, 0), lengthAt(list, 1), lengthAt(list, 2), lengthAt(list, 3)};
  }
};

template <>
struct Convert<trace::Matrix> {
  static trace::Matrix read(JsValue list) {
    return {lengthAt(list, 0), lengthAt(list, 1), lengthAt(list, 2),
            lengthAt(list, 3), lengthAt(list, 4), lengthAt(list, 5)};
  }
};

}  // namespace loopscope::runtime

namespace loopscope::hosts::browser {
namespace {

using runtime::bind;
using runtime::JsValue;

void placeBox(Picture& picture, trace::NodeId id, trace::NodeId container, trace::Area area,
              const trace::Matrix& transform, trace::Area scroll) {
  trace::PageBox& box = picture.entry(id).box;
  box.container = container;
  box.area = area;
  box.transform = transform;
  box.scroll = scroll;
}

void dressBox(loop::Machine& machine, Picture& picture, trace::NodeId id, JsValue look,
              const std::vector<trace::BoxFlag>& flags, const std::vector<trace::MotionId>& motions) {
  trace::PageBox& box = picture.entry(id).box;
  const auto textOf = [&](const char* key) { return machine.intern(look.field(key).as<std::string>()); };
  const auto numberOf = [&](const char* key) { return static_cast<float>(look.field(key).as<double>()); };
  box.kind = look.field("kind").as<trace::BoxKind>();
  box.tag = textOf("tag");
  box.type = textOf("type");
  box.text = textOf("text");
  box.selector = textOf("selector");
  box.order = look.field("order").as<std::int32_t>();
  box.opacity = numberOf("opacity");
  box.radius = numberOf("radius");
  box.fontSize = numberOf("fontSize");
  box.fill = look.field("fill").as<trace::Rgba>();
  box.ink = look.field("ink").as<trace::Rgba>();
  const auto [top, right, bottom, left] = look.field("borders").as<trace::Area>();
  box.borders = {top, right, bottom, left};
  const JsValue colors = look.field("borderColors");
  for (std::size_t side = 0; side < 4; ++side)
    box.borderColors[side] = colors.element(side).as<trace::Rgba>();
  box.flags = 0;
  for (const trace::BoxFlag flag : flags) box.set(flag);
  const auto motionAt = [&](std::size_t index) { return index < motions.size() ? motions[index] : 0; };
  box.moving = motionAt(0);
  box.fading = motionAt(1);
  box.tinting = motionAt(2);
}

void setChildren(Picture& picture, trace::NodeId id, const std::vector<trace::NodeId>& children,
                 const std::vector<std::uint32_t>& numbers) {
  std::vector<Picture::Child>& listed = picture.entry(id).children;
  listed.clear();
  for (std::size_t at = 0; at < std::min(children.size(), numbers.size()); ++at)
    listed.push_back({children[at], numbers[at]});
}

void setPieces(loop::Machine& machine, Picture& picture, trace::NodeId id,
               const std::vector<trace::Area>& areas, const std::vector<std::string>& texts) {
  std::vector<Picture::Piece>& pieces = picture.entry(id).pieces;
  pieces.clear();
  for (std::size_t at = 0; at < std::min(areas.size(), texts.size()); ++at)
    pieces.push_back({areas[at], machine.intern(texts[at])});
}

trace::NodeId nodeAt(loop::Thread& thread, Picture& picture, double x, double y) {
  return picture.nodeAt(x, y, thread.now());
}

// The page as it stands when the program starts, with no steps.
void paintAtOnce(loop::Thread& thread, Page& page) {
  if (page.rendering.takeChanges()) thread.record(trace::Event::ofPaint(page.picture.paint()).asStep(false));
}

trace::MotionId startMotion(loop::Machine& machine, Page& page, std::string_view label, double start,
                            double period, double end, const std::vector<trace::Matrix>& transforms,
                            const std::vector<double>& opacities, const std::vector<trace::Rgba>& fills) {
  std::vector<trace::Pose> poses(std::min({transforms.size(), opacities.size(), fills.size()}));
  for (std::size_t at = 0; at < poses.size(); ++at)
    poses[at] = {transforms[at], static_cast<float>(opacities[at]), fills[at]};
  const trace::Motion motion{.start = start,
                             .period = period,
                             .poses = {},
                             .label = machine.intern(label),
                             .repeats = end > start + period ? 1U : 0U};
  return page.compositor.start(motion, poses, end);
}

void stopMotion(Page& page, trace::MotionId motion) {
  page.compositor.stop(motion);
}

constexpr std::array kNatives{
    bind<placeBox>("placeBox"),
    bind<dressBox>("dressBox"),
    bind<setChildren>("setChildren"),
    bind<setPieces>("setPieces"),
    bind<&Picture::describePage>("describePage"),
    bind<nodeAt>("nodeAt"),
    bind<paintAtOnce>("paintAtOnce"),
    bind<startMotion>("startMotion"),
    bind<stopMotion>("stopMotion"),
};

}  // namespace

std::span<const runtime::Native> pictureNatives() {
  return kNatives;
}

}  // namespace loopscope::hosts::browser
