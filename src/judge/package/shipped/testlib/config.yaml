# For Hydro, which by default refuses tests whose time limits add up to more than a minute.
type: default
time: 1s
memory: 64m
checker_type: testlib
checker: checker.cpp
validator: validator.cpp
