export { decode, decodeAnimation, info } from './decode.js';
export { encode, encodeAnimation } from './encode.js';
