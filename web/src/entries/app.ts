// What loopscope.js loads once an element comes into view.

export { createHostedApp } from '../hosted.ts';
