// Keeps two tabs from saving one expedition. Web Locks would need HTTPS and cannot answer at once,
// so a lock is the time of its holder's last sign of life, in localStorage.
const RENEWAL_MS = 1000;
const LAPSE_MS = 10000;

// Where storage is forbidden, no other tab has anything to lose.
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

const keyOf = (path) => `kingsbreach lock ${path}`;

export class Locks {
  held = new Set();
  renewed = 0;

  constructor(frames) {
    frames.afterEach.push(() => Date.now() - this.renewed > RENEWAL_MS && this.renew());
    addEventListener('pagehide', () => this.held.forEach((path) => this.vacate(path)));
  }

  take(path) {
    const since = withStorage((storage) => storage.getItem(keyOf(path)));
    if (this.held.has(path) || Math.abs(Date.now() - Number(since)) < LAPSE_MS) return false;
    this.held.add(path);
    this.renew();
    return true;
  }

  release(path) {
    this.held.delete(path);
    this.vacate(path);
  }

  renew() {
    this.renewed = Date.now();
    for (const path of this.held) {
      withStorage((storage) => storage.setItem(keyOf(path), this.renewed));
    }
  }

  vacate(path) {
    withStorage((storage) => storage.removeItem(keyOf(path)));
  }
}
