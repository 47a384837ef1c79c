// Files that come in, by a drop or from the browser's chooser, and those that are downloaded.
import { Kind } from './events.js';
import { writeFile } from './loading.js';
import { PLAYER_FOLDER } from './saves.js';

const ROOMS_FOLDER = `${PLAYER_FOLDER}/rooms`; // Rooms are kept. All else lasts until a reload.
const VISITORS_FOLDER = '/tmp';
const MIB = 1 << 20;
const SIZE_LIMIT = 128 * MIB; // A replay's.
const ROOM_SIZE_LIMIT = 4 * MIB;
const SET_LIMIT = 500; // files

const isRoom = (name) => /\.(json|plans)$/i.test(name);

// The rooms that lie directly in a dropped folder.
async function roomsIn(folder) {
  const reader = folder.createReader();
  const entries = [];
  for (let more; (more = await new Promise(reader.readEntries.bind(reader))).length > 0;) {
    entries.push(...more.filter((entry) => entry.isFile && isRoom(entry.name)));
  }
  if (entries.length === 0 || entries.length > SET_LIMIT) throw new Error('It is no set of rooms.');
  return Promise.all(entries.map((entry) => new Promise(entry.file.bind(entry))));
}

export class Transfers {
  constructor(events, FS) {
    Object.assign(this, { events, FS, chooser: document.getElementById('chooser') });
    addEventListener('dragover', (event) => event.preventDefault());
    addEventListener('drop', (event) => {
      event.preventDefault();
      for (const item of event.dataTransfer.items) {
        const entry = item.webkitGetAsEntry();
        if (item.kind === 'file') this.receive(entry?.isDirectory ? entry : item.getAsFile());
      }
    });
    this.chooser.onchange = () => {
      for (const file of this.chooser.files) this.receive(file);
      this.chooser.value = '';
    };
  }

  async copy(file, folder) {
    const limit = isRoom(file.name) ? ROOM_SIZE_LIMIT : SIZE_LIMIT;
    if (file.size > limit) throw new Error(`It is larger than the limit of ${limit / MIB} MiB.`);
    const path = `${folder}/${file.name}`;
    writeFile(this.FS, path, new Uint8Array(await file.arrayBuffer()));
    return path;
  }

  async receive(thing) {
    try {
      let path = `${ROOMS_FOLDER}/${thing.name}`;
      if (thing.isDirectory) {
        for (const file of await roomsIn(thing)) await this.copy(file, path);
      } else {
        path = await this.copy(thing, isRoom(thing.name) ? ROOMS_FOLDER : VISITORS_FOLDER);
      }
      this.events.add(Kind.DROPPED, path);
    } catch (error) {
      this.events.add(Kind.WARNING, `${thing.name} cannot be opened. ${error.message}`);
    }
  }

  choose() {
    if (navigator.userActivation?.isActive === false) {
      this.events.add(Kind.WARNING, 'A browser offers its files only after a click or a key.');
    }
    this.chooser.click();
  }

  download(path) {
    const href = URL.createObjectURL(new Blob([this.FS.readFile(path)]));
    Object.assign(document.createElement('a'), { href, download: path.split('/').pop() }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
  }
}
