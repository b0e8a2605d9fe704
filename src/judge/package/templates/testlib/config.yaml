# For Hydro, which by default refuses tests whose time limits add up to more than a minute.
type: default
time: {seconds}s
memory: {megabytes}m
checker_type: testlib
checker: checker.cpp
validator: validator.cpp
