#include "teach/words/card_names.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <initializer_list>
#include <limits>
#include <string_view>
#include <utility>

#include "base/text.h"
#include "teach/words/job_labels.h"
#include "teach/words/wording.h"

namespace loopscope::teach {
namespace {

using trace::EventKind;
using trace::JobKind;

constexpr std::size_t kLongestInput = kLongestTitle - std::string_view("user's ").size();
constexpr std::size_t kLongestChoreSubject = kLongestTitle - std::string_view("accept ").size();

bool fits(std::string_view title) {
  return text::utf16Length(title) <= kLongestTitle;
}

// Cuts between words, unless that would lose half of the room.
std::string shortened(std::string_view line, std::size_t limit = kLongestTitle) {
  std::string cut = text::ellipsize(line, limit);
  if (cut == line) return cut;
  const std::size_t space = cut.rfind(' ');
  return space == std::string::npos || space < cut.size() / 2 ? cut : cut.substr(0, space) + "…";
}

std::string joined(std::initializer_list<std::string_view> parts, std::string_view separator) {
  std::string all;
  for (const std::string_view part : parts) {
    if (!all.empty() && !part.empty()) all += separator;
    all += part;
  }
  return all;
}

std::string_view afterLast(std::string_view text, char separator) {
  return text.substr(text.rfind(separator) + 1);
}

// "a.txt", of "a.txt (open)".
std::string_view withoutRemark(std::string_view detail) {
  return detail.ends_with(')') ? detail.substr(0, detail.rfind(" (")) : detail;
}

// "#outer", of "div#outer".
std::string_view shortElement(std::string_view label) {
  const std::size_t id = label.find('#');
  return id == std::string_view::npos ? label : label.substr(id);
}

// "fetch /users". Where both do not fit, the subject's end says the most.
std::string titleOfAction(std::string_view action, std::string_view subject) {
  const std::string_view end = afterLast(subject, '/');
  for (const std::string& title : {joined({action, subject}, " "), joined({action, end}, " ")}) {
    if (fits(title)) return title;
  }
  return shortened(!end.empty() && fits(end) ? end : action);
}

std::string titleOfWork(const trace::Trace& trace, const trace::Job& job) {
  return titleOfAction(afterLast(trace.text(job.api), '.'), withoutRemark(trace.text(job.detail)));
}

// The job whose name a frame goes by, or 0. A job with no callback of its own, such as a reply, lends no name
// to the function that it calls.
trace::JobId jobThatNames(const trace::Trace& trace, const trace::Frame& frame) {
  const trace::Job& owner = trace.jobs[frame.job];
  const bool isCallback = frame.kind == trace::FrameKind::Api
                              ? isCallbackOfLibrary(trace, frame)
                              : owner.body == frame.body || owner.kind == JobKind::Script;
  return isCallback ? frame.job : 0;
}

// An anonymous callback is known by where it is written, and any other job by where it was asked for.
trace::RangeId placeOf(const trace::Job& job) {
  const bool isByBody = job.isAnonymous != 0 && job.body != 0 && job.kind != JobKind::Await;
  return isByBody || job.site == 0 ? job.body : job.site;
}

// The identifier that `code` ends with, if a call's "(" follows it.
std::string_view calleeAtEnd(std::string_view code) {
  constexpr std::array<std::string_view, 7> kKeywords{"await", "if",    "return", "typeof",
                                                      "void",  "while", "yield"};
  code = text::trim(code);
  if (!code.ends_with('(')) return {};
  code.remove_suffix(1);
  const auto isInName = [](unsigned char c) {
    return std::isalnum(c) != 0 || c == '_' || c == '$' || c > 127;
  };
  const std::string_view name(std::find_if_not(code.rbegin(), code.rend(), isInName).base(), code.end());
  return std::ranges::count(kKeywords, name) > 0 ? std::string_view() : name;
}

}  // namespace

std::string CardNames::Title::say(const Catalogue& words, std::uint32_t number) const {
  const std::string title = key.empty() ? text : words.text(key, {{"text", text}, {"line", line}});
  if (key.empty() || !words.isRightToLeft()) return number == 0 ? title : text::concat(title, " #", number);
  // A title is set as code is, from left to right, unless an isolate gives its words their own direction.
  return text::concat("\u2067", title, number == 0 ? "" : text::concat(" \u2066#", number, "\u2069"),
                      "\u2069");
}

CardNames::CardNames(const trace::Trace& trace) : trace_(&trace) {
  jobs_.rows.resize(trace.jobs.rows.size());
  readEvents();
  findReceivers();
  // One function may listen to many elements, and every script is "(script)".
  findSharedTitles(&Facts::namesPlace, [](const trace::Job& job) { return job.detail; });
  findSharedTitles(&Facts::namesLine, [&](const trace::Job& job) { return trace.ranges[placeOf(job)].line; });
  numberNamesakes(&Facts::number, [&](trace::JobId id) { return titleOfJob(id); });
  numberNamesakes(&Facts::workNumber, [&](trace::JobId id) {
    return trace.jobs[id].kind == JobKind::PoolWork ? Title{.text = titleOfWork(trace, trace.jobs[id])}
                                                    : Title{};
  });
}

void CardNames::readEvents() {
  struct Cursor {
    std::vector<trace::JobId> running;
    std::vector<trace::DispatchId> dispatches;
  };
  std::vector<Cursor> threads(std::numeric_limits<trace::ThreadId>::max() + 1);
  // Row 0 takes what belongs to no job.
  const auto factsOf = [&](trace::JobId id) -> Facts& { return jobs_.rows[id < jobs_.rows.size() ? id : 0]; };

  for (std::uint32_t index = 0; index < trace_->events.size(); ++index) {
    const trace::Event& event = trace_->events[index];
    Cursor& thread = threads[event.thread];
    Facts& facts = factsOf(event.job());
    if (event.is(EventKind::Wait, EventKind::Enqueue)) facts.shownFrom = std::min(facts.shownFrom, index);
    if (event.is(EventKind::Start, EventKind::Cancel)) facts.shownUntil = index;
    if (event.is(EventKind::Start)) thread.running.push_back(event.job());
    if (event.is(EventKind::Finish)) std::erase(thread.running, event.job());
    if (event.is(EventKind::DispatchBegin)) thread.dispatches.push_back(event.dispatch());
    if (event.is(EventKind::DispatchEnd)) std::erase(thread.dispatches, event.dispatch());
    if (event.is(EventKind::DispatchVisit) && !thread.dispatches.empty()) {
      facts.hasPhases |= trace_->dispatches[thread.dispatches.back()].path.count > 1;
    }
    if (event.is(EventKind::Call)) {
      Facts& owner = factsOf(trace_->frames[event.frame()].job);
      if (owner.frame == 0 && trace_->frames[event.frame()].library == 0) owner.frame = event.frame();
    }
    if (event.is(EventKind::Log) && event.level() != trace::LogLevel::Uncaught && !thread.running.empty()) {
      Facts& printer = factsOf(thread.running.back());
      if (printer.prints == 0 && !text::trim(trace_->text(event.text())).empty())
        printer.prints = event.text();
    }
  }
  jobs_.rows[0] = {};
  for (trace::JobId id = 1; id < jobs_.rows.size(); ++id) {
    if (trace_->jobs[id].frame != 0) firstAwaits_.try_emplace(trace_->jobs[id].frame, id);
  }
}

void CardNames::findReceivers() {
  for (const trace::Frame& frame : trace_->frames.rows) {
    if (frame.isAnonymous == 0 || frame.job != 0 || receivers_.contains(frame.body)) continue;
    const trace::Range& range = trace_->ranges[frame.body];
    const std::string_view code = trace_->text(trace_->files[range.file].text);
    receivers_.emplace(frame.body, calleeAtEnd(code.substr(0, text::byteOffsetOfUtf16(code, range.begin))));
  }
}

// Marks the listeners and scripts whose title is shared with one that `traitOf` tells from them.
template <typename TraitOf>
void CardNames::findSharedTitles(bool Facts::*mark, TraitOf traitOf) {
  std::unordered_map<std::string, std::vector<trace::JobId>> byTitle;
  for (trace::JobId id = 1; id < jobs_.rows.size(); ++id) {
    const JobKind kind = trace_->jobs[id].kind;
    if (kind == JobKind::Listener || kind == JobKind::Script) byTitle[titleOfJob(id).text].push_back(id);
  }
  for (const auto& [title, ids] : byTitle) {
    const auto first = traitOf(trace_->jobs[ids.front()]);
    const bool differ =
        std::ranges::any_of(ids, [&](trace::JobId id) { return traitOf(trace_->jobs[id]) != first; });
    for (const trace::JobId id : ids) jobs_.rows[id].*mark = differ;
  }
}

// Cards of one title are numbered in order of creation, if any two of them ever wait at the same time.
template <typename TitleOf>
void CardNames::numberNamesakes(std::uint32_t Facts::*number, TitleOf titleOf) {
  struct Namesakes {
    std::vector<trace::JobId> jobs;
    std::uint32_t shownUntil = 0;
    bool meet = false;
  };
  std::unordered_map<std::string, Namesakes> byTitle;
  for (trace::JobId id = 1; id < jobs_.rows.size(); ++id) {
    const Title title = titleOf(id);
    if (jobs_[id].shownFrom == UINT32_MAX || (title.key.empty() && title.text.empty())) continue;
    Namesakes& group = byTitle[text::concat(trace_->jobs[id].thread, title.key, title.line, ' ', title.text)];
    group.meet |= jobs_[id].shownFrom < group.shownUntil;
    group.shownUntil = std::max(group.shownUntil, jobs_[id].shownUntil);
    group.jobs.push_back(id);
  }
  for (const auto& [title, group] : byTitle) {
    if (!group.meet) continue;
    std::unordered_map<trace::JobId, std::uint32_t> byCard;
    for (const trace::JobId id : group.jobs) {
      const trace::Job& job = trace_->jobs[id];
      trace::JobId card = job.card != 0 ? job.card : id;
      if (job.frame != 0) {
        const trace::JobId owner = jobThatNames(*trace_, trace_->frames[job.frame]);
        card = owner != 0 ? owner : firstAwaits_.at(job.frame);
      }
      const auto next = static_cast<std::uint32_t>(byCard.size() + 1);
      jobs_.rows[id].*number = byCard.try_emplace(card, next).first->second;
    }
    if (byCard.size() == 1) {
      for (const trace::JobId id : group.jobs) jobs_.rows[id].*number = 0;
    }
  }
}

CardNames::Title CardNames::titleOfJob(trace::JobId id) const {
  const trace::Job& job = trace_->jobs[id];
  const std::string api(trace_->text(job.api));
  if (job.frame != 0) {
    // An await is always made after the job whose callback it is in.
    const trace::JobId owner = jobThatNames(*trace_, trace_->frames[job.frame]);
    return owner != 0 && owner < id ? titleOfJob(owner) : titleOfFrame(job.frame);
  }
  if (job.chore != trace::Chore::None) return titleOfChore(job);
  if (job.kind == JobKind::Listener) return titleOfListener(id);
  if (job.kind == JobKind::Script) return titleOfScript(id);
  if (const HiddenJob hidden = hiddenKind(job); hidden != HiddenJob::None) {
    return hidden == HiddenJob::Combinator ? Title{.text = api} : Title{.key = keyOf("card.hidden.", hidden)};
  }
  if (job.callback != 0 && job.isAnonymous == 0) return {.text = shortened(trace_->text(job.callback))};
  if (job.callback != 0 && jobs_[id].prints != 0) {
    const std::string line = excerpt(text::trim(trace_->text(jobs_[id].prints)));
    return {.key = "card.prints", .text = shortened(line, kLongestTitle - 2)};
  }
  if (job.kind == JobKind::PoolWork) return {.text = titleOfWork(*trace_, job)};
  if (isLockRelease(*trace_, job)) return {.key = "card.lockReleased"};
  if (job.library != 0) return {.key = "card.libraryMessage", .text = shortened(trace_->text(job.library))};

  if (job.kind == JobKind::Input) {
    // Its listener is "click #go".
    return {.key = "card.input",
            .text = shortened(joined({api, trace_->text(job.detail)}, " "), kLongestInput)};
  }

  const std::uint32_t line = trace_->ranges[placeOf(job)].line;
  if (job.callback == 0 || line == 0) {
    return {.text = titleOfAction(api, withoutRemark(trace_->text(job.detail)))};
  }
  const std::string role = text::concat("card.role.", enums::name(job.kind));
  return {.key = Catalogue::english().has(role) ? role : "card.role", .text = api, .line = line};
}

CardNames::Title CardNames::titleOfChore(const trace::Job& job) const {
  const trace::TextId subject = job.request != 0 ? trace_->requests[job.request].label : job.detail;
  return {.key = choreKeyOf(job), .text = shortened(trace_->text(subject), kLongestChoreSubject)};
}

CardNames::Title CardNames::titleOfListener(trace::JobId id) const {
  const trace::Job& job = trace_->jobs[id];
  if (job.role == trace::JobRole::ManyEvents)
    return {.key = "card.manyEvents", .text = shortened(trace_->text(job.library))};
  const bool isNamed = job.callback != 0 && job.isAnonymous == 0 && job.library == 0;
  const std::string name =
      joined({trace_->text(job.library), trace_->text(isNamed ? job.callback : job.api)}, ": ");
  if (isNamed && !jobs_[id].namesPlace) return {.text = shortened(name)};
  const std::string title = joined({name, shortElement(targetOf(*trace_, job))}, " ");
  // The arrow is that of the event's path, which runs down while it captures.
  std::string shown =
      isCapturing(*trace_, job) ? shortened(title, kLongestTitle - 2) + " ↓" : shortened(title);
  const std::uint32_t line = trace_->ranges[placeOf(job)].line;
  if (!jobs_[id].namesLine || line == 0 || !fits(text::concat(shown, ", line ", line)))
    return {.text = shown};
  return {.key = "card.role", .text = std::move(shown), .line = line};
}

CardNames::Title CardNames::titleOfScript(trace::JobId id) const {
  const std::string_view file = trace_->text(trace_->jobs[id].detail);
  const trace::Frame& frame = trace_->frames[jobs_[id].frame];
  const bool isByFile = !file.empty() && (jobs_[id].namesPlace || frame.name == 0);
  return {.text = shortened(isByFile ? afterLast(file, '/') : trace_->text(frame.name))};
}

CardNames::Title CardNames::titleOfFrame(trace::FrameId id) const {
  const trace::Frame& frame = trace_->frames[id];
  const std::uint32_t line = trace_->ranges[frame.body].line;
  if (frame.isForced()) return {.key = text::concat("card.", enums::name(frame.role))};
  if (frame.isInitializer != 0) return {.key = "card.initializer", .line = line};
  if (frame.isAnonymous == 0) {
    const std::string_view name = trace_->text(frame.name);
    return {.text = shortened(fits(name) || frame.library != 0 ? name : afterLast(name, '.'))};
  }
  if (frame.event != 0)
    return {.key = "card.on", .text = shortened(trace_->text(frame.event), kLongestChoreSubject)};
  const auto receiver = receivers_.find(frame.body);
  if (receiver != receivers_.end() && receiver->second == "Promise") return {.key = "card.executor"};
  if (receiver != receivers_.end() && !receiver->second.empty() && fits(receiver->second + " callback")) {
    return {.key = "card.argument", .text = receiver->second};
  }
  return {.key = frame.isAsync != 0 ? "card.async" : "card.function", .line = line};
}

std::string CardNames::detailOf(trace::JobId id, const Title& title, const Catalogue& words) const {
  const trace::Job& job = trace_->jobs[id];
  const std::string_view api = trace_->text(job.api);
  const trace::RangeId where = placeOf(job);
  const bool saysLine = where != 0 && (title.line != trace_->ranges[where].line ||
                                       !isMainFile(*trace_, trace_->ranges[where].file));
  const std::string place = saysLine ? Wording(*trace_, words).place("", where).text : "";

  if (job.chore != trace::Chore::None)
    return words.text(job.chore == trace::Chore::Pump ? "card.ownOfStream" : "card.own");
  if (job.role == trace::JobRole::ManyEvents)
    return joined({words.text("card.listensToMany", {{"target", targetOf(*trace_, job)}}), place}, " · ");
  if (job.kind == JobKind::Listener) {
    const bool hasPhases = jobs_[id].hasPhases || job.queue == trace::Queue::Input;
    const std::string phase = isCapturing(*trace_, job) ? words.text("card.capture")
                              : hasPhases               ? words.text("card.bubble")
                                                        : "";
    const std::string heard = words.text("card.listens", {{"type", api}, {"target", targetOf(*trace_, job)}});
    return joined({heard, phase, place}, " · ");
  }
  if (job.kind == JobKind::Script) {
    const std::string_view file = trace_->text(job.detail);
    return std::string(file == title.text ? api : file);
  }
  std::string role =
      joined({isLockRelease(*trace_, job) ? "" : api, excerpt(spokenDetail(*trace_, job, words))}, " ");
  if (hiddenKind(job) != HiddenJob::None) role = words.text("card.hidden");
  const bool saysText = title.key.empty() || title.key == "card.role" || title.key == "card.input";
  if (saysText && role == title.text) role.clear();
  return joined({role, place}, " · ");
}

CardName CardNames::job(trace::JobId id, const Catalogue& words) const {
  const trace::Job& job = trace_->jobs[id];
  const Title title = titleOfJob(id);
  // An await lights the place where its function goes on, and a script would light a whole file.
  const bool isByBody = job.body != 0 && job.kind != JobKind::Await;
  return {.title = title.say(words, jobs_[id].number),
          .detail = detailOf(id, title, words),
          .prints = excerpt(text::trim(trace_->text(jobs_[id].prints))),
          .source = isByBody ? job.body : job.site};
}

CardName CardNames::waiting(trace::JobId id, const Catalogue& words) const {
  CardName name = job(id, words);
  const trace::Job& work = trace_->jobs[id];
  if (work.request != 0) {
    // No request has come yet.
    trace::Job bare = work;
    bare.request = 0;
    name.title = titleOfChore(bare).say(words, 0);
  }
  if (work.kind != JobKind::PoolWork) return name;
  const Title title{.text = titleOfWork(*trace_, work)};
  name.title = title.say(words, jobs_[id].workNumber);
  name.detail = detailOf(id, title, words);
  name.source = work.site;
  return name;
}

CardName CardNames::frame(trace::FrameId id, const Catalogue& words) const {
  const trace::Frame& frame = trace_->frames[id];
  const trace::RangeId source = frame.kind == trace::FrameKind::Function ? frame.body : 0;
  if (jobThatNames(*trace_, frame) != 0) {
    CardName name = job(frame.job, words);
    name.source = source;
    return name;
  }
  const auto await = firstAwaits_.find(id);
  const std::uint32_t number = await == firstAwaits_.end() ? 0 : jobs_[await->second].number;
  return {.title = titleOfFrame(id).say(words, number), .source = source};
}

}  // namespace loopscope::teach
