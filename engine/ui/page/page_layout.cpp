#include "ui/page/page_layout.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "base/text.h"
#include "ui/page/controls.h"

namespace loopscope::ui {
namespace {

constexpr std::uint32_t kDeepest = 64;  // The engine paints nothing so deep, but a trace may be damaged.

// The boxes from `first` up to the next item's, which move together.
struct Item {
  std::size_t first = 0;
  Point size;
};

// The content of one element, as it is filled from the top.
struct Flow {
  float width = 0;
  Align align = Align::Left;
  float gap = 0;
  bool spreads = false;
  bool wraps = true;
  bool shrinks = false;  // The element will be only as wide as its content.
  float cellWidth = 0;   // Set in a table's row.
  bool isFlexRow = false;

  std::vector<Item> line{};
  float lineWidth = 0;
  bool owesSpace = false;
  float margin = 0;  // Below the last block. It overlaps the next one's.
  Point used{};
  int listItems = 0;
  std::vector<std::size_t> positioned{};  // Nodes that are placed once the element has its size.
};

class Layouter {
 public:
  Layouter(const trace::Trace& trace, std::span<const trace::PageNode> nodes, const MeasureText& measure)
      : trace_(trace), nodes_(nodes), measure_(measure) {}

  PagePicture run(float width) {
    Flow page{.width = width};
    addNode(0, nodes_[0], TextStyle{}, page);
    endLine(page, boxes_.size());
    return {std::move(boxes_), page.used.y + page.margin};
  }

 private:
  std::vector<std::size_t> childrenOf(std::size_t index) const {
    std::vector<std::size_t> children;
    const std::uint32_t depth = nodes_[index].depth;
    for (std::size_t i = index + 1; i < nodes_.size() && nodes_[i].depth > depth && depth < kDeepest; ++i) {
      if (nodes_[i].depth == depth + 1) children.push_back(i);
    }
    return children;
  }

  void move(std::size_t first, std::size_t end, Point by) {
    for (std::size_t i = first; i < end; ++i) {
      boxes_[i].area.x += by.x;
      boxes_[i].area.y += by.y;
    }
  }

  // `end` is the first box that is not on the line.
  void endLine(Flow& flow, std::size_t end) {
    flow.owesSpace = false;
    if (flow.line.empty()) return;
    float height = 0;
    for (const Item& item : flow.line) height = std::max(height, item.size.y);
    const float slack = flow.shrinks ? 0 : std::max(flow.width - flow.lineWidth, 0.0F);
    const float spread =
        flow.spreads ? slack / static_cast<float>(std::max<std::size_t>(flow.line.size(), 2) - 1) : 0;
    float x = flow.align == Align::Left ? 0 : flow.align == Align::Centre ? slack / 2 : slack;
    flow.used.y += std::exchange(flow.margin, 0);
    for (std::size_t i = 0; i < flow.line.size(); ++i) {
      const Item& item = flow.line[i];
      move(item.first, i + 1 < flow.line.size() ? flow.line[i + 1].first : end,
           {x, flow.used.y + (height - item.size.y) / 2});
      x += item.size.x + flow.gap + spread;
    }
    flow.used = {std::max(flow.used.x, flow.lineWidth), flow.used.y + height};
    flow.margin = flow.gap;
    flow.line.clear();
    flow.lineWidth = 0;
  }

  void addToLine(Flow& flow, Item item, Font font) {
    float space = flow.owesSpace && !flow.line.empty() && !flow.isFlexRow ? measure_(" ", font) : 0;
    if (flow.wraps && flow.lineWidth + flow.gap + space + item.size.x > flow.width + 0.5F) {
      endLine(flow, item.first);
      space = 0;
    }
    if (!flow.line.empty()) flow.line.back().size.x += space;
    flow.lineWidth += (flow.line.empty() ? 0 : flow.gap) + space + item.size.x;
    flow.line.push_back(item);
    flow.owesSpace = false;
  }

  // Words that stay on one line share a box, so that right-to-left text keeps its order.
  void addWord(std::string_view word, const trace::PageNode& parent, const TextStyle& style, Flow& flow,
               bool followsWord) {
    if (followsWord) {
      PageBox& last = boxes_.back();
      const std::string joined = text::concat(last.text, flow.owesSpace ? " " : "", word);
      const float growth = measure_(joined, style.font) - last.area.width;
      if (flow.lineWidth + growth <= flow.width + 0.5F || !flow.wraps) {
        last.text = joined;
        last.area.width += growth;
        flow.line.back().size.x += growth;
        flow.lineWidth += growth;
        flow.owesSpace = false;
        return;
      }
    }
    const Point size{measure_(word, style.font), style.lineHeight()};
    boxes_.push_back({.area = {0, 0, size.x, size.y},
                      .element = &parent,
                      .style = style,
                      .text = std::string(word),
                      .isText = true});
    addToLine(flow, {boxes_.size() - 1, size}, style.font);
  }

