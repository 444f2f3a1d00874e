// The viewer's player and options. wasm_viewer_graphics.cpp has all that needs WebGL.
#include "app/wasm_viewer.h"

#include <algorithm>
#include <array>
#include <map>
#include <string>
#include <string_view>
#include <utility>

#include "app/wasm_viewer_state.h"
#include "base/json.h"
#include "teach/step_json.h"
#include "trace/bytes.h"

using namespace loopscope;

namespace {

// In the order of their enums.
constexpr std::array kLogLevelNames{"log", "info", "debug", "warn", "error", "log", "uncaught"};
constexpr std::array kCursorNames{"default", "pointer", "text", "ew-resize"};
constexpr std::array kInputKindNames{"click", "type", "key"};

// Texts that the page adds later reach the viewers that already point here.
teach::Catalogue& catalogueOf(std::string_view language) {
  static std::map<std::string, teach::Catalogue> catalogues;
  return catalogues.try_emplace(std::string(language), language).first->second;
}

ui::PanelSet panelsFrom(json::Value names) {
  ui::PanelSet panels;
  for (const json::Value name : names.items()) panels.addNamed(name.string());
  return panels;
}

std::set<Breakpoint> breakpointsFrom(json::Value list) {
  std::set<Breakpoint> breakpoints;
  for (const json::Value item : list.items())
    breakpoints.insert(
        {std::string(item["file"].string()), static_cast<std::uint32_t>(item["line"].integer())});
  return breakpoints;
}

void configure(Viewer& viewer, std::string_view name, json::Value value) {
  ui::Options& options = viewer.stage.options();
  if (name == "theme") options.isDark = value.string() == "dark";
  if (name == "language") options.words = &catalogueOf(value.string("en"));
  if (name == "scale") options.scale = std::clamp(static_cast<float>(value.number(1)), 0.5F, 3.0F);
  if (name == "reducedMotion") options.reducedMotion = value.boolean();
  if (name == "readOnly") options.readOnly = value.boolean();
  if (name == "panels") options.panels = value ? std::optional(panelsFrom(value)) : std::nullopt;
  if (name == "hiddenPanels") options.hiddenPanels = panelsFrom(value);
  if (name == "speed") viewer.player.setSpeed(value.number(1));
  if (name == "breakpoints") viewer.player.setBreakpoints(breakpointsFrom(value));
}

void writeRange(json::Writer& out, const trace::Trace& trace, trace::RangeId id) {
  if (id == 0) {
    out.null();
    return;
  }
  const trace::Range& range = trace.ranges[id];
  out.beginObject().field("file", trace.text(trace.files[range.file].name));
  out.field("begin", range.begin).field("end", range.end);
  out.field("line", range.line).field("column", range.column).endObject();
}

}  // namespace

const char* reply(std::string text) {
  static std::string latest;
  latest = std::move(text);
  return latest.c_str();
}

// NOLINTBEGIN(readability-identifier-naming, cppcoreguidelines-owning-memory)
Viewer* viewer_create() {
  return new Viewer;
}
void viewer_destroy(Viewer* viewer) {
  delete viewer;
}

bool viewer_load(Viewer* viewer, const char* bytes, std::size_t size, bool keepPlace) {
  std::optional<trace::Trace> trace = trace::fromBytes({bytes, size});
  if (trace) viewer->player.load(std::move(*trace), keepPlace);
  return trace.has_value();
}

void viewer_add_language(const char* tag, const char* json) {
  catalogueOf(tag).add(json);
}

void viewer_configure(Viewer* viewer, const char* json) {
  const json::Document options(json);
  for (const auto& [name, value] : options.root().members()) configure(*viewer, name, value);
}

void viewer_command(Viewer* viewer, const char* name) {
  if (const auto command = enums::named<model::Command>(name)) viewer->player.run(*command);
}

void viewer_seek(Viewer* viewer, std::size_t step) {
  viewer->player.seek(step);
}
void viewer_select(Viewer* viewer, unsigned job) {
  viewer->player.select({.job = job});
}

bool viewer_tick(Viewer* viewer, double elapsedMs) {
  viewer->elapsedMs += static_cast<float>(elapsedMs);
  viewer->player.tick(elapsedMs);
  return viewer->player.isPlaying();
}

