#include "ui/kit/card.h"

#include "teach/words/wording.h"

#include <algorithm>
#include <array>
#include <utility>

#include "base/text.h"
#include "trace/quiet.h"
#include "ui/kit/panel.h"
#include "ui/text/direction.h"
#include "ui/text/rough_width.h"
#include "ui/usage/usage.h"

namespace loopscope::ui {
namespace {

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
    {Hue::Network, Icon::Queue},
    {Hue::Input, Icon::Cross},
}};

constexpr std::uint64_t kFrameKeys = std::uint64_t{1} << 32U;  // Jobs' keys lie below.
constexpr float kTwoLineHeight = 33;
constexpr float kWidestDetail = 240;
constexpr float kAsideGap = 6;

// A server, a worker and a request are the program's own doing, though the callback is Node's.
bool isDrawnQuietly(const trace::Job& job) {
  const bool isAskedFor = job.chore == trace::Chore::Accept || job.chore == trace::Chore::Stdin ||
                          job.kind == trace::JobKind::Handle || job.request != 0;
  return job.chore != trace::Chore::None && !isAskedFor;
}

float sidePadding(Style style) {
  return style.isCompact ? 5 : 7;
}
float iconRoom(Style style) {
  return style.isCompact ? 15 : 19;
}
Font titleFont(Style style) {
  return {Face::BoldCode, style.codeSize()};
}
Font detailFont(Style style) {
  return {Face::Plain, style.isCompact ? 10.5F : 11.5F};
}
Font asideFont(Style style, const Card& card) {
  return card.progress > 0 ? Font{Face::BoldCode, detailFont(style).size} : detailFont(style);
}

// A countdown keeps its room as it ticks.
float asideWidth(Scene& scene, const Card& card) {
  if (card.aside.empty()) return 0;
  const std::string_view text =
      card.progress > 0 && card.aside.size() < 7 ? "00.0 ms" : std::string_view(card.aside);
  return scene.canvas.measure(text, asideFont(scene.style(), card)) + kAsideGap;
}

// Whatever does not fit gives way to the title: first the aside, and then the icon.
void drawHead(Scene& scene, const Card& card, Rect head, float opacity) {
  Canvas& canvas = scene.canvas;
  const Theme& theme = scene.theme();
  const Style style = scene.style();
  const Color ink = theme[card.hue].ink.faded(opacity);
  const float titleWidth = canvas.measure(card.name.title, titleFont(style)) - 0.5F;

  head = head.inset(sidePadding(style), 0);
  if (head.width >= titleWidth + iconRoom(style)) {
    const float size = iconRoom(style) - 4;
    drawIcon(canvas, card.icon, head.cutLeft(iconRoom(style)).cutLeft(size).centre(), size - 1, ink);
  }

  const bool hasTwoLines = !card.name.detail.empty() && head.height >= kTwoLineHeight;
  if (hasTwoLines)
    head = head.centred(head.width, std::min(head.height - 3, style.isCompact ? 29.0F : 33.0F));
  Rect first = hasTwoLines ? head.cutTop(head.height * 0.53F) : head;
  const float aside = asideWidth(scene, card);
  const bool fitsBeside = titleWidth + aside <= first.width;
  if (fitsBeside || hasTwoLines) {
    canvas.text((fitsBeside ? first : head).cutRight(aside), card.aside, asideFont(style, card), ink,
                Align::Right);
  }
  const Font font{card.isQuiet ? Face::Code : Face::BoldCode, titleFont(style).size};
  first.cutLeft(
      canvas.text(first, card.name.title, font, (card.isQuiet ? theme.muted : theme.text).faded(opacity)) +
      8);

  // Of a detail that is too long, the parts that fit are shown whole.
  std::string detail = directed(card.name.detail);
  const Rect place = hasTwoLines ? head : first;
  const auto fits = [&] { return canvas.measure(detail, detailFont(style)) <= place.width + 0.5F; };
  while (!fits() && detail.find(" · ") != std::string::npos) detail.resize(detail.rfind(" · "));
  if (hasTwoLines || fits()) canvas.text(place, detail, detailFont(style), theme.muted.faded(opacity));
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
  card.name = scene.player.names().frame(id, scene.words());
  if (frame.isForced()) {
    card.hue = Hue::Danger;
    card.icon = Icon::Screen;
  } else if (frame.kind == trace::FrameKind::Api && !teach::isCallbackOfLibrary(trace, frame)) {
    card.hue = Hue::Neutral;
    card.icon = Icon::Api;
  } else if (frame.job != 0) {
    card.key = card.job = frame.job;
    card.hue = hueOf(trace.jobs[frame.job].queue);
    card.icon = iconOf(trace.jobs[frame.job].queue);
  } else if (frame.isAsync != 0) {
    card.hue = Hue::Microtask;
    card.icon = Icon::Promise;
  } else if (frame.kind == trace::FrameKind::Script) {
    card.icon = Icon::Script;
  }
  return card;
}

