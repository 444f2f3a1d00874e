// The simulated page's text, and an event's way through its tree.
#include <algorithm>
#include <utility>

#include "base/text.h"
#include "teach/words/page_words.h"
#include "trace/placing.h"
#include "ui/text_view/sections.h"

namespace loopscope::ui {
namespace {

using trace::BoxFlag;
using trace::BoxKind;
using trace::EventKind;

std::string percentage(double share) {
  return text::fixed(100 * std::clamp(share, 0.0, 1.0), 0) + "%";
}

// Reads a paint as lines: one for each block of text, and one for each control.
class PageReader {
 public:
  explicit PageReader(const TextScene& scene)
      : scene_(scene), trace_(scene.trace()), boxes_(trace::boxesOf(trace_, scene.state().painted)) {}

  std::vector<TextItem> read() {
    while (next_ < boxes_.size()) readBox();
    endLine();
    if (trace_.paints[scene_.state().painted].isCutShort != 0)
      lines_.push_back({.text = scene_.say("text.page.cutShort")});
    return std::move(lines_);
  }

 private:
  void readBox() {
    const trace::PageBox& box = *boxes_[next_++];
    if (box.kind == BoxKind::Text && !box.has(BoxFlag::Invisible)) append(trace_.text(box.text));
    const bool breaks = box.isControl() || box.has(BoxFlag::OwnLine);
    if (breaks) endLine();
    if (box.has(BoxFlag::Cell) && !text::trim(line_).empty()) append(" | ");

    const std::size_t firstLine = lines_.size();
    while (next_ < boxes_.size() && boxes_[next_]->depth > box.depth) readBox();
    if (breaks) endLine();
    if (!box.isControl()) return;

    std::string label(trace_.text(box.text));
    for (std::size_t line = firstLine; line < lines_.size(); ++line) label += " " + lines_[line].text;
    if (box.kind == BoxKind::Bar || box.kind == BoxKind::Slider)
      label = percentage(text::parseNumber(label).value_or(0));
    lines_.resize(firstLine);
    if (!box.has(BoxFlag::Invisible)) lines_.push_back(controlItem(box, text::trim(label)));
  }

  TextItem controlItem(const trace::PageBox& box, std::string_view label) const {
    const bool isTick = box.kind == BoxKind::Checkbox || box.kind == BoxKind::Radio;
    std::string words = scene_.say(text::concat("text.control.", enums::name(box.kind)));
    if (!isTick && !label.empty()) {
      const auto* key = box.has(BoxFlag::Placeholder) ? "text.control.hint" : "text.control.value";
      words = scene_.say(key, {{"control", teach::Translated{words}}, {"text", label}});
    }
    if (isTick)
      words = dotted(words, scene_.say(box.has(BoxFlag::Checked) ? "text.checked" : "text.unchecked"));
    if (box.has(BoxFlag::Disabled)) words = dotted(words, scene_.say("text.disabled"));
    if (box.has(BoxFlag::Focused)) words = dotted(words, scene_.say("text.focused"));
    const std::string_view selector = trace_.text(box.selector);
    const bool isById = selector.starts_with('#') && selector.find('>') == std::string_view::npos;
    return {.name = std::string(isById ? selector : ""), .text = std::move(words)};
  }

  void append(std::string_view text) {
    for (const char byte : text) {
      const bool isSpace = byte == ' ' || byte == '\n' || byte == '\t' || byte == '\r';
      if (byte == '\n') endLine();
      if (!isSpace || !line_.ends_with(' ')) line_ += isSpace ? ' ' : byte;
    }
  }

  void endLine() {
    if (!text::trim(line_).empty()) lines_.push_back({.text = std::string(text::trim(line_))});
    line_.clear();
  }

