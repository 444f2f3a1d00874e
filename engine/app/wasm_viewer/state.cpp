// The application as JSON, for the page's own views. web/src/model/state.ts describes each field.
#include "app/wasm_viewer/exports.h"
#include "app/wasm_viewer/viewer.h"
#include "base/json.h"
#include "model/memory_store.h"
#include "model/opened_values.h"
#include "program/program_json.h"
#include "tutor/wire.h"

namespace loopscope::app {
namespace {

const char* cssOf(ui::Cursor cursor) {
  switch (cursor) {
    case ui::Cursor::Hand: return "pointer";
    case ui::Cursor::Text: return "text";
    case ui::Cursor::Sideways: return "ew-resize";
    case ui::Cursor::UpAndDown: return "ns-resize";
    case ui::Cursor::Arrow: break;
  }
  return "default";
}

// Writes an object of the fields that `write` gives, or null.
template <typename Optional, typename Write>
void optionalField(json::Writer& out, std::string_view name, const Optional& value, Write write) {
  out.key(name);
  if (!value) {
    out.null();
    return;
  }
  out.beginObject();
  write(*value);
  out.endObject();
}

void rangeField(json::Writer& out, std::string_view name, const trace::Trace& trace, trace::RangeId id) {
  optionalField(out, name, id == 0 ? nullptr : &trace.ranges[id], [&](const trace::Range& range) {
    out.field("file", trace.text(trace.files[range.file].name))
        .field("begin", range.begin)
        .field("end", range.end);
  });
}

void writeInputs(json::Writer& out, model::Application& application) {
  const trace::Setup& setup = application.player().trace().setup;
  out.field("takesRequests", setup.takesRequests != 0).field("readsStdin", setup.readsStdin != 0);
  out.field("hasPage", setup.hasPage != 0).field("takesMessages", setup.has(trace::Interest::Messages));
  out.field("isWrittenInputWrong", application.isWrittenInputWrong()).key("listedInputs").beginArray();
  for (const model::InputRow& row : application.listedInputs()) {
    out.beginObject().field("label", row.label).field("first", row.first).field("count", row.count);
    out.field("isScripted", row.isScripted).endObject();
  }
  out.endArray();
}

void writeValues(json::Writer& out, model::OpenedValues& values) {
  out.key("openLines").beginArray();
  for (const model::ValueTree* tree : values.lines()) write(out, *tree);
  out.endArray().field("valuesVersion", values.version());
}

// The page stores this, and a check's choices mean nothing without the check.
void writeOwnSetup(json::Writer& out, const model::Session& session) {
  const Program& program = session.program();
  Program setup{.host = program.host, .poolSize = program.poolSize, .inputs = program.inputs};
  setup.limits = program.limits;
  if (!session.showsCheck()) setup.choices = program.choices;
  writeSetup(out.key("setup").beginObject(), setup);
  out.endObject();
}

void writeSession(json::Writer& out, Viewer& viewer) {
  model::Application& application = viewer.application;
  const model::Session& session = application.session();
  out.field("runNumber", session.runNumber())
      .field("runStatus", session.status())
      .field("host", session.host());
  out.field("isOutdated", session.isOutdated()).field("showsRun", session.showsRun());
  out.field("speed", session.player().speed());
  out.field("hasTypesOrJsx", session.player().trace().outcome.hasTypesOrJsx != 0);
  out.key("libraryPacks").beginArray();
  for (const trace::TextId pack : session.player().trace().libraryPacks)
    out.value(session.player().trace().text(pack));
  out.endArray();
  out.field("wantsMemory", application.wantsMemory()).field("showsMemory", application.showsMemory());
  out.field("memoryVersion", application.memory().version());
  writeInputs(out, application);
  writeOwnSetup(out, session);
  rangeField(out, "fault", session.player().trace(), session.isOutdated() ? 0 : session.fault());
  writeBreakpoints(out.key("unreachedBreakpoints"), session.unreachedBreakpoints());
  optionalField(out, "pool", application.poolMenu(), [&](const model::PoolMenu& pool) {
    out.field("size", pool.size).field("sizes", pool.sizes).field("isSetByProgram", pool.isSetByProgram);
  });
  const teach::Catalogue& words = application.words();
  optionalField(out, "progress", model::progressOf(session, words), [&](const model::ProgressNote& progress) {
    out.field("text", progress.text).field("share", progress.share);
  });
  optionalField(
      out, "banner", model::bannerOf(session, words, viewer.isReadOnly), [&](const model::Banner& banner) {
        out.field("text", banner.text).field("tone", banner.tone).field("lineLabel", banner.lineLabel);
        out.key("remedies").beginArray();
        for (const model::Remedy remedy : banner.remedies)
          out.beginObject().field("remedy", remedy).field("label", model::labelOf(remedy, words)).endObject();
        out.endArray();
      });
}

void writeOrders(json::Writer& out, const model::OrdersView& orders) {
  out.field("mark", orders.mark).field("summary", orders.summary).key("columns").beginArray();
  for (const model::OrderColumn& column : orders.columns) {
    out.beginObject().field("title", column.title).field("why", column.why).field("isShown", column.isShown);
    out.key("lines").beginArray();
    for (const model::OrderColumn::Line& line : column.lines)
      out.beginObject()
          .field("number", line.number)
          .field("text", line.text)
          .field("isMoved", line.isMoved)
          .endObject();
    out.endArray().endObject();
  }
  out.endArray();
}

void writePrediction(json::Writer& out, const model::Prediction& prediction,
                     const model::LessonGuide& guide) {
  out.field("canPredict", prediction.isPossible()).field("isPredicting", prediction.isOpen());
  tutor::wire::write(out.key("question"), prediction.question());
  out.key("posed").raw(prediction.posed() == nullptr ? "null" : tutor::toJson(*prediction.posed()));
  out.field("chosenKind", prediction.chosenKind()).field("picked", prediction.picked());
  out.field("typed", prediction.typed()).field("canCheck", prediction.canCheck());
  out.field("isMarking", prediction.isChecking()).field("hasPosingFailed", prediction.hasFailed());
  optionalField(out, "result", prediction.result(), [&](const model::GradedPrediction& result) {
    out.field("number", prediction.resultNumber()).field("kind", result.kind);
    out.field("judged", result.judged());
    tutor::wire::write(out.key("question"), result.question);
    tutor::wire::write(out.key("next"),
                       result.question ? guide.questionAfter(*result.question) : std::nullopt);
    tutor::wire::write(out.key("grade"), result.grade);
    tutor::wire::write(out.key("beliefs"), result.beliefs);
  });
}

// A check's harness stays in the model.
void writeChecks(json::Writer& out, const model::CheckList& checks) {
  out.field("isRunningChecks", checks.isRunning());
  tutor::wire::write(out.key("shownCheck"), checks.shown());
  optionalField(out, "report", checks.report(), [&](const tutor::CheckReport& report) {
    out.field("summary", report.summary).field("error", report.error).field("isStale", checks.isStale());
    out.key("checks").beginArray();
    for (const tutor::CheckResult& check : report.checks) {
      out.beginObject().field("title", check.title).field("passed", check.passed);
      out.field("reason", check.reason).endObject();
    }
    out.endArray();
  });
}

void writeScores(json::Writer& out, const model::Scorebook& scores) {
  tutor::wire::write(out.key("standings"), scores.standings());
  optionalField(out, "score", scores.latest(), [&](const model::Score& score) {
    tutor::wire::write(out.field("number", scores.number()).key("detail"), score);
  });
}

void writePractice(json::Writer& out, const model::Practice& practice) {
  out.field("awaitsPuzzle", practice.isWaiting());
  optionalField(out, "puzzle", practice.puzzle(), [&](const tutor::Puzzle& puzzle) {
    out.field("number", practice.number()).field("topic", puzzle.topic).field("level", puzzle.level);
    out.field("seed", puzzle.seed).field("code", puzzle.code).field("beliefs", puzzle.beliefs);
  });
}

void writeTutor(json::Writer& out, model::Application& application) {
  out.field("pane", application.pane()).key("tabs").beginArray();
  for (const model::Pane pane : enums::kAll<model::Pane>) {
    if (application.hasTab(pane)) out.value(pane);
  }
  out.endArray();
  optionalField(out, "why", application.why().explanation(), [&](const teach::Explanation& explanation) {
    out.field("canGoBack", application.why().canGoBack()).key("explanation").raw(teach::toJson(explanation));
  });
  optionalField(out, "orders", application.orders().view(),
                [&](const auto& orders) { writeOrders(out, orders); });
  writePrediction(out, application.prediction(), application.guide());
  writeChecks(out, application.checks());
  writeScores(out, application.scores());
  writePractice(out, application.practice());
  out.field("lessonFit", application.guide().fit()).field("showsNotes", !application.guide().notes().empty());
}

}  // namespace
}  // namespace loopscope::app

