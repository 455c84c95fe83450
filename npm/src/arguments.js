// What JavaScript allows and C would misread is refused here. The library checks the rest.

/** @param {import('./index.js').WebpxError['code']} code @param {string} message */
export function failure(code, message) {
  return Object.assign(new Error(message), { code });
}

/** @param {string} message */
export function badArgument(message) {
  return failure('WEBPX_BAD_ARGUMENT', message);
}

/** @param {unknown} value @param {string} name */
export function wholeNumber(value, name, lowest = 1, highest = 2 ** 31 - 1) {
  if (typeof value === 'number' && Number.isInteger(value) && value >= lowest && value <= highest) return value;
  throw badArgument(`${name} must be a whole number from ${lowest} to ${highest}`);
}

/**
 * For an option that was left out, it gives 0, which the library takes for its default.
 * @type {typeof wholeNumber}
 */
export function optionalNumber(value, ...rule) {
  return value === undefined ? 0 : wholeNumber(value, ...rule);
}

/**
 * Any number from 1 up, Infinity included, is cut down to what C can be given.
 * @param {unknown} value @param {string} name
 */
export function limit(value, name) {
  if (typeof value === 'number' && value >= 1) return Math.min(Math.floor(value), 2 ** 32 - 1);
  throw badArgument(`${name} must be a number from 1 up`);
}

/**
 * By their tags, since instanceof fails on arrays from another frame or context.
 * @param {unknown} value @param {string} name
 */
export function bytesOf(value, name) {
  const tag = Object.prototype.toString.call(value).slice('[object '.length, -1);
  if (tag === 'ArrayBuffer') return new Uint8Array(/** @type {ArrayBuffer} */ (value));
  if (tag !== 'Uint8Array' && tag !== 'Uint8ClampedArray') throw badArgument(`${name} must be a Uint8Array`);
  const { buffer, byteOffset, length } = /** @type {Uint8Array} */ (value);
  return length ? new Uint8Array(buffer, byteOffset, length) : new Uint8Array();
}
