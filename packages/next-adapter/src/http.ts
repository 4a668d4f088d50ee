// What a handler for another protocol needs, to let in and turn away the same requests as this one.
export { acrossOrigins } from './answer/cors.ts';
export { failureResponse } from './answer/failure.ts';
export { type Identify, identifyCaller } from './identity/identify.ts';
export { readJsonBody } from './request/body.ts';
export { parseOrigins, refuseOtherOrigins } from './request/origin.ts';
