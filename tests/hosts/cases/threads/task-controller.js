const controller = new TaskController({ priority: 'background' });
controller.signal.onprioritychange = (event) => console.log(event.previousPriority, controller.signal.priority);
scheduler.postTask(() => console.log('visible'));
scheduler.postTask(() => console.log('raised'), { signal: controller.signal });
controller.setPriority('user-blocking');
const doomed = new TaskController();
scheduler.postTask(() => console.log('never'), { signal: doomed.signal }).catch((reason) => console.log(reason));
doomed.abort('cancelled');
scheduler.postTask(() => 'late', { delay: 200 }).then(console.log);
