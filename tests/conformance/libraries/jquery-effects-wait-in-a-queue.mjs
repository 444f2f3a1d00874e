// An effect returns at once. Each waits in its element's queue, and moves in animation frames.
import $ from 'jquery';

$.easing._default = 'linear';
const box = $('#box');
console.log('starts at', box.position().left, box.width());
box
  .animate({ left: '+=100', width: 80 }, 250, () => console.log('moved to', box.css('left'), box.width()))
  .delay(20)
  .queue((next) => {
    console.log('after the delay,', box.queue().length, 'in the queue');
    next();
  })
  .fadeOut(40, () => console.log('faded:', box.attr('style')));
console.log('script:', box.queue().length, 'in the queue, animated', box.is(':animated'));

await box.promise();
await $('#name').slideUp(40).promise();
console.log('visible:', $('#box, #name').filter(':visible').length);
