// What views/exercise.ts loads on demand.

export { checkRunView, checksView } from './checks.ts';
export { addStyles } from './look.ts';
export { questionView } from './question.ts';
export { resultView } from './result.ts';
