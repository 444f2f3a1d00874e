// The functions of ../natives/, and those of every host that Node's modules call.
import type { StreamState, ThreadEnding } from '../../../enums';
import type { JobId, JobSpec } from '../../../runtime/js/runtime';
import type { NetworkNatives } from '../../common/js/network/natives.js';
import type { ThreadNatives } from '../../common/js/threads/natives.js';

interface LoopNatives {
  timerStartTime(): number;
  addTimer(spec: JobSpec, start: number, duration: number, run: () => void): JobId;
  /** Takes a timer off Node's list for its duration. */
  removeTimer(job: JobId, keepsList: boolean): void;
  submitToPool(spec: JobSpec, duration: number, laterTrips: number, run: () => void): JobId;
  /** Other work on the same file can tell when this trip ends, so the two race. */
  exposeTrip(job: JobId): void;
  hasTripEnded(job: JobId): boolean;
  /** Fixes the pool's size, from the environment as it is now. Only the first call counts. */
  startPool(): void;
  /** A job keeps the loop alive only once this has been called for it. */
  setReferenced(job: JobId, isReferenced: boolean): void;
  /** Queues a job for the close phase. */
  closeHandle(spec: JobSpec, run: () => void): JobId;
  spendTime(ms: number): void;
  /** ../loop_metrics.h explains these. */
  loopStart(): number;
  loopIdleMs(): number;
  startSampling(resolution: number, now: number): number;
  stopSampling(sampler: number): void;
  takeSamples(sampler: number): number[];
  noteRecovery(): void;
  endProcess(how: 'finished' | 'exited' | 'crashed', code: number): void;
}

interface FileNatives {
  mainFile(): string;
  /** As the program brought it, whatever `fs` has done since. */
  readProgramFile(path: string): Uint8Array | undefined;
  decodeFile(bytes: Uint8Array): string;
  /** ../disk.h explains these. */
  findEntry(path: string): number;
  putEntry(path: string, entry: number): void;
  listFolder(path: string): string[];
  createFile(): number;
  fileSize(file: number): number;
  resizeFile(file: number, size: number): void;
  readBytes(file: number, position: number, length: number): Uint8Array;
  /** The file must be long enough. */
  writeBytes(file: number, position: number, bytes: Uint8Array): void;
}

/** The bytes of these are computed when they are first read. */
interface HashNatives {
  digest(algorithm: string, data: Uint8Array): ArrayBuffer;
  pbkdf2(
    algorithm: string,
    password: Uint8Array,
    salt: Uint8Array,
    rounds: number,
    length: number,
  ): ArrayBuffer;
  scrypt(
    password: Uint8Array,
    salt: Uint8Array,
    cost: number,
    blockSize: number,
    lanes: number,
    length: number,
  ): ArrayBuffer;
}

/** Sockets are known by number. None of these blocks. */
interface SocketNatives {
  /** 0 if the port is taken. Port 0 stands for any that is free. */
  listenAt(port: number): number;
  /** Scripted requests that were due earlier are sent now. */
  noteListening(): void;
  connectTo(port: number): number;
  openStdin(): number;
  describeSocket(socket: number): { port: number; peerPort: number; isReadable: boolean };
  /** 0 if none is waiting. */
  acceptSocket(listener: number): number;
  readSocket(socket: number, most: number): Uint8Array;
  /** How many bytes the kernel took. */
  writeSocket(socket: number, bytes: Uint8Array): number;
  takeSocketError(socket: number): 'none' | 'refused' | 'reset' | 'brokenPipe';
  shutDownSocket(socket: number): void;
  closeSocket(socket: number, resets: boolean): void;
  /** Queues a job that is being held, once the socket is ready. */
  watchSocket(socket: number, job: JobId, isForWriting: boolean): void;
  /** That queued job runs next, and not in the next poll phase. */
  runInThisPoll(job: JobId): void;

  // For the Requests panel.
  announceRequest(client: number, label: string): void;
  /** The label of the oldest that has no answer. */
  openRequest(connection: number): string | undefined;
  answerRequest(connection: number, status: string, body: string): void;
}

/** For the Streams panel. */
interface StreamNatives {
  addStream(name: string, site: number, isWritable: boolean, countsObjects: boolean): number;
  noteStreamLevel(stream: number, length: number, state: StreamState, isStep: boolean): void;
  noteStreamMark(stream: number, length: number): void;
}

/** The headers of engine/loop/threads/ explain these. */
interface WorkerNatives {
  /** `setup` reaches the new thread's `startWorker` unread. */
  startNodeWorker(
    line: number,
    parentPort: number,
    file: string,
    text: string,
    isModule: boolean,
    setup: string,
  ): void;
  threadCount(): number;
  stopWorker(line: number, ending: ThreadEnding): void;
  exitWorker(ending: ThreadEnding, code: number): void;
  exitCodeOf(line: number): number | undefined;
  /** The first port. The second is the next number. */
  createNodeChannel(): number;
  stopPort(port: number): void;
  takeMessage(port: number, api: string): string | undefined;
  expectFarewell(port: number, spec: JobSpec): void;
}

export type Natives = LoopNatives &
  FileNatives &
  HashNatives &
  SocketNatives &
  StreamNatives &
  WorkerNatives &
  NetworkNatives &
  ThreadNatives;
