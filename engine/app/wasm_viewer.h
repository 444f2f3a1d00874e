// What the page calls. One module instance serves every element on a page: it owns one WebGL context, on
// the detached canvas given to it as `canvas`, and each viewer's frame is copied from there to the element's
// own 2D canvas. Only viewer_start_graphics and viewer_draw need WebGL.
//
// Text is UTF-8. A returned text lasts until the next call. Sizes and positions are in CSS pixels.
#pragma once

#include <emscripten.h>

#include <cstddef>

struct Viewer;

// NOLINTBEGIN(readability-identifier-naming): these are the names that JavaScript sees.
extern "C" {

EMSCRIPTEN_KEEPALIVE Viewer* viewer_create();
EMSCRIPTEN_KEEPALIVE void viewer_destroy(Viewer* viewer);

// Shows a new run from its first step, paused. With `keepPlace`, it stays at the same step and goes on
// playing if it was. False if the bytes are damaged; the old run then stays.
EMSCRIPTEN_KEEPALIVE bool viewer_load(Viewer* viewer, const char* bytes, std::size_t size, bool keepPlace);

// Gives every viewer the catalogue of a language other than English.
EMSCRIPTEN_KEEPALIVE void viewer_add_language(const char* tag, const char* json);

// Changes the options that the JSON names: {theme: "light" | "dark", language, scale (1.35 suits a
// projector), speed, reducedMotion, readOnly, breakpoints: [{file, line}], panels}. `panels` is
// null for those that the run uses, or some of "stack", "variables", "loop", "apis", "microtasks", "tasks",
// "workers", "pool", "locks", "page", "dispatch", "promises", "timeline". `hiddenPanels` takes some away.
EMSCRIPTEN_KEEPALIVE void viewer_configure(Viewer* viewer, const char* json);

// One of "play", "pause", "toggle", "restart", "end", "forward", "back", "nextJob", "previousJob", "over",
// "overBack", "out", "continue", "continueBack". The last two run to a breakpoint or `debugger`.
EMSCRIPTEN_KEEPALIVE void viewer_command(Viewer* viewer, const char* name);
EMSCRIPTEN_KEEPALIVE void viewer_seek(Viewer* viewer, std::size_t step);

// Moves playback and animation on. True while another frame is needed.
EMSCRIPTEN_KEEPALIVE bool viewer_tick(Viewer* viewer, double elapsedMs);

// {stepCount, hasPage, host, files: [name], panels: [those shown], outcome: see teach::outcomeJson,
// console: [{text, level, step}], output: [text]}
EMSCRIPTEN_KEEPALIVE const char* viewer_run(Viewer* viewer);

// The text of one of the run's files.
EMSCRIPTEN_KEEPALIVE const char* viewer_file_text(Viewer* viewer, const char* name);

// Cheap enough for every frame: {step, time, playing, selectedJob, cursor (a CSS cursor), range}.
// A range is null or {file, begin, end, line, column}, in UTF-16 units.
EMSCRIPTEN_KEEPALIVE const char* viewer_status(Viewer* viewer);

// The design's step object, in the viewer's language.
EMSCRIPTEN_KEEPALIVE const char* viewer_step(Viewer* viewer);

// The elements of the last paint, for those who cannot point: [{selector, tag, type, label}].
EMSCRIPTEN_KEEPALIVE const char* viewer_page_controls(Viewer* viewer);

// Marks a card, as a click on it does. 0 marks none.
EMSCRIPTEN_KEEPALIVE void viewer_select(Viewer* viewer, unsigned job);

// Where a panel was last drawn: {x, y, width, height}, or null.
EMSCRIPTEN_KEEPALIVE const char* viewer_panel_place(Viewer* viewer, const char* name);

// The canvas fills any height from the least up. Both are fixed for a run.
EMSCRIPTEN_KEEPALIVE int viewer_least_height(Viewer* viewer, int width);
EMSCRIPTEN_KEEPALIVE int viewer_wanted_height(Viewer* viewer, int width);

// False without WebGL2. Call it again on "webglcontextrestored".
EMSCRIPTEN_KEEPALIVE bool viewer_start_graphics();

// Draws at the BOTTOM left of the module's canvas, which it grows as needed. The size is in device pixels.
// True if it wants another frame.
EMSCRIPTEN_KEEPALIVE bool viewer_draw(Viewer* viewer, int pixelWidth, int pixelHeight, float pixelRatio);

// Input takes effect in the next viewer_draw. A pointer that has left is at (-1, -1).
EMSCRIPTEN_KEEPALIVE void viewer_pointer(Viewer* viewer, float x, float y, bool isDown);

// True if the viewer uses it: only then should the page cancel the event. `zoom` means Ctrl or a pinch;
// `key` is KeyboardEvent.key, sent only while the canvas has focus. Tab is never used.
EMSCRIPTEN_KEEPALIVE bool viewer_wheel(Viewer* viewer, float deltaX, float deltaY, bool zoom);
EMSCRIPTEN_KEEPALIVE bool viewer_key(Viewer* viewer, const char* key);

// Does to the simulated page what a pointer would. `kind` is "click", "type" or "key".
EMSCRIPTEN_KEEPALIVE void viewer_give_input(Viewer* viewer, const char* kind, const char* selector,
                                            const char* text);

// What the learner did to the simulated page since the last call: [{kind, time, selector, text}]. Add them
// to the program's inputs, run it again, and load the result with `keepPlace`.
EMSCRIPTEN_KEEPALIVE const char* viewer_take_inputs(Viewer* viewer);
}
// NOLINTEND(readability-identifier-naming)
