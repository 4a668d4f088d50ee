export const ROLES = ['clerk', 'manager'] as const;
export type Role = (typeof ROLES)[number];

export const ROLE_HEADER = 'x-demo-role';
