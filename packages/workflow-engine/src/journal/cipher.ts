import type { KeyObject } from 'node:crypto';
import { ModuleError } from '@beddel/core-executor';
import { callerError } from '../contract/errors.ts';
import type { RunStore } from '../contract/store.ts';

const ALGORITHM = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

const keys: Map<string, KeyObject> = new Map();

/** Stretched, since a secret that a person has chosen may be a short one. A cipher starts far sooner from a key object. */
function keyFor(secret: string): KeyObject {
  const { createSecretKey, scryptSync } = process.getBuiltinModule('node:crypto');
  const key = keys.get(secret) ?? createSecretKey(scryptSync(secret, 'beddel vault 1', 32));
  keys.set(secret, key);
  return key;
}

/** The secret that new values are encrypted with. */
export function requireSecret(store: RunStore): string {
  const secret = process.env.BEDDEL_SECRET || store.secret?.();
  if (secret) return secret;
  throw callerError(
    'SECRET_REQUIRED',
    'This agent stores sensitive values, and there is no key for them. Set BEDDEL_SECRET to the same long random text on every instance.',
  );
}

/** `binding` is not hidden, but the text opens only with the same one. */
export function encrypt(text: string, binding: string, store: RunStore): string {
  const nonce = crypto.getRandomValues(new Uint8Array(NONCE_BYTES));
  const cipher = process
    .getBuiltinModule('node:crypto')
    .createCipheriv(ALGORITHM, keyFor(requireSecret(store)), nonce);
  cipher.setAAD(Buffer.from(binding));
  return Buffer.concat([nonce, cipher.update(text), cipher.final(), cipher.getAuthTag()]).toString('base64');
}

/** Values from before `BEDDEL_SECRET` was set still open with the store's own secret. */
export function decrypt(encrypted: string, binding: string, store: RunStore): string {
  const bytes = Buffer.from(encrypted, 'base64');
  const secret = requireSecret(store);
  const text = tryKey(bytes, binding, secret) ?? tryKey(bytes, binding, store.secret?.() ?? secret);
  if (text !== undefined) return text;
  throw new ModuleError(
    'SECRET_WRONG',
    "A sealed value cannot be opened: it was stored with another key, or has been altered. Put back the BEDDEL_SECRET, or the database's key file, that it was stored with.",
  );
}

function tryKey(bytes: Buffer, binding: string, secret: string): string | undefined {
  const { createDecipheriv } = process.getBuiltinModule('node:crypto');
  try {
    const decipher = createDecipheriv(ALGORITHM, keyFor(secret), bytes.subarray(0, NONCE_BYTES), {
      authTagLength: TAG_BYTES,
    });
    decipher.setAAD(Buffer.from(binding)).setAuthTag(bytes.subarray(-TAG_BYTES));
    return Buffer.concat([
      decipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES)),
      decipher.final(),
    ]).toString();
  } catch {
    return undefined;
  }
}
