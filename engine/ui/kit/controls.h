// Everything on the stage that a click, a tap or a key can use. The arrow keys go through them in order.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "ui/kit/view.h"

namespace loopscope::ui {

enum class ControlKind : std::uint8_t {
  Fill,
  Card,
  Variable,
  Value,
  Fold,
  Detail,
  Tab,
  Divider,
  Button,
  Glossary
};

struct ControlId {
  ControlKind kind = ControlKind::Card;
  Panel panel = Panel::Stack;
  std::uint64_t number = 0;

  bool operator==(const ControlId&) const = default;
};

struct Control {
  ControlId id;
  Rect area;
};

struct ControlUse {
  bool isUsed = false;
  bool isPointedAt = false;  // By the mouse, or else by the latest key or tap.
  bool hasKeys = false;
};

class Controls {
 public:
  // Input goes to the controls of the frame before, which are those that the learner saw.
  void beginFrame(const Input& input, bool takesKeys);
  ControlUse add(Scene& scene, ControlId id, Rect area);
  void endFrame(Scene& scene);

  // Something is drawn over that area, so the pointer cannot reach there what has been added so far.
  void cover(Rect area);
  // Hands the keys on, to a control that is there by the end of this frame.
  void giveKeys(ControlId id) { focus_ = id; }

  // A tap points at something only until the picture changes.
  void forgetTap();

  const std::vector<Control>& all() const { return controls_; }

 private:
  std::span<const Control> reachableAt(Point point) const;
  std::optional<ControlId> innermostAt(Point point) const;
  void moveFocus(int by);

  std::vector<Control> controls_;
  Rect cover_;
  std::size_t coveredCount_ = 0;
  std::optional<ControlId> hovered_;
  std::optional<ControlId> used_;
  std::optional<ControlId> tapped_;
  std::optional<ControlId> focus_;
};

}  // namespace loopscope::ui
