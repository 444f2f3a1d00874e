// Work in localStorage. Each record has a key of its own, so that two tabs lose nothing.

export interface Saved {
  id: string;
  savedAt: number;
}

/** Reads one record's fields as that version wrote them. Throws if it cannot. */
type Reader<Content> = (fields: Record<string, unknown>, version: number) => Content;

// Merely naming `localStorage` throws where storage is blocked.
export class Records<Content extends object> {
  constructor(
    private readonly prefix: string,
    private readonly version: number,
    private readonly readContent: Reader<Content>,
  ) {}

  /** Null for one that is missing, damaged or from a later version. It stays in storage as it is. */
  read(id: string): (Saved & Content) | null {
    try {
      const { version, savedAt, ...fields } = JSON.parse(localStorage.getItem(this.prefix + id) ?? '');
      if (!(version <= this.version) || typeof savedAt !== 'number') return null;
      return { ...this.readContent(fields, version), id, savedAt };
    } catch {
      return null;
    }
  }

  /** The latest first. */
  list(): (Saved & Content)[] {
    try {
      return Object.keys(localStorage)
        .flatMap((key) => (key.startsWith(this.prefix) && this.read(key.slice(this.prefix.length))) || [])
        .sort((a, b) => b.savedAt - a.savedAt);
    } catch {
      return [];
    }
  }

  /** False if storage is full or blocked. */
  put({ id, ...record }: Saved & Content): boolean {
    return saveQuietly(this.prefix + id, JSON.stringify({ version: this.version, ...record }));
  }

  /** Saves over `known`, or beside it if another tab has saved that meanwhile. Null if it failed. */
  save(content: Content, known: Saved | null): (Saved & Content) | null {
    const id =
      known && this.isLatest(known) ? known.id : crypto.getRandomValues(new Uint32Array(2)).join('-');
    const record = { ...content, id, savedAt: Date.now() };
    return this.put(record) ? record : null;
  }

  isLatest({ id, savedAt }: Saved): boolean {
    return this.read(id)?.savedAt === savedAt;
  }

  remove(id: string): void {
    localStorage.removeItem(this.prefix + id);
  }
}

/** False if storage is full or blocked. */
export function saveQuietly(key: string, value: string): boolean {
  try {
    localStorage.setItem(key, value);
    return true;
  } catch {
    return false;
  }
}
