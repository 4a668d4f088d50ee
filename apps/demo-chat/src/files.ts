/** The YAML that is read at run time. The route loads it, and next.config.ts has it copied into a build. */
export const files = {
  agentsPath: 'src/agents',
  bindings: 'src/shop/shop.binding.yaml',
  acl: 'src/acl.yaml',
} as const;
