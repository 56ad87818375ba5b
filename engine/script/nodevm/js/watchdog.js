// A second thread, which has a long call check its limits, and ends the process if that is not enough.
'use strict';

const { workerData } = require('node:worker_threads');

const INTERVAL = 40;
const GRACE = 500; // inside a built-in, a script cannot be interrupted

/** @type {{ watched: Int32Array, memoryLimit: number }} */
const { watched, memoryLimit } = workerData;
const parent = process.ppid;
/** @type {import('node:inspector').Session} */
let session;
let call = 0, since = 0, asking = false;

/** @param {string} why */
function end(why) {
  require('node:fs').writeSync(2, why);
  process.kill(process.pid, 'SIGKILL');
}

setInterval(() => {
  const now = Atomics.load(watched, 0);
  if (process.ppid !== parent) process.kill(process.pid, 'SIGKILL');
  if (now !== call || now % 2 === 0) {
    call = now;
    since = performance.now();
  } else if (process.memoryUsage.rss() > 2 * memoryLimit) {
    end('out of memory');
  } else if (performance.now() - since > watched[1] + GRACE) {
    end('out of time');
  } else if (!asking) {
    if (!session) {
      session = new (require('node:inspector').Session)();
      session.connectToMainThread();
    }
    asking = true;
    session.post('Runtime.evaluate', { expression: 'checkLimits()' }, () => { asking = false; });
  }
}, INTERVAL);
