// `os`, for the simulated machine. Only its number of cores can be changed.
import host from 'given:host';
import { exportApis } from '../../members.js';

const { runtime } = host;

const GIGABYTE = 2 ** 30;
const UPTIME_AT_START_S = 3600;
const HOME = '/home/learner';
const FACTS = {
  arch: 'x64',
  endianness: 'LE',
  freemem: 4 * GIGABYTE,
  homedir: HOME,
  hostname: 'simulated',
  machine: 'x86_64',
  platform: 'linux',
  release: '6.0.0-simulated',
  tmpdir: '/tmp',
  totalmem: 8 * GIGABYTE,
  type: 'Linux',
  version: '#1 simulated',
};

const describeCore = () => ({
  model: 'Simulated CPU',
  speed: 3000,
  times: { user: 0, nice: 0, sys: 0, idle: 0, irq: 0 },
});

export const createOs = () =>
  exportApis(runtime, 'os.', {
    ...Object.fromEntries(Object.entries(FACTS).map(([name, value]) => [name, () => value])),
    availableParallelism: () => runtime.natives.coreCount(),
    cpus: () => Array.from({ length: runtime.natives.coreCount() }, describeCore),
    uptime: () => UPTIME_AT_START_S + Math.floor(runtime.now() / 10) / 100,
    userInfo: () =>
      Object.assign(Object.create(null), {
        uid: 1000,
        gid: 1000,
        username: 'learner',
        homedir: HOME,
        shell: '/bin/sh',
      }),
    EOL: '\n',
    devNull: '/dev/null',
  });
