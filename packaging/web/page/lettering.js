// Draws the words that the game's own typeface lacks, in the browser's fonts.
export class Lettering {
  words = [null]; // The game takes glyph 0 for a missing one.
  numbers = new Map();
  pen = document.createElement('canvas').getContext('2d', { willReadFrequently: true });

  number(text, isBold, isRightToLeft) {
    const key = `${+isBold}${+isRightToLeft}${text}`;
    if (!this.numbers.has(key)) {
      this.numbers.set(key, this.words.push({ text, isBold, isRightToLeft }) - 1);
    }
    return this.numbers.get(key);
  }

  // Returns the word's text.
  takeUp(number, em) {
    const { text, isBold, isRightToLeft } = this.words[number];
    Object.assign(this.pen, {
      font: `${isBold ? 'bold ' : ''}${em}px sans-serif`,
      direction: isRightToLeft ? 'rtl' : 'ltr',
      textAlign: 'left',
      fillStyle: 'white',
    });
    return text;
  }

  measure(number, em) {
    const size = this.pen.measureText(this.takeUp(number, em));
    const left = -Math.ceil(size.actualBoundingBoxLeft) - 1;
    const top = -Math.ceil(size.actualBoundingBoxAscent) - 1;
    return {
      advance: size.width,
      left,
      top,
      width: Math.ceil(size.actualBoundingBoxRight) + 1 - left,
      height: Math.ceil(size.actualBoundingBoxDescent) + 1 - top,
    };
  }

  paint(number, em) {
    const { left, top, width, height } = this.measure(number, em);
    Object.assign(this.pen.canvas, { width, height }); // This clears it, and resets the pen.
    this.pen.fillText(this.takeUp(number, em), -left, -top);
    return this.pen.getImageData(0, 0, width, height).data;
  }
}