using namespace loopscope;

// NOLINTBEGIN(readability-identifier-naming)
const char* viewer_state(Viewer* viewer) {
  json::Writer out;
  app::writeSession(out.beginObject(), *viewer);
  app::writeValues(out, viewer->application.values());
  app::writeTutor(out, viewer->application);
  return app::reply(out.endObject().text());
}

const char* viewer_status(Viewer* viewer) {
  model::Application& application = viewer->application;
  const model::Session& session = application.session();
  const model::Player& player = session.player();
  json::Writer out;
  out.beginObject()
      .field("step", player.step())
      .field("isPlaying", player.isPlaying())
      .field("moves", player.moves());
  out.field("cursor", app::cssOf(viewer->stage.needs().cursor));
  const std::optional<ui::Panel> lookedUp = viewer->stage.needs().looksUp;
  out.field("lookedUp", lookedUp ? enums::name(*lookedUp) : "");
  out.field("arrangement", ui::spell(viewer->stage.arrangement()));
  app::rangeField(out, "pointed", player.trace(),
                  session.isOutdated() ? 0 : viewer->stage.needs().pointedSite);
  app::rangeField(out, "running", player.trace(), application.runningRange());
  app::rangeField(out, "spotlight", player.trace(), application.hidesStep() ? 0 : session.spotlight());
  out.key("threadMarks").beginArray();
  for (const model::ThreadMark& mark : application.threadMarks()) {
    app::rangeField(out.beginObject().field("label", mark.label), "range", player.trace(), mark.range);
    out.endObject();
  }
  out.endArray().field("isChallengeWon", application.guide().isChallengeWon());
  out.field("printedCount", application.printedLines().size()).field("answer", application.guide().answer());
  const teach::LineNote* note = application.guide().currentNote();
  out.field("note", note == nullptr ? -1 : note - application.guide().notes().data());
  out.field("updateIn", application.millisecondsUntilUpdate().value_or(-1));
  return app::reply(out.endObject().text());
}
// NOLINTEND(readability-identifier-naming)
