// The run that the player has, and its present step, as JSON.
#include <utility>
#include <vector>

#include "app/wasm_viewer/exports.h"
#include "app/wasm_viewer/viewer.h"
#include "base/json.h"
#include "base/text.h"
#include "model/opened_values.h"
#include "teach/export/step_json.h"
#include "trace/moment.h"
#include "trace/placing.h"

using namespace loopscope;
using app::reply;

// NOLINTBEGIN(readability-identifier-naming)
const char* viewer_run(Viewer* viewer) {
  const trace::Trace& trace = viewer->application.player().trace();
  json::Writer out;
  out.beginObject().field("stepCount", trace.steps.size()).field("output", trace::output(trace));
  out.key("outcome").raw(teach::outcomeJson(trace, viewer->application.words()));

  out.key("files").beginArray();
  for (std::size_t i = 1; i < trace.files.rows.size(); ++i) out.value(trace.text(trace.files[i].name));
  out.endArray().key("console").beginArray();
  std::size_t index = 0;
  for (const trace::ConsoleLine& line : viewer->application.session().console())
    out.beginObject()
        .field("key", viewer->application.values().keyOfLine(index++))
        .field("text", line.text)
        .field("step", line.step)
        .field("level", line.level)
        .endObject();
  return reply(out.endArray().endObject().text());
}

const char* viewer_step(Viewer* viewer) {
  return reply(teach::stepJson(viewer->application.player().replay(), viewer->application.words()));
}

const char* viewer_text_view(Viewer* viewer, const char* folds) {
  const unsigned run = viewer->application.session().runNumber();
  if (std::exchange(viewer->runOfTextView, run) != run)
    viewer->textView = ui::TextView(viewer->application.player());
  viewer->textView.openValuesIn(viewer->application.values());
  viewer->textView.readMemoryFrom(viewer->application.memory());
  ui::OpenedFolds opened;
  const json::Document document(folds);
  for (const auto& [id, count] : document.root().members()) opened.emplace(id, count.integer());
  return reply(
      ui::toJson(viewer->textView.sections(viewer->stage.panels(), viewer->application.words(), opened)));
}

const char* viewer_moment(Viewer* viewer) {
  const model::Player& player = viewer->application.player();
  return reply(trace::toText(trace::momentOf(player.trace(), player.step())));
}

const char* viewer_file_text(Viewer* viewer, const char* name) {
  const trace::Trace& trace = viewer->application.player().trace();
  for (const trace::SourceFile& file : trace.files.rows) {
    if (trace.text(file.name) == name) return reply(std::string(trace.text(file.text)));
  }
  return "";
}

const char* viewer_translate(Viewer* viewer, const char* english) {
  return reply(viewer->application.words().translate(english));
}

const char* viewer_page_controls(Viewer* viewer) {
  const model::Player& player = viewer->application.player();
  const trace::Trace& trace = player.trace();
  const std::vector<const trace::PageBox*> boxes = trace::boxesOf(trace, player.state().painted);
  json::Writer out;
  out.beginArray();
  for (std::size_t i = 0; i < boxes.size(); ++i) {
    const trace::PageBox& box = *boxes[i];
    if (box.tag == 0 || box.selector == 0) continue;
    std::size_t next = i + 1;
    while (next < boxes.size() && boxes[next]->tag == 0 && boxes[next]->text == 0) ++next;
    const bool startsWithText =
        next < boxes.size() && boxes[next]->tag == 0 && boxes[next]->depth > box.depth;
    out.beginObject().field("selector", trace.text(box.selector)).field("tag", trace.text(box.tag));
    out.field("type", trace.text(box.type));
    out.field("label", text::trim(trace.text(startsWithText ? boxes[next]->text : box.text))).endObject();
  }
  return reply(out.endArray().text());
}
// NOLINTEND(readability-identifier-naming)
