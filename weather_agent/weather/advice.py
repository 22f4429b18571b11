"""The answer about a plan: the verdict, its reason, and the next day that works."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date

from weather_agent.parameters.time.days import DAY
from weather_agent.parameters.time.points import Period
from weather_agent.weather import comparisons, dangers, details, plans, readings
from weather_agent.weather.asked import Asked
from weather_agent.weather.facts import Clauses, Fact, When
from weather_agent.weather.outlook import Outlook, Stretch
from weather_agent.weather.plans import Assessment, Needs

_REASONS_NAMED = 2
_SAME_DANGER = {"gale": "gusts", "rain": "downpour"}


@dataclass(frozen=True)
class Advice:
    sentences: list[Fact]
    suitable: bool | None
    best: date | None


def advise(outlooks: list[Outlook], asked: Asked) -> Advice:
    assert asked.plan
    needs = plans.needs_of(asked.plan)
    stretches = [stretch for outlook in outlooks for stretch in outlook.stretches]
    if not stretches:
        return Advice([Fact("cannot_judge", plan=_name(needs))], None, None)
    assessed = [plans.assess(needs, stretch, asked.limits) for stretch in stretches]
    possible = [each for each in assessed if each.suitable is not False]
    ahead = [each for each in possible if not each.stretch.is_past]
    best = min(ahead, key=plans.discomfort, default=None)

    if len(assessed) == 1:
        sentences = [_of_one(needs, assessed[0], asked.why)]
    else:
        sentences = list(_of_several(needs, assessed, best, asked))
    if not best and len(outlooks) == 1:
        best = _next_that_works(needs, stretches[-1], asked)
        sentences.append(_offer(best, outlooks[0]))
    said = {spoiler.name for each in assessed for spoiler in _main_reasons(each)} if len(assessed) == 1 else set()
    warned_of = [each.stretch for each in possible] if asked.which_day else stretches
    sentences += dangers.warning(warned_of, said | {_SAME_DANGER.get(name, name) for name in said})

    verdicts = {each.suitable for each in assessed}
    is_whole = all(len(outlook.stretches) >= len(outlook.periods) for outlook in outlooks)
    suitable = None
    if False in verdicts:
        suitable = False
    elif verdicts == {True} and is_whole:
        suitable = True
    return Advice(sentences, None if asked.which_day else suitable, best.stretch.period.start.date() if best else None)


def _name(needs: Needs) -> Fact:
    return Fact("in_language", zh=needs.zh, en=needs.en)


def _of_one(needs: Needs, assessment: Assessment, why: bool) -> Fact:
    stretch = assessment.stretch
    subject = {"place": stretch.outlook.place, "when": stretch.when, "plan": _name(needs)}
    if assessment.suitable is False:
        return Fact("unsuitable", reasons=Clauses(list(_reasons(assessment, why))), **subject)
    kind = "suitable" if assessment.suitable else "undecided"
    if assessment.dry_gap:
        kind, reasons = "suitable_only", list(_reasons(assessment, why))
        subject["hours"] = [details.hours_in(stretch, gap) for gap in assessment.dry_gap]
    else:
        reasons = list(_merits(needs, assessment, why))
    if assessment.unknown:
        reasons.append(_unknown(assessment.unknown))
    return Fact(kind, reasons=Clauses(reasons), **subject)


def _main_reasons(assessment: Assessment) -> list[plans.Spoiler]:
    return assessment.spoilers[:_REASONS_NAMED]


def _reasons(assessment: Assessment, why: bool) -> Iterator[Fact]:
    for spoiler in assessment.spoilers if why else _main_reasons(assessment):
        if spoiler.at.period.start.date() not in assessment.stretch.period.days:
            is_the_same = spoiler is not assessment.spoilers[0] and spoiler.name == assessment.spoilers[0].name
            yield Fact("as_well" if is_the_same else "on", when=spoiler.at.when, what=spoiler.fact)
            continue
        if spoiler.name in ("rain", "snow"):
            # The figure is the whole period's, so that it agrees with the card.
            reading = readings.falling("rain", assessment.stretch)
            yield reading.fact if reading and reading.is_notable else spoiler.fact
            yield from (fact for fact in details.wet_hours(assessment.stretch) if why or fact.kind != "throughout")
        else:
            yield spoiler.fact
        if why and spoiler.bound:
            yield Fact("bound", figure=spoiler.bound)


def _merits(needs: Needs, assessment: Assessment, why: bool) -> Iterator[Fact]:
    judged = assessment.judged
    if sky := readings.sky(judged):
        yield sky.conclusion
    if temperatures := readings.temperatures(assessment.stretch.weather):
        yield Fact("just", what=temperatures)
    minds_wind = needs.force is not None and needs.force <= 4
    if (why or minds_wind) and (wind := readings.wind(judged)):
        yield wind.fact
    if needs.waves is not None and (waves := readings.scaled("waves", judged)):
        yield waves.fact
    if why and needs.air is not None and (air := readings.air(judged)):
        yield air.fact
    if needs.dry_days_after and "days_after" not in assessment.unknown:
        yield Fact("dry_after")
    if needs.frost_free_days and "days_after" not in assessment.unknown:
        yield Fact("no_frost_after")


def _unknown(names: list[str]) -> Fact:
    return Fact("but_unknown", what=[Fact(f"name_{name}") for name in names])


def _of_several(needs: Needs, assessed: list[Assessment], best: Assessment | None, asked: Asked) -> Iterator[Fact]:
    stretches = [each.stretch for each in assessed]
    is_one_place = all(stretch.outlook is stretches[0].outlook for stretch in stretches)
    subject = {"place": stretches[0].outlook.place if is_one_place else None, "plan": _name(needs)}
    good = [each for each in assessed if each.suitable is not False]
    if any(not each.dry_gap for each in good) and len(assessed) > 3:
        good = [each for each in good if not each.dry_gap]

    if not good:
        reasons = _reasons_by_day(assessed, stretches)
        yield Fact("none_suitable", when=comparisons.named(stretches, stretches), reasons=reasons, **subject)
        return
    usable = [_usable_part(each) for each in good]
    which = comparisons.named(usable, stretches)
    if not is_one_place and len({stretch.period for stretch in stretches}) == 1:
        which = Fact("subject", place=which, when=stretches[0].when)
    clauses = [Fact("suits_on", which=which, **subject)]
    if best and plans.discomfort(best) < max(map(plans.discomfort, good)):
        clauses.append(Fact("best_is", which=comparisons.named([best.stretch], stretches)))
    if unknown := list(dict.fromkeys(name for each in good for name in each.unknown)):
        unsure = comparisons.named([each.stretch for each in good if each.unknown], stretches)
        clauses.append(Fact("but_unknown_on", which=unsure, what=[Fact(f"name_{name}") for name in unknown]))
    yield Fact("just", what=Clauses(clauses))
    if spoiled := [each for each in assessed if each.spoilers and each not in good]:
        yield Fact("just", what=_reasons_by_day(spoiled, stretches))


def _usable_part(assessment: Assessment) -> Stretch:
    stretch = assessment.stretch
    return replace(stretch, period=assessment.dry_gap[0]) if assessment.dry_gap else stretch


def _reasons_by_day(spoiled: list[Assessment], among: list[Stretch]) -> Clauses:
    """Each day's chief spoiler, with the days that share one together."""
    by_day: dict[tuple[int, date], tuple[str, Stretch]] = {}
    for each in spoiled:
        spoiler = each.spoilers[0]
        day = spoiler.at.period.start.date()
        key = (id(each.stretch.outlook), day)
        if day in each.stretch.period.days:  # a day's own spoiler beats the one that it gave to the day before
            by_day[key] = (spoiler.name, each.stretch)
        else:
            by_day.setdefault(key, (spoiler.name, spoiler.at))
    by_name: dict[str, list[Stretch]] = {}
    for name, stretch in by_day.values():
        by_name.setdefault(name, []).append(stretch)
    facts = []
    for name, days in by_name.items():
        which = comparisons.named(days, among)
        facts.append(Fact("on", when=which, what=Fact(f"spoiled_by_{name}")))
    return Clauses(facts)


def _next_that_works(needs: Needs, last: Stretch, asked: Asked) -> Assessment | None:
    """At the same hours of a later day."""
    outlook, period = last.outlook, last.period
    if period.start <= outlook.now and period.grain != "day":  # "in the next hour" is no habit to keep to
        period = Period.of(period.start.date())
    while period.start.date() < outlook.last_day:
        period = replace(period, start=period.start + DAY, end=period.end + DAY)
        stretch = outlook.stretch(period)
        if stretch and not stretch.is_past:
            assessment = plans.assess(needs, stretch, asked.limits)
            if assessment.suitable is not False and "days_after" not in assessment.unknown:
                return assessment
    return None


def _offer(best: Assessment | None, outlook: Outlook) -> Fact:
    if not best:
        return Fact("no_day_works", last=When(Period.of(outlook.last_day), outlook.now))
    when = When(best.dry_gap[0], outlook.now) if best.dry_gap else best.stretch.when
    clauses = [Fact("works", when=when)]
    if best.unknown:
        clauses.append(_unknown(best.unknown))
    return Fact("just", what=Clauses(clauses))
