export { memoryStore } from './testing/memory-store.ts';
