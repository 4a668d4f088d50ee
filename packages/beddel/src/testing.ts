export * from '@beddel/llm-primitives/testing';
export * from '@beddel/workflow-engine/testing';
export { type TestCaseSettings, testCase } from './cases/test-case.ts';
