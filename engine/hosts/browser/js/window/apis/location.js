// The page has an address, but can go nowhere.

import { defineAccessor, engine, refuseMembers } from '../../../../common/js/web-idl.js';
import { ORIGIN } from '../../network/server.js';

const refuseNavigation = () => engine.refuse('Navigating to another address');

export default function installLocation() {
  const [protocol, host] = ORIGIN.split('//');
  const href = `${ORIGIN}/`;
  const parts = {
    href,
    origin: ORIGIN,
    protocol,
    host,
    hostname: host,
    port: '',
    pathname: '/',
    search: '',
    hash: '',
  };
  const location = {};
  for (const [name, value] of Object.entries(parts))
    defineAccessor(location, name, () => value, refuseNavigation);
  engine.define(
    location,
    'toString',
    engine.builtin('toString', () => href),
  );
  refuseMembers(location, 'location.', 'assign replace reload');
  defineAccessor(engine.global, 'location', () => location, refuseNavigation);
}
