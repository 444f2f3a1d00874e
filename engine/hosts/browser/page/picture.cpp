#include "hosts/browser/page/picture.h"

#include "loop/machine.h"

namespace loopscope::hosts::browser {

namespace {

// Far more than the panel can show. They bound the trace of a large page that changes in every frame.
constexpr std::uint32_t kMostNodes = 400;
constexpr std::uint32_t kDeepest = 40;

}  // namespace

void Picture::describe(const trace::PageNode& node, std::vector<trace::NodeId> children) {
  if (node.id >= entries_.size()) entries_.resize(node.id + 1);
  entries_[node.id] = {node, std::move(children)};
}

trace::PaintId Picture::paint() {
  if (refresh_) refresh_();
  trace::Trace& trace = machine_->trace();
  trace::Slice paint{.first = static_cast<std::uint32_t>(trace.pageNodes.rows.size())};
  if (root_ != 0 && root_ < entries_.size()) paintSubtree(entries_[root_], 0, "body", paint);
  return trace.paints.add(paint);
}

void Picture::paintSubtree(const Entry& entry, std::uint32_t depth, const std::string& place,
                           trace::Slice& paint) {
  trace::Trace& trace = machine_->trace();
  if (paint.count == kMostNodes || depth > kDeepest) {
    trace.pageNodes.rows[paint.first].set(trace::PageFlag::CutShort);
    return;
  }
  trace::PageNode node = entry.node;
  node.depth = depth;
  if (node.tag != 0 && node.selector == 0) node.selector = machine_->intern(place);
  trace.pageNodes.add(node);
  ++paint.count;

  const std::string selector(trace.text(node.selector));
  std::uint32_t elements = 0;
  for (const trace::NodeId id : entry.children) {
    if (id >= entries_.size() || trace.pageNodes[paint.first].has(trace::PageFlag::CutShort)) break;
    const Entry& child = entries_[id];
    elements += child.node.tag != 0 ? 1 : 0;
    if (child.node.has(trace::PageFlag::NotDisplayed)) continue;
    const std::string childPlace = child.node.tag == 0
                                       ? ""
                                       : selector + ">" + std::string(trace.text(child.node.tag)) +
                                             ":nth-child(" + std::to_string(elements) + ")";
    paintSubtree(child, depth + 1, childPlace, paint);
  }
}

}  // namespace loopscope::hosts::browser
