// Written by `make format` from the C++ definitions: change those.

/** See engine/model/keys.h. */
export type Action =
  | 'toggle'
  | 'forward'
  | 'back'
  | 'nextJob'
  | 'previousJob'
  | 'restart'
  | 'end'
  | 'over'
  | 'overBack'
  | 'out'
  | 'continue'
  | 'continueBack'
  | 'faster'
  | 'slower'
  | 'why'
  | 'predict'
  | 'memory';

/** See engine/tutor/questions/questions.h. */
export type AnswerForm =
  | 'tiles'
  | 'text'
  | 'oneOf'
  | 'someOf';

/** See engine/model/lesson_guide.h. */
export type AnswerState =
  | 'withheld'
  | 'offered'
  | 'shown';

/** See engine/trace/trace.h. */
export type ApiRole =
  | 'plain'
  | 'timer'
  | 'clear'
  | 'newPromise'
  | 'settled'
  | 'rejected'
  | 'all'
  | 'allSettled'
  | 'race'
  | 'any'
  | 'resolve'
  | 'then'
  | 'later'
  | 'fetch'
  | 'postMessage'
  | 'sync'
  | 'callsBack'
  | 'libraryCall'
  | 'libraryWork'
  | 'forcedStyle'
  | 'forcedLayout';

/** See engine/model/banner.h. */
export type BannerTone =
  | 'progress'
  | 'caution'
  | 'error';

/** See engine/trace/events.h. */
export type BlockCause =
  | 'syncCall'
  | 'alert'
  | 'question';

/** See engine/teach/lessons/prose.h. */
export type BlockKind =
  | 'paragraph'
  | 'heading'
  | 'bullet'
  | 'numbered'
  | 'code'
  | 'tableHead'
  | 'tableRow';

/** See engine/trace/page.h. */
export type BoxFlag =
  | 'checked'
  | 'disabled'
  | 'focused'
  | 'placeholder'
  | 'invisible'
  | 'untouchable'
  | 'clips'
  | 'scrolls'
  | 'layered'
  | 'isolates'
  | 'ownLine'
  | 'cell'
  | 'bold'
  | 'code'
  | 'underlined'
  | 'struck'
  | 'dashed';

/** See engine/trace/page.h. */
export type BoxKind =
  | 'plain'
  | 'text'
  | 'option'
  | 'button'
  | 'field'
  | 'textArea'
  | 'list'
  | 'checkbox'
  | 'radio'
  | 'slider'
  | 'bar'
  | 'image';

/** See engine/runtime/stack/built_ins.h. */
export type BuiltInKind =
  | 'plain'
  | 'iteration'
  | 'resumption';

/** See engine/trace/shared.h. */
export type CellType =
  | 'int8'
  | 'uint8'
  | 'int16'
  | 'uint16'
  | 'int32'
  | 'uint32'
  | 'float32'
  | 'float64'
  | 'bigInt64'
  | 'bigUint64';

/** See engine/trace/node.h. */
export type Chore =
  | 'none'
  | 'emit'
  | 'flow'
  | 'readAhead'
  | 'afterWrite'
  | 'finish'
  | 'construct'
  | 'destroy'
  | 'callBack'
  | 'goOn'
  | 'pump'
  | 'dial'
  | 'useSocket'
  | 'flush'
  | 'idleTimeout'
  | 'observe'
  | 'accept'
  | 'connect'
  | 'read'
  | 'write'
  | 'shutdown'
  | 'close'
  | 'stdin'
  | 'worker'
  | 'port'
  | 'startUp'
  | 'output'
  | 'outputTaken'
  | 'portClosed';

/** See engine/model/player.h. */
export type Command =
  | 'play'
  | 'pause'
  | 'toggle'
  | 'restart'
  | 'end'
  | 'forward'
  | 'back'
  | 'nextJob'
  | 'previousJob'
  | 'over'
  | 'overBack'
  | 'out'
  | 'continue'
  | 'continueBack';

