// The size of the download, and the cost of a frame. The second means something only on an idle machine.
const assert = require('node:assert/strict');
const { test } = require('node:test');
const { ROOT, isFirefox, start, until } = require('./harness');

const FRAMES = 300;

// Runs in the page. With no graphics card WebGL would be most of the time, so it is made to draw
// nothing: what is left is the game's code, up to and including its calls to WebGL.
function timeFrames(count) {
  WebGLRenderingContext.prototype.drawArrays = () => {};
  const times = [];
  return new Promise((resolve) => {
    window.game.page.frames.afterEach.push((ms) => times.push(ms) === count && resolve(times));
  });
}

test('at most 3 MB come before the title', async (t) => {
  const { sent } = await start(t);
  const sum = (names) => names.reduce((bytes, name) => bytes + sent.get(name), 0);
  const before = sum([...sent.keys()].filter((name) => name !== 'sound.gz'));
  await until('the sound', () => sent.has('sound.gz'));
  t.diagnostic(`${before} bytes before the title, and ${sent.get('sound.gz')} of sound after it`);
  assert.ok(before <= 3e6);
});

test('a frame of a fight takes under 4 ms', async (t) => {
  const player = await start(t);
  await player.page.setViewport({ width: 1280, height: 720 });
  await player.useSettings();
  await player.drop(`${ROOT}/assets/bench/mess-hall.json`);
  await player.awaitLine('screen room');
  await player.choose('Play');
  await player.awaitLine('view .*');
  await player.screenshot('fight');
  assert.ok(await player.page.$eval('#canvas', (canvas) => Boolean(canvas.getContext('webgl'))),
            'This browser has no WebGL here');
  await player.page.evaluate(timeFrames, FRAMES); // The sounds are decoded, and the code optimised.
  const devtools = isFirefox ? null : await player.page.createCDPSession();
  await devtools?.send('Performance.enable', { timeDomain: 'threadTicks' });
  const scriptMs = async () => 1000 * (await devtools.send('Performance.getMetrics')).metrics
    .find(({ name }) => name === 'ScriptDuration').value;
  const before = devtools && await scriptMs();
  const timing = player.page.evaluate(timeFrames, FRAMES);
  await player.press('Space');
  const times = (await timing).sort((a, b) => a - b);
  await player.awaitLine('go');
  const [median, slow] = [0.5, 0.95].map((share) => times[Math.floor(share * FRAMES)]);
  t.diagnostic(`By the clock: median ${median.toFixed(2)} ms, 95th percentile ${slow.toFixed(2)} ms`);
  if (devtools) {
    t.diagnostic(`Of the processor, with sound: mean ${((await scriptMs() - before) / FRAMES).toFixed(2)} ms`);
  }
  assert.ok(median < 4);
});
