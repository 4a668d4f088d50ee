export declare function userOf(request: Request): Promise<{ id: string; roles: string[] } | null>;

export async function identify(request: Request) {
  return userOf(request);
}
