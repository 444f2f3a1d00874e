#include "tutor/questions/subjects.h"

#include <algorithm>

#include "base/text.h"
#include "tutor/questions/kinds.h"

namespace loopscope::tutor::questions {
namespace {

// Cards are numbered only if they wait at the same time, which is what a question may ask.
std::string withoutNumber(const std::string& title) {
  const std::size_t mark = title.find_last_not_of("0123456789");
  const bool isNumbered =
      mark != std::string::npos && mark + 1 < title.size() && title.substr(0, mark + 1).ends_with(" #");
  return isNumbered ? title.substr(0, mark - 1) : title;
}

}  // namespace

bool isOfTheProgram(const trace::Job& job) {
  return teach::hiddenKind(job) == teach::HiddenJob::None && job.chore == trace::Chore::None &&
         job.role != trace::JobRole::PoolStep && job.kind != trace::JobKind::Handle;
}

Subjects::Subjects(const trace::Trace& trace, const teach::Catalogue& words)
    : trace_(&trace), words_(&words), name_(trace, words), cards_(trace) {
  for (trace::JobId id = 1; id < trace.jobs.rows.size(); ++id) {
    if (trace.jobs[id].kind != trace::JobKind::Await) firstJobs_.try_emplace(trace.jobs[id].body, id);
  }
}

std::string Subjects::keyOf(std::string_view what, trace::RangeId where) const {
  const trace::Range& range = trace_->ranges[where];
  return text::concat(what, ' ', trace_->text(trace_->files[range.file].name), ' ', range.begin);
}

// A card may be called "timer" or "microtask", or by a value that it will print.
std::string Subjects::titleOfAnonymous(trace::RangeId body) const {
  const auto first = firstJobs_.find(body);
  if (first == firstJobs_.end()) return words_->text("ask.tile.function");
  if (trace_->jobs[first->second].kind == trace::JobKind::Listener) return words_->text("ask.tile.listener");
  const teach::CardName card = cards_.job(first->second, *words_);
  const bool isKnown = !card.prints.empty() && isWrittenIn(trace_->source(body), card.prints);
  return isKnown ? withoutNumber(card.title) : words_->text("ask.tile.callback");
}

Subject Subjects::job(trace::JobId id) const {
  const trace::Job& job = trace_->jobs[id];
  Subject subject{.spoken = name_.job("", id), .id = id};
  if (job.kind == trace::JobKind::Await && job.library == 0) {
    subject.title = words_->text("ask.tile.rest", {{"name", teach::Translated{frame(job.frame).title}}});
    subject.where = job.site;
    subject.needsLine = true;
    subject.key = keyOf("rest", job.site);
  } else if (job.callback != 0 && job.body != 0 && job.library == 0) {
    subject.needsLine = job.isAnonymous != 0;
    subject.title =
        subject.needsLine ? titleOfAnonymous(job.body) : teach::excerpt(trace_->text(job.callback));
    subject.where = job.body;
    subject.key = keyOf("function", job.body);
  } else {
    subject.title = withoutNumber(cards_.job(id, *words_).title);
    subject.where = job.site;
    subject.needsLine = job.callback != 0;
    // Otherwise each would be "the message".
    if (job.kind == trace::JobKind::Message && job.callback == 0) subject.spoken = quoted(subject.title);
    subject.key = keyOf(subject.title, job.site);
  }
  return subject;
}

Subject Subjects::frame(trace::FrameId id) const {
  const trace::Frame& frame = trace_->frames[id];
  const bool isFunction = frame.kind == trace::FrameKind::Function && frame.body != 0;
  Subject subject{.spoken = name_.frame("", id), .where = frame.body, .id = id};
  subject.needsLine = isFunction && frame.isAnonymous != 0;
  if (subject.needsLine) {
    subject.title = titleOfAnonymous(frame.body);
  } else {
    subject.title = isFunction && frame.isInitializer == 0 ? teach::excerpt(trace_->text(frame.name))
                                                           : withoutNumber(cards_.frame(id, *words_).title);
  }
  subject.key = keyOf(isFunction ? "function" : subject.title, frame.body);
  return subject;
}

Subject Subjects::invented(const std::string& title) const {
  return {.key = "invented " + title, .title = title, .spoken = quoted(title)};
}

teach::Argument Subjects::quoted(const std::string& text) const {
  return {"", words_->phrase("ask.quoted", {{"text", teach::Translated{text}}})};
}

std::vector<std::string> Subjects::labels(const std::vector<Subject>& subjects) const {
  const auto lineOf = [&](const Subject& subject) { return name_.place("place", subject.where); };
  std::vector<std::string> labels;
  for (const Subject& subject : subjects) {
    bool needsLine = subject.needsLine;
    bool needsColumn = false;
    for (const Subject& other : subjects) {
      if (other == subject || other.title != subject.title) continue;
      needsLine = true;
      needsColumn = needsColumn || lineOf(other).text == lineOf(subject).text;
    }
    labels.push_back(!needsLine || subject.where == 0
                         ? subject.title
                         : words_->text(needsColumn ? "ask.tile.atColumn" : "ask.tile.at",
                                        {{"name", teach::Translated{subject.title}},
                                         lineOf(subject),
                                         {"column", trace_->ranges[subject.where].column}}));
  }
  return labels;
}

}  // namespace loopscope::tutor::questions
