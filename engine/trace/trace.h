// A whole run as flat data: events in order of time, and the tables that they refer to. Rows are copied
// as bytes, so their padding is spelled out: the same run then always gives the same bytes.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/enums.h"
#include "trace/events.h"
#include "trace/node.h"
#include "trace/page.h"
#include "trace/shared.h"
#include "trace/slice.h"

namespace loopscope::trace {

// @scripts
enum class Host : std::uint8_t { Browser, Node };

// One queue for each task source. @scripts
enum class Queue : std::uint8_t {
  Script,
  Microtask,
  NextTick,
  Timer,
  Input,
  Dom,  // load, unhandledrejection and other events of the page itself
  Network,
  Message,
  Scheduler,  // postTask and yield, ranked by priority
  Lock,
  Frame,  // The callbacks of the frame being rendered. Those for the next frame are still waiting.
  Idle,
  Io,  // Node's poll phase
  Immediate,
  Pending,
  Close,
};
inline constexpr std::size_t kQueueCount = enums::kCount<Queue>;

// @scripts
enum class JobKind : std::uint8_t {
  Script,
  Timeout,
  Interval,
  Reaction,  // then, catch, finally
  Await,
  Thenable,   // The hidden job that calls `then` on what a promise was resolved with.
  Microtask,  // queueMicrotask
  Observer,
  Listener,  // Stands among the waiting jobs until it is removed, and is never queued itself.
  Input,
  Event,
  AnimationFrame,
  IdleCallback,
  Request,
  Message,
  PostedTask,
  Lock,
  NextTick,
  Immediate,
  PoolWork,
  SharedWait,  // Atomics.waitAsync
  Socket,      // What libuv calls when a socket is ready, or has closed.
  Handle,      // Stands among the waiting jobs while a worker or a port is open, and is never queued itself.
};

// What a job is for, if it is one that the engine queues for itself. @scripts
enum class JobRole : std::uint8_t {
  Plain,
  Adopt,        // Copies the result of the promise that another was resolved with.
  Combinator,   // Promise.all and its kin note one result.
  Bookkeeping,  // Any other reaction of the engine's: it releases a lock, or goes on with a module.
  PoolStep,     // One of a file operation's trips to the pool, after which more are to come.
  Body,         // Reads the body of a response or a request.
  Chore,        // A reaction in Node's own code.
  Throttled,    // A timer that a hidden tab has put off.
  Pushed,       // What a server sends down an open connection.
  Chunk,        // One part of a body that is read as a stream.
  ManyEvents,   // One card for all of a library's listeners on a target.
};

inline constexpr double kNever = 1e300;

// Things that are due further apart than this do not race on a responsive host.
inline constexpr double kRaceWindowMs = 20;

// A task that holds its thread for longer, with its microtasks, is long: https://w3c.github.io/longtasks/
inline constexpr double kLongTaskMs = 50;

// A callback with a future: one card on the screen.
struct Job {
  double created = 0;
  double due = kNever;    // When it leaves the waiting jobs, if that is known in advance.
  double delay = 0;       // What the program asked for, which a clamp may have raised.
  double rank = 0;        // A queue is sorted by rank; equal ranks keep their order of arrival.
  TextId api = 0;         // "setTimeout", "then", "await", "click"
  TextId detail = 0;      // "1000 ms", a URL, "#button"
  TextId callback = 0;    // Its name, or an anonymous one's first words.
  RangeId site = 0;       // Where it was handed over.
  RangeId body = 0;       // Where the callback is written.
  JobId cause = 0;        // The job that was running then.
  JobId card = 0;         // Itself, or the first of the jobs that share a card (an interval's repeats).
  FrameId frame = 0;      // The suspended function that it resumes.
  PromiseId promise = 0;  // The promise that it waits on.
  JobKind kind = JobKind::Script;
  Queue queue = Queue::Script;
  ThreadId thread = 0;  // Where it runs.
  ThreadId sender = 0;  // Where it was created.
  JobRole role = JobRole::Plain;
  std::uint8_t isAnonymous = 0;  // Then `callback` is no name.
  Chore chore = Chore::None;
  std::uint8_t startsUnreferenced = 0;
  RequestId request = 0;  // The one that it accepts or reads.
  TextId library = 0;     // "React", if the callback is a library's. Then `callback` starts with it.
  std::uint32_t padding = 0;
};

// @scripts
enum class FrameKind : std::uint8_t { Script, Function, Api };

// The APIs about which there is more to say than that they are called. @scripts
enum class ApiRole : std::uint8_t {
  Plain,
  Timer,  // setTimeout, setInterval
  Clear,  // clearTimeout, clearInterval
  NewPromise,
  Settled,   // Promise.resolve
  Rejected,  // Promise.reject
  All,
  AllSettled,
  Race,
  Any,
  Resolve,  // Either of a promise's two resolving functions.
  Then,     // then, catch, finally
  Later,    // queueMicrotask, process.nextTick
  Fetch,
  PostMessage,
  Sync,       // It blocks the thread, where its twin would take a callback.
  CallsBack,  // One of the language's built-ins, such as forEach, that is calling the learner's code.
  // No API, but all the calls inside a library. The learner wrote a call of the first kind. The other is a
  // callback, a getter or what JSX stands for.
  LibraryCall,
  LibraryWork,
  // No API, but what the browser does at once so that one can answer.
  ForcedStyle,
  ForcedLayout,
};

// One call. An async function or a generator keeps its frame across suspensions.
struct Frame {
  TextId name = 0;
  RangeId body = 0;
  JobId job = 0;     // Set when this call is that job's callback, so that it is drawn as the same card.
  TextId event = 0;  // Set when an EventEmitter calls it as a listener.
  TextId library =
      0;  // "React", for the one frame that stands for a library's calls. Then `name` starts with it.
  FrameKind kind = FrameKind::Function;
  std::uint8_t isAsync = 0;
  std::uint8_t isGenerator = 0;
  std::uint8_t isAnonymous = 0;  // Then `name` holds its first words.
  ApiRole role = ApiRole::Plain;
  std::uint8_t isInitializer = 0;  // It runs a class's fields or static blocks, under V8's name for that.
  std::array<std::uint8_t, 2> padding{};

