// An event's way down the tree and back up, with each listener that it meets.
#include <algorithm>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "base/text.h"
#include "ui/kit/card.h"
#include "ui/kit/controls.h"
#include "ui/kit/panel.h"
#include "ui/views/views.h"

namespace loopscope::ui {
namespace {

using trace::EventKind;

constexpr float kTallestRow = 26;
constexpr float kShortestRow = 17;
constexpr float kRailWidth = 16;
constexpr float kUsualWidth = 270;
constexpr std::size_t kRoutesMeasured = 20;

// One stop on the way: a node, or a listener on it.
struct Visit {
  std::size_t event = 0;
  std::uint32_t pathIndex = 0;
  trace::JobId listener = 0;
  bool isRising = false;
};

// A node of the path. Neighbours that have no listeners share a row.
struct Row {
  std::uint32_t first = 0;
  std::uint32_t last = 0;
  std::string label;

  bool has(const Visit& visit) const { return visit.pathIndex >= first && visit.pathIndex <= last; }
};

struct EventRoute {
  trace::DispatchId id = 0;
  std::vector<Visit> visits;
  std::vector<Row> rows;
  std::optional<std::size_t> stoppedAt;
};

std::vector<Row> rowsOf(const trace::Trace& trace, const EventRoute& route) {
  const trace::Slice path = trace.dispatches[route.id].path;
  std::vector<Row> rows;
  bool lastWasQuiet = false;
  for (std::uint32_t index = 0; index < path.count && path.first + index < trace.pathEntries.rows.size();
       ++index) {
    const std::string label(trace.text(trace.pathEntries[path.first + index].label));
    const bool isQuiet =
        index + 1 < path.count && std::none_of(route.visits.begin(), route.visits.end(), [&](auto& visit) {
          return visit.pathIndex == index && visit.listener != 0;
        });
    if (isQuiet && lastWasQuiet) {
      Row& row = rows.back();
      row.last = index;
      row.label = text::concat(trace.text(trace.pathEntries[path.first + row.first].label), "…", label);
    } else {
      rows.push_back({index, index, label});
    }
    lastWasQuiet = isQuiet;
  }
  return rows;
}

EventRoute routeFrom(const trace::Trace& trace, std::size_t begin) {
  EventRoute route{.id = trace.events[begin].dispatch()};
  bool isRising = false;
  int nested = 0;
  for (std::size_t at = begin + 1; at < trace.events.size() && nested >= 0; ++at) {
    const trace::Event& event = trace.events[at];
    if (event.thread != 0) continue;
    nested += event.kind == EventKind::DispatchBegin ? 1 : event.kind == EventKind::DispatchEnd ? -1 : 0;
    if (nested != 0) continue;
    if (event.stopKind() == trace::StopKind::StopPropagation ||
        event.stopKind() == trace::StopKind::StopImmediatePropagation) {
      route.stoppedAt = route.stoppedAt.value_or(at);
    }
    if (event.kind != EventKind::DispatchVisit) continue;
    // The target is visited twice: for its capturing listeners, and then for the others.
    isRising |=
        event.job() == 0 && !route.visits.empty() && event.pathIndex() <= route.visits.back().pathIndex;
    route.visits.push_back({at, event.pathIndex(), event.job(), isRising});
  }
  route.rows = rowsOf(trace, route);
  return route;
}

class DispatchView final : public View {
  void load(const trace::Trace& trace) override {
    route_ = {};
    beginnings_.clear();
    mostRows_ = 2;
    for (std::size_t at = 0; at < trace.events.size(); ++at) {
      if (trace.events[at].kind != EventKind::DispatchBegin) continue;
      beginnings_[trace.events[at].dispatch()] = at;
      if (beginnings_.size() <= kRoutesMeasured)
        mostRows_ = std::max(mostRows_, routeFrom(trace, at).rows.size());
    }
  }

  Need need(const Offer& offer) const override {
    return framed(offer, Framing::Box, [&](const Offer& inside) {
      const auto rows = static_cast<float>(mostRows_);
      return Need{.least = 2 * kShortestRow,
                  .enough = (std::min(rows, 6.0F) + 1) * kShortestRow,
                  .whole = (rows + 1) * kShortestRow,
                  .roomy = rows * kTallestRow + kShortestRow,
                  .lacksWidth = std::max(kUsualWidth - inside.width, 0.0F)};
    });
  }

  void draw(Scene& scene, Rect area) override {
    const trace::Trace& trace = scene.trace();
    const auto& active = scene.mainThread().dispatches;
    const trace::DispatchId id = active.empty() ? 0 : active.back().dispatch;
    if (id != 0 && id != route_.id) route_ = routeFrom(trace, beginnings_[id]);
    now_ = trace.steps[scene.player.step()];
    const bool isStopped = id != 0 && route_.stoppedAt && *route_.stoppedAt <= now_;

    const std::string type(trace.text(trace.dispatches[id].type));
    Rect inner = drawPanel(scene, area,
                           {.badge = isStopped ? scene.say("ui.dispatch.stopped", {{"type", type}}) : type,
                            .badgeHue = isStopped ? Hue::Danger : Hue::Input,
                            .isActive = id != 0});
    if (id == 0) return drawHint(scene, inner, scene.say("ui.dispatch.empty"));
    drawJourney(scene, inner);
  }

