// What the page looks like. The DOM describes only the nodes that have changed, and each paint copies the
// whole tree into the trace.
#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "loop/thread.h"

namespace loopscope::hosts::browser {

class Picture {
 public:
  explicit Picture(loop::Machine& machine) : machine_(&machine) {}

  // `refresh` brings the descriptions up to date, before each paint.
  void setRefresher(loop::Action refresh) { refresh_ = std::move(refresh); }

  // Its depth is ignored. Without a selector, it gets one from its place in the tree.
  void describe(const trace::PageNode& node, std::vector<trace::NodeId> children);
  void setRoot(trace::NodeId root) { root_ = root; }

  trace::PaintId paint();

 private:
  struct Entry {
    trace::PageNode node;
    std::vector<trace::NodeId> children;
  };

  void paintSubtree(const Entry& entry, std::uint32_t depth, const std::string& place, trace::Slice& paint);

  loop::Machine* machine_;
  loop::Action refresh_;
  std::vector<Entry> entries_;  // By id.
  trace::NodeId root_ = 0;
};

}  // namespace loopscope::hosts::browser
