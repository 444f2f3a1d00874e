// Comes before each of SDL's sources in the wasm build. The viewer needs a canvas, its input and WebGL,
// and every other subsystem would only add to the download.
#pragma once

#include "SDL_config_emscripten.h"

#define SDL_LEAN_AND_MEAN 1

#define SDL_AUDIO_DISABLED 1
#undef SDL_AUDIO_DRIVER_EMSCRIPTEN
#undef SDL_AUDIO_DRIVER_DUMMY
#undef SDL_AUDIO_DRIVER_DISK

#define SDL_JOYSTICK_DISABLED 1
#undef SDL_JOYSTICK_EMSCRIPTEN

#define SDL_LOADSO_DISABLED 1
#undef SDL_LOADSO_DLOPEN

#define SDL_POWER_DISABLED 1

#define SDL_RENDER_DISABLED 1
#undef SDL_VIDEO_RENDER_OGL_ES2

#define SDL_SENSOR_DISABLED 1
#undef SDL_SENSOR_DUMMY
