# yaml-language-server: $schema=../../docs/experiment.schema.json
# The suites of experiment.yaml, scored on the harder mutants of benchmark 2. See README.md.
format: 1
name: benchmark-2
hypothesis:
  statement: Suites written with a checklist catch more mutants than suites written without one.
  factor: prompt
  expect: better
  level: checklist
  reference: plain

task: >-
  Write pytest tests for {code}. Treat the implementation as correct. Do not run any code or tests.
  {prompt}
factors:
  prompt:
    plain: {text: ""}
    checklist:
      text: >-
        Before you finish, go through this checklist. Every branch is taken both ways. Every
        comparison is tested on its boundary and on each side of it. Every default argument is both
        relied on and overridden. Every error is raised. Every result is compared with an exact value.

writer:
  folder: suites/{revision}/{prompt}-{target}
replicates: 1
recount: 2
repair: {rounds: 3, then: count-as-missed}
margin: 0.10

# Of each library's targets, the first two in the order of the SHA-256 of their names.
benchmark: 2
subjects:
  asyncstdlib: {package: asyncstdlib==3.14.0}
  boltons: {package: boltons==26.2.0}
  cachetools: {package: cachetools==8.0.0}
  h11: {package: h11==0.16.0}
  humanize: {package: humanize==4.17.0}
  hyperframe: {package: hyperframe==6.1.0}
  isodate: {package: isodate==0.7.2}
  uritemplate: {package: uritemplate==4.2.0}
  validators: {package: validators==0.36.0}
  voluptuous: {package: voluptuous==0.16.0}
targets:
  asyncstdlib-cachedproperty:
    subject: asyncstdlib
    code: asyncstdlib/functools.py::CachedProperty
    baseline: ../../baselines/benchmark-1/asyncstdlib-cachedproperty.yaml
  asyncstdlib-zip-longest:
    subject: asyncstdlib
    code: asyncstdlib/itertools.py::zip_longest
    baseline: ../../baselines/benchmark-1/asyncstdlib-zip-longest.yaml
  boltons-decimal-relative-time:
    subject: boltons
    code: boltons/timeutils.py::decimal_relative_time
    baseline: ../../baselines/benchmark-1/boltons-decimal-relative-time.yaml
  boltons-onetoone:
    subject: boltons
    code: boltons/dictutils.py::OneToOne
    baseline: ../../baselines/benchmark-1/boltons-onetoone.yaml
  cachetools-fifocache:
    subject: cachetools
    code: src/cachetools/__init__.py::FIFOCache
    baseline: ../../baselines/benchmark-1/cachetools-fifocache.yaml
  cachetools-lfucache:
    subject: cachetools
    code: src/cachetools/__init__.py::LFUCache
    baseline: ../../baselines/benchmark-1/cachetools-lfucache.yaml
  h11-connectionstate:
    subject: h11
    code: h11/_state.py::ConnectionState
    baseline: ../../baselines/benchmark-1/h11-connectionstate.yaml
  h11-request:
    subject: h11
    code: h11/_events.py::Request
    baseline: ../../baselines/benchmark-1/h11-request.yaml
  humanize-fractional:
    subject: humanize
    code: src/humanize/number.py::fractional
    baseline: ../../baselines/benchmark-1/humanize-fractional.yaml
  humanize-scientific:
    subject: humanize
    code: src/humanize/number.py::scientific
    baseline: ../../baselines/benchmark-1/humanize-scientific.yaml
  hyperframe-extensionframe:
    subject: hyperframe
    code: src/hyperframe/frame.py::ExtensionFrame
    baseline: ../../baselines/benchmark-1/hyperframe-extensionframe.yaml
  hyperframe-goawayframe:
    subject: hyperframe
    code: src/hyperframe/frame.py::GoAwayFrame
    baseline: ../../baselines/benchmark-1/hyperframe-goawayframe.yaml
  isodate-parse-date:
    subject: isodate
    code: src/isodate/isodates.py::parse_date
    baseline: ../../baselines/benchmark-1/isodate-parse-date.yaml
  isodate-parse-time:
    subject: isodate
    code: src/isodate/isotime.py::parse_time
    baseline: ../../baselines/benchmark-1/isodate-parse-time.yaml
  uritemplate-operator:
    subject: uritemplate
    code: uritemplate/variable.py::Operator
    baseline: ../../baselines/benchmark-1/uritemplate-operator.yaml
  uritemplate-uritemplate:
    subject: uritemplate
    code: uritemplate/template.py::URITemplate
    baseline: ../../baselines/benchmark-1/uritemplate-uritemplate.yaml
  validators-ru-inn:
    subject: validators
    code: src/validators/i18n/ru.py::ru_inn
    baseline: ../../baselines/benchmark-1/validators-ru-inn.yaml
  validators-url:
    subject: validators
    code: src/validators/url.py::url
    baseline: ../../baselines/benchmark-1/validators-url.yaml
  voluptuous-range:
    subject: voluptuous
    code: voluptuous/validators.py::Range
    baseline: ../../baselines/benchmark-1/voluptuous-range.yaml
  voluptuous-validate:
    subject: voluptuous
    code: voluptuous/schema_builder.py::validate
    baseline: ../../baselines/benchmark-1/voluptuous-validate.yaml
mutants:
  file: ../../mutants/benchmark-2/{subject}.yaml
  exclude: [messages, logging]
