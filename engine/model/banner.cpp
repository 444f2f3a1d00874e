#include "model/banner.h"

#include "base/enums.h"
#include "base/text.h"
#include "teach/outcome_notice.h"
#include "trace/ending.h"

namespace loopscope::model {
namespace {

std::string placeOf(const Session& session, const teach::Catalogue& words) {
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
  Banner banner{.tone = isError ? BannerTone::Error : BannerTone::Caution, .place = placeOf(session, words)};
  if (isError || trace::wasStopped(outcome)) banner.text = teach::outcomeNotice(trace, words).say;
  if (outcome.ending == trace::Ending::Paused) banner.offers.push_back(Offer::RunFurther);

  if (!isReadOnly && (outcome.wantsNode != 0 || outcome.wantsBrowser != 0)) {
    const bool wantsNode = outcome.wantsNode != 0;
    banner.offers.push_back(wantsNode ? Offer::SwitchToNode : Offer::SwitchToBrowser);
    if (banner.text.empty()) banner.text = words.text(wantsNode ? "app.wantsNode" : "app.wantsBrowser");
  }
  return banner.text.empty() ? std::nullopt : std::optional(banner);
}

}  // namespace

std::optional<Banner> bannerOf(const Session& session, const teach::Catalogue& words, bool isReadOnly) {
  switch (session.status()) {
    case RunStatus::Slow: return Banner{words.text("app.running"), BannerTone::Progress, {}, {Offer::Stop}};
    case RunStatus::Stopped:
      return Banner{words.text("app.stopped"), BannerTone::Caution, {}, {Offer::RunAgain}};
    case RunStatus::Failed: return Banner{words.text("app.failed"), BannerTone::Error, {}, {Offer::RunAgain}};
    case RunStatus::Awaited:
    case RunStatus::Current: break;
  }
  return outcomeBanner(session, words, isReadOnly);
}

std::string labelOf(Offer offer, const teach::Catalogue& words) {
  return words.text(text::concat("app.offer.", enums::name(offer)));
}

void accept(Offer offer, Session& session) {
  switch (offer) {
    case Offer::RunFurther: return session.runFurther();
    case Offer::SwitchToNode: return session.chooseHost(trace::Host::Node);
    case Offer::SwitchToBrowser: return session.chooseHost(trace::Host::Browser);
    case Offer::Stop: return session.stop();
    case Offer::RunAgain: return session.runAgain();
  }
}

}  // namespace loopscope::model
