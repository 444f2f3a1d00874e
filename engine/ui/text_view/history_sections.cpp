// The panels that look back over the run: the promises and the timeline.
#include <algorithm>
#include <utility>

#include "base/text.h"
#include "teach/timeline/span_words.h"
#include "teach/words/wording.h"
#include "ui/text_view/sections.h"

namespace loopscope::ui {
namespace {

using teach::SpanKind;

std::string stateOf(const TextScene& scene, const teach::Link& link) {
  const teach::Argument value("value", scene.trace().text(link.value));
  switch (link.state) {
    case teach::PromiseState::Fulfilled: return scene.say("text.promise.fulfilled", {value});
    case teach::PromiseState::Rejected: return scene.say("text.promise.rejected", {value});
    case teach::PromiseState::Following: return scene.say("promises.following");
    case teach::PromiseState::Pending: break;
  }
  return scene.say(link.maker.state == teach::ReactionState::Queued    ? "promises.pending.queued"
                   : link.maker.state == teach::ReactionState::Running ? "promises.pending.running"
                                                                       : "promises.pending");
}

TextItem itemOf(const TextScene& scene, const teach::Link& link, trace::PromiseId changed) {
  const trace::Promise& promise = scene.trace().promises[link.promise];
  TextItem item{.text = stateOf(scene, link), .job = link.maker.job, .isCurrent = link.promise == changed};
  if (promise.isOfAsyncFunction != 0) item.name = "async";
  if (promise.isAnonymous == 0)
    item.name = text::trim(text::concat(item.name, ' ', scene.trace().text(promise.origin)));
  if (promise.site != 0) {
    item.text = dotted(teach::Wording(scene.trace(), scene.words).place("", promise.site).text, item.text);
  }
  return item;
}

// The first link, with the others and what waits on the last as its parts.
TextItem itemOf(const TextScene& scene, const teach::Chain& chain, trace::PromiseId changed) {
  TextItem first = itemOf(scene, chain.links.front(), changed);
  if (chain.linksBefore > 0) {
    first.text = dotted(first.text, scene.say("text.promise.before", {{"count", chain.linksBefore}}));
  } else if (chain.branchesFrom != 0) {
    const teach::Argument parent =
        teach::Wording(scene.trace(), scene.words).promise("promise", chain.branchesFrom);
    first.text = dotted(first.text, scene.say("text.promise.branch", {parent}));
  }
  for (std::size_t index = 1; index < chain.links.size(); ++index) {
    first.parts.push_back(itemOf(scene, chain.links[index], changed));
  }
  if (chain.linksAfter > 0)
    first.parts.push_back({.text = scene.say("text.promise.after", {{"count", chain.linksAfter}})});
  for (const teach::Reaction& awaiter : chain.awaiters) {
    TextItem item = scene.queuedItem(awaiter.job);
    item.text = dotted(item.text, scene.say(text::concat("promises.", enums::name(awaiter.state))));
    first.parts.push_back(std::move(item));
  }
  return first;
}

TextItem itemOf(const TextScene& scene, const TimelineEntry& entry) {
  const trace::Trace& trace = scene.trace();
  const teach::Span& span = entry.span;
  const teach::EventIndex now = trace.steps[scene.player.step()];
  const std::string name = teach::nameOf(trace, scene.player.names(), span, scene.words).title;
  const teach::Translated length = scene.words.duration(teach::lengthOf(trace, span));
  TextItem item{.name = span.job() != 0 ? name : "",
                .text = span.job() != 0 ? "" : name,
                .step = teach::stepOf(trace, entry.from),
                .isCurrent = span.kind == SpanKind::Job && span.end > now};
  const auto add = [&](std::string_view key, teach::Arguments arguments) {
    item.text = dotted(item.text, scene.say(key, arguments));
  };
  add("text.at", {{"time", scene.words.duration(trace.events[entry.from].time)}});
  if (span.kind == SpanKind::LongTask) {
    add("timeline.tip.long", {{"time", length}, {"limit", scene.words.duration(teach::kLongTaskMs)}});
  } else if (span.isCancelled) {
    add("text.cancelled", {{"time", length}});
  } else if (span.kind == SpanKind::Input) {
    add("text.arrives", {});
  } else if (teach::lengthOf(trace, span) > 0 && span.kind != SpanKind::Dropped) {
    add("text.takes", {{"time", length}});
  }
  if (span.kind == SpanKind::Motion) add("timeline.row.compositor", {});
  if (span.kind == SpanKind::Pooled) add("timeline.row.pool", {{"number", entry.owner + 1}});
  if (span.kind != SpanKind::Pooled && entry.owner != 0) add("word.worker", {{"number", entry.owner}});
  return item;
}

}  // namespace

void addPromises(TextScene& scene, const teach::PromiseChains& chains) {
  const std::size_t step = scene.player.step();
  TextSection section{.id = "promises", .title = scene.say("promises.title")};
  const std::size_t limit = scene.limitOf(section.id);
  const std::vector<teach::Chain> latest = chains.at(step, limit, limit);
  const bool cutsLinks =
      std::ranges::any_of(latest, [](auto& chain) { return chain.linksBefore + chain.linksAfter > 0; });
  if (cutsLinks || chains.at(step, limit + 1, 1).size() > limit) section.more = scene.say("text.showMore");
  section.note = latest.empty() ? scene.say("promises.none")
                                : scene.say("promises.pendingCount", {{"count", chains.pendingAt(step)}});
  section.note = dotted(section.note, teach::explainHiddenJob(scene.player.replay(), scene.words));
  scene.add(std::move(section), latest.size(),
            [&](std::size_t index) { return itemOf(scene, latest[index], chains.changedAt(step)); });
}

std::vector<TimelineEntry> timelineEntriesOf(const trace::Trace& trace) {
  const teach::Tracks tracks(trace);
  std::vector<TimelineEntry> entries;
  const auto add = [&](const teach::Row& row, std::size_t owner) {
    for (const teach::Span& span : row) {
      const bool isWait = span.kind == SpanKind::Waiting || span.kind == SpanKind::Queued;
      if (span.isCancelled) entries.push_back({span.end, span, owner});
      if (!isWait && span.kind != SpanKind::Render) entries.push_back({span.begin, span, owner});
    }
  };
  for (std::size_t id = 0; id < tracks.threads.size(); ++id) {
    const teach::Track& track = tracks.threads[id];
    add(track.longTasks, id);
    if (!track.flame.empty()) add(track.flame.front(), id);
    for (const teach::Row& row : track.waiting) add(row, id);
  }
  for (std::size_t id = 0; id < tracks.pool.size(); ++id) add(tracks.pool[id], id);
  add(tracks.frames, 0);
  add(tracks.inputs, 0);
  add(tracks.forced, 0);
  for (const teach::Row& row : tracks.motions) add(row, 0);
  std::ranges::stable_sort(entries, {}, &TimelineEntry::from);
  return entries;
}

void addTimeline(TextScene& scene, const std::vector<TimelineEntry>& entries) {
  const teach::EventIndex now = scene.trace().steps[scene.player.step()];
  const auto count = static_cast<std::size_t>(
      std::ranges::partition_point(entries, [&](const TimelineEntry& entry) { return entry.from <= now; }) -
      entries.begin());
  const std::string note = scene.say(count == 0 ? "text.timeline.empty" : "text.timeline.order");
  scene.add({.id = "timeline", .title = scene.say("ui.timeline.title"), .note = note}, count,
            [&](std::size_t index) { return itemOf(scene, entries[count - 1 - index]); });
}

}  // namespace loopscope::ui
