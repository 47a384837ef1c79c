// Saves between tabs, and between browsers.
const assert = require('node:assert/strict');
const fs = require('node:fs');
const { test } = require('node:test');
const { ROOT, Player, isFirefox, serve, start, until } = require('./harness');

const progressIn = (id) =>
  JSON.stringify({ format: 1, sets: [{ id, rooms_reached: 3, stars: 2, assisted_stars: 0 }] });

test('two tabs lose nothing', async (t) => {
  const first = await start(t);
  const second = await Player.open(first.browser, first.address);
  await first.save('progress.json', progressIn('first'));
  // The game writes "seen", so it has then taken the progress up.
  await until('the other tab', async () => /first.*seen/s.test(await second.saved('progress.json')));
  await until('its answer', async () => /seen/.test(await first.saved('progress.json')) &&
    first.page.evaluate(() => window.game.page.events.waiting.length === 0));

  // Neither now hears from the other, as in the moment that a message takes.
  const deafen = () => { window.game.page.saves.tabs.onmessage = null; };
  await first.page.evaluate(deafen);
  await second.page.evaluate(deafen);
  await first.save('only-first', '1');
  await first.save('both', '1');
  await second.save('both', '2');
  await first.save('progress.json', progressIn('later'));
  await second.page.evaluate(() => window.game.page.saves.catchUp(['progress.json']));
  await until('a merge', async () => (await second.saved('progress.json')).includes('first'));

  const take = () => window.game.page.locks.take('run.json');
  assert.equal(await first.page.evaluate(take), true);
  await until('a refusal', () => second.page.evaluate(() => localStorage.length > 0));
  assert.equal(await second.page.evaluate(take), false);
  await first.page.close();
  await until('the lock', () => second.page.evaluate(take));

  await second.load();
  const names = await second.page.evaluate(() => window.game.FS.readdir('/libsdl/kingsbreach'));
  const copies = names.filter((name) => name.startsWith('both.other-tab'));
  assert.deepEqual(await Promise.all(['only-first', 'both', ...copies].map((name) => second.saved(name))),
                   ['1', '2', '1']);
  assert.deepEqual(JSON.parse(await second.saved('progress.json')).sets.map(({ id }) => id).sort(),
                   ['first', 'later']);
});

test("an export carries saves to another site's page", async (t) => {
  let player = await start(t);
  await player.save('progress.json', progressIn('carried'));
  await player.drop(`${ROOT}/tests/rooms/door.json`);
  await player.awaitLine('showing door.json');
  await player.load();
  await player.choose('Settings', 'Saves', 'Export');
  await player.screenshot('saves');
  const file = await player.download('.kbsaves');

  await player.page.close();
  player = await Player.open(player.browser, (await serve(t)).address);
  assert.equal(await player.saved('rooms/door.json'), null);
  if (isFirefox) { // Its driver cannot answer a chooser.
    await player.drop(file);
  } else {
    await player.choose('Settings', 'Saves');
    const chooser = player.page.waitForFileChooser();
    await player.page.evaluate(() => {}); // Or the keys may overtake that request.
    await player.choose('Import a file');
    await (await chooser).accept([file]);
  }
  await player.awaitLine('screen import');
  await player.screenshot('import');
  await player.choose('Import');
  await player.load();
  assert.match(await player.saved('progress.json'), /carried/);
  assert.equal(await player.saved('rooms/door.json'), fs.readFileSync(`${ROOT}/tests/rooms/door.json`, 'utf8'));
});

test('a browser that keeps nothing says so, and plays', async (t) => {
  const forbid = () => { indexedDB.open = () => { throw new DOMException('No', 'SecurityError'); }; };
  const player = await start(t, (page) => page.evaluateOnNewDocument(forbid));
  assert.match(player.latest('warning:'), /keeps no saves/);
  await player.choose('Practice', 'Start');
  await player.awaitLine('game practice');
});
