lockfileVersion: '9.0'

settings:
  autoInstallPeers: true
  excludeLinksFromLockfile: false

importers:

  .:
    dependencies:
      '@beddel/mcp':
        specifier: link:../../packages/mcp
        version: link:../../packages/mcp
      beddel:
        specifier: link:../../packages/beddel
        version: link:../../packages/beddel
