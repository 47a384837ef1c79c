// Keeps the player's folder in IndexedDB, a record for each file. The game works on a copy in
// memory. What it changes is stored as soon as its frame ends, and the other tabs are told, so that
// their next save adds to it. (Emscripten's IDBFS would delete the files that another tab made.)
import { Kind } from './events.js';
import { writeFile } from './loading.js';

export const PLAYER_FOLDER = '/libsdl/kingsbreach'; // SDL's choice
const DATABASE = 'kingsbreach';
const STORE = 'files'; // of { name, bytes, revision }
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
  known = new Map(); // Each record, as this tab last read or stored it.
  changed = new Set(); // Names.
  work = Promise.resolve(); // Reading and storing take turns.
  isTakingUp = false;

  // Where the browser keeps nothing, the game is told and goes on.
  static async open(events, FS) {
    const saves = Object.assign(new Saves(), { events, FS });
    try {
      const request = indexedDB.open(DATABASE, 1);
      request.onupgradeneeded = () => request.result.createObjectStore(STORE, { keyPath: 'name' });
      saves.database = await resultOf(request);
      saves.tabs = new BroadcastChannel(DATABASE);
      saves.tabs.onmessage = ({ data }) => saves.inTurn(() => saves.catchUp(data));
      await saves.inTurn(async () => {
        for (const record of await resultOf(saves.reading().getAll())) {
          saves.takeUp(record.name, record);
        }
      });
      saves.watch();
    } catch (error) {
      console.error(error);
      events.add(Kind.WARNING, 'This browser keeps no saves. Export them from Settings before you go.');
    }
    return saves;
  }

  inTurn(task) {
    this.work = this.work.then(task, task);
    return this.work;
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

  takeUp(name, record) {
    this.isTakingUp = true;
    if (record) {
      writeFile(this.FS, `${PLAYER_FOLDER}/${name}`, record.bytes);
    } else if (this.read(name)) {
      this.FS.unlink(`${PLAYER_FOLDER}/${name}`);
    }
    this.isTakingUp = false;
    this.known.set(name, record);
  }

  async catchUp(names) {
    const store = this.reading();
    const records = await Promise.all(names.map((name) => resultOf(store.get(name))));
    names.forEach((name, i) => this.changed.has(name) || this.takeUp(name, records[i]));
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
    if (this.changed.size === 0) this.inTurn(() => this.flush());
    this.changed.add(path.slice(PLAYER_FOLDER.length + 1));
  }

  // Two tabs can save one file within the moment that it takes to tell each other. The later then
  // keeps the other's beside its own. Progress needs no copy: the other tab adds its own again.
  async put(store, name, bytes) {
    const stored = await resultOf(store.get(name));
    const isUnseen = stored && stored.revision !== this.known.get(name)?.revision;
    if (isUnseen && name !== 'progress.json' && !sameBytes(stored.bytes, bytes)) {
      store.put({ ...stored, name: `${name}.other-tab-${stored.revision}` });
    }
    const record = bytes && { name, bytes, revision: (stored?.revision ?? 0) + 1 };
    if (record) store.put(record);
    else store.delete(name);
    return record;
  }

  async flush() {
    const files = [...this.changed].map((name) => ({ name, bytes: this.read(name) }))
      .filter(({ name, bytes }) => !sameBytes(bytes, this.known.get(name)?.bytes));
    this.changed.clear();
    if (files.length === 0) return;
    try {
      const transaction = this.database.transaction(STORE, 'readwrite');
      const store = transaction.objectStore(STORE);
      const puts = Promise.all(files.map(({ name, bytes }) => this.put(store, name, bytes)));
      const [records] = await Promise.all([puts, endOf(transaction)]);
      files.forEach(({ name }, i) => this.known.set(name, records[i]));
      this.tabs.postMessage(files.map(({ name }) => name));
      this.hasFailed = false;
    } catch (error) {
      if (!this.hasFailed) {
        this.events.add(Kind.WARNING, `The browser would not save (${error?.name}). ` +
                                      'Export your saves from Settings before you go.');
      }
      this.hasFailed = true;
      setTimeout(() => files.forEach(({ name }) => this.note(`${PLAYER_FOLDER}/${name}`)), RETRY_MS);
    }
  }
}
