/** `make npm-modules` writes the module, which is the WebAssembly, gzipped and in base64. */
declare const code: string;
export default code;
