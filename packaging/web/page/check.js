// Says so if this browser cannot play, and otherwise starts the page. Any browser can read this file.
(function () {
  function findObstacle() {
    if (location.protocol === 'file:') {
      return 'This page must come from a web server. In its folder, run "python3 -m http.server" ' +
        'and open localhost:8000.';
    }
    if (typeof WebAssembly !== 'object') {
      return 'The game needs WebAssembly, which this browser lacks or has switched off.';
    }
    if (!window.DecompressionStream || !window.BigInt64Array || !window.Worker) {
      return 'This browser is too old for the game. It needs Chrome or Edge 85, Firefox 113, ' +
        'Safari 16.4, or a later one.';
    }
    return null;
  }

  var message = document.getElementById('message');
  var obstacle = findObstacle();
  message.textContent = obstacle || 'Loading…';
  if (!obstacle) {
    var script = document.createElement('script');
    script.type = 'module';
    script.src = 'main.js';
    script.onerror = function () {
      message.textContent = 'The game could not be fetched. Check the connection, and reload.';
    };
    document.body.appendChild(script);
  }
})();
