import type { Target } from './target.ts';
import { checker } from './targets/checker.ts';
import { codec } from './targets/codec.ts';
import { requestBody } from './targets/request.ts';
import { calculator, durations, expressions, jsonInProse, references } from './targets/text.ts';
import { yamlPositions } from './targets/yaml.ts';

export const TARGETS: Readonly<Record<string, Target<unknown>>> = {
  references,
  expressions,
  durations,
  calculator,
  jsonInProse,
  yamlPositions,
  checker,
  codec,
  requestBody,
};
