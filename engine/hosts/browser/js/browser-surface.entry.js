// All that Chromium's window has, for a program that takes hold of something that is not simulated.

import shapes from 'real:window/all';

export default () => shapes;
