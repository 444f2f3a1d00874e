#include "ui/kit/card.h"

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.h"
#include "ui/kit/panel.h"

namespace loopscope::ui {
namespace {

using trace::JobKind;

// In the order of trace::Queue.
constexpr std::array<std::pair<Hue, Icon>, trace::kQueueCount> kQueueLooks{{
    {Hue::Task, Icon::Script},
    {Hue::Microtask, Icon::Promise},
    {Hue::Tick, Icon::Bolt},
    {Hue::Timer, Icon::Clock},
    {Hue::Input, Icon::Pointer},
    {Hue::Input, Icon::Bell},
    {Hue::Network, Icon::Globe},
    {Hue::Message, Icon::Envelope},
    {Hue::Message, Icon::Queue},
    {Hue::Tick, Icon::Lock},
    {Hue::Render, Icon::Screen},
    {Hue::Render, Icon::Moon},
    {Hue::Network, Icon::Chip},
    {Hue::Render, Icon::SkipForward},
}};

constexpr std::uint64_t kFrameKeys = std::uint64_t{1} << 32U;  // Jobs' keys lie below.
constexpr float kTwoLineHeight = 33;

std::string lineOf(const Scene& scene, trace::RangeId range) {
  const std::uint32_t line = scene.trace().ranges[range].line;
  return line == 0 ? std::string() : scene.say("ui.line", {{"line", line}});
}

// "setTimeout 1000 ms"
std::string roleOf(const trace::Trace& trace, const trace::Job& job) {
  return std::string(text::trim(text::concat(trace.text(job.api), ' ', trace.text(job.detail))));
}

std::string dotted(std::string first, const std::string& second) {
  if (first.empty() || second.empty()) return first + second;
  return text::concat(first, " · ", second);
}

void drawHead(Scene& scene, const Card& card, Rect head, float opacity) {
  Canvas& canvas = scene.canvas;
  const Theme& theme = scene.theme();
  const Color ink = theme[card.hue].ink.faded(opacity);
  const bool isSmall = scene.isCompact || head.height < 28;

  head = head.inset(isSmall ? 6 : 9, 0);
  if (head.width > 70) {
    const float iconSize = isSmall ? 12 : 15;
    drawIcon(canvas, card.icon, head.cutLeft(iconSize).centre(), iconSize, ink);
    head.cutLeft(isSmall ? 5 : 8);
  }

  const bool hasTwoLines = !card.subtitle.empty() && head.height >= kTwoLineHeight;
  if (hasTwoLines) head = head.centred(head.width, std::min(head.height - 4, isSmall ? 30.0F : 35.0F));
  Rect first = hasTwoLines ? head.cutTop(head.height * 0.53F) : head;
  const Font titleFont{Face::BoldCode, isSmall ? kSmallCodeFont.size : kCodeFont.size};
  const Font subtitleFont{Face::Plain, isSmall ? 11 : kSmallFont.size};

  // The aside goes beside the title if both fit, and else takes room from the subtitle.
  if (!card.aside.empty()) {
    const Font font = card.progress > 0 ? Font{Face::BoldCode, kSmallCodeFont.size} : subtitleFont;
    const float width = canvas.measure(card.aside, font) + 6;
    const bool fitsBeside = canvas.measure(card.title, titleFont) + width <= first.width;
    Rect& row = fitsBeside || !hasTwoLines ? first : head;
    if (fitsBeside || row.width > width + (hasTwoLines ? 0 : 56)) {
      canvas.text(row.cutRight(width), card.aside, font, ink, Align::Right);
    }
  }
  first.cutLeft(canvas.text(first, card.title, titleFont, theme.text.faded(opacity)) + 8);
  // On a thin card the subtitle follows the title, if enough of it fits to say something.
  if (hasTwoLines || first.width > 60) {
    canvas.text(hasTwoLines ? head : first, card.subtitle, subtitleFont, theme.muted.faded(opacity));
  }
}

}  // namespace

Hue hueOf(trace::Queue queue) {
  return kQueueLooks[static_cast<std::size_t>(queue)].first;
}
Icon iconOf(trace::Queue queue) {
  return kQueueLooks[static_cast<std::size_t>(queue)].second;
}

Card frameCard(const Scene& scene, trace::FrameId id) {
  const trace::Trace& trace = scene.trace();
  const trace::Frame& frame = trace.frames[id];
  Card card;
  card.key = kFrameKeys + id;
  card.frame = id;
  card.title = trace.text(frame.name);
  if (frame.kind == trace::FrameKind::Api) {
    card.hue = Hue::Neutral;
    card.icon = Icon::Api;
  } else if (frame.job != 0) {
    const trace::Job& job = trace.jobs[frame.job];
    card.key = card.job = frame.job;
    card.hue = hueOf(job.queue);
    card.icon = iconOf(job.queue);
    if (job.kind != JobKind::Script) card.subtitle = roleOf(trace, job);
  } else if (frame.isAsync != 0) {
    card.hue = Hue::Microtask;
    card.icon = Icon::Promise;
  } else if (frame.kind == trace::FrameKind::Script) {
    card.icon = Icon::Script;
  }
  return card;
}

Card jobCard(const Scene& scene, trace::JobId id) {
  const trace::Trace& trace = scene.trace();
  const trace::Job& job = trace.jobs[id];
  const std::string role = roleOf(trace, job);
  const std::string line = lineOf(scene, job.site);

  // A suspended function waits as the card that it had on the stack.
  Card card;
  if (job.frame != 0) {
    card = frameCard(scene, job.frame);
  } else {
    card.key = id;
    card.hue = hueOf(job.queue);
    card.icon = iconOf(job.queue);
    card.title = trace.text(job.callback);
  }
  card.job = id;
  card.sender = job.sender;
  card.subtitle = card.title.empty() ? line : dotted(role, line);
  if (card.title.empty()) card.title = role.empty() ? trace.label(id) : role;
  return card;
}

void drawVariables(Scene& scene, Rect area, const std::vector<VariableRow>& rows, float opacity) {
  Canvas& canvas = scene.canvas;
  const Theme& theme = scene.theme();
  const Font font{Face::Code, scene.isCompact ? kSmallCodeFont.size : 12.5F};
  float nameWidth = 0;
  for (const VariableRow& row : rows) nameWidth = std::max(nameWidth, canvas.measure(row.name, font));

  for (const VariableRow& row : rows) {
    if (area.height < kVariableRowHeight - 1) return;
    Rect line = area.cutTop(kVariableRowHeight);
    if (row.justChanged) canvas.fill(line, theme.highlight.faded(opacity), 4);
    const Rect marker = line.cutLeft(scene.isCompact ? 11 : 16);
    if (row.justChanged) drawIcon(canvas, Icon::Play, marker.centre(), 7, theme.text.faded(opacity));
    line.cutRight(4);

    const Color quiet = (row.justChanged ? theme.text : theme.muted).faded(opacity);
    if (row.name.empty()) {
      canvas.text(line, row.value, kSmallFont, quiet);
      continue;
    }
    canvas.text(line.cutLeft(std::min(nameWidth, line.width / 2)), row.name, font, quiet);
    line.cutLeft(scene.isCompact ? 6 : 10);
    const Font valueFont =
        row.isUnset ? kSmallFont : Font{row.justChanged ? Face::BoldCode : Face::Code, font.size};
    line.cutLeft(canvas.text(line, row.value, valueFont, row.isUnset ? quiet : theme.text.faded(opacity)) +
                 6);
    if (canvas.measure(row.scope, kSmallFont) <= line.width)
      canvas.text(line, row.scope, kSmallFont, quiet, Align::Right);
  }
}

void drawCard(Scene& scene, const Card& card, Rect area, float opacity, bool isLifted) {
  const Theme& theme = scene.theme();
  const Swatch& swatch = theme[card.hue];
  if (card.selection() && card.selection() == scene.player.selection()) {
    scene.canvas.box(area.inset(-3),
                     {.border = theme.text.faded(opacity), .radius = kCardRadius + 3, .borderWidth = 2});
  }
  scene.canvas.box(
      area, {.fill = (card.isHollow ? theme.panel : swatch.fill).faded(opacity),
             .border = swatch.ink.faded(opacity * (card.isRunning || card.isHollow || isLifted ? 1 : 0.4F)),
             .radius = std::min(kCardRadius, area.height / 4),
             .borderWidth = card.isRunning ? 2.0F : 1.0F,
             .shadow = isLifted ? 8.0F : 0.0F,
             .isDashed = card.isHollow,
             .progress = card.progress,
             .progressColor = swatch.ink.faded(opacity)});

  if (card.progress > 0) area.cutBottom(2);
  drawHead(scene, card, area.cutTop(card.headHeight > 0 ? card.headHeight : area.height), opacity);
  if (card.variables.empty() || area.height < kVariableRowHeight) return;
  area.cutBottom(5);
  const Rect well = area.inset(5, 0);
  scene.canvas.fill(well, theme.panel.faded(opacity), 5);
  drawVariables(scene, well.inset(2), card.variables, opacity);
}

}  // namespace loopscope::ui
