# The programs of local mode. The launcher installs them once, and again when this file changes.
channels:
  - conda-forge
dependencies:
  - nodejs=24
  - postgresql=17
  - redis-server=8
  - meilisearch=1.5.1
  - mailpit=1.30
