// Globals that the real hosts have and we do not. To call one "not defined" would teach something false.

import { words } from '../web-idl.js';

const EVERYWHERE = `SharedArrayBuffer Atomics WebAssembly Intl BigInt BigInt64Array BigUint64Array FormData
  ReadableStream WritableStream TransformStream CompressionStream DecompressionStream TextEncoderStream
  TextDecoderStream ByteLengthQueuingStrategy CountQueuingStrategy PerformanceObserver PerformanceEntry
  PerformanceMark PerformanceMeasure Crypto CryptoKey SubtleCrypto`;

const IN_BROWSERS = `Temporal Float16Array DisposableStack AsyncDisposableStack SuppressedError WebSocket
  WebSocketStream WebTransport EventSource indexedDB IDBKeyRange caches Cache FileReader FileList
  ReportingObserver Notification OffscreenCanvas createImageBitmap ImageBitmap ImageData Path2D DOMMatrix
  DOMPoint DOMRect FontFace URLPattern Observable trustedTypes VideoDecoder VideoEncoder VideoFrame
  AudioDecoder AudioEncoder MediaSource WebGLRenderingContext WebGL2RenderingContext`;

const IN_SCOPE = {
  window: `open close print stop focus blur scroll scrollTo scrollBy moveTo moveBy resizeTo resizeBy screen
    screenX screenY outerWidth outerHeight history navigation matchMedia getSelection getComputedStyle
    visualViewport speechSynthesis SpeechSynthesisUtterance SpeechRecognition webkitSpeechRecognition
    customElements cookieStore showOpenFilePicker showSaveFilePicker showDirectoryPicker IntersectionObserver
    ResizeObserver DOMParser XMLSerializer XPathResult Range Selection TreeWalker NodeFilter ShadowRoot Image
    Option Audio AudioContext OfflineAudioContext MediaRecorder MediaStream Animation KeyframeEffect CSS
    CSSStyleSheet SharedWorker ServiceWorker Worklet DataTransfer ClipboardItem ClipboardEvent TouchEvent
    WheelEvent DragEvent AnimationEvent TransitionEvent StorageEvent PopStateEvent HashChangeEvent
    RTCPeerConnection PaymentRequest IdleDetector Gamepad CanvasRenderingContext2D HTMLCanvasElement
    HTMLVideoElement HTMLAudioElement SVGElement ${IN_BROWSERS}`,
  worker: `FileReaderSync fonts ${IN_BROWSERS}`,
  node: 'fetch Headers Request Response MessageChannel MessagePort MessageEvent BroadcastChannel',
};

/** @param {keyof IN_SCOPE} scope */
export const notSimulatedIn = (scope) => words(`${EVERYWHERE} ${IN_SCOPE[scope]}`);
