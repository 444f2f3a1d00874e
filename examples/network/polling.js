let parcel = null;

const delivery = new Promise((resolve) => {
  setTimeout(function deliver() {
    parcel = 'a book';
    resolve(parcel);
  }, 1250);
});

const poll = setInterval(function check() {
  console.log('polled:', parcel ?? 'nothing yet');
  if (parcel) clearInterval(poll);
}, 500);

delivery.then(function notified(item) {
  console.log('notified:', item);
});
