// All that Node has, for a program that takes hold of something that is not simulated.

import shapes from 'real:node/all';

export default () => shapes;
