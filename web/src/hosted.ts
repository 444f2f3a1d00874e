// The application as a server hosts it. Every element on a page shares one set of services.

import { App } from './app.ts';
import { hostedAssets } from './assets.ts';
import { type SharedServices, startServices } from './services.ts';

let services: Promise<SharedServices> | undefined;

export async function createHostedApp(host: HTMLElement, root: ShadowRoot): Promise<App> {
  services ??= startServices(hostedAssets(new URL('.', import.meta.url))).catch((error: unknown) => {
    services = undefined;
    throw error;
  });
  return new App(host, root, await services);
}