  bool isForced() const { return role == ApiRole::ForcedStyle || role == ApiRole::ForcedLayout; }
};

struct SourceFile {
  TextId name = 0;
  TextId text = 0;
};

struct Range {
  std::uint32_t file = 0;   // Indexes Trace::files.
  std::uint32_t begin = 0;  // In UTF-16 units, as editors count.
  std::uint32_t end = 0;
  std::uint32_t line = 0;  // From 1, as is the column.
  std::uint32_t column = 0;
};

enum class VariableGroup : std::uint8_t { This, Argument, Local, Closure, Global };

// Only the innermost frames of the learner's have their variables read, so that deep recursion stays cheap.
inline constexpr std::size_t kFramesWithVariables = 8;

struct Variable {
  TextId name = 0;
  FrameId frame = 0;  // 0 for the globals, which all frames of the thread share.
  VariableGroup group = VariableGroup::Local;
  ThreadId thread = 0;
  std::uint16_t isConstant = 0;
};

struct Promise {
  TextId origin = 0;  // "new Promise", "then", "Promise.all", an async function's name
  RangeId site = 0;
  PromiseId parent = 0;  // The promise whose `then` made it.
  std::uint16_t isOfAsyncFunction = 0;
  std::uint16_t isAnonymous = 0;  // Then `origin` is no name.
};

struct PathEntry {
  NodeId node = 0;
  TextId label = 0;  // "window", "div#outer"
};

struct Dispatch {
  TextId type = 0;
  Slice path;  // Of Trace::pathEntries: outermost first, the target last.
  std::uint16_t isTrusted = 0;
  std::uint16_t bubbles = 0;
};

enum class ChoiceKind : std::uint8_t {
  NextTask,      // Which queue goes next.
  RenderNow,     // Whether a frame comes before the next task.
  AnswerOrder,   // Which request, worker or pool job answers first.
  TimerElapsed,  // Whether Node's 1 ms has passed.
  NextThread,    // Option 0 leaves it to the clocks, and option n favours thread n - 1.
};

// A point at which the standards left the host a choice. Option 0 is what the real engine usually does.
struct Choice {
  double time = 0;
  JobId usual = 0;   // The job that option 0 favours...
  JobId chosen = 0;  // ...and the one that was favoured. Either is 0 for a frame with no callback.
  std::uint16_t optionCount = 0;
  std::uint16_t taken = 0;
  ChoiceKind kind = ChoiceKind::NextTask;
  ThreadId thread = 0;
  std::uint16_t padding = 0;

