// A browser joins native peers by their link.
const assert = require('node:assert/strict');
const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const { test } = require('node:test');
const { Player, ROOT, SITE, isFirefox, launch, sleep, until } = require('./harness');
const { Native, botHost, scratchFolder } = require('./natives');

// Two rooms, in each of which the Hunter has a dummy to the east, and the exit beyond.
function writeSet(t) {
  const folder = `${scratchFolder(t)}/butts`;
  fs.mkdirSync(folder);
  for (const name of ['First', 'Second']) {
    fs.writeFileSync(`${folder}/${name}.json`, JSON.stringify({
      format: 1,
      name,
      tiles: ['##########', '#........#', '#........E', '#........#', '#........#', '##########'],
      starts: { mage: [1.5, 1.5], hunter: [3.5, 2.5], warrior: [1.5, 3.5], rogue: [1.5, 4.5] },
      enemies: [{ kind: 'dummy', at: [7.5, 2.5], alert: 'never' }],
    }));
  }
  return folder;
}

// The game itself as a host, which waits in its lobby.
function gameHost(t, ...options) {
  const script = `${scratchFolder(t)}/still.json`;
  fs.writeFileSync(script, '{"format": 1, "mage": []}');
  return new Native(t, [process.env.GAME, 'host', '--headless', '--script', script, '--peers', '4',
                        '--name', 'Ann', ...options]);
}

// As someone who has never played does: the link, a name, and Enter.
async function follow(browser, link) {
  const player = await Player.open(browser, link);
  assert.equal(player.latest('screen'), 'welcome');
  for (const letter of 'Ben') await player.press(letter);
  await player.screenshot('welcome');
  await player.press('Enter');
  return player;
}

// A newcomer is told the story while the party gathers.
async function reachLobby(player) {
  await player.awaitLine('screen prologue');
  await player.page.keyboard.press('Escape');
  await player.awaitLine('screen lobby');
}

async function shootEast(player, isDone) {
  await until('the shots to tell', async () => {
    await player.page.mouse.down();
    await sleep(100);
    await player.page.mouse.up();
    await sleep(400);
    return isDone();
  });
}

test('a browser and three native peers clear a set, and play an expedition room', async (t) => {
  const host = new Native(t, botHost(t, 4, [writeSet(t), 'expedition']));
  const link = await host.after('Invite: ');
  const guests = ['mage', 'warrior'].map((hero) => new Native(t, [process.env.PARTY_BOT, hero, link]));
  const player = await follow(await launch(t), link);
  const clears = () => player.lines.filter((line) => line === 'cleared').length;

  for (const room of [1, 2]) {
    await player.awaitLine(`attempt \\d+ room ${room}`);
    await shootEast(player, async () => {
      if (player.latest('view')) await player.pointAt(7.5, 2.5);
      return clears() === room;
    });
    await player.page.keyboard.down('d');
    await player.awaitLine(room === 1 ? 'attempt \\d+ room 2' : 'checkpoint .*');
    player.read--;
    await player.page.keyboard.up('d');
  }
  await player.awaitLine('expedition .*');
  await player.page.keyboard.down('d');
  await player.awaitLine('expedition Wing 1 · room 1 of 3');
  await player.page.keyboard.up('d');
  await player.awaitLine('go');
  await player.screenshot('party');
  await player.page.keyboard.down('d');
  await shootEast(player, () => [host, ...guests].every((peer) => peer.endings.length === 3));

  t.diagnostic(host.endings.join('; '));
  assert.deepEqual(host.endings.slice(0, 2), ['cleared with 0 dead: First', 'cleared with 0 dead: Second']);
  for (const guest of guests) assert.deepEqual(guest.endings, host.endings);
  const deaths = player.lines.slice(player.read).filter((line) => line.startsWith('death of'));
  t.diagnostic(deaths.join('; '));
  assert.notEqual(deaths.length, 0);
  assert.deepEqual(player.lines.filter((line) => /^chat .*(differ|Ben.*left)/.test(line)), []);
});

test('a hidden tab keeps its seat, and is told when its host has gone', async (t) => {
  const host = gameHost(t, '--port', '0', '--web-port', '0', '--web', SITE);
  const link = await host.after('Invite: ');
  const browser = await launch(t);
  const player = await follow(browser, link);
  await reachLobby(player);
  await player.screenshot('lobby');

  await (await browser.newPage()).bringToFront();
  await until('the tab to be hidden', () => player.page.evaluate(() => document.hidden));
  const heard = host.lines.length;
  await sleep(15000); // Five times as long as a silent guest is waited for.
  assert.deepEqual(host.lines.slice(heard), []);
  await player.page.bringToFront();

  await player.page.evaluate(() => window.game.page.socket.socket.close());
  await until('it to be back', () => host.lines.slice(heard).some((line) => /Ben.* is back/.test(line)));

  await player.load(link.replace(/#join\/\w/, '#join/x'));
  await player.awaitLine('failed Wrong code.*');
  await player.load(link);
  await player.awaitLine('screen lobby');
  host.process.kill();
  await player.awaitLine('advice Contact with the host is lost.*');
  await player.awaitLine('advice The host is gone.*');
  await player.screenshot('host-gone');
});

const skip = (isFirefox || spawnSync('caddy', ['version']).error) && 'it needs Chromium and caddy';
test("a relay serves it behind HTTPS, by the manual's example", { skip }, async (t) => {
  const manual = fs.readFileSync(`${ROOT}/docs/manual/online.md`, 'utf8')
    .replaceAll('relay.example.org', 'localhost');
  const folder = scratchFolder(t);
  fs.writeFileSync(`${folder}/Caddyfile`,
                   `{\nadmin off\nskip_install_trust\n}\n${manual.match(/```caddyfile\n([^`]*)/)[1]}`);
  const env = { ...process.env, HOME: folder, XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder };
  const proxy = new Native(t, ['caddy', 'run'], { cwd: folder, env });
  const options = manual.match(/^OPTIONS=(--web-port .*)/m)[1].split(' ');
  const relay = new Native(t, [process.env.GAME, 'relay', ...options, '--web', SITE]);
  await relay.after('Serving browsers');
  await until('a certificate', () => proxy.lines.some((line) => line.includes('obtained successfully')));

  const host = gameHost(t, '--relay', 'localhost');
  const link = await host.after('Link: ');
  assert.match(link, /^https:\/\/localhost\/#relay\/[\w-]+$/);
  const player = await follow(await launch(t, '--ignore-certificate-errors'), link);
  await reachLobby(player);
  new Native(t, [process.env.PARTY_BOT, 'warrior', link]);
  await player.awaitLine('chat .*warrior.*');

  host.process.kill('SIGKILL');
  await player.awaitLine('chat .*warrior.*host.*'); // Though the browser came first.
});
