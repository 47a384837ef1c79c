// The page's program, given the native game's commands, prints and writes the same bytes.
const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const { test } = require('node:test');
const { ROOT, Player, launch, runNative, serve } = require('./harness');

function filesUnder(folder) {
  return fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesUnder(`${folder}/${entry.name}`) : `${folder}/${entry.name}`);
}

// Runs in the page.
async function prepare() {
  const { Site, loadScript, writeFile } = await import('./loading.js');
  const site = await Site.open();
  const [script, wasmBytes, data] =
    await site.fetchAll(['game.js.gz', 'game.wasm.gz', 'data.gz'], () => {});
  await loadScript(script);
  const wasm = await WebAssembly.compile(wasmBytes);
  window.run = async (words, files, output) => {
    let printed = '';
    const game = await window.createGame({
      print: (line) => { printed += `${line}\n`; },
      instantiateWasm: (imports, receive) => WebAssembly.instantiate(wasm, imports).then(receive),
    });
    site.unpack('data.gz', data, game.FS);
    for (const [name, bytes] of files) writeFile(game.FS, name, new Uint8Array(bytes));
    game.callMain(words);
    return output ? game.FS.readFile(output, { encoding: 'utf8' }) : printed;
  };
}

test('the browser gives the native results', async (t) => {
  const { address } = await serve(t, (name, response) => name === 'blank' && response.end('<!DOCTYPE html>'));
  const browser = await launch(t);
  const { page } = await Player.blank(browser);
  await page.goto(`${address}blank`);
  await page.evaluate(prepare);
  const runInPage = (words, output) => {
    const files = words.filter((word) => word.startsWith(ROOT))
      .map((file) => [file, [...fs.readFileSync(file)]]);
    return page.evaluate((...values) => window.run(...values), words, files, output);
  };
  const kept = [...filesUnder(`${ROOT}/tests`), ...filesUnder(`${ROOT}/assets/bench`)];

  await t.test('for every kept script', async (t) => {
    const scripts = kept.filter((file) => file.endsWith('script.json'));
    assert.ok(scripts.length > 0);
    for (const script of scripts) {
      const stem = path.basename(script).split('.')[0];
      const room = `${path.dirname(script)}/${stem === 'script' ? 'room' : stem}.json`;
      const words = ['simulate', room, '--script', script, '--json'];
      assert.match(runNative(...words), /"hash"/);
      assert.equal(await runInPage(words), runNative(...words), script);
    }
    t.diagnostic(`${scripts.length} scripts give the same report and hash`);
  });

  await t.test('for generated rooms', async () => {
    for (const [seed, depth] of [['1004', '4'], ['18446744073709551615', '1']]) {
      const output = `${browser.downloads}/room.json`;
      const words = ['generate', '--seed', seed, '--depth', depth, '-o'];
      runNative(...words, output);
      assert.equal(await runInPage([...words, '/room.json'], '/room.json'), fs.readFileSync(output, 'utf8'));
    }
  });
});
