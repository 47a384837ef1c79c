// How a guest fares on a bad line: in a browser, over TCP, and natively, over UDP. Both are the same
// bot on the same line at the same time, in parties that play rooms by their known plans.
const assert = require('node:assert/strict');
const fs = require('node:fs');
const { test } = require('node:test');
const { Player, ROOT, launch, serve } = require('./harness');
const { Native, botHost } = require('./natives');

const [ROUND_TRIP_MS, LOSS] = ['100', '0.02'];
const HEROES = ['mage', 'hunter', 'warrior', 'mage', 'hunter', 'warrior']; // A party of each kind for each.
const ROOMS = fs.readdirSync(`${ROOT}/rooms/campaign`).slice(0, 4).flatMap((set) =>
  fs.readdirSync(`${ROOT}/rooms/campaign/${set}`).filter((name) => name.endsWith('.json'))
    .map((name) => `${ROOT}/rooms/campaign/${set}/${name}`));

// Runs in the page, with the game's own socket and nothing drawn.
async function startBot(words) {
  const { Socket } = await import('./socket.js');
  const page = { socket: new Socket(), frames: { run: (frame) => setInterval(frame, 8) } };
  (await window.createGame({ page })).callMain(words);
}

function serveBot(name, response) {
  const types = { js: 'text/javascript', wasm: 'application/wasm' };
  if (name === 'index.html') return response.end('<!DOCTYPE html><script src="party_bot.js"></script>');
  return name.startsWith('party_bot.') &&
    response.writeHead(200, { 'Content-Type': types[name.split('.')[1]] })
      .end(fs.readFileSync(`${ROOT}/build/wasm/${name}`));
}

test(`deathless clears at ${ROUND_TRIP_MS} ms, with ${LOSS * 100} % lost each way`, async (t) => {
  const line = new Native(t, [`${__dirname}/bad-line`, ROUND_TRIP_MS, LOSS]);
  await line.after('up');
  const { page } = await Player.blank(await launch(t));
  await page.goto((await serve(t, serveBot)).address);

  const hosts = { browser: [], UDP: [] };
  for (const hero of HEROES) {
    for (const kind in hosts) {
      const host = new Native(t, ['nsenter', '-n', '-t', `${line.process.pid}`, ...botHost(t, 2, ROOMS)]);
      const link = await host.after('Invite: ');
      if (kind === 'browser') await page.evaluate(startBot, [hero, link]);
      else new Native(t, [process.env.PARTY_BOT, hero, link]);
      hosts[kind].push(host);
    }
  }
  await Promise.all(Object.values(hosts).flat().map((host) => host.ended));

  const shares = {};
  for (const kind in hosts) {
    const runs = hosts[kind].flatMap((host) => host.endings);
    const deathless = runs.filter((ending) => ending.startsWith('cleared with 0')).length;
    const dropped = hosts[kind].flatMap((host) => host.lines).filter((text) => text === 'Apart.').length;
    t.diagnostic(`${kind}: ${deathless} of ${runs.length} deathless, and ${dropped} guests dropped`);
    assert.equal(runs.length, HEROES.length * ROOMS.length);
    assert.equal(dropped, 0);
    shares[kind] = deathless / runs.length;
  }
  assert.ok(shares.browser > shares.UDP - 0.2);
});
