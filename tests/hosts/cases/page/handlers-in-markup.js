// click: #inner @ 300
function say(element, event) {
  console.log(element.id, event.eventPhase, event.isTrusted, event.composedPath().length);
}
class Bell extends EventTarget {
  ring() { return this.dispatchEvent(new CustomEvent('ring', { detail: 2, cancelable: true })); }
}
const bell = new Bell();
bell.addEventListener('ring', { handleEvent(event) { console.log(event.detail); event.preventDefault(); } }, { once: true });
console.log(bell.ring(), bell.ring(), typeof outer.onclick);