  void drawJourney(Scene& scene, Rect area) const {
    const auto& rows = route_.rows;
    const auto next = std::partition_point(route_.visits.begin(), route_.visits.end(),
                                           [&](const Visit& visit) { return visit.event <= now_; });
    const Visit here = next == route_.visits.begin() ? Visit{} : next[-1];
    const float nodeWidth = std::clamp(area.width * 0.32F, std::min(92.0F, area.width / 2), 170.0F);
    const float sideWidth = (area.width - nodeWidth) / 2;

    if (area.height + 0.5F >= kShortestRow * static_cast<float>(rows.size() + 1)) {
      Rect captions = area.cutTop(kShortestRow);
      for (const bool isRising : {false, true}) {
        scene.canvas.text(isRising ? captions.cutRight(sideWidth) : captions.cutLeft(sideWidth),
                          scene.say(isRising ? "ui.dispatch.bubble" : "ui.dispatch.capture"), kLabelFont,
                          here.isRising == isRising ? scene.theme()[Hue::Input].ink : scene.theme().muted,
                          isRising ? Align::Left : Align::Right);
      }
    }

    // A path that is too long for the panel scrolls with the event.
    const std::size_t count =
        std::min(rows.size(), static_cast<std::size_t>((area.height + 0.5F) / kShortestRow));
    const auto current = static_cast<std::size_t>(
        std::find_if(rows.begin(), rows.end(), [&](const Row& row) { return row.has(here); }) - rows.begin());
    const std::size_t first = std::min(current - std::min(current, count / 2), rows.size() - count);
    const float height =
        std::min(area.height / static_cast<float>(std::max<std::size_t>(count, 1)), kTallestRow);
    for (std::size_t i = first; i < first + count; ++i) {
      Rect line = area.cutTop(height);
      drawSide(scene, line.cutLeft(sideWidth), rows[i], here, false);
      drawSide(scene, line.cutRight(sideWidth), rows[i], here, true);
      drawNode(scene, line.inset(0, 1), rows[i], i == current);
    }
  }

  static void drawNode(Scene& scene, Rect area, const Row& row, bool isCurrent) {
    const Theme& theme = scene.theme();
    scene.canvas.box(area, {.fill = isCurrent ? theme[Hue::Input].fill : theme.sunken,
                            .border = isCurrent ? theme[Hue::Input].ink : theme.border,
                            .radius = 5,
                            .borderWidth = isCurrent ? 2.0F : 1.0F});
    scene.canvas.text(area.inset(4, 0), row.label, kSmallCodeFont, theme.text, Align::Centre);
  }

  // The rail on one side of a node, and beside it the listeners for that direction.
  void drawSide(Scene& scene, Rect area, const Row& row, const Visit& here, bool isRising) const {
    const Theme& theme = scene.theme();
    const Color ink = theme[Hue::Input].ink;
    std::vector<Visit> listeners;
    bool wasPassed = false;
    for (const Visit& visit : route_.visits) {
      if (!row.has(visit) || visit.isRising != isRising) continue;
      wasPassed |= visit.event <= now_;
      if (visit.listener != 0) listeners.push_back(visit);
    }

    const Rect rail = isRising ? area.cutLeft(kRailWidth) : area.cutRight(kRailWidth);
    const Point centre = rail.centre();
    scene.canvas.line({{centre.x, rail.y}, {centre.x, rail.bottom()}}, wasPassed ? ink : theme.border, 2);
    if (row.has(here) && here.isRising == isRising) {
      const float way = isRising ? -6 : 6;
      scene.canvas.polygon({centre + Point{-way, -way}, centre + Point{way, -way}, centre + Point{0, way}},
                           ink);
    }
    if (listeners.empty()) return;

    // There is room for one name: the listener met last, or else the first to come.
    const auto met = static_cast<std::size_t>(std::count_if(
        listeners.begin(), listeners.end(), [&](const Visit& visit) { return visit.event <= now_; }));
    const Visit& shown = listeners[std::max<std::size_t>(met, 1) - 1];
    const Card card = jobCard(scene, shown.listener);
    // The row and the side say where it listens, so a name of its own needs no more.
    const trace::Job& job = scene.trace().jobs[shown.listener];
    std::string name(job.callback != 0 && job.isAnonymous == 0 ? scene.trace().text(job.callback)
                                                               : card.name.title);
    if (listeners.size() > 1)
      name = text::concat(std::max<std::size_t>(met, 1), "/", listeners.size(), " ", name);
    const float width = std::min(scene.canvas.measure(name, kSmallCodeFont) + 12, area.width);
    const Rect pill = (isRising ? area.cutLeft(width) : area.cutRight(width)).inset(0, 1);
    if (scene.controls.add(scene, {ControlKind::Detail, Panel::Dispatch, shown.event}, pill).isPointedAt) {
      scene.tip.show(pill, describe(scene, card));
      scene.needs.pointedSite = card.name.source;
    }
    const bool isRunning = shown.event == here.event;
    scene.canvas.box(pill, {.fill = isRunning ? ink
                                    : met > 0 ? theme[Hue::Input].fill
                                              : Color{},
                            .border = met > 0 ? ink : theme.muted,
                            .radius = pill.height / 2,
                            .isDashed = met == 0});
    scene.canvas.text(pill.inset(6, 0), name, kSmallCodeFont, isRunning ? theme.onAccent : theme.text);
  }

  std::unordered_map<trace::DispatchId, std::size_t> beginnings_;
  EventRoute route_;
  std::size_t mostRows_ = 0;
  std::size_t now_ = 0;  // The index of the step's event.
};

}  // namespace

std::unique_ptr<View> makeDispatchView() {
  return std::make_unique<DispatchView>();
}

}  // namespace loopscope::ui
