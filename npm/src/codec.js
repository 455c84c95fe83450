// One of the two WebAssembly modules, and the way into its memory. glue/ is the other side.
import { failure } from './arguments.js';

/** @type {import('./index.js').WebpxError['code'][]} from 1, as in webpx_code */
const CODES = [
  'WEBPX_BAD_ARGUMENT',
  'WEBPX_INVALID_DATA',
  'WEBPX_TRUNCATED',
  'WEBPX_UNSUPPORTED',
  'WEBPX_LIMIT',
  'WEBPX_OUT_OF_MEMORY',
  'WEBPX_BUFFER_TOO_SMALL',
];

// A module's memory never shrinks, so an instance that a huge picture took past this is left to the garbage collector.
const MOST_KEPT_BYTES = 256 << 20;

/** Views of the memory last only until the next call, which may grow it. */
export class Instance {
  isBroken = false;
  isRetired = false;

  /** @type {(...numbers: number[]) => number} what the glue's `deliver` calls */
  receiver = () => 0;

  /** @param {WebAssembly.Exports} exported */
  constructor(exported) {
    /** @type {Record<string, (...numbers: number[]) => number>} */
    this.functions = /** @type {any} */ (exported);
    this.memory = /** @type {WebAssembly.Memory} */ (exported.memory);
    this.call('_initialize');
  }

  /** Addresses come back signed. @param {string} name @param {number[]} numbers */
  call(name, ...numbers) {
    try {
      return this.functions[name](...numbers) >>> 0;
    } catch (error) {
      this.isBroken = true; // it was cut off halfway
      throw error;
    }
  }

  /** Calls a function that returns a webpx_error, and throws that. @param {string} name @param {number[]} numbers */
  attempt(name, ...numbers) {
    const error = this.call(name, ...numbers);
    if (!error) return;
    const [code, message] = new Uint32Array(this.memory.buffer, error, 2);
    const text = new Uint8Array(this.memory.buffer, message);
    throw failure(CODES[code - 1], String.fromCharCode(...text.subarray(0, text.indexOf(0))));
  }

  /** The numbers that the last call left. */
  results() {
    return Array.from(new Uint32Array(this.memory.buffer, this.call('results'), 12));
  }

  /** @param {number} address @param {number} size */
  view(address, size) {
    return new Uint8Array(this.memory.buffer, address, size);
  }

  /** Gives the address of a copy, for the caller to free. @param {Uint8Array} bytes */
  copyIn(bytes) {
    const address = bytes.length < 2 ** 31 && this.call('malloc', bytes.length || 1);
    if (!address) throw failure('WEBPX_OUT_OF_MEMORY', 'out of memory');
    this.view(address, bytes.length).set(bytes);
    return address;
  }

  /**
   * Lends `work` an address and a size for each of the arrays.
   * @template Result @param {Uint8Array[]} arrays @param {(...places: number[]) => Result} work
   */
  lend(arrays, work) {
    const places = [];
    try {
      for (const bytes of arrays) places.push(this.copyIn(bytes), bytes.length);
      return work(...places);
    } finally {
      for (let i = 0; i < places.length; i += 2) this.call('free', places[i]);
    }
  }
}

/** @param {string} base64 of the module's gzip, since base64 alone would not compress well on its way to a browser */
async function compile(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip')).getReader();
  const parts = [];
  for (let part; !(part = await reader.read()).done;) parts.push(part.value);
  return WebAssembly.compile(await new Blob(parts).arrayBuffer());
}

/** @param {Promise<WebAssembly.Module>} module */
async function instantiate(module) {
  const env = { deliver: (/** @type {number[]} */ ...numbers) => instance.receiver(...numbers) };
  /** @type {Instance} */
  const instance = new Instance((await WebAssembly.instantiate(await module, { env })).exports);
  return instance;
}

/**
 * A module that is loaded on first use. Its code comes as a string in a JavaScript module, which is the one form that
 * node, browsers and every bundler all find with no set-up.
 */
export class Codec {
  /** @type {Promise<WebAssembly.Module> | undefined} */
  #module;
  /** @type {Promise<Instance> | undefined} */
  #instance;
  #load;

  /** @param {() => Promise<{ default: string }>} load */
  constructor(load) {
    this.#load = load;
  }

  /** Calls share an instance. None keeps anything in it across an await, but for an animation's own state. */
  open() {
    this.#module ??= this.#load().then((code) => compile(code.default));
    return (this.#instance ??= instantiate(this.#module).catch((error) => {
      this.#module = this.#instance = undefined; // the next call tries again
      throw error;
    }));
  }

  /** @param {Instance} instance */
  close(instance) {
    if (instance.isRetired || !(instance.isBroken || instance.memory.buffer.byteLength > MOST_KEPT_BYTES)) return;
    instance.isRetired = true;
    this.#instance = undefined;
  }

  /** @template Result @param {(instance: Instance) => Result | Promise<Result>} work */
  async use(work) {
    const instance = await this.open();
    try {
      return await work(instance);
    } finally {
      this.close(instance);
    }
  }
}
