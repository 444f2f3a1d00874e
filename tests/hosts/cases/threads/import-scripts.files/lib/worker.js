importScripts('double.js');
postMessage(`${self.name} ${double(21)} ${self instanceof WorkerGlobalScope} ${typeof window}`);
try {
  importScripts('missing.js');
} catch (error) {
  postMessage(error.name);
}
