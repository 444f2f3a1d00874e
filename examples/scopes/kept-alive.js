function share() {
  const owner = { name: 'Ada' };
  const photo = { title: 'beach', owner };
  const album = { cover: photo };

  setTimeout(function show() {
    console.log('showing', photo.title);
  }, 1000);
}

share();
console.log('shared');
