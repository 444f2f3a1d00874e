// The errors of Linux's system calls, as libuv numbers and words them.

/** @type {Record<string, [number, string]>} */
const SYSTEM_ERRORS = {
  ENOENT: [-2, 'no such file or directory'],
  EBADF: [-9, 'bad file descriptor'],
  EEXIST: [-17, 'file already exists'],
  ENOTDIR: [-20, 'not a directory'],
  EISDIR: [-21, 'illegal operation on a directory'],
  EPIPE: [-32, 'broken pipe'],
  ENOTEMPTY: [-39, 'directory not empty'],
  EADDRINUSE: [-98, 'address already in use'],
  EADDRNOTAVAIL: [-99, 'address not available'],
  ECONNRESET: [-104, 'connection reset by peer'],
  ECONNREFUSED: [-111, 'connection refused'],
  ECANCELED: [-125, 'operation canceled'],
  ENOTFOUND: [-3008, 'unknown node or service'],
};

/** @param {string} code @param {string} syscall @param {(description: string) => string} [messageOf] */
export function systemErrorOf(code, syscall, messageOf = () => `${syscall} ${code}`) {
  const [errno, description] = SYSTEM_ERRORS[code];
  return Object.assign(new Error(messageOf(description)), { errno, code, syscall });
}
