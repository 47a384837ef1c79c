// Fetches the files that packaging/web/gather made.
const DATA_FOLDER = '/data'; // Beside the program, which SDL takes to be in the root.

async function request(name) {
  const response = await fetch(name, { cache: 'no-cache' }); // Files of two releases must not mix.
  if (!response.ok) throw new Error(`${name} could not be fetched (status ${response.status}).`);
  return response;
}

async function bytesOf(source) {
  return new Uint8Array(await new Response(source).arrayBuffer());
}

// Some servers label a .gz so that the browser has already done this.
function inflate(bytes) {
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  return bytesOf(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip')));
}

export function scriptAddress(...parts) {
  return URL.createObjectURL(new Blob(parts, { type: 'text/javascript' }));
}

export function loadScript(bytes) {
  return new Promise((onload, reject) => {
    const onerror = () => reject(new Error('The server forbids its script to run.'));
    document.body.append(Object.assign(document.createElement('script'),
                                       { src: scriptAddress(bytes), onload, onerror }));
  });
}

// Makes any folders that are missing.
export function writeFile(FS, path, bytes) {
  FS.mkdirTree(path.slice(0, path.lastIndexOf('/')));
  FS.writeFile(path, bytes);
}

export class Site {
  static async open() {
    return Object.assign(new Site(), await (await request('files.json')).json());
  }

  // `tell` is given the size of each piece as it arrives.
  async fetch(name, tell = () => {}) {
    const counter = new TransformStream({
      transform(piece, next) {
        tell(piece.length);
        next.enqueue(piece);
      },
    });
    return inflate(await bytesOf((await request(name)).body.pipeThrough(counter)));
  }

  fetchAll(names, showShare) {
    const total = names.reduce((sum, name) => sum + this.files[name], 0);
    let done = 0;
    let hasFailed = false;
    const tell = (size) => hasFailed || showShare(Math.min((done += size) / total, 1));
    return Promise.all(names.map((name) => this.fetch(name, tell))).catch((error) => {
      hasFailed = true;
      throw error;
    });
  }

  unpack(name, bytes, FS) {
    let start = 0;
    for (const [path, size] of this.packs[name]) {
      writeFile(FS, `${DATA_FOLDER}/${path}`, bytes.subarray(start, (start += size)));
    }
    if (start !== bytes.length) throw new Error(`${name} is not the one that files.json lists.`);
  }
}