  void addText(std::string_view data, const trace::PageNode& parent, const TextStyle& style, Flow& flow) {
    if (style.keepsSpaces) {
      const auto lines = text::split(data, '\n');
      for (std::size_t i = 0; i < lines.size(); ++i) {
        if (i > 0) endLine(flow, boxes_.size());
        if (i + 1 < lines.size() || !lines[i].empty()) addWord(lines[i], parent, style, flow, false);
      }
      return;
    }
    for (bool followsWord = false; !data.empty();) {
      std::size_t length = std::min(data.find_first_of(" \t\r\n"), data.size());
      // Chinese has no spaces, and may break after any character.
      if (std::size_t next = 0; length > 0 && text::nextCodePoint(data, next) >= 0x2E80) length = next;
      if (length == 0) {
        flow.owesSpace = true;
      } else {
        addWord(data.substr(0, length), parent, style, flow, std::exchange(followsWord, true));
      }
      data.remove_prefix(std::max<std::size_t>(length, 1));
    }
  }

  void addNode(std::size_t index, const trace::PageNode& parent, const TextStyle& inherited, Flow& flow) {
    const trace::PageNode& node = nodes_[index];
    if (node.tag == 0) return addText(trace_.text(node.text), parent, inherited, flow);
    const PageStyle style(trace_.text(node.style), inherited);
    const std::string_view display = style["display"];

    if (trace_.text(node.tag) == "br") {
      if (flow.line.empty()) flow.used.y += inherited.lineHeight();
      endLine(flow, boxes_.size());
    } else if (style["position"] == "absolute" || style["position"] == "fixed") {
      flow.positioned.push_back(index);
    } else if (display == "inline" && !flow.isFlexRow && !controlOf(trace_, node)) {
      addInline(index, style, flow);
    } else if (flow.isFlexRow || display.starts_with("inline")) {
      const std::size_t first = boxes_.size();
      const Point size = addBox(index, style, flow, flow.cellWidth == 0);
      addToLine(flow, {first, size}, inherited.font);
    } else {
      addBlock(index, style, flow);
    }
  }

  void addInline(std::size_t index, const PageStyle& style, Flow& flow) {
    const std::size_t first = boxes_.size();
    for (const std::size_t child : childrenOf(index)) addNode(child, nodes_[index], style.text(), flow);
    for (std::size_t i = first; i < boxes_.size(); ++i) {
      Color& fill = boxes_[i].look.fill;
      if (boxes_[i].isText && fill.alpha == 0) fill = style.color("background-color").value_or(fill);
    }
  }

  void addBlock(std::size_t index, const PageStyle& style, Flow& flow) {
    const std::size_t first = boxes_.size();
    endLine(flow, first);
    const Sides margin = style.sides("margin", flow.width);
    const Point size = addBox(index, style, flow, flow.shrinks);
    const float top = flow.used.y + std::max(flow.margin, margin.top) - margin.top;
    const bool isCentred = style["margin-left"] == "auto" && !flow.shrinks;
    move(first, boxes_.size(), {isCentred ? std::max(flow.width - size.x, 0.0F) / 2 : 0, top});
    flow.used = {std::max(flow.used.x, size.x), top + size.y - margin.bottom};
    flow.margin = std::max(margin.bottom, flow.gap);
    if (style["display"] == "list-item") addMarker(boxes_[first], ++flow.listItems);
  }

  void addMarker(PageBox item, int number) {
    if (item.style.listStyle == "none") return;
    std::string marker = item.style.listStyle == "decimal" ? text::concat(number, ".") : "•";
    const float width = measure_(marker, item.style.font);
    boxes_.push_back({.area = {item.area.x - width - 6, item.area.y, width, item.style.lineHeight()},
                      .element = item.element,
                      .style = item.style,
                      .text = std::move(marker),
                      .isText = true});
  }

  Flow flowFor(std::size_t index, const PageStyle& style, float width, bool shrinks) const {
    Flow flow{.width = width, .align = style.text().align, .shrinks = shrinks};
    if (style["display"] == "table-row") {
      const auto cells = childrenOf(index);
      const auto count =
          std::count_if(cells.begin(), cells.end(), [&](auto i) { return nodes_[i].tag != 0; });
      flow.cellWidth = width / std::max(static_cast<float>(count), 1.0F);
      flow.isFlexRow = true;
    } else if (style["display"].ends_with("flex")) {
      const std::string_view justify = style["justify-content"];
      flow.gap = style.length("gap", width).value_or(0);
      flow.isFlexRow = !style["flex-direction"].starts_with("column");
      flow.wraps = !flow.isFlexRow || style["flex-wrap"] == "wrap";
      flow.spreads = justify.starts_with("space");
      flow.align = justify == "center"        ? Align::Centre
                   : justify.ends_with("end") ? Align::Right
                                              : Align::Left;
    }
    return flow;
  }

