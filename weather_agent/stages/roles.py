"""Which place is which, such as from and to. In JSON a small model often swaps them; asked for each, it does not."""

from weather_agent.parameters import reading
from weather_agent.parameters.followups import Draft
from weather_agent.parameters.reading import Said
from weather_agent.parameters.sentence import Mention
from weather_agent.stages.asking import Ask, first_word
from weather_agent.stages.templates import message
from weather_agent.stages.values import Question
from weather_agent.support.text import fold
from weather_agent.tools.toolbox import Tool


def places_by_role(question: Question, tool: Tool, left_open: Said, earlier: Draft | None, ask: Ask) -> Said:
    """Every role, with no value where the message gives none. Empty if the replies do not fit together."""
    parameters = tool.spec.parameters
    keys = [key for key in left_open if parameters[key].type == "place" and reading.is_role(key, tool.spec)]
    if not keys:
        return {}
    named = left_open[keys[0]]
    before = {key: earlier.said[key] for key in keys if earlier and key in earlier.said}
    if len(keys) == len(before) == 2 and not any(mention.sure for mention in named):
        return _on_the_same_route(question, before, named, ask)

    if not named or not all(mention.is_in_message and mention.sure for mention in named):
        return {}
    if any(parameters[key].many or not parameters[key].description for key in keys):
        return {}
    old_names = [mention.said for mentions in before.values() for mention in mentions]
    if any(mention.said in old_names for mention in named):  # they may change roles, as on the way back
        return {}
    return _asked_one_by_one(question, tool, keys, named, ask)


def _on_the_same_route(question: Question, route: Said, doubtful: list[Mention], ask: Ask) -> Said:
    """For a follow-up that names no place for certain."""
    start, end = route
    if _asks_for_the_way_back(question, ask):
        return {start: [old.detached() for old in route[end]], end: [old.detached() for old in route[start]]}
    return {} if doubtful else {start: [], end: []}


def _asked_one_by_one(question: Question, tool: Tool, keys: list[str], named: list[Mention], ask: Ask) -> Said:
    roles: Said = {}
    for key in keys:
        text = message("name", question=question.sentence.raw, what=tool.spec.parameters[key].description)
        reply = fold(ask(ask.prompter.prefixes.pick, text, 8 + 2 * len(named[0].said)).text)
        roles[key] = [mention for mention in named if fold(mention.said) in reply]
    taken = [*mentions for mentions in roles.values()]
    if any(len(mentions) > 1 for mentions in roles.values()) or any(taken.count(each) != 1 for each in named):
        return {}
    return roles


def _asks_for_the_way_back(question: Question, ask: Ask) -> bool:
    sentence = question.sentence
    rest = sentence.without(token for token in sentence.tokens if token.kind == "time")  # or it names only the day
    reply = ask.briefly("way_back", max_tokens=24, question=" ".join(rest.split())).text
    return first_word(reply.rpartition("=")[2]) == "direction"
