# Model-written faults and witnesses. docs/benchmark.md says how they were admitted.
format: 1
generated:
  by: folder faults/{target}
  asked: b26f2db25021f877
  code:
  - src/isodate/isodates.py::parse_date
  - src/isodate/isoduration.py::parse_duration
  - src/isodate/isotime.py::parse_time
  seed: 1
  exclude:
  - logging
  - messages
  left_out:
    src/isodate/isodates.py::parse_date: 0
    src/isodate/isoduration.py::parse_duration: 0
    src/isodate/isotime.py::parse_time: 0
  targets:
    src/isodate/isodates.py::parse_date:
      src/isodate/isodates.py: 0a1dd108c6f1ecfe
    src/isodate/isoduration.py::parse_duration:
      src/isodate/isoduration.py: ce95b86f12e00049
    src/isodate/isotime.py::parse_time:
      src/isodate/isotime.py: 8f9a89cfaef5add6
  skipped: []
mutants:
- id: cached-patterns-extended-977b106d9e
  file: src/isodate/isodates.py
  line: 156
  column: 4
  find: "isodates = build_date_regexps(yeardigits, expanded)"
  replace: "isodates = build_date_regexps(yeardigits)\n    if expanded:\n        isodates += [p for p in build_date_regexps(yeardigits, True) if p not in isodates]"
  operator: writer
  anchor: 931fa35567dc
  source: writer
  why: An expanded call extends the cached plain pattern list, so later plain calls accept signed dates.
  witness: |
    import pytest
    from datetime import date
    from isodate.isodates import parse_date


    def test_cached_patterns_extended():
        parse_date('+1985-04-12', expanded=True)
        from isodate import ISO8601Error
        with pytest.raises(ISO8601Error):
            parse_date('+1985-04-12')
  held: 36e8ee618c
- id: trailing-newline-13c8757912
  file: src/isodate/isodates.py
  line: 158
  column: 16
  find: "pattern.match(datestring)"
  replace: "pattern.match(datestring.rstrip(\"\\r\\n\"))"
  operator: writer
  anchor: 95b34bdfb7e4
  source: writer
  why: A date followed by a newline is accepted.
  witness: |
    import pytest
    from datetime import date
    from isodate.isodates import parse_date


    def test_trailing_newline():
        from isodate import ISO8601Error
        with pytest.raises(ISO8601Error):
            parse_date('1985-04-12\n')
  held: ceebb1c298
- id: negative-century-497a33bf9f
  file: src/isodate/isodates.py
  line: 166
  column: 20
  find: "sign * (int(groups[\"century\"]) * 100 + 1)"
  replace: "int(groups[\"century\"]) * 100 + 1"
  operator: writer
  anchor: 9b461b273c26
  source: writer
  why: A negative expanded century is parsed as a positive one.
  witness: |
    import pytest
    from datetime import date
    from isodate.isodates import parse_date


    def test_negative_century():
        with pytest.raises(ValueError):
            parse_date('-0019', yeardigits=6)
  held: 188d7ce550
- id: century-ignores-defaultday-827d26ab2f
  file: src/isodate/isodates.py
  line: 166
  column: 57
  find: "+ 1), defaultmonth, defaultday"
  replace: "+ 1), defaultmonth, 1"
  operator: writer
  anchor: 9b461b273c26
  source: writer
  why: defaultday is not passed on for century dates.
  witness: |
    from datetime import date
    from isodate.isodates import parse_date


    def test_century_ignores_defaultday():
        assert parse_date('19', defaultmonth=6, defaultday=15) == date(1901, 6, 15)
  held: 4bc6235bf6
- id: negative-week-ordinal-0627bfe9bf
  file: src/isodate/isodates.py
  line: 169
  column: 16
  find: "ret = date(sign * int"
  replace: "ret = date(int"
  operator: writer
  anchor: 5ef2ff5dcff4
  source: writer
  why: Negative expanded week and ordinal dates are parsed as positive ones.
  witness: |
    import pytest
    from datetime import date
    from isodate.isodates import parse_date


    def test_negative_week_ordinal():
        with pytest.raises(ValueError):
            parse_date('-1985-102', expanded=True)
  held: 9cbf642987
