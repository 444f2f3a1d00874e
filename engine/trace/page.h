// What a trace holds of a page: the boxes of each paint, what the compositor moves, and how quickly each
// input was answered. Lengths are CSS pixels.
#pragma once

#include <array>
#include <cstdint>

#include "trace/events.h"
#include "trace/slice.h"

namespace loopscope::trace {

using Rgba = std::uint32_t;  // 0xRRGGBBAA

struct Area {
  float x = 0;
  float y = 0;
  float width = 0;
  float height = 0;

  bool operator==(const Area&) const = default;
};

// The six numbers of CSS's matrix().
struct Matrix {
  float a = 1;
  float b = 0;
  float c = 0;
  float d = 1;
  float x = 0;
  float y = 0;

  bool isShift() const { return a == 1 && b == 0 && c == 0 && d == 1; }
  bool operator==(const Matrix&) const = default;
};

// From Button on, it is drawn by the browser and not by its children. @scripts
enum class BoxKind : std::uint8_t {
  Plain,
  Text,  // One line's share of a text node, or a list's marker.
  Option,
  Button,
  Field,
  TextArea,
  List,
  Checkbox,
  Radio,
  Slider,
  Bar,
  Image,
};

// @scripts
enum class BoxFlag : std::uint8_t {
  Checked,
  Disabled,
  Focused,
  Placeholder,  // The text is a hint, not a value.
  Invisible,
  Untouchable,  // The pointer goes through it.
  Clips,
  Scrolls,   // The user can scroll it.
  Layered,   // It is painted by its `order`, and not where it stands in the tree.
  Isolates,  // A stacking context.
  OwnLine,   // It breaks the text before and after it.
  Cell,
  Bold,
  Code,
  Underlined,
  Struck,
  Dashed,
};

// A row of Trace::boxes. The boxes of a paint are in document order, and the first is the window. An inline
// element is an empty box, followed by one with the same id for each of its lines.
struct PageBox {
  NodeId id = 0;
  NodeId container = 0;  // The box that it is placed in, and that scrolls and clips it.
  std::uint32_t depth = 0;
  Area area;         // The border box, from the container's corner.
  Area scroll;       // How far it has scrolled, and the size of all that it scrolls through.
  Matrix transform;  // From its own corner.
  std::int32_t order = 0;
  float opacity = 1;
  Rgba fill = 0;
  MotionId moving = 0;  // What the compositor does to the transform, the opacity and the fill.
  MotionId fading = 0;
  MotionId tinting = 0;
  std::array<float, 4> borders{};  // Clockwise from the top.
  std::array<Rgba, 4> borderColors{};
  float radius = 0;
  Rgba ink = 0;
  float fontSize = 0;
  TextId tag = 0;       // 0 for text, and for a box that no element made.
  TextId type = 0;      // An input's.
  TextId text = 0;      // Or a control's value. For a slider or a bar, how full it is, from 0 to 1.
  TextId selector = 0;  // Finds its element again, for recording input.
  std::uint32_t flags = 0;
  BoxKind kind = BoxKind::Plain;
  std::array<std::uint8_t, 3> padding{};

  bool has(BoxFlag flag) const { return (flags & (1U << static_cast<unsigned>(flag))) != 0; }
  void set(BoxFlag flag) { flags |= 1U << static_cast<unsigned>(flag); }
  bool isControl() const { return kind >= BoxKind::Button; }
  bool operator==(const PageBox&) const = default;
};

struct Paint {
  Slice boxes;                   // Of Trace::paintedBoxes. Paints share the rows that have not changed.
  TextId notLaidOut = 0;         // The first thing that the layout had to ignore: "float: left".
  std::uint32_t isCutShort = 0;  // The page has more boxes, out of sight.
};

struct Pose {
  Matrix transform;
  float opacity = 1;
  Rgba fill = 0;
};

// An animation that the compositor runs, so that it goes on whatever the main thread does.
struct Motion {
  double start = 0;
  double period = 0;  // The poses are spread evenly over it.
  Slice poses;
  TextId label = 0;  // "div#spinner transform"
  std::uint32_t repeats = 0;
};

// One press, click or key, from the user's act to the frame that answers it.
// https://w3c.github.io/event-timing/
struct Interaction {
  double given = 0;
  double started = 0;
  double finished = 0;  // With its microtasks.
  double shown = 0;     // The same, if it asked for no frame.
  JobId job = 0;
  std::uint32_t padding = 0;

  double inputDelay() const { return started - given; }
  double processing() const { return finished - started; }
  double paintDelay() const { return shown - finished; }
  double total() const { return shown - given; }
};

// What a page has a use for, beside clicks. The page panel sends nothing else. @scripts
enum class Interest : std::uint8_t { Hover, Presses, Keys, Wheel, Messages };

}  // namespace loopscope::trace