  // Of a NextThread that did not take option 0.
  ThreadId favoured() const { return static_cast<ThreadId>(taken - 1); }
};

struct ThreadInfo {
  TextId name = 0;  // "main", "worker 1"
  std::uint32_t file = 0;
};

// @scripts
enum class Ending : std::uint8_t {
  Finished,
  AwaitingInput,  // Nothing is left to do, but the page or the process stays open: see Outcome::awaits.
  Exited,         // process.exit
  Crashed,        // Node ended on an uncaught error.
  SyntaxError,
  Refused,  // An unsupported feature, a source past the limits, a malformed header comment.
  Paused,   // The task limit: a higher one runs further.
  // These two are proved. What only goes on for long is TooMuchWork.
  EndlessLoop,
  EndlessMicrotasks,
  TooMuchWork,  // A higher work limit runs further.
  OutOfMemory,
  TooMuchOutput,
  TooManyWorkers,
  Deadlock,  // See Trace::circle.
};

// For Ending::AwaitingInput.
enum class Awaited : std::uint8_t {
  PageInput,
  Messages,  // On a WebSocket or an EventSource.
  Requests,
  Stdin,
  Handle,  // A socket, a port or a worker that nothing is left to close.
};

// What is at Outcome::range when a run is stopped at a limit.
enum class Culprit : std::uint8_t {
  Unknown,
  Loop,
  GrowingLoop,  // It is endless, unless memory runs out first.
  Call,
  Chain,  // Of microtasks.
  RegExp,
  SharedWait,  // For a cell that no thread is left to change.
};

// @scripts
enum class LoadFailureKind : std::uint8_t {
  None,
  Missing,
  Undelivered,
  InvalidJson,
  MissingExport,
  AmbiguousExport
};

// A script, an import, a required file or a worker's file that the program needed, did not get, and made no
// provision for. The run may well go on without it.
struct LoadFailure {
  TextId file = 0;  // As the program names it.
  TextId exportName = 0;
  RangeId range = 0;  // Where it is asked for.
  LoadFailureKind kind = LoadFailureKind::None;
  std::array<std::uint8_t, 3> padding{};
};

// A listener for an event that a real engine could fire, and the simulation never does.
struct DeafListener {
  TextId type = 0;
  RangeId range = 0;
};

struct Outcome {
  TextId message = 0;  // In English, naming the cause.
  RangeId range = 0;
  TextId callee = 0;          // For Culprit::Call: "JSON.stringify".
  std::int32_t exitCode = 0;  // Node's own.
  float workUsed = 0;         // Of the allowance, 0 to 1, without what was remembered from earlier runs.
  LoadFailure loadFailure;    // The first.
  DeafListener deafListener;  // The first.
  RangeId typeArguments =
      0;  // The first that were taken for TypeScript, though JavaScript could read them too.
  Ending ending = Ending::Finished;
  std::uint8_t hadUncaught = 0;
  std::uint8_t wantsNode = 0;     // The program used Node's globals under the browser host.
  std::uint8_t wantsBrowser = 0;  // And the other way round.
  std::uint8_t ranAsModule = 0;
  Culprit culprit = Culprit::Unknown;
  std::uint8_t isMainBlocked = 0;        // For good, on shared memory.
  std::uint8_t hasUnlistedAccesses = 0;  // Trace::accesses leaves out some that may race.
  Awaited awaits = Awaited::PageInput;
  std::uint8_t hasTypesOrJsx = 0;  // Some file needed the parser that loads on demand.
  std::array<std::uint8_t, 2> padding{};
};

struct Setup {
  Host host = Host::Browser;
  std::uint8_t hasPage = 0;             // There is markup, or the program touched the DOM.
  std::uint16_t poolSize = 0;           // Node's threads, as many as the run really had.
  std::uint8_t isPoolSetByProgram = 0;  // UV_THREADPOOL_SIZE overrode the menu and the header comment.
  std::uint8_t cores = 0;
  std::uint8_t takesRequests = 0;  // A server has listened.
  std::uint8_t readsStdin = 0;
  std::uint16_t interests = 0;

