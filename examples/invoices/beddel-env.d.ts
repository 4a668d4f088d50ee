// Written by `beddel types` from the agent files. Run it again after changing one.

export {};

declare global {
  interface BeddelAgents {
    invoices: {
      input: {
        limit?: number;
      };
      result: {
        invoices: number;
        accepted: number;
        total: number;
        failures: Array<{
          file: string;
          code: string;
          message: string;
        }>;
      };
    };
  }
}
