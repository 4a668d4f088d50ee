import { InvalidInputError } from '@beddel/core-executor';

/** Whether a file may be fetched from this address. */
export type HostTest = (url: URL) => boolean;

/** A host with a port allows that port alone. `*.example.com` allows the hosts under that domain. */
export function hostTest(hosts: readonly string[] = []): HostTest {
  if (!Array.isArray(hosts)) throw new InvalidInputError('`fileHosts` must be a list of host names.');
  const tests = hosts.map(testOf);
  return (url) =>
    (url.protocol === 'https:' || url.protocol === 'http:') &&
    url.username + url.password === '' &&
    tests.some((test) => test(url));
}

function testOf(entry: string): HostTest {
  const [, wildcard, name, port] = /^(\*\.)?([^/:*@?#\s]+|\[[\da-f:]+\])(?::(\d+))?$/i.exec(entry) ?? [];
  const host = name && URL.parse(`http://${name}`)?.hostname;
  if (!host) {
    throw new InvalidInputError(
      `\`fileHosts\` takes host names such as \`cdn.example.com\` or \`*.example.com\`, not \`${entry}\`.`,
    );
  }
  return (url) =>
    (wildcard ? url.hostname.endsWith(`.${host}`) : url.hostname === host) &&
    (port === undefined || port === (url.port || (url.protocol === 'https:' ? '443' : '80')));
}
