// Drives the real window with the events that SDL would send it. It needs a display: ctest starts Xvfb.
#pragma once

#include <SDL.h>
#include <doctest/doctest.h>

#include <chrono>
#include <filesystem>
#include <string>
#include <utility>

#include "app/desktop/window.h"
#include "app/files/program_files.h"
#include "support/running.h"

namespace loopscope::app {

namespace fs = std::filesystem;

struct Desk {
  explicit Desk(int width = 800, int height = 560) : window(width, height, {.reducedMotion = true}) {
    fs::create_directories(folder);
  }
  ~Desk() { fs::remove_all(folder); }

  Screen& screen() { return window.screen(); }
  model::Player& player() { return screen().player(); }
  std::string output() { return printed(player().trace()); }

  static void push(SDL_Event event) {
    event.window.windowID = SDL_GetWindowID(SDL_GL_GetCurrentWindow());
    SDL_PushEvent(&event);
  }

  void send(SDL_Event event) {
    push(event);
    window.settle();
  }

  void drop(const std::string& code, const std::string& html = {}) {
    writeText(file, code);
    if (!html.empty()) writeText(folder / "main.html", html);
    SDL_Event event{.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(file.c_str())}};
    SDL_PushEvent(&event);
    window.settle();
  }

  void press(SDL_Keycode key, Uint16 modifiers = KMOD_NONE) {
    const SDL_Scancode place = SDL_GetScancodeFromKey(key);
    // As from a quick hand: the modifier is up again before a frame is drawn.
    push({.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = place, .sym = key, .mod = modifiers}}});
    send({.key = {.type = SDL_KEYUP, .keysym = {.scancode = place, .sym = key}}});
  }

  void type(const char* text) {
    SDL_Event event{.text = {.type = SDL_TEXTINPUT}};
    SDL_strlcpy(event.text.text, text, sizeof event.text.text);
    send(event);
  }

  void point(ui::Point point) {
    send({.motion = {
              .type = SDL_MOUSEMOTION, .x = static_cast<int>(point.x), .y = static_cast<int>(point.y)}});
  }

  void drag(ui::Point from, ui::Point to) {
    point(from);
    send({.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT}});
    point(to);
    send({.button = {.type = SDL_MOUSEBUTTONUP, .button = SDL_BUTTON_LEFT}});
  }

  ui::Rect placeOf(std::string_view widget) { return screen().widgets.placeOf(widget); }

  void open(Workspace workspace) {
    screen().files.open(std::move(workspace));
    window.settle();
  }

  // The real pointer stays where it is, like the stale one that SDL reports after a jump.
  void click(ui::Point point) {
    const auto x = static_cast<int>(point.x);
    const auto y = static_cast<int>(point.y);
    send({.motion = {.type = SDL_MOUSEMOTION, .x = x, .y = y}});
    send({.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .x = x, .y = y}});
    send({.button = {.type = SDL_MOUSEBUTTONUP, .button = SDL_BUTTON_LEFT, .x = x, .y = y}});
  }

  void clickOn(std::string_view widget) {
    INFO(widget);
    REQUIRE_FALSE(placeOf(widget).isEmpty());
    const auto x = static_cast<int>(placeOf(widget).centre().x);
    const auto y = static_cast<int>(placeOf(widget).centre().y);
    push({.motion = {.type = SDL_MOUSEMOTION, .x = x, .y = y}});
    push({.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .x = x, .y = y}});
    send({.button = {.type = SDL_MOUSEBUTTONUP, .button = SDL_BUTTON_LEFT, .x = x, .y = y}});
  }

  void turnUntilItPrints(const std::string& expected) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(1);
    while (output() != expected && std::chrono::steady_clock::now() < deadline) window.turn();
    CHECK(output() == expected);
  }

  const fs::path folder = fs::temp_directory_path() / text::concat("loopscope-", SDL_GetPerformanceCounter());
  const fs::path file = folder / "main.js";
  Window window;
};

}  // namespace loopscope::app
