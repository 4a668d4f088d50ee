export type {
  Script,
  ScriptedCall,
  ScriptedModel,
  ScriptedToolCall,
  ScriptedTurn,
} from './testing/scripted-model.ts';
export { scriptedModel } from './testing/scripted-model.ts';
