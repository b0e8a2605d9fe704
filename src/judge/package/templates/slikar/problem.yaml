name: SLIKAR
source: COCI 2008/09, contest 4
validation: custom
limits:
  memory: {megabytes}
