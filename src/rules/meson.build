rules_deps = [base_dep]
rules_lib = static_library('rules',
  files(
    'vt-code.c',
    'vt-diagnostic.c',
    'vt-explanation.c',
    'vt-glossary.c',
    'vt-keywords.c',
    'vt-node.c',
    'vt-parse-action.c',
    'vt-parse-expression.c',
    'vt-parse-file.c',
    'vt-parse-name.c',
    'vt-parser.c',
    'vt-reachability.c',
    'vt-rule-source.c',
    'vt-rules.c',
    'vt-token.c',
  ),
  dependencies: rules_deps,
)
rules_dep = declare_dependency(link_with: rules_lib, dependencies: rules_deps)
