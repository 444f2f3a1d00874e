// All that Chromium's workers have, for a program that takes hold of something that is not simulated.

import shapes from 'real:worker/all';

export default () => shapes;