- id: week-uses-defaultday-fe49161dd0
  file: src/isodate/isodates.py
  line: 175
  column: 24
  find: "days = 1\n"
  replace: "days = defaultday\n"
  operator: writer
  anchor: 00815bfcc284
  source: writer
  why: An incomplete week date takes the default day of the month as its weekday.
  witness: |
    from datetime import date
    from isodate.isodates import parse_date


    def test_week_uses_defaultday():
        assert parse_date('1985-W15', defaultday=3) == date(1985, 4, 8)
  held: 0e7276cd11
- id: week-52-start-a4c311c14c
  file: src/isodate/isodates.py
  line: 178
  column: 54
  find: "(isotuple[1] == 1)"
  replace: "(isotuple[1] != 53)"
  operator: writer
  anchor: 07b99c33f0b2
  source: writer
  why: Week dates are a week early in years whose 1 January lies in week 52 of the year before.
  witness: |
    from datetime import date
    from isodate.isodates import parse_date


    def test_week_52_start():
        assert parse_date('2023-W10-3') == date(2023, 3, 8)
  held: c2a8827bcc
- id: ordinal-from-defaultmonth-1f6ecd2417
  file: src/isodate/isodates.py
  line: 182
  column: 27
  find: "ret + timedelta(days=int"
  replace: "ret.replace(month=defaultmonth) + timedelta(days=int"
  operator: writer
  anchor: 7acc0224dfcf
  source: writer
  why: Ordinal dates count from defaultmonth instead of January.
  witness: |
    from datetime import date
    from isodate.isodates import parse_date


    def test_ordinal_from_defaultmonth():
        assert parse_date('1985-102', defaultmonth=6) == date(1985, 4, 12)
  held: 28b4c7a00c
- id: defaultday-clamped-0cff778379
  file: src/isodate/isodates.py
  line: 187
  column: 16
  find: "day = defaultday\n"
  replace: "from calendar import monthrange\n\n                month = int(groups[\"month\"]) or defaultmonth\n                day = min(defaultday, monthrange(int(groups[\"year\"]), month)[1])\n"
  operator: writer
  anchor: 7ea9b3d9afbd
  source: writer
  why: A defaultday that the given month lacks is silently clamped instead of raising ValueError.
  witness: |
    import pytest
    from datetime import date
    from isodate.isodates import parse_date


    def test_defaultday_clamped():
        with pytest.raises(ValueError):
            parse_date('1985-02', defaultday=30)
  held: '6040598954'
- id: day-zero-defaulted-f0d8aacf40
  file: src/isodate/isodates.py
  line: 189
  column: 16
  find: "day = int(groups[\"day\"])"
  replace: "day = int(groups[\"day\"]) or defaultday"
  operator: writer
  anchor: 2cf57fcd327d
  source: writer
  why: Day 00 in a complete date is replaced by the default instead of rejected.
  witness: |
    import pytest
    from datetime import date
    from isodate.isodates import parse_date


    def test_day_zero_defaulted():
        with pytest.raises(ValueError):
            parse_date('1985-04-00')
  held: 270df368e1
- id: alternative-sign-lost-54a5b8137a
  file: src/isodate/isoduration.py
  line: 64
  column: 8
  find: "if datestring.startswith(\"P\"):\n            durdt = parse_datetime(datestring[1:])"
  replace: "if datestring.lstrip(\"+-\").startswith(\"P\"):\n            durdt = parse_datetime(datestring.lstrip(\"+-\")[1:])"
  operator: writer
  anchor: 9e96fc4b9690
  source: writer
  why: A negative duration in the alternative format comes back positive.
  witness: |
    from datetime import timedelta
    from decimal import Decimal

    from isodate import Duration, ISO8601Error
    from isodate.isoduration import parse_duration


    def test_alternative_sign_lost():
        try:
            result = parse_duration("-P0001-02-03T04:05:06")
        except ISO8601Error:
            return
        assert result.years == -1
  held: ef13cc3771