  const TextScene& scene_;
  const trace::Trace& trace_;
  std::vector<const trace::PageBox*> boxes_;
  std::size_t next_ = 0;
  std::string line_;
  std::vector<TextItem> lines_;
};

// What has happened in the innermost dispatch so far, the latest first, without that of those within it.
std::vector<trace::Event> eventsOfDispatch(const TextScene& scene) {
  std::vector<trace::Event> events;
  int nested = 0;
  for (std::size_t after = scene.trace().steps[scene.player.step()] + 1; after > 0 && nested >= 0; --after) {
    const trace::Event& event = scene.trace().events[after - 1];
    if (event.thread != 0) continue;
    nested += event.is(EventKind::DispatchEnd) ? 1 : event.is(EventKind::DispatchBegin) ? -1 : 0;
    if (nested == 0 && event.is(EventKind::DispatchVisit, EventKind::DispatchStop)) events.push_back(event);
  }
  return events;
}

}  // namespace

void addPage(TextScene& scene) {
  const trace::State& state = scene.state();
  const bool isFrozen = state.framesDroppedSincePaint > 0 && !state.threads[0].running.empty();
  const std::vector<TextItem> lines = PageReader(scene).read();
  std::string note = state.painted == 0 ? scene.say("ui.page.blank")
                     : lines.empty()    ? scene.say("text.page.noText")
                                        : "";
  if (isFrozen) note = dotted(note, scene.say("ui.page.frozen"));
  if (state.unpaintedChanges > 0)
    note = dotted(note, scene.say("ui.page.pending", {{"count", state.unpaintedChanges}}));
  if (state.framesDropped > 0)
    note = dotted(note, scene.say("ui.page.dropped", {{"count", state.framesDropped}}));
  const trace::Trace& trace = scene.trace();
  if (state.isTabHidden) note = dotted(note, scene.say("ui.page.hidden"));
  if (const trace::TextId what = trace.paints[state.painted].notLaidOut; what != 0)
    note = dotted(note, scene.say("ui.page.notLaidOut", {scene.words.message("what", trace.text(what))}));
  if (!state.motions.empty()) {
    const std::string_view first = trace.text(trace.motions[*state.motions.begin()].label);
    note = dotted(note, scene.say("text.page.motions", {{"count", state.motions.size()}, {"what", first}}));
  }
  if (state.lastInteraction != 0) {
    note = dotted(note, teach::describeInteraction(trace, trace.interactions[state.lastInteraction],
                                                   "ui.page.answer", scene.words));
  }
  scene.add({.id = "page", .title = scene.say("ui.page.title"), .note = note}, lines);
}

void addDispatch(TextScene& scene) {
  const trace::Trace& trace = scene.trace();
  const std::vector<trace::DispatchState>& active = scene.state().threads[0].dispatches;
  TextSection section{
      .id = "dispatch", .title = scene.say("ui.dispatch.title"), .note = scene.say("ui.dispatch.empty")};
  if (active.empty()) return scene.add(std::move(section), {});

  const trace::DispatchState& here = active.back();
  const trace::Dispatch& dispatch = trace.dispatches[here.dispatch];
  const std::vector<trace::Event> events = eventsOfDispatch(scene);
  const bool isStopped = std::ranges::any_of(events, [](const trace::Event& event) {
    return event.stopKind() == trace::StopKind::StopPropagation ||
           event.stopKind() == trace::StopKind::StopImmediatePropagation;
  });
  const auto phaseOf = [&](trace::DispatchPhase phase) {
    return scene.say(text::concat("text.event.", enums::name(phase)));
  };
  const std::string_view type = trace.text(dispatch.type);
  section.note = isStopped ? scene.say("ui.dispatch.stopped", {{"type", type}}) : std::string(type);
  scene.add(std::move(section), dispatch.path.count, [&](std::size_t index) {
    TextItem node{.name = std::string(trace.text(trace.pathEntries[dispatch.path.first + index].label)),
                  .isCurrent = !events.empty() && index == here.pathIndex};
    if (node.isCurrent) node.text = dotted(scene.say("text.event.here"), phaseOf(here.phase));
    for (auto visit = events.rbegin(); visit != events.rend(); ++visit) {
      if (visit->job() == 0 || visit->pathIndex() != index) continue;
      node.parts.push_back({.name = scene.queuedItem(visit->job()).name,
                            .text = dotted(scene.say("text.event.called"), phaseOf(visit->dispatchPhase()))});
    }
    return node;
  });
}

}  // namespace loopscope::ui
