const [a, b, c] = ['news', 'news', 'news'].map((name) => new BroadcastChannel(name));
const other = new BroadcastChannel('other');
for (const [name, channel] of Object.entries({ a, b, c, other })) {
  channel.onmessage = (event) => console.log(name, event.data);
}
a.postMessage(1);
a.postMessage(2);
other.close();
try {
  other.postMessage(3);
} catch (error) {
  console.log(error.name);
}
