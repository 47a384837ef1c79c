// What is shown in the place of the game: how far it has loaded, or why it cannot be played.
const [cover, message, progress, button] =
  ['cover', 'message', 'progress', 'button'].map((id) => document.getElementById(id));

function show(text, choice, choose) {
  cover.hidden = false;
  message.textContent = text;
  progress.hidden = true;
  button.hidden = !choice;
  button.textContent = choice;
  button.onclick = choose;
}

export function hide() {
  cover.hidden = true;
}

export function showProgress(share) {
  show(share < 1 ? `Loading… ${Math.floor(100 * share)} %` : 'Starting…');
  progress.hidden = false;
  progress.value = share;
}

export function fail(error) {
  console.error(error);
  show(`The game has stopped. ${error.message ?? error}`, 'Start again', () => location.reload());
}

// The game has no controls for a touch screen, and a browser tells of a pad only once it is pressed.
export function awaitControls() {
  if (!matchMedia('(any-pointer: coarse)').matches || matchMedia('(any-pointer: fine)').matches) {
    return Promise.resolve();
  }
  return new Promise((resolve) => {
    show('The game cannot be played by touch. Connect a gamepad and press one of its buttons, ' +
         'or open this page on a computer.', 'Go on anyway', resolve);
    addEventListener('gamepadconnected', resolve, { once: true });
  });
}
