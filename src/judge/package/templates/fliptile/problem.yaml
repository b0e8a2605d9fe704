name: Fliptile
source: USACO 2007 Open
validation: custom
limits:
  memory: {megabytes}
