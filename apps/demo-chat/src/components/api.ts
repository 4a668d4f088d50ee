import type { Approval } from 'beddel';
import { usePathname } from 'next/navigation';
import useSWR, { type SWRConfiguration, type SWRResponse } from 'swr';
import { asRole, ROLE_HEADER, type Role } from '../roles.ts';

export const BASE = '/api/beddel/chat';

/** The first part of the page's address, so that two tabs can be two people. */
export function useRole(): Role {
  return asRole(usePathname().split('/')[1]) ?? 'customer';
}

/** Like `useChat`, it throws the body of a response that is not 2xx. */
export async function request<T>(role: Role, method: string, url: string, body?: unknown): Promise<T> {
  const response = await fetch(url, {
    method,
    headers: { [ROLE_HEADER]: role, 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(await response.text());
  return response.status === 204 ? (undefined as T) : response.json();
}

/** Reads a URL, unless there is none. */
export function useGet<T>(
  role: Role,
  url: string | undefined,
  options?: SWRConfiguration<T>,
): SWRResponse<T, Error> {
  return useSWR<T, Error>(url && [role, url], () => request(role, 'GET', url as string), options);
}

export function useInbox(): SWRResponse<{ approvals: Approval[] }, Error> {
  return useGet('manager', `${BASE}/approvals`, { refreshInterval: 1500 });
}
