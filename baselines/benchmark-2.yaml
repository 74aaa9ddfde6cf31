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
    baseline: baselines/benchmark-1/asyncstdlib-cachedproperty.yaml
  asyncstdlib-islice:
    subject: asyncstdlib
    code: asyncstdlib/itertools.py::islice
    baseline: baselines/benchmark-1/asyncstdlib-islice.yaml
  asyncstdlib-lru-cache:
    subject: asyncstdlib
    code: asyncstdlib/_lrucache.py::lru_cache
    baseline: baselines/benchmark-1/asyncstdlib-lru-cache.yaml
  asyncstdlib-zip-longest:
    subject: asyncstdlib
    code: asyncstdlib/itertools.py::zip_longest
    baseline: baselines/benchmark-1/asyncstdlib-zip-longest.yaml
  boltons-decimal-relative-time:
    subject: boltons
    code: boltons/timeutils.py::decimal_relative_time
    baseline: baselines/benchmark-1/boltons-decimal-relative-time.yaml
  boltons-fileperms:
    subject: boltons
    code: boltons/fileutils.py::FilePerms
    baseline: baselines/benchmark-1/boltons-fileperms.yaml
  boltons-onetoone:
    subject: boltons
    code: boltons/dictutils.py::OneToOne
    baseline: baselines/benchmark-1/boltons-onetoone.yaml
  boltons-parsedexception:
    subject: boltons
    code: boltons/tbutils.py::ParsedException
    baseline: baselines/benchmark-1/boltons-parsedexception.yaml
  cachetools-cache:
    subject: cachetools
    code: src/cachetools/__init__.py::Cache
    baseline: baselines/benchmark-1/cachetools-cache.yaml
  cachetools-fifocache:
    subject: cachetools
    code: src/cachetools/__init__.py::FIFOCache
    baseline: baselines/benchmark-1/cachetools-fifocache.yaml
  cachetools-lfucache:
    subject: cachetools
    code: src/cachetools/__init__.py::LFUCache
    baseline: baselines/benchmark-1/cachetools-lfucache.yaml
  cachetools-lrucache:
    subject: cachetools
    code: src/cachetools/__init__.py::LRUCache
    baseline: baselines/benchmark-1/cachetools-lrucache.yaml
  h11-connectionstate:
    subject: h11
    code: h11/_state.py::ConnectionState
    baseline: baselines/benchmark-1/h11-connectionstate.yaml
  h11-endofmessage:
    subject: h11
    code: h11/_events.py::EndOfMessage
    baseline: baselines/benchmark-1/h11-endofmessage.yaml
  h11-receivebuffer:
    subject: h11
    code: h11/_receivebuffer.py::ReceiveBuffer
    baseline: baselines/benchmark-1/h11-receivebuffer.yaml
  h11-request:
    subject: h11
    code: h11/_events.py::Request
    baseline: baselines/benchmark-1/h11-request.yaml
  humanize-fractional:
    subject: humanize
    code: src/humanize/number.py::fractional
    baseline: baselines/benchmark-1/humanize-fractional.yaml
  humanize-intcomma:
    subject: humanize
    code: src/humanize/number.py::intcomma
    baseline: baselines/benchmark-1/humanize-intcomma.yaml
  humanize-naturalsize:
    subject: humanize
    code: src/humanize/filesize.py::naturalsize
    baseline: baselines/benchmark-1/humanize-naturalsize.yaml
  humanize-scientific:
    subject: humanize
    code: src/humanize/number.py::scientific
    baseline: baselines/benchmark-1/humanize-scientific.yaml
  hyperframe-extensionframe:
    subject: hyperframe
    code: src/hyperframe/frame.py::ExtensionFrame
    baseline: baselines/benchmark-1/hyperframe-extensionframe.yaml
  hyperframe-frame:
    subject: hyperframe
    code: src/hyperframe/frame.py::Frame
    baseline: baselines/benchmark-1/hyperframe-frame.yaml
  hyperframe-goawayframe:
    subject: hyperframe
    code: src/hyperframe/frame.py::GoAwayFrame
    baseline: baselines/benchmark-1/hyperframe-goawayframe.yaml
  hyperframe-pingframe:
    subject: hyperframe
    code: src/hyperframe/frame.py::PingFrame
    baseline: baselines/benchmark-1/hyperframe-pingframe.yaml
  isodate-parse-date:
    subject: isodate
    code: src/isodate/isodates.py::parse_date
    baseline: baselines/benchmark-1/isodate-parse-date.yaml
  isodate-parse-duration:
    subject: isodate
    code: src/isodate/isoduration.py::parse_duration
    baseline: baselines/benchmark-1/isodate-parse-duration.yaml
  isodate-parse-time:
    subject: isodate
    code: src/isodate/isotime.py::parse_time
    baseline: baselines/benchmark-1/isodate-parse-time.yaml
  uritemplate-operator:
    subject: uritemplate
    code: uritemplate/variable.py::Operator
    baseline: baselines/benchmark-1/uritemplate-operator.yaml
  uritemplate-uritemplate:
    subject: uritemplate
    code: uritemplate/template.py::URITemplate
    baseline: baselines/benchmark-1/uritemplate-uritemplate.yaml
  validators-country-code:
    subject: validators
    code: src/validators/country.py::country_code
    baseline: baselines/benchmark-1/validators-country-code.yaml
  validators-cron:
    subject: validators
    code: src/validators/cron.py::cron
    baseline: baselines/benchmark-1/validators-cron.yaml
  validators-ru-inn:
    subject: validators
    code: src/validators/i18n/ru.py::ru_inn
    baseline: baselines/benchmark-1/validators-ru-inn.yaml
  validators-url:
    subject: validators
    code: src/validators/url.py::url
    baseline: baselines/benchmark-1/validators-url.yaml
  voluptuous-coerce:
    subject: voluptuous
    code: voluptuous/validators.py::Coerce
    baseline: baselines/benchmark-1/voluptuous-coerce.yaml
  voluptuous-number:
    subject: voluptuous
    code: voluptuous/validators.py::Number
    baseline: baselines/benchmark-1/voluptuous-number.yaml
  voluptuous-range:
    subject: voluptuous
    code: voluptuous/validators.py::Range
    baseline: baselines/benchmark-1/voluptuous-range.yaml
  voluptuous-validate:
    subject: voluptuous
    code: voluptuous/schema_builder.py::validate
    baseline: baselines/benchmark-1/voluptuous-validate.yaml
mutants:
  file: mutants/benchmark-2/{subject}.yaml
  exclude: [messages, logging]
