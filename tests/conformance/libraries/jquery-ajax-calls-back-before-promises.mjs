// success, done and complete run inside the request's load event. then() waits for a timer, and await for that too.
import $ from 'jquery';

$(document).on('ajaxStart ajaxStop', (event) => console.log(event.type));
const request = $.ajax({
  url: 'users.json',
  dataType: 'json',
  success(users) {
    console.log('success', $('#out').html(`<b>${users[0].name}</b>`).text());
    queueMicrotask(() => console.log('microtask'));
  },
  complete: () => console.log('complete'),
});
request.then(() => console.log('then'));
request.done((_users, status) => console.log('done', status));
await request;
console.log('awaited');

try {
  await $.get('missing.json');
} catch (failed) {
  console.log('failed with', failed.status);
}
