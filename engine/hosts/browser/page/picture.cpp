#include "hosts/browser/page/picture.h"

#include "base/text.h"
#include "loop/machine.h"
#include "trace/placing.h"

namespace loopscope::hosts::browser {

using trace::PageBox;

namespace {

// They bound the trace of a large page that changes in every frame. What is in sight is never left out.
constexpr std::size_t kMostBoxes = 600;
constexpr std::uint32_t kDeepestBox = 100;

std::vector<trace::PlacedBox> placed(const trace::Trace& trace, const std::vector<PageBox>& boxes,
                                     double time) {
  std::vector<const PageBox*> pointers;
  pointers.reserve(boxes.size());
  for (const PageBox& box : boxes) pointers.push_back(&box);
  return trace::placeBoxes(trace, pointers, time);
}

// The first boxes, those in sight, and their ancestors.
std::vector<bool> chooseBoxes(const trace::Trace& trace, const std::vector<PageBox>& boxes, double time) {
  std::vector<bool> isKept(boxes.size(), true);
  if (boxes.size() <= kMostBoxes) return isKept;
  for (const trace::PlacedBox& one : placed(trace, boxes, time)) {
    const auto index = static_cast<std::size_t>(one.box - boxes.data());
    isKept[index] = index < kMostBoxes || one.isInSight();
  }
  std::uint32_t keptDepth = 0;
  for (std::size_t index = boxes.size(); index-- > 0;) {
    if (boxes[index].depth < keptDepth) isKept[index] = true;
    if (isKept[index]) keptDepth = boxes[index].depth;
  }
  return isKept;
}

}  // namespace

Picture::Entry& Picture::entry(trace::NodeId id) {
  if (id >= entries_.size()) entries_.resize(id + 1);
  entries_[id].box.id = id;
  return entries_[id];
}

void Picture::describePage(trace::NodeId window, std::string_view notLaidOut, bool isCutShort) {
  window_ = window;
  page_ = {.boxes = {}, .notLaidOut = machine_->intern(notLaidOut), .isCutShort = isCutShort ? 1U : 0U};
}

trace::TextId Picture::selectorOf(const Child& child, trace::TextId parent) const {
  const PageBox& box = entries_[child.id].box;
  if (box.selector != 0) return box.selector;
  if (child.number == 0) return parent;
  const trace::Trace& trace = machine_->trace();
  return machine_->intern(
      text::concat(trace.text(parent), '>', trace.text(box.tag), ":nth-child(", child.number, ')'));
}

void Picture::list(const Entry& entry, std::uint32_t depth, trace::TextId selector,
                   std::vector<PageBox>& boxes) const {
  PageBox box = entry.box;
  box.depth = depth;
  box.selector = selector;
  const bool isText = box.kind == trace::BoxKind::Text;
  if (!isText) boxes.push_back(box);
  if (!isText) {
    // What is done to the whole has been done to the box that holds the pieces.
    box = {.id = box.id,
           .container = box.id,
           .depth = depth + 1,
           .fill = box.fill,
           .borders = box.borders,
           .borderColors = box.borderColors,
           .radius = box.radius,
           .selector = selector};
    for (const trace::BoxFlag flag : {trace::BoxFlag::Invisible, trace::BoxFlag::Untouchable}) {
      if (entry.box.has(flag)) box.set(flag);
    }
  }
  for (const Piece& piece : entry.pieces) {
    box.area = piece.area;
    box.text = piece.text;
    boxes.push_back(box);
  }
  for (const Child& child : entry.children) {
    if (child.id < entries_.size() && depth < kDeepestBox)
      list(entries_[child.id], depth + 1, selectorOf(child, selector), boxes);
  }
}

std::vector<PageBox> Picture::listBoxes() const {
  std::vector<PageBox> boxes;
  if (window_ != 0 && window_ < entries_.size()) list(entries_[window_], 0, 0, boxes);
  return boxes;
}

trace::PaintId Picture::paint() {
  trace::Trace& trace = machine_->trace();
  const std::vector<PageBox> boxes = listBoxes();
  const std::vector<bool> isKept = chooseBoxes(trace, boxes, machine_->mainThread().now());
  trace::Paint paint = page_;
  paint.boxes.first = static_cast<std::uint32_t>(trace.paintedBoxes.rows.size());
  for (std::size_t index = 0, turn = 0; index < boxes.size(); ++index) {
    const PageBox& box = boxes[index];
    turn = index > 0 && boxes[index - 1].id == box.id ? turn + 1 : 0;
    if (!isKept[index]) {
      paint.isCutShort = 1;
      continue;
    }
    std::vector<std::uint32_t>& rows = entries_[box.id].rows;
    if (rows.size() <= turn) rows.resize(turn + 1);
    if (trace.boxes[rows[turn]] != box) rows[turn] = trace.boxes.add(box);
    trace.paintedBoxes.add(rows[turn]);
    ++paint.boxes.count;
  }
  return trace.paints.add(paint);
}

trace::NodeId Picture::nodeAt(double x, double y, double time) const {
  const std::vector<PageBox> boxes = listBoxes();
  const std::vector<trace::PlacedBox> all = placed(machine_->trace(), boxes, time);
  const trace::PlacedBox* hit = trace::boxAt(all, static_cast<float>(x), static_cast<float>(y));
  return hit == nullptr ? 0 : hit->box->id;
}

}  // namespace loopscope::hosts::browser
