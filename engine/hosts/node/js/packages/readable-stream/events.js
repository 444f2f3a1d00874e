import host from 'given:host';

export const { EventEmitter } = host;
