// What the page looks like. The layout describes only the boxes that have changed, and each paint lists the
// whole tree in the trace.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "loop/thread.h"

namespace loopscope::hosts::browser {

class Picture {
 public:
  // One line's share of a text or of an inline element.
  struct Piece {
    trace::Area area;
    trace::TextId text = 0;
  };

  struct Child {
    trace::NodeId id = 0;
    std::uint32_t number = 0;  // For :nth-child(), or 0 if it is no element.
  };

  struct Entry {
    trace::PageBox box;  // Its depth is ignored. Without a selector, it gets one from its place in the tree.
    std::vector<Child> children;
    std::vector<Piece> pieces;
    std::vector<std::uint32_t> rows;  // Of Trace::boxes, as it was last painted.
  };

  explicit Picture(loop::Machine& machine) : machine_(&machine) {}

  Entry& entry(trace::NodeId id);
  void describePage(trace::NodeId window, std::string_view notLaidOut, bool isCutShort);

  trace::PaintId paint();

  // The element or text under that point of the window, or 0.
  trace::NodeId nodeAt(double x, double y, double time) const;

 private:
  std::vector<trace::PageBox> listBoxes() const;
  void list(const Entry& entry, std::uint32_t depth, trace::TextId selector,
            std::vector<trace::PageBox>& boxes) const;
  trace::TextId selectorOf(const Child& child, trace::TextId parent) const;

  loop::Machine* machine_;
  std::vector<Entry> entries_;  // By id.
  trace::NodeId window_ = 0;
  trace::Paint page_;
};

}  // namespace loopscope::hosts::browser