  bool has(Interest interest) const { return (interests & (1U << static_cast<unsigned>(interest))) != 0; }
  void set(Interest interest) { interests |= 1U << static_cast<unsigned>(interest); }
};

// An id that is out of range reads the blank row 0, so that a damaged trace cannot be read out of bounds.
template <typename Row>
struct Table {
  std::vector<Row> rows = std::vector<Row>(1);

  const Row& operator[](std::size_t id) const { return rows[id < rows.size() ? id : 0]; }
  std::uint32_t add(const Row& row) {
    rows.push_back(row);
    return static_cast<std::uint32_t>(rows.size() - 1);
  }
};

struct Trace {
  Setup setup;
  Outcome outcome;
  std::vector<Event> events;
  std::vector<std::uint32_t> steps;  // The index of each event that is a step. Never empty.
  std::vector<ThreadInfo> threads;
  std::vector<Choice> choices;
  std::vector<DeadlockLink> circle;
  std::vector<TextId> libraryPacks;  // The names of those that the run loaded.
  Table<SourceFile> files;
  Table<Range> ranges;
  Table<Frame> frames;
  Table<Job> jobs;
  Table<Variable> variables;
  Table<Promise> promises;
  Table<Cell> cells;
  Table<SharedAccess> accesses;
  Table<Request> requests;
  Table<Stream> streams;
  Table<Dispatch> dispatches;
  Table<PathEntry> pathEntries;
  Table<Paint> paints;
  Table<std::uint32_t> paintedBoxes;  // Each indexes `boxes`.
  Table<PageBox> boxes;
  Table<Motion> motions;
  Table<Pose> poses;
  Table<Interaction> interactions;
  Table<Slice> texts;  // Of textBytes.
  std::string textBytes;

  std::string_view text(TextId id) const;
  std::string_view source(RangeId id) const;
  const Event& stepEvent(std::size_t step) const { return events[steps[step]]; }

  // "setTimeout 1000 ms: tick", "then: show"
  std::string label(JobId id) const;
};

// 0 ran to the end, 1 an uncaught error, 2 refused, 3 stopped at a limit.
int exitStatus(const Outcome& outcome);

inline bool hasLoadFailure(const Outcome& outcome) {
  return outcome.loadFailure.kind != LoadFailureKind::None;
}

struct ConsoleLine {
  std::string text;
  LogLevel level = LogLevel::Log;
  std::uint32_t step = 0;         // The step that printed it.
  std::uint32_t objectsStep = 0;  // The one that printed objects, which can be opened, or 0.
};

// One line for each console call and uncaught error. Partial writes are joined up to their line break.
std::vector<ConsoleLine> consoleLines(const Trace& trace);

// The text of the console calls alone: what a conformance case records.
std::vector<std::string> output(const Trace& trace);

}  // namespace loopscope::trace