/** See engine/trace/events.h. */
export type DispatchPhase =
  | 'capture'
  | 'target'
  | 'bubble';

/** See engine/trace/trace.h. */
export type Ending =
  | 'finished'
  | 'awaitingInput'
  | 'exited'
  | 'crashed'
  | 'syntaxError'
  | 'refused'
  | 'paused'
  | 'endlessLoop'
  | 'endlessMicrotasks'
  | 'tooMuchWork'
  | 'outOfMemory'
  | 'tooMuchOutput'
  | 'tooManyWorkers'
  | 'deadlock';

/** See engine/trace/trace.h. */
export type FrameKind =
  | 'script'
  | 'function'
  | 'api';

/** See engine/compile/tables.h. */
export type Goal =
  | 'script'
  | 'module'
  | 'commonJs'
  | 'eval';

/** See engine/trace/trace.h. */
export type Host =
  | 'browser'
  | 'node';

/** See engine/program/program.h. */
export type InputKind =
  | 'click'
  | 'doubleClick'
  | 'press'
  | 'release'
  | 'move'
  | 'drag'
  | 'scroll'
  | 'resize'
  | 'wheel'
  | 'type'
  | 'key'
  | 'hide'
  | 'show'
  | 'message'
  | 'disconnect'
  | 'request'
  | 'line'
  | 'endOfInput';

/** See engine/trace/page.h. */
export type Interest =
  | 'hover'
  | 'presses'
  | 'keys'
  | 'wheel'
  | 'messages';

/** See engine/trace/trace.h. */
export type JobKind =
  | 'script'
  | 'timeout'
  | 'interval'
  | 'reaction'
  | 'await'
  | 'thenable'
  | 'microtask'
  | 'observer'
  | 'listener'
  | 'input'
  | 'event'
  | 'animationFrame'
  | 'idleCallback'
  | 'request'
  | 'message'
  | 'postedTask'
  | 'lock'
  | 'nextTick'
  | 'immediate'
  | 'poolWork'
  | 'sharedWait'
  | 'socket'
  | 'handle';

/** See engine/trace/trace.h. */
export type JobRole =
  | 'plain'
  | 'adopt'
  | 'combinator'
  | 'bookkeeping'
  | 'poolStep'
  | 'body'
  | 'chore'
  | 'throttled'
  | 'pushed'
  | 'chunk'
  | 'manyEvents';

/** See engine/model/lesson_guide.h. */
export type LessonFit =
  | 'same'
  | 'otherSetup'
  | 'edited';

/** See engine/trace/trace.h. */
export type LoadFailureKind =
  | 'none'
  | 'missing'
  | 'undelivered'
  | 'invalidJson'
  | 'missingExport'
  | 'ambiguousExport';

/** See engine/trace/events.h. */
export type LogLevel =
  | 'log'
  | 'info'
  | 'debug'
  | 'warn'
  | 'error'
  | 'partial'
  | 'uncaught';

/** See engine/app/wasm_viewer/messages.h. */
export type MessageName =
  | 'configure'
  | 'arrange'
  | 'speak'
  | 'setSpeed'
  | 'open'
  | 'translate'
  | 'setGiven'
  | 'edit'
  | 'chooseHost'
  | 'choosePoolSize'
  | 'setBreakpoints'
  | 'giveInput'
  | 'giveWrittenInput'
  | 'chooseThread'
  | 'removeInputs'
  | 'command'
  | 'perform'
  | 'seekMoment'
  | 'accept'
  | 'noteProgress'
  | 'showOutcome'
  | 'showPane'
  | 'selectJob'
  | 'explainStep'
  | 'useValue'
  | 'askFurther'
  | 'goBack'
  | 'replayOrder'
  | 'wantPrediction'
  | 'askQuestion'
  | 'chooseKind'
  | 'toggleOption'
  | 'typeAnswer'
  | 'checkPrediction'
  | 'runChecks'
  | 'stopChecks'
  | 'showCheck'
  | 'leaveCheck'
  | 'requestPuzzle'
  | 'showAnswer';

