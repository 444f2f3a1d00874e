// All that a view can be given. Each names the parts that it needs, as `Needs<'model' | 't'>`.

import type { ReadonlySignal } from '@preact/signals-core';
import type { Course } from '../course/course.ts';
import type { EmbedEdits } from '../storage/embed-edits.ts';
import type { Model } from '../model/model.ts';
import type { FileEdits } from '../file-edits.ts';
import type { Picture } from '../model/picture.ts';
import type { Panes } from '../panes/panes.ts';
import type { PasteAndDrop } from '../paste-and-drop.ts';
import type { Offers } from '../offers.ts';
import type { Services } from '../services.ts';
import type { Settings } from '../settings.ts';
import type { Site } from '../site/site.ts';
import type { Catalogue, Translate } from '../words.ts';
import type { Workspace } from '../workspace.ts';

export interface Parts {
  readonly host: HTMLElement;
  readonly root: ShadowRoot;
  readonly services: Services;
  readonly settings: Settings;
  readonly catalogue: ReadonlySignal<Catalogue>;
  readonly t: Translate;
  readonly model: Model;
  readonly picture: Picture;
  readonly workspace: Workspace;
  readonly panes: Panes;
  readonly files: FileEdits;
  readonly pasteAndDrop: PasteAndDrop;
  readonly offers: Offers;
  readonly edits: EmbedEdits;
  readonly course: Course;
  /** The drafts and the address bar, which an embed does without. */
  readonly site: Site | undefined;
}

export type Needs<Name extends keyof Parts> = Pick<Parts, Name>;
