// The `worker_threads` module.
import host from 'given:host';
import shapes from 'real:node/more';
import { installListeners } from '../../../../common/js/listeners.js';
import { connect } from '../../../../common/js/web-idl.js';
import { exportApis } from '../../members.js';
import { becomeWorker, identity } from './inside-worker.js';
import { receive } from './lines.js';
import { createPortInterfaces, receiveMessageOnPort } from './ports.js';
import { environmentData, Worker } from './worker.js';

const { runtime } = host;

export default function threads() {
  connect(runtime);
  installListeners();
  runtime.surface.addShapes(shapes);
  const interfaces = createPortInterfaces();
  const functions = exportApis(runtime, '', {
    receiveMessageOnPort,
    getEnvironmentData: (key) => environmentData.entries.get(key),
    setEnvironmentData: (key, value) =>
      void environmentData.entries[value === undefined ? 'delete' : 'set'](key, value),
  });
  const create = () => ({ ...identity, isInternalThread: false, Worker, ...interfaces, ...functions });
  return { modules: { worker_threads: create }, becomeWorker, receive };
}
