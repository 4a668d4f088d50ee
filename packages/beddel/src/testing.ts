export * from '@beddel/llm-primitives/testing';
