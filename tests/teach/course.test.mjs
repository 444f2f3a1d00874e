import { describeCases } from '../support/cases.mjs';

// One lesson is about a loop that starves.
describeCases('examples', { mayStop: true });
