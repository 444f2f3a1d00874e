function attempt(action) {
  try {
    action();
    console.log('accepted');
  } catch (error) {
    console.log(`${error.name}: ${error.message}`);
  }
}

// The controller in place of its signal.
const controller = new AbortController();
attempt(() => addEventListener('ping', () => {}, { signal: controller }));
attempt(() => addEventListener('ping', () => {}, { signal: null }));
attempt(() => addEventListener('ping', () => {}, { signal: undefined }));

const observer = new MutationObserver(() => {});
attempt(() => observer.observe(document.body, { attributeFilter: 'class' }));
attempt(() => observer.observe(document.body, { attributeFilter: { class: true } }));
attempt(() => new FormData().forEach('log'));
attempt(() => new Headers().forEach('log'));
attempt(() => structuredClone(1, { transfer: new ArrayBuffer(1) }));
attempt(() => new Blob('text'));
attempt(() => new Blob({ length: 0 }));

for (const selector of ['p:not', 'p:has', 'p:first-child(2)', 'p:nth-child', 'col || td']) {
  attempt(() => document.querySelector(selector));
}

// A method of one interface, called on an instance of another.
const event = new Event('ping');
attempt(() => Blob.prototype.slice.call(event));
attempt(() => Event.prototype.stopPropagation.call(document.body));
attempt(() => AbortController.prototype.abort.call(controller.signal));
attempt(() => controller.signal.throwIfAborted.call(controller));
attempt(() => localStorage.getItem.call(event, 'key'));
attempt(() => observer.disconnect.call(document.body));
attempt(() => document.body.classList.add.call(document.body.style, 'wide'));
attempt(() => document.body.appendChild.call(event, new Text()));
