"""A call that may change something runs unasked only if it accounts for the whole message.

Words of exception, delay or condition raise the doubt. Only the user settles it.
"""

from dataclasses import replace

from weather_agent.config.loading import phrase
from weather_agent.config.values import listed
from weather_agent.errors import NeedsInput
from weather_agent.parameters import arguments, numbers, reading, scalars
from weather_agent.parameters.sentence import Mention, Sentence, Span
from weather_agent.stages import lookup
from weather_agent.stages.agenda import Agenda
from weather_agent.stages.run import Run
from weather_agent.stages.running import invocation
from weather_agent.stages.splitting import MAX_REQUESTS
from weather_agent.stages.values import Plan
from weather_agent.support.templates import as_text
from weather_agent.support.text import fold, shorten, tidy

_FEWEST_WORDS_ALONE = 3


def hold_if_unsure(plans: list[Plan], agenda: Agenda, run: Run) -> None:
    """Raises NeedsInput with what was understood. The plans are held, and run if the next message is a yes."""
    if not any(_would_run_unseen(plan, run) for plan in plans):
        return
    question = agenda.question
    if len(plans) == 1 and question.sentence.word_of("every"):
        plans = _one_for_each(plans[0], run)
    calls = [invocation(plan, None).in_words for plan in plans]
    unused = ""
    if not all(map(_is_a_rewording, plans)):
        unused = _unaccounted_for(question.sentence, plans, with_values=not agenda.is_stepwise)
    is_repeated = len(set(calls)) < len(calls)
    is_guessed = any(plan.is_guess for plan in plans)
    if not (unused or is_repeated or is_guessed) and (agenda.is_stepwise or _model_agrees(plans, calls, run)):
        return
    run.history = replace(run.history, held=tuple(plans))
    understood = phrase("semicolon", question.language).join(calls)
    wording = "unsure_about" if unused and not is_guessed else "unsure"
    raise NeedsInput("", phrase(wording, question.language, calls=understood, words=unused))


def _would_run_unseen(plan: Plan, run: Run) -> bool:
    if not plan.tool.spec.may_change_things:
        return False
    if plan.asks_first or plan.tool.asks_by_itself:
        return bool(run.approve) and not run.is_attended
    return True


def _is_a_rewording(plan: Plan) -> bool:
    """A search that is sent as a POST, whose query is the whole message in other words."""
    parameters = plan.tool.spec.parameters.values()
    return plan.tool.spec.confirm is False and bool(parameters) and all(each.compose for each in parameters)


def _unaccounted_for(sentence: Sentence, plans: list[Plan], with_values: bool) -> str:
    """The first words that may change what is meant, and that no call took."""
    said = [fold(tidy(words)) for plan in plans for words in plan.words]
    taken = [Span(at, at + len(words)) for words in said if (at := sentence.folded.find(words)) >= 0]
    if caveat := sentence.word_of("caveat", besides=taken):
        return sentence.text[caveat.start() :].strip()
    if not with_values:
        return ""
    for token in sentence.tokens:
        is_now = reading.kinds_in(token.text) <= {"now"}
        if token.kind == "time" and not is_now and not any(token.text in words for words in said):
            return sentence.text[token.start : token.end]
    for figure in scalars.figures(sentence, taken):
        if not any(scalars.is_written(value, " ; ".join(said)) for value in numbers.readings(figure)):
            return figure[0]
    values = {*map(as_text, listed(value)) for plan in plans for value in plan.arguments.values()}
    for parameter in [*plan.tool.spec.parameters.values() for plan in plans]:
        for mention in scalars.find(parameter, sentence):
            if as_text(mention.value) not in values and not any(map(mention.overlaps, taken)):
                return mention.said
    return ""


def _model_agrees(plans: list[Plan], calls: list[str], run: Run) -> bool:
    if any(plan.is_follow_up for plan in plans):  # "and Bob" alone is not the whole request
        return True
    request = plans[0].request
    said = (request.part_of or request.sentence).raw
    if len(request.sentence.tokens) <= _FEWEST_WORDS_ALONE and run.history.exchange:  # as in "make that 22"
        said = f"{shorten(run.history.exchange[0], 120)} … {said}"
    with run.timed() as ask:
        return ask.confirms("read_back", question=said, calls="; ".join(calls))


def _one_for_each(plan: Plan, run: Run) -> list[Plan]:
    """For "all the lights", less any that are named after "except". It is a guess, which the user is asked about."""
    sentence, spec = plan.request.sentence, plan.tool.spec
    listed = {key: each for key, each in spec.parameters.items() if each.source or len(each.enum or ()) > 2}
    if len(listed) != 1:
        return [plan]
    ((key, parameter),) = listed.items()
    if parameter.source:
        choices = lookup.choices(parameter.source, run.prompter.tools, plan.request)
    else:
        choices = [Mention.from_elsewhere(as_text(value), value) for value in parameter.enum or []]
    named = [choice for choice in choices if scalars.is_written(choice.said, sentence.raw)]
    named = named or scalars.find(parameter, sentence) or plan.draft.said.get(key, [])
    if not sentence.word_of("except"):
        return [plan]
    rest = [choice for choice in choices if choice.value not in [mention.value for mention in named]]
    if not 0 < len(rest) <= MAX_REQUESTS:
        return [plan]
    drafts = [replace(plan.draft, said=plan.draft.said | {key: [choice]}) for choice in rest]
    outcomes = [arguments.resolve(spec, draft, plan.request.language, plan.request.now) for draft in drafts]
    return [replace(plan, draft=each.draft, arguments=each.arguments, is_guess=True) for each in outcomes]
