import { describeCases } from '../support/cases.mjs';

describeCases('tests/conformance/heavy');
