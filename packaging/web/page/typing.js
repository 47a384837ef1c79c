// The clipboard and input methods, neither of which SDL has in a browser. While the game has a field
// open, an unseen one of the page's holds the focus, for an input method to write in.
import { Kind } from './events.js';

const field = document.getElementById('field');

function isPaste({ key, code, ctrlKey, metaKey, shiftKey }) {
  const isV = /^[a-z]$/i.test(key) ? key.toLowerCase() === 'v' : code === 'KeyV';
  return ((ctrlKey || metaKey) && isV) || (shiftKey && key === 'Insert');
}

export class Typing {
  constructor(events, canvas) {
    this.canvas = canvas;
    // These keys are kept from SDL, which would stop the browser from acting on them.
    addEventListener('keydown', (event) => {
      const isTheBrowsers = isPaste(event) || event.isComposing || event.keyCode === 229;
      if (isTheBrowsers) event.stopImmediatePropagation();
    }, true);
    addEventListener('paste', (event) => {
      event.preventDefault();
      events.add(Kind.PASTED, event.clipboardData.getData('text'));
    });
    field.addEventListener('compositionupdate', ({ data }) => events.add(Kind.COMPOSING, data));
    field.addEventListener('compositionend', ({ data }) => {
      events.add(Kind.COMPOSED, data);
      field.value = '';
    });
    // Such as an emoji from a picker. What a key types is SDL's, and never gets here.
    field.addEventListener('beforeinput', (event) => {
      if (event.inputType === 'insertText' && !event.isComposing) {
        event.preventDefault();
        events.add(Kind.COMPOSED, event.data ?? '');
      }
    });
  }

  follow(isTyping, x, y) {
    if (isTyping) Object.assign(field.style, { left: `${x}px`, top: `${y}px` });
    if (isTyping !== (document.activeElement === field)) (isTyping ? field : this.canvas).focus();
  }

  // The newer way needs HTTPS.
  async copy(text) {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      field.value = text;
      field.focus();
      field.select();
      document.execCommand('copy');
      field.value = '';
    }
  }
}
