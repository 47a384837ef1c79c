// What the page has to tell the game, which asks at the start of each frame.

// PageEvent, of src/base/page.h.
export const Kind = Object.fromEntries([
  'NOTHING', 'DROPPED', 'PASTED', 'COMPOSING', 'COMPOSED', 'FULL_SCREEN', 'WINDOWED',
  'SOUND_ARRIVED', 'SAVES_CHANGED', 'WARNING', 'CLOSING',
].map((name, number) => [name, number]));

const NOTHING = { kind: Kind.NOTHING, text: '' };

export class Events {
  waiting = [];

  add(kind, text = '') {
    this.waiting.push({ kind, text });
  }

  next() {
    return this.waiting.shift() ?? NOTHING;
  }
}
