// An import that only types use is dropped without being marked, and a bundler finds files by their stems.
import { Shape } from './unused-imports-run-no-module.files/shapes';
import { shadowed } from './unused-imports-run-no-module.files/shapes.js';
import './unused-imports-run-no-module.files/effect.js';
import { Priority, Task, all, enqueue } from './unused-imports-run-no-module.files/queue';

const task: Task = (shadowed: Shape) => console.log('task', shadowed.sides);
enqueue(task, Priority.Late);
enqueue(task, Priority.Soon);
console.log('main', all[0].name);
