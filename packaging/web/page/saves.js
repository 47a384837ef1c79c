// Keeps the player's folder in IndexedDB, a record for each file. The game works on a copy in
// memory. What it changes is stored as soon as its frame ends, and the other tabs are told, so that
// their next save adds to it. (Emscripten's IDBFS would delete the files that another tab made.)
import { Kind } from './events.js';
import { writeFile } from './loading.js';

export const PLAYER_FOLDER = '/libsdl/kingsbreach'; // SDL's choice
const DATABASE = 'kingsbreach';
const STORE = 'files'; // of { name, bytes }
const RETRY_MS = 5000;

function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function endOf(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}

function sameBytes(a, b) {
  return a?.length === b?.length && (!a || a.every((byte, i) => byte === b[i]));
}

export class Saves {
  known = new Map(); // Each file's bytes, as this tab last read or stored them.
  changed = new Set(); // Names.
  unsaved = new Set(); // Those that the browser has refused.
  stored = Promise.resolve(); // The end of the latest flush.
  isTakingUp = false;

  // Where the browser keeps nothing, the game is told and goes on.
  static async open(events, FS) {
    const saves = Object.assign(new Saves(), { events, FS });
    try {
      const request = indexedDB.open(DATABASE, 1);
      request.onupgradeneeded = () => request.result.createObjectStore(STORE, { keyPath: 'name' });
      saves.database = await resultOf(request);
      saves.tabs = new BroadcastChannel(DATABASE);
      saves.tabs.onmessage = ({ data }) => saves.catchUp(data);
      for (const { name, bytes } of await resultOf(saves.reading().getAll())) {
        saves.takeUp(name, bytes);
      }
      saves.watch();
    } catch (error) {
      console.error(error);
      events.add(Kind.WARNING, 'This browser keeps no saves. Export them from Settings before you go.');
    }
    return saves;
  }

  reading() {
    return this.database.transaction(STORE).objectStore(STORE);
  }

  // Undefined if there is no such file.
  read(name) {
    const path = `${PLAYER_FOLDER}/${name}`;
    const { exists, object } = this.FS.analyzePath(path);
    return exists && this.FS.isFile(object.mode) ? this.FS.readFile(path) : undefined;
  }

  takeUp(name, bytes) {
    this.isTakingUp = true;
    if (bytes) {
      writeFile(this.FS, `${PLAYER_FOLDER}/${name}`, bytes);
    } else if (this.read(name)) {
      this.FS.unlink(`${PLAYER_FOLDER}/${name}`);
    }
    this.isTakingUp = false;
    this.known.set(name, bytes);
  }

  // What this tab saves meanwhile is the newer.
  async catchUp(names) {
    const store = this.reading();
    await Promise.all(names.map(async (name) => {
      const before = this.known.get(name);
      const record = await resultOf(store.get(name));
      if (this.known.get(name) === before && !this.unsaved.has(name)) this.takeUp(name, record?.bytes);
    }));
    if (names.includes('progress.json')) this.events.add(Kind.SAVES_CHANGED);
  }

  watch() {
    const pathsOf = {
      mknod: (path) => [path],
      write: (stream) => [stream.path],
      rename: (from, to) => [from, to],
      unlink: (path) => [path],
    };
    for (const [call, paths] of Object.entries(pathsOf)) {
      const original = this.FS[call];
      this.FS[call] = (...values) => {
        if (!this.isTakingUp) paths(...values).forEach((path) => this.note(path));
        return original(...values);
      };
    }
  }

  note(path) {
    if (!path?.startsWith(`${PLAYER_FOLDER}/`)) return;
    if (this.changed.size === 0) queueMicrotask(() => this.flush());
    this.changed.add(path.slice(PLAYER_FOLDER.length + 1));
  }

  // Two tabs can save one file within the moment that it takes to tell each other. The later then
  // keeps the other's beside its own.
  keepIfUnseen(replaced, seen) {
    if (replaced && !seen.some((bytes) => sameBytes(replaced.bytes, bytes))) {
      writeFile(this.FS, `${PLAYER_FOLDER}/${replaced.name}.other-tab-${Date.now()}`, replaced.bytes);
    }
  }

  // It is all handed over before any answer is awaited, since a page that is closing gets none.
  async store(files) {
    const transaction = this.database.transaction(STORE, 'readwrite');
    const store = transaction.objectStore(STORE);
    for (const { name, bytes, before } of files) {
      store.get(name).onsuccess = ({ target }) => this.keepIfUnseen(target.result, [before, bytes]);
      if (bytes) store.put({ name, bytes });
      else store.delete(name);
    }
    transaction.commit();
    this.tabs.postMessage(files.map(({ name }) => name)); // Their reading waits for this writing.
    await endOf(transaction);
  }

  flush() {
    const files = [...new Set([...this.unsaved, ...this.changed])]
      .map((name) => ({ name, bytes: this.read(name), before: this.known.get(name) }))
      .filter(({ bytes, before }) => !sameBytes(bytes, before));
    const isRetry = this.unsaved.size > 0;
    this.changed.clear();
    this.unsaved.clear();
    if (files.length === 0) return;
    for (const { name, bytes } of files) this.known.set(name, bytes);
    this.stored = this.store(files).catch((error) => {
      for (const { name, before } of files) {
        this.known.set(name, before);
        this.unsaved.add(name);
      }
      clearTimeout(this.retry);
      this.retry = setTimeout(() => this.flush(), RETRY_MS);
      if (isRetry) return;
      this.events.add(Kind.WARNING, `The browser would not save (${error?.name}). ` +
                                    'Export your saves from Settings before you go.');
    });
  }
}
