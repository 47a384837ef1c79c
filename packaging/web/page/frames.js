// Calls the game for each frame. A hidden tab gets no animation frames and its own timers are slowed
// to one a second or fewer, but a Worker's are not: so a party goes on hearing from it.
import { scriptAddress } from './loading.js';

const TIMER_MS = 16;
const STALL_MS = 100; // With no picture for this long the timer stands in, hidden or not.

export class Frames {
  isRunning = false;
  afterEach = []; // Functions, each given the milliseconds that the game took.
  lastPicture = 0;
  due = 0; // For the timer.

  constructor(fail) {
    this.fail = fail;
  }

  // `frame` returns for how many seconds it can rest.
  run(frame) {
    Object.assign(this, { frame, isRunning: true });
    this.timer = new Worker(scriptAddress(`setInterval(() => postMessage(0), ${TIMER_MS})`));
    this.timer.onmessage = () => {
      const now = performance.now();
      if ((document.hidden || now - this.lastPicture > STALL_MS) && now >= this.due) this.step();
    };
    const animate = () => {
      this.step();
      this.lastPicture = performance.now();
      if (this.isRunning) requestAnimationFrame(animate);
    };
    requestAnimationFrame(animate);
  }

  step() {
    if (!this.isRunning) return;
    const start = performance.now();
    try {
      const rest = 1000 * this.frame();
      // The timer's messages pile up behind a slow frame, and one frame does for them all.
      this.due = Math.max(start + rest, performance.now() + TIMER_MS / 4);
    } catch (error) {
      this.stop();
      this.fail(error);
    }
    const taken = performance.now() - start;
    for (const listener of this.afterEach) listener(taken);
  }

  stop() {
    this.isRunning = false;
    this.timer.terminate();
  }
}
