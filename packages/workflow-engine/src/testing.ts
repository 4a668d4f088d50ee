export { memoryStore } from './testing/memory-store.ts';
export { type StoreCase, storeContract } from './testing/store-contract.ts';
