// Native programs beside the browser: hosts, guests and relays.
const { spawn } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const readline = require('node:readline');
const { SITE, until } = require('./harness');

// Runs until the test ends, and keeps the lines that it prints.
class Native {
  lines = [];

  constructor(t, [program, ...words], options) {
    this.process = spawn(program, words, { stdio: ['ignore', 'pipe', 'pipe'], ...options });
    for (const input of [this.process.stdout, this.process.stderr]) {
      readline.createInterface({ input }).on('line', (line) => {
        if (process.env.KINGSBREACH_LOG) console.log(`${this.process.pid}: ${line}`);
        this.lines.push(line);
      });
    }
    this.ended = new Promise((resolve) => this.process.on('close', resolve));
    t.after(() => this.process.kill('SIGKILL'));
  }

  // Waits for a line that starts so, and returns the rest of it.
  async after(start) {
    const line = await until(start, () => this.lines.find((text) => text.startsWith(start)));
    return line.slice(start.length);
  }

  // What party_bot has said of each room.
  get endings() {
    return this.lines.filter((line) => line.includes(' dead: '));
  }
}

function scratchFolder(t) {
  const folder = fs.mkdtempSync(`${os.tmpdir()}/kingsbreach-party-`);
  t.after(() => fs.rmSync(folder, { recursive: true, force: true }));
  return folder;
}

// The words that start party_bot as a host.
function botHost(t, peers, games) {
  return [process.env.PARTY_BOT, 'rogue', SITE, scratchFolder(t), `${peers}`, ...games];
}

module.exports = { Native, botHost, scratchFolder };
