#include "model/banner.h"

#include "base/enums.h"
#include "base/text.h"
#include "teach/narration/limit_notice.h"
#include "teach/narration/outcome_notice.h"
#include "trace/ending.h"

namespace loopscope::model {
namespace {

std::string lineLabelOf(const Session& session, const teach::Catalogue& words) {
  const trace::Trace& trace = session.player().trace();
  const trace::Range& range = trace.ranges[session.fault()];
  if (range.line == 0) return {};
  const std::string_view file = trace.text(trace.files[range.file].name);
  if (file == session.program().name) return words.text("ui.line", {{"line", range.line}});
  return words.text("app.lineOfFile", {{"line", range.line}, {"file", file}});
}

std::optional<Banner> outcomeBanner(const Session& session, const teach::Catalogue& words, bool isReadOnly) {
  const trace::Trace& trace = session.player().trace();
  const trace::Outcome& outcome = trace.outcome;
  const bool isError = trace::isRefused(outcome) || trace::hasLoadFailure(outcome);
  Banner banner{.tone = isError ? BannerTone::Error : BannerTone::Caution,
                .lineLabel = lineLabelOf(session, words)};
  if (isError || trace::wasStopped(outcome) || !trace.circle.empty())
    banner.text = teach::outcomeNotice(trace, words).say;
  if (session.canRunFurther()) banner.remedies.push_back(Remedy::RunFurther);

  if (!isReadOnly && (outcome.wantsNode != 0 || outcome.wantsBrowser != 0)) {
    const bool wantsNode = outcome.wantsNode != 0;
    banner.remedies.push_back(wantsNode ? Remedy::SwitchToNode : Remedy::SwitchToBrowser);
    if (banner.text.empty()) banner.text = words.text(wantsNode ? "app.wantsNode" : "app.wantsBrowser");
  }
  if (banner.text.empty()) banner.text = teach::describeDeafListener(trace, words);
  if (banner.text.empty()) banner.text = teach::describeTypeArguments(trace, words);
  return banner.text.empty() ? std::nullopt : std::optional(banner);
}

}  // namespace

std::optional<ProgressNote> progressOf(const Session& session, const teach::Catalogue& words) {
  if (session.status() != RunStatus::Slow) return std::nullopt;
  const loop::RunProgress progress = session.progress().value_or(loop::RunProgress());
  return ProgressNote{teach::describeProgress(progress.time, progress.workUsed, words), progress.workUsed};
}

std::optional<Banner> bannerOf(const Session& session, const teach::Catalogue& words, bool isReadOnly) {
  switch (session.status()) {
    case RunStatus::Slow: return Banner{words.text("app.running"), BannerTone::Progress, {}, {Remedy::Stop}};
    case RunStatus::Stopped:
      return Banner{words.text("app.stopped"), BannerTone::Caution, {}, {Remedy::RunAgain}};
    case RunStatus::Failed:
      return Banner{words.text("app.failed"), BannerTone::Error, {}, {Remedy::RunAgain}};
    case RunStatus::Empty:
    case RunStatus::Awaited:
    case RunStatus::Current: break;
  }
  return session.showsRun() ? outcomeBanner(session, words, isReadOnly) : std::nullopt;
}

std::string labelOf(Remedy remedy, const teach::Catalogue& words) {
  return words.text(text::concat("app.remedy.", enums::name(remedy)));
}

void accept(Remedy remedy, Session& session) {
  switch (remedy) {
    case Remedy::RunFurther: return session.runFurther();
    case Remedy::SwitchToNode: return session.chooseHost(trace::Host::Node);
    case Remedy::SwitchToBrowser: return session.chooseHost(trace::Host::Browser);
    case Remedy::Stop: return session.stop();
    case Remedy::RunAgain: return session.runAgain();
  }
}

}  // namespace loopscope::model
