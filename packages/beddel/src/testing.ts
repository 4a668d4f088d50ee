export * from '@beddel/llm-primitives/testing';
export * from '@beddel/workflow-engine/testing';