  // Adds an element and its content with the corner of its margin at (0, 0). Returns its size with margins.
  Point addBox(std::size_t index, const PageStyle& style, const Flow& outer, bool shrinks) {
    const trace::PageNode& node = nodes_[index];
    const std::optional<FormControl> control = controlOf(trace_, node);
    const float whole = outer.cellWidth > 0 ? outer.cellWidth : outer.width;
    const Sides margin = style.sides("margin", whole);
    const std::size_t first = boxes_.size();
    boxes_.push_back({.element = &node, .style = style.text(), .look = lookOf(style, control)});

    Sides edge =
        control && style["padding-top"].empty() ? paddingOf(*control) : style.sides("padding", whole);
    for (float* side : {&edge.top, &edge.right, &edge.bottom, &edge.left}) {
      *side += boxes_[first].look.borderWidth;
    }
    const bool countsEdge = style["box-sizing"] == "border-box" || control == FormControl::Button;
    const auto given = [&](std::string_view name, float of, float edges) -> std::optional<float> {
      const std::optional<float> length = style.length(name, of);
      return length ? std::optional(std::max(*length - (countsEdge ? edges : 0), 0.0F)) : length;
    };
    const std::optional<float> width = given("width", whole, edge.across());
    const float room = std::min(width.value_or(std::max(whole - margin.across() - edge.across(), 0.0F)),
                                given("max-width", whole, edge.across()).value_or(1e6F));

    Flow flow = flowFor(index, style, room, (shrinks || control) && !width);
    if (control && !hasContent(trace_, node)) {
      flow.used = sizeOf(*control, measure_(trace_.text(node.text), style.text().font), style.text());
    } else {
      for (const std::size_t child : childrenOf(index)) addNode(child, node, style.text(), flow);
      endLine(flow, boxes_.size());
    }
    const float contentHeight = flow.used.y + (flow.gap > 0 ? 0 : flow.margin);
    const Point content{
        std::max(flow.shrinks ? flow.used.x : room, given("min-width", whole, edge.across()).value_or(0)),
        std::max(given("height", contentHeight, edge.down()).value_or(contentHeight),
                 given("min-height", 0, edge.down()).value_or(0))};
    const bool centres =
        control == FormControl::Button || (flow.isFlexRow && style["align-items"] == "center");
    move(first + 1, boxes_.size(), {edge.left, edge.top + (centres ? (content.y - contentHeight) / 2 : 0)});

    const Point size{content.x + edge.across(), content.y + edge.down()};
    boxes_[first].area = {0, 0, size.x, size.y};
    if (const auto radius = style.length("border-radius", size.x)) boxes_[first].look.radius = *radius;
    for (const std::size_t child : flow.positioned) {
      addPositioned(child, style.text(), index == 0 ? Point{size.x, kViewport.y} : size);
    }

    Transform transform = style.transform(size);
    if (style["position"] == "relative") transform.shift = transform.shift + offsetOf(style, {whole, 0}, {});
    boxes_[first].turns = transform.turns;
    move(first, boxes_.size(), transform.shift + Point{margin.left, margin.top});
    return size + Point{margin.across(), margin.down()};
  }

  // `slack` is the room beside the box, which `right` and `bottom` count from.
  static Point offsetOf(const PageStyle& style, Point whole, Point slack) {
    const auto along = [&](const char* near, const char* far, float length, float room) {
      const std::optional<float> fromFar = style.length(far, length);
      return style.length(near, length).value_or(fromFar ? room - *fromFar : 0);
    };
    return {along("left", "right", whole.x, slack.x), along("top", "bottom", whole.y, slack.y)};
  }

  // It is placed within its parent, whether or not that is positioned.
  void addPositioned(std::size_t index, const TextStyle& inherited, Point parent) {
    const PageStyle style(trace_.text(nodes_[index].style), inherited);
    const std::size_t first = boxes_.size();
    const Point size = addBox(index, style, Flow{.width = parent.x}, true);
    move(first, boxes_.size(), offsetOf(style, parent, parent - size));
  }

  const trace::Trace& trace_;
  std::span<const trace::PageNode> nodes_;
  const MeasureText& measure_;
  std::vector<PageBox> boxes_;
};

}  // namespace

const PageBox* PagePicture::boxAt(Point point) const {
  const auto found = std::find_if(boxes.rbegin(), boxes.rend(), [&](const PageBox& box) {
    return box.style.isVisible && box.area.contains(point);
  });
  return found == boxes.rend() ? nullptr : &*found;
}

PagePicture layOutPage(const trace::Trace& trace, trace::PaintId paint, float width,
                       const MeasureText& measure) {
  const std::span<const trace::PageNode> all = trace.pageNodes.rows;
  const trace::Slice slice = trace.paints[paint];
  if (slice.count == 0 || slice.first > all.size() || slice.count > all.size() - slice.first) return {};
  return Layouter(trace, all.subspan(slice.first, slice.count), measure).run(width);
}

}  // namespace loopscope::ui