- id: alternative-fraction-1110d76039
  file: src/isodate/isoduration.py
  line: 81
  column: 20
  find: "microseconds=durdt.microsecond,\n                    minutes=durdt.minute,\n                    hours=durdt.hour,\n                    months"
  replace: "minutes=durdt.minute,\n                    hours=durdt.hour,\n                    months"
  operator: writer
  anchor: 5a42f7628581
  source: writer
  why: The alternative format loses fractions of a second.
  witness: |
    from datetime import timedelta
    from decimal import Decimal

    from isodate import Duration, ISO8601Error
    from isodate.isoduration import parse_duration


    def test_alternative_fraction():
        assert parse_duration("P0001-02-03T04:05:06.5").tdelta.microseconds == 500000
  held: 82e52dd505
- id: inexact-years-ceef4238b7
  file: src/isodate/isoduration.py
  line: 96
  column: 30
  find: "Decimal(groups[key][:-1].replace(\",\", \".\"))"
  replace: "Decimal(float(groups[key][:-1].replace(\",\", \".\")))"
  operator: writer
  anchor: 2f2ed77fb3e0
  source: writer
  why: Years and months with a non-binary fraction become inexact.
  witness: |
    from datetime import timedelta
    from decimal import Decimal

    from isodate import Duration, ISO8601Error
    from isodate.isoduration import parse_duration


    def test_inexact_years():
        assert parse_duration("P1.1Y").years == Decimal("1.1")
  held: 4cd11659ec
- id: components-rounded-7f9ee13c76
  file: src/isodate/isoduration.py
  line: 100
  column: 30
  find: "float(groups[key][:-1].replace(\",\", \".\"))"
  replace: "round(float(groups[key][:-1].replace(\",\", \".\")), 6)"
  operator: writer
  anchor: cbacd46b53ca
  source: writer
  why: Every unit is rounded to six places, so long fractions of days or hours lose precision.
  witness: |
    from datetime import timedelta
    from decimal import Decimal

    from isodate import Duration, ISO8601Error
    from isodate.isoduration import parse_duration


    def test_components_rounded():
        assert parse_duration("P0.1234567D") == timedelta(days=0.1234567)
  held: 98197d23b7
- id: fraction-of-month-28eaa28065
  file: src/isodate/isoduration.py
  line: 101
  column: 61
  find: "groups[\"months\"] == 0"
  replace: "int(groups[\"months\"]) == 0"
  operator: writer
  anchor: 906d1f540e74
  source: writer
  why: Less than one month, with no years, is dropped and a timedelta returned.
  witness: |
    from datetime import timedelta
    from decimal import Decimal

    from isodate import Duration, ISO8601Error
    from isodate.isoduration import parse_duration


    def test_fraction_of_month():
        assert parse_duration("P0.5M1D") == Duration(months=Decimal("0.5"), days=1)
  held: bcc57064fe
- id: negative-microseconds-e33c4f569e
  file: src/isodate/isoduration.py
  line: 110
  column: 18
  find: "timedelta(0) - ret"
  replace: "timedelta(-ret.days, -ret.seconds)"
  operator: writer
  anchor: 1750b0aaed79
  source: writer
  why: A negative timedelta loses its fraction of a second.
  witness: |
    from datetime import timedelta
    from decimal import Decimal

    from isodate import Duration, ISO8601Error
    from isodate.isoduration import parse_duration


    def test_negative_microseconds():
        assert parse_duration("-PT1.5S") == timedelta(seconds=-1.5)
  held: 486230b9c6
- id: months-carried-908f5fa866
  file: src/isodate/isoduration.py
  line: 113
  column: 12
  find: "years=groups[\"years\"],\n            months=groups[\"months\"],"
  replace: "years=groups[\"years\"] + groups[\"months\"] // 12,\n            months=groups[\"months\"] % 12,"
  operator: writer
  anchor: 007d5a04da04
  source: writer
  why: Twelve or more months are carried into years, changing the fields and the formatted result.
  witness: |
    from datetime import timedelta
    from decimal import Decimal

    from isodate import Duration, ISO8601Error
    from isodate.isoduration import parse_duration


    def test_months_carried():
        d = parse_duration("P18M")
        assert (d.years, d.months) == (0, 18)
  held: 5feba16c61
