/** `instanceof Response` would make Node load its HTTP client, which costs a script 20 ms. */
export function isResponse(value: unknown): value is Response {
  return Object.prototype.toString.call(value) === '[object Response]';
}