/** See engine/trace/events.h. */
export type NoteRole =
  | 'plain'
  | 'processEvent';

/** See engine/model/application.h. */
export type Pane =
  | 'console'
  | 'inputs'
  | 'why'
  | 'grade'
  | 'orders'
  | 'checks';

/** See engine/trace/events.h. */
export type Phase =
  | 'idle'
  | 'task'
  | 'microtasks'
  | 'mergedInput'
  | 'scrollEvents'
  | 'animations'
  | 'animationFrames'
  | 'style'
  | 'layout'
  | 'resizeObservers'
  | 'intersectionObservers'
  | 'paint'
  | 'idleCallbacks'
  | 'nextTicks'
  | 'timers'
  | 'pending'
  | 'poll'
  | 'check'
  | 'close';

/** See engine/teach/lessons/question.h. */
export type QuestionKind =
  | 'order'
  | 'type'
  | 'choose'
  | 'stack'
  | 'queue'
  | 'next'
  | 'own';

/** See engine/trace/trace.h. */
export type Queue =
  | 'script'
  | 'microtask'
  | 'nextTick'
  | 'timer'
  | 'input'
  | 'dom'
  | 'network'
  | 'message'
  | 'scheduler'
  | 'lock'
  | 'frame'
  | 'idle'
  | 'io'
  | 'immediate'
  | 'pending'
  | 'close';

/** See engine/teach/progress/record.h. */
export type RecordFault =
  | 'foreign'
  | 'newer'
  | 'damaged';

/** See engine/model/banner.h. */
export type Remedy =
  | 'runFurther'
  | 'switchToNode'
  | 'switchToBrowser'
  | 'stop'
  | 'runAgain';

/** See engine/model/engine.h. */
export type RequestKind =
  | 'run'
  | 'memory'
  | 'pose'
  | 'grade'
  | 'check'
  | 'puzzle'
  | 'orders';

/** See engine/model/session.h. */
export type RunStatus =
  | 'empty'
  | 'current'
  | 'awaited'
  | 'slow'
  | 'stopped'
  | 'failed';

/** See engine/trace/shared.h. */
export type SharedOperation =
  | 'read'
  | 'write'
  | 'load'
  | 'store'
  | 'add'
  | 'sub'
  | 'and'
  | 'or'
  | 'xor'
  | 'exchange'
  | 'compareExchange'
  | 'wait'
  | 'waitAsync'
  | 'notify'
  | 'spin'
  | 'wake'
  | 'timeOut';

/** See engine/hosts/node/sockets/loopback.h. */
export type SocketError =
  | 'none'
  | 'refused'
  | 'reset'
  | 'brokenPipe';

/** See engine/trace/events.h. */
export type StopKind =
  | 'preventDefault'
  | 'handlerResult'
  | 'stopPropagation'
  | 'stopImmediatePropagation';

/** See engine/trace/events.h. */
export type StreamState =
  | 'unmade'
  | 'open'
  | 'flowing'
  | 'paused'
  | 'full'
  | 'drained'
  | 'ended'
  | 'destroyed';

/** See engine/trace/events.h. */
export type ThreadEnding =
  | 'terminate'
  | 'close'
  | 'noScript'
  | 'withParent'
  | 'drained'
  | 'exit'
  | 'crash';

/** See engine/compile/compile.h. */
export type Toolchain =
  | 'bundler'
  | 'node'
  | 'babel';

/** See engine/tutor/puzzles/puzzles.h. */
export type Topic =
  | 'stack'
  | 'timers'
  | 'promises'
  | 'await'
  | 'events'
  | 'node';

/** See engine/trace/events.h. */
export type UncaughtKind =
  | 'error'
  | 'rejection'
  | 'overflow'
  | 'warning';

/** See engine/model/value_tree.h. */
export type ValueRowKind =
  | 'property'
  | 'internal'
  | 'remark'
  | 'more';

/** See engine/loop/threads/shared_memory.h. */
export type WaitResult =
  | 'ok'
  | 'notEqual'
  | 'timedOut';
