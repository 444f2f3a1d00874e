// The rules of an event loop, checked on nothing but what `loopscope steps` shows.

import assert from 'node:assert/strict';

const SMALL_JOBS = ['microtask', 'nextTick'];
const ROUNDING_MS = 1e-5;

const idsOf = (jobs = []) => jobs.map(({ id }) => id);

/** Follows one thread from step to step. */
class ThreadChecker {
  #before = { stack: [], queues: {}, waiting: [], running: null };
  #started = new Set();
  #leftQueue = new Set();
  #due = new Map();
  #isEmitting = false;
  #hasCaught = false;

  check(now, time) {
    this.#hasCaught ||= now.emits === 'uncaughtException';
    this.#checkCaller(now);
    this.#checkPlaces(now);
    this.#checkOrder(now);
    this.#checkTimers(now, time);
    if (now.running && !this.#started.has(now.running.id)) this.#checkStart(now.running);
    this.#before = now;
  }

  /** Code runs in a job, or in the listeners that Node calls itself, back to back, when it emits on `process`. */
  #checkCaller({ emits, running, stack }) {
    const isAtRest = stack.length === 0 && this.#before.stack.length === 0;
    this.#isEmitting = emits !== undefined || (this.#isEmitting && !isAtRest);
    if (stack.length === 0 || running) return;
    assert.ok(this.#isEmitting && stack[0].kind !== 'script', 'code runs outside any job');
  }

  #checkPlaces({ queues, waiting, running }) {
    const pending = [...Object.values(queues).flatMap(idsOf), ...idsOf(waiting)];
    assert.equal(new Set([...pending, running?.id]).size, pending.length + 1, 'a job is in two places');
    for (const id of pending) assert.ok(!this.#started.has(id), `job ${id} is pending after it ran`);
  }

  #checkOrder({ queues, counts }) {
    for (const [name, jobs] of Object.entries(this.#before.queues)) {
      if (counts?.[name]) continue; // The step shows only the start of so long a queue.
      const [earlier, later] = [idsOf(jobs), idsOf(queues[name])];
      const stayed = earlier.filter((id) => later.includes(id));
      const kept = SMALL_JOBS.includes(name)
        ? later.slice(0, stayed.length)
        : later.filter((id) => earlier.includes(id));
      // A task's priority can be changed while it waits.
      if (name !== 'scheduler') assert.deepEqual(kept, stayed, `the ${name} queue changed its order`);
      for (const id of earlier) if (!later.includes(id)) this.#leftQueue.add(id);
    }
    for (const id of Object.values(queues).flatMap(idsOf)) {
      assert.ok(!this.#leftQueue.has(id), `job ${id} came back to a queue`);
    }
  }

  #checkTimers({ queues, waiting }, time) {
    for (const { id, due } of waiting) if (due !== undefined) this.#due.set(id, due);
    for (const { id, label } of queues.timer) {
      assert.ok((this.#due.get(id) ?? 0) <= time + ROUNDING_MS, `"${label}" is queued before it is due`);
    }
  }

  #checkStart({ id, queue, label }) {
    const { queues, stack } = this.#before;
    assert.equal(queues[queue]?.[0]?.id, id, `"${label}" was not seen at the head of the ${queue} queue`);
    // A tick that throws makes Node leave the others until after the next callback.
    if (!SMALL_JOBS.includes(queue) && !this.#hasCaught) {
      for (const name of SMALL_JOBS)
        assert.deepEqual(idsOf(queues[name]), [], `"${label}" overtook a ${name}`);
    }
    assert.ok(stack.length <= 1, `"${label}" interrupted ${stack.at(-1)?.name}`);
    this.#hasCaught = false;
    this.#started.add(id);
  }
}

export function checkQueues(steps) {
  assert.ok(steps.at(-1)?.ending, 'the steps do not reach an ending');
  const threads = new Map();
  steps.forEach((step, index) => {
    try {
      assert.equal(step.step, index);
      assert.ok(step.time >= (steps[index - 1]?.time ?? 0), 'time went backwards');
      assert.ok(step.say, 'the step is not explained');
      for (const state of [step, ...(step.threads ?? [])]) {
        if (!threads.has(state.thread)) threads.set(state.thread, new ThreadChecker());
        threads.get(state.thread).check(state, step.time);
      }
    } catch (error) {
      throw new Error(`step ${index} (${step.say}): ${error.message}`);
    }
  });

  const last = steps.at(-1);
  if (last.ending === 'finished') {
    assert.deepEqual([last.stack, last.running, Object.values(last.queues).flat()], [[], null, []]);
  }
}
