// click: #pie @ 300
// type: #name "Al" @ 500
// All of jQuery's handlers on one element share one listener, so no microtask runs between them.
import $ from 'jquery';

$('#list')
  .on('click.menu', 'li', function (event) {
    console.log('delegated', $(this).data('dish'), event.originalEvent ? 'by the user' : 'by trigger');
    queueMicrotask(() => console.log('microtask'));
  })
  .on('click', () => console.log('second handler'))
  .one('click', () => console.log('only once'));
$(document).on('click', () => console.log('document'));
$('#name').on('input', () => console.log($('form').serialize()));

$('<li>', { text: 'Tea', 'data-dish': 'tea' }).appendTo('#list').trigger('click');
console.log('script ends with', $('li:visible:gt(0), li:first').text());