const char* viewer_run(Viewer* viewer) {
  const trace::Trace& trace = viewer->player.trace();
  json::Writer out;
  out.beginObject().field("stepCount", trace.steps.size()).field("hasPage", trace.setup.hasPage != 0);
  out.field("host", trace.setup.host == trace::Host::Node ? "node" : "browser");
  out.field("panels", viewer->stage.panels().names()).field("output", trace::output(trace));
  out.key("outcome").raw(teach::outcomeJson(trace, *viewer->stage.options().words));

  out.key("files").beginArray();
  for (std::size_t i = 1; i < trace.files.rows.size(); ++i) out.value(trace.text(trace.files[i].name));
  out.endArray().key("console").beginArray();
  for (const trace::ConsoleLine& line : trace::consoleLines(trace)) {
    out.beginObject().field("text", line.text).field("step", line.step);
    out.field("level", kLogLevelNames[static_cast<std::size_t>(line.level)]).endObject();
  }
  return reply(out.endArray().endObject().text());
}

const char* viewer_file_text(Viewer* viewer, const char* name) {
  const trace::Trace& trace = viewer->player.trace();
  for (const trace::SourceFile& file : trace.files.rows) {
    if (trace.text(file.name) == name) return reply(std::string(trace.text(file.text)));
  }
  return "";
}

const char* viewer_status(Viewer* viewer) {
  const model::Player& player = viewer->player;
  json::Writer out;
  out.beginObject().field("step", player.step()).field("time", player.clock());
  out.field("playing", player.isPlaying()).field("selectedJob", player.selection().job);
  out.field("cursor", kCursorNames[static_cast<std::size_t>(viewer->stage.wishes().cursor)]);
  writeRange(out.key("range"), player.trace(), player.replay().position());
  return reply(out.endObject().text());
}

const char* viewer_step(Viewer* viewer) {
  return reply(teach::stepJson(viewer->player.replay(), *viewer->stage.options().words));
}

const char* viewer_page_controls(Viewer* viewer) {
  const trace::Trace& trace = viewer->player.trace();
  const trace::Slice paint = trace.paints[viewer->player.state().painted];
  json::Writer out;
  out.beginArray();
  for (std::uint32_t i = 0; i < paint.count; ++i) {
    const trace::PageNode& node = trace.pageNodes[paint.first + i];
    if (node.tag == 0 || node.selector == 0) continue;
    const trace::PageNode& next = trace.pageNodes[i + 1 < paint.count ? paint.first + i + 1 : 0];
    const bool startsWithText = next.tag == 0 && next.depth > node.depth;
    out.beginObject().field("selector", trace.text(node.selector)).field("tag", trace.text(node.tag));
    out.field("type", trace.text(node.type))
        .field("label", trace.text(startsWithText ? next.text : node.text));
    out.endObject();
  }
  return reply(out.endArray().text());
}

const char* viewer_panel_place(Viewer* viewer, const char* name) {
  ui::PanelSet named;
  named.addNamed(name);
  for (std::size_t i = ui::kPanelCount; i-- > 0;) {
    const ui::Rect place = viewer->stage.placeOf(static_cast<ui::Panel>(i));
    if (!named.has(static_cast<ui::Panel>(i)) || place.isEmpty()) continue;
    json::Writer out;
    out.beginObject().field("x", place.x).field("y", place.y);
    return reply(out.field("width", place.width).field("height", place.height).endObject().text());
  }
  return "null";
}

int viewer_least_height(Viewer* viewer, int width) {
  return static_cast<int>(viewer->stage.leastHeight(static_cast<float>(width)));
}

int viewer_wanted_height(Viewer* viewer, int width) {
  return static_cast<int>(viewer->stage.wantedHeight(static_cast<float>(width)));
}

void viewer_pointer(Viewer* viewer, float x, float y, bool isDown) {
  viewer->stage.point({x, y}, isDown);
}

bool viewer_wheel(Viewer* viewer, float deltaX, float deltaY, bool zoom) {
  return viewer->stage.scroll({deltaX, deltaY}, zoom);
}

bool viewer_key(Viewer* viewer, const char* key) {
  return viewer->stage.press(key);
}

void viewer_give_input(Viewer* viewer, const char* kind, const char* selector, const char* text) {
  for (std::size_t i = 0; i < kInputKindNames.size(); ++i) {
    if (std::string_view(kind) != kInputKindNames[i]) continue;
    viewer->player.giveInput(static_cast<InputKind>(i), selector, text);
  }
}

const char* viewer_take_inputs(Viewer* viewer) {
  json::Writer out;
  out.beginArray();
  for (const Input& input : viewer->player.takeInputs()) {
    out.beginObject().field("kind", kInputKindNames[static_cast<std::size_t>(input.kind)]);
    out.field("time", input.time).field("selector", input.selector).field("text", input.text).endObject();
  }
  return reply(out.endArray().text());
}
// NOLINTEND(readability-identifier-naming, cppcoreguidelines-owning-memory)
