// The process's own loop: one line of JSON in, one out. Each seat's script has a context to itself.
'use strict';

const fs = require('node:fs');
const v8 = require('node:v8');
const vm = require('node:vm');
const { Worker } = require('node:worker_threads');
const { performance: clock } = require('node:perf_hooks');

let input = Buffer.alloc(1 << 16);

/** @param {Uint8Array} into @param {number} from @returns {number} how many bytes were read */
function read(into, from) {
  const count = fs.readSync(0, into, from, into.length - from, null);
  return count || leave();
}

/** The other side sends nothing more until it is answered, so a line ends where a read does. */
function readLine() {
  for (let length = 0; ;) {
    if (length === input.length) input = Buffer.concat([input], 2 * length);
    length += read(input, length);
    if (input[length - 1] === 10) return input.toString('utf8', 0, length);
  }
}

/** @param {unknown} message */
function send(message) {
  fs.writeFileSync(1, JSON.stringify(message) + '\n');
}

/** process.exit would wait for the watchdog's thread. @returns {never} */
function leave() {
  process.kill(process.pid, 'SIGKILL');
  throw new Error('still alive');
}

/** @type {Host.Setup} */
const setup = JSON.parse(readLine());
send({});
const nothing = new vm.Script('');

class Seat {
  /** @param {string} file @param {string} text */
  constructor(file, text) {
    this.file = file;
    this.text = text;
    // Without DONT_CONTEXTIFY, which Node has from 20.18, each use of a global such as Math is slow.
    const context = vm.createContext(vm.constants?.DONT_CONTEXTIFY, { microtaskMode: 'afterEvaluate' });
    /** @param {string} name */
    const include = (name) => vm.runInContext(setup.files[name], context, { filename: `(built-in ${name})` });
    include('extras.js');
    /** @type {Host.Outside} */
    const outside = {
      now: () => clock.now(),
      settle: () => nothing.runInContext(context),
      flush(heard) {
        send({ heard, more: true });
        return JSON.parse(readLine());
      },
      fillRandom(into) {
        send({ random: into.length });
        for (let length = 0; length < into.byteLength;) length += read(new Uint8Array(into.buffer), length);
      },
    };
    /** @type {Host.Realm} */
    this.realm = include('realm.js')(setup, outside, include('capture.js')(setup.maxText), include('helpers.js'), include('pristine.js'));
    // Each match calls this anew, which gives fresh variables while V8 keeps its optimised code.
    const entries = setup.entries.map((name) => `typeof ${name} === 'function' && ${name}`);
    this.program = vm.compileFunction(`${text}\n;return [${entries}];`, [], { filename: file, parsingContext: context });
  }
}

/** @type {Seat[]} */
const seats = [];

/** @param {number} index @param {Host.Request} request @returns {Host.Reply} */
function load(index, request) {
  const { file, text } = request;
  const seat = seats[index];
  if (seat?.file !== file || seat.text !== text || !seat.realm.clean()) {
    try {
      new vm.Script(text, { filename: file }); // as a function's body, it could hold a stray return
      seats[index] = new Seat(file, text);
    } catch (error) {
      const { stack } = /** @type {Error} */ (error);
      return { thrown: { k: 4, t: String(error) }, line: parseInt(String(stack).slice(file.length + 1)) || 0 };
    }
  }
  return seats[index].realm.load(seats[index].program, request);
}

function outOfMemory() {
  const over = () => {
    const heap = v8.getHeapStatistics();
    return heap.used_heap_size + heap.external_memory > setup.memoryLimit;
  };
  if (!over()) return false;
  v8.setFlagsFromString('--expose-gc');
  const collect = vm.runInNewContext('gc');
  v8.setFlagsFromString('--no-expose-gc');
  collect();
  collect(); // the first only starts to free buffers
  return over();
}

/** @type {import('node:inspector').Session} */
let profiler;

/** @param {string} method @returns {Host.Reply} */
function profile(method) {
  if (!profiler) {
    profiler = new (require('node:inspector').Session)();
    profiler.connect();
    profiler.post('Profiler.enable');
  }
  /** @type {Host.Reply} */
  const reply = {};
  // On its own thread, a session answers at once.
  profiler.post(method, (_, /** @type {any} */ result) => { reply.profile = result?.profile; });
  return reply;
}

// The watchdog reads the number of the call under way, which is even between calls, and its limit.
const watched = new Int32Array(new SharedArrayBuffer(8));
let current = { index: 0, deadline: Infinity };

/** The watchdog has this run in the middle of a long call, where the stack tells the script's line. */
function checkLimits() {
  if (watched[0] % 2 === 0) return;
  const breach = outOfMemory() ? 'memory' : clock.now() > current.deadline ? 'time' : '';
  if (!breach) return;
  Error.stackTraceLimit = 50;
  send({ ...seats[current.index]?.realm.interrupted(new Error()), breach });
  leave();
}

Object.assign(globalThis, { checkLimits });
// Unless it has streams of its own, Node makes ours non-blocking, and a long reply then fails to be written.
new Worker(setup.files['watchdog.js'], { eval: true, stdout: true, stderr: true, workerData: { watched, memoryLimit: setup.memoryLimit } });
// Ctrl-C reaches the whole process group; dying of it would look like the script's fault.
process.on('SIGINT', () => {});

for (;;) {
  const line = readLine();
  const index = Number(line[0]);
  // Parsed in its own context, what a script is given has that context's prototypes.
  /** @type {Host.Request} */
  const request = (seats[index]?.realm ?? JSON).parse(line.slice(1));
  if (request.call.startsWith('Profiler.')) {
    send(profile(request.call));
    continue;
  }
  current = { index, deadline: clock.now() + request.limit };
  watched[1] = Math.min(request.limit, 2 ** 30);
  Atomics.add(watched, 0, 1);
  const reply = request.call === 'loading' ? load(index, request) : seats[index].realm.call(request);
  Atomics.add(watched, 0, 1);
  send(outOfMemory() ? { heard: reply.heard, breach: 'memory' } : { ...reply });
}
