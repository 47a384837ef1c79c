// The game's modes, played in the page by keys, a mouse and a gamepad.
const assert = require('node:assert/strict');
const { test } = require('node:test');
const { ROOT, isFirefox, runNative, sleep, start, until } = require('./harness');

// The Hunter shoots the three dummies of the first room, and walks out.
async function clearFirstRoom(player) {
  await player.awaitLine('view .*');
  const dummies = [[9.5, 2.5], [11.5, 4.5], [8.5, 6.5]];
  const count = () => player.lines.filter((line) => line.startsWith('death of a dummy')).length;
  for (const [i, dummy] of dummies.entries()) {
    await until('a dummy to fall', async () => {
      await player.pointAt(...dummy);
      await player.act(() => player.page.mouse.down());
      await player.page.mouse.up();
      await sleep(400);
      return count() > i;
    });
  }
  await player.awaitLine('cleared');
  await player.screenshot('cleared');
  await player.page.keyboard.down('d');
  await player.awaitLine('attempt . room 2');
  await player.page.keyboard.up('d');
}

test('a room that keys and a mouse have cleared is there after a reload', async (t) => {
  const player = await start(t);
  await player.screenshot('title');
  await player.useSettings({ hero: 'hunter' });
  await player.choose('Play');
  await player.press('Enter');
  await clearFirstRoom(player);
  await player.load();
  assert.match(await player.saved('progress.json'), /"training",\s*"rooms_reached":\s*2/);

  await t.test('and its replay, once downloaded, verifies natively', async () => {
    await player.choose('Speedrun', 'Replays');
    await player.press('Enter');
    await player.choose('Download');
    await player.screenshot('replay');
    const replay = await player.download('.replay');
    const report = JSON.parse(runNative('verify', replay, '--json')); // It throws at any fault.
    assert.equal(report.outcome, 'running'); // In the second room.

    await player.load();
    await player.drop(replay);
    await player.awaitLine('screen viewer');
  });
});

test("an expedition's room and a plan for it come from Workers", async (t) => {
  const player = await start(t);
  const jobs = () => player.page.evaluate(() => window.game.page.jobs.started);
  await player.useSettings();
  await player.choose('Expedition');
  await player.focusOn('Seed');
  for (const digit of '4711') await player.press(digit);
  await player.choose('New castle');
  await player.awaitLine('screen play');
  await player.page.keyboard.down('d');
  await player.awaitLine('expedition Wing 1 · room 1 of 3');
  await player.page.keyboard.up('d');
  await player.awaitLine('view .*');
  await player.screenshot('expedition');
  const generated = await jobs();
  assert.ok(generated > 0);

  await player.press('Escape');
  await player.choose('Ask for a plan');
  await player.awaitLine('counsel \\d+');
  assert.ok(await jobs() > generated);

  await player.load();
  await player.choose('Expedition', 'Continue Expedition 4711');
  await player.awaitLine('expedition Wing 1 · .*');
});

test('a dropped room is kept, solved and practised', async (t) => {
  const player = await start(t);
  await player.drop(`${ROOT}/tests/rooms/door.json`);
  await player.awaitLine('showing door.json');
  await player.load();
  await player.choose('Your rooms');
  await player.press('Enter');
  await player.choose('Run the solver');
  t.diagnostic(await player.awaitLine('solver: .*'));
  await player.screenshot('room');
  await player.choose('Practise');
  await player.awaitLine('game practice');
});

test('a dropped folder is a set, until it is removed', { skip: isFirefox }, async (t) => {
  const player = await start(t);
  const devtools = await player.page.createCDPSession();
  const data = { items: [], files: [`${ROOT}/tests/rooms/gatehouse`], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await devtools.send('Input.dispatchDragEvent', { type, x: 99, y: 99, data });
  }
  await player.awaitLine('showing gatehouse');
  assert.ok(await player.saved('rooms/gatehouse/2-murder-hole.json'));
  await player.choose('Remove');
  await player.load();
  assert.equal(await player.saved('rooms/gatehouse/2-murder-hole.json'), null);
});

// No browser lets a test plug one in, so this stands in at the level of its API.
function plugInPad() {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
  window.pad = { id: 'Pad', index: 0, connected: true, mapping: 'standard', timestamp: 0,
                 axes: [0, 0, 0, 0], buttons };
  navigator.getGamepads = () => [window.pad];
}

test('a gamepad works the menus and starts a speedrun', async (t) => {
  const player = await start(t, (page) => page.evaluateOnNewDocument(plugInPad));
  const [A, Y] = [0, 3];
  const hold = (button, pressed) => player.page.evaluate(async (button, pressed) => {
    window.pad.buttons[button] = { pressed, value: Number(pressed) };
    window.pad.timestamp++;
    await new Promise(requestAnimationFrame);
  }, button, pressed);
  const tap = (button) => player.act(() => hold(button, true).then(() => hold(button, false)));
  await player.useSettings();
  await player.focusOn('Speedrun');
  await tap(A);
  await tap(A);
  await player.awaitLine('game speedrun');
  await player.awaitLine('view .*');
  await tap(Y);
  await player.awaitLine('go');
});
