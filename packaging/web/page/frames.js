// Calls the game for each frame. A hidden tab gets no animation frames and its own timers are slowed
// to one a second or fewer, but a Worker's are not: so a party goes on hearing from it.
import { scriptAddress } from './loading.js';

const TIMER_MS = 16;
const STALL_MS = 100; // With no picture for this long the timer stands in, hidden or not.

export class Frames {
  isRunning = false;
  afterEach = []; // Functions, each given the milliseconds that the game took.

  constructor(fail) {
    this.fail = fail;
  }

  // `frame` returns for how many seconds it can rest.
  run(frame) {
    this.isRunning = true;
    let lastPicture = performance.now();
    let due = 0;
    const timer = new Worker(scriptAddress(`setInterval(() => postMessage(0), ${TIMER_MS})`));
    const step = () => {
      const start = performance.now();
      try {
        due = start + 1000 * frame();
      } catch (error) {
        this.isRunning = false;
        timer.terminate();
        this.fail(error);
      }
      const taken = performance.now() - start;
      for (const listener of this.afterEach) listener(taken);
    };
    const animate = () => {
      if (!this.isRunning) return;
      requestAnimationFrame(animate);
      step();
      lastPicture = performance.now();
    };
    let lastStandIn = 0;
    timer.onmessage = () => {
      const now = performance.now();
      const hasNoPictures = document.hidden || now - lastPicture > STALL_MS;
      // Messages pile up behind a slow frame, and one frame does for them all.
      if (this.isRunning && hasNoPictures && now >= due && now - lastStandIn > TIMER_MS / 2) {
        step();
        lastStandIn = performance.now();
      }
    };
    requestAnimationFrame(animate);
  }
}
