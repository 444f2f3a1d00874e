// What the page calls. One module instance serves every element on a page: it owns one WebGL context, on
// the detached canvas given to it as `canvas`, and each viewer's frame is copied from there to the element's
// own 2D canvas. Only viewer_start_graphics and viewer_draw need WebGL.
//
// Text is UTF-8. A returned text lasts until the next call. Sizes and positions are in CSS pixels.
// web/src/model/messages.ts and state.ts give the shapes of the JSON.
#pragma once

#include <emscripten.h>

#include <cstddef>

struct Viewer;

// NOLINTBEGIN(readability-identifier-naming): these are the names that JavaScript sees.
extern "C" {

EMSCRIPTEN_KEEPALIVE Viewer* viewer_create();
EMSCRIPTEN_KEEPALIVE void viewer_destroy(Viewer* viewer);

// Gives every viewer the catalogue of a language other than English.
EMSCRIPTEN_KEEPALIVE void viewer_add_language(const char* tag, const char* json);

// Changing the application. After any of these, call viewer_update.

EMSCRIPTEN_KEEPALIVE void viewer_send(Viewer* viewer, const char* message);
EMSCRIPTEN_KEEPALIVE void viewer_seek(Viewer* viewer, std::size_t step);

// Moves playback and animation on. True while another frame is needed.
EMSCRIPTEN_KEEPALIVE bool viewer_tick(Viewer* viewer, double elapsedMs);

// What the application has asked of the engine since the last call, and the answer to one of those: a trace's
// bytes, JSON, or nothing if the engine failed. True if the reader should hear of a failure, such as damaged
// bytes.
EMSCRIPTEN_KEEPALIVE const char* viewer_take_requests(Viewer* viewer);
EMSCRIPTEN_KEEPALIVE bool viewer_answer(Viewer* viewer, const char* kind, const char* bytes,
                                        std::size_t size);

// True if that has itself changed the state.
EMSCRIPTEN_KEEPALIVE bool viewer_update(Viewer* viewer);

// Reading it: what changes with the step, with a message or an answer, and with the run.

EMSCRIPTEN_KEEPALIVE const char* viewer_status(Viewer* viewer);
EMSCRIPTEN_KEEPALIVE const char* viewer_state(Viewer* viewer);
EMSCRIPTEN_KEEPALIVE const char* viewer_run(Viewer* viewer);

// The step's object of docs/steps.md, and its lasting name of trace/moment.h.
EMSCRIPTEN_KEEPALIVE const char* viewer_step(Viewer* viewer);
EMSCRIPTEN_KEEPALIVE const char* viewer_moment(Viewer* viewer);

// The text of one of the run's files.
EMSCRIPTEN_KEEPALIVE const char* viewer_file_text(Viewer* viewer, const char* name);

// The engine's own English, such as a lesson's mistake, in the viewer's language.
EMSCRIPTEN_KEEPALIVE const char* viewer_translate(Viewer* viewer, const char* english);

// The elements of the last paint, for those who cannot point.
EMSCRIPTEN_KEEPALIVE const char* viewer_page_controls(Viewer* viewer);

// The sections of ui/text_view/text_view.h. `folds` is {ID: how many items}.
EMSCRIPTEN_KEEPALIVE const char* viewer_text_view(Viewer* viewer, const char* folds);

// What is the same for every viewer.

// {keys: {ACTION: "Shift+→"}, speeds}
EMSCRIPTEN_KEEPALIVE const char* viewer_controls();

// An action's name, or "".
EMSCRIPTEN_KEEPALIVE const char* viewer_action_of_key(const char* key, bool isShifted);

// See teach/lessons/lesson.h.
EMSCRIPTEN_KEEPALIVE const char* viewer_parse_lesson(const char* markdown);
EMSCRIPTEN_KEEPALIVE const char* viewer_parse_course(const char* markdown);

// See teach/progress/. A record is its JSON, or "null" for an empty one. The fault is a RecordFault's name,
// or
// "". An answer that does not count gives "null".
EMSCRIPTEN_KEEPALIVE const char* viewer_progress_fault(const char* record);
EMSCRIPTEN_KEEPALIVE const char* viewer_progress_answer(const char* record, const char* answer);
EMSCRIPTEN_KEEPALIVE const char* viewer_progress_played(const char* record, const char* play);
EMSCRIPTEN_KEEPALIVE const char* viewer_progress_merge(const char* record, const char* other);
EMSCRIPTEN_KEEPALIVE const char* viewer_progress_summary(const char* record, const char* today);

// The theme's colours, for the parts of the screen that the page draws itself: {name: 0xRRGGBB}.
EMSCRIPTEN_KEEPALIVE const char* viewer_colors(bool isDark);

// The canvas.

// False without WebGL2. Call it again on "webglcontextrestored".
EMSCRIPTEN_KEEPALIVE bool viewer_start_graphics();

// Draws at the BOTTOM left of the module's canvas, which it grows as needed. The size is in device pixels.
// True if it wants another frame.
EMSCRIPTEN_KEEPALIVE bool viewer_draw(Viewer* viewer, int pixelWidth, int pixelHeight, float pixelRatio);

// Input takes effect in the next viewer_draw. A pointer that has left is at (-1, -1).
EMSCRIPTEN_KEEPALIVE void viewer_pointer(Viewer* viewer, float x, float y, bool isDown, bool isTouch);

// True if the viewer uses it: only then should the page cancel the event. `zoom` means Ctrl or a pinch;
// `key` is KeyboardEvent.key, sent only while the canvas has focus. Tab is never used.
EMSCRIPTEN_KEEPALIVE bool viewer_wheel(Viewer* viewer, float deltaX, float deltaY, bool zoom);
EMSCRIPTEN_KEEPALIVE bool viewer_key(Viewer* viewer, const char* key);
}
// NOLINTEND(readability-identifier-naming)
