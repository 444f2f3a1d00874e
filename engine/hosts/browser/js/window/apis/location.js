// The page has an address, but can go nowhere.

import { defineAccessor, refuseMembers, runtime } from '../../../../common/js/web-idl.js';
import { ORIGIN } from '../../../../common/js/network/server.js';

const refuseNavigation = () => runtime.refuse('Navigating to another address');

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
  runtime.define(
    location,
    'toString',
    runtime.builtin('toString', () => href),
  );
  refuseMembers(location, 'location.', 'assign replace reload');
  defineAccessor(runtime.global, 'location', () => location, refuseNavigation);
}
