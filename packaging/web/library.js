// The functions of src/base/page.h. Each turns pointers into values, for Module.page.
mergeInto(LibraryManager.library, {
  // SDL's audio and pointer need these, and cannot tell this Emscripten so.
  page_run_frames__deps: ['$autoResumeAudioContext', '$dynCall', 'malloc'],
  page_run_frames: function (frame, context) {
    Module.page.frames.run(() => {{{ makeDynCall('di', 'frame') }}}(context));
    throw 'unwind'; // Out of main, with its stack left as it is.
  },
  page_next_event: function (text, size) {
    const event = Module.page.events.next();
    stringToUTF8(event.text, text, size);
    return event.kind;
  },
  page_set_full_screen: function (isWanted) {
    Module.page.screen.setFull(!!isWanted);
  },
  page_set_typing: function (isTyping, x, y) {
    Module.page.typing.follow(!!isTyping, x, y);
  },
  page_copy_text: function (text) {
    Module.page.typing.copy(UTF8ToString(text));
  },
  page_download: function (path) {
    Module.page.transfers.download(UTF8ToString(path));
  },
  page_choose_files: function () {
    Module.page.transfers.choose();
  },
  page_lock: function (path) {
    return Module.page.locks.take(UTF8ToString(path));
  },
  page_unlock: function (path) {
    Module.page.locks.release(UTF8ToString(path));
  },
  page_job_start: function (work, input, size) {
    return Module.page.jobs.start(work, HEAPU8.slice(input, input + size));
  },
  page_job_stop: function (job) {
    Module.page.jobs.stop(job);
  },
  page_job_take: function (job) {
    const report = Module.page.jobs.take(job);
    if (!report) return 0;
    const copy = _malloc(report.length);
    HEAPU8.set(report, copy);
    return copy;
  },
  page_job_report: function (report, size) {
    postMessage(HEAPU8.slice(report, report + size));
  },
  page_socket_open: function (url) {
    Module.page.socket.open(UTF8ToString(url));
  },
  page_socket_close: function () {
    Module.page.socket.close();
  },
  page_socket_state: function () {
    return Module.page.socket.state();
  },
  page_socket_send: function (bytes, size) {
    Module.page.socket.send(HEAPU8.slice(bytes, bytes + size));
  },
  page_socket_receive: function (bytes, size) {
    const message = Module.page.socket.take().subarray(0, size);
    HEAPU8.set(message, bytes);
    return message.length;
  },
  page_word: function (codes, count, isBold, isRightToLeft) {
    const text = Array.from(HEAPU32.subarray(codes / 4, codes / 4 + count), (code) =>
      String.fromCodePoint(code)).join('');
    return Module.page.lettering.number(text, !!isBold, !!isRightToLeft);
  },
  page_word_measure: function (word, em, ink) {
    const size = Module.page.lettering.measure(word, em);
    HEAP32.set([size.left, size.top, size.width, size.height], ink / 4);
    return size.advance;
  },
  page_word_paint: function (word, em, pixels) {
    HEAPU8.set(Module.page.lettering.paint(word, em), pixels);
  },
});
