// Makes a function of library.c's module, from a WebP file's bytes to { data, width, height } with RGBA in data.
export async function makeDecoder(moduleBytes) {
  const { instance } = await WebAssembly.instantiate(moduleBytes);
  const { _initialize, memory, malloc, free, decode, release } = instance.exports;
  _initialize();

  function textAt(address) {
    const bytes = new Uint8Array(memory.buffer, address);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  // Memory may grow in any call, which detaches the views made before it. Addresses come back signed.
  return (file) => {
    const input = malloc(file.length || 1) >>> 0;
    if (!input) throw new Error('out of memory');
    try {
      new Uint8Array(memory.buffer).set(file, input);
      const result = decode(input, file.length) >>> 0;
      const [error, rgba, width, height] = new Uint32Array(memory.buffer, result, 4);
      if (error) throw new Error(textAt(error));
      return { data: new Uint8ClampedArray(memory.buffer, rgba, 4 * width * height).slice(), width, height };
    } finally {
      release();
      free(input);
    }
  };
}
