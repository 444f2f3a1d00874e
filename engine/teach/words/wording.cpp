#include "teach/words/wording.h"

#include <algorithm>
#include <vector>

#include "base/text.h"
#include "teach/words/job_labels.h"

namespace loopscope::teach {
namespace {

using trace::JobKind;

constexpr std::size_t kExcerptLength = 60;

}  // namespace

HiddenJob hiddenKind(const trace::Job& job) {
  if (job.kind == JobKind::Thenable) return HiddenJob::Subscribe;
  if (job.kind != JobKind::Reaction || job.chore != trace::Chore::None) return HiddenJob::None;
  if (job.role == trace::JobRole::Adopt) return HiddenJob::Adopt;
  if (job.role == trace::JobRole::Combinator) return HiddenJob::Combinator;
  if (job.role == trace::JobRole::Bookkeeping) return HiddenJob::Bookkeeping;
  return job.callback == 0 ? HiddenJob::PassOn : HiddenJob::None;
}

std::string keyOf(std::string_view prefix, HiddenJob kind) {
  return text::concat(prefix, enums::name(kind));
}

std::string choreKeyOf(const trace::Job& job) {
  return text::concat("chore.", enums::name(job.chore), job.request != 0 ? "Request" : "");
}

bool isMainFile(const trace::Trace& trace, std::uint32_t file) {
  return file == std::max(trace.threads.empty() ? 0 : trace.threads.front().file, 1U);
}

trace::FrameId innermostCode(const trace::Trace& trace, std::span<const trace::StackEntry> stack) {
  trace::FrameId innermost = 0;
  for (const trace::StackEntry& entry : stack) {
    if (innermost == 0 || trace.frames[entry.frame].kind != trace::FrameKind::Api) innermost = entry.frame;
  }
  return innermost;
}

bool isCallbackOfLibrary(const trace::Trace& trace, const trace::Frame& frame) {
  return frame.library != 0 && trace.jobs[frame.job].library != 0;
}

std::string excerpt(std::string_view text) {
  const std::size_t lineEnd = text.find_first_of("\r\n");
  std::string line(text.substr(0, lineEnd));
  if (lineEnd != std::string_view::npos) line += " …";
  return text::ellipsize(line, kExcerptLength);
}

Argument Wording::job(std::string_view placeholder, trace::JobId id) const {
  const trace::Job& row = trace_->jobs[id];
  const Argument api = text("api", row.api);
  const auto named = [&](std::string_view key, Arguments arguments = {}) {
    return Argument(placeholder, words_->phrase(key, arguments));
  };
  switch (hiddenKind(row)) {
    case HiddenJob::None: break;
    case HiddenJob::Combinator: return named("word.job.combinator", {api});
    default: return named("word.job.hidden");
  }
  if (row.chore != trace::Chore::None) return chore(placeholder, row);
  if (row.kind == JobKind::Script) return named(row.thread == 0 ? "word.script" : "word.workerScript");
  if (row.kind == JobKind::Await)
    return named("word.job.rest", {row.library != 0 ? callback("name", row) : frame("name", row.frame)});
  if (row.kind == JobKind::Listener && row.library != 0)
    return ownedBy(row.library, placeholder, "word.library.listener");
  // A scroll or a resize goes on to raise an event of the same name.
  if (row.kind == JobKind::Input && row.queue == trace::Queue::Frame) return named("word.job.input", {api});
  if (row.kind == JobKind::Input || row.kind == JobKind::Event) return named("word.job.event", {api});
  if (row.role == trace::JobRole::PoolStep) return named("word.job.poolStep", {api});
  if (row.callback != 0) return callback(placeholder, row);
  if (row.role == trace::JobRole::Body) return named("word.job.body", {call("api", row.api)});
  if (row.role == trace::JobRole::Chunk) return named("word.job.chunk", {address("url", row.detail)});
  if (row.kind == JobKind::Request) return named("word.job.reply", {address("url", row.detail)});
  if (row.library != 0) return ownedBy(row.library, placeholder, "word.library.message");
  if (row.kind == JobKind::Message) return named("word.job.message");
  if (isLockRelease(*trace_, row))
    return named("word.job.other", {{"api", words_->phrase("card.lockReleased")}});
  return named("word.job.other", {api});
}

Argument Wording::chore(std::string_view placeholder, const trace::Job& job) const {
  const std::string title = choreKeyOf(job);
  const Argument subject =
      address("text", job.request != 0 ? trace_->requests[job.request].label : job.detail);
  if (Catalogue::english().has(title + ".name"))
    return {placeholder, words_->phrase(title + ".name", {subject})};
  return {placeholder, words_->phrase("word.job.chore", {{"title", words_->phrase(title, {subject})}})};
}

// "React's useState()", of the label "React: useState".
Argument Wording::ofLibrary(std::string_view placeholder, trace::TextId library, trace::TextId label,
                            bool isCallback) const {
  if (label == library)
    return ownedBy(library, placeholder, isCallback ? "word.library.callback" : "word.library.code");
  return ownedBy(library, placeholder, "word.library.function",
                 trace_->text(label).substr(trace_->text(library).size() + 2));
}

Argument Wording::ownedBy(trace::TextId library, std::string_view placeholder, std::string_view key,
                          std::string_view function) const {
  Argument owned(placeholder, words_->phrase(key, {text("library", library),
                                                   {"name", text::concat(excerpt(function), "()")}}));
  owned.keepsCase = true;  // "jQuery's"
  return owned;
}

Argument Wording::callback(std::string_view placeholder, const trace::Job& job) const {
  if (job.library != 0) return ofLibrary(placeholder, job.library, job.callback, true);
  if (job.isAnonymous == 0) return call(placeholder, job.callback);
  const trace::RangeId where = job.body != 0 ? job.body : job.site;
  if (where == 0) return {placeholder, words_->phrase("word.handler", {text("code", job.callback)})};
  const auto* key = job.kind == JobKind::Listener ? "word.listener" : "word.callback";
  return {placeholder, words_->phrase(key, {place("place", where)})};
}

Argument Wording::frame(std::string_view placeholder, trace::FrameId id) const {
  const trace::Frame& row = trace_->frames[id];
  if (id == 0 || row.kind == trace::FrameKind::Script) return {placeholder, words_->phrase("word.script")};
  if (row.isForced()) return {placeholder, words_->phrase(text::concat("word.", enums::name(row.role)))};
  if (row.library != 0)
    return ofLibrary(placeholder, row.library, row.name, isCallbackOfLibrary(*trace_, row));
  const std::string_view label = trace_->text(row.name);
  if (row.isInitializer != 0)
    return {placeholder, words_->phrase("word.initializer", {place("place", row.body)})};
  if (row.isAnonymous == 0 && !label.empty()) return call(placeholder, row.name);
  const auto* key = row.job == 0 ? "word.function" : "word.callback";
  if (trace_->jobs[row.job].kind == JobKind::Listener || row.event != 0) key = "word.listener";
  return {placeholder, words_->phrase(key, {place("place", row.body)})};
}

Argument Wording::promise(std::string_view placeholder, trace::PromiseId id) const {
  const trace::Promise& row = trace_->promises[id];
  if (row.isOfAsyncFunction != 0 && row.isAnonymous != 0)
    return {placeholder, words_->phrase("word.promise.async")};
  if (row.origin == 0) return {placeholder, words_->phrase("word.promise")};
  if (row.site == 0) return {placeholder, words_->phrase("word.promise.of", {text("origin", row.origin)})};
  const Argument maker = call("origin", row.origin);
  return {placeholder, words_->phrase("word.promise.from", {maker, place("place", row.site)})};
}

Argument Wording::queue(std::string_view placeholder, trace::Queue which) const {
  return {placeholder, words_->phrase(text::concat("word.queue.", enums::name(which)))};
}

Argument Wording::thread(std::string_view placeholder, trace::ThreadId id) const {
  if (id == 0 || id >= trace_->threads.size()) return {placeholder, words_->phrase("word.mainThread")};
  return {placeholder, words_->phrase("word.worker", {{"number", id}})};
}

Argument Wording::host(std::string_view placeholder) const {
  return {placeholder,
          words_->phrase(trace_->setup.host == trace::Host::Node ? "word.node" : "word.browser")};
}

Argument Wording::duration(std::string_view placeholder, double ms) const {
  return {placeholder, words_->duration(ms)};
}

Argument Wording::besides(trace::JobId first, const Argument& second, trace::JobId id) const {
  if (job("", first).text != second.text) return second;
  const bool isOneFunction =
      trace_->jobs[id].callback != 0 && trace_->jobs[id].body == trace_->jobs[first].body;
  const auto* key = isOneFunction ? "word.apart.another" : "word.apart.anotherOne";
  return {second.name, words_->phrase(key, {second.as("job")})};
}

std::string Wording::about(trace::JobId id, std::string_view key, Arguments more) const {
  const trace::Job& row = trace_->jobs[id];
  std::vector<Argument> arguments(more);
  arguments.insert(arguments.end(),
                   {job("job", id), text("api", row.api), text("detail", row.detail),
                    queue("queue", row.queue), promise("promise", row.promise), duration("delay", row.delay),
                    place("place", row.site), job("cause", row.cause), host("host")});
  return words_->text(key, arguments);
}

Argument Wording::place(std::string_view placeholder, trace::RangeId id) const {
  const trace::Range& range = trace_->ranges[id];
  if (range.line == 0) return {placeholder, words_->phrase("word.place.unknown")};
  const Argument line("line", range.line);
  if (isMainFile(*trace_, range.file)) return {placeholder, words_->phrase("word.place", {line})};
  return {placeholder,
          words_->phrase("word.place.file", {line, text("file", trace_->files[range.file].name)})};
}

Argument Wording::text(std::string_view placeholder, trace::TextId id) const {
  return {placeholder, excerpt(trace_->text(id))};
}

Argument Wording::address(std::string_view placeholder, trace::TextId label) const {
  return {placeholder, excerpt(spokenAddress(trace_->text(label), *words_))};
}

Argument Wording::call(std::string_view placeholder, trace::TextId function) const {
  return {placeholder, text::concat(excerpt(trace_->text(function)), "()")};
}

Argument Wording::source(std::string_view placeholder, trace::RangeId id) const {
  return {placeholder, excerpt(trace_->source(id))};
}

}  // namespace loopscope::teach
