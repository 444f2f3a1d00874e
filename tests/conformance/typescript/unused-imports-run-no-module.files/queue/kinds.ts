export interface Kind { name: string }
export type Size = number;
export const kinds: Kind[] = [{ name: 'passed on' }];
