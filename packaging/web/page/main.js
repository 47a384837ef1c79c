// Fetches the game, gives it the page's services, and starts it.
import * as cover from './cover.js';
import { Events, Kind } from './events.js';
import { Frames } from './frames.js';
import { Jobs } from './jobs.js';
import { Lettering } from './lettering.js';
import { Site, loadScript } from './loading.js';
import { Locks } from './locks.js';
import { Saves } from './saves.js';
import { Screen } from './screen.js';
import { Socket } from './socket.js';
import { Transfers } from './transfers.js';
import { Typing } from './typing.js';

const canvas = document.getElementById('canvas');

async function startGame(wasm, page) {
  let lastError = '';
  const game = await window.createGame({
    canvas,
    page,
    instantiateWasm(imports, receive) {
      WebAssembly.instantiate(wasm, imports).then(receive, cover.fail);
      return {};
    },
    preRun: ({ ENV }) => {
      if (new URLSearchParams(location.search).has('log')) ENV.KINGSBREACH_LOG = '1';
    },
    printErr(line) {
      lastError = line;
      console.log(line);
    },
  });
  return { game, explainExit: () => new Error(lastError) };
}

// A browser is silent until the first key or click in any case, so the title need not wait.
async function fetchSound(site, FS, events) {
  try {
    site.unpack('sound.gz', await site.fetch('sound.gz'), FS);
    events.add(Kind.SOUND_ARRIVED);
  } catch (error) {
    events.add(Kind.WARNING, `Playing without sound: ${error.message}`);
  }
}

// A party's link goes to the game as a clicked invite does. Chat programs may have added a query.
function invitation() {
  const { origin, pathname, hash } = location;
  return /^#(join|relay)\//i.test(hash) ? [origin + pathname + hash] : [];
}

// Leaving the page is quitting the game: replays get their ends, and a party is told.
function quitOnLeaving({ events, frames, saves }) {
  addEventListener('pagehide', () => {
    events.add(Kind.CLOSING);
    frames.step();
    frames.stop();
    saves.flush();
  });
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
}

async function main() {
  // The next evening's link may differ only after the #, for which a browser loads nothing anew.
  addEventListener('hashchange', () => invitation().length > 0 && location.reload());
  await cover.awaitControls();
  const site = await Site.open();
  const [script, wasmBytes, data] =
    await site.fetchAll(['game.js.gz', 'game.wasm.gz', 'data.gz'], cover.showProgress);
  const [wasm] = await Promise.all([WebAssembly.compile(wasmBytes), loadScript(script)]);

  const events = new Events();
  const frames = new Frames(cover.fail);
  const page = {
    events,
    frames,
    jobs: new Jobs(script, wasm, cover.fail),
    lettering: new Lettering(),
    locks: new Locks(frames),
    screen: new Screen(events, canvas),
    socket: new Socket(),
    typing: new Typing(events, canvas),
  };
  const { game, explainExit } = await startGame(wasm, page);
  site.unpack('data.gz', data, game.FS);
  page.transfers = new Transfers(events, game.FS);
  page.saves = await Saves.open(events, game.FS);
  window.game = game; // For the console, and the checks.

  game.callMain(invitation());
  if (!frames.isRunning) throw explainExit();
  quitOnLeaving(page);
  cover.hide();
  canvas.focus();
  await fetchSound(site, game.FS, events);
}

main().catch(cover.fail);
