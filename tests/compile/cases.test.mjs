import { describeCases } from '../support/cases.mjs';

describeCases('tests/compile/cases');