Card jobCard(const Scene& scene, trace::JobId id) {
  const trace::Job& job = scene.trace().jobs[id];

  // A suspended function waits as the card that it had on the stack.
  Card card;
  if (job.frame != 0) {
    card = frameCard(scene, job.frame);
  } else {
    card.key = id;
    card.isQuiet = isDrawnQuietly(job);
    card.hue = card.isQuiet ? Hue::Neutral : hueOf(job.queue);
    card.icon = iconOf(job.queue);
  }
  card.job = id;
  card.sender = job.sender;
  card.name = scene.player.names().job(id, scene.words());
  return card;
}

Card waitingCard(const Scene& scene, trace::JobId id) {
  Card card = jobCard(scene, id);
  card.name = scene.player.names().waiting(id, scene.words());
  const trace::Job& job = scene.trace().jobs[id];
  const auto poolStart = scene.usage.poolStarts.find(id);
  const double start = poolStart == scene.usage.poolStarts.end() ? job.created : poolStart->second;
  const double now = scene.player.clock();
  if (trace::countsDown(job) && job.due > start && now >= start) {
    const double left = std::max(job.due - now, 0.0);
    card.aside = formatTime(left);
    card.progress = std::clamp(static_cast<float>(left / (job.due - start)), 0.001F, 1.0F);
  }
  return card;
}

float usualCardWidth(Style style, float ems) {
  return ems * style.codeSize() + iconRoom(style) + 2 * sidePadding(style);
}

float widthOf(Scene& scene, const Card& card, CardWidth kind) {
  const Style style = scene.style();
  const float title = scene.canvas.measure(card.name.title, titleFont(style));
  if (kind == CardWidth::Bare) return title + 2 * sidePadding(style);
  const float detail =
      kind == CardWidth::Full ? scene.canvas.measure(card.name.detail, detailFont(style)) : 0;
  return usualCardWidth(style, 0) +
         std::max(title + asideWidth(scene, card), std::min(detail, kWidestDetail));
}

std::vector<TipLine> describe(const Scene& scene, const Card& card) {
  std::vector<TipLine> lines{{card.name.title, Face::BoldCode}, {directed(card.name.detail)}};
  if (card.progress > 0) lines.push_back({scene.say("ui.card.due", {{"time", card.aside}})});
  if (!card.name.prints.empty()) lines.push_back({scene.say("ui.card.prints", {{"text", card.name.prints}})});
  for (const VariableRow& row : card.variables)
    lines.push_back({row.spelled(), row.name.empty() ? Face::Plain : Face::Code});
  return lines;
}

void drawCard(Scene& scene, const Card& card, Rect area, CardState state) {
  const Theme& theme = scene.theme();
  const Swatch& swatch = theme[card.hue];
  const float opacity = state.opacity;
  if (card.selection() && card.selection() == scene.player.selection()) {
    scene.canvas.box(area.inset(-2),
                     {.border = theme.text.faded(opacity), .radius = kCardRadius + 1, .borderWidth = 2});
  }
  const bool standsOut = card.isRunning || card.isHollow || state.isLifted;
  scene.canvas.box(area, {.fill = (card.isHollow ? theme.panel : swatch.fill).faded(opacity),
                          .border = swatch.ink.faded(opacity * (standsOut ? 1 : 0.4F)),
                          .radius = std::min(kCardRadius, area.height / 4),
                          .borderWidth = card.isRunning ? 2.0F : 1.0F,
                          .shadow = state.isLifted ? 8.0F : 0.0F,
                          .isDashed = card.isHollow,
                          .progress = card.progress,
                          .progressColor = swatch.ink.faded(opacity)});

  if (card.progress > 0) area.cutBottom(3);
  Rect head = area.cutTop(card.headHeight > 0 ? card.headHeight : area.height);
  const VariableBlock& block = card.shownVariables;
  if (block.rows.empty() && block.fold.hidesAny() && state.isLive)
    drawFold(scene, head.cutRight(foldWidth(scene, block.fold.count) + 6).inset(3), block.fold);
  drawHead(scene, card, head, opacity);

  if (block.rows.empty() || area.height < variableLineHeight(scene.style())) return;
  area.cutBottom(kVariablesPadding - 3);
  const Rect well = area.inset(4, 0);
  scene.canvas.fill(well, theme.panel.faded(opacity), 5);
  drawVariables(scene, well.inset(1.5F), block, opacity, state.isLive);
}

}  // namespace loopscope::ui
