// Full screen, and what else keeps the canvas the game's. SDL fits it to the window.
import { Kind } from './events.js';

export class Screen {
  constructor(events, canvas) {
    this.report = () => events.add(document.fullscreenElement ? Kind.FULL_SCREEN : Kind.WINDOWED);
    document.addEventListener('fullscreenchange', this.report);
    canvas.addEventListener('contextmenu', (event) => event.preventDefault());
    // The side buttons would leave the page.
    canvas.addEventListener('mouseup', (event) => event.button > 2 && event.preventDefault());
    // SDL cannot make its textures again. Whatever was saved is there after the reload.
    canvas.addEventListener('webglcontextlost', (event) => event.preventDefault());
    canvas.addEventListener('webglcontextrestored', () => location.reload());
    this.watchPixelRatio();
  }

  // A window that is dragged to another display need not change its size.
  watchPixelRatio() {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', () => {
      dispatchEvent(new Event('resize'));
      this.watchPixelRatio();
    }, { once: true });
  }

  // It is granted only just after a key or a click: not at the start, and not always to a gamepad.
  async setFull(isWanted) {
    if (isWanted === Boolean(document.fullscreenElement)) return;
    try {
      await (isWanted ? document.documentElement.requestFullscreen() : document.exitFullscreen());
      if (isWanted) await navigator.keyboard?.lock(['Escape']); // So that a tap of it pauses.
    } catch {
      this.report();
    }
  }
}
