// process.stdin: a pipe, to which the scripted lines are written.
import host from 'given:host';
import { inTick } from '../chores.js';
import { Connection } from './handle.js';
import { Socket } from './socket.js';

export function createStdin() {
  const stdin = new Socket({ writable: false });
  const handle = new Connection('process.stdin', host.natives.openStdin(), 'stdin');
  stdin._attach(handle);
  // Unlike other sockets it stops reading when it is paused, so that the process can end.
  stdin.on('pause', () =>
    inTick('flow', () => {
      if (!handle.isReading || stdin.readableFlowing) return;
      stdin._readableState.reading = false;
      handle.stopReading('pause');
    }),
  );
  return host.runtime.surface.conform(Object.assign(stdin, { fd: 0 }), 'process.stdin');
}
