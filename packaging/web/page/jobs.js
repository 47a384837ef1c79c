// The game's background jobs. Each has a Worker with its own copy of the program, made from memory:
// the server that the page came from may have gone.
import { scriptAddress } from './loading.js';

// Runs in the Worker, after the game's script.
function serve() {
  self.onmessage = async ({ data: { wasm, work, input } }) => {
    try {
      const game = await self.createGame({
        instantiateWasm(imports, receive) {
          WebAssembly.instantiate(wasm, imports).then(receive, self.reportError);
          return {};
        },
      });
      const copy = game._malloc(input.length);
      game.HEAPU8.set(input, copy);
      game._background_job_serve(work, copy);
      self.close();
    } catch (error) {
      setTimeout(() => { throw error; }); // Or the page would not hear of it.
    }
  };
}

export class Jobs {
  started = 0;
  running = new Map();

  constructor(script, wasm, fail) {
    Object.assign(this, { wasm, fail, address: scriptAddress(script, `\n(${serve})();`) });
  }

  start(work, input) {
    const job = { worker: new Worker(this.address), report: null };
    job.worker.onmessage = ({ data }) => { job.report = data; };
    job.worker.onerror = this.fail;
    job.worker.postMessage({ wasm: this.wasm, work, input }, [input.buffer]);
    this.running.set(++this.started, job);
    return this.started;
  }

  take(number) {
    const job = this.running.get(number);
    const { report } = job;
    job.report = null;
    return report;
  }

  stop(number) {
    this.running.get(number).worker.terminate();
    this.running.delete(number);
  }
}
