import type { Whole } from './whole.mts';
module.exports = { twice: (value: Whole): number => value * 2 };
