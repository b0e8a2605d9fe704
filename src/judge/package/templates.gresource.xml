<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/templates">
    <file>common/strict.hpp</file>
    <file>common/words.hpp</file>
    <file>fliptile/checker.cpp</file>
    <file>fliptile/problem.yaml</file>
    <file>fliptile/solution.cpp</file>
    <file>fliptile/statement.md</file>
    <file>fliptile/validator.cpp</file>
    <file>kattis/domjudge-problem.ini</file>
    <file>kattis/run-checker.hpp</file>
    <file>kattis/run-validator.hpp</file>
    <file>slikar/checker.cpp</file>
    <file>slikar/problem.yaml</file>
    <file>slikar/solution.cpp</file>
    <file>slikar/statement.md</file>
    <file>slikar/validator.cpp</file>
    <file>testlib/config.yaml</file>
    <file>testlib/run-checker.hpp</file>
    <file>testlib/run-validator.hpp</file>
  </gresource>
</gresources>
