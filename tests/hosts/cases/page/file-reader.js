const reader = new FileReader();
for (const type of ['loadstart', 'progress', 'load', 'loadend']) {
  reader.addEventListener(type, ({ loaded }) => console.log(type, loaded, reader.readyState));
}
reader.onloadend = () => {
  console.log(reader.result);
  const other = new FileReader();
  other.onload = ({ target }) => console.log(target.result);
  other.readAsDataURL(new Blob(['hi'], { type: 'text/plain' }));
};
reader.readAsText(new Blob(['café']));
try { reader.readAsText(new Blob([])); } catch (error) { console.log(error.message); }
Promise.resolve().then(() => console.log('microtask', reader.result, reader.readyState === FileReader.LOADING));
