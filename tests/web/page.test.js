// The page around the game: loading, the screen, sound, typing and a hidden tab.
const assert = require('node:assert/strict');
const fs = require('node:fs');
const { test } = require('node:test');
const { SITE, Player, isFirefox, launch, serve, start, until } = require('./harness');

const onlyChromium = { skip: isFirefox && "Firefox's driver cannot do this" };

function awaitMessage({ page }, words) {
  return until(words, async () =>
    (await page.$eval('#cover', (cover) => (cover.hidden ? '' : cover.innerText))).includes(words));
}

test('the page tells how far it has loaded, and why it cannot go on', async (t) => {
  let held;
  const { address } = await serve(t, (name, response) => name === 'game.wasm.gz' && (held = response));
  const player = await Player.blank(await launch(t));
  await player.page.goto(address);
  await awaitMessage(player, ' %');
  await player.screenshot('loading');
  (await until('the request', () => held)).writeHead(404).end();
  await awaitMessage(player, 'game.wasm.gz could not be fetched');

  await player.page.evaluateOnNewDocument(() => delete window.WebAssembly);
  await player.page.reload();
  await awaitMessage(player, 'needs WebAssembly');
});

test('a server may label the packs as compressed, and lack the sound', async (t) => {
  const { address } = await serve(t, (name, response) => name.endsWith('.gz') && (name === 'sound.gz'
    ? response.writeHead(404).end()
    : response.writeHead(200, { 'Content-Encoding': 'gzip' }).end(fs.readFileSync(`${SITE}/${name}`))));
  const player = await Player.open(await launch(t), address);
  await player.awaitLine('.*Playing without sound.*');
});

test('a phone is told that it needs a gamepad', onlyChromium, async (t) => {
  const { address, sent } = await serve(t);
  const player = await Player.blank(await launch(t));
  await player.page.setViewport({ width: 390, height: 700, isMobile: true, hasTouch: true });
  await player.page.goto(`${address}?log`);
  await awaitMessage(player, 'cannot be played by touch');
  await player.screenshot('phone');
  assert.ok(!sent.has('game.wasm.gz'));
  await player.page.evaluate(() => dispatchEvent(new Event('gamepadconnected')));
  await player.awaitLine('screen title');
});

test('the game in its tab', async (t) => {
  const player = await start(t);
  const { page } = player;

  await t.test('has sound after a key', async () => {
    await player.awaitLine('sound on');
    await player.press('ArrowDown');
    const peak = () => page.evaluate(() => {
      const { audioContext, audio } = window.game.SDL2;
      return audioContext.state === 'running' &&
        Math.max(...audio.currentOutputBuffer?.getChannelData(0) ?? []) > 0.001;
    });
    if (!isFirefox) await until('music', peak); // Firefox plays nothing without a sound card.
  });

  await t.test('fits the window at its pixel ratio', async () => {
    await page.setViewport({ width: 500, height: 300, deviceScaleFactor: 2 });
    await until('the size', () => page.$eval('#canvas', (c) => c.width === 1000 && c.height === 600));
    await page.setViewport({ width: 800, height: 450, deviceScaleFactor: 1 });
    await until('the size', () => page.$eval('#canvas', (c) => c.width === 800 && c.height === 450));
  });

  await t.test('fills the screen, and follows the browser out of it', async () => {
    await page.keyboard.press('F11');
    await until('full screen', () => page.evaluate(() => Boolean(document.fullscreenElement)));
    await page.evaluate(() => document.exitFullscreen());
    await until('the setting', async () => /"fullscreen":\s*false/.test(await player.saved('settings.json')));
  });

  await t.test('takes a paste and an input method, in any script', onlyChromium, async () => {
    await player.choose('Online');
    await player.focusOn('Your name');
    for (let i = 0; i < 12; i++) await player.press('Backspace');
    await page.evaluate(() => navigator.clipboard.writeText('سلام שלום'));
    await page.keyboard.down('Control');
    await page.keyboard.press('v', { commands: ['paste'] });
    await page.keyboard.up('Control');
    await player.press('a');
    const devtools = await page.createCDPSession();
    await devtools.send('Input.imeSetComposition', { text: 'にほん', selectionStart: 3, selectionEnd: 3 });
    await devtools.send('Input.insertText', { text: '日本' });
    await devtools.send('Input.insertText', { text: '🏰' });
    await until('the name', async () => (await player.saved('settings.json')).includes('"سلام שלוםa日本🏰"'));
    await player.screenshot('scripts');
  });
});

test('a hidden tab goes on having frames', async (t) => {
  const player = await start(t);
  await player.useSettings();
  await player.choose('Speedrun', 'Start');
  await player.awaitLine('view .*');
  await (await player.browser.newPage()).bringToFront();
  await until('the tab to hide', () => player.page.evaluate(() => document.hidden));
  await player.page.evaluate(() => {
    window.counts = { frames: 0, pictures: 0 };
    window.game.page.frames.afterEach.push(() => window.counts.frames++);
    requestAnimationFrame(() => window.counts.pictures++);
  });
  await until('frames', () => player.page.evaluate(() => window.counts.frames >= 5));
  assert.ok(await player.page.evaluate(() => window.counts.pictures <= 1));
});
