// What all the elements of a page share: the compiled modules, the workers and the translations.

import type { Assets } from './assets.ts';
import { EngineClient } from './engine/client.ts';
import type { Workers } from './engine/relay.ts';
import type { Lessons } from './program/lessons.ts';
import { Graphics } from './graphics.ts';
import { startViewerModule, type ViewerModule } from './model/module.ts';
import { withText } from './wasm.ts';
import { type Catalogue, ENGLISH, type Language } from './words.ts';

export interface SharedServices extends Workers {
  assets: Assets;
  viewer: ViewerModule;
  graphics: Graphics;
}

/** The course is each element's own. */
export interface Services extends SharedServices {
  lessons: Lessons;
}

export async function startServices(assets: Assets): Promise<SharedServices> {
  const canvas = document.createElement('canvas');
  const [engineCode, viewer] = await Promise.all([
    assets.wasm('engine'),
    assets.wasm('viewer').then((code) => startViewerModule(code, canvas)),
  ]);
  const start = { code: engineCode, packs: assets.packs };
  const catalogues = new Map<Language, Catalogue>([['en', ENGLISH]]);

  async function loadCatalogue(language: Language): Promise<Catalogue> {
    const json = await assets.text(`strings/${language}.json`);
    withText(viewer, language, (tag) =>
      withText(viewer, json, (texts) => viewer._viewer_add_language(tag, texts)),
    );
    const catalogue = { language, texts: JSON.parse(json) };
    catalogues.set(language, catalogue);
    return catalogue;
  }

  return {
    assets,
    viewer,
    graphics: new Graphics(viewer, canvas),
    runner: new EngineClient(assets.startWorker, start),
    searcher: new EngineClient(assets.startWorker, start),
    tutor: new EngineClient(assets.startWorker, start),
    catalogue: async (language) => catalogues.get(language) ?? loadCatalogue(language),
  };
}
