declare global {
  /** Each agent's `{ input, result }`, by id. `beddel types` writes the file that fills this in. */
  interface BeddelAgents {}
}

// biome-ignore lint/suspicious/noExplicitAny: a result is whatever its file says, until `beddel types` has described it
type Undescribed = any;

export type AgentResult<Id extends string = string> = Id extends keyof BeddelAgents
  ? ResultOf<BeddelAgents[Id]>
  : Undescribed;

export type AgentInput<Id extends string = string> = Id extends keyof BeddelAgents
  ? InputOf<BeddelAgents[Id]>
  : unknown;

/** Once agents are described, an id that is written out must be one of theirs. */
export type AgentId<Id extends string> = [keyof BeddelAgents] extends [never]
  ? Id
  : string extends Id
    ? Id
    : Id extends keyof BeddelAgents
      ? Id
      : keyof BeddelAgents;

type InputOf<Agent> = Agent extends { input: infer Input } ? Input : never;
type ResultOf<Agent> = Agent extends { result: infer Result } ? Result : never;