- id: weeks-or-days-e13b9dc24b
  file: src/isodate/isoduration.py
  line: 115
  column: 12
  find: "days=groups[\"days\"],\n            hours=groups[\"hours\"],\n            minutes=groups[\"minutes\"],\n            seconds=groups[\"seconds\"],\n            weeks=groups[\"weeks\"],\n        )\n        if groups[\"sign\"] == \"-\":\n            ret = Duration"
  replace: "days=groups[\"days\"] or 7 * groups[\"weeks\"],\n            hours=groups[\"hours\"],\n            minutes=groups[\"minutes\"],\n            seconds=groups[\"seconds\"],\n        )\n        if groups[\"sign\"] == \"-\":\n            ret = Duration"
  operator: writer
  anchor: eac6a2fb1388
  source: writer
  why: A Duration with both weeks and days loses the weeks.
  witness: |
    from datetime import timedelta
    from decimal import Decimal

    from isodate import Duration, ISO8601Error
    from isodate.isoduration import parse_duration


    def test_weeks_or_days():
        assert parse_duration("P1Y2W3D") == Duration(years=1, days=17)
  held: d2d12be1f0
- id: plus-negates-ac0ba3a9e6
  file: src/isodate/isoduration.py
  line: 121
  column: 25
  find: " == \"-\":\n            ret = Duration"
  replace: ":\n            ret = Duration"
  operator: writer
  anchor: dd9690c8abc4
  source: writer
  why: An explicit plus sign negates a duration with years or months.
  witness: |
    from datetime import timedelta
    from decimal import Decimal

    from isodate import Duration, ISO8601Error
    from isodate.isoduration import parse_duration


    def test_plus_negates():
        assert parse_duration("+P1Y") == Duration(years=1)
  held: 9137568e3b
- id: negative-ignores-option-e048a8669d
  file: src/isodate/isoduration.py
  line: 122
  column: 18
  find: "Duration(0) - ret"
  replace: "-ret if ret.years or ret.months else -ret.tdelta"
  operator: writer
  anchor: f08010ce57c1
  source: writer
  why: A negative duration with no years or months is a timedelta despite as_timedelta_if_possible=False.
  witness: |
    from datetime import timedelta
    from decimal import Decimal

    from isodate import Duration, ISO8601Error
    from isodate.isoduration import parse_duration


    def test_negative_ignores_option():
        assert isinstance(parse_duration("-P1D", as_timedelta_if_possible=False), Duration)
  held: e0c3da7c5f
- id: trailing-newline-d97d62595f
  file: src/isodate/isotime.py
  line: 93
  column: 16
  find: "pattern.match(timestring)"
  replace: "pattern.match(timestring.rstrip())"
  operator: writer
  anchor: e07ccd6699fa
  source: writer
  why: Trailing whitespace or a newline is accepted despite the strict anchoring.
  witness: |
    import pytest
    from isodate.isotime import parse_time


    def test_it():
        with pytest.raises(ValueError):
            parse_time('12:30:00\n')
  held: 6f653862c4
- id: negative-zero-hour-offset-fd2d642b8b
  file: src/isodate/isotime.py
  line: 101
  column: 16
  find: "groups[\"tzsign\"],"
  replace: "groups[\"tzsign\"] if int(groups[\"tzhour\"] or 0) else \"+\","
  operator: writer
  anchor: 00654483929f
  source: writer
  why: A negative offset of less than an hour becomes positive.
  witness: |
    from isodate.isotime import parse_time


    def test_it():
        assert parse_time('12:00:00-00:30').utcoffset().total_seconds() == -1800
  held: 2527278bd9
- id: hour-offset-minutes-lost-85bb57b700
  file: src/isodate/isotime.py
  line: 103
  column: 16
  find: "int(groups[\"tzmin\"] or 0),"
  replace: "int(groups[\"tzmin\"] or 0) if \"minute\" in groups else 0,"
  operator: writer
  anchor: 0c8afab1e419
  source: writer
  why: The minutes of the zone offset are dropped when the time has only hours.
  witness: |
    from isodate.isotime import parse_time


    def test_it():
        assert parse_time('12+05:30').utcoffset().total_seconds() == 19800
  held: c29c74172d
