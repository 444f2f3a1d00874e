// The viewer's WebAssembly module. engine/app/wasm_viewer/exports.h explains each function.

import createViewerModule from '#wasm/viewer';
import { instantiate, type WasmModule } from '../wasm.ts';

type Pointer = number;

export interface ViewerModule extends WasmModule {
  _viewer_create(): Pointer;
  _viewer_destroy(viewer: Pointer): void;
  _viewer_add_language(language: Pointer, json: Pointer): void;
  _viewer_send(viewer: Pointer, message: Pointer): void;
  _viewer_seek(viewer: Pointer, step: number): void;
  _viewer_tick(viewer: Pointer, elapsedMs: number): number;
  _viewer_take_requests(viewer: Pointer): Pointer;
  _viewer_answer(viewer: Pointer, kind: Pointer, bytes: Pointer, size: number): number;
  _viewer_update(viewer: Pointer): number;
  _viewer_status(viewer: Pointer): Pointer;
  _viewer_state(viewer: Pointer): Pointer;
  _viewer_run(viewer: Pointer): Pointer;
  _viewer_step(viewer: Pointer): Pointer;
  _viewer_moment(viewer: Pointer): Pointer;
  _viewer_file_text(viewer: Pointer, name: Pointer): Pointer;
  _viewer_translate(viewer: Pointer, english: Pointer): Pointer;
  _viewer_page_controls(viewer: Pointer): Pointer;
  _viewer_text_view(viewer: Pointer, folds: Pointer): Pointer;
  _viewer_controls(): Pointer;
  _viewer_action_of_key(key: Pointer, isShifted: boolean): Pointer;
  _viewer_parse_lesson(markdown: Pointer): Pointer;
  _viewer_parse_course(markdown: Pointer): Pointer;
  _viewer_colors(isDark: boolean): Pointer;
  _viewer_start_graphics(): number;
  _viewer_draw(viewer: Pointer, pixelWidth: number, pixelHeight: number, pixelRatio: number): number;
  _viewer_pointer(viewer: Pointer, x: number, y: number, isDown: boolean, isTouch: boolean): void;
  _viewer_wheel(viewer: Pointer, deltaX: number, deltaY: number, zoom: boolean): number;
  _viewer_key(viewer: Pointer, key: Pointer): number;
}

export function startViewerModule(
  code: WebAssembly.Module,
  canvas: HTMLCanvasElement,
): Promise<ViewerModule> {
  return instantiate<ViewerModule>(createViewerModule, code, { canvas });
}
