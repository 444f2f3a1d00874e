import host from 'given:host';

export const { Buffer } = host.builtin('buffer');
