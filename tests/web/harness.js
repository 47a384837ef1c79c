// Drives the page in a real browser, for scripts/check-web. It waits on the game's log and not on
// the clock, so a busy machine only makes it slower.
const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const http = require('node:http');
const os = require('node:os');
const path = require('node:path');
const { setTimeout: sleep } = require('node:timers/promises');
const puppeteer = require('puppeteer-core');

const ROOT = path.resolve(__dirname, '../..');
const SITE = `${ROOT}/build/web`;
const PLAYER_FOLDER = '/libsdl/kingsbreach';
const PATIENCE_MS = 120000;
const isFirefox = process.env.CHECKED_BROWSER === 'firefox';

// Returns what the native game prints.
function runNative(...words) {
  return execFileSync(process.env.GAME, words, { encoding: 'utf8', stdio: 'pipe' });
}

// Returns the first answer of `ask` that is true.
async function until(what, ask) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(10)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`Waited in vain for ${what}`);
}

// The plainest of servers, with the page in a subfolder. `intercept` may answer in its place.
async function serve(t, intercept = () => false) {
  const types = { '.html': 'text/html', '.js': 'text/javascript', '.svg': 'image/svg+xml' };
  const sent = new Map();
  const server = http.createServer((request, response) => {
    const name = new URL(request.url, 'http://localhost').pathname.replace('/game/', '') || 'index.html';
    if (intercept(name, response)) return;
    if (!fs.readdirSync(SITE).includes(name)) return response.writeHead(404).end();
    const bytes = fs.readFileSync(`${SITE}/${name}`);
    sent.set(name, bytes.length);
    response.writeHead(200, { 'Content-Type': types[path.extname(name)] ?? 'application/octet-stream' });
    response.end(bytes);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  t.after(() => server.close().closeAllConnections());
  return { address: `http://127.0.0.1:${server.address().port}/game/`, sent };
}

// With a new profile, until the test ends. Its `downloads` is an empty folder.
async function launch(t, ...flags) {
  const downloads = fs.mkdtempSync(`${os.tmpdir()}/kingsbreach-web-`);
  const program = isFirefox ? 'firefox-esr' : 'chromium';
  const browser = await puppeteer.launch({
    browser: isFirefox ? 'firefox' : 'chrome',
    executablePath: execFileSync('sh', ['-c', `command -v ${program}`], { encoding: 'utf8' }).trim(),
    defaultViewport: { width: 800, height: 450 },
    timeout: PATIENCE_MS,
    env: { ...process.env, DISPLAY: undefined }, // One that is out of reach would cost it WebGL.
    ...(isFirefox ? {
      extraPrefsFirefox: { 'browser.download.folderList': 2, 'browser.download.dir': downloads },
    } : {
      downloadBehavior: { policy: 'allow', downloadPath: downloads },
      // A hidden tab is to be slowed as a player's is.
      ignoreDefaultArgs: ['--disable-background-timer-throttling', '--disable-renderer-backgrounding',
                          '--disable-backgrounding-occluded-windows'],
      args: ['--disable-background-networking', '--disable-component-update', '--disable-sync',
             '--disable-quic', '--enable-unsafe-swiftshader', ...flags,
             ...(process.getuid() === 0 ? ['--no-sandbox'] : [])],
    }),
  });
  t.after(async () => {
    await browser.close();
    fs.rmSync(downloads, { recursive: true });
  });
  return Object.assign(browser, { downloads });
}

// One tab.
class Player {
  lines = [];
  read = 0;
  faults = [];

  // `prepare` is given the tab before it loads.
  static async open(browser, address, prepare) {
    const player = await Player.blank(browser);
    await prepare?.(player.page);
    await player.load(address);
    return player;
  }

  static async blank(browser) {
    const player = Object.assign(new Player(), { browser, page: await browser.newPage() });
    player.page.setDefaultTimeout(PATIENCE_MS);
    player.page.on('console', (message) => {
      if (process.env.KINGSBREACH_LOG) console.log(message.text());
      player.lines.push(message.text().replace(/^log: /, ''));
    });
    player.page.on('pageerror', (error) => player.faults.push(error));
    await player.page.evaluateOnNewDocument(() => console.log('a new page'));
    return player;
  }

  // Goes there, or reloads, and waits for the game's first screen.
  async load(address) {
    // Firefox reports a fault if a fetch is cut off.
    const latest = () => this.lines.findLast((line) => /^a new page|^sound |without sound/.test(line));
    if (!address) await until('the sound', () => latest() !== 'a new page');
    this.read = this.lines.length;
    if (address) await this.page.goto(Object.assign(new URL(address), { search: 'log' }).href);
    else await this.page.reload();
    await this.awaitLine('a new page'); // The last one's lines may still have been on their way.
    await this.awaitLine('screen .*');
  }

  // Waits for a new line of the log, and returns it.
  async awaitLine(pattern) {
    const find = () => {
      if (this.faults.length > 0) throw this.faults[0];
      const at = this.lines.slice(this.read).findIndex((line) => line.match(`^${pattern}$`));
      return at >= 0 && this.lines[(this.read += at + 1) - 1];
    };
    return until(`"${pattern}"`, find).catch((error) => {
      console.log(this.lines.slice(-20).join('\n'));
      throw error;
    });
  }

  latest(start) {
    return this.lines.findLast((line) => line.startsWith(`${start} `))?.slice(start.length + 1);
  }

  // Does something, and returns once the game has drawn its answer.
  async act(action) {
    const count = () => this.lines.filter((line) => line.startsWith('pressed')).length;
    const before = count();
    await action();
    await until('an answer to a press', () => count() > before);
  }

  press(key) {
    return this.act(() => this.page.keyboard.press(key));
  }

  // Walks the menu to the widget whose label starts so. Page Down only has the game tell the focus.
  async focusOn(label) {
    await this.press('PageDown');
    for (let i = 0; !this.latest('pressed, with the focus on').startsWith(label); i++) {
      if (i === 60) throw new Error(`No widget of ${this.latest('screen')} is called ${label}`);
      await this.press('Tab');
    }
  }

  async choose(...labels) {
    for (const label of labels) {
      await this.focusOn(label);
      await this.press('Enter');
    }
  }

  // Puts the mouse on a point of the room.
  pointAt(x, y) {
    const [left, top, hundredths] = this.latest('view').split(' ').map(Number);
    return this.page.mouse.move(left + x * hundredths / 100, top + y * hundredths / 100);
  }

  // Drops files of this machine on the page.
  async drop(...paths) {
    const files = paths.map((file) => [path.basename(file), [...fs.readFileSync(file)]]);
    await this.page.evaluate((files) => {
      const dataTransfer = new DataTransfer();
      for (const [name, bytes] of files) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      dispatchEvent(new DragEvent('drop', { dataTransfer, cancelable: true }));
    }, files);
  }

  // Waits for one with that ending, and returns its path.
  download(ending) {
    const folder = this.browser.downloads;
    return until(`a download of ${ending}`, () => fs.readdirSync(folder)
      .map((name) => `${folder}/${name}`)
      .find((file) => file.endsWith(ending) && fs.statSync(file).size > 0));
  }

  // The text of a file in the player's folder, or null.
  saved(name) {
    return this.page.evaluate((file) => {
      const { FS } = window.game;
      return FS.analyzePath(file).exists ? FS.readFile(file, { encoding: 'utf8' }) : null;
    }, `${PLAYER_FOLDER}/${name}`);
  }

  // Writes one, as the game would, and waits until the browser has it.
  save(name, text) {
    return this.page.evaluate((file, text) => {
      window.game.FS.writeFile(file, text);
      window.game.page.saves.flush();
      return window.game.page.saves.stored;
    }, `${PLAYER_FOLDER}/${name}`, text);
  }

  // Starts again with the story off, to go straight to the game.
  async useSettings(settings = {}) {
    await this.save('settings.json', JSON.stringify({ format: 1, story: false, ...settings }));
    await this.load();
  }

  screenshot(name) {
    return this.page.screenshot({ path: `${ROOT}/build/check-web/${name}${isFirefox ? '-firefox' : ''}.png` });
  }
}

// A new browser at the title.
async function start(t, prepare) {
  const { address, sent } = await serve(t);
  return Object.assign(await Player.open(await launch(t), address, prepare), { address, sent });
}

module.exports = { ROOT, SITE, Player, isFirefox, launch, runNative, serve, sleep, start, until };
