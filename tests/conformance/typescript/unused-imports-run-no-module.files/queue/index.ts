import { Kind, kinds } from './kinds';

type Task = (shape: { sides: number }) => void;
export const enum Priority { Soon, Late }
export function enqueue(task: Task, priority: Priority): void;
export function enqueue(task: Task, priority: Priority) {
  (priority === Priority.Soon ? queueMicrotask : setTimeout)(() => task({ sides: 3 + priority }));
}
export { Task };
export default Task;
export type * from '../shapes';
export { Kind, kinds as all };
export { Size } from './kinds';
