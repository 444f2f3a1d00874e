import host from 'given:host';

export const { AbortController } = host.runtime.global;
