// Wrong beliefs about when microtasks run.

import given from 'given:beliefs';
import { oldestReadyTask, readyTime } from './jobs.js';

/** @import { JobFacts, Seams } from '../../../../runtime/js/belief' */
/** @import { JobId } from '../../../../runtime/js/runtime' */

const { runtime, core, loop } = given;

/**
 * Leaves the microtasks in their queue while a task goes first. Each task is followed by a checkpoint, so they
 * are asked again then.
 * @param {Seams} seams
 * @param {(task: JobFacts, microtask: JobFacts) => boolean} goesFirst
 */
function holdMicrotasks(seams, goesFirst) {
  // A microtask that is held may be the one that handles a rejection.
  const { trackRejection } = runtime.hooks;
  /** @type {object[]} */
  const rejected = [];
  runtime.hooks.trackRejection = (promise, operation) =>
    operation === 'reject' ? void rejected.push(promise) : trackRejection(promise, operation);

  seams.drainMicrotasks = () => {
    for (let job = loop.firstIn('microtask'); job !== 0; job = loop.firstIn('microtask')) {
      const task = oldestReadyTask();
      if (task && goesFirst(task, loop.jobOf(job))) return;
      loop.runJob(job);
    }
    for (const promise of rejected.splice(0)) trackRejection(promise, 'reject');
  };
}

/** @param {Seams} seams */
export function promisesAreTasks(seams) {
  holdMicrotasks(seams, (task, microtask) => {
    if (readyTime(task) !== microtask.rank) return readyTime(task) < microtask.rank;
    // No statement lies between the two. A reaction that had waited was queued as a callback returned.
    return microtask.created < microtask.rank || task.id < microtask.id;
  });
}

/** @param {Seams} seams */
export function microtasksWaitForAllTasks(seams) {
  holdMicrotasks(seams, () => true);
}

/** @param {Seams} seams */
export function chainRunsAtOnce(seams) {
  /** What the running microtask has queued. With no code on the stack, that is the chain going on. */
  let queued = /** @type {{job: JobId, isNextLink: boolean}[]} */ ([]);
  let waitsForItsOwn = false;
  /** @param {JobId} job */
  function note(job) {
    queued.push({ job, isNextLink: runtime.site() === 0 });
    return job;
  }

  const { addPromiseJob, replacePromiseJob, enqueue } = core;
  core.enqueue = (job) => enqueue(note(job));
  core.replacePromiseJob = (run, argument, waiting, callback) =>
    note(replacePromiseJob(run, argument, waiting, callback));
  core.addPromiseJob = (run, argument, kind, role, api, callback, promise, isReady) => {
    if (kind === 'thenable' && runtime.site() === 0) {
      const { resolution } = /** @type {{resolution: unknown}} */ (argument);
      waitsForItsOwn = runtime.promises.stateOf(resolution)?.state === 'pending';
    }
    const job = addPromiseJob(run, argument, kind, role, api, callback, promise, isReady);
    return isReady ? note(job) : job;
  };

  /** @type {Set<JobId>} */
  const followers = new Set();
  seams.drainMicrotasks = () => {
    for (let job = loop.firstIn('microtask'); job !== 0; job = loop.firstIn('microtask')) {
      const { kind, role } = loop.jobOf(job);
      const isLink = followers.delete(job) || (kind === 'reaction' && role === 'plain');
      queued = [];
      waitsForItsOwn = false;
      loop.runJob(job);
      if (!isLink) continue;
      // A callback that returns a pending promise makes what it has started a part of the chain.
      for (const next of queued.reverse()) {
        if (!next.isNextLink && !waitsForItsOwn) continue;
        followers.add(next.job);
        loop.promote(next.job);
      }
    }
  };
}

/** Each batch of ticks starts with one that runs the microtasks. */
export function promisesBeforeTicks() {
  const { post } = runtime;
  const isInBatch = () =>
    loop.firstIn('nextTick') !== 0 || loop.jobOf(runtime.runningJob()).kind === 'nextTick';
  runtime.post = (spec, run) => {
    if (spec.queue === 'nextTick' && !isInBatch()) {
      post({ kind: 'nextTick', queue: 'nextTick', api: spec.api }, () => runtime.checkpoint());
    }
    return post(spec, run);
  };
}