- id: seconds-rounded-3ca22cb077
  file: src/isodate/isotime.py
  line: 106
  column: 39
  find: "[\"second\"]).quantize(\n                    Decimal(\".000001\"), rounding=ROUND_FLOOR\n                )\n                microsecond = (second - int(second)) * int(1e6)"
  replace: "[\"second\"])\n                microsecond = min((second - int(second)) * int(1e6), Decimal(999999))"
  operator: writer
  anchor: fef22b9dc5cf
  source: writer
  why: Digits beyond the microsecond are rounded rather than truncated, except at the top of a second.
  witness: |
    from isodate.isotime import parse_time


    def test_it():
        assert parse_time('12:00:00.1234567').microsecond == 123456
  held: a7d964d778
- id: seconds-float-32947f076b
  file: src/isodate/isotime.py
  line: 106
  column: 39
  find: "[\"second\"]).quantize(\n                    Decimal(\".000001\"), rounding=ROUND_FLOOR\n                )\n                microsecond = (second - int(second)) * int(1e6)"
  replace: "[\"second\"]).quantize(\n                    Decimal(\".000001\"), rounding=ROUND_FLOOR\n                )\n                microsecond = Decimal(int(float(second - int(second)) * 1e6))"
  operator: writer
  anchor: fef22b9dc5cf
  source: writer
  why: Float arithmetic loses one microsecond for a few second fractions.
  witness: |
    from isodate.isotime import parse_time


    def test_it():
        for us in range(1000):
            assert parse_time('12:00:00.%06d' % us).microsecond == us
  held: 2a70c84ac3
- id: leap-second-clamped-4782eef6db
  file: src/isodate/isotime.py
  line: 114
  column: 20
  find: "int(groups[\"minute\"]),\n                    int(second),"
  replace: "int(groups[\"minute\"]),\n                    min(int(second), 59),"
  operator: writer
  anchor: 2ff0cf319f26
  source: writer
  why: Seconds of 60 to 99 are silently clamped to 59 instead of rejected.
  witness: |
    import pytest
    from isodate.isotime import parse_time


    def test_it():
        with pytest.raises(ValueError):
            parse_time('12:30:75')
  held: 9e76ee8eaa
- id: minutes-float-8d4226f598
  file: src/isodate/isotime.py
  line: 121
  column: 25
  find: "Decimal((minute - int(minute)) * 60)"
  replace: "Decimal(float(minute - int(minute)) * 60)"
  operator: writer
  anchor: 96ee3cde284e
  source: writer
  why: Some minute fractions that give fractional seconds come out a microsecond short.
  witness: |
    from isodate.isotime import parse_time


    def test_it():
        assert parse_time('12:30.01').microsecond == 600000
  held: 8208b416be
- id: minutes-rounded-db3450e9e0
  file: src/isodate/isotime.py
  line: 121
  column: 56
  find: "* 60).quantize(\n                    Decimal(\".000001\"), rounding=ROUND_FLOOR\n                )\n                microsecond = (second - int(second)) * int(1e6)"
  replace: "* 60)\n                microsecond = min((second - int(second)) * int(1e6), Decimal(999999))"
  operator: writer
  anchor: 96ee3cde284e
  source: writer
  why: Long minute fractions are rounded to the microsecond rather than truncated.
  witness: |
    from isodate.isotime import parse_time


    def test_it():
        assert parse_time('12:00.00000001').microsecond == 0
  held: 7fefcfb55f
- id: hour-digits-cut-baea40609d
  file: src/isodate/isotime.py
  line: 134
  column: 19
  find: "Decimal(groups[\"hour\"])"
  replace: "Decimal(groups[\"hour\"]).quantize(Decimal(\".000001\"), rounding=ROUND_FLOOR)"
  operator: writer
  anchor: 164df2368301
  source: writer
  why: Hour fractions lose their digits after the sixth, which are worth milliseconds.
  witness: |
    from isodate.isotime import parse_time


    def test_it():
        assert parse_time('12.0000005').microsecond == 1800
  held: b21f159b70
- id: hour-only-wraps-c6afc6c453
  file: src/isodate/isotime.py
  line: 139
  column: 16
  find: "int(hour),"
  replace: "int(hour) % 24,"
  operator: writer
  anchor: b44b579b6728
  source: writer
  why: In the hour-only format, out-of-range hours wrap around instead of being rejected.
  witness: |
    import pytest
    from isodate.isotime import parse_time


    def test_it():
        with pytest.raises(ValueError):
            parse_time('25.5')
  held: 8c963177c3
