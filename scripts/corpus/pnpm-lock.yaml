lockfileVersion: '9.0'

settings:
  autoInstallPeers: true
  excludeLinksFromLockfile: false

importers:

  .:
    dependencies:
      beddel:
        specifier: link:../../packages/beddel
        version: link:../../packages/beddel
