export const ROLES = ['customer', 'manager'] as const;
export type Role = (typeof ROLES)[number];

export const ROLE_HEADER = 'x-demo-role';

export function asRole(name: string | null | undefined): Role | undefined {
  return ROLES.find((role) => role === name);
}
